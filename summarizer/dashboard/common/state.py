"""One visitor's state. It lives in Streamlit's session, so that no visitor can meet another's text."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

import streamlit as st

from summarizer.dashboard.server import BROWSER_COOKIE
from summarizer.dashboard.storage_settings import storage_for
from summarizer.document import Document, Passage, Sentence
from summarizer.document.passages import passages_of
from summarizer.errors import SummarizerError
from summarizer.methods.base import Method, Ranking
from summarizer.summary import Summary, select
from summarizer.workspace.autosave import Shelf, Storage
from summarizer.workspace.brief import brief_of
from summarizer.workspace.marks import Mark
from summarizer.workspace.session import Session
from summarizer.workspace.work import Work

T = TypeVar("T")

DIGEST_VIEW = "summaries", "One summary each"  # a control's name in the address, and the choice that shows a digest
_REMEMBERED = 40


class Visit(Session):
    """A session, with what only the pages need: the selected sentence, the state of the view, and cached results."""

    def __init__(self, shelf: Shelf | None, query: Mapping[str, str]) -> None:
        super().__init__(shelf, query)
        self.revision = str(time.time_ns())  # changes with the document, so that a late click on the old one is ignored
        self.results: OrderedDict[Hashable, Any] = OrderedDict()  # about this document
        self.arrived_with = dict(query)
        self.view: dict[str, str] = {}  # the pages' own controls that are not at their defaults; it goes into links
        self.selected: int | None = None
        self.passage: Passage | None = None  # set-aside text that is selected in place of a sentence
        self.asking_why = False
        self.page: tuple[int, int] | None = None  # the original's source and page; None follows the selection
        self.finding: tuple[str, int] | None = None  # a term to mark in the text, and when it was asked for
        self.section: int | None = None  # the part of the outline that is open
        self.digests: dict[tuple[str, ...], str] = {}  # by a work's keys, the id of the digest that it was opened from
        self.actions: deque[Callable[[Visit], object]] = deque()
        self.actions_done = 0
        self.unstored: dict[
            str, bool
        ] = {}  # whether each page holds something of the user's that is no part of the work
        self._lock, self.computing = threading.RLock(), threading.RLock()
        if (number := query.get("sentence", "")).isdecimal() and not self.notices:
            self.select(int(number[: len(str(len(self.document))) + 1]) - 1, asking_why=False)
        elif "passage" in query and not self.notices:
            self.select_passage(query["passage"])
        if "digest" in query and not self.notices and any(entry.id == query["digest"] for entry in self.recent):
            self.digests[self.work.keys] = query["digest"]
            self.view.update([DIGEST_VIEW])  # a change of the address would add a step for Back

    @property
    def digest(self) -> str | None:
        """The id of the work from whose digest this document was opened."""
        return self.digests.get(self.work.keys)

    def return_to_digest(self) -> None:
        """Go back to the digest from which this document was opened, if there is one."""
        if self.digest:
            self.reopen(self.digest)
            self.view.update([DIGEST_VIEW])

    def follow(self, query: Mapping[str, str]) -> None:
        """Step between a digest and one of its documents, as the browser's Back or Forward has done."""
        if "work" not in query:
            return
        if query["work"] == self.digest:
            self.return_to_digest()
        elif "digest" in query and query["digest"] == self.query.get("work"):
            self.reopen(query["work"])
            self.digests[self.work.keys] = query["digest"]

    @property
    def link(self) -> dict[str, str]:
        """The query of an address that opens this view again."""
        sentence = {} if self.selected is None else {"sentence": str(self.selected + 1)}
        passage = {"passage": str(self.passage.start)} if self.passage else {}
        return self.query | self.view | sentence | passage | ({"digest": self.digest} if self.digest else {})

    def select(self, index: int | None, asking_why: bool = True) -> None:
        """Select a sentence, or none."""
        if index is None or 0 <= index < len(self.document):
            self.selected, self.asking_why = index, asking_why and index is not None
            self.page = self.passage = None

    def select_passage(self, start: object) -> None:
        """Select the row, note or heading that starts at this offset, if there is one."""
        self.select(None)
        self.passage = next((one for one in passages_of(self.document) if str(one.start) == str(start)), None)

    @property
    def selection(self) -> Sentence | None:
        """The selected sentence or passage."""
        return self.passage if self.selected is None else self.document.sentences[self.selected]

    def dismiss(self) -> None:
        """Clear the messages of earlier actions."""
        self.errors, self.notices = [], []

    def run_actions(self) -> None:
        """A later run of the script waits here until an earlier one has finished its action."""
        with self._lock:
            if self.actions:
                self.dismiss()
            while self.actions:
                before, selected = self.document, self.selected
                try:
                    self.actions.popleft()(self)
                except SummarizerError as error:
                    self.errors.append(str(error))
                self.actions_done += 1
                if self.document is not before:
                    again = () if selected is None else Mark.on(before, selected).sentences(self.document)
                    self.select(next(iter(again), None), asking_why=False)
                    self.revision, self.results = str(time.time_ns()), OrderedDict()
                    self.finding = self.section = None

    def remember_brief_of(self, work: Work, brief: Summary) -> None:
        """Unless a later run of the script has changed the work while this one was ranking."""
        with self._lock:
            if work is self.work:
                self.remember_brief(brief)


def storage() -> Storage:
    """Where this server keeps its visitors' work."""
    return Storage(*storage_for(st.get_option("server.address")))


def session() -> Visit:
    """This tab's state, made on first use from its address and its browser's stored work."""
    if "session" not in st.session_state:
        secret = st.context.cookies.get(BROWSER_COOKIE)
        shelf = storage().shelf(secret) if isinstance(secret, str) else None
        st.session_state["session"] = Visit(shelf, st.query_params.to_dict())
    return st.session_state["session"]


def do(action: Callable[[Visit], object]) -> None:
    """Queue an action from a callback. It must not call Streamlit, which would stop it halfway on the next click."""
    session().actions.append(action)


def change(edit: Callable[[Work], Work]) -> None:
    """Queue an edit of the work. If it fails, the error is shown and everything stays as it was."""
    do(lambda visit: visit.edit(edit))


def select_sentence(index: int) -> None:
    """Queue the selection of a sentence."""
    do(lambda visit: visit.select(index))


def remember(key: Hashable, compute: Callable[[], T], doing: str = "Working…") -> T:
    """A result about the open document, computed once. Slow work shows a spinner."""
    visit = session()
    results = visit.results
    if key not in results:
        # A click starts a second run of the page, which waits here for the first one's result.
        with st.spinner(doing, show_time=True), visit.computing:
            if key not in results:
                results[key] = compute()
        if len(results) > _REMEMBERED:
            results.popitem(last=False)
    results.move_to_end(key)
    return results[key]


def ranking(method: Method, document: Document, budget: int) -> Ranking[Any]:
    """A method's ranking of the open document."""
    key = (method, budget if method.uses_budget else None)
    return remember(key, lambda: method.rank(document, budget), f"Ranking with {method.label}…")


def summary(method: Method) -> Summary:
    """The open document's summary by a method, without the user's pins and removals."""
    work, document = session().work, session().document
    return select(document, method, ranking(method, document, work.length.budget(document)), work.length)


def brief() -> Summary:
    """The user's own summary of the open document."""
    visit = session()
    work = visit.work
    result = brief_of(work, visit.document, ranking)
    visit.remember_brief_of(work, result)
    return result
