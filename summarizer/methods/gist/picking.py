"""Picking sentences in turn, and the record of it that explains each one."""

import re

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import columns_of
from summarizer.languages.characters import is_finished
from summarizer.languages.context import refers_back
from summarizer.methods.base import Reason, largest_parts, wants_more
from summarizer.methods.coverage.units import Units
from summarizer.methods.gist.signals import ASKS, BOILERPLATE, DECIDES, FILLER, FRAGMENT, LEAD_IN, Signals
from summarizer.methods.gist.weights import Weights

FULL_ENOUGH = 0.95
# These were chosen by cross-validation, for the main point first and for ROUGE second.
FIRST_PICK, WORDS_WEIGHT, REPEAT_WEIGHT, _PAIR_WEIGHT = 2, 2.3, 2.5, 10
SHORTEST_COST = 10  # words
_FOCUS_WEIGHT = 14  # a full match outweighs nearly any other difference between two sentences
_BAR = -30.0  # below any sentence that is not barred
# The fit learns only what holds a main point, and a poor sentence beside that costs it nothing. These make it cost.
_READS_BADLY = {BOILERPLATE: 3.0, FILLER: 2.0, LEAD_IN: 2.0, ASKS: 2.0, FRAGMENT: 1.0}
_USUAL_SHARE, _DANGLING = 0.1, 2.0
_LEAST_GAIN = 1e-3
_SAME, _SAME_NEWS = 0.65, 0.4  # cosines
_FEWEST_TERMS, _LONGEST_GREETING = 3, 12
_FAIR_SHARE, _USUAL_LENGTH = 1.5, 30  # how much more than an even share of the words one source's main point may take
_FOLLOWS_FROM_ALL = re.compile(r"Accordingly|Therefore|Thus|Consequently|Hence")

WORDS, REPEATS = "adds likely summary words for its length", "repeats a chosen sentence"
_DRAGS, _TOO_LITTLE = "needs a weaker sentence before it", "says too little"
FIRST = "the first pick counts these signs twice"


