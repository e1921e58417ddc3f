"""Text Summarization with Naïve Bayes: LSA labels the sentences, and a classifier learns those labels."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import floor

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, Ranking, Reason, order_by, seed_option, term_parts
from summarizer.methods.concepts import Concepts
from summarizer.methods.lsa_nb import splits, validation
from summarizer.methods.lsa_nb.bayes import MODELS
from summarizer.methods.lsa_nb.measures import Confusion, Rounds
from summarizer.methods.lsa_nb.training import Fit
from summarizer.options import option

VALIDATIONS = ("holdout", "repeated-holdout", "k-fold", "bootstrap")
_THRESHOLDS = tuple(step / 20 for step in range(1, 20))


@dataclass(frozen=True, eq=False)
class LsaNbExplanation:
    """The concepts, the labels that they give, and the classifier that learnt those."""

    method: "LsaNaiveBayes"
    document: Document
    concepts: Concepts
    strengths: np.ndarray  # (sentences, concepts), each column's largest is 1
    labels: np.ndarray  # (sentences,)
    fit: Fit | None  # None where a class is too small to split

    def concept_words(self, concept: int, count: int = 4) -> list[str]:
        """The words that weigh most in one concept."""
        return [self.document.terms.labels[term] for term in self.concepts.top_terms(concept, count)]

    @property
    def paper_summary(self) -> list[int]:
        """The paper's own summary: exactly the sentences predicted 1, which may be none."""
        return [] if self.fit is None else np.flatnonzero(self.fit.predicted).tolist()

    @cached_property
    def validation(self) -> list[Confusion]:
        """One confusion matrix for each round. Every round eliminates terms on its own training part."""
        fit, method = self.fit, self.method
        if fit is None:
            return []
        rounds: Iterable[splits.Split] = [(fit.train, fit.test)]
        if method.validation == "k-fold":
            rounds = validation.k_fold(self.labels, method.folds, method.seed)
        elif method.validation == "bootstrap":
            rounds = validation.bootstrap(self.labels, method.repeats, method.seed)
        elif method.validation == "repeated-holdout":
            rounds = validation.repeated_holdout(self.labels, method.test_size, method.repeats, method.seed)
        return [replace(fit, train=train, test=test).confusion for train, test in rounds]

    @property
    def rounds(self) -> Rounds:
        """The rounds of the chosen validation scheme."""
        return Rounds(self.validation)

    def reason(self, index: int) -> Reason:
        """The sentence's label, and each kept word's vote."""
        strength = self.strengths[index].max(initial=0)
        text = f"Its strongest concept has strength {strength:.3f}, so its label is {int(self.labels[index])}."
        if self.fit is None:
            return Reason(f"{text} That strength is its score.")
        return Reason(
            f"{text} Its score is the classifier's log-odds: the starting point plus each kept word's weight.",
            [
                ("(start)", self.fit.classifier.bias),
                *term_parts(self.document, index, self._contributions(self.fit, index)),
            ],
        )

    @staticmethod
    def _contributions(fit: Fit, index: int) -> np.ndarray:
        return fit.features[[index]].toarray()[0] * fit.classifier.weights


@dataclass(frozen=True)
class LsaNaiveBayes(Method):
    """An LSA threshold labels sentences; Naive Bayes learns the labels and ranks by its log-odds."""

    name = "lsa-nb"
    label = "LSA + Naive Bayes"
    helps = "To study the paper on LSA and Naive Bayes: it learns from the text's own concepts."
    uses_budget = False
    tuned_option = "threshold"

    threshold: float = option(
        0.5, "The strength on a concept at which a sentence is labelled 1.", high=1, sweep=_THRESHOLDS
    )
    concepts: int = option(2, "How many concepts the SVD keeps.", low=1, high=20)
    model: str = option("bernoulli", "Presence of words, or their counts.", choices=MODELS)
    features: int = option(30, "How many words survive elimination; 0 chooses by inner validation.", high=100_000)
    test_size: float = option(0.25, "The share of sentences held out for testing.", low=0.05, high=0.9)
    validation: str = option("repeated-holdout", "How the measures' spread is found.", choices=VALIDATIONS)
    repeats: int = option(10, "Rounds of repeated holdout or bootstrap.", low=1, high=200)
    folds: int = option(5, "Folds of k-fold.", low=2, high=50)
    seed: int = seed_option("Seed of the splits.")

    def rank(self, document: Document, budget: int) -> Ranking[LsaNbExplanation]:
        """By the classifier's log-odds, or by strength where none can be trained."""
        terms = document.terms
        concepts = Concepts.of(terms.tfidf, self.concepts)
        sizes = np.abs(concepts.sentences)
        strengths = (sizes / sizes.max(axis=0)).round(10)
        strongest = strengths.max(axis=1, initial=0)
        labels = strongest >= self.threshold
        fit, scores, notices = None, strongest, [self._cannot_split(strongest, labels)]
        if splits.can_split(labels):
            train, test = splits.holdout(labels, self.test_size, np.random.default_rng(self.seed))
            features = terms.presence if self.model == "bernoulli" else terms.counts
            fit = Fit(features, labels, train, test, self.model, self.features, self.seed)
            scores, notices = fit.log_odds, []
        explanation = LsaNbExplanation(self, document, concepts, strengths, labels, fit)
        return Ranking(
            scores, order_by(document, scores), explanation, tuple(notices), None if fit else "trained no classifier"
        )

    def _cannot_split(self, strongest: np.ndarray, labels: np.ndarray) -> str:
        remedy = "No threshold would work on this text; it needs more sentences that differ."
        if len(strongest) >= 2 * splits.SMALLEST_CLASS:
            rising = np.sort(strongest)
            lowest, highest = (floor(rising[1] * 100) + 1) / 100, floor(rising[-2] * 100) / 100
            if lowest <= highest:
                remedy = f"Thresholds from {lowest:.2f} to {highest:.2f} would work."
        return (
            f"The threshold {self.threshold:g} gives the label 1 to {labels.sum()} of {len(labels)} sentences, "
            f"and a classifier needs two in each class. Sentences are ranked by LSA strength instead. {remedy}"
        )
