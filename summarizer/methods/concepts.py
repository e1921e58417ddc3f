"""Latent semantic analysis: the truncated SVD of a sentence-by-term matrix."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summarizer.methods.base import ROUNDING_NOISE, levels

_DENSE_UP_TO = 200
_NEGLIGIBLE = 1e-6


@dataclass(frozen=True, eq=False)
class Concepts:
    """Strongest first. There are fewer than were asked for where the matrix has a lower rank."""

    sentences: np.ndarray  # U, (sentences, concepts)
    weights: np.ndarray  # singular values, (concepts,)
    terms: np.ndarray  # V, (terms, concepts)

    @classmethod
    def of(cls, matrix: sparse.csr_array, count: int) -> "Concepts":
        """The `count` strongest concepts of a (sentences, terms) matrix."""
        if not matrix.nnz:
            return cls(np.zeros((matrix.shape[0], 0)), np.zeros(0), np.zeros((matrix.shape[1], 0)))
        wide = matrix if matrix.shape[0] <= matrix.shape[1] else matrix.T.tocsr()
        squares, vectors = _leading_eigenpairs(wide, count)
        # Of equally strong concepts, such as sentences that share no word, the earlier one goes first.
        order = np.lexsort((np.abs(vectors).round(9).argmax(axis=0), levels(squares)))
        kept = [k for k in order[:count] if squares[k] > _NEGLIGIBLE**2 * squares.max()]
        weights, near = np.sqrt(squares[kept]), vectors[:, kept]
        near[np.abs(near) < ROUNDING_NOISE] = 0
        far = wide.T @ near / weights
        return cls(near, weights, far) if wide is matrix else cls(far, weights, near)

    def top_terms(self, concept: int, count: int) -> list[int]:
        """The terms that weigh most in one concept."""
        loadings = np.abs(self.terms[:, concept]).round(12)
        return [term for term in np.argsort(-loadings, kind="stable")[:count].tolist() if loadings[term]]


def _leading_eigenpairs(wide: sparse.csr_array, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Of the matrix times its transpose, which is never formed when large."""
    size = wide.shape[0]
    if size <= _DENSE_UP_TO:
        return np.linalg.eigh((wide @ wide.T).toarray())
    from scipy.sparse.linalg import LinearOperator, eigsh

    gram = LinearOperator((size, size), matvec=lambda vector: wide @ (wide.T @ vector), dtype=float)
    return eigsh(gram, count, tol=1e-10, rng=np.random.default_rng(0))
