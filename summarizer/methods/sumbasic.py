"""Nenkova and Vanderwende (2005): The Impact of Frequency on Summarization."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import columns_of
from summarizer.methods.base import Method, Ranking, Reason, first_best, order_by, term_parts, wants_more


@dataclass(frozen=True, eq=False)
class SumBasicExplanation:
    """The picks in turn, from which every probability follows."""

    document: Document
    picks: list[int]
    likeliest: list[int]  # the term that each pick had to hold

    def probabilities(self, turn: int) -> np.ndarray:
        """(terms,) as they stood after this many picks."""
        result = _probabilities(self.document)
        for pick in self.picks[:turn]:
            result[self.document.terms.of_sentence(pick)] **= 2
        return result

    def likeliest_words(self, count: int) -> list[int]:
        """The terms that were likeliest before any pick."""
        return np.argsort(-self.probabilities(0), kind="stable")[:count].tolist()

    def turn_of(self, index: int) -> int:
        """How many picks came before a sentence got its score."""
        return self.picks.index(index) if index in self.picks else len(self.picks)

    def occurrences(self, index: int) -> list[int]:
        """The sentence's terms, each as often as it occurs there."""
        row = self.document.terms.counts[[index]]
        return np.repeat(row.indices, row.data.astype(int)).tolist()

    def reason(self, index: int) -> Reason:
        """Each word's share of the mean."""
        turn, terms = self.turn_of(index), self.occurrences(index)
        text = "Its score is the mean probability of its words, after the picks had squared those they used."
        if turn < len(self.picks):
            word = self.document.terms.labels[self.likeliest[turn]]
            text = f"Pick {turn + 1}: the best mean probability among sentences with the likeliest word, “{word}”."
        probabilities = self.probabilities(turn)
        shares = probabilities * np.bincount(np.array(terms, int), minlength=len(probabilities)) / max(len(terms), 1)
        note = f"Each bar is a word's probability, times its count here, over the sentence's {len(terms)} words."
        return Reason(text, term_parts(self.document, index, shares), [note] if terms else [])


@dataclass(frozen=True)
class SumBasic(Method):
    """Picks by word probability, and squares the probability of the words it has used."""

    name = "sumbasic"
    label = "SumBasic"
    helps = "For a short summary that repeats itself little."

    def rank(self, document: Document, budget: int) -> Ranking[SumBasicExplanation]:
        """The picks first, and then the rest by their mean probability."""
        terms = document.terms
        lengths = np.maximum(terms.lengths, 1)
        probabilities = _probabilities(document)
        free = ~document.repeats
        free_holders = terms.holders @ free.astype(float)
        picks: list[int] = []
        likeliest, picked_scores, words = [], [], 0
        while wants_more(picks, words, budget) and free_holders.any():
            term = int(np.where(free_holders > 0, probabilities, -1).argmax())
            candidates = columns_of(terms.holders, term)
            candidates = candidates[free[candidates]]
            means = (terms.counts @ probabilities / lengths)[candidates]
            pick = int(candidates[first_best(means)])
            picks.append(pick)
            likeliest.append(term)
            picked_scores.append(means.max())
            free[pick] = False
            free_holders[terms.of_sentence(pick)] -= 1
            probabilities[terms.of_sentence(pick)] **= 2
            words += document.lengths[pick]
        scores = terms.counts @ probabilities / lengths
        scores[picks] = picked_scores
        return Ranking(scores, order_by(document, scores, picks), SumBasicExplanation(document, picks, likeliest))


def _probabilities(document: Document) -> np.ndarray:
    return document.terms.frequency / max(document.terms.frequency.sum(), 1)
