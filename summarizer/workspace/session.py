"""One visit to the dashboard: the open work, its undo and redo, and the earlier works that it can go back to."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from summarizer.document import Source
from summarizer.errors import InputError, SummarizerError
from summarizer.readers import read_sources
from summarizer.summary import Summary
from summarizer.workspace.autosave import Entry, Shelf, new_id
from summarizer.workspace.brief import with_brief
from summarizer.workspace.links import from_query, to_query
from summarizer.workspace.samples import DEFAULT_SAMPLE
from summarizer.workspace.saved import is_saved_work, load
from summarizer.workspace.work import Work

UNDO_STEPS = 50
MOST_IN_MEMORY = 10  # earlier works, where they may not be stored
_NAME_LENGTH = 80
_ENTERED = {
    "references": "the references on Compare",
    "outside": "the summaries from elsewhere on Compare",
    "assessors": "the rankings on Compare",
    "checked": "the summary on Check",
}
_NOT_HERE = (
    "The work that this address names is not stored for this browser, so its settings are shown on a sample. "
    "A link never carries a document; to pass one on, use “Save work”."
)
_EDITED_BEFORE = "This is a fresh start. Your earlier edits of this document are under Recent work."
_OUTDATED = "This address names an earlier state of your work. The latest one is under Recent work."


class _NotStored(InputError):
    """Work that has run out, was forgotten, or belongs to another browser."""


class Session:
    """Undo never leaves a document. Opening another puts the last one, with all its edits, on the recent list."""

    def __init__(self, shelf: Shelf | None, query: Mapping[str, str]) -> None:
        """Start where the address says. A bare address goes on with the browser's latest work."""
        self.shelf = shelf
        self.work, self.errors = from_query(query)
        self.document = self.work.read()
        self.notices: list[str] = []
        self.past: list[Work] = []
        self.future: list[Work] = []
        self.stored_as: str | None = None  # the id that opens the present work again
        self.previous: str | None = None  # and the one that opens the document before it
        self._entry = Entry(new_id(), "", expendable=True)
        self._in_memory: dict[str, tuple[Entry, Work]] = {}
        self._confidential = False  # once this tab has held work unstored, no other tab's switch may store it
        latest = next((entry.id for entry in self.recent), None) if not query and self.autosaves else None
        if wanted := query.get("work", latest):
            try:
                self.reopen(wanted)
                if all(entry.id != wanted for entry in self.recent):
                    self.notices.append(_OUTDATED)
            except _NotStored:
                self.notices.append(_NOT_HERE)
            except SummarizerError as error:
                self.errors.append(str(error))

    @property
    def autosaves(self) -> bool:
        """Whether work may be stored."""
        return self.shelf is not None and self.shelf.is_on and not self._confidential

    @property
    def has_unsaved_work(self) -> bool:
        """Whether leaving the page would lose anything."""
        return bool(self._in_memory) or self._lost_its_copy

    @property
    def query(self) -> dict[str, str]:
        """What the address should hold. An id is of no use to any other browser."""
        own = {} if self.work.is_untouched_sample else {"work": self.stored_as or self._entry.id}
        return to_query(self.work) | own

    @property
    def recent(self) -> list[Entry]:
        """This browser's works, newest first."""
        entries = [*(self.shelf.recent() if self.shelf else ()), *(entry for entry, _ in self._in_memory.values())]
        return sorted({entry.id: entry for entry in entries}.values(), key=lambda entry: -entry.used)

    def is_open(self, entry: Entry) -> bool:
        """Whether an entry of `recent` is the present work."""
        return entry.id in (self.stored_as, self._entry.id)

    def open_alone(self, key: str) -> None:
        """Go on to one of the open sources. Earlier work on it alone comes back, and first any that has edits."""
        row = self.work.with_only_source(key)
        if earlier := self._on((key,)):
            self.reopen(max(earlier, key=lambda entry: bool(entry.detail)).id)
            self.edit(lambda work: work.as_in(row))
        else:
            self.open(row)

    def edit(self, change: Callable[[Work], Work]) -> None:
        """Apply a change. If it raises, everything stays as it was."""
        before, work = self.work, change(self.work)
        if work == before:
            return
        kept, added = work.keys[: len(before.keys)], work.sources[len(before.keys) :]
        if kept != before.keys or work.sample != before.sample:
            self.open(work)
            return
        self._show(work)
        # A file that was added is no step to undo, since that would discard it.
        self.past = (
            [replace(one, sources=(*one.sources, *added)) for one in self.past] if added else [*self.past, before]
        )
        self.past, self.future = self.past[-UNDO_STEPS:], []
        self._keep()

    def undo(self) -> None:
        """Take back the last edit of this document."""
        before = self.work
        self._step(self.past, self.future)
        # Each of these is shown on one page only, so its loss could go unnoticed on another.
        self.notices += [
            f"Undo took back a change to {what}. Redo makes it again."
            for name, what in _ENTERED.items()
            if getattr(before, name) != getattr(self.work, name)
        ]

    def redo(self) -> None:
        """Make the edit again that was last taken back."""
        self._step(self.future, self.past)

    def remember_brief(self, brief: Summary) -> None:
        """Note which sentences are on screen, so that the work reopens with them."""
        if brief.document is self.document and (work := with_brief(self.work, brief)) is not self.work:
            self.work = work
            self._keep()

    def open(self, work: Work, expendable: bool = False) -> None:
        """Go on to another document."""
        self._turn_to(work, Entry(new_id(), "", expendable=expendable or work.sample is not None), None)
        self._keep()

    def open_sources(self, sources: Iterable[Source], adding: bool) -> None:
        """Open a user's own sources, alone or beside those that are open."""
        before = self.work.keys
        self.edit(lambda work: work.with_more_sources(sources) if adding else work.with_sources(sources))
        is_fresh = not adding and self.work.keys != before
        if is_fresh and any(entry.detail and not self.is_open(entry) for entry in self._on(self.work.keys)):
            self.notices.append(_EDITED_BEFORE)

    def open_files(self, files: Iterable[tuple[bytes, str]], adding: bool) -> None:
        """Open all that can be read, be they documents or saved work, and name each of the others in `errors`."""
        sources = []
        for data, name in files:
            try:
                if is_saved_work(data, name):
                    work, notices = load(data, name)
                    self.open(work)
                    self.notices += notices
                else:
                    sources += read_sources(data, name)
            except SummarizerError as error:
                self.errors.append(str(error))
        if sources:
            self.open_sources(sources, adding)

    def reopen(self, entry_id: str) -> None:
        """Open one of the recent works."""
        if entry_id in self._in_memory:
            entry, work = self._in_memory[entry_id]
            self._turn_to(work, entry, None)
        elif stored := self.shelf and self.shelf.open(entry_id):
            entry, (work, notices) = stored
            self._turn_to(work, replace(entry, id=new_id(), continues=entry.revision), entry_id)
            self.notices += notices
        else:
            raise _NotStored("That work is no longer stored. Open its files again.")

    def forget(self, entry_id: str | None = None) -> None:
        """Delete one of the recent works, or all. If it is open, a sample takes its place."""
        if entry_id in (None, self.stored_as, self._entry.id):
            self.stored_as = None  # or a copy that is gone would be made again
            self.open(self.work.with_sample(DEFAULT_SAMPLE))
        self._in_memory = {key: held for key, held in self._in_memory.items() if entry_id not in (None, key)}
        self.previous = None
        if self.shelf:
            self.shelf.forget(entry_id)

    def switch_autosave(self, on: bool) -> None:
        """Switching it off also deletes this tab's copy of the open work. Another tab may be using an earlier one."""
        if self.shelf:
            self.shelf.switch(on)
            self._confidential = not on
            if not on and self.stored_as and self._entry.continues:
                self.notices.append(
                    "An earlier copy of this work is still stored. “Forget”, under Recent work, deletes it."
                )
            if not on and self.stored_as == self._entry.id:
                self.shelf.forget(self.stored_as, earlier_too=False)
            self._keep()

    def _on(self, keys: tuple[str, ...]) -> list[Entry]:
        """The recent works on just these sources."""
        held = {entry.id: work.keys for entry, work in self._in_memory.values()}
        return [entry for entry in self.recent if held.get(entry.id, entry.keys) == keys]

    @property
    def _lost_its_copy(self) -> bool:
        return bool(self.shelf and self.stored_as and not self.shelf.has(self.stored_as))

    def _step(self, source: list[Work], target: list[Work]) -> None:
        if source:
            before = self.work
            self._show(source[-1])
            source.pop()
            target.append(before)
            self._keep()

    def _show(self, work: Work) -> None:
        if work.reading != self.work.reading:
            self.document = work.read()
        self.work = work

    def _turn_to(self, work: Work, entry: Entry, stored_as: str | None) -> None:
        if self._lost_its_copy:
            self._keep()
        previous = self.previous if self.work.is_untouched_sample else self.stored_as or self._entry.id
        self._show(work)
        self._entry, self.stored_as, self.past, self.future = entry, stored_as, [], []
        self.previous = None if previous in (stored_as, entry.id) else previous

    def _keep(self) -> None:
        """Store the work, or hold it in memory where that is not allowed or fails."""
        if self.work.is_untouched_sample and self.stored_as is None:
            self._in_memory.pop(self._entry.id, None)
            return
        entry = replace(self._entry, name=self._name(), detail=self._detail(), used=time.time())
        self._confidential = not self.autosaves
        if self.shelf and self.autosaves:
            try:
                self._entry, self.stored_as = self.shelf.put(entry, self.work), entry.id
            except (OSError, SummarizerError) as error:
                cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
                self.notices[:] = dict.fromkeys(
                    [*self.notices, f"Your work could not save itself: {cause}. Use “Save work”."]
                )
            else:
                self._in_memory.pop(entry.id, None)
                return
        self.stored_as, self._in_memory[entry.id] = None, (entry, self.work)
        alike = [other for other, _ in self._in_memory.values() if other.expendable == entry.expendable]
        if len(alike) > MOST_IN_MEMORY:
            del self._in_memory[min(alike, key=lambda other: other.used).id]

    def _name(self) -> str:
        document = self.document
        name = ", ".join(source.name or source.title or document.lines[0] for source in document.sources)
        return name if len(name) <= _NAME_LENGTH else f"{name[:_NAME_LENGTH]}…"

    def _detail(self) -> str:
        work = self.work
        counts = {
            "pinned": work.pinned,
            "removed": work.excluded,
            "references": work.references,
            "rankings": work.assessors,
        }
        return ", ".join(f"{name}: {len(found)}" for name, found in counts.items() if found)
