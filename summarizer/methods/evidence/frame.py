"""Opinions in closed form.

Every non-empty set of terms in a sentence is an event, as frequent as its rarest term there. Listing
events takes exponential time. But split a sentence into layers, layer t holding the terms that occur
at least t times, and an event's frequency is the number of layers that contain it. A layer of n terms
holds g(n) = 2^n - 1 events, so for a sentence that shares c terms with it

    g(c) events lie inside the sentence (belief), g(n - c) lie outside it (disbelief),
    and the rest straddle its edge (uncertainty).

The g are whole numbers of any size. They become floats only as ratios, so nothing overflows or cancels.
"""

from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import comb, inf, log2

import numpy as np
from scipy import sparse

from summarizer.document.terms import columns_of, count_matrix, row_numbers, with_values

LETTERS = {"belief": "b", "disbelief": "d", "uncertainty": "u", "base_rate": "a", "expectation": "E"}
_PAIRS_AT_ONCE, _SETS_AT_ONCE = 4_000_000, 2000  # these bound the memory
# Past this many shared terms for the mean pair, visiting every pair in bytes is quicker than finding those that meet.
_CROWDED = 0.5


@dataclass(frozen=True, eq=False)
class Opinions:
    """Each field is (sentences,)."""

    belief: np.ndarray
    disbelief: np.ndarray
    uncertainty: np.ndarray
    base_rate: np.ndarray
    expectation: np.ndarray

    def row(self, index: int) -> dict[str, float]:
        """One sentence's opinion."""
        return {field.name: float(getattr(self, field.name)[index]) for field in fields(self)}


@dataclass(frozen=True)
class LayerCount:
    """How the events of one layer lie to one sentence."""

    sentence: int  # the one that the layer comes from
    terms: list[int]
    shared: int  # c, its terms that the other sentence holds
    inside: int
    outside: int
    straddling: int
    held: Fraction  # the sum, over the straddling events, of the share of their terms that the sentence holds


