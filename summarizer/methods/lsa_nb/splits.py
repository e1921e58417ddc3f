"""The stratified, seeded splits that decide a summary. They are our own, so that no upgrade can change one."""

import numpy as np

Split = tuple[np.ndarray, np.ndarray]  # indices for training, and for testing
SMALLEST_CLASS = 2  # one sentence to train on, and one to test


def can_split(labels: np.ndarray) -> bool:
    """Whether both classes are large enough."""
    return min(labels.sum(), (~labels).sum()) >= SMALLEST_CLASS


def _classes(labels: np.ndarray, random: np.random.Generator) -> list[np.ndarray]:
    return [random.permutation(np.flatnonzero(labels == label)) for label in (False, True)]


def _split(test: np.ndarray, count: int) -> Split:
    return np.setdiff1d(np.arange(count), test), np.sort(test)


def held_out(members: int, test_size: float) -> int:
    """How many of a class are tested. Each part gets at least one."""
    return min(max(1, round(test_size * members)), members - 1)


def holdout(labels: np.ndarray, test_size: float, random: np.random.Generator) -> Split:
    """A share of each class for the test, and the rest for training."""
    test = [members[: held_out(len(members), test_size)] for members in _classes(labels, random)]
    return _split(np.concatenate(test), len(labels))


def k_fold(labels: np.ndarray, folds: int, random: np.random.Generator) -> list[Split]:
    """Deal each class out to the folds in turn."""
    dealt = np.concatenate(_classes(labels, random))
    return [_split(dealt[fold::folds], len(labels)) for fold in range(min(folds, len(labels)))]
