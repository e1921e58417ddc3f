"""Picking sentences in turn, and the record of it that explains each one."""

from collections.abc import Sequence

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import columns_of
from summarizer.methods.base import Reason, largest_parts, wants_more
from summarizer.methods.coverage.cover import kept_when_covered
from summarizer.methods.coverage.units import Units
from summarizer.methods.gist.appraisal import BAR, Appraisal
from summarizer.methods.gist.repeats import cosines_with, figures_in, said_by

FULL_ENOUGH = 0.95
SHORTEST_COST = 10  # words
# These were chosen by cross-validation, for the main point first and for ROUGE second.
WORDS_WEIGHT = 2.8
REPEAT_WEIGHT = 2.5
PAIR_WEIGHT = 32  # of a pair of words, beside a word

_FOCUS_WEIGHT = 14  # a full match outweighs nearly any other difference between two sentences
_LEAST_GAIN = 1e-3
LEAST_RATE = -1  # below a typical sentence's logarithm, so that unusual words cannot outweigh every sign
_SAME_NEWS = 0.4  # the cosine from which a pick stands for another source's main point too
_FAIR_SHARE, _USUAL_LENGTH = 1.5, 30  # how much more than an even share of the words one source's main point may take

WORDS, REPEATS = "adds likely summary words for its length", "repeats a chosen sentence"
_DRAGS = "needs a weaker sentence before it"


def words_added(document: Document, units: Units, mass: np.ndarray) -> np.ndarray:
    """(sentences,) the logarithm of what each would add as the first pick, for its length."""
    return _log_rate(units.presence @ _worth(units, mass), document.lengths)


def _worth(units: Units, mass: np.ndarray) -> np.ndarray:
    return mass * np.where(units.is_pair, PAIR_WEIGHT, 1)