class Frame:
    """The evidence in a (sentences, kept terms) count matrix."""

    def __init__(self, counts: sparse.csr_array, max_order: int = 0) -> None:
        counts.sort_indices()
        self.max_order = max_order
        self.sets = with_values(counts, np.ones(counts.nnz))
        self.layers, self._sentence_of_layer = _layers(counts)
        sizes, self._size_number, repeats = np.unique(
            np.diff(self.layers.indptr), return_inverse=True, return_counts=True
        )
        self._sizes: list[int] = sizes.tolist()
        self._splits: dict[tuple[int, int], tuple[float, ...]] = {}
        self._by_set = np.full((4, counts.shape[0]), np.nan)  # b, d, u and a, as far as they have been asked for
        events = [self.events(size) for size in self._sizes]
        self.total = sum(count * times for count, times in zip(events, repeats.tolist(), strict=True))  # Z
        self._layer_mass = np.array([count / self.total for count in events])[self._size_number]
        self.shares = self.layers.T @ (self._layer_mass / sizes[self._size_number])  # p(w)
        self.expectation = np.minimum(self.sets @ self.shares, 1)

    def events(self, terms: int) -> int:
        """g(n): how many events a layer of this many terms holds."""
        if 0 < self.max_order < terms:
            return sum(comb(terms, order) for order in range(1, self.max_order + 1))
        return (1 << terms) - 1

    @property
    def supplied(self) -> np.ndarray:
        """(sentences,) each one's share of Z."""
        return np.bincount(self._sentence_of_layer, self._layer_mass, self.sets.shape[0])

    def layer_counts(self, sentence: int) -> list[LayerCount]:
        """The closed form for one sentence, layer by layer, as it would be worked by hand."""
        own, counts = set(columns_of(self.sets, sentence).tolist()), []
        for layer, origin in enumerate(self._sentence_of_layer.tolist()):
            terms = columns_of(self.layers, layer).tolist()
            n, c = len(terms), len(own.intersection(terms))
            whole, inside, outside = self.events(n), self.events(c), self.events(n - c)
            held = Fraction(whole * c, n) - inside
            counts.append(LayerCount(origin, terms, c, inside, outside, whole - inside - outside, held))
        return counts

    @cached_property
    def set_numbers(self) -> np.ndarray:
        """(sentences,) equal for sentences with the same kept terms."""
        return _number_rows(self.sets)

    def opinions(self, sentences: np.ndarray) -> Opinions:
        """The opinions of the sentences with these indices."""
        if not self.total:
            zeros = np.zeros(len(sentences))
            return Opinions(zeros, zeros, zeros + 1, zeros, zeros)
        numbers, first = np.unique(self.set_numbers[sentences], return_index=True)
        new = sentences[first[np.isnan(self._by_set[0, numbers])]]
        step = max(1, min(_SETS_AT_ONCE, _PAIRS_AT_ONCE // self._distinct_layers[0].shape[1]))
        for block in (new[at : at + step] for at in range(0, len(new), step)):
            self._by_set[:, self.set_numbers[block]] = np.clip(self._sums(self.sets[block]), 0, 1)
        belief, disbelief, uncertainty, base_rate = self._by_set[:, self.set_numbers[sentences]]
        return Opinions(belief, disbelief, uncertainty, base_rate, self.expectation[sentences])

    @cached_property
    def _distinct_layers(self) -> tuple[sparse.csr_array, np.ndarray, np.ndarray]:
        """(terms, distinct layers), with each one's size number and how often it occurs."""
        _, first, repeats = np.unique(_number_rows(self.layers), return_index=True, return_counts=True)
        return self.layers[first].T.tocsr().astype(np.int32), self._size_number[first], repeats.astype(float)

    def _sums(self, sets: sparse.csr_array) -> np.ndarray:
        """(4, sets): b, d, u and a."""
        tally, overlaps = self._tally(sets)
        table = np.array([self._split(n, c) for n in self._sizes for c in overlaps])
        inside, outside, straddling, log_straddling, lean = table.T
        # a is a mean over the straddling events. Each row gets its own scale, as u may underflow.
        log_weights = np.where(tally > 0, log_straddling, -inf)
        largest = log_weights.max(axis=1, keepdims=True)
        weights = tally * np.exp2(log_weights - np.where(largest > -inf, largest, 0))
        base_rate = np.diff(sets.indptr) / sets.shape[1]
        np.divide(weights @ lean, weights.sum(axis=1), out=base_rate, where=weights.any(axis=1))
        return np.array([tally @ inside, tally @ outside, tally @ straddling, base_rate])

    def _tally(self, sets: sparse.csr_array) -> tuple[np.ndarray, list[int]]:
        """(sets, sizes × overlaps): how many layers of size n share c terms with each set; and the c."""
        layers = self._distinct_layers[0]
        meetings = np.diff(layers.indptr)[sets.indices].sum()
        crowded = (
            meetings > _CROWDED * sets.shape[0] * layers.shape[1]
            and np.diff(sets.indptr).max() <= np.iinfo(np.int8).max
        )
        return self._tally_every_pair(sets) if crowded else self._tally_pairs_that_meet(sets)

    def _tally_every_pair(self, sets: sparse.csr_array) -> tuple[np.ndarray, list[int]]:
        layers, size_number, repeats = self._distinct_layers
        terms, overlaps = np.unique(sets.indices), int(np.diff(sets.indptr).max()) + 1
        shared = sets[:, terms].astype(np.int8) @ layers[terms].astype(np.int8).toarray()  # (sets, layers)
        first_cell, cells = size_number * overlaps, len(self._sizes) * overlaps
        return np.array([np.bincount(first_cell + c, repeats, cells) for c in shared]), list(range(overlaps))

    def _tally_pairs_that_meet(self, sets: sparse.csr_array) -> tuple[np.ndarray, list[int]]:
        layers, size_number, repeats = self._distinct_layers
        shared = sets.astype(np.int32) @ layers
        occurs = np.bincount(shared.data, minlength=1) > 0
        occurs[0] = True
        shape = (sets.shape[0], len(self._sizes), int(occurs.sum()))
        cell = (row_numbers(shared) * shape[1] + size_number[shared.indices]) * shape[2]
        cell += (np.cumsum(occurs) - 1)[shared.data]
        tally = np.bincount(cell, repeats[shared.indices], np.prod(shape)).astype(float).reshape(shape)
        tally[:, :, 0] = np.bincount(size_number, repeats) - tally.sum(axis=2)
        return tally.reshape(shape[0], -1), np.flatnonzero(occurs).tolist()

    def _split(self, n: int, c: int) -> tuple[float, ...]:
        """A layer's mass inside, outside and straddling; log2 of the last's count; and its relative atomicity."""
        if c > n:
            return 0, 0, 0, -inf, 0
        if (n, c) not in self._splits:
            whole, inside, outside = self.events(n), self.events(c), self.events(n - c)
            straddling = whole - inside - outside
            self._splits[n, c] = (
                inside / self.total,
                outside / self.total,
                straddling / self.total,
                log2(straddling) if straddling else -inf,
                (whole * c - inside * n) / (straddling * n) if straddling else 0,
            )
        return self._splits[n, c]


def _layers(counts: sparse.csr_array) -> tuple[sparse.csr_array, np.ndarray]:
    """(layers, terms) 1 where a layer holds a term, and (layers,) the sentence that each comes from."""
    times, rows = counts.data.astype(int), row_numbers(counts)
    depth = np.zeros(counts.shape[0], int)
    np.maximum.at(depth, rows, times)
    level = np.arange(times.sum()) - np.repeat(np.cumsum(times) - times, times)
    layer = np.repeat((np.cumsum(depth) - depth)[rows], times) + level
    matrix = count_matrix(layer, np.repeat(counts.indices, times), (depth.sum(), counts.shape[1]))
    return matrix, np.repeat(np.arange(len(depth)), depth)


def _number_rows(matrix: sparse.csr_array) -> np.ndarray:
    """(rows,) the same number for rows that have the same columns."""
    numbers: dict[bytes, int] = {}
    rows = (matrix.indices[start:end].tobytes() for start, end in pairwise(matrix.indptr.tolist()))
    return np.array([numbers.setdefault(row, len(numbers)) for row in rows])
