"""Manna, Gedeon, Mendis and Jones: Evidence Based Approach for Sentence Extraction from Single Documents."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, Ranking, Reason, levels, term_parts
from summarizer.methods.evidence.frame import Frame, Opinions
from summarizer.options import option

REDUCTIONS = ("top", "every-third", "spread", "all")
_DOMINANT = 0.5  # one sentence with more than this share of the evidence outweighs all the others


@dataclass(frozen=True, eq=False)
class EvidenceExplanation:
    """The kept words, and every sentence's opinion."""

    document: Document
    kept: np.ndarray  # the kept terms, most frequent first
    frame: Frame

    @property
    def words(self) -> list[str]:
        """The kept words, the most frequent first."""
        return [self.document.terms.labels[term] for term in self.kept]

    @cached_property
    def opinions(self) -> Opinions:
        """Every sentence's opinion. It takes pairwise work, so it is formed on first use."""
        return self.frame.opinions(np.arange(len(self.document)))

    def opinion(self, index: int) -> dict[str, float]:
        """One sentence's opinion, without the cost of all the others."""
        return self.frame.opinions(np.array([index])).row(0)

    def reason(self, index: int) -> Reason:
        """Each kept word's share of the sentence's expectation."""
        shares = np.zeros(len(self.document.terms.stems))
        shares[self.kept] = self.frame.shares
        parts = term_parts(self.document, index, shares)
        if not parts:
            return Reason(f"It holds none of the {len(self.kept)} kept words, so no evidence supports it.")
        return Reason("Its expectation E is the sum of its kept words' shares of all the evidence.", parts)


@dataclass(frozen=True)
class Evidence(Method):
    """Subjective logic: ranks by the expectation of each sentence's opinion."""

    name = "evidence"
    label = "Evidence"
    helps = "To study the paper on subjective logic: it favours sentences full of frequent words."
    uses_budget = False

    reduction: str = option(
        "top", "Which words to keep, from the list by falling frequency.", choices=REDUCTIONS, sweep=REDUCTIONS
    )
    size: int = option(25, "How many words to keep.", low=1, high=100_000)
    max_order: int = option(0, "Count only events of at most this many words; 0 counts all.", high=100, optional=True)
    ignore: str = option("", "Further words to treat as stop words.")

    def rank(self, document: Document, budget: int) -> Ranking[EvidenceExplanation]:
        """By falling expectation, and then by rising uncertainty."""
        kept = self._kept_terms(document)
        frame = Frame(document.terms.counts[:, kept], self.max_order)
        level = levels(frame.expectation)
        order = np.lexsort((_tie_breaks(frame, level), level, document.repeats))
        explanation = EvidenceExplanation(document, kept, frame)
        # By its words, since a true expectation can be too small for a float.
        unsupported = np.diff(frame.sets.indptr) == 0 if frame.total else None
        return Ranking(frame.expectation, order, explanation, _notices(frame), unsupported=unsupported)

    def sentence_fields(self, ranking: Ranking[EvidenceExplanation], index: int) -> dict[str, Any]:
        """The sentence's opinion."""
        return {"opinion": ranking.explanation.opinions.row(index)}

    def _kept_terms(self, document: Document) -> np.ndarray:
        by_frequency = np.argsort(-document.terms.frequency, kind="stable")
        if self.ignore:
            by_frequency = by_frequency[~document.terms.matching(self.ignore)[by_frequency]]
        if self.reduction == "all":
            return by_frequency
        spread = 3 * max(1, round(len(by_frequency) / (3 * self.size)))
        stride = {"top": 1, "every-third": 3, "spread": spread}[self.reduction]
        return by_frequency[::stride][: self.size]


def _tie_breaks(frame: Frame, level: np.ndarray) -> np.ndarray:
    """Lower uncertainty first. It is costly, and matters only where different word sets share a level."""
    _, first_with_set = np.unique(frame.set_numbers, return_index=True)
    tied = np.flatnonzero(np.bincount(level[first_with_set], minlength=len(level))[level] > 1)
    breaks = np.zeros(len(level), int)
    if len(tied):
        breaks[tied] = levels(-frame.opinions(tied).uncertainty)
    return breaks


def _notices(frame: Frame) -> tuple[str, ...]:
    if not frame.total:
        return ("The text has no words but stop words, so there is no evidence. Sentences stay in their order.",)
    supplied = frame.supplied
    if supplied.max() > _DOMINANT and len(supplied) > 1:
        remedy = "" if frame.max_order in (1, 2, 3) else " Set max_order to 2 or 3 to even that out."
        return (
            f"Sentence {supplied.argmax() + 1} supplies {supplied.max():.0%} of all the evidence, so its words "
            f"decide the ranking.{remedy}",
        )
    return ()
