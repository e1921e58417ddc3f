"""Units: every stemmed word and every pair of adjacent words, stop words included."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from summarizer.document.terms import Tokens, count_matrix, with_values


@dataclass(frozen=True, eq=False)
class Units:
    """Words are numbered as in the vocabulary, and pairs after them."""

    tokens: Tokens
    sentences: int
    first_word: np.ndarray  # (units,)
    last_word: np.ndarray  # (units,) the same as the first for a single word
    unit: np.ndarray  # (occurrences,)
    place: np.ndarray  # (occurrences,) the token at which it starts

    @classmethod
    def of(cls, tokens: Tokens, sentences: int) -> "Units":
        """Number the words and pairs of a document."""
        size = len(tokens.stems)
        starts = np.flatnonzero(np.diff(tokens.sentence) == 0)
        pairs, pair = np.unique(tokens.ids[starts] * size + tokens.ids[starts + 1], return_inverse=True)
        first, last = np.divmod(pairs, max(size, 1))
        return cls(
            tokens,
            sentences,
            first_word=np.concatenate([np.arange(size), first]),
            last_word=np.concatenate([np.arange(size), last]),
            unit=np.concatenate([tokens.ids, size + pair]),
            place=np.concatenate([np.arange(len(tokens.ids)), starts]),
        )

    def __len__(self) -> int:
        return len(self.first_word)

    @cached_property
    def is_pair(self) -> np.ndarray:
        """(units,) whether it is two words."""
        return np.arange(len(self)) >= len(self.tokens.stems)

    @cached_property
    def is_content(self) -> np.ndarray:
        """(units,) whether it holds a word that is not a stop word."""
        return ~(self.tokens.stop[self.first_word] & self.tokens.stop[self.last_word])

    @cached_property
    def is_number(self) -> np.ndarray:
        """(vocabulary,)"""
        return np.array([stem[:1].isdigit() for stem in self.tokens.stems])

    @cached_property
    def letters(self) -> np.ndarray:
        """(vocabulary,)"""
        return np.maximum(np.fromiter(map(len, self.tokens.labels), int), 1)

    @cached_property
    def presence(self) -> sparse.csr_array:
        """(sentences, units) 1 where the sentence holds the unit."""
        counts = count_matrix(self.tokens.sentence[self.place], self.unit, (self.sentences, len(self)))
        return with_values(counts, np.ones(counts.nnz))

    def label(self, unit: int) -> str:
        """A unit's words, as first written."""
        first, last = self.tokens.labels[self.first_word[unit]], self.tokens.labels[self.last_word[unit]]
        return f"{first} {last}" if self.is_pair[unit] else first
