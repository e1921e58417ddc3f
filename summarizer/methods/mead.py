"""The default scoring of MEAD (Radev and others, 2004). This follows the program and is not the program."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by, scaled, wants_more

_SHORTEST = 9
_TOO_ALIKE = 0.7
# More than centroid and position can sum to, so that such a sentence goes last.
_DEMOTION = 2.0


@dataclass(frozen=True)
class Mead(Method):
    """Closeness to the document's centroid plus position, without short or repetitive sentences."""

    name = "mead"
    label = "MEAD"
    helps = "For news: it prefers early sentences on the main subject."

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By the sum of the parts."""
        terms = document.terms
        parts = {
            "centroid": scaled(terms.counts @ (terms.frequency * terms.idf)),
            "position": 1 / np.sqrt(document.positions + 1),
            f"under {_SHORTEST} words": -_DEMOTION * (document.lengths < _SHORTEST),
        }
        alike = _alike_to_picks(document, order_by(document, np.sum(list(parts.values()), axis=0)), budget)
        parts["too like a chosen sentence"] = -_DEMOTION * alike
        scores = np.sum(list(parts.values()), axis=0)
        return Ranking(scores, order_by(document, scores), PartsExplanation("Its score is the sum of these.", parts))


def _alike_to_picks(document: Document, order: np.ndarray, budget: int) -> np.ndarray:
    vectors = document.terms.tfidf
    alike = np.zeros(len(document), bool)
    picks: list[int] = []
    words = 0
    for index in order.tolist():
        if not wants_more(picks, words, budget):
            break
        if not alike[index]:
            picks.append(index)
            words += document.lengths[index]
            alike |= vectors @ vectors[[index]].toarray()[0] > _TOO_ALIKE
            alike[picks] = False
    return alike
