"""Measures of a two-class classifier."""

from dataclasses import dataclass
from statistics import fmean

import numpy as np

from summarizer.metrics.rouge import Score

AVERAGES = ("summary class", "micro", "macro", "weighted")


@dataclass(frozen=True)
class Confusion:
    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int

    @classmethod
    def of(cls, labels: np.ndarray, predicted: np.ndarray) -> "Confusion":
        tn, fp, fn, tp = np.bincount(2 * labels.astype(int) + predicted, minlength=4).tolist()
        return cls(tp, fp, fn, tn)

    def __add__(self, other: "Confusion") -> "Confusion":
        return Confusion(*(ours + theirs for ours, theirs in zip(self.cells, other.cells, strict=True)))

    @property
    def cells(self) -> tuple[int, int, int, int]:
        return self.true_positives, self.false_positives, self.false_negatives, self.true_negatives

    @property
    def positives(self) -> int:
        return self.true_positives + self.false_negatives

    @property
    def total(self) -> int:
        return sum(self.cells)

    @property
    def always_no(self) -> "Confusion":
        """What answering "no" to the same cases gives."""
        return Confusion(0, 0, self.positives, self.total - self.positives)

    def measures(self, average: str = "summary class") -> dict[str, float]:
        """Accuracy, error, precision, recall, specificity and F1. A ratio of nothing is 0."""
        other_class = Confusion(*reversed(self.cells))
        if average == "micro":
            rates = (self + other_class)._rates()
        else:
            share = {"summary class": 1, "macro": 0.5, "weighted": self.positives / max(self.total, 1)}[average]
            theirs = other_class._rates()
            rates = {name: share * rate + (1 - share) * theirs[name] for name, rate in self._rates().items()}
        accuracy = (self.true_positives + self.true_negatives) / max(self.total, 1)
        return {"accuracy": accuracy, "error": 1 - accuracy, **rates}

    def _rates(self) -> dict[str, float]:
        found = Score.of(self.true_positives, self.true_positives + self.false_positives, self.positives)
        specificity = self.true_negatives / max(self.total - self.positives, 1)
        return {"precision": found.precision, "recall": found.recall, "specificity": specificity, "F1": found.f1}


@dataclass(frozen=True)
class Rounds:
    """The same classifier, tested on several splits."""

    confusions: list[Confusion]

    @property
    def always_no(self) -> "Rounds":
        return Rounds([confusion.always_no for confusion in self.confusions])

    @property
    def pooled(self) -> Confusion:
        return sum(self.confusions, Confusion(0, 0, 0, 0))

    def spread(self, average: str = "summary class") -> dict[str, tuple[float, float, float]]:
        """Each measure's mean, least and greatest value."""
        each = [confusion.measures(average) for confusion in self.confusions]
        columns = {name: [measures[name] for measures in each] for name in each[0]}
        return {name: (fmean(values), min(values), max(values)) for name, values in columns.items()}
