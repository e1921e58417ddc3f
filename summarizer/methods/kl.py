"""Haghighi and Vanderwende (2009): Exploring Content Models for Multi-Document Summarization."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summarizer.document import Document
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
        sizes, size_of = np.unique(lengths, return_inverse=True)
        held = np.full(counts.shape[1], _SMOOTHING)
        free = ~document.repeats
        gain, dilution = np.zeros((2, len(document)))
        terms, times, uses = _distinct_uses(counts)
        picks: list[int] = []
        while True:
            # Adding a sentence lowers KL(document ‖ summary) by its gain less its dilution.
            unpicked = free | document.repeats
            gain[unpicked] = (uses @ (np.log1p(times / held[terms]) * target[terms]))[unpicked]
            dilution[unpicked] = np.log1p(sizes / (held.sum() or 1))[size_of[unpicked]]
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


def _distinct_uses(counts: sparse.csr_array) -> tuple[np.ndarray, np.ndarray, sparse.csr_array]:
    """The terms and the counts of the distinct pairs, and a sentence-by-pair matrix. A pair needs one logarithm."""
    pairs, pair_of = np.unique(counts.data.astype(np.int64) * counts.shape[1] + counts.indices, return_inverse=True)
    times, terms = np.divmod(pairs, counts.shape[1])
    return terms, times, sparse.csr_array((np.ones(counts.nnz), pair_of, counts.indptr), (counts.shape[0], len(pairs)))
