"""What each sentence is worth as a main point, whatever else is picked."""

import re
from string import ascii_lowercase

import numpy as np

from summarizer.document import Document
from summarizer.languages import ENGLISH
from summarizer.languages.characters import is_finished
from summarizer.languages.context import leans_back, refers_back
from summarizer.methods.gist.signals import (
    ASKS,
    BOILERPLATE,
    DECIDES,
    DECIDES_OUTRIGHT,
    FILLER,
    FRAGMENT,
    LEAD_IN,
    SEPARATE_OPINION,
    Signals,
)
from summarizer.methods.gist.weights import Weights

BAR = -30.0  # puts a sentence below any that is not barred
# The fit learns only what holds a main point, and a poor sentence beside that costs it nothing. These make it cost.
_READS_BADLY = {BOILERPLATE: 5.0, FILLER: 2.0, LEAD_IN: 2.0, ASKS: 2.0, FRAGMENT: 1.0, SEPARATE_OPINION: 3.0}
_DANGLING = 2.0  # the cost of needing the sentence before, where that cannot come along
_USUAL_SHARE, _USUAL_WORDS = 0.1, 100  # from which a fault is the way that a text is written
_FEWEST_TERMS = 3
_LONGEST_GREETING = 12  # words
_IN_CITATIONS = frozenset((*ascii_lowercase, "see", "cf", "id", "citing", "quoting"))
_ASIDE = re.compile(r"\([^()]*\)")  # a whole sentence in brackets
_FOLLOWS_FROM_ALL = re.compile(r"Accordingly|Therefore|Thus|Consequently|Hence")


class Appraisal:
    """Its arrays all have one value for each sentence."""

    def __init__(self, document: Document, signals: Signals, weights: Weights) -> None:
        self.document, self._signals, self._weights = document, signals, weights
        self._costs = _costs_of_faults(document, signals)
        self.reasons = weights.shares(signals)
        for name, cost in self._costs.items():
            self.reasons[name] = self.reasons.get(name, 0) - cost * signals.holds(name)
        self.odds: np.ndarray = np.sum(list(self.reasons.values()), axis=0)  # as logarithms
        decides = self.decides = signals.holds(DECIDES)
        self.decides_outright = signals.holds(DECIDES_OUTRIGHT)
        self.needs = _needs(document, decides)
        scraps = (np.diff(document.terms.counts.indptr) < _FEWEST_TERMS) & ~decides
        scraps |= np.array([_ASIDE.fullmatch(line) is not None for line in document.lines]) | (
            _titles(document) & ~decides
        )
        self.filler = scraps | (signals.holds(FILLER) & (document.lengths < _LONGEST_GREETING))

    @property
    def merit(self) -> np.ndarray:
        """How well each would stand alone."""
        return self.odds + BAR * (self.filler | self.document.repeats) - _DANGLING * (self.needs >= 0)

    def signs(self, index: int) -> list[tuple[str, float, float]]:
        """Each signal's name, value and weight, largest first. By words alone, their products add up to its `odds`."""
        rows = [
            (name.replace("/", ": "), float(self._signals.values[name][index]), weight + self._costs.get(name, 0))
            for name, weight in self._weights.by_signal.items()
        ]
        return sorted((row for row in rows if row[1] * row[2]), key=lambda row: -abs(row[1] * row[2]))


def _titles(document: Document) -> np.ndarray:
    """Whether every word but the function words has a capital, as in a book's name or the citation of a case."""
    tokens = document.tokens
    uncapitalised = np.array(
        [word[0].isalpha() and not word[0].isupper() and word not in _IN_CITATIONS for word in tokens.written], bool
    )
    says_something = uncapitalised[tokens.spelling] & ~tokens.stop[tokens.ids]
    return np.bincount(tokens.sentence, says_something, len(document)) == 0


def _costs_of_faults(document: Document, signals: Signals) -> dict[str, float]:
    """Where much of a text is in fragments or lead-ins, as a bill or a slide is, that is no fault."""
    usual = max(_USUAL_WORDS, _USUAL_SHARE * document.words)
    spared = [name for name in (LEAD_IN, FRAGMENT) if document.lengths[signals.holds(name)].sum() > usual]
    return {name: cost for name, cost in _READS_BADLY.items() if name not in spared}


def _needs(document: Document, decides: np.ndarray) -> np.ndarray:
    """As `Document.context`, with English phrases too. But a verdict stands alone, as does a list's whole sentence."""
    needs = document.context.copy()
    for index in np.flatnonzero(needs >= 0).tolist():
        line = document.lines[index]
        is_whole = is_finished(line) and line[0].isupper() and not refers_back(line, document.rules)
        is_verdict = decides[index] and _FOLLOWS_FROM_ALL.match(line)
        if is_whole or is_verdict:
            needs[index] = -1
    if document.language == ENGLISH.code:
        leans = np.fromiter(map(leans_back, document.lines), bool) & (document.positions > 0) & (needs < 0) & ~decides
        for index in np.flatnonzero(leans).tolist():
            if document.sentences[index].section == document.sentences[index - 1].section:
                needs[index] = document.originals[index - 1]
    return np.where(needs == document.originals, -1, needs)
