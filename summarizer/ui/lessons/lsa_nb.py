"""The lesson on LSA and Naive Bayes."""

import streamlit as st

from summarizer.charts.lessons import term_matrix
from summarizer.charts.lsa_nb import concept_map, elimination_curve
from summarizer.methods.base import largest_parts
from summarizer.methods.lsa_nb import LsaNbExplanation
from summarizer.methods.lsa_nb.training import Fit
from summarizer.summary import summarize
from summarizer.ui import show
from summarizer.ui.classifier import confusion_matrix
from summarizer.ui.lessons.parts import lesson_document, step

_EXAMPLE = (
    "The river flooded the town. The river flooded the farms. The river flooded a lane. Rain fell. The team won "
    "the match. The team won the cup. The team won a medal. A baker opened a shop. Snow closed the school. A fox "
    "stole an egg. The clock struck ten. A poet wrote a song."
)


def teach() -> None:
    document = lesson_document("lsa-nb", _EXAMPLE)
    step("1. The matrix", "Each sentence becomes a column of numbers, one for each word.")
    if document.terms.labels:
        show.chart(term_matrix(document).enlarged(), "matrix")

    step(
        "2. Concepts and the threshold",
        "The SVD finds groups of words that occur together: the concepts. A sentence is labelled 1, “belongs in the "
        "summary”, if it is strong enough on any concept. No person labels anything.",
    )
    threshold = st.slider("Threshold", 0.0, 1.0, 0.6, 0.05, key="lesson-threshold", persist_state="session")
    summary = summarize(document, "lsa-nb", threshold=threshold, features=4, test_size=0.33, seed=1)
    explanation: LsaNbExplanation = summary.ranking.explanation
    show.chart(concept_map(explanation, None).enlarged(), "concepts")
    show.notices(summary.ranking.notices)
    if explanation.fit:
        _classifier(explanation, explanation.fit)


def _classifier(explanation: LsaNbExplanation, fit: Fit) -> None:
    document, classifier = explanation.document, fit.classifier
    words = largest_parts(
        (document.terms.labels[term] for term in classifier.terms), classifier.weights[classifier.terms]
    )
    votes = ", ".join(f"{word} {vote:+.1f}" for word, vote in words)
    step(
        "3. Elimination",
        f"Hold {len(fit.test)} sentences back for the test. On the other {len(fit.train)}, fit Naive Bayes, drop "
        "the words that "
        f"say least about the label, and fit again. Left, with their votes: {votes}.",
    )
    show.chart(elimination_curve(fit).enlarged(), "elimination")

    step(
        "4. Prediction",
        f"Start from {classifier.bias:+.1f} and add the votes of a sentence's words. Above zero, predict 1.",
    )
    show.table(
        [
            {
                "Sentence": f"{index + 1}. {line}",
                "Part": "test" if index in fit.test else "training",
                "LSA's label": int(label),
                "Sum": f"{fit.log_odds[index]:+.1f}",
                "Prediction": f"{int(predicted)}{'' if predicted == label else ' ✗ wrong'}",
            }
            for index, (line, label, predicted) in enumerate(
                zip(document.lines, fit.labels, fit.predicted, strict=True)
            )
        ]
    )

    ours, no = fit.confusion.measures(), fit.confusion.always_no.measures()
    step(
        "5. Why high accuracy can mean nothing",
        f"On the test sentences the classifier's accuracy is {ours['accuracy']:.0%}, and it finds "
        f"{ours['recall']:.0%} of those labelled 1. Answering “no” to everything has an accuracy of "
        f"{no['accuracy']:.0%}, and finds none. The rarer the label 1, the better “no” looks. Even a perfect "
        "score would show only that Naive Bayes can copy LSA, not that the summary is good.",
    )
    confusion_matrix(fit.confusion)
