"""The pieces of the Summarize page: the brief, its editing, and its export."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from summarizer.brief import missing_context, omissions, topics_of
from summarizer.charts.base import method_label
from summarizer.export import FORMATS, Format, as_file, file_name, with_citations
from summarizer.methods import METHODS
from summarizer.summary import Summary
from summarizer.ui import show, views, widgets
from summarizer.ui.state import change, remember, select_sentence, session, undo
from summarizer.work import Work

_WHY = "Why?"
_MOST_LISTED = 200


def method_choice() -> None:
    settings = {"required": True, "wrap": True, "size": "small", "label_visibility": "collapsed"}
    widgets.work_field(st.pills, "Method", "method", options=list(METHODS), format_func=method_label, **settings)


def focus() -> None:
    able = session().work.takes_focus
    hint = "A few words, such as: cost deadline" if able else "For Coverage, LexRank and TextRank"
    widgets.work_field(st.text_input, "What do you care about?", "focus", placeholder=hint, disabled=not able)


def _actions() -> views.Actions:
    current = session()
    lines = current.document.lines

    def editing(edit: Callable[[Work, str], Work]) -> Callable[[int], None]:
        def act(index: int) -> None:
            select_sentence(int(current.document.originals[index]))  # a repeat's mark shows on its first occurrence
            change(lambda work: edit(work, lines[index]))

        return act

    def add_context(index: int) -> None:
        # The sentence is pinned too, or its own context might push it out.
        change(lambda work: work.with_pins([lines[current.document.context[index]], lines[index]]))

    return {
        "pin": editing(Work.toggle_pin),
        "remove": editing(Work.toggle_exclusion),
        "context": add_context,
        "undo": lambda _: undo(),
    }


def side_tabs() -> Sequence[DeltaGenerator]:
    return st.tabs([_WHY, "Not in your summary"], key="side", on_change="rerun")


def _asking_why() -> views.Actions:
    """A click in the summary or the document also brings its answer into view."""

    def ask(index: int) -> None:
        select_sentence(index)
        st.session_state["side"] = _WHY

    return {**_actions(), "select": ask}


def summary_list(summary: Summary) -> None:
    document, flags = summary.document, missing_context(summary)
    items = [
        {
            "index": sentence.index,
            "text": document.lines[sentence.index],
            "note": show.place(document, sentence.index),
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
    current = session()
    edited = bool(summary.pinned or summary.excluded)
    limit = (
        "" if summary.length.sentence_count(summary.document) else f" of {summary.length.budget(summary.document):,}"
    )
    sentences = f"{len(summary.selected):,} of {len(summary.document):,} sentences"
    with st.container(horizontal=True, vertical_alignment="center", gap="small", key="counter"):
        show.section("Summary", f"{summary.words:,}{limit} words · {sentences}")
        st.button("Undo", on_click=undo, disabled=not current.history, type="tertiary")
        widgets.edit_button(
            "Reset", Work.without_edits, disabled=not edited, type="tertiary", help="Drop every pin and removal."
        )
        with st.popover("Download", type="tertiary"):
            for form in FORMATS.values():
                name = file_name(summary.document.name, f"summary{form.suffix}")
                st.download_button(
                    form.label, partial(_export, summary, form), name, form.mime, on_click="ignore", width="stretch"
                )
        widgets.more_options(summary.method.name, type="tertiary")


def _export(summary: Summary, form: Format) -> bytes:
    return as_file(form.render(summary), form.suffix)


def left_out(summary: Summary) -> None:
    document = summary.document
    items = [
        {
            "index": omission.sentence,
            "label": f"{omission.kind.capitalize()}: {omission.label}",
            "text": document.lines[omission.sentence],
            "note": show.place(document, omission.sentence),
            "buttons": {"pin": "Pin"},
        }
        for omission in omissions(summary, remember("topics", lambda: topics_of(document)))
    ]
    show.small("Pin what your reader needs." if items else "No date, amount or section is left out.")
    views.sentence_list("omissions", items, _actions())


def document(summary: Summary) -> None:
    views.document_view(
        "document", summary.selected, pinned=summary.pinned, excluded=summary.excluded, actions=_asking_why()
    )
