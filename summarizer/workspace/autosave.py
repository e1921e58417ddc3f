"""Work that saves itself: a folder for each browser, within limits on its size and age.

A visit to the dashboard only ever writes entries of its own, so that two tabs cannot overwrite each other. An entry
that goes on from another names it, which takes the older one off the list for as long as nobody changes it.
"""

import hashlib
import json
import re
import secrets
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from summarizer.errors import InputError, LimitError
from summarizer.readers.files import MEGABYTE
from summarizer.workspace.saved import FORMAT, WORK_VERSION, from_json, version_2
from summarizer.workspace.saved.record import Opened
from summarizer.workspace.work import Work
from summarizer.writing import write_whole

MOST_LISTED, MOST_EXPENDABLE = 30, 10  # for one browser, which may have as many again that are off the list
MAX_BROWSER_BYTES, MAX_STORAGE_BYTES = 1000 * MEGABYTE, 5000 * MEGABYTE

_ID = re.compile(r"[0-9a-f]{12}")
_OFF = "switched-off"
# Entries share their readings, so one visitor's clean-up must not meet another's half-made entry.
_LOCK = threading.RLock()


def new_id() -> str:
    """A name for an entry or for one of its revisions."""
    return secrets.token_hex(6)


@dataclass(frozen=True)
class Entry:
    """What the list of recent work shows of one work."""

    id: str
    name: str
    detail: str = ""
    expendable: bool = False  # a sample or a corpus's document, which gives way to the user's own
    revision: str = ""
    continues: str | None = None  # the revision that it went on from
    readings: tuple[str, ...] = ()  # the names of the files with its sources
    used: float = 0  # when it was last saved or opened, in seconds since 1970

    @property
    def keys(self) -> tuple[str, ...]:
        """Those of its sources, once it is stored."""
        return tuple(name.partition("-")[0] for name in self.readings)


@dataclass(frozen=True)
class Storage:
    """The folder that holds every browser's work."""

    folder: Path
    keep_seconds: float
    stores: bool = True  # False writes nothing, and leaves earlier work to its time

    def shelf(self, browser: str) -> "Shelf":
        """The work of the browser with this secret. The folder's name does not give the secret away."""
        return Shelf(self, self.folder / hashlib.sha256(browser.encode()).hexdigest()[:32])

    def sweep(self) -> None:
        """Delete all work that has not been used within the time."""
        for folder in self.folder.glob("[0-9a-f]" * 32):
            with suppress(OSError):
                Shelf(self, folder).tidy()


