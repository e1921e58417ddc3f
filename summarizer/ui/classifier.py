"""The pieces of the LSA + Naive Bayes page."""

from typing import Any

import streamlit as st

from summarizer.charts import lsa_nb as charts
from summarizer.evaluation.tuning import tune_threshold
from summarizer.methods.lsa_nb import LsaNbExplanation
from summarizer.methods.lsa_nb.training import Fit
from summarizer.metrics.classification import AVERAGES, Confusion
from summarizer.summary import Summary
from summarizer.ui import show, views
from summarizer.ui.state import change, remember, session


def highlighted(summary: Summary) -> None:
    choices = {
        "Best by log-odds, within the length": summary.selected,
        "The paper's: all predicted 1": summary.ranking.explanation.paper_summary,
    }
    with st.container(horizontal=True, vertical_alignment="center"):
        settings: dict[str, Any] = {"default": next(iter(choices)), "required": True, "label_visibility": "collapsed"}
        picks = choices[st.segmented_control("Highlight", list(choices), key="highlight", **settings)]
        show.small(f"{len(picks):,} of {len(summary.document):,}")
    views.document_view("document", picks)


def scatter(explanation: LsaNbExplanation, fit: Fit) -> None:
    concepts = range(explanation.strengths.shape[1])
    across, up = 0, concepts[:2][-1]
    with st.container(horizontal=True):
        if len(concepts) > 2:
            across = st.selectbox("Concept across", concepts, across, lambda k: str(k + 1), width=140)
            up = st.selectbox("Concept up", concepts, up, lambda k: str(k + 1), width=140)
    show.sentence_chart(charts.train_and_test(explanation, fit, across, up, session().selected), "scatter")


def confusion_matrix(confusion: Confusion) -> None:
    """Beside what answering "no" to everything gives."""
    no = confusion.always_no
    show.small("It has learned something only if it beats answering “no” to everything.")
    show.table(
        [
            {
                "Test sentences": label,
                "Predicted 1": ours[0],
                "Predicted 0": ours[1],
                "Always “no”: 1": theirs[0],
                "Always “no”: 0": theirs[1],
            }
            for label, ours, theirs in (
                ("Labelled 1", confusion.cells[::2], no.cells[::2]),
                ("Labelled 0", confusion.cells[1::2], no.cells[1::2]),
            )
        ]
    )


def measures(explanation: LsaNbExplanation, fit: Fit) -> None:
    average = st.segmented_control(
        "Measured on", AVERAGES, default=AVERAGES[0], required=True, key="average", persist_state="session"
    )
    rounds = explanation.rounds
    spread, floor = remember(
        (explanation.method, "spread", average), lambda: (rounds.spread(average), rounds.always_no.spread(average))
    )
    no = fit.confusion.always_no.measures(average)
    show.table(
        [
            {
                "Measure": name[0].upper() + name[1:],
                "This split": f"{value:.2f}",
                "Always “no”": f"{no[name]:.2f}",
                "All rounds: mean (range)": "{:.2f} ({:.2f} to {:.2f})".format(*spread[name]),
                "Always “no”, all rounds": f"{floor[name][0]:.2f}",
            }
            for name, value in fit.confusion.measures(average).items()
        ],
        "numbers",
    )
    show.small(
        f"This split tests {fit.confusion.total:,} sentences, {fit.confusion.positives:,} of them labelled 1. "
        f"Rounds of {explanation.method.validation}: {len(rounds.confusions)}, with {rounds.pooled.total:,} tests "
        "in all. These figures measure agreement with LSA's own labels, not the quality of the summary."
    )


def tune_button() -> None:
    current = session()
    references = current.work.all_references(current.document)

    def tune() -> None:
        work = current.work
        tuning = remember(
            _tuning_key(),
            lambda: tune_threshold(current.document, references, work.configured("lsa-nb"), work.length),
            "Tuning…",
        )
        change(lambda work: work.with_tuned_threshold(tuning.threshold))

    hint = "Find the threshold with the best ROUGE against the references."
    st.button(
        "Tune", on_click=tune, disabled=not references, help=hint if references else "Add a reference on Compare first."
    )


def tuning_result() -> None:
    current = session()
    if current.work.tuned:
        show.notice(
            "This threshold was tuned on its own reference. Compare and Corpus use the default one in its place."
        )
        if tuning := current.results.get(_tuning_key()):
            show.chart(charts.tuning_curve(tuning), "tuning")


def _tuning_key() -> tuple[object, ...]:
    work, document = session().work, session().document
    untuned = work.with_option("lsa-nb", "threshold", 0).configured("lsa-nb")
    return "tuning", untuned, work.length, work.all_references(document)
