"""The pieces of the LSA + Naive Bayes page."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from summarizer.dashboard.common import show, views, widgets
from summarizer.dashboard.common.state import Visit, remember, session
from summarizer.dashboard.lsa_nb import charts
from summarizer.evaluation.tuning import tune
from summarizer.methods.lsa_nb import LsaNaiveBayes, LsaNbExplanation
from summarizer.methods.lsa_nb.measures import AVERAGES, Confusion
from summarizer.methods.lsa_nb.training import Fit
from summarizer.summary import Summary

METHOD = LsaNaiveBayes.name
_HIGHLIGHTS = {"length": "The likeliest that fit", "paper": "All that it accepts"}


def highlight_choice(summary: Summary) -> tuple[Summary, Callable[[int], str] | None]:
    """The summary that the user wants to see, and for the paper's own, what to say of a sentence's standing in it."""
    mode = widgets.linked(
        st.segmented_control,
        "Highlight",
        "highlight",
        list(_HIGHLIGHTS),
        "length",
        format_func=_HIGHLIGHTS.get,
        help="The classifier's likeliest sentences, within the length; or every one that it labels 1, as in the paper.",
        required=True,
        wrap=True,
    )
    if mode == "length":
        return summary, None
    papers = replace(summary, selected=tuple(summary.ranking.explanation.paper_summary))
    return (
        papers,
        lambda index: (
            "in the paper's summary, as it is predicted 1"
            if index in papers.selected
            else "not in the paper's summary, as it is not predicted 1"
        ),
    )


def highlighted(summary: Summary) -> None:
    """The document, with the summary marked in it."""
    show.small(summary.caption)
    views.document_view("document", summary.selected)


def scatter(explanation: LsaNbExplanation, fit: Fit) -> None:
    """The training and test sentences on two concepts."""
    concepts = range(1, explanation.strengths.shape[1] + 1)
    across, up = 1, concepts[:2][-1]
    with st.container(horizontal=True):
        if len(concepts) > up:
            across = widgets.linked(st.selectbox, "Concept across", "across", concepts, across, width=140)
            up = widgets.linked(st.selectbox, "Concept up", "up", concepts, up, width=140)
    selected = session().selected
    show.sentence_chart(charts.train_and_test(explanation, fit, across - 1, up - 1, selected), "scatter")
    show.pile(charts.lying_with(explanation, fit, across - 1, up - 1, selected))


def confusion_matrix(confusion: Confusion) -> None:
    """Beside what the commoner answer to everything gives."""
    answer = confusion.commoner_answer
    blind = confusion.always(answer)
    show.table(
        [
            {
                "Test sentences": label,
                "Predicted 1": ours[0],
                "Predicted 0": ours[1],
                f"Always “{answer}”, predicted 1": theirs[0],
                f"Always “{answer}”, predicted 0": theirs[1],
            }
            for label, ours, theirs in (
                ("Labelled 1", confusion.cells[::2], blind.cells[::2]),
                ("Labelled 0", confusion.cells[1::2], blind.cells[1::2]),
            )
        ]
    )


def _figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"


def validation(explanation: LsaNbExplanation, fit: Fit) -> None:
    """The pooled confusion matrix of the chosen scheme, and its measures."""
    method = explanation.method
    widgets.option(METHOD, "validation", wrap=True)
    rounds = remember((method, "rounds"), lambda: explanation.rounds, "Validating…")
    pooled = rounds.pooled
    answer = pooled.commoner_answer
    show.small(
        f"The matrix pools the {pooled.total:,} test predictions of {method.validation} (rounds: "
        f"{len(rounds.confusions)}). The classifier has learned something only if it beats answering “{answer}” to "
        "everything, which is the commoner answer."
    )
    confusion_matrix(pooled)
    average = widgets.linked(
        st.segmented_control, "Measured on", "measured-on", AVERAGES, AVERAGES[0], required=True, wrap=True
    )
    ranges = remember((method, "ranges", average), lambda: rounds.ranges(average), "Measuring…")
    blind, ranking_split = pooled.always(answer).measures(average), fit.confusion.measures(average)
    show.table(
        [
            {
                "Measure": name[0].upper() + name[1:],
                "Classifier": _figure(value),
                f"Always “{answer}”": _figure(blind[name]),
                "Range over the rounds": " to ".join(map(_figure, ranges[name] or [None])),
                "This summary's split": _figure(ranking_split[name]),
            }
            for name, value in pooled.measures(average).items()
        ],
        "numbers",
    )
    show.small(
        f"A dash stands where a measure would divide by zero. The split behind this summary tests "
        f"{fit.confusion.total:,} sentences, {fit.confusion.positives:,} of them labelled 1. These figures measure "
        "agreement with LSA's own labels, not the quality of the summary."
    )


def _tuning_key(visit: Visit) -> tuple[object, ...]:
    work = visit.work
    return "tuning", work.untuned().configured(METHOD), work.length, work.all_references(visit.document)


def _tune(visit: Visit) -> None:
    work = visit.work
    tuning = tune(visit.document, work.all_references(visit.document), work.configured(METHOD), work.length)
    visit.edit(lambda work: work.with_tuned(METHOD, tuning.best))
    visit.results[_tuning_key(visit)] = tuning


def tune_button() -> None:
    """The button that fits the threshold to the references."""
    able = bool(session().work.all_references(session().document))
    hint = "Of the thresholds that train a classifier, find the one with the best ROUGE against the references."
    widgets.action_button("Tune", _tune, disabled=not able, help=hint if able else "Add a reference on Compare first.")


def tuning_result() -> None:
    """The warning that goes with a tuned threshold, and the curve that chose it."""
    visit = session()
    if METHOD in visit.work.tuned:
        show.notice(
            "This threshold was tuned on its own reference. Compare and Corpus use the default one in its place."
        )
        if tuning := visit.results.get(_tuning_key(visit)):
            show.chart(charts.tuning_curve(tuning), "tuning")
