"""What a click on a sentence does on Summarize."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from summarizer.dashboard.common import reader, views
from summarizer.dashboard.common.state import Visit, change, do, select_sentence, session
from summarizer.summary import Summary
from summarizer.workspace.marks import Mark
from summarizer.workspace.work import Work

WHY = "Why?"


def _editing(edit: Callable[[Work, Mark], Work]) -> Callable[[int], None]:
    document = session().document

    def act(index: int) -> None:
        mark = Mark.on(document, index)
        do(lambda visit: visit.select(index, asking_why=False))
        change(lambda work: edit(work, mark))

    return act


def actions() -> views.Actions:
    """Editing the brief, and going to a sentence without leaving the open panel."""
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
        **reader.actions(),
        "select": lambda index: do(lambda visit: visit.select(index, asking_why=False)),
        "restore": restore,
        "pin": _editing(Work.with_pin),
        "remove": _editing(Work.with_removal),
        "release": _editing(release),
        "context": add_context,
        "undo": lambda _: do(Visit.undo),
        "redo": lambda _: do(Visit.redo),
    }


def asking_why() -> views.Actions:
    """A click in the summary or the document also brings its answer into view."""

    def ask(index: int) -> None:
        select_sentence(index)
        st.session_state["side"] = WHY

    return {**actions(), "select": ask}


def pinnable(index: int, summary: Summary) -> dict[str, Any]:
    """A sentence as an item of a list, with the button that pins it."""
    pinned = index in summary.pinned
    return reader.cited(index) | {"pinned": pinned, "buttons": {"pin": "Unpin" if pinned else "Pin"}}
