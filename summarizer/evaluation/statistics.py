"""Seeded intervals and paired tests over documents."""

import math
from collections.abc import Iterator

import numpy as np

from summarizer.methods.base import ROUNDING_NOISE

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
    observed = np.abs(differences.sum(axis=0)) - ROUNDING_NOISE
    extreme, flips = np.zeros(differences.shape[1]), 0
    for signs in _flips(len(differences), seed):
        extreme += (np.abs(signs @ differences) >= observed).sum(axis=0)
        flips += len(signs)
    return extreme / flips


def paired_interval(differences: np.ndarray, level: float, seed: int = 0) -> tuple[float, float]:
    """The means that the sign-flip test would not reject at `level`, so that it holds 0 just where p >= `level`.

    A flip counts against a mean unless that lies between the mean of the flipped documents and that of the
    others (Hartigan, 1969). Too few documents leave the interval without ends.
    """
    lows, highs = [], []
    for signs in _flips(len(differences), seed):
        flipped = (signs < 0).sum(axis=1)
        whole = (flipped == 0) | (flipped == len(differences))
        means = [(part @ differences) / np.maximum(part.sum(axis=1), 1) for part in (signs < 0, signs > 0)]
        lows.append(np.where(whole, -np.inf, np.minimum(*means)))
        highs.append(np.where(whole, np.inf, np.maximum(*means)))
    low, high = np.sort(np.concatenate(lows)), np.sort(np.concatenate(highs))
    last_rejected = math.ceil(level * len(low)) - 1
    ends = np.array([low[last_rejected], high[-1 - last_rejected]])
    lowest, highest = np.where(np.abs(ends) < ROUNDING_NOISE, 0, ends).tolist()
    return lowest, highest


def _flips(count: int, seed: int) -> Iterator[np.ndarray]:
    """Batches of (flips, count) signs: every flip if there are few, or else the observed one and seeded others."""
    if 2**count <= PERMUTATIONS:
        yield 1 - 2 * (np.arange(2**count)[:, None] >> np.arange(count) & 1)
        return
    yield np.ones((1, count))
    random = np.random.default_rng(seed)
    for size in _batches(PERMUTATIONS, count):
        yield random.choice([-1.0, 1.0], (size, count))


def holm(p_values: np.ndarray) -> np.ndarray:
    """Holm's step-down correction for testing all of these at once."""
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)
