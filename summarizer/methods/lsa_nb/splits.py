"""Stratified, seeded ways to part sentences into training and test. Each needs two of either class."""

import numpy as np

Split = tuple[np.ndarray, np.ndarray]  # indices for training, and for testing


def _classes(labels: np.ndarray, random: np.random.Generator) -> list[np.ndarray]:
    return [random.permutation(np.flatnonzero(labels == label)) for label in (False, True)]


def _split(test: np.ndarray, count: int) -> Split:
    return np.setdiff1d(np.arange(count), test), np.sort(test)


def holdout(labels: np.ndarray, test_size: float, random: np.random.Generator) -> Split:
    test = [
        members[: min(max(1, round(test_size * len(members))), len(members) - 1)]
        for members in _classes(labels, random)
    ]
    return _split(np.concatenate(test), len(labels))


def k_fold(labels: np.ndarray, folds: int, random: np.random.Generator) -> list[Split]:
    dealt = np.concatenate(_classes(labels, random))
    return [_split(dealt[fold::folds], len(labels)) for fold in range(min(folds, len(labels)))]


def bootstrap(labels: np.ndarray, random: np.random.Generator) -> Split:
    """Train on a draw with replacement, and test on the sentences that were never drawn."""
    while True:
        train = np.concatenate([random.choice(members, len(members)) for members in _classes(labels, random)])
        test = np.setdiff1d(np.arange(len(labels)), train)
        if len(test):
            return np.sort(train), test
