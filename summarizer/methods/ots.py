"""The scoring of the Open Text Summarizer. This follows the program and is not the program."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by

_TOP_TERM_FACTORS = (3, 2, 2, 2)
_FIRST_SENTENCE, _OPENS_PARAGRAPH = 2, 1.6  # the program's own factors


@dataclass(frozen=True)
class Ots(Method):
    """The sum of a sentence's word counts, raised for the top words and for opening sentences."""

    name = "ots"
    label = "OTS"
    helps = "For a quick look by word counts alone."

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By the weighted counts."""
        weights = document.terms.frequency.copy()
        top = np.argsort(-weights, kind="stable")[: len(_TOP_TERM_FACTORS)]
        weights[top] *= _TOP_TERM_FACTORS[: len(top)]
        counted = document.terms.counts @ weights
        scores = counted * np.where(
            document.positions == 0, _FIRST_SENTENCE, np.where(document.opens_paragraph, _OPENS_PARAGRAPH, 1)
        )
        explanation = PartsExplanation(
            "Its score is how often its words occur in the document, with a bonus for opening it or a paragraph.",
            {"word counts": counted, "opening bonus": scores - counted},
        )
        return Ranking(scores, order_by(document, scores), explanation)
