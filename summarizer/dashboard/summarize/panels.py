"""The pieces of the Summarize page: the brief, its editing, and its export."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from summarizer.dashboard.common import show, views, widgets
from summarizer.dashboard.common.charting import method_label
from summarizer.dashboard.common.state import Visit, change, do, remember, select_sentence, session
from summarizer.methods import METHODS
from summarizer.summary import Summary
from summarizer.summary.export import EXPORTS, file_name, with_citations
from summarizer.summary.omissions import missing_context, omissions, topics_of
from summarizer.workspace.marks import Mark
from summarizer.workspace.work import Work

_WHY = "Why?"
_MOST_LISTED = 200


def method_choice() -> None:
    """The row of methods."""
    settings = {"required": True, "wrap": True, "size": "small", "label_visibility": "collapsed"}
    widgets.work_field(st.pills, "Method", "method", options=list(METHODS), format_func=method_label, **settings)


def focus() -> None:
    """The box for what the user cares about."""
    able = session().work.brief_method.takes_focus()
    others = ", ".join(kind.label for kind in METHODS.values() if kind.takes_focus())
    hint = "A few words, such as: cost deadline" if able else f"For {others}"
    widgets.work_field(st.text_input, "What do you care about?", "focus", placeholder=hint, disabled=not able)


def _editing(edit: Callable[[Work, Mark], Work]) -> Callable[[int], None]:
    document = session().document

    def act(index: int) -> None:
        mark = Mark.on(document, index)
        do(lambda visit: visit.select(index, asking_why=False))
        change(lambda work: edit(work, mark))

    return act


def _actions() -> views.Actions:
    document = session().document

    def add_context(index: int) -> None:
        # The sentence is pinned too, or its own context might push it out.
        needed, own = Mark.on(document, document.context[index]), Mark.on(document, index)
        change(lambda work: work.with_pin(needed).with_pin(own))

    def release(work: Work, mark: Mark) -> Work:
        # A sentence may be out only because one of its repeats was removed.
        for other in [mark, *(one for one in work.excluded if one.text.casefold() == mark.text.casefold())]:
            work = work.without_edit(other)
        return work

    def restore(number: int) -> None:
        paragraph = document.paragraphs[number]
        change(lambda work: work.with_block_restored(paragraph.source, paragraph.number))

    return {
        "restore": restore,
        "pin": _editing(Work.with_pin),
        "remove": _editing(Work.with_removal),
        "release": _editing(release),
        "context": add_context,
        "undo": lambda _: do(Visit.undo),
        "redo": lambda _: do(Visit.redo),
    }


def side_tabs() -> Sequence[Any]:
    """The panels for a sentence's reasons and for what is left out."""
    return st.tabs([_WHY, "Not in your summary"], key="side", on_change="rerun")


def _asking_why() -> views.Actions:
    """A click in the summary or the document also brings its answer into view."""

    def ask(index: int) -> None:
        select_sentence(index)
        st.session_state["side"] = _WHY

    return {**_actions(), "select": ask}


def summary_list(summary: Summary) -> None:
    """The brief's sentences, with their citations and buttons."""
    document, flags = summary.document, missing_context(summary)
    items = [
        {
            "index": sentence.index,
            "text": document.lines[sentence.index],
            "note": document.citation(sentence.index, brief=True),
            "pinned": sentence.index in summary.pinned,
            "flag": flags[sentence.index].why if sentence.index in flags else None,
            "buttons": {"pin": "Unpin" if sentence.index in summary.pinned else "Pin", "remove": "Remove"},
        }
        for sentence in summary.sentences[:_MOST_LISTED]
    ]
    views.sentence_list(
        "summary", items, _asking_why(), {"Copy": summary.text, "Copy with citations": with_citations(summary)}
    )
    if len(summary.selected) > _MOST_LISTED:
        show.small(f"The first {_MOST_LISTED} sentences are listed. Copies and downloads hold them all.")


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
            for form in EXPORTS.values():
                name = file_name(summary.document.name, f"summary{form.suffix}")
                widgets.download(form.label, partial(form.as_download, summary), name, form.mime, width="stretch")
        widgets.more_options(summary.method.name, type="tertiary")


def left_out(summary: Summary) -> None:
    """The dates, amounts and sections that the brief lacks."""
    document = summary.document
    items = [
        {
            "index": omission.sentence,
            "label": f"{omission.kind.capitalize()}: {omission.label}",
            "text": document.lines[omission.sentence],
            "note": document.citation(omission.sentence, brief=True),
            "buttons": {"pin": "Pin"},
        }
        for omission in omissions(summary, remember("topics", lambda: topics_of(document)))
    ]
    show.small("Pin what your reader needs." if items else "No date, amount or section is left out.")
    views.sentence_list("omissions", items, _actions())


def document(summary: Summary) -> None:
    """The document, with the brief marked in it."""
    views.document_view(
        "document", summary.selected, pinned=summary.pinned, excluded=summary.excluded, actions=_asking_why()
    )
