"""Measures of a two-class classifier. scikit-learn computes them, and is imported late because that is slow."""

from dataclasses import dataclass
from math import isnan, nan

import numpy as np

AVERAGES = ("summary class", "micro", "macro", "weighted")

Measures = dict[str, float | None]  # None where a ratio has a zero denominator


@dataclass(frozen=True)
class Confusion:
    """A confusion matrix, in which the summary's class is the positive one."""

    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int

    @classmethod
    def of(cls, labels: np.ndarray, predicted: np.ndarray) -> "Confusion":
        """From the true and the predicted label of each case."""
        tn, fp, fn, tp = np.bincount(2 * labels.astype(int) + predicted, minlength=4).tolist()
        return cls(tp, fp, fn, tn)

    def __add__(self, other: "Confusion") -> "Confusion":
        return Confusion(*(ours + theirs for ours, theirs in zip(self.cells, other.cells, strict=True)))

    @property
    def cells(self) -> tuple[int, int, int, int]:
        """TP, FP, FN and TN."""
        return self.true_positives, self.false_positives, self.false_negatives, self.true_negatives

    @property
    def positives(self) -> int:
        """The cases that are labelled 1."""
        return self.true_positives + self.false_negatives

    @property
    def total(self) -> int:
        """All cases."""
        return sum(self.cells)

    @property
    def correct(self) -> int:
        """The cases that are predicted rightly."""
        return self.true_positives + self.true_negatives

    @property
    def always_no(self) -> "Confusion":
        """What answering "no" to the same cases gives."""
        return Confusion(0, 0, self.positives, self.total - self.positives)

    @property
    def commoner_answer(self) -> str:
        """The answer, "yes" or "no", that most cases have."""
        return "yes" if 2 * self.positives > self.total else "no"

    def always(self, answer: str) -> "Confusion":
        """What one answer to all the same cases gives."""
        return Confusion(self.positives, self.total - self.positives, 0, 0) if answer == "yes" else self.always_no

    @property
    def f1(self) -> float:
        """Of the summary class, and 0 without a hit. Summaries depend on it, so it needs no scikit-learn."""
        if not self.true_positives:
            return 0.0
        precision = self.true_positives / (self.true_positives + self.false_positives)
        recall = self.true_positives / self.positives
        return 2 * precision * recall / (precision + recall)

    def measures(self, average: str = "summary class") -> Measures:
        """Accuracy, error, precision, recall, specificity and F1. An average over an undefined ratio is undefined."""
        return _measures([self], average)[0]


def _measures(confusions: list[Confusion], average: str) -> list[Measures]:
    """One call serves all, as each takes milliseconds: every matrix gets two classes of its own."""
    from sklearn.metrics import precision_recall_fscore_support

    counts, first_class = np.ravel([one.cells for one in confusions]), 2 * np.arange(len(confusions))[:, None]
    labels, predicted = (np.repeat(first_class + cells, counts) for cells in ([1, 0, 1, 0], [1, 1, 0, 0]))
    classes = range(2 * len(confusions))
    found = precision_recall_fscore_support(labels, predicted, labels=classes, average=None, zero_division=nan)
    precision, recall, f1, _ = np.reshape(found, (4, -1, 2))
    rates = np.stack([precision, recall, recall[:, ::-1], f1], axis=1)
    return [_averaged(one, own, average) for one, own in zip(confusions, rates, strict=True)]


def _averaged(confusion: Confusion, rates: np.ndarray, average: str) -> Measures:
    """`rates` is (4, classes): precision, recall, specificity and F1."""
    accuracy = confusion.correct / confusion.total
    if average == "micro":
        # Summed over both classes, every error is one false positive and one false negative.
        averaged = np.full(len(rates), accuracy)
    else:
        share = {"summary class": 1, "macro": 0.5, "weighted": confusion.positives / confusion.total}[average]
        weights = np.array([1 - share, share])
        averaged = rates[:, weights > 0] @ weights[weights > 0]
    named = zip(("precision", "recall", "specificity", "F1"), averaged.tolist(), strict=True)
    return {"accuracy": accuracy, "error": 1 - accuracy} | {name: None if isnan(x) else x for name, x in named}


@dataclass(frozen=True)
class Rounds:
    """The same classifier, tested on several splits."""

    confusions: list[Confusion]

    @property
    def pooled(self) -> Confusion:
        """All rounds' test predictions in one matrix."""
        return sum(self.confusions, Confusion(0, 0, 0, 0))

    def ranges(self, average: str = "summary class") -> dict[str, tuple[float, float] | None]:
        """Each measure's least and greatest value, over the rounds in which it is defined."""
        each = _measures(self.confusions, average)
        columns = {name: [value for one in each if (value := one[name]) is not None] for name in each[0]}
        return {name: (min(values), max(values)) if values else None for name, values in columns.items()}
