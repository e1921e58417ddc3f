"""Luhn (1958): The Automatic Creation of Literature Abstracts."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by
from summarizer.options import option


@dataclass(frozen=True)
class Luhn(Method):
    """The densest cluster of frequent words in a sentence."""

    name = "luhn"
    label = "Luhn"
    helps = "To see the first automatic method, from 1958."

    min_count: int = option(2, "How often a word must occur to be significant.", low=1, high=1000)
    gap: int = option(4, "The most other words between two significant ones in a cluster.", high=100)

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By each sentence's best cluster."""
        tokens = document.tokens
        significant = (np.bincount(tokens.ids, minlength=len(tokens.stop)) >= self.min_count) & ~tokens.stop
        places = np.flatnonzero(significant[tokens.ids])
        sentences = tokens.sentence[places]
        opens = (np.diff(places, prepend=0) > self.gap + 1) | (np.diff(sentences, prepend=-1) != 0)
        first = np.flatnonzero(opens)
        members = np.diff(first, append=len(places))
        spans = places[first + members - 1] - places[first] + 1
        scores = np.zeros(len(document))
        np.maximum.at(scores, sentences[first], members**2 / spans)
        explanation = PartsExplanation(
            "Its score is its best cluster's number of significant words, squared, over that cluster's length.",
            {"best cluster": scores},
        )
        return Ranking(scores, order_by(document, scores), explanation)
