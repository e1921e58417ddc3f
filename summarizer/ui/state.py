"""One visitor's state. It lives in the session alone, so no visitor can meet another's text."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from summarizer.document import Document
from summarizer.errors import SummarizerError
from summarizer.methods.base import Method, Ranking
from summarizer.summary import Summary, select
from summarizer.work import Work
from summarizer.work.links import from_query

T = TypeVar("T")

_UNDO_STEPS = 50
_DOCUMENTS_IN_HISTORY = 3
_REMEMBERED = 40


@dataclass
class Session:
    work: Work
    document: Document
    errors: list[str]
    revision: str = ""  # changes with the document, so that a late click on the old one is ignored
    selected: int | None = None
    history: list[Work] = field(default_factory=list)
    results: OrderedDict[Hashable, Any] = field(default_factory=OrderedDict)  # about this document


def session() -> Session:
    if "session" not in st.session_state:
        work, problems = from_query(st.query_params.to_dict())
        st.session_state["session"] = Session(work, work.read(), problems, revision=str(time.time_ns()))
    return st.session_state["session"]


def change(edit: Callable[[Work], Work], undoable: bool = True) -> bool:
    """Apply an edit. If it fails, the error is shown and everything stays as it was."""
    current = session()
    try:
        work = edit(current.work)
        if work.reading != current.work.reading:
            with st.spinner("Reading the document…", show_time=True):
                _open(current, work.read())
    except SummarizerError as error:
        current.errors.append(str(error))
        return False
    if undoable and work != current.work:
        current.history = _bounded([*current.history, current.work])
    current.work = work
    return True


def _open(current: Session, document: Document) -> None:
    wording = [] if current.selected is None else [current.document.lines[current.selected]]
    current.selected = next(iter(document.find(wording)), None)
    current.document, current.revision = document, str(time.time_ns())
    current.results.clear()


def _bounded(history: list[Work]) -> list[Work]:
    history = history[-_UNDO_STEPS:]
    while len({id(work.sources) for work in history}) > _DOCUMENTS_IN_HISTORY:
        history = history[1:]
    return history


def undo() -> None:
    history = session().history
    if history:
        change(lambda _: history.pop(), undoable=False)


def select_sentence(index: int) -> None:
    if 0 <= index < len(session().document):
        session().selected = index


def remember(key: Hashable, compute: Callable[[], T], doing: str = "Working…") -> T:
    """A result about the open document, computed once. Slow work shows a spinner."""
    results = session().results
    if key not in results:
        with st.spinner(doing, show_time=True):
            results[key] = compute()
        if len(results) > _REMEMBERED:
            results.popitem(last=False)
    results.move_to_end(key)
    return results[key]


def ranking(method: Method, document: Document, budget: int) -> Ranking[Any]:
    key = (method, budget if method.uses_budget else None)
    return remember(key, lambda: method.rank(document, budget), f"Ranking with {method.label}…")


def summary(method: Method, edited: bool = False) -> Summary:
    """The open document's summary by a method; `edited` applies the user's pins and removals."""
    work, document = session().work, session().document
    pin, exclude = (document.find(marks) if edited else [] for marks in (work.pinned, work.excluded))
    return select(document, method, ranking(method, document, work.length.budget(document)), work.length, pin, exclude)