def _log_rate(gains: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    return np.log(np.maximum(gains, _LEAST_GAIN) / np.maximum(lengths, SHORTEST_COST))


class Picking:
    """Takes the sentence with the highest score, again and again. A score is the sum of its shares."""

    def __init__(self, appraisal: Appraisal, units: Units, mass: np.ndarray, focus: np.ndarray, budget: int) -> None:
        document = self.document = appraisal.document
        self.appraisal, self.odds, self.needs = appraisal, appraisal.odds, appraisal.needs
        self.picks: list[int] = []
        # Filler is barred unless the summary could not be filled without it.
        self.barred = appraisal.filler & (document.lengths[~appraisal.filler & ~document.repeats].sum() >= budget)
        self._fixed = {"matches the focus": _FOCUS_WEIGHT * focus, "says too little": BAR * self.barred}
        self._changing = {name: np.zeros(len(document)) for name in (WORDS, REPEATS, _DRAGS)}
        # The model of words expects little of a long text's end, which is where minutes and rulings decide.
        self._least_rate = np.where(appraisal.decides_outright, 0, LEAST_RATE)
        self._units, self._left = units, _worth(units, mass)
        self._kept_when_said = kept_when_covered(document, mass)
        self._typical = words_added(document, units, mass).mean()
        self._words_weight = 0 if focus.any() else WORDS_WEIGHT  # the likely words are those of a general summary
        self._likeness = np.zeros(len(document))  # the highest cosine with a pick
        self._repeats = np.zeros(len(document), bool)  # those that are barred because a pick says them
        self._taken = np.zeros(len(document), bool)  # the picks that fit the budget
        self._budget = self._room = budget
        self._main_points = _best_of_each_source(document, self.odds)
        self._unserved = np.ones(len(document.sources), bool)
        self._firsts: list[int] = []  # the pick that served each source
        self._needed_by: dict[int, int] = {}
        self.scores = self._run()

    def _run(self) -> np.ndarray:
        document, lengths = self.document, self.document.lengths
        free = ~document.repeats
        fixed = self.odds + np.sum(list(self._fixed.values()), axis=0)
        while True:
            lacking = (self.needs >= 0) & ~self._taken[self.needs]
            self._rescore(free | document.repeats, lacking)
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

    def _rescore(self, open_: np.ndarray, lacking: np.ndarray) -> None:
        """A sentence that needs another is charged for both. A pick keeps the shares that it was picked with."""
        lengths, gains = self.document.lengths, self._units.presence @ self._left
        rates = _log_rate(gains + lacking * gains[self.needs], lengths + lacking * lengths[self.needs])
        shares = {
            WORDS: self._words_weight * np.maximum(rates - self._typical, self._least_rate),
            _DRAGS: lacking * np.minimum(self.odds[self.needs] - self.odds, 0) / 2,
            REPEATS: -REPEAT_WEIGHT * self._likeness + BAR * self._repeats,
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
        cosines = cosines_with(document, pick)
        self.picks.append(pick)
        self._likeness = np.maximum(self._likeness, cosines)
        if document.lengths[pick] > self._room > (1 - FULL_ENOUGH) * self._budget:
            return  # a summary within the budget passes over it, so its words are still to be said
        self._room -= document.lengths[pick]
        self._taken[pick] = True
        said = columns_of(self._units.presence, pick)
        self._left[said] *= self._kept_when_said[said]
        if self._budget < document.words:
            self._repeats |= free & said_by(self.appraisal, pick, cosines)
            self.barred |= self._repeats
        self._firsts += [pick] if self._unserved[document.source_numbers[pick]] else []
        self._unserved[document.source_numbers[pick]] = False
        for source in np.flatnonzero(self._unserved & (cosines[self._main_points] >= _SAME_NEWS)):
            self._unserved[source] = not figures_in(document, self._main_points[source]) <= figures_in(document, pick)

    @property
    def padding(self) -> np.ndarray:
        """(sentences,) those that were not picked and lie in the weaker half, but may happen to be short."""
        is_weak = self.odds < np.median(self.odds)
        is_weak[self.picks] = False
        return is_weak

    def around(self, order: list[int], pinned: Sequence[int], excluded: Sequence[int]) -> list[int]:
        """The order without what a pin says already, and with a stand-in where a source's main point was removed."""
        document, merit, kept = self.document, self.appraisal.merit, np.ones(len(self.document), bool)
        for pin in pinned:
            kept &= ~said_by(self.appraisal, pin, cosines_with(document, pin))
        kept[list(excluded)] = False
        stand_ins = {}
        if len(document.sources) > 1:
            for index in set(excluded) & set(self._firsts):
                own = np.array(document.source_ranges[document.source_numbers[index]])
                stand_ins[index] = int(own[np.where(kept[own], merit[own], -np.inf).argmax()])
        return [index for index in dict.fromkeys(stand_ins.get(index, index) for index in order) if kept[index]]

    def shares(self, index: int) -> dict[str, float]:
        """The parts of a sentence's score, as they stood when it was picked, or else after the last pick."""
        every = self.appraisal.reasons | self._changing | self._fixed
        return {name: float(values[index]) for name, values in every.items() if values[index]}

    def reason(self, index: int) -> Reason:
        """The shares that add up to its score."""
        shares = self.shares(index)
        opening = f"Pick {self.picks.index(index) + 1}." if index in self.picks else "It ranks after the picks."
        notes = []
        if index in self._needed_by:
            notes.append(f"It was picked because sentence {self._needed_by[index] + 1} makes no sense without it.")
        if self.needs[index] >= 0:
            notes.append(f"It is chosen only together with sentence {self.needs[index] + 1}, which it refers to.")
        text = f"{opening} These shares add up to its score. One below zero speaks against it."
        return Reason(text, largest_parts(shares, shares.values()), notes)


def _best_of_each_source(document: Document, odds: np.ndarray) -> np.ndarray:
    order = np.lexsort((-odds, document.source_numbers))
    return order[[own.start for own in document.source_ranges]]
