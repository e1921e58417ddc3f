"""What a corpus run shows: means, intervals, and which differences are more than noise."""

from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np

from summarizer.errors import InputError
from summarizer.evaluation.comparison import MEASURE_LABELS
from summarizer.evaluation.oracle import ORACLE
from summarizer.evaluation.scoring import Result
from summarizer.metrics.statistics import holm, interval, paired_p_values
from summarizer.version import FORMAT_VERSION

SIGNIFICANCE = 0.05
FEW_DOCUMENTS = 20
STATISTICS = ("precision", "recall", "f1")


@dataclass(frozen=True)
class Difference:
    """Method `a` less method `b`, in F1."""

    a: str
    b: str
    measure: str
    difference: float
    low: float
    high: float
    wins: int
    ties: int
    losses: int
    p: float
    p_holm: float
    significant: bool


@dataclass(frozen=True, eq=False)
class Evaluation:
    results: list[Result]
    failed: list[Result]
    signatures: dict[str, str]
    seed: int

    def __repr__(self) -> str:
        return f"Evaluation({len(self.results)} documents, {len(self.failed)} failed, methods={self.methods})"

    @classmethod
    def of(cls, results: list[Result], signatures: dict[str, str], seed: int) -> "Evaluation":
        failed = [result for result in results if result.error]
        if len(failed) == len(results):
            raise InputError(f"No document could be scored. The first, {failed[0].id}: {failed[0].error}")
        return cls([result for result in results if not result.error], failed, signatures, seed)

    @property
    def methods(self) -> list[str]:
        return list(self.signatures)

    @property
    def measures(self) -> list[str]:
        """The ROUGE measures, and `sentences` where documents have labels."""
        return [measure for measure in MEASURE_LABELS if self.scored_on(measure)]

    def scored_on(self, measure: str) -> list[int]:
        """The results that have this measure."""
        first = self.methods[0]
        return [number for number, result in enumerate(self.results) if measure in result.scores[first]]

    @property
    def notices(self) -> list[str]:
        if len(self.results) >= FEW_DOCUMENTS:
            return []
        return [
            f"This corpus is too small to conclude anything: {len(self.results)} scored, where about "
            f"{FEW_DOCUMENTS} documents are the least that tell methods apart. Its intervals are rough."
        ]

    def values(self, measure: str) -> np.ndarray:
        """(documents, methods, 3): precision, recall and F1, of the documents that have this measure."""
        return self._values[measure]

    def means(self, measure: str) -> dict[str, dict[str, float]]:
        """By method: each statistic's mean, and its 95% interval as `_low` and `_high`."""
        return self._means[measure]

    def differences(self, measure: str = "rouge1") -> list[Difference]:
        """Paired tests of every two methods, corrected by Holm's method within this measure."""
        return self._differences[measure]

    def duel(self, a: str, b: str, measure: str = "rouge1") -> np.ndarray:
        """(documents,) F1 of `a` less F1 of `b`."""
        f1 = self.values(measure)[:, :, 2]
        return f1[:, self.methods.index(a)] - f1[:, self.methods.index(b)]

    def difference(self, a: str, b: str, measure: str = "rouge1") -> Difference:
        """The test of these two, with the one that has the higher mean as its `a`."""
        return next(test for test in self.differences(measure) if {test.a, test.b} == {a, b})

    def standings(self, measure: str = "rouge1") -> list[str]:
        """The methods by falling mean F1."""
        return sorted(self.methods, key=lambda method: -self.means(measure)[method]["f1"])

    def indistinct(self, method: str, measure: str = "rouge1") -> list[str]:
        """The methods that this one cannot be told apart from."""
        others = (other for other in self.standings(measure) if other != method)
        return [other for other in others if not self.difference(method, other, measure).significant]

    def best(self, measure: str = "rouge1") -> str | None:
        """The method with the highest mean F1; the oracle is no method."""
        return next((method for method in self.standings(measure) if method != ORACLE), None)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "documents": len(self.results),
            "failed": [{"id": result.id, "error": result.error} for result in self.failed],
            "seed": self.seed,
            "notices": self.notices,
            "methods": {
                method: {"signature": signature, **{name: self.means(name)[method] for name in self.measures}}
                for method, signature in self.signatures.items()
            },
            "tests": [vars(test) for measure in self.measures for test in self.differences(measure)],
        }

    @cached_property
    def _values(self) -> dict[str, np.ndarray]:
        return {
            measure: np.array(
                [
                    [astuple(self.results[number].scores[method][measure]) for method in self.methods]
                    for number in self.scored_on(measure)
                ]
            )
            for measure in self.measures
        }

    @cached_property
    def _means(self) -> dict[str, dict[str, dict[str, float]]]:
        means = {}
        for measure, values in self._values.items():
            low, high = interval(values, self.seed)
            tables = {"": values.mean(axis=0), "_low": low, "_high": high}
            means[measure] = {
                method: {
                    name + suffix: float(table[row, column])
                    for suffix, table in tables.items()
                    for column, name in enumerate(STATISTICS)
                }
                for row, method in enumerate(self.methods)
            }
        return means

    @cached_property
    def _differences(self) -> dict[str, list[Difference]]:
        return {measure: self._test_pairs(measure) if len(self.methods) > 1 else [] for measure in self.measures}

    def _test_pairs(self, measure: str) -> list[Difference]:
        pairs = list(combinations(self.standings(measure), 2))
        gaps = np.array([self.duel(a, b, measure) for a, b in pairs]).T
        p_values = paired_p_values(gaps, self.seed)
        columns = (
            gaps.mean(axis=0),
            *interval(gaps, self.seed),
            *((gaps > 0).sum(axis=0), (gaps == 0).sum(axis=0), (gaps < 0).sum(axis=0)),
            p_values,
            holm(p_values),
            holm(p_values) < SIGNIFICANCE,
        )
        rows = zip(*(column.tolist() for column in columns), strict=True)
        return [Difference(a, b, measure, *row) for (a, b), row in zip(pairs, rows, strict=True)]
