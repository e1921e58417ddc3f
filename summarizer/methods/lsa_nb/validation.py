"""The validation schemes. They only report measures, and scikit-learn makes their splits."""

import warnings
from collections.abc import Iterator

import numpy as np

from summarizer.methods.lsa_nb.splits import Split, held_out


def repeated_holdout(labels: np.ndarray, test_size: float, repeats: int, seed: int) -> Iterator[Split]:
    """Each class is split apart, because a joint split can leave a small class out of one part."""
    from sklearn.model_selection import train_test_split

    random = np.random.RandomState(seed)
    for _ in range(repeats):
        parts = [
            train_test_split(members, test_size=held_out(len(members), test_size), random_state=random)
            for members in _classes(labels)
        ]
        train, test = (np.sort(np.concatenate(part)) for part in zip(*parts, strict=True))
        yield train, test


def k_fold(labels: np.ndarray, folds: int, seed: int) -> list[Split]:
    """Stratified folds, no more than the larger class has sentences. A fold for each sentence is leave-one-out."""
    from sklearn.model_selection import LeaveOneOut, StratifiedKFold

    if folds >= len(labels):
        return list(LeaveOneOut().split(labels))
    splitter = StratifiedKFold(min(folds, np.bincount(labels).max()), shuffle=True, random_state=seed)
    # It warns that some folds lack the small class, which pooling the folds makes harmless.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return list(splitter.split(labels, labels))


def bootstrap(labels: np.ndarray, repeats: int, seed: int) -> Iterator[Split]:
    """Train on a draw with replacement from each class, and test on the sentences that were never drawn."""
    from sklearn.utils import resample

    random = np.random.RandomState(seed)
    while repeats:
        train = np.sort(np.concatenate([resample(members, random_state=random) for members in _classes(labels)]))
        if len(test := np.setdiff1d(np.arange(len(labels)), train)):
            repeats -= 1
            yield train, test


def _classes(labels: np.ndarray) -> list[np.ndarray]:
    return [np.flatnonzero(labels == label) for label in (False, True)]
