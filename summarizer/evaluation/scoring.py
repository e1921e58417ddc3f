"""Scoring one document of a corpus. This is what worker processes run."""

from dataclasses import asdict, astuple, dataclass, field
from typing import Any

from summarizer.document import Document
from summarizer.errors import SummarizerError
from summarizer.evaluation.comparison import named, run_comparison, sentence_score, signature_of
from summarizer.evaluation.contenders import Contenders
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.rouge import MEASURES, Score
from summarizer.languages.characters import normalize


@dataclass(frozen=True)
class Settings:
    """What a run does to every document."""

    methods: Contenders
    protocol: Protocol
    language: str | None

    @property
    def signatures(self) -> dict[str, str]:
        """Each method's signature under these settings."""
        return {
            key: signature_of(method, self.protocol, self.language or "auto") for key, method in self.methods.items()
        }

    @property
    def ceilings(self) -> list[str]:
        """The methods that only show what is possible."""
        return [key for key, method in self.methods.items() if method.is_ceiling]


@dataclass(frozen=True)
class Result:
    """One document's scores, or why it has none."""

    id: str
    fingerprint: str
    words: int = 0
    scores: dict[str, dict[str, Score]] = field(default_factory=dict)  # by method, then by measure
    error: str | None = None
    fallbacks: dict[str, str] = field(default_factory=dict)  # by method, where one could not work as defined
    traits: dict[str, dict[str, float]] = field(default_factory=dict)  # by method, as `Entry.traits`

    def to_dict(self) -> dict[str, Any]:
        """As it is stored."""
        return asdict(self)

    @classmethod
    def from_dict(cls, row: dict[str, Any]) -> "Result":
        """From a stored line. It raises one of Python's own errors where that is damaged."""
        scores = {
            key: {name: Score(**one) for name, one in measures.items()} for key, measures in row["scores"].items()
        }
        values = [value for measures in scores.values() for one in measures.values() for value in astuple(one)]
        measured = {frozenset(measures) for measures in scores.values()}
        whole = scores.keys() == row["signatures"].keys() and len(measured) == 1 and min(measured) >= MEASURES.keys()
        if not (all(0 <= value <= 1 for value in values) and (whole or row["error"])):
            raise ValueError("a score is missing or out of range")
        fallbacks = {key: str(what) for key, what in row.get("fallbacks", {}).items()}
        traits = {
            key: {name: float(value) for name, value in one.items()} for key, one in row.get("traits", {}).items()
        }
        return cls(str(row["id"]), str(row["fingerprint"]), int(row["words"]), scores, row["error"], fallbacks, traits)


def score_item(item: Item, settings: Settings) -> Result:
    """Score every method on one document. A bad document gives a result with an `error`."""
    try:
        document = item.document(settings.language)
        outputs = item.output_texts()
        methods = {key: method.among(outputs) for key, method in settings.methods.items()}
        comparison = run_comparison(document, named(item.reference_texts()), methods, settings.protocol)
    except SummarizerError as error:
        return Result(item.id, item.fingerprint, error=str(error))
    labelled = [_marked_sentences(document, marked) for marked in item.marked]
    scores = {key: entry.scores for key, entry in comparison.entries.items()}
    if labelled:
        for key, entry in comparison.entries.items():
            scores[key]["sentences"] = Score.mean([sentence_score(entry.extract.sentences, one) for one in labelled])
    fallbacks = {key: entry.ranking.fallback for key, entry in comparison.entries.items() if entry.ranking.fallback}
    traits = {key: entry.traits | {"limit": comparison.budget} for key, entry in comparison.entries.items()}
    return Result(item.id, item.fingerprint, document.words, scores, fallbacks=fallbacks, traits=traits)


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
