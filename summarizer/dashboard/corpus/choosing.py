"""The corpus that a visitor has open, and its runs."""

import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.state import Visit, do, session
from summarizer.errors import InputError
from summarizer.evaluation.contenders import Contenders
from summarizer.evaluation.corpus import parse_corpus
from summarizer.evaluation.corpus.rows import Columns
from summarizer.evaluation.outside import with_outside
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.resumable import ResumableRun
from summarizer.evaluation.scoring import Settings
from summarizer.evaluation.similarity import require_model
from summarizer.folders import APP_FOLDER
from summarizer.summary import Length
from summarizer.workspace.samples import samples
from summarizer.workspace.work import Work

_KEPT_EVALUATIONS = 6


@dataclass
class Corpus:
    """A corpus that could be read, with all that has been scored on it."""

    name: str | None = None  # None is the samples
    run: ResumableRun = field(default_factory=lambda: ResumableRun(list(samples().values())))
    file: tuple[bytes, str] | None = None
    columns: Columns = field(default_factory=Columns)
    evaluations: dict[object, Evaluation] = field(default_factory=dict)


@dataclass
class Choice:
    """The open corpus, and the file that the column boxes are about, which may be one that was refused."""

    corpus: Corpus = field(default_factory=Corpus)
    earlier: Corpus | None = None
    file: tuple[bytes, str] | None = None
    columns: Columns = field(default_factory=Columns)
    opened_document: bool = False

    def read(self, file: tuple[bytes, str] | None, columns: Columns) -> None:
        """Read a file with these columns. If it is refused, the open corpus stays."""
        self.file, self.columns = file, columns
        if file:
            self.earlier, self.corpus = (
                self.corpus,
                Corpus(file[1], ResumableRun(parse_corpus(*file, columns)), file, columns),
            )

    def go_to(self, corpus: Corpus) -> None:
        """Open a corpus that was read before."""
        self.earlier, self.corpus, self.file, self.columns = self.corpus, corpus, corpus.file, corpus.columns


def choice() -> Choice:
    """This visitor's."""
    if "corpus" not in st.session_state:
        st.session_state["corpus"] = Choice()
    return st.session_state["corpus"]


def controls() -> None:
    """The uploader, the names of the columns, and the way back to the samples."""
    chosen = choice()

    def uploaded(files: widgets.Files) -> None:
        session().unstored["corpus"] = True
        # Names that were typed for an earlier file say nothing of this one.
        do(lambda _: chosen.read(files[0], Columns() if chosen.file else chosen.columns))

    def named(role: str, name: str) -> None:
        column: dict[str, Any] = {role: name.strip() or None}
        do(lambda _: chosen.read(chosen.file, replace(chosen.columns, **column)))

    def named_systems(names: str) -> None:
        systems = tuple(dict.fromkeys(filter(None, map(str.strip, re.split("[,;]", names)))))
        do(lambda _: chosen.read(chosen.file, replace(chosen.columns, systems=systems)))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        label = "Your corpus: JSON Lines, CSV, Excel, or a zip of documents with references"
        widgets.uploader(label, "corpus-upload", uploaded, several=False)
        with st.popover("More options"):
            for role in ("text", "reference"):
                widgets.follow(
                    st.text_input,
                    f"{role.capitalize()} column",
                    f"{role}-column",
                    getattr(chosen.columns, role) or "",
                    partial(named, role),
                    placeholder="Found by its usual names",
                )
            widgets.follow(
                st.text_input,
                "Other systems' summaries",
                "system-columns",
                ", ".join(chosen.columns.systems),
                named_systems,
                placeholder="Column names, with commas between",
                help="In a zip, the summary of report.pdf by “bart” is report.bart.txt or bart/report.txt.",
            )
            widgets.scoring()
        if chosen.corpus.name:
            widgets.action_button("Back to the samples", lambda _: chosen.go_to(Corpus()))


def protocol_of(work: Work) -> Protocol:
    """Only a length in words means the same for every document."""
    in_words = work.length.unit == "words" and Protocol(work.protocol).takes_length
    return Protocol(work.protocol, int(work.length.amount) if in_words else None, work.scorer, work.similarity)


def rows_to_score() -> Contenders:
    """The chosen methods, and the open corpus's other systems."""
    return with_outside(session().work.contenders, dict.fromkeys(choice().corpus.columns.systems))


def evaluation_of(methods: Contenders) -> Evaluation:
    """The methods' scores on the open corpus. A click stops the run, and the next one goes on from there."""
    chosen, slot = choice(), st.empty()
    corpus, settings = chosen.corpus, Settings(methods, protocol_of(session().work), None)
    key = (*methods.items(), settings.protocol)
    if key not in corpus.evaluations:
        if settings.protocol.meaning:
            require_model()
        corpus.evaluations = dict(list(corpus.evaluations.items())[-_KEPT_EVALUATIONS:])
        try:
            corpus.evaluations[key] = corpus.run.evaluate(
                settings, lambda done, total: slot.progress(done / total, f"Scoring: {done:,} of {total:,} documents")
            )
        except InputError as error:
            with slot.container():
                show.error(str(error))
                widgets.action_button("Undo the last change", lambda _: chosen.go_to(chosen.earlier or Corpus()))
            st.stop()
        slot.empty()
    return corpus.evaluations[key]


def open_document(evaluation: Evaluation, number: int) -> None:
    """Open one result's document on Compare, with the settings that gave its scores here."""
    chosen = choice()
    item = next(item for item in chosen.corpus.run.items if item.id == evaluation.results[number].id)

    def open_it(visit: Visit) -> None:
        work = visit.work.with_item(item) if chosen.corpus.name else visit.work.with_sample(item.id)
        length = work.length if protocol_of(work).words else Length()
        visit.open(replace(work, length=length, include_all=False), expendable=True)
        chosen.opened_document = True

    do(open_it)


def follow_click() -> None:
    """An action cannot change the page, so it leaves word for this."""
    if choice().opened_document:
        choice().opened_document = False
        st.switch_page(Path(APP_FOLDER, "pages", "compare.py").resolve())
