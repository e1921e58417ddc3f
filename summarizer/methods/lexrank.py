"""Erkan and Radev (2004): LexRank: Graph-based Lexical Centrality as Salience in Text Summarization."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from summarizer.document import Document
from summarizer.methods.base import ROUNDING_NOISE, Method, Ranking
from summarizer.methods.focus import focus_option
from summarizer.methods.graph import GraphExplanation, Multiply, walk
from summarizer.options import option

MOST_EDGES = 40_000_000
_PAIRS_AT_ONCE = 8_000_000


@dataclass(frozen=True)
class LexRank(Method):
    """A random walk between sentences that are close by IDF-weighted cosine."""

    name = "lexrank"
    label = "LexRank"
    helps = "For several documents on one story: it finds what they agree on."
    uses_budget = False

    threshold: float = option(0.1, "The cosine above which sentences are linked; 0 weights every link.", high=1)
    focus: str = focus_option()

    def rank(self, document: Document, budget: int) -> Ranking[GraphExplanation]:
        """By the walk's stationary distribution."""
        vectors = document.terms.tfidf
        if self.threshold and (linked := _links(vectors, self.threshold)):
            return walk(document, linked, self.focus)
        notice = "The sentences are too alike to list their links, so continuous LexRank was used."
        transposed = vectors.T.tocsr()
        ranking = walk(document, lambda x: vectors @ (transposed @ x), self.focus, (notice,) if self.threshold else ())
        return replace(ranking, fallback="used its continuous form") if self.threshold else ranking


def _links(vectors: sparse.csr_array, threshold: float) -> Multiply | None:
    """The links over the threshold, found a band of rows at a time; None if there are too many.

    A band is compared only with the sentences from its own start on, and its mirror image stands for the rest.
    """
    count = vectors.shape[0]
    # The product takes little more than half as long with short indices.
    vectors = sparse.csr_array((vectors.data, *sparse.safely_cast_index_arrays(vectors)), shape=vectors.shape)
    step = max(1, _PAIRS_AT_ONCE // count)
    bands, edges = [], 0
    for start in range(0, count, step):
        onward, is_last = vectors[start:] if start else vectors, start + step >= count
        band = (onward if is_last else onward[:step]) @ onward.T
        np.greater(band.data, threshold + ROUNDING_NOISE, out=band.data)
        band.eliminate_zeros()
        edges += band.nnz
        if edges > MOST_EDGES:
            return None
        within, beyond = (band, None) if is_last else (band[:, :step], band[:, step:])
        bands.append((start, start + step, within, beyond))

    def multiply(x: np.ndarray) -> np.ndarray:
        result = np.zeros(count)
        for start, stop, within, beyond in bands:
            result[start:stop] += within @ x[start:stop]
            if beyond is not None:
                result[start:stop] += beyond @ x[stop:]
                result[stop:] += beyond.T @ x[start:stop]
        return result

    return multiply
