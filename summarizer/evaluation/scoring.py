"""Scoring one document of a corpus. This is what worker processes run."""

from dataclasses import asdict, dataclass, field
from typing import Any

from summarizer.document import Document
from summarizer.errors import SummarizerError
from summarizer.evaluation.comparison import Contenders, named, run_comparison, sentence_score, signature_of
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.protocols import Protocol
from summarizer.metrics.rouge import Score
from summarizer.text.blocks import normalize


@dataclass(frozen=True)
class Settings:
    methods: Contenders
    protocol: Protocol
    language: str | None

    @property
    def signatures(self) -> dict[str, str]:
        return {
            key: signature_of(method, self.protocol, self.language or "auto") for key, method in self.methods.items()
        }


@dataclass(frozen=True)
class Result:
    id: str
    fingerprint: str
    words: int = 0
    scores: dict[str, dict[str, Score]] = field(default_factory=dict)  # by method, then by measure
    error: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, row: dict[str, Any]) -> "Result":
        scores = {
            key: {name: Score(**one) for name, one in measures.items()} for key, measures in row["scores"].items()
        }
        return cls(row["id"], row["fingerprint"], row["words"], scores, row["error"])


def score_item(item: Item, settings: Settings) -> Result:
    try:
        document = item.document(settings.language)
        comparison = run_comparison(document, named(item.reference_texts()), settings.methods, settings.protocol)
    except SummarizerError as error:
        return Result(item.id, item.fingerprint, error=str(error))
    labelled = [_marked_sentences(document, marked) for marked in item.marked]
    scores = {key: entry.scores for key, entry in comparison.entries.items()}
    if labelled:
        for key, entry in comparison.entries.items():
            scores[key]["sentences"] = Score.mean([sentence_score(entry.extract.sentences, one) for one in labelled])
    return Result(item.id, item.fingerprint, document.words, scores)


def _marked_sentences(document: Document, marked: tuple[str, ...]) -> frozenset[int]:
    """Our sentences that lie mostly inside labelled ones; the corpus may have split its text otherwise."""
    lines = ["".join(line.split()) for line in document.lines]
    text = "".join(lines)
    covered = bytearray(len(text))
    for sentence in marked:
        letters = "".join(normalize(sentence).split())
        if (start := text.find(letters)) >= 0:
            covered[start : start + len(letters)] = b"\1" * len(letters)
    found, start = set(), 0
    for index, line in enumerate(lines):
        if 2 * covered.count(1, start, start + len(line)) > len(line):
            found.add(index)
        start += len(line)
    return frozenset(found)
