"""What every method is, and what it returns."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import numpy as np

from summarizer.document import Document
from summarizer.options import as_typed, option, options_of

# Greedy methods pick for twice the budget, which leaves room for sentences that do not fit.
OVERSHOOT = 2
MOST_PICKS = 2000
ROUNDING_NOISE = 1e-12


@dataclass(frozen=True)
class Reason:
    """Why one sentence scored as it did: a line of prose, and named parts with their sizes."""

    text: str
    parts: Sequence[tuple[str, float]] = ()
    notes: Sequence[str] = ()


class Explanation(Protocol):
    """What a ranking offers to say why each sentence scored as it did."""

    def reason(self, index: int) -> Reason:
        """Why the sentence with this index scored as it did."""


@dataclass(frozen=True, eq=False)
class PartsExplanation:
    """For a score that named parts explain."""

    text: str
    parts: dict[str, np.ndarray]  # each (sentences,)

    def reason(self, index: int) -> Reason:
        """The sentence's value in each part."""
        return Reason(self.text, [(name, float(values[index])) for name, values in self.parts.items()])


class Written(Protocol):
    """A summary in other words than the document's."""

    @property
    def text(self) -> str:
        """One sentence a line."""

    @property
    def sources(self) -> list[int]:
        """The sentences that it draws on."""

    @property
    def traits(self) -> dict[str, float]:
        """What is measured of it besides its scores."""


E = TypeVar("E", bound=Explanation, covariant=True)


@dataclass(frozen=True, eq=False)
class Ranking(Generic[E]):
    """A method's scores, its total order of the sentences, and its explanation."""

    scores: np.ndarray  # (sentences,)
    order: np.ndarray  # (sentences,) indices, best first
    explanation: E
    notices: tuple[str, ...] = ()
    fallback: str | None = None  # what the method did where it could not work as defined, as "trained no classifier"
    unsupported: np.ndarray | None = None  # (sentences,) those that nothing speaks for, which fill no spare words
    needs: np.ndarray | None = None  # (sentences,) the one without which each fills no spare words, or -1
    # Gives the order in which to fill spare words, from this one's order, the pins and the removals.
    around: Callable[[list[int], Sequence[int], Sequence[int]], list[int]] | None = None
    written: Written | None = None  # what is scored in place of the ranked sentences, for an outside summary
    padding: np.ndarray | None = None  # (sentences,) those that are too weak to round off a summary that is nearly full

    @cached_property
    def ranks(self) -> np.ndarray:
        """(sentences,) from 1."""
        return np.argsort(self.order) + 1


@dataclass(frozen=True)
class Method(ABC):
    """A way to rank sentences. Subclasses are frozen dataclasses whose fields come from `option`."""

    name: ClassVar[str]
    label: ClassVar[str]
    helps: ClassVar[str] = ""  # when to choose it
    full_enough: ClassVar[float] = 0.85  # selection stops at this share of a word limit, so that scraps do not pad it
    uses_budget: ClassVar[bool] = True  # False lets a caller reuse a ranking at another length
    needs_references: ClassVar[bool] = False  # it can rank only after `given`
    is_ceiling: ClassVar[bool] = False  # it shows what is possible, and never wins a comparison
    tuned_option: ClassVar[str | None] = None  # the option that may be fitted to a document's references

    def __post_init__(self) -> None:
        for name, declared in options_of(self).items():
            object.__setattr__(self, name, declared.check(name, getattr(self, name)))

    @abstractmethod
    def rank(self, document: Document, budget: int) -> Ranking[Any]:
        """Score and order every sentence, for a summary of about `budget` words."""

    def given(self, references: Sequence[str]) -> "Method":
        """The method that ranks for these reference summaries. Only one that needs references looks at them."""
        return self

    def among(self, outputs: Mapping[str, str]) -> "Method":
        """The method for a document that has these other systems' summaries. Only an outside one looks at them."""
        return self

    def sentence_fields(self, ranking: Ranking[Any], index: int) -> dict[str, Any]:
        """What the method adds to a sentence's entry in JSON."""
        return {}

    @classmethod
    def takes_focus(cls) -> bool:
        """Whether it has the option `focus`."""
        return "focus" in options_of(cls)

    @classmethod
    def description(cls) -> str:
        """The first line of its docstring."""
        return (cls.__doc__ or "").strip().split("\n")[0]

    @property
    def options(self) -> dict[str, Any]:
        """The value of every option."""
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
        """Its name and settings, as one line."""
        settings = (f"{name}:{as_typed(value).replace('|', ' ')}" for name, value in self.settings.items())
        return "|".join([self.name, *settings])


def seed_option(help: str) -> Any:
    """Declare the option `seed`."""
    return option(0, help, high=2**32 - 1)


def levels(scores: np.ndarray) -> np.ndarray:
    """(sentences,) 0 for the highest score, 1 for the next. Scores that differ by rounding share a level."""
    order = np.argsort(-scores, kind="stable")
    falling = scores[order]
    steps = np.diff(falling, prepend=falling[:1]) < -ROUNDING_NOISE * np.abs(falling)
    result = np.empty(len(scores), int)
    result[order] = np.cumsum(steps)
    return result


def first_best(scores: np.ndarray) -> int:
    """The first position with the highest score, rounding aside."""
    return int((scores >= scores.max() - ROUNDING_NOISE * abs(scores.max())).argmax())


def order_by(document: Document, scores: np.ndarray, picks: Sequence[int] = ()) -> np.ndarray:
    """The picks in turn, then the rest by falling score. Ties go to the earlier sentence; repeats go last."""
    turn = np.full(len(scores), len(picks))
    turn[list(picks)] = np.arange(len(picks))
    return np.lexsort((levels(scores), turn, document.repeats))


def wants_more(picks: Sequence[int], words: float, budget: int) -> bool:
    """Whether a greedy method that has picked this many words should go on."""
    return words < OVERSHOOT * budget and len(picks) < MOST_PICKS


def largest_parts(labels: Iterable[str], sizes: Iterable[float]) -> list[tuple[str, float]]:
    """Labels with their sizes, from the largest in size to the smallest."""
    return sorted(zip(labels, map(float, sizes), strict=True), key=lambda part: -abs(part[1]))


def term_parts(document: Document, index: int, weights: np.ndarray) -> list[tuple[str, float]]:
    """The sentence's terms with their weights (terms,), largest first, without those of no weight."""
    terms = [term for term in document.terms.of_sentence(index) if weights[term]]
    return largest_parts((document.terms.labels[term] for term in terms), weights[terms])


def scaled(values: np.ndarray) -> np.ndarray:
    """The values over the largest of them in size."""
    return values / (np.abs(values).max() or 1)
