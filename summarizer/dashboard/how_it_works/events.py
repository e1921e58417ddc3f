"""The events of a tiny text, listed as the evidence paper lists them. The method itself never does that."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice

from summarizer.document import Document

MOST_EVENTS, SOME_EVENTS = 130, 24
ROLES = ("belief", "disbelief", "uncertainty")


@dataclass(frozen=True)
class Event:
    """A set of words that occur together in a sentence."""

    words: tuple[str, ...]
    frequency: int

    def share_in(self, sentence_words: list[str]) -> Fraction:
        """The share of its words that a sentence holds."""
        return Fraction(len(set(self.words) & set(sentence_words)), len(self.words))

    def role(self, sentence_words: list[str]) -> str:
        """Which of a sentence's three sums its mass goes to."""
        share = self.share_in(sentence_words)
        return "belief" if share == 1 else "uncertainty" if share else "disbelief"


def list_events(document: Document, total: int) -> list[Event]:
    """Every event where their frequencies sum to a small `total`; or else some of each size from each sentence."""
    counts = document.terms.counts.toarray().astype(int)
    most = None if total <= MOST_EVENTS else max(1, SOME_EVENTS // (len(ROLES) * len(document)))
    events = {
        event
        for held in (row.nonzero()[0].tolist() for row in counts)
        for size in range(1, len(held) + 1)[: None if most is None else len(ROLES)]
        for event in islice(combinations(held, size), most)
    }
    return [
        Event(tuple(document.terms.labels[term] for term in event), int(counts[:, event].min(axis=1).sum()))
        for event in sorted(events, key=lambda event: (len(event), event))
    ]
