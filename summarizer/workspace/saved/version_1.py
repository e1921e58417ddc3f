"""Migrating version 1, which holds each source's blocks but not its file, and names sentences by their wording."""

from dataclasses import replace

from summarizer.document import Source
from summarizer.document.page_range import PageRange
from summarizer.document.source import Reading
from summarizer.methods import METHODS
from summarizer.structure.headings import opening_title
from summarizer.structure.sections import with_levels
from summarizer.workspace.marks import Mark, Marks, locate
from summarizer.workspace.saved.record import Opened, Record
from summarizer.workspace.saved.shared_fields import load_block, load_content, load_settings


def load(saved: Record) -> Opened:
    """The work. Its brief was not stored, so the saved method and pins make it again."""
    work, notices = load_settings(saved)
    pages = PageRange.parse(saved.get("pages", str))
    sources = tuple(_source(one, pages) for one in saved.records("sources"))
    saved.require(sources, "sources")
    tuned = {name for name, kind in METHODS.items() if kind.tuned_option} if saved.get("tuned", bool) else set()
    work = replace(work, sources=sources, tuned=frozenset(tuned))
    document, lost = work.read(), []

    def marks(wordings: tuple[str, ...]) -> Marks:
        found = []
        for wording in wordings:
            in_view = (Mark.on(document, index) for index in document.find([wording]))
            mark = next(in_view, None) or next(filter(None, (locate(wording, source) for source in sources)), None)
            found += [mark] if mark else []
            lost.extend([] if mark else [f"“{wording}”"])
        return tuple(found)

    assessors = saved.record("assessors")
    rankings = {name: marks(assessors.all(name, str)) for name in assessors.names()}
    work = replace(
        work,
        pinned=marks(saved.all("pinned", str)),
        excluded=marks(saved.all("excluded", str)),
        assessors={name: ranked for name, ranked in rankings.items() if ranked},
    )
    if lost:
        notices += (f"These marked sentences belong to another document, and were left out: {' '.join(lost)}",)
    return Opened(work, notices)


def _source(saved: Record, pages: PageRange | None) -> Source:
    stored = load_content(saved, [load_block(one, "kind", "item") for one in saved.records("blocks")])
    content = replace(
        stored, blocks=tuple(with_levels(stored.blocks)), title=stored.title or opening_title(stored.blocks)
    )
    name = saved.optional("name", str)
    return Source(
        Reading(content, None, name),
        name,
        None,
        saved.optional("language", str),
        pages=pages if content.page_count else None,
    )
