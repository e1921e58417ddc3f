"""The lesson on LSA and Naive Bayes."""

import numpy as np
import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.how_it_works.charts import term_matrix
from summarizer.dashboard.how_it_works.parts import numbered, step, working
from summarizer.dashboard.lsa_nb.charts import concept_map, elimination_curve
from summarizer.dashboard.lsa_nb.panels import confusion_matrix
from summarizer.document import Document
from summarizer.methods import make_method
from summarizer.methods.lsa_nb import LsaNaiveBayes, LsaNbExplanation
from summarizer.methods.lsa_nb.splits import SMALLEST_CLASS
from summarizer.methods.lsa_nb.training import Fit

EXAMPLE = (
    "The river flooded the town. The river flooded the farms. The river flooded a lane. Rain fell. The team won "
    "the match. The team won the cup. The team won a medal. A baker opened a shop. Snow closed the school. A fox "
    "stole an egg. The clock struck ten. A poet wrote a song."
)
_METHOD = LsaNaiveBayes(threshold=0.6, features=4, test_size=0.33, seed=1)
_THRESHOLDS = [step / 100 for step in range(101)]


def _explained(document: Document, **options: object) -> LsaNbExplanation:
    return make_method(_METHOD, **options).rank(document, 0).explanation


def starting_point(document: Document) -> tuple[int, float]:
    """The concepts and threshold nearest to the usual ones that give each label to two sentences, or else to one."""
    strongest = {
        count: _explained(document, concepts=count).strengths.max(axis=1, initial=0) for count in (_METHOD.concepts, 1)
    }

    def merit(setting: tuple[int, float]) -> tuple[float, ...]:
        labels = strongest[setting[0]] >= setting[1]
        return min(labels.sum(), (~labels).sum(), SMALLEST_CLASS), setting[0], -abs(setting[1] - _METHOD.threshold)

    return max(((count, threshold) for count in strongest for threshold in _THRESHOLDS), key=merit)


def teach(document: Document) -> None:
    """Draw the lesson."""
    step(
        "1. The matrix",
        "Each sentence becomes a column of numbers, one for each word: its count there, times 1 + "
        f"ln({len(document) + 1} / (1 + the sentences that hold it)). Each column is then scaled to a length of 1.",
    )
    if not document.terms.labels:
        show.notice("The text has only function words, so there is nothing to learn from. Add some others.")
        return
    show.chart(term_matrix(document).enlarged(), "matrix")

    step(
        "2. Concepts and the threshold",
        "The SVD finds groups of words that occur together: the concepts. A sentence is labelled 1, “belongs in the "
        "summary”, if its strength on any concept reaches the threshold. No person labels anything.",
    )
    concepts, start = starting_point(document)
    if concepts != _METHOD.concepts:
        show.small(
            f"The method keeps {_METHOD.concepts} concepts, but on this text they leave too few sentences of one "
            f"label. So this lesson keeps {concepts}."
        )
    threshold = widgets.linked(st.select_slider, "Threshold", "lesson-threshold", _THRESHOLDS, start)
    explanation = _explained(document, concepts=concepts, threshold=threshold)
    show.chart(concept_map(explanation, None).enlarged(), "concepts")
    show.table(
        [
            {
                "Sentence": numbered(document, index),
                **{f"Concept {k}": f"{strength:.3f}" for k, strength in enumerate(strengths, 1)},
                "Label": int(label),
            }
            for index, (strengths, label) in enumerate(zip(explanation.strengths, explanation.labels, strict=True))
        ]
    )
    if explanation.labels.all() or not explanation.labels.any():
        remedy = "Add a sentence about something else." if threshold == start else f"Move the threshold to {start}."
        show.notice(f"Every sentence has the same label, so a classifier has nothing to tell apart. {remedy}")
        return
    everything = np.arange(len(document))
    untested = Fit(
        document.terms.presence, explanation.labels, everything, everything, _METHOD.model, _METHOD.features, 0
    )
    fit = explanation.fit or untested
    _votes(document, fit, tested=fit is not untested)
    _predictions(document, fit, tested=fit is not untested)


def _votes(document: Document, fit: Fit, tested: bool) -> None:
    classifier, (zeros, ones) = fit.classifier, np.bincount(fit.labels[fit.train]).tolist()
    opening = (
        f"Hold {len(fit.test)} sentences back for the test, and train on the other {len(fit.train)}."
        if tested
        else "One label has a single sentence, so none can be held back. The method would stop here and rank by "
        "strength; to show the next steps, this lesson trains and tests on all sentences."
    )
    step(
        "3. Elimination",
        f"{opening} Of those, {ones} have the label 1 and {zeros} the label 0. Fit Naive Bayes, drop the words that "
        "say least about the label, and fit again. For each word that is left, p₁ is its chance in a sentence with "
        "the label 1: (those that hold it + 1) / (all of them + 2). p₀ is the same for the label 0. Its vote is "
        "ln(p₁ / (1 − p₁)) − ln(p₀ / (1 − p₀)).",
    )
    show.table(
        [
            {
                "Word": document.terms.labels[term],
                "p₁": f"({counts[1]:.0f} + 1) / ({ones} + 2) = {chances[1]:.3f}",
                "p₀": f"({counts[0]:.0f} + 1) / ({zeros} + 2) = {chances[0]:.3f}",
                "Vote": f"{classifier.weights[term]:+.2f}",
            }
            for term, counts, chances in zip(
                classifier.terms, classifier.counts.T, classifier.probabilities.T, strict=True
            )
        ]
    )
    show.chart(elimination_curve(fit).enlarged(), "elimination")
    step(
        "4. Prediction",
        "Start from the log-odds of a sentence that holds none of these words: ln of the labels' ratio, plus "
        "ln((1 − p₁) / (1 − p₀)) for each word. Then add the votes of the words that it holds. Above zero, predict 1; "
        "at zero or below, predict 0.",
    )
    absent = "".join(f" + ln({1 - one:.3f} / {1 - zero:.3f})" for zero, one in classifier.probabilities.T)
    working(f"Start = ln({ones} / {zeros}){absent} = {classifier.bias:+.2f}")


def _predictions(document: Document, fit: Fit, tested: bool) -> None:
    classifier = fit.classifier

    def votes(index: int) -> str:
        held = np.intersect1d(classifier.terms, document.terms.of_sentence(index))
        return "".join(f" {classifier.weights[term]:+.2f} ({document.terms.labels[term]})" for term in held)

    show.table(
        [
            {
                "Sentence": numbered(document, index),
                "Part": "both" if not tested else "test" if index in fit.test else "training",
                "LSA's label": int(label),
                "Sum": f"{classifier.bias:+.2f}{votes(index)} = {fit.log_odds[index] + 0:+.2f}",
                "Prediction": f"{int(predicted)}{'' if predicted == label else ' ✗ wrong'}",
            }
            for index, (label, predicted) in enumerate(zip(fit.labels, fit.predicted, strict=True))
        ]
    )
    ours = fit.confusion
    answer = ours.commoner_answer
    step(
        "5. Why high accuracy can mean nothing",
        f"Of the {ours.total} test sentences the classifier gets {ours.correct} right, and it finds "
        f"{ours.true_positives} of the {ours.positives} labelled 1. Answering “{answer}” to everything gets "
        f"{ours.always(answer).correct} right without reading a word. The rarer one label is, the better that looks. "
        "Even a perfect score would show only that Naive Bayes can copy LSA, not that the summary is good.",
    )
    confusion_matrix(ours)
