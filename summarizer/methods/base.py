"""What every method is, and what it returns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import numpy as np

from summarizer.document import Document
from summarizer.options import option, options_of

# Greedy methods pick for twice the budget, which leaves room for sentences that do not fit.
OVERSHOOT = 2
MOST_PICKS = 2000
_ROUNDING_NOISE = 1e-12


@dataclass(frozen=True)
class Reason:
    """Why one sentence scored as it did: a line of prose, and named parts with their sizes."""

    text: str
    parts: Sequence[tuple[str, float]] = ()
    notes: Sequence[str] = ()


class Explanation(Protocol):
    def reason(self, index: int) -> Reason: ...


@dataclass(frozen=True, eq=False)
class PartsExplanation:
    """For a score that named parts explain."""

    text: str
    parts: dict[str, np.ndarray]  # each (sentences,)

    def reason(self, index: int) -> Reason:
        return Reason(self.text, [(name, float(values[index])) for name, values in self.parts.items()])


E = TypeVar("E", bound=Explanation, covariant=True)


@dataclass(frozen=True, eq=False)
class Ranking(Generic[E]):
    scores: np.ndarray  # (sentences,)
    order: np.ndarray  # (sentences,) indices, best first
    explanation: E
    notices: tuple[str, ...] = ()

    @cached_property
    def ranks(self) -> np.ndarray:
        """(sentences,) from 1."""
        return np.argsort(self.order) + 1


@dataclass(frozen=True)
class Method(ABC):
    """A way to rank sentences. Subclasses are frozen dataclasses whose fields come from `option`."""

    name: ClassVar[str]
    label: ClassVar[str]
    uses_budget: ClassVar[bool] = True  # False lets a caller reuse a ranking at another length

    def __post_init__(self) -> None:
        for name, declared in options_of(self).items():
            object.__setattr__(self, name, declared.check(name, getattr(self, name)))

    @abstractmethod
    def rank(self, document: Document, budget: int) -> Ranking[Any]:
        """Score and order every sentence, for a summary of about `budget` words."""

    @classmethod
    def description(cls) -> str:
        return (cls.__doc__ or "").strip().split("\n")[0]

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in options_of(self)}

    @property
    def settings(self) -> dict[str, Any]:
        """The options that are in effect, bar untouched word lists."""
        return {
            name: getattr(self, name)
            for name, declared in options_of(self).items()
            if getattr(self, name) != declared.default or not (declared.optional or declared.is_free_text)
        }

    @property
    def signature(self) -> str:
        settings = (f"{name}:{str(value).replace('|', ' ')}" for name, value in self.settings.items())
        return "|".join([self.name, *settings])


def seed_option(help: str) -> Any:
    return option(0, help, high=2**32 - 1)


def levels(scores: np.ndarray) -> np.ndarray:
    """(sentences,) 0 for the highest score, 1 for the next. Scores that differ by rounding share a level."""
    order = np.argsort(-scores, kind="stable")
    falling = scores[order]
    steps = np.diff(falling, prepend=falling[:1]) < -_ROUNDING_NOISE * np.abs(falling)
    result = np.empty(len(scores), int)
    result[order] = np.cumsum(steps)
    return result


def first_best(scores: np.ndarray) -> int:
    """The first position with the highest score, rounding aside."""
    return int((scores >= scores.max() - _ROUNDING_NOISE * abs(scores.max())).argmax())


def order_by(document: Document, scores: np.ndarray, picks: Sequence[int] = ()) -> np.ndarray:
    """The picks in turn, then the rest by falling score. Ties go to the earlier sentence; repeats go last."""
    turn = np.full(len(scores), len(picks))
    turn[list(picks)] = np.arange(len(picks))
    return np.lexsort((levels(scores), turn, document.repeats))


def wants_more(picks: Sequence[int], words: float, budget: int) -> bool:
    """Whether a greedy method that has picked this many words should go on."""
    return words < OVERSHOOT * budget and len(picks) < MOST_PICKS


def largest_parts(labels: Iterable[str], sizes: Iterable[float]) -> list[tuple[str, float]]:
    return sorted(zip(labels, map(float, sizes), strict=True), key=lambda part: -abs(part[1]))


def term_parts(document: Document, index: int, weights: np.ndarray) -> list[tuple[str, float]]:
    """The sentence's terms with their weights (terms,), largest first, without those of no weight."""
    terms = [term for term in document.terms.of_sentence(index) if weights[term]]
    return largest_parts((document.terms.labels[term] for term in terms), weights[terms])


def scaled(values: np.ndarray) -> np.ndarray:
    """The values over the largest of them in size."""
    return values / (np.abs(values).max() or 1)