class Picking:
    """Takes the sentence with the highest score, again and again. A score is the sum of its shares."""

    def __init__(
        self,
        document: Document,
        signals: Signals,
        weights: Weights,
        units: Units,
        mass: np.ndarray,
        focus: np.ndarray,
        budget: int,
    ) -> None:
        self.document, self.signals, self.weights = document, signals, weights
        self.picks: list[int] = []
        self.needs = _needs(document)
        self._costs = _costs_of_faults(document, signals)
        self.reasons = weights.shares(signals)  # each (sentences,)
        for name, cost in self._costs.items():
            self.reasons[name] = self.reasons.get(name, 0) - cost * signals.holds(name)
        self.odds: np.ndarray = np.sum(list(self.reasons.values()), axis=0)  # (sentences,) as logarithms
        self.barred = _filler(document, signals, budget)
        self._fixed = {"matches the focus": _FOCUS_WEIGHT * focus, _TOO_LITTLE: _BAR * self.barred}
        self._changing = {name: np.zeros(len(document)) for name in (FIRST, WORDS, REPEATS, _DRAGS)}
        self._units, self._left = units, mass * np.where(units.is_pair, _PAIR_WEIGHT, 1)
        self._likeness = np.zeros(len(document))  # the highest cosine with a pick
        self._taken = np.arange(len(document) + 1) == len(document)  # within the budget; a need of -1 is none
        self._budget = self._room = budget
        self._main_points = _best_of_each_source(document, self.odds)
        self._unserved = np.ones(len(document.sources), bool)
        self._needed_by: dict[int, int] = {}
        self.scores = self._run()

    def _run(self) -> np.ndarray:
        document, lengths = self.document, self.document.lengths
        free = ~document.repeats
        fixed = self.odds + np.sum(list(self._fixed.values()), axis=0)
        typical = np.log(
            np.maximum(self._units.presence @ self._left, _LEAST_GAIN) / np.maximum(lengths, SHORTEST_COST)
        ).mean()
        while True:
            lacking = ~self._taken[self.needs]
            self._rescore(free | document.repeats, lacking, typical)
            scores = fixed + np.sum(list(self._changing.values()), axis=0)
            ready = self._ready(free & ~self.barred, lacking)
            if not ready.any() or not wants_more(self.picks, lengths[self.picks].sum(), self._budget):
                return scores
            # Rounded, so that the order of a sum's terms decides no tie.
            best = int(np.where(ready, scores, -np.inf).astype(np.float32).argmax())
            if lacking[best]:
                self._needed_by[int(self.needs[best])] = best
            for pick in [int(self.needs[best]), best] if lacking[best] else [best]:
                free[pick] = False
                self._take(pick, free)

    def _rescore(self, open_: np.ndarray, lacking: np.ndarray, typical: float) -> None:
        """A sentence that needs another is charged for both. A pick keeps the shares that it was picked with."""
        lengths, gains = self.document.lengths, self._units.presence @ self._left
        gains = np.maximum(gains + lacking * gains[self.needs], _LEAST_GAIN)
        costs = np.maximum(lengths + lacking * lengths[self.needs], SHORTEST_COST)
        shares = {
            FIRST: (FIRST_PICK - 1) * self.odds * self._unserved[self.document.source_numbers],
            WORDS: WORDS_WEIGHT * (np.log(gains / costs) - typical),
            _DRAGS: lacking * np.minimum(self.odds[self.needs] - self.odds, 0) / 2,
            REPEATS: -REPEAT_WEIGHT * self._likeness + _BAR * (self.barred & (self._likeness >= _SAME)),
        }
        for name, values in shares.items():
            np.copyto(self._changing[name], values, where=open_)

    def _ready(self, free: np.ndarray, lacking: np.ndarray) -> np.ndarray:
        """The sentences that may come next. Until each source has had its main point, those stand alone."""
        lengths, needs = self.document.lengths, self.needs
        waiting = free & ~lacking & self._unserved[self.document.source_numbers]
        if len(self._unserved) > 1 and self._unserved.any():
            fair = max(_USUAL_LENGTH, _FAIR_SHARE * self._room / self._unserved.sum())
            waiting &= lengths <= min(fair, self._room)
        if waiting.any():
            return waiting
        both_fit = free[needs] & ~lacking[needs] & (lengths + lengths[needs] <= self._room)
        return free & (~lacking | both_fit)

    def _take(self, pick: int, free: np.ndarray) -> None:
        document = self.document
        cosines = _cosines(document, pick)
        self.picks.append(pick)
        self._likeness = np.maximum(self._likeness, cosines)
        if document.lengths[pick] > self._room > (1 - FULL_ENOUGH) * self._budget:
            return  # a summary within the budget passes over it, so its words are still to be said
        self._room -= document.lengths[pick]
        self._taken[pick] = True
        self._left[columns_of(self._units.presence, pick)] = 0
        if self._budget < document.words:
            self.barred |= free & (cosines >= _SAME)
        self._unserved[document.source_numbers[pick]] = False
        for source in np.flatnonzero(self._unserved & (cosines[self._main_points] >= _SAME_NEWS)):
            self._unserved[source] = not _numbers(document, self._main_points[source]) <= _numbers(document, pick)

    @property
    def merit(self) -> np.ndarray:
        """(sentences,) how well each would stand alone as a main point, whatever else is picked."""
        return self.odds + self._fixed[_TOO_LITTLE] + _BAR * self.document.repeats - _DANGLING * (self.needs >= 0)

    def signs(self, index: int) -> list[tuple[str, float, float]]:
        """Each signal's name, value and weight, largest first. By words alone, their products add up to its `odds`."""
        weights = {name: weight + self._costs.get(name, 0) for name, weight in self.weights.by_signal.items()}
        rows = [
            (name.replace("/", ": "), float(self.signals.values[name][index]), one) for name, one in weights.items()
        ]
        return sorted((row for row in rows if row[1] * row[2]), key=lambda row: -abs(row[1] * row[2]))

    def shares(self, index: int) -> dict[str, float]:
        """The parts of a sentence's score, as they stood when it was picked, or else after the last pick."""
        every = self.reasons | self._changing | self._fixed
        return {name: float(values[index]) for name, values in every.items() if values[index]}

    def reason(self, index: int) -> Reason:
        """The shares that add up to its score."""
        shares = self.shares(index)
        opening = f"Pick {self.picks.index(index) + 1}." if index in self.picks else "Not picked."
        notes = []
        if shares.pop(FIRST, 0):
            shares |= {name: FIRST_PICK * share for name, share in shares.items() if name in self.reasons}
            notes.append("The signs of a main point count twice here, as its source had no pick yet.")
        if index in self._needed_by:
            notes.append(f"It was picked because sentence {self._needed_by[index] + 1} makes no sense without it.")
        if self.needs[index] >= 0:
            notes.append(f"It is chosen only together with sentence {self.needs[index] + 1}, which it refers to.")
        text = f"{opening} These shares add up to its score. One below zero speaks against it."
        return Reason(text, largest_parts(shares, shares.values()), notes)


