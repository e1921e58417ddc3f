"""What the lessons show beyond the methods' own explanations: above all, the events that are never listed."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from summarizer.document import Document
from summarizer.errors import LimitError
from summarizer.methods.evidence import EvidenceExplanation
from summarizer.metrics.rouge import Score, Tokenized, matches, score
from summarizer.text.languages import detect_language

MOST_CHARACTERS, MOST_SENTENCES, MOST_EVENTS = 3000, 20, 130


def check_tiny(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise LimitError(
            f"A lesson's text may have {MOST_CHARACTERS:,} characters. Shorten it, or use the other pages."
        )


def tiny_document(text: str) -> Document:
    check_tiny(text)
    document = Document.from_text(text)
    if len(document) > MOST_SENTENCES:
        raise LimitError(f"A lesson's text may have {MOST_SENTENCES} sentences. Shorten it, or use the other pages.")
    return document


def words_of(document: Document, index: int) -> list[str]:
    return [document.terms.labels[term] for term in document.terms.of_sentence(index)]


@dataclass(frozen=True)
class Event:
    words: tuple[str, ...]
    frequency: int

    def role(self, sentence_words: list[str]) -> str:
        """Which of a sentence's three sums the event's mass goes to."""
        shared = set(self.words) & set(sentence_words)
        return "belief" if len(shared) == len(self.words) else "uncertainty" if shared else "disbelief"


def list_events(explanation: EvidenceExplanation) -> list[Event] | None:
    """Every event of a text whose words are all kept, as the paper lists them; None if there are too many."""
    if explanation.frame.total > MOST_EVENTS:
        return None
    terms = explanation.document.terms
    frequencies: Counter[tuple[int, ...]] = Counter()
    for row in terms.counts.toarray().astype(int):
        held = row.nonzero()[0].tolist()
        for size in range(1, len(held) + 1):
            for event in combinations(held, size):
                frequencies[event] += int(row[list(event)].min())
    ordered = sorted(frequencies, key=lambda event: (len(event), event))
    return [Event(tuple(terms.labels[term] for term in event), frequencies[event]) for event in ordered]


def events_by_role(events: list[Event], sentence_words: list[str]) -> dict[str, list[Event]]:
    roles = ("belief", "disbelief", "uncertainty")
    return {role: [event for event in events if event.role(sentence_words) == role] for role in roles}


@dataclass(frozen=True)
class RougeWorking:
    """One measure with the counts behind it."""

    hits: int
    offered: int
    wanted: int
    score: Score


@dataclass(frozen=True)
class RougeLesson:
    marked_summary: list[tuple[str, int]]
    marked_reference: list[tuple[str, int]]
    workings: dict[str, RougeWorking]

    @classmethod
    def of(cls, summary: str, reference: str) -> "RougeLesson":
        check_tiny(summary + reference)
        language = detect_language(f"{reference}\n{summary}")
        ours, theirs = Tokenized(summary, language), Tokenized(reference, language)
        scores = score(ours, [theirs])
        words, pairs = (len(ours.tokens), len(theirs.tokens)), (ours.bigrams.total(), theirs.bigrams.total())
        workings = {
            measure: RougeWorking(round(scores[measure].precision * offered), offered, wanted, scores[measure])
            for measure, (offered, wanted) in {"rouge1": words, "rouge2": pairs, "rougeL": words}.items()
        }
        return cls(matches(summary, [theirs], language), matches(reference, [ours], language), workings)