@dataclass(frozen=True)
class Shelf:
    """One browser's work."""

    storage: Storage
    folder: Path

    @property
    def is_on(self) -> bool:
        """Whether this browser lets its work be stored."""
        return self.storage.stores and not (self.folder / _OFF).exists()

    def switch(self, on: bool) -> None:
        """Let work be stored from now on, or not."""
        with _changing("Autosave could not be switched"):
            self._make_folder()
            if on:
                (self.folder / _OFF).unlink(missing_ok=True)
            else:
                (self.folder / _OFF).touch()

    def recent(self) -> list[Entry]:
        """The list, newest first."""
        entries = self._entries()
        continued = {entry.continues for entry in entries}
        return [entry for entry in entries if entry.revision not in continued]

    def put(self, entry: Entry, work: Work) -> Entry:
        """Store a work. Its sources are written only the first time."""
        names = tuple(
            f"{source.reading.key}-{version_2.split_language(source, work)}-{_digest(work.read_by)}.reading"
            for source in work.sources
        )
        entry = replace(entry, revision=new_id(), readings=names)
        body = {"format": FORMAT, "format_version": WORK_VERSION, **version_2.dump(work, list(names))}
        with _LOCK:
            self._make_folder()
            path = self.folder / f"{entry.id}.work"
            grows = not path.exists()
            for name, source in zip(names, work.sources, strict=True):
                if not (self.folder / name).exists():
                    reading = json.dumps(version_2.dump_reading(source, work), check_circular=False)  # quicker
                    self._add_reading(name, reading.encode())
                    grows = True
            write_whole(path, f"{json.dumps(asdict(entry))}\n{json.dumps(body)}".encode())
            if grows:
                self.tidy(keep=entry.id)
        return entry

    def open(self, entry_id: str) -> tuple[Entry, Opened] | None:
        """The entry with this id and its work, if this browser has it."""
        with _LOCK:
            entry = self._entry(self.folder / f"{entry_id}.work") if _ID.fullmatch(entry_id) else None
            if entry is None:
                return None
            path = self.folder / f"{entry_id}.work"
            try:
                body = json.loads(path.read_bytes().partition(b"\n")[2])
                for source, name in zip(body["sources"], entry.readings, strict=True):
                    source["reading"] = self._reading(name)
                path.touch()
            except (OSError, ValueError, KeyError, TypeError) as error:
                raise InputError(f"The stored copy of {entry.name} is damaged. Open its files again.") from error
        return entry, from_json(body)

    def has(self, entry_id: str) -> bool:
        """Whether an entry is still stored. It may have run out, or been forgotten in another tab."""
        return self._entry(self.folder / f"{entry_id}.work") is not None

    def forget(self, entry_id: str | None = None, earlier_too: bool = True) -> None:
        """Delete one entry with its earlier states, or every entry."""
        with _changing("The work could not be deleted"):
            entries = self._entries()
            by_revision = {entry.revision: entry for entry in entries if earlier_too}
            doomed = [entry for entry in entries if entry_id in (None, entry.id)]
            for entry in doomed:
                (self.folder / f"{entry.id}.work").unlink(missing_ok=True)
                if earlier := by_revision.pop(entry.continues or "", None):
                    doomed.append(earlier)
            self.tidy()

    def tidy(self, keep: str | None = None) -> None:
        """Delete what is too old, what no entry uses, and the least wanted entries past the limits."""
        with _LOCK:
            entries, listed = self._entries(), {entry.id for entry in self.recent()}
            entries.sort(key=lambda entry: (entry.id != keep, entry.id not in listed, entry.expendable))
            sizes = {path.name: path.stat().st_size for path in self.folder.glob("*")}
            wanted = {_OFF}
            counts: Counter[tuple[bool, bool]] = Counter()  # each kind has its own limit, so none pushes out another
            for entry in entries:
                counts[kind := (entry.id in listed, entry.expendable)] += 1
                files = wanted | {f"{entry.id}.work", *entry.readings}
                fits = sum(sizes.get(name, 0) for name in files) <= MAX_BROWSER_BYTES
                if entry.id == keep or (
                    fits and counts[kind] <= (MOST_EXPENDABLE if entry.expendable else MOST_LISTED)
                ):
                    wanted = files
            for name in sizes.keys() - wanted:
                (self.folder / name).unlink(missing_ok=True)
            with suppress(OSError):
                self.folder.rmdir()  # which succeeds only where nothing is left

    def _make_folder(self) -> None:
        self.storage.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)

    def _reading(self, name: str) -> object:
        try:
            return json.loads((self.folder / name).read_bytes())
        except ValueError:
            (self.folder / name).unlink()  # so that opening its file again writes it anew
            raise

    def _add_reading(self, name: str, content: bytes) -> None:
        if sum(path.stat().st_size for path in self.storage.folder.glob("*/*")) + len(content) > MAX_STORAGE_BYTES:
            raise LimitError(f"The storage has reached its limit of {MAX_STORAGE_BYTES // MEGABYTE:,} MB.")
        write_whole(self.folder / name, content)

    def _entries(self) -> list[Entry]:
        found = filter(None, map(self._entry, self.folder.glob("*.work")))
        return sorted(found, key=lambda entry: -entry.used)

    def _entry(self, path: Path) -> Entry | None:
        """None where it is missing, damaged or too old."""
        with suppress(OSError, ValueError, TypeError), path.open("rb") as file:
            entry = Entry(**json.loads(file.readline()) | {"used": path.stat().st_mtime})
            return entry if time.time() - entry.used < self.storage.keep_seconds else None
        return None


@contextmanager
def _changing(failure: str) -> Iterator[None]:
    try:
        with _LOCK:
            yield
    except OSError as error:
        raise InputError(f"{failure}: {error.strerror}. Make the storage folder writable, and try again.") from error


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]
