"""Sweeping an option for the best ROUGE, as the Naive Bayes paper tunes its threshold."""

from collections.abc import Iterable
from dataclasses import dataclass

from summarizer.document import Document
from summarizer.errors import InputError
from summarizer.evaluation.comparison import Reference, named
from summarizer.evaluation.protocols import Protocol
from summarizer.methods import make_method
from summarizer.methods.base import Method
from summarizer.methods.evidence import REDUCTIONS
from summarizer.metrics.rouge import Tokenized, score
from summarizer.summary import Length, summarize

THRESHOLDS = tuple(step / 20 for step in range(1, 20))
# The settings that a corpus can be swept over: method, option and values.
SWEEPS = {"threshold": ("lsa-nb", THRESHOLDS[1::2]), "reduction": ("evidence", REDUCTIONS)}


@dataclass(frozen=True)
class Tuning:
    """Scores fitted to their own references: they flatter, and belong in no comparison."""

    f1: dict[float, float]  # ROUGE-1 F1 at each threshold

    @property
    def threshold(self) -> float:
        return max(self.f1, key=self.f1.__getitem__)


def tune_threshold(
    document: Document,
    references: str | Iterable[str | Reference],
    method: str | Method = "lsa-nb",
    length: Length | None = None,
) -> Tuning:
    """Summarize at each threshold and score the result against the references."""
    prepared = [Protocol().prepare(reference.text, document) for reference in named(references)]
    if not prepared:
        raise InputError("Tuning needs a reference summary. Add one first.")
    limit = {length.unit: length.amount} if length and length.unit else {}

    def f1_at(threshold: float) -> float:
        summary = summarize(document, make_method(method, threshold=threshold), **limit)  # type: ignore[arg-type]
        return score(Tokenized(summary.text, document.rules), prepared)["rouge1"].f1

    return Tuning({threshold: f1_at(threshold) for threshold in THRESHOLDS})


def sweep_specs(option: str) -> dict[str, str]:
    """One spec for each value of a swept option, under that value."""
    method, values = SWEEPS[option]
    return {str(value): f"{method}:{option}={value}" for value in values}
