"""The floors: what a method has to beat to be worth running."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by, seed_option


def _ranking(document: Document, scores: np.ndarray, reason: str) -> Ranking[PartsExplanation]:
    return Ranking(scores, order_by(document, scores), PartsExplanation(reason, {}))


@dataclass(frozen=True)
class Lead(Method):
    """The first sentences; with several sources, each one's first, then each one's second."""

    name = "lead"
    label = "Lead"
    helps = "For news, which says the main thing first."

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By position in the source."""
        return _ranking(document, 1 / (document.positions + 1), "Its score is one over its position in its source.")


@dataclass(frozen=True)
class Longest(Method):
    """The longest sentences."""

    name = "longest"
    label = "Longest"
    helps = "As a floor: any useful method must beat it."

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By the number of words."""
        return _ranking(document, document.lengths.astype(float), "Its score is its length in words.")


@dataclass(frozen=True)
class Random(Method):
    """Sentences in a seeded random order."""

    name = "random"
    label = "Random"
    helps = "As a floor: it shows what chance alone scores."

    seed: int = seed_option("Seed of the order.")

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By a random number."""
        # The lengths join the seed, or every document would draw the same positions.
        random = np.random.default_rng([self.seed, len(document), document.words])
        return _ranking(document, random.random(len(document)), "Its score is a random number.")
