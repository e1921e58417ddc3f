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

    def log_odds(self, features: sparse.csr_array) -> np.ndarray:
        """(sentences,) Above zero predicts class 1; rounded, so that noise decides no prediction or tie."""
        return (features @ self.weights + self.bias).round(10)


def eliminate(
    features: sparse.csr_array, labels: np.ndarray, model: str, sizes: list[int]
) -> Iterator[Classifier]:
    """A classifier at each of the falling sizes, refitted after the weakest terms are dropped."""
    members = np.array([~labels, labels], float)  # (classes, sentences)
    counts = members @ features  # (classes, terms)
    sentences = members.sum(axis=1, keepdims=True)
    terms = np.flatnonzero(counts.sum(axis=0))

    def log_probabilities(terms: np.ndarray) -> np.ndarray:
        smoothed = counts[:, terms] + 1
        return np.log(
            smoothed / (sentences + 2 if model == "bernoulli" else smoothed.sum(axis=1, keepdims=True))
        )

    for size in sizes:
        importance = np.abs(np.diff(log_probabilities(terms), axis=0)[0]) * counts[:, terms].sum(axis=0)
        terms = np.sort(terms[np.argsort(-importance.round(10), kind="stable")[:size]])
        present = log_probabilities(terms)
        # The Bernoulli model also counts each term that is absent.
        absent = np.log1p(-np.exp(present)) if model == "bernoulli" else np.zeros_like(present)
        weights = np.zeros(features.shape[1])
        weights[terms] = np.diff(present - absent, axis=0)[0]
        yield Classifier(terms, weights, float(np.diff(np.log(sentences[:, 0]) + absent.sum(axis=1))[0]))


def falling_sizes(terms: int, stop_at: int) -> list[int]:
    """From all terms down to one, dropping a quarter each step, and passing through `stop_at`."""
    sizes = [max(terms, 1)]
    while sizes[-1] > 1:
        smaller = int(sizes[-1] * _KEPT_EACH_STEP)
        sizes.append(stop_at if smaller < stop_at < sizes[-1] else smaller)
    return sizes
