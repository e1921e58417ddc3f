"""The pieces of the Summarize page: the brief, its editing, and its export."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from summarizer.dashboard.common import reader, show, views, widgets
from summarizer.dashboard.common.charting import method_label
from summarizer.dashboard.common.state import change, remember, session
from summarizer.dashboard.summarize import editing
from summarizer.methods import METHODS, OFFERED_FIRST
from summarizer.summary import Summary
from summarizer.summary.export import EXPORTS, MARKED_PDF, file_name, with_citations
from summarizer.summary.export.pdf import why_unmarkable
from summarizer.summary.omissions import missing_context, omissions, pushed_out, topics_of
from summarizer.workspace.work import Work

_MOST_LISTED = 200
_LONG_DOCUMENT, _SECONDS_TO_PAINT = 600, 0.1  # in sentences, and in seconds


def method_choice() -> None:
    """The default method and the two papers', with the rest behind a button."""
    chosen = session().work.method
    offered = list(dict.fromkeys([*OFFERED_FIRST, chosen]))
    settings = {"required": True, "wrap": True, "size": "small", "label_visibility": "collapsed"}
    widgets.bound(
        st.pills,
        "Method",
        f"method-{offered[-1]}",
        chosen,
        _with_method,
        options=offered,
        format_func=method_label,
        **settings,
    )
    with (popover := st.popover("More methods", type="tertiary", key="more-methods", on_change="rerun")):
        if popover.open:
            captions = [kind.helps for kind in METHODS.values()]
            choices = {"options": list(METHODS), "format_func": method_label, "captions": captions}
            widgets.follow(st.radio, "All methods", "all-methods", chosen, _choose_and_close, **choices)


def _with_method(work: Work, name: str) -> Work:
    return replace(work, method=name)


def _choose_and_close(name: str) -> None:
    change(partial(_with_method, name=name))
    st.session_state["more-methods"] = False


def side_tabs() -> Sequence[Any]:
    """The panels for a sentence's reasons, the outline, and what is left out."""
    return st.tabs([editing.WHY, "Outline", "Left out"], key="side", on_change="rerun")


def way_to_side_tabs() -> None:
    """A button that shows only where the window is so narrow that those panels lie under the summary."""
    with st.container(key="jump", width="content"):
        st.html('<button data-jump=".st-key-side [aria-selected=true]">Outline and more ↓</button>')


def summary_list(summary: Summary) -> None:
    """The brief's sentences, with their citations and buttons."""
    flags = missing_context(summary)
    items = [
        {
            **editing.pinnable(sentence.index, summary),
            "flag": flags[sentence.index].why if sentence.index in flags else None,
            "buttons": {"pin": "Unpin" if sentence.index in summary.pinned else "Pin", "remove": "Remove"},
        }
        for sentence in summary.sentences[:_MOST_LISTED]
    ]
    views.sentence_list(
        "summary", items, editing.asking_why(), {"Copy": summary.text, "Copy with citations": with_citations(summary)}
    )
    if len(summary.selected) > _MOST_LISTED:
        show.small(f"The first {_MOST_LISTED} sentences are listed. Copies and downloads hold them all.")


def displaced(summary: Summary) -> None:
    """The sentences that gave way to the pins, so that none leaves the brief unseen."""
    items = [
        editing.pinnable(index, summary) | {"label": "Gave way to a pin"}
        for index in pushed_out(summary)[:_MOST_LISTED]
    ]
    with st.container(gap="xsmall"):
        if items:
            show.section("No longer in the summary", "Pin one to keep it, or raise the length.")
            views.sentence_list("displaced", items, editing.actions())


def toolbar(summary: Summary) -> None:
    """The brief's size, and the buttons to undo, reset and download it."""
    edited = bool(session().work.pinned or session().work.excluded)
    limit = (
        "" if summary.length.sentence_count(summary.document) else f" of {summary.length.budget(summary.document):,}"
    )
    sentences = f"{len(summary.selected):,} of {len(summary.document):,} sentences"
    with st.container(horizontal=True, vertical_alignment="center", gap="small", key="counter"):
        show.section("Summary", f"{summary.words:,}{limit} words · {sentences}")
        widgets.undo_and_redo()
        widgets.edit_button(
            "Reset", Work.without_edits, disabled=not edited, type="tertiary", help="Drop every pin and removal."
        )
        with st.popover("Download", type="tertiary", key="downloads"):
            _downloads(summary)


def _downloads(summary: Summary) -> None:
    has_sections = any(sentence.section for sentence in summary.sentences)
    if st.toggle("Under section headings", key="headings", persist_state="session", disabled=not has_sections):
        summary = summary.under_headings()
    for form in [*EXPORTS.values(), *([] if why_unmarkable(summary.document) else [MARKED_PDF])]:
        name = file_name(summary.document.name, f"summary{form.suffix}")
        widgets.download(form.label, partial(form.as_download, summary), name, form.mime, width="stretch")


def left_out(summary: Summary) -> None:
    """The dates, amounts and sections that the brief lacks."""
    document = summary.document
    items = [
        {
            **editing.pinnable(omission.sentence, summary),
            "label": f"{omission.kind.capitalize()}: {omission.label}",
        }
        for omission in omissions(summary, remember("topics", lambda: topics_of(document)))
    ]
    show.small("Pin what your reader needs." if items else "No date, amount or section is left out.")
    views.sentence_list("omissions", items, editing.actions())


def document(summary: Summary) -> None:
    """The document, with the brief marked in it."""
    if len(summary.document) > _LONG_DOCUMENT:  # which takes a browser a while to build, so it gets the summary first
        remember("summary painted", partial(time.sleep, _SECONDS_TO_PAINT))
    reader.draw(summary.selected, editing.asking_why(), summary.pinned, summary.excluded)
