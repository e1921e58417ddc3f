"""What a corpus run shows: means, intervals, and which differences are more than noise."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import combinations
from statistics import fmean
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from summarizer.errors import InputError, OptionError
from summarizer.evaluation.comparison import MEASURE_LABELS, flat_scores, is_unequal
from summarizer.evaluation.protocols import BY_MEANING
from summarizer.evaluation.scoring import Result
from summarizer.evaluation.similarity import SIMILARITY
from summarizer.evaluation.statistics import holm, interval, paired_interval, paired_p_values
from summarizer.summary.export.tables import as_latex
from summarizer.version import FORMAT_VERSION

if TYPE_CHECKING:
    import pandas as pd

SIGNIFICANCE = 0.05
FEW_DOCUMENTS = 20
_UNRELATED = 0.3  # mean support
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


@dataclass(frozen=True)
class Verdict:
    """Whether one method beats another, with an interval for its lead in F1 that bears the answer out."""

    answer: Literal["yes", "no", "cannot tell"]
    lead: float
    low: float
    high: float
    wins: int
    ties: int
    losses: int
    p_holm: float


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Several methods' scores on every document of a corpus."""

    results: list[Result]
    failed: list[Result]
    signatures: dict[str, str]
    seed: int
    ceilings: frozenset[str] = frozenset()  # the methods that cannot be the best
    about_columns: str = ""  # which of them were read, as a sentence

    def __repr__(self) -> str:
        return f"Evaluation({len(self.results)} documents, {len(self.failed)} failed, methods={self.methods})"

    @classmethod
    def of(
        cls, results: list[Result], signatures: dict[str, str], seed: int, ceilings: Iterable[str] = ()
    ) -> "Evaluation":
        """From every document's result, of which at least one must have scores."""
        failed = [result for result in results if result.error]
        if len(failed) == len(results):
            raise InputError(f"No document could be scored. The first, {failed[0].id}: {failed[0].error}")
        return cls([result for result in results if not result.error], failed, signatures, seed, frozenset(ceilings))

    @property
    def methods(self) -> list[str]:
        """The methods' keys, in the order in which they were given."""
        return list(self.signatures)

    @property
    def measures(self) -> list[str]:
        """The ROUGE measures, `meaning` where it was measured, and `sentences` where documents have labels."""
        return [measure for measure in MEASURE_LABELS if self.scored_on(measure)]

    def scored_on(self, measure: str) -> list[int]:
        """The results that have this measure."""
        first = self.methods[0]
        return [number for number, result in enumerate(self.results) if measure in result.scores[first]]

    @property
    def notices(self) -> list[str]:
        """What a reader of the ROUGE figures should know."""
        return self.notices_on("rouge1")

    def notices_on(self, measure: str, label: Callable[[str], str] = str) -> list[str]:
        """Whether too few documents have this measure, and the `fallbacks`."""
        count = len(self.scored_on(measure))
        too_small = (
            f"This corpus is too small to conclude anything: {count} scored, where about "
            f"{FEW_DOCUMENTS} documents are the least that tell methods apart. Its intervals are rough."
        )
        notices = [*self.fallbacks(measure, label), *self._of_meaning(), *self._of_outside_systems()]
        return [too_small] * (count < FEW_DOCUMENTS) + notices

    @cached_property
    def traits(self) -> dict[str, dict[str, float]]:
        """By method, the means of its length and, for an outside system, of its new word pairs and its support."""
        each = {key: [result.traits[key] for result in self.results if key in result.traits] for key in self.methods}
        return {
            key: {name: fmean(one[name] for one in rows) for name in (rows[0] if rows else ())}
            for key, rows in each.items()
        }

    def _of_meaning(self) -> list[str]:
        """How many documents lack it. A stored run has only its signatures to show that it was asked for."""
        total = len(self.results)
        lacking = total - len(self.scored_on(SIMILARITY))
        if not (lacking and all(BY_MEANING in signature for signature in self.signatures.values())):
            return []
        return [f"Similarity by meaning is for English only, so {lacking:,} of {total:,} documents lack it."]

    def _of_outside_systems(self) -> list[str]:
        """For each, whether its summaries may be out of order, were cut, or were of another length."""
        notices = []
        for key in (key for key, means in self.traits.items() if "words_uncut" in means):
            rows = [result.traits[key] for result in self.results]
            if self.traits[key]["support"] < _UNRELATED:
                notices.append(f"{key}'s summaries share little with their documents. Check that they are in order.")
            if cut := sum(one["words_uncut"] > one["words"] for one in rows):
                notices.append(f"{key} was cut to the others' length on {cut:,} of {len(rows):,} documents.")
            if unequal := sum(is_unequal(one["words"], one["limit"]) for one in rows):
                notices.append(
                    f"{key} was scored at another length than the others on {unequal:,} of {len(rows):,} documents, so "
                    "that is no equal comparison. Read its precision and recall apart."
                )
        return notices

    def fallbacks(self, measure: str, label: Callable[[str], str] = str) -> list[str]:
        """A notice for each method that could not work as defined on some documents. `label` names it from its key."""
        results = [self.results[number] for number in self.scored_on(measure)]
        counts = Counter(pair for result in results for pair in result.fallbacks.items())
        return [
            f"{label(key)} {what} on {count:,} of {len(results):,} documents, and ranked those in a simpler way."
            for (key, what), count in counts.items()
        ]

    def values(self, measure: str) -> np.ndarray:
        """(documents, methods, 3): precision, recall and F1, of the documents that have this measure."""
        return self._values[self._checked(measure)]

    def means(self, measure: str) -> dict[str, dict[str, float]]:
        """By method: each statistic's mean, and its 95% interval as `_low` and `_high`."""
        return self._means[self._checked(measure)]

    def differences(self, measure: str = "rouge1") -> list[Difference]:
        """Paired tests of every two methods, corrected by Holm's method within this measure."""
        return self._differences[self._checked(measure)]

    def _checked(self, measure: str) -> str:
        if measure not in self._values:
            raise OptionError(f"This run has no measure {measure!r}. Choose one of {', '.join(self.measures)}.")
        return measure

    def duel(self, a: str, b: str, measure: str = "rouge1") -> np.ndarray:
        """(documents,) F1 of `a` less F1 of `b`."""
        f1 = self.values(measure)[:, :, 2]
        return f1[:, self.methods.index(a)] - f1[:, self.methods.index(b)]

    def difference(self, a: str, b: str, measure: str = "rouge1") -> Difference:
        """The test of these two, with the one that has the higher mean as its `a`."""
        return next(test for test in self.differences(measure) if {test.a, test.b} == {a, b})

    def verdict(self, a: str, b: str, measure: str = "rouge1") -> Verdict:
        """Does `a` beat `b`? The interval inverts the paired test, at the level where Holm's method stopped."""
        tests, gaps = self.differences(measure), self.duel(a, b, measure)
        level = SIGNIFICANCE / max(1, sum(not test.significant for test in tests))
        test, lead = self.difference(a, b, measure), float(gaps.mean())
        low, high = paired_interval(gaps, level, self.seed)
        wins, ties, losses = (int(count.sum()) for count in (gaps > 0, gaps == 0, gaps < 0))
        return Verdict(
            "cannot tell" if not test.significant else "yes" if lead > 0 else "no",
            lead,
            low,
            high,
            wins,
            ties,
            losses,
            test.p_holm,
        )

    def standings(self, measure: str = "rouge1") -> list[str]:
        """The methods by falling mean F1."""
        return sorted(self.methods, key=lambda method: -self.means(measure)[method]["f1"])

    def indistinct(self, method: str, measure: str = "rouge1") -> list[str]:
        """The methods that this one cannot be told apart from."""
        others = (other for other in self.standings(measure) if other != method)
        return [other for other in others if not self.difference(method, other, measure).significant]

    def best(self, measure: str = "rouge1") -> str | None:
        """The method with the highest mean F1; a ceiling does not count."""
        return next((method for method in self.standings(measure) if method not in self.ceilings), None)

    def rows(self, measure: str = "rouge1") -> list[dict[str, Any]]:
        """The leaderboard: each method's means, in the order and with the verdicts of one measure."""
        return [
            {
                "method": method,
                "documents": len(self.scored_on(measure)),
                **{f"{one}_{name}": value for one in self.measures for name, value in self.means(one)[method].items()},
                "not_apart_from": " ".join(self.indistinct(method, measure)),
                "signature": self.signatures[method],
                "ranked_by": measure,
                **self.traits[method],
            }
            for method in self.standings(measure)
        ]

    def document_rows(self) -> list[dict[str, Any]]:
        """One row for each document and method, and then one for each document that failed."""
        scored = [
            {
                "id": result.id,
                "words": result.words,
                "method": key,
                **flat_scores(scores),
                "signature": self.signatures[key],
                **{f"summary_{name}": value for name, value in result.traits.get(key, {}).items()},
            }
            for result in self.results
            for key, scores in result.scores.items()
        ]
        return [*scored, *({"id": result.id, "error": result.error} for result in self.failed)]

    def to_frame(self, by_document: bool = False) -> "pd.DataFrame":
        """The leaderboard, or every document's scores, as a pandas DataFrame."""
        import pandas as pd

        return pd.DataFrame(self.document_rows() if by_document else self.rows())

    def to_latex(self, measure: str = "rouge1") -> str:
        """Each method's mean length and F1 with its 95% interval, as a table for the booktabs package."""
        rows = [
            {
                "Method": key,
                **({"Words": f"{self.traits[key]['words']:.0f}"} if self.traits[key] else {}),
                **{
                    MEASURE_LABELS[one]: "{:.1f} ({:.1f}--{:.1f})".format(
                        *(100 * self.means(one)[key][name] for name in ("f1", "f1_low", "f1_high"))
                    )
                    for one in self.measures
                },
            }
            for key in self.standings(measure)
        ]
        counts = {MEASURE_LABELS[one]: len(self.scored_on(one)) for one in self.measures}
        scope = [
            f"F1 with its 95% interval, over {len(self.results)} documents",
            *(f"{label} over {count} of them" for label, count in counts.items() if count < len(self.results)),
            *[f"{len(self.failed)} more could not be scored"] * bool(self.failed),
        ]
        return as_latex(rows, ["; ".join(scope), *self.signatures.values(), *self.notices])

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `evaluate --format json` prints it."""
        return {
            "format_version": FORMAT_VERSION,
            "documents": len(self.results),
            "failed": [{"id": result.id, "error": result.error} for result in self.failed],
            "seed": self.seed,
            "notices": self.notices,
            "methods": {
                method: {"signature": signature, **{name: self.means(name)[method] for name in self.measures}}
                | self.traits[method]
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
