"""The greedy cover, and the record of it that explains each sentence."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import columns_of
from summarizer.languages.characters import is_finished
from summarizer.languages.context import asks_or_exclaims, is_lead_in
from summarizer.methods.base import Reason, largest_parts, wants_more
from summarizer.methods.coverage.units import Units

PAIR_WEIGHT = 2.5
SHORTEST_COST = 8
_FOCUS_FACTOR = 8
# These were chosen by their ROUGE on the corpora, and by reading the summaries.
_PENALTY, _OWN_SUMMARY_BONUS, EARLY_BONUS, _KEPT_WHEN_COVERED = 0.7, 1.3, 0.25, 0.5
_LEAST_NOVELTY, _MOST_SOURCES = 0.3, 3  # the hardest that a repetitive sentence is held back
_LONG_SENTENCE = 40  # words
_SHOWN, _WORTH_A_NOTE = 4, 0.05  # how many covered words an explanation lists, and the least factor that it names
_POINTER = re.compile(r"(?:[Ff]ig(?:ure|\.)|[Tt]able) \d")
_OWN_SUMMARY = re.compile(r"(?i)[\d. ]*(?:abstract|(?:executive )?summary|zusammenfassung|résumé|resumen|摘要)\.?")


def kept_when_covered(document: Document, mass: np.ndarray) -> np.ndarray:
    """(units,) the share of its mass that a pick leaves. The likelier a unit, the likelier a summary uses it twice."""
    # What several sources all say is covered once for all of them.
    return _KEPT_WHEN_COVERED * mass / len(document.sources)


class _Picked:
    """What the picks so far hold, and how that weighs on each sentence."""

    def __init__(self, document: Document, budget: int, picks: Iterable[int] = ()) -> None:
        self._document, self._room = document, budget
        self._present = np.arange(len(document) + 1) == len(document)  # a context of -1 is no need at all
        self._used = np.zeros(len(document.terms.stems), bool)
        self._said = np.zeros(len(document))  # how many of each sentence's terms are used
        for pick in picks:
            self.add(pick)

    def add(self, pick: int) -> None:
        terms, length = self._document.terms, self._document.lengths[pick]
        if length <= self._room:  # or a summary within the budget passes over it
            self._present[pick] = True
            self._room -= length
        own = terms.of_sentence(pick)
        for term in own[~self._used[own]]:
            self._said[columns_of(terms.holders, term)] += 1
        self._used[own] = True

    def factors(self) -> dict[str, np.ndarray]:
        document = self._document
        said = self._said / np.maximum(np.diff(document.terms.counts.indptr), 1)
        # Within one text a likeness may be chance. Across sources it is the same news again.
        novelty = np.clip(2 * (1 - said), _LEAST_NOVELTY, 1) ** min(len(document.sources), _MOST_SOURCES)
        return {
            "it needs a sentence that is not in the summary": np.where(self._present[document.context], 1, _PENALTY),
            "earlier picks hold most of its words": novelty,
        }


@dataclass(frozen=True, eq=False)
class Working:
    """One sentence's score: the sum of `left`, over `cost`, times the factors."""

    earlier: list[int]  # the picks before it
    units: np.ndarray  # (its units,)
    holders: np.ndarray  # (earlier picks, its units)
    weights: np.ndarray  # (its units,) more for a pair
    kept: np.ndarray  # (its units,) the share of the mass that earlier picks have left
    left: np.ndarray  # (its units,) mass × weight × kept
    cost: int  # its length
    factors: dict[str, float]