def _costs_of_faults(document: Document, signals: Signals) -> dict[str, float]:
    """Where much of a text is in fragments or lead-ins, as a bill or a slide is, that is no fault."""
    usual = _USUAL_SHARE * document.words
    spared = [name for name in (LEAD_IN, FRAGMENT) if document.lengths[signals.holds(name)].sum() > usual]
    return {name: cost for name, cost in _READS_BADLY.items() if name not in spared}


def _needs(document: Document) -> np.ndarray:
    """As `Document.context`, but an item of a list that is a whole sentence stands alone, and so does a verdict."""
    needs = document.context.copy()
    for index in np.flatnonzero(needs >= 0).tolist():
        line = document.lines[index]
        is_whole = is_finished(line) and line[0].isupper() and not refers_back(line, document.rules)
        if is_whole or _FOLLOWS_FROM_ALL.match(line) or needs[index] == document.originals[index]:
            needs[index] = -1
    return needs


def _filler(document: Document, signals: Signals, budget: int) -> np.ndarray:
    """(sentences,) greetings and scraps, unless the summary could not be filled without them."""
    scraps = (np.diff(document.terms.counts.indptr) < _FEWEST_TERMS) & ~signals.holds(DECIDES)
    filler = scraps | (signals.holds(FILLER) & (document.lengths < _LONGEST_GREETING))
    return filler & (document.lengths[~filler & ~document.repeats].sum() >= budget)


def _best_of_each_source(document: Document, odds: np.ndarray) -> np.ndarray:
    order = np.lexsort((-odds, document.source_numbers))
    return order[[own.start for own in document.source_ranges]]


def _cosines(document: Document, index: int) -> np.ndarray:
    """(sentences,) with one sentence. What all of several sources say is not rare, so there every term counts alike."""
    terms = document.terms
    own = np.zeros(len(terms.stems))
    own[terms.of_sentence(index)] = terms.tfidf.data[terms.tfidf.indptr[index] : terms.tfidf.indptr[index + 1]]
    if len(document.sources) == 1:
        return terms.tfidf @ own
    sizes = np.maximum(np.diff(terms.counts.indptr), 1)
    return np.maximum(terms.tfidf @ own, terms.presence @ (own > 0) / np.sqrt(sizes * sizes[index]))


def _numbers(document: Document, index: int) -> set[int]:
    """Two like sentences with different figures tell different news."""
    return {term for term in document.terms.of_sentence(index).tolist() if document.terms.stems[term][:1].isdigit()}
