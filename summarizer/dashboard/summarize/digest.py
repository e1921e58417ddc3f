"""Several open documents, each with a summary of its own."""

from functools import partial
from html import escape

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.state import DIGEST_VIEW, Visit, remember, session
from summarizer.languages.direction import html_direction
from summarizer.summary.digest import digest_of_sources
from summarizer.summary.export import EXPORTS, as_file, render_report
from summarizer.summary.export.printout import Line

_TOGETHER = "One summary of all"


def is_chosen() -> bool:
    """The switch between the two views of several documents."""
    visit = session()
    if len(visit.document.sources) == 1:
        if visit.digest:
            widgets.action_button("Back to the digest", Visit.return_to_digest, type="tertiary")
        return False
    settings = {"required": True, "label_visibility": "collapsed"}
    name, each = DIGEST_VIEW
    return widgets.linked(st.segmented_control, "Summaries", name, [_TOGETHER, each], _TOGETHER, **settings) == each


def draw() -> None:
    """A row for each document."""
    work, sources = session().work, session().document.sources
    key = ("digest", work.brief_method, work.length)
    made = remember(key, lambda: digest_of_sources(sources, work.brief_method, work.length), "Summarizing each…")
    with st.container(horizontal=True, vertical_alignment="center"):
        show.section("Digest", "Open a document to edit its summary. The digest shows each one unedited.")
        with st.popover("Download", type="tertiary", key="downloads"):
            for form in EXPORTS.values():
                content = partial(lambda form: as_file(render_report(made, form), form.suffix), form)
                widgets.download(form.label, content, f"digest{form.suffix}", form.mime, width="stretch")
    for number, (entry, source) in enumerate(zip(made.entries, sources, strict=True)):
        with st.container(border=True, gap="xsmall", key=f"row-{number}"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                show.section(entry.printout.heading, entry.printout.caption)
                widgets.action_button("Open", partial(_open, key=source.reading.key), key=f"open-{number}")
            show.notices(entry.notices)
            lines = (_item(line, source.name) for line in entry.printout.lines)
            st.html(f'<ul class="digest">{"".join(lines)}</ul>')


def _item(line: Line, file: str | None) -> str:
    """The row's heading has named the file."""
    place = escape(line.citation.removeprefix(f"{file}, "))
    return f'<li dir="{html_direction(line.text)}">{escape(line.text)} <span class="small">{place}</span></li>'


def _open(visit: Visit, key: str) -> None:
    if key not in visit.work.keys or len(visit.work.keys) == 1:  # the second click of a double one
        return
    visit.open_alone(key)
    if visit.previous:
        visit.digests[(key,)] = visit.previous