class Cover:
    """Picks the sentence with the most uncovered mass for its length, again and again."""

    def __init__(self, document: Document, units: Units, mass: np.ndarray, budget: int, relevance: np.ndarray) -> None:
        self.document, self.units, self.mass, self.budget = document, units, mass, budget
        self.picks: list[int] = []
        self._weights = np.where(units.is_pair, PAIR_WEIGHT, 1)
        self._kept_when_covered = kept_when_covered(document, mass)
        tokens = np.bincount(document.tokens.sentence, minlength=len(document))
        self._costs = np.maximum(np.maximum(document.lengths, tokens), SHORTEST_COST)
        self._fixed_factors = _fixed_factors(document, budget, relevance)
        self.scores = self._run()

    def _run(self) -> np.ndarray:
        document = self.document
        fixed = np.prod(list(self._fixed_factors.values()), axis=0) / self._costs
        left, free = self.mass * self._weights, ~document.repeats
        scores, picked = np.zeros(len(document)), _Picked(document, self.budget)
        while True:
            gains = self.units.presence @ left * fixed * np.prod(list(picked.factors().values()), axis=0)
            scores = np.where(free | document.repeats, gains, scores)
            if not free.any() or not wants_more(self.picks, document.lengths[self.picks].sum(), self.budget):
                return scores
            # Rounded, so that the order of a sum's terms decides no tie.
            pick = int(np.where(free, gains, -1).astype(np.float32).argmax())
            self.picks.append(pick)
            picked.add(pick)
            free[pick] = False
            covered = columns_of(self.units.presence, pick)
            left[covered] *= self._kept_when_covered[covered]

    def working(self, index: int) -> Working:
        """A sentence's score in its parts, as things stood when it was picked, or else after the last pick."""
        earlier = self.picks[: self.picks.index(index)] if index in self.picks else self.picks
        own = columns_of(self.units.presence, index)
        holders = self.units.presence[earlier][:, own].toarray() > 0
        of_all = self._fixed_factors | _Picked(self.document, self.budget, earlier).factors()
        factors = {name: float(values[index]) for name, values in of_all.items() if values[index] != 1}
        kept = self._kept_when_covered[own] ** holders.sum(axis=0)
        left = self.mass[own] * self._weights[own] * kept
        return Working(earlier, own, holders, self._weights[own], kept, left, int(self._costs[index]), factors)

    def reason(self, index: int) -> Reason:
        """What each word and pair adds, and what earlier picks had covered."""
        working = self.working(index)
        earlier, own, holders, factors = working.earlier, working.units, working.holders, working.factors
        worth = self.mass[own] * working.weights
        gains = working.left * np.prod(list(factors.values())) / working.cost

        content = self.units.is_content[own]
        labels = [*map(self.units.label, own[content]), "(function words)"]
        parts = [part for part in largest_parts(labels, [*gains[content], gains[~content].sum()]) if part[1]]
        notes = self._covered_by(earlier, holders, own, worth * content)
        notes += [
            f"Includes × {factor:.2f}: {name}." for name, factor in factors.items() if abs(factor - 1) >= _WORTH_A_NOTE
        ]
        opening = f"Pick {len(earlier) + 1}." if index in self.picks else "Not picked."
        return Reason(
            f"{opening} Its score is the likely summary words and pairs that it adds, for its length.", parts, notes
        )

    def _covered_by(self, earlier: list[int], holders: np.ndarray, own: np.ndarray, worth: np.ndarray) -> list[str]:
        """Which earlier picks took the most from a sentence, and what they took."""
        taken = (holders & (holders.cumsum(axis=0) == 1)) * worth
        notes = []
        for turn in np.argsort(-taken.sum(axis=1), kind="stable")[:_SHOWN]:
            best = [unit for unit in np.argsort(-taken[turn], kind="stable")[:_SHOWN] if taken[turn, unit]]
            if best:
                words = ", ".join(f"“{self.units.label(own[unit])}”" for unit in best)
                notes.append(f"Sentence {earlier[turn] + 1} (pick {turn + 1}) had already covered {words}.")
        return notes


def _fixed_factors(document: Document, budget: int, relevance: np.ndarray) -> dict[str, np.ndarray]:
    """What makes a sentence more or less welcome, whatever else is picked."""
    lines = document.lines
    incomplete = [is_lead_in(line) or not is_finished(line) for line in lines]
    return {
        "it stands in the document's own summary": np.where(_in_own_summary(document), _OWN_SUMMARY_BONUS, 1),
        "it points to a figure or table": np.where([bool(_POINTER.search(line)) for line in lines], _PENALTY, 1),
        "it stands early": 1 + EARLY_BONUS / np.sqrt(document.positions + 1),
        "it is a fragment or only leads in to a list": np.where(incomplete, _PENALTY, 1),
        "it asks or exclaims": np.where([asks_or_exclaims(line) for line in lines], _PENALTY, 1),
        "it would use up the whole length": np.where(document.lengths > max(budget, _LONG_SENTENCE), _PENALTY, 1),
        "it matches the focus": 1 + _FOCUS_FACTOR * relevance,
    }


def _in_own_summary(document: Document) -> np.ndarray:
    """(sentences,) under each source's first heading like "Abstract". A later one belongs to something else."""
    inside, seen = [], set()
    for (source, section), run in groupby(document.sentences, key=lambda one: (one.source, one.section)):
        first = source not in seen and _OWN_SUMMARY.fullmatch(section or "") is not None
        if first:
            seen.add(source)
        inside += [first for _ in run]
    return np.array(inside)
