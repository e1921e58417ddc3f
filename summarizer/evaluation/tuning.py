"""Trying an option's values for the best ROUGE, as the Naive Bayes paper tunes its threshold."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from summarizer.document import Document
from summarizer.errors import InputError, OptionError
from summarizer.evaluation.comparison import Reference, named
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.rouge import Tokenized, score
from summarizer.methods import METHODS, make_method
from summarizer.methods.base import Method
from summarizer.options import options_of
from summarizer.summary import Length, select


@dataclass(frozen=True)
class Tuning:
    """Scores fitted to their own references: they flatter, and belong in no comparison."""

    f1: dict[Any, float]  # ROUGE-1 F1 at each value with which the method works as defined

    @property
    def best(self) -> Any:
        """The value with the highest score."""
        return max(self.f1, key=self.f1.__getitem__)


def tune(
    document: Document, references: str | Iterable[str | Reference], method: str | Method, length: Length | None = None
) -> Tuning:
    """Summarize at each value of the method's `tuned_option`, and score the result against the references."""
    prepared = [Protocol().prepare(reference.text, document) for reference in named(references)]
    method, length = make_method(method), length or Length()
    if not prepared:
        raise InputError("Tuning needs a reference summary. Add one first.")
    if (name := method.tuned_option) is None:
        raise OptionError(f"{method.name} has no option to tune.")
    f1, fallback = {}, None
    for value in options_of(method)[name].sweep:
        tried = make_method(method, **{name: value})
        ranking = tried.rank(document, length.budget(document))
        if not (fallback := ranking.fallback):
            summary = select(document, tried, ranking, length)
            f1[value] = score(Tokenized(summary.text, document.rules), prepared)["rouge1"].f1
    if not f1:
        raise InputError(f"At every {name}, {method.label} {fallback}. Tune it on a longer text.")
    return Tuning(f1)


def sweepable() -> dict[str, str]:
    """The options that declare values to try, each with the name of its method."""
    return {name: key for key, kind in METHODS.items() for name, one in options_of(kind).items() if one.sweep}


def sweep(method: Method, name: str) -> dict[str, Method]:
    """The method at each value of one option, under that value. Its own value is among them."""
    declared = options_of(method)[name]
    values = declared.sweep if declared.choices else sorted({*declared.sweep[1::2], method.options[name]})
    return {str(value): make_method(method, **{name: value}) for value in values}
