"""From a ranking to a summary: its length, pins, selection and signature."""

import math
import numbers
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from summarizer.document import Document, Sentence
from summarizer.errors import InputError, OptionError
from summarizer.methods import DEFAULT_METHOD, make_method
from summarizer.methods.base import Method, Ranking
from summarizer.methods.evidence import EvidenceExplanation
from summarizer.options import Option
from summarizer.version import FORMAT_VERSION, VERSION

DEFAULT_WORDS, DEFAULT_SHARE = 150, 0.3
# Selection stops once this share of a word limit is used, so that scraps do not pad it.
_FULL_ENOUGH = 0.85

LENGTHS = {
    "words": Option(DEFAULT_WORDS, "At most this many words.", low=1, high=10**9),
    "sentences": Option(5, "This many sentences.", low=1, high=10**9),
    "ratio": Option(DEFAULT_SHARE, "This share of the sentences, rounded up.", low=0.0001, high=1),
}


@dataclass(frozen=True)
class Length:
    """How long a summary should be. With no unit: 150 words, or 30% of the document if that is less."""

    unit: str | None = None
    amount: float = 0

    @classmethod
    def of(cls, **given: object) -> "Length":
        """From at most one of `words`, `sentences` and `ratio`."""
        named = {unit: amount for unit, amount in given.items() if amount is not None}
        if len(named) > 1:
            raise OptionError(f"Give one length, not {' and '.join(named)}.")
        return next((cls(unit, LENGTHS[unit].check(unit, amount)) for unit, amount in named.items()), cls())

    def sentence_count(self, document: Document) -> int | None:
        """How many sentences to take; None where the limit is in words."""
        if self.unit == "ratio":
            return max(1, math.ceil(round(self.amount * len(document), 9)))
        return int(self.amount) if self.unit == "sentences" else None

    def budget(self, document: Document) -> int:
        """In words."""
        if (count := self.sentence_count(document)) is not None:
            return max(1, round(min(count, len(document)) * document.words / len(document)))
        return int(self.amount) if self.unit else max(1, min(DEFAULT_WORDS, int(DEFAULT_SHARE * document.words)))

    def signature(self, document: Document) -> str:
        return f"{self.unit}:{self.amount}" if self.unit else f"words:{self.budget(document)}"


@dataclass(frozen=True, eq=False)
class Summary:
    document: Document
    method: Method
    ranking: Ranking[Any]
    length: Length
    selected: tuple[int, ...]  # sentence indices, in document order
    pinned: tuple[int, ...]
    excluded: tuple[int, ...]
    notices: tuple[str, ...]

    def __repr__(self) -> str:
        return f"Summary({self.signature!r}, selected={self.selected})"

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        """The selected sentences in document order, one a line."""
        return "\n".join(self.document.lines[index] for index in self.selected)

    @property
    def sentences(self) -> list[Sentence]:
        return [self.document.sentences[index] for index in self.selected]

    @property
    def words(self) -> int:
        return int(self.document.lengths[list(self.selected)].sum())

    def passed_over(self, index: int) -> bool:
        """Whether a sentence was left out although one that ranks lower was taken."""
        ranks = self.ranking.ranks
        taken = (other for other in self.selected if other not in self.pinned)
        return index not in self.selected and any(ranks[other] > ranks[index] for other in taken)

    @property
    def heading(self) -> str:
        return f"Summary of {self.document.name}"

    @property
    def caption(self) -> str:
        document = self.document
        return f"{len(self.selected):,} of {len(document):,} sentences · {self.words:,} of {document.words:,} words"

    @property
    def signature(self) -> str:
        """Everything but the document that is needed to make this summary again."""
        parts = [self.method.signature, self.length.signature(self.document)]
        for name, indices in (("pin", self.pinned), ("exclude", self.excluded)):
            if indices:
                parts.append(f"{name}:{','.join(map(str, indices))}")
        if any(source.include_all for source in self.document.sources):
            parts.append("include:all")
        return sign(*parts, language=self.document.language)

    def to_dict(self) -> dict[str, Any]:
        document, ranking, selected = self.document, self.ranking, set(self.selected)
        sentences = [
            {
                **{
                    key: getattr(sentence, key)
                    for key in ("index", "start", "end", "text", "source", "page", "section")
                },
                "score": score,
                "rank": rank,
                "selected": sentence.index in selected,
            }
            for sentence, score, rank in zip(
                document.sentences, ranking.scores.tolist(), ranking.ranks.tolist(), strict=True
            )
        ]
        if isinstance(ranking.explanation, EvidenceExplanation):
            for index, row in enumerate(sentences):
                row["opinion"] = ranking.explanation.opinions.row(index)
        return {
            "format_version": FORMAT_VERSION,
            "signature": self.signature,
            "method": self.method.name,
            "options": self.method.options,
            "language": document.language,
            "title": document.title,
            "text": document.text,
            "summary": self.text,
            "notices": list(self.notices),
            "sentences": sentences,
            "skipped": [asdict(span) for span in document.skipped],
        }


