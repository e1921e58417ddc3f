"""The pieces of the Corpus page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import streamlit as st

from summarizer.charts import corpus as charts
from summarizer.charts.base import method_label
from summarizer.errors import SummarizerError
from summarizer.evaluation.corpus import CORPUS_FORMATS, parse_corpus
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.corpus.rows import Columns
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.run import evaluate
from summarizer.evaluation.tuning import SWEEPS, sweep_specs
from summarizer.export import as_file
from summarizer.export.tables import as_csv, document_rows, leaderboard_rows
from summarizer.folders import APP_FOLDER
from summarizer.methods.base import Method
from summarizer.samples import DISCLAIMER, samples
from summarizer.ui import show, widgets
from summarizer.ui.state import change, session

_KEPT_RUNS = 6
_SHOWN_FAILURES = 200


@dataclass
class OpenCorpus:
    name: str | None = None  # None is the samples
    items: list[Item] = field(default_factory=lambda: list(samples().values()))
    runs: dict[object, Evaluation] = field(default_factory=dict)
    opening: bool = False  # a document was clicked


def _corpus() -> OpenCorpus:
    return st.session_state.setdefault("corpus", OpenCorpus())


def _open(files: list[tuple[bytes, str]]) -> None:
    """A file that is refused stays at hand, so that naming its columns is enough to try again."""
    st.session_state["refused-corpus"] = files
    columns = Columns(*(st.session_state.get(f"{role}-column") or None for role in ("text", "reference")))
    for data, name in files:
        try:
            st.session_state["corpus"] = OpenCorpus(name, parse_corpus(data, name, columns))
            st.session_state["refused-corpus"] = []
        except SummarizerError as error:
            session().errors.append(str(error))


def choose() -> None:
    corpus = _corpus()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        widgets.uploader(
            "Your corpus: JSON Lines, CSV, or a zip of documents with references",
            "corpus-upload",
            _open,
            type=list(CORPUS_FORMATS),
        )
        with st.popover("More options"):
            for role in ("text", "reference"):
                st.text_input(
                    f"{role.capitalize()} column",
                    key=f"{role}-column",
                    placeholder="Found by its usual names",
                    on_change=lambda: _open(st.session_state.get("refused-corpus", [])),
                    persist_state="session",
                )
            widgets.protocol()
        if corpus.name:
            st.button("Back to the samples", on_click=st.session_state.pop, args=["corpus"])


def run(methods: Mapping[str, Method | str]) -> Evaluation:
    corpus, work = _corpus(), session().work
    words = int(work.length.amount) if work.length.unit == "words" and work.protocol == DEFAULT_PROTOCOL else None
    key = (*methods.items(), work.protocol, words)
    slot = st.empty()
    if key not in corpus.runs:

        def progress(done: int, total: int) -> None:
            slot.progress(done / total, f"Scoring: {done:,} of {total:,} documents")

        corpus.runs = dict(list(corpus.runs.items())[-_KEPT_RUNS:])
        corpus.runs[key] = evaluate(corpus.items, methods, protocol=work.protocol, words=words, progress=progress)
        slot.empty()
    return corpus.runs[key]


def overview(evaluation: Evaluation) -> None:
    corpus = _corpus()
    show.section(
        corpus.name or "The samples", f"{len(evaluation.results):,} documents scored, {len(evaluation.failed):,} failed"
    )
    show.notices(
        [" ".join([*evaluation.notices, *([] if corpus.name else [DISCLAIMER])])] if evaluation.notices else []
    )
    if evaluation.failed:
        with st.expander("Documents that failed"):
            show.table([{"Document": one.id, "Cause": one.error} for one in evaluation.failed[:_SHOWN_FAILURES]])


def leaderboard_table(evaluation: Evaluation, measure: str) -> None:
    means = evaluation.means(measure)
    show.table(
        [
            {
                "Method": method_label(key),
                "Precision": f"{means[key]['precision']:.1%}",
                "Recall": f"{means[key]['recall']:.1%}",
                "F1 (95% interval)": "{f1:.1%} ({f1_low:.1%} to {f1_high:.1%})".format(**means[key]),
                "Cannot be told apart from": ", ".join(map(method_label, evaluation.indistinct(key, measure)))
                or "none",
            }
            for key in evaluation.standings(measure)
        ],
        "leaderboard",
    )
    with st.expander("Signatures"):
        show.table([{"Method": method_label(key), "Signature": one} for key, one in evaluation.signatures.items()])


def open_document(evaluation: Evaluation, number: int) -> None:
    corpus = _corpus()
    item = next(item for item in corpus.items if item.id == evaluation.results[number].id)
    corpus.opening = change(lambda work: work.with_item(item, None if corpus.name else item.id))


def follow_click() -> None:
    """A callback cannot change the page, so it leaves word for this."""
    corpus = _corpus()
    if corpus.opening:
        corpus.opening = False
        st.switch_page(Path(APP_FOLDER, "pages", "compare.py").resolve())


def duel(evaluation: Evaluation, measure: str) -> None:
    standings = evaluation.standings(measure)
    if len(standings) < 2:
        return
    with st.container(horizontal=True):
        a = st.selectbox("Does this method", standings, 0, method_label)
        b = st.selectbox("beat this one?", [key for key in standings if key != a], 0, method_label)
    test = evaluation.difference(a, b, measure)
    outcome = "That is more than noise" if test.significant else "That could be noise"
    st.html(
        f"<p><b>{show.safe(method_label(test.a))}</b> wins {test.wins:,} documents, ties {test.ties:,} and loses "
        f"{test.losses:,}. It is ahead by {100 * test.difference:.1f} F1 points (95% interval "
        f"{100 * test.low:.1f} to {100 * test.high:.1f}). <b>{outcome}</b>: p = {test.p_holm:.2g} after Holm's "
        "correction.</p>"
    )
    show.chart(charts.wins(evaluation, a, b, measure), "wins", partial(open_document, evaluation))


def sweep(measure: str) -> None:
    option = st.segmented_control(
        "Sweep an option over the corpus",
        list(SWEEPS),
        key="sweep",
        format_func=str.capitalize,
        persist_state="session",
    )
    if option:
        specs = sweep_specs(option)
        show.chart(charts.sweep(run({spec: spec for spec in specs.values()}), option, specs, measure), "swept")


def downloads(evaluation: Evaluation) -> None:
    with st.container(horizontal=True):
        for label, name, rows in (
            ("leaderboard", "leaderboard", leaderboard_rows),
            ("every document's scores", "documents", document_rows),
        ):
            content = partial(lambda rows: as_file(as_csv(rows(evaluation)), ".csv"), rows)
            st.download_button(f"Download {label} as CSV", content, f"{name}.csv", "text/csv", on_click="ignore")
