"""Mihalcea and Tarau (2004): TextRank: Bringing Order into Texts."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import Terms
from summarizer.methods.base import ROUNDING_NOISE, Method, Ranking
from summarizer.methods.focus import focus_option
from summarizer.methods.graph import GraphExplanation, Multiply, walk


@dataclass(frozen=True)
class TextRank(Method):
    """A random walk between sentences, weighted by the words they share."""

    name = "textrank"
    label = "TextRank"
    helps = "For a text without headings or a telling order: it finds the typical sentences."
    uses_budget = False

    focus: str = focus_option()

    def rank(self, document: Document, budget: int) -> Ranking[GraphExplanation]:
        """By the walk's stationary distribution."""
        return walk(document, overlap_weights(document.terms), self.focus)


def overlap_weights(terms: Terms) -> Multiply:
    """Shared terms over the sum of log lengths, without forming any pair of sentences.

    The divisor depends on the two lengths alone, and its table has a numerical rank of about ten.
    So the weights are that many copies of the shared-term product, each scaled by one eigenvector.
    """
    shared = terms.presence[:, np.flatnonzero(terms.spread > 1)]
    transposed = shared.T
    lengths, length_number = np.unique(np.maximum(terms.lengths, 1), return_inverse=True)
    divisors = np.add.outer(np.log(lengths), np.log(lengths))
    table = 1 / np.where(divisors > 0, divisors, 1)
    values, vectors = np.linalg.eigh(table)
    significant = np.abs(values) > ROUNDING_NOISE * np.abs(values).max()
    factors = vectors[:, significant][length_number]  # (sentences, rank)
    weighted = factors * values[significant]
    self_loops = np.diff(shared.indptr) * np.einsum("sr,sr->s", factors, weighted)

    def multiply(x: np.ndarray) -> np.ndarray:
        return np.einsum("sr,sr->s", weighted, shared @ (transposed @ (factors * x[:, None]))) - self_loops * x

    return multiply