def sign(*parts: str, language: str) -> str:
    return "|".join([*parts, f"lang:{language}", f"version:{VERSION}"])


def summarize(
    document: Document | str,
    method: str | Method = DEFAULT_METHOD,
    *,
    sentences: int | None = None,
    words: int | None = None,
    ratio: float | None = None,
    pin: Iterable[int] | None = None,
    exclude: Iterable[int] | None = None,
    title: str | None = None,
    language: str | None = None,
    include_all: bool = False,
    **options: Any,
) -> Summary:
    """Summarize a Document or a string, which is always text and never a path.

    Give at most one of `sentences`, `words` and `ratio`. `pin` and `exclude` are sentence indices.
    Other keywords are the method's options.
    """
    chosen = make_method(method, **options)
    length = Length.of(sentences=sentences, words=words, ratio=ratio)
    document = as_document(document, title, language, include_all)
    return select(document, chosen, chosen.rank(document, length.budget(document)), length, pin, exclude)


def as_document(
    document: Document | str, title: str | None = None, language: str | None = None, include_all: bool = False
) -> Document:
    if not isinstance(document, Document):
        return Document.from_text(document, title, language, include_all=include_all)
    if title is not None or include_all or language not in (None, document.language):
        raise InputError("A Document is already read. Give title, language and include_all when you make it.")
    return document


def select(
    document: Document,
    method: Method,
    ranking: Ranking[Any],
    length: Length,
    pin: Iterable[int] | None = None,
    exclude: Iterable[int] | None = None,
) -> Summary:
    """Fill the length from a ranking, after the pins."""
    pinned, excluded = _indices("pin", pin, document), _indices("exclude", exclude, document)
    if both := sorted(set(pinned) & set(excluded)):
        raise OptionError(f"Sentence {both[0]} is in both pin and exclude. Leave it in one of them.")
    barred = document.repeats.copy()
    barred[[*excluded, *document.originals[list(pinned)]]] = True
    candidates = ranking.order[~barred[ranking.order]].tolist()
    if not (pinned or candidates):
        raise OptionError("Every sentence is excluded. Leave at least one.")

    notices = [*document.notices, *ranking.notices]
    if (count := length.sentence_count(document)) is not None:
        chosen = [*pinned, *candidates[: max(0, count - len(pinned))]]
        over = len(pinned) > count
    else:
        chosen = _fill(document, list(pinned), candidates, length.budget(document)) or candidates[:1]
        over = document.lengths[chosen].sum() > length.budget(document)
    if over and pinned:
        notices.append("The pinned sentences alone are longer than the limit. Unpin some, or raise the length.")
    elif over:
        notices.append(
            f"No sentence fits the limit of {length.budget(document)} words, so the best one is given whole."
        )
    return Summary(document, method, ranking, length, tuple(sorted(chosen)), pinned, excluded, tuple(notices))


def _fill(document: Document, chosen: list[int], candidates: list[int], limit: int) -> list[int]:
    lengths = document.lengths.tolist()
    used = sum(lengths[index] for index in chosen)
    for index in candidates:
        # A limit that holds the whole document leaves no scraps to avoid.
        if used >= _FULL_ENOUGH * limit and limit < document.words:
            break
        if used + lengths[index] <= limit:
            chosen.append(index)
            used += lengths[index]
    return chosen


def _indices(name: str, given: Iterable[int] | None, document: Document) -> tuple[int, ...]:
    indices = list(given) if isinstance(given, Iterable) else [] if given is None else [None]
    for index in indices:
        if isinstance(index, bool) or not isinstance(index, numbers.Integral) or not 0 <= int(index) < len(document):
            raise OptionError(f"{name} takes a list of sentence indices from 0 to {len(document) - 1}, not {given!r}.")
    return tuple(sorted({int(index) for index in indices if index is not None}))
