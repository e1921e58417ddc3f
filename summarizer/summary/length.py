"""How long a summary should be."""

import math
from dataclasses import dataclass

from summarizer.document import Document
from summarizer.errors import OptionError
from summarizer.options import Option

DEFAULT_WORDS, DEFAULT_SHARE = 150, 0.3

LENGTHS = {
    "words": Option(DEFAULT_WORDS, "At most this many words.", low=1, high=10**9),
    "sentences": Option(5, "This many sentences.", low=1, high=10**9),
    "ratio": Option(DEFAULT_SHARE, "This share of the sentences, rounded up.", low=0.0001, high=1),
}


@dataclass(frozen=True)
class Length:
    """How long a summary should be. With no unit: 150 words, or 30% of the document if that is less."""

    unit: str | None = None
    amount: float = 0

    @classmethod
    def of(cls, **given: object) -> "Length":
        """From at most one of `words`, `sentences` and `ratio`."""
        named = {unit: amount for unit, amount in given.items() if amount is not None}
        if len(named) > 1:
            raise OptionError(f"Give one length, not {' and '.join(named)}.")
        return next((cls(unit, LENGTHS[unit].check(unit, amount)) for unit, amount in named.items()), cls())

    def sentence_count(self, document: Document) -> int | None:
        """How many sentences to take; None where the limit is in words."""
        if self.unit == "ratio":
            return max(1, math.ceil(round(self.amount * len(document), 9)))
        return int(self.amount) if self.unit == "sentences" else None

    def budget(self, document: Document) -> int:
        """In words."""
        if (count := self.sentence_count(document)) is not None:
            return max(1, round(min(count, len(document)) * document.words / len(document)))
        return int(self.amount) if self.unit else max(1, min(DEFAULT_WORDS, int(DEFAULT_SHARE * document.words)))

    def signature(self, document: Document) -> str:
        """Its part of a summary's signature."""
        return f"{self.unit}:{self.amount}" if self.unit else f"words:{self.budget(document)}"
