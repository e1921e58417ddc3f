"""Seeded intervals and paired tests over documents."""

from collections.abc import Iterator

import numpy as np

RESAMPLES = 2000
PERMUTATIONS = 20_000
_CELLS = 2_000_000


def _batches(total: int, width: int) -> Iterator[int]:
    """Batch sizes that keep memory bounded on a large corpus."""
    step = max(1, _CELLS // width)
    return (min(step, total - done) for done in range(0, total, step))


def bootstrap_means(values: np.ndarray, seed: int = 0) -> np.ndarray:
    """(RESAMPLES, ...) means of `values` (documents, ...), resampled by document."""
    random, count = np.random.default_rng(seed), len(values)
    draws = (random.multinomial(count, np.full(count, 1 / count), size) for size in _batches(RESAMPLES, count))
    return np.concatenate([np.einsum("rd,d...->r...", drawn, values) / count for drawn in draws])


def interval(values: np.ndarray, seed: int = 0) -> np.ndarray:
    """(2, ...) the 95% percentile bootstrap interval of the mean over documents."""
    return np.percentile(bootstrap_means(values, seed), [2.5, 97.5], axis=0)


def paired_p_values(differences: np.ndarray, seed: int = 0) -> np.ndarray:
    """(pairs,) two-sided sign-flip test that each column of `differences` (documents, pairs) has mean 0.

    Exact where every flip can be listed.
    """
    count = len(differences)
    observed = np.abs(differences.sum(axis=0)) - 1e-12
    if 2**count <= PERMUTATIONS:
        signs = 1 - 2 * (np.arange(2**count)[:, None] >> np.arange(count) & 1)
        return (np.abs(signs @ differences) >= observed).mean(axis=0)
    random = np.random.default_rng(seed)
    extreme = np.ones(differences.shape[1])  # the observed signs count as one flip
    for size in _batches(PERMUTATIONS, count):
        extreme += (np.abs(random.choice([-1.0, 1.0], (size, count)) @ differences) >= observed).sum(axis=0)
    return extreme / (PERMUTATIONS + 1)


def holm(p_values: np.ndarray) -> np.ndarray:
    """Holm's step-down correction for testing all of these at once."""
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)
