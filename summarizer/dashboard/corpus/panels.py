"""The results on the Corpus page."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from math import isinf

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.charting import method_label
from summarizer.dashboard.common.state import session
from summarizer.dashboard.corpus import charts
from summarizer.dashboard.corpus.choosing import choice, evaluation_of, open_document, protocol_of
from summarizer.evaluation.comparison import MEASURE_LABELS
from summarizer.evaluation.corpus.item import about_columns
from summarizer.evaluation.outside import ABOUT_TRAITS, shown_traits
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.rouge import OWN_SCORER, SCORER
from summarizer.evaluation.similarity import SIMILARITY
from summarizer.evaluation.tuning import sweep, sweepable
from summarizer.summary.export import as_file
from summarizer.summary.export.tables import Row, as_csv
from summarizer.workspace.samples import DISCLAIMER

_SHOWN_FAILURES = 200
_OFF = "off"


def measure_choice() -> str:
    """It is drawn before the run, so that it can be changed during one."""
    has_labels = any(item.marked for item in choice().corpus.run.items)
    offered = {"sentences": has_labels, SIMILARITY: session().work.similarity}
    measures = [name for name in MEASURE_LABELS if offered.get(name, True)]
    return widgets.linked(
        st.pills,
        "Measure",
        "measure",
        measures,
        "rouge1",
        required=True,
        format_func=MEASURE_LABELS.get,
        wrap=True,
    )


def overview(evaluation: Evaluation, measure: str) -> None:
    """What was scored, with which columns and settings, and what failed."""
    corpus, scored = choice().corpus, len(evaluation.scored_on(measure))
    unlabelled = (
        f", {len(evaluation.results) - scored:,} {'without labels' if measure == 'sentences' else 'not in English'}"
        * (scored < len(evaluation.results))
    )
    show.section(
        corpus.name or "The samples", f"{scored:,} documents scored{unlabelled}, {len(evaluation.failed):,} failed"
    )
    if columns := about_columns(corpus.run.items):
        show.small(columns)
    show.notices(
        [*evaluation.notices_on(measure, method_label), *([] if corpus.name else [DISCLAIMER]), *_settings_left_out()]
    )
    if evaluation.failed:
        with st.expander("Documents that failed"):
            show.table([{"Document": one.id, "Cause": one.error} for one in evaluation.failed[:_SHOWN_FAILURES]])


def _settings_left_out() -> list[str]:
    work = session().work
    unused = {
        "Language": work.language,
        "Rank everything": work.include_all,
        "Length": work.length.unit and not protocol_of(work).words,
    }
    names = ", ".join(f"“{name}”" for name, is_set in unused.items() if is_set)
    notice = (
        f"These settings in the sidebar do not apply to a corpus: {names}. Each document has its own language, only "
        "its prose is ranked, and its length is set by the protocol or by a length in words."
    )
    return [notice] * bool(names) + [f"Scorer: {work.scorer}. {SCORER.help}"] * (work.scorer != OWN_SCORER)


def _named(methods: Sequence[str], others: int) -> str:
    return "any other" if len(methods) == others > 1 else ", ".join(map(method_label, methods)) or "none"


def leaderboard_table(evaluation: Evaluation, measure: str) -> None:
    """Each method's means, and the methods that it cannot be told apart from."""
    means, has_outside = evaluation.means(measure), bool(choice().corpus.columns.systems)
    show.table(
        [
            {
                "Method": method_label(key),
                "Precision": f"{means[key]['precision']:.1%}",
                "Recall": f"{means[key]['recall']:.1%}",
                "F1 (95% interval)": "{f1:.1%} ({f1_low:.1%} to {f1_high:.1%})".format(**means[key]),
                **({} if has_outside else shown_traits(evaluation.traits[key])),
                "Cannot be told apart from": _named(evaluation.indistinct(key, measure), len(means) - 1),
            }
            for key in evaluation.standings(measure)
        ],
        "leaderboard",
    )
    with st.container():
        if has_outside:
            show.section("Lengths and wording")
            traits = evaluation.traits
            show.table([{"Method": method_label(key), **shown_traits(traits[key])} for key in traits], "numbers")
            show.small(ABOUT_TRAITS)
    with st.expander("Signatures"):
        show.table(
            [{"Method": method_label(key), "Signature": one} for key, one in evaluation.signatures.items()],
            "signatures",
        )


def duel(evaluation: Evaluation, measure: str) -> None:
    """Does one method beat another?"""
    standings = evaluation.standings(measure)
    if not standings[1:]:
        return
    with st.container(horizontal=True):
        a = widgets.linked(
            st.selectbox, "Does this method", "does", evaluation.methods, standings[0], format_func=method_label
        )
        others = [key for key in evaluation.methods if key != a]
        b = widgets.linked(
            st.selectbox, "beat this one?", "beat", others, min(others, key=standings.index), format_func=method_label
        )
    verdict = evaluation.verdict(a, b, measure)
    interval = (
        "these documents are too few to give it a range"
        if isinf(verdict.low)
        else f"with 95% confidence it lies between {100 * verdict.low:+.2f} and {100 * verdict.high:+.2f}"
    )
    st.html(
        f"<p><b>{verdict.answer.capitalize()}.</b> {show.safe(method_label(a))} wins {verdict.wins:,} documents, ties "
        f"{verdict.ties:,} and loses {verdict.losses:,}. Its lead is {100 * verdict.lead:+.2f} F1 points, and "
        f"{interval} (p = {verdict.p_holm:.2g}). Holm's method corrects for all the pairs.</p>"
    )
    show.chart(charts.wins(evaluation, a, b, measure), "wins", partial(open_document, evaluation))


def swept(measure: str) -> None:
    """One option's values over the corpus, with the method's other options as they are on the leaderboard."""
    options = sweepable()
    name = widgets.linked(
        st.segmented_control,
        "Sweep an option over the corpus",
        "sweep",
        [_OFF, *options],
        _OFF,
        format_func=str.capitalize,
        required=True,
    )
    if name != _OFF:
        method = session().work.untuned().configured(options[name])
        evaluation = evaluation_of(sweep(method, name))
        show.chart(charts.sweep(evaluation, method, name, measure), "swept")
        show.notices(evaluation.fallbacks(measure, lambda value: f"At {value}, {method.label}"))
        _download(
            "the sweep",
            "sweep",
            lambda: [{name: row["method"], **row, "method": method.name} for row in evaluation.rows(measure)],
        )


def downloads(evaluation: Evaluation, measure: str) -> None:
    """What the page shows, as files."""
    with st.container(horizontal=True):
        _download("leaderboard", "leaderboard", partial(evaluation.rows, measure))
        if len(evaluation.methods) > 1:
            _download("paired tests", "tests", lambda: [asdict(test) for test in evaluation.differences(measure)])
        _download("every document's scores", "documents", evaluation.document_rows)
        latex = partial(evaluation.to_latex, measure)
        widgets.download(
            "Download leaderboard as LaTeX", lambda: as_file(latex(), ".tex"), "leaderboard.tex", "text/x-tex"
        )


def _download(what: str, name: str, rows: Callable[[], Sequence[Row]]) -> None:
    widgets.download(f"Download {what} as CSV", lambda: as_file(as_csv(rows()), ".csv"), f"{name}.csv", "text/csv")
