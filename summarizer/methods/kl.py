"""Haghighi and Vanderwende (2009): Exploring Content Models for Multi-Document Summarization."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import with_values
from summarizer.methods.base import Method, PartsExplanation, Ranking, first_best, order_by, wants_more

_SMOOTHING = 0.1


@dataclass(frozen=True)
class KlSum(Method):
    """Adds the sentence that brings the summary's word distribution closest to the document's."""

    name = "kl"
    label = "KL-Sum"
    helps = "For a summary whose words are in the same proportions as the text's."

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """The greedy picks first, and then the rest by how far they would lower the divergence."""
        counts = document.terms.counts
        target = document.terms.frequency / max(counts.sum(), 1)
        lengths = document.terms.lengths
        held = np.full(counts.shape[1], _SMOOTHING)
        free = ~document.repeats
        gain, dilution = np.zeros((2, len(document)))
        picks: list[int] = []
        while True:
            # Adding a sentence lowers KL(document ‖ summary) by its gain less its dilution.
            unpicked = free | document.repeats
            gain[unpicked] = (with_values(counts, np.log1p(counts.data / held[counts.indices])) @ target)[unpicked]
            dilution[unpicked] = np.log1p(lengths / (held.sum() or 1))[unpicked]
            candidates = np.flatnonzero(free & (lengths > 0))
            if not len(candidates) or not wants_more(picks, document.lengths[picks].sum(), budget):
                break
            picks.append(int(candidates[first_best((gain - dilution)[candidates])]))
            free[picks[-1]] = False
            held += counts[picks[-1:]].toarray()[0]
        explanation = PartsExplanation(
            "Its score is how far adding it lowered, or would lower, the summary's divergence from the document.",
            {"words it adds": gain, "length it adds": -dilution},
        )
        return Ranking(gain - dilution, order_by(document, gain - dilution, picks), explanation)
