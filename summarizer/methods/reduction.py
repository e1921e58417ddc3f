"""The baseline that sumy calls Reduction: TextRank's graph without the walk."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by
from summarizer.methods.graph import NO_EDGE
from summarizer.methods.textrank import overlap_weights


@dataclass(frozen=True)
class Reduction(Method):
    """Scores a sentence by the words that it shares with all the others."""

    name = "reduction"
    label = "Overlap sum"  # on screen, "reduction" is the evidence model's choice of words
    helps = "For the sentences that share the most words with the rest. sumy calls it Reduction."
    uses_budget = False

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By the total weight of its edges."""
        degrees = overlap_weights(document.terms)(np.ones(len(document)))
        scores = np.where(degrees > NO_EDGE, degrees, 0)
        text = "Its score adds up the terms that it shares with each other sentence, over the sum of their log lengths."
        return Ranking(scores, order_by(document, scores), PartsExplanation(text, {}))
