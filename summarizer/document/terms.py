"""A document's words as arrays, and the sentence-by-term matrix that every method starts from."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress, count
from typing import TypeVar

import numpy as np
from scipy import sparse

from summarizer.languages import Language
from summarizer.languages.words import find_words, fold_all, stem_all, stems_of, stop_words_among

T = TypeVar("T")

_CITATION_MARK = re.compile(r"\[\^?\d{1,3}(?:\s?[,–-]\s?\d{1,3})*\]")


@dataclass(frozen=True, eq=False)
class Tokens:
    """Every word in reading order. The vocabulary is in order of first use and includes stop words."""

    ids: np.ndarray  # (tokens,) position in the vocabulary
    sentence: np.ndarray  # (tokens,) the sentence that holds it
    stems: list[str]  # (vocabulary,)
    labels: list[str]  # (vocabulary,) the first spelling met, in lower case
    stop: np.ndarray  # (vocabulary,)
    spelling: np.ndarray  # (tokens,) position in `spellings`
    spellings: list[str]  # in lower case, but not stemmed
    written: list[str]  # the same, as the author wrote them

    @classmethod
    def of(cls, sentences: Sequence[str], language: Language) -> "Tokens":
        """Find, fold and stem the words of these sentences."""
        spelling, spellings, lengths = _spelled(sentences, language)
        # Each spelling is folded and stemmed once, however often it occurs.
        folded = fold_all(spellings, language)
        stems, is_stop = stem_all(folded, language), _among(folded, stop_words_among(folded, language))
        for number in np.flatnonzero(is_stop).tolist():
            stems[number] = f"{folded[number]} "  # it stays whole, and apart from a stem that is spelled alike
        entry, entries = _numbered(stems)
        first = np.flatnonzero(np.diff(np.maximum.accumulate(entry), prepend=-1))  # the spelling that opens each entry
        return cls(
            ids=entry[spelling],
            sentence=np.repeat(np.arange(len(lengths)), lengths),
            stems=list(map(str.rstrip, entries)),
            labels=list(map(folded.__getitem__, first.tolist())),
            stop=is_stop[first],
            spelling=spelling,
            spellings=folded,
            written=spellings,
        )

    @cached_property
    def capitalised(self) -> np.ndarray:
        """(tokens,) whether it starts with a capital."""
        return np.array([word[0].isupper() for word in self.written], bool)[self.spelling]

    @cached_property
    def places(self) -> np.ndarray:
        """(tokens,) place within its sentence, from 0."""
        return np.arange(len(self.ids)) - np.searchsorted(self.sentence, self.sentence)

    def has_at(self, place: int, words: Container[str], sentences: int) -> np.ndarray:
        """(sentences,) whether the word at this place, up to any apostrophe, is one of these."""
        there = np.flatnonzero(self.places == place)
        found = [self.spellings[one].partition("'")[0] in words for one in self.spelling[there].tolist()]
        return np.bincount(self.sentence[there], found, sentences) > 0

    def among(self, words: Iterable[str]) -> np.ndarray:
        """(vocabulary,) which entries are one of these stems or stop words."""
        return _among(self.stems, words)


@dataclass(frozen=True, eq=False)
class Terms:
    """The stemmed words that are not stop words, in order of first use."""

    counts: sparse.csr_array  # (sentences, terms)
    stems: list[str]
    labels: list[str]
    language: Language

    @classmethod
    def of(cls, tokens: Tokens, sentences: int, language: Language) -> "Terms":
        """Count the tokens that are not stop words."""
        content = ~tokens.stop[tokens.ids]
        kept = (~tokens.stop).tolist()
        stems, labels = list(compress(tokens.stems, kept)), list(compress(tokens.labels, kept))
        column = np.cumsum(~tokens.stop) - 1
        counts = count_matrix(tokens.sentence[content], column[tokens.ids[content]], (sentences, len(stems)))
        return cls(counts, stems, labels, language)

    @cached_property
    def presence(self) -> sparse.csr_array:
        """(sentences, terms) 1 where the sentence holds the term."""
        return with_values(self.counts, np.ones(self.counts.nnz))

    @cached_property
    def holders(self) -> sparse.csr_array:
        """(terms, sentences) the transpose of `presence`, quick to read by term."""
        return self.presence.T.tocsr()

    @cached_property
    def frequency(self) -> np.ndarray:
        """(terms,) occurrences in the document."""
        return self.counts.sum(axis=0)

    @cached_property
    def spread(self) -> np.ndarray:
        """(terms,) how many sentences hold it."""
        return np.bincount(self.counts.indices, minlength=self.counts.shape[1])

    @cached_property
    def lengths(self) -> np.ndarray:
        """(sentences,) in terms, each counted as often as it occurs."""
        return self.counts.sum(axis=1)

    @cached_property
    def idf(self) -> np.ndarray:
        """(terms,) smoothed inverse sentence frequency, as scikit-learn defines it."""
        return np.log((1 + self.counts.shape[0]) / (1 + self.spread)) + 1

    @cached_property
    def tfidf(self) -> sparse.csr_array:
        """(sentences, terms) with rows of unit length."""
        return unit_rows(with_values(self.counts, self.counts.data * self.idf[self.counts.indices]))

    def matching(self, text: str) -> np.ndarray:
        """(terms,) which terms occur in a short text, such as a title or a focus."""
        return _among(self.stems, stems_of(text, self.language))

    def of_sentence(self, index: int) -> np.ndarray:
        """The terms that one sentence holds."""
        return columns_of(self.counts, index)


def _spelled(sentences: Sequence[str], language: Language) -> tuple[np.ndarray, list[str], list[int]]:
    """Each word's number, the distinct words, and how many each sentence has."""
    lengths: list[int] = []

    def words_of(sentence: str) -> list[str]:
        words = find_words(_CITATION_MARK.sub("", sentence) if "[" in sentence else sentence, language)
        lengths.append(len(words))
        return words

    # A sentence at a time, as a list of all words takes as long to make and drop as they take to find.
    numbers, words = _numbered(chain.from_iterable(map(words_of, sentences)))
    return numbers, words, lengths


def _numbered(values: Iterable[T]) -> tuple[np.ndarray, list[T]]:
    """Each value's number, and the distinct values in order of first use."""
    first_places: dict[T, int] = {}
    first = np.fromiter(map(first_places.setdefault, values, count()), np.intp)
    is_new = first == np.arange(len(first))
    return (np.cumsum(is_new) - 1)[first], list(first_places)


def _among(stems: list[str], wanted: Iterable[str]) -> np.ndarray:
    if not (sought := set(wanted)):
        return np.zeros(len(stems), bool)
    return np.fromiter(map(sought.__contains__, stems), bool, len(stems))


def count_matrix(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each (row, column) pair occurs."""
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=shape)


def with_values(matrix: sparse.csr_array, values: np.ndarray) -> sparse.csr_array:
    """The same cells, with other values."""
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def row_numbers(matrix: sparse.csr_array) -> np.ndarray:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def columns_of(matrix: sparse.csr_array, row: int) -> np.ndarray:
    """The columns in which a row has a value."""
    return matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]]


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """Each row scaled to a length of 1."""
    rows = row_numbers(matrix)
    norms = np.sqrt(np.bincount(rows, matrix.data**2, matrix.shape[0]))
    return with_values(matrix, matrix.data / np.where(norms > 0, norms, 1)[rows])
