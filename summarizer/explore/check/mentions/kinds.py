"""A figure, a date and a name, and when two of them say the same."""

import math
from dataclasses import dataclass
from decimal import Decimal

MINUS_SIGNS = "-−–‐‑‒"
CURRENCIES = {"$": "dollar usd cent", "€": "euro eur", "£": "pound gbp", "¥": "yen", "₹": "rupee"}


@dataclass(frozen=True)
class Mention:
    """Some words of a sentence. Each kind says what it takes for the source to bear it out."""

    text: str
    start: int
    end: int
    kind = ""

    def is_borne_out_by(self, other: "Mention") -> bool:
        """Whether the other, from the source, says this too."""
        raise NotImplementedError

    def is_rival_of(self, other: "Mention") -> bool:
        """Whether the other could stand in its place."""
        return self.kind == other.kind

    @property
    def is_negative(self) -> bool:
        """Whether a minus stands before it."""
        return self.text[0] in MINUS_SIGNS


@dataclass(frozen=True)
class Figure(Mention):
    """A number, with its unit where that is a currency, a percentage or a length of time."""

    value: float
    unit: str  # "%", a currency's sign, a unit of time, or empty
    leeway: float  # how far a source's value may lie from it, as it is rounded or hedged
    in_words: bool
    side: int = 0  # 1 where the true value is said to lie above it, and -1 below
    is_loose: bool = False  # a source need not have it: a share such as "half of", or the number in "COVID-19"
    measure: str = ""  # such as "tonne"; it has too many spellings for its absence to show anything
    kind = "figure"

    def is_borne_out_by(self, other: Mention) -> bool:
        """A table often gives a number without its unit, and a year is a number too."""
        if isinstance(other, Date):
            return not self.unit and self.value in (other.year, other.day)
        if not isinstance(other, Figure) or (self.unit and other.unit and self.unit != other.unit):
            return False
        if self.measure and other.measure and self.measure != other.measure:
            return False
        if math.isclose(self.value, other.value):
            return True
        gap = other.value - self.value
        if self.unit != other.unit or (self.side * gap < 0 and not other.side):
            return False
        is_rounder = other.leeway < self.leeway if self.in_words else _step(other.value) < _step(self.value)
        return is_rounder and abs(gap) <= self.leeway

    def is_rival_of(self, other: Mention) -> bool:
        """A sum stands for a sum, and a percentage for a percentage."""
        return isinstance(other, Figure) and self._measures == other._measures

    @property
    def _measures(self) -> str:
        return "money" if self.unit in CURRENCIES else "time" if self.unit.isalpha() else self.unit


def _step(value: float) -> Decimal:
    """The largest of 1, 5, 10, 50 and so on that a number is a multiple of. "About 172" is no rounding of 170."""
    number = Decimal(f"{value:.12g}").normalize()
    digits = number.as_tuple().digits
    return Decimal(5 if digits[-1:] == (5,) else 1).scaleb(number.adjusted() - len(digits) + 1)


@dataclass(frozen=True)
class Date(Mention):
    """Any of its parts may be unknown."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    other_part: str | None = None  # a weekday or a quarter
    may_swap: bool = False  # its day and month are figures, which countries order differently
    kind = "date"

    def is_borne_out_by(self, other: Mention) -> bool:
        """A source may leave out the year, which its reader knows."""
        if isinstance(other, Figure):
            return other.value == self.year and not self.month
        if not isinstance(other, Date):
            return False
        years = (None, other.year) if other.year or not self.month else (self.year,)
        readings = [(other.month, other.day), *([(other.day, other.month)] * (self.may_swap or other.may_swap))]
        same = any(self.month in (None, month) and self.day in (None, day) for month, day in readings)
        return same and self.year in years and self.other_part == other.other_part


@dataclass(frozen=True)
class Name(Mention):
    """A run of words with capitals."""

    words: frozenset[str]  # in lower case
    opens: bool  # it is one word that opens a sentence, and so may be any word
    kind = "name"

    def is_borne_out_by(self, other: Mention) -> bool:
        """Either may be the shorter form, or the other's initials."""
        if not isinstance(other, Name):
            return False
        is_part = self.words <= other.words or other.words <= self.words
        return is_part or self._abbreviates(other) or other._abbreviates(self)

    @property
    def is_acronym(self) -> bool:
        """Whether it is one word, mostly in capitals."""
        return " " not in self.text and 2 * sum(map(str.isupper, self.text)) > len(self.text.replace(".", ""))

    def _abbreviates(self, other: "Name") -> bool:
        """A long name may have been parted at "of" or "and", so the initials of one part are enough."""
        ours, theirs = ("".join(filter(str.isupper, one.text)) for one in (self, other))
        return (
            self.is_acronym
            and " " in other.text
            and (ours in theirs or theirs in ours)
            and not self.words & other.words
        )
