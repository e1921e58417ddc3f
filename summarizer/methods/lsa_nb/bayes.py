"""Naive Bayes with Laplace smoothing, and recursive feature elimination for it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

MODELS = ("bernoulli", "multinomial")
_KEPT_EACH_STEP = 0.75


@dataclass(frozen=True, eq=False)
class Classifier:
    """Both models are linear: log-odds = bias + features · weights."""

    terms: np.ndarray  # the terms that it uses, ascending
    weights: np.ndarray  # (all terms,) zero for the others
    bias: float
    counts: np.ndarray  # (classes, its terms) in the training sentences
    probabilities: np.ndarray  # (classes, its terms) smoothed

    def log_odds(self, features: sparse.csr_array) -> np.ndarray:
        """(sentences,) Above zero predicts class 1; rounded, so that noise decides no prediction or tie."""
        return (features @ self.weights + self.bias).round(10)


def eliminate(features: sparse.csr_array, labels: np.ndarray, model: str, sizes: list[int]) -> Iterator[Classifier]:
    """A classifier at each of the falling sizes, refitted after the weakest terms are dropped."""
    by_class = features.T @ np.array([~labels, labels], float).T  # (terms, classes)
    sentences = np.bincount(labels, minlength=2)[:, None]
    terms = np.flatnonzero(by_class.any(axis=1))
    counts = by_class[terms].T

    def probabilities() -> np.ndarray:
        """(classes, terms left)"""
        return (counts + 1) / (sentences + 2 if model == "bernoulli" else (counts + 1).sum(axis=1, keepdims=True))

    present = probabilities()
    for size in sizes:
        importance = np.abs(np.log(present[1] / present[0])) * counts.sum(axis=0)
        kept = np.sort(np.argsort(-importance.round(10), kind="stable")[:size])
        terms, counts = terms[kept], counts[:, kept]
        present = probabilities()
        # The Bernoulli model also counts each term that is absent.
        absent = np.log((1 - present[1]) / (1 - present[0])) if model == "bernoulli" else np.zeros(len(terms))
        weights = np.zeros(features.shape[1])
        weights[terms] = np.log(present[1] / present[0]) - absent
        yield Classifier(
            terms, weights, float(np.log(sentences[1, 0] / sentences[0, 0]) + absent.sum()), counts, present
        )


def falling_sizes(terms: int, stop_at: int) -> list[int]:
    """From all terms down to one, dropping a quarter each step, and passing through `stop_at`."""
    sizes = [max(terms, 1)]
    while sizes[-1] > 1:
        smaller = int(sizes[-1] * _KEPT_EACH_STEP)
        sizes.append(stop_at if smaller < stop_at < sizes[-1] else smaller)
    return sizes
