"""A document's outline: its sections, or its topics where it has no headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import numpy as np

from summarizer.document import Document, Section, Sentence
from summarizer.document.excerpt import excerpt
from summarizer.errors import LimitError, OptionError
from summarizer.explore.key_terms import KeyTerms
from summarizer.explore.topics import topic_starts
from summarizer.languages.characters import MARK
from summarizer.methods.gist import Gist
from summarizer.summary import as_document
from summarizer.tabular import Tabular
from summarizer.version import FORMAT_VERSION

MAX_PARTS = 5000
_PART_TERMS, _DOCUMENT_TERMS = 5, 12
_LONG_SECTION = 2500  # words under one heading, which are cut into topics too
_TYPICAL_WEIGHT = 5  # of a sentence's cosine with its section, beside its log-odds of being a main point
_LEADS_IN = re.compile(f"[:：]{MARK}*$")


class _Span(NamedTuple):
    title: str | None
    level: int
    page: int | None
    whole: range  # its sentences, with those of its subsections
    own: range  # those before its first subsection


@dataclass(frozen=True)
class Part:
    """A section, or a topic that was found without a heading."""

    number: int  # in the outline, from 1
    title: str | None  # None for a topic
    level: int  # from 1
    page: int | None
    indices: range  # its sentences, with those of its subsections
    share: float  # of the document's words
    terms: tuple[str, ...]
    best: Sentence

    @property
    def label(self) -> str:
        """Its title, or else its first terms."""
        return self.title or f"Topic: {', '.join(self.terms[:3]) or self.number}"


@dataclass(frozen=True, eq=False)
class Outline(Tabular):
    """The parts of a document in its own order, and its key terms."""

    document: Document
    sections: tuple[Part, ...]
    terms: tuple[str, ...]

    def __repr__(self) -> str:
        return f"Outline({self.document.name!r}, sections={len(self.sections)})"

    def __str__(self) -> str:
        lines = [f"Outline of {self.document.name}", f"Key terms: {', '.join(self.terms) or 'none'}"]
        for source, parts in groupby(self.sections, lambda part: part.best.source):
            lines += ["", f"== {source}"] if len(self.document.sources) > 1 else []
            for part in parts:
                indent = "    " * (part.level - 1)
                lines += ["", f"{indent}[{part.number}] {part.label} ({self.place_of(part)})"]
                if self._only_holds_the_next(part):
                    continue
                lines += [f"{indent}    Terms: {', '.join(part.terms)}"] if part.terms else []
                lines += [f"{indent}    {self.document.lines[part.best.index]}"]
        return "\n".join(lines)

    def _only_holds_the_next(self, part: Part) -> bool:
        """Then its terms and its best sentence would be printed twice."""
        return any(after.indices == part.indices for after in self.sections[part.number : part.number + 1])

    def place_of(self, part: Part) -> str:
        """Its page or time, and its share of the text."""
        place = f"p. {part.page}" if part.page else self.document.sentences[part.indices.start].clock
        share = "under 1%" if round(part.share, 2) == 0 else f"{part.share:.0%}"
        return ", ".join(filter(None, (place, f"{share} of the text")))

    def section(self, number: int) -> Document:
        """One part as a document of its own, to summarize or to ask. Parts are numbered from 1."""
        if isinstance(number, bool) or number not in range(1, len(self.sections) + 1):
            raise OptionError(
                f"There is no section {number!r}. The outline numbers them from 1 to {len(self.sections)}."
            )
        part = self.sections[int(number) - 1]
        return excerpt(self.document, part.indices, f"{self.document.name}: {part.label}", f"section:{part.number}")

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `outline --format json` prints it."""
        sentences = self.document.sentences
        return {
            "format_version": FORMAT_VERSION,
            "title": self.document.title,
            "terms": list(self.terms),
            "notices": list(self.document.notices),
            "sections": [
                _fields(part)
                | {"start": sentences[part.indices.start].start, "end": sentences[part.indices[-1]].end}
                | {"terms": list(part.terms), "sentences": [part.best.to_dict()]}
                for part in self.sections
            ],
        }

    def rows(self) -> list[dict[str, Any]]:
        """One row for each part."""
        return [
            _fields(part) | {"terms": ", ".join(part.terms), "best_sentence": self.document.lines[part.best.index]}
            for part in self.sections
        ]


def _fields(part: Part) -> dict[str, Any]:
    plain = {name: getattr(part, name) for name in ("number", "title", "level", "page")}
    return plain | {"source": part.best.source, "share": round(part.share, 4)}


def outline(document: Document | str) -> Outline:
    """The section tree, with each section's page, share of the text, key terms and best sentence."""
    document = as_document(document)
    spans = [span for sentences in document.source_ranges for span in _spans(document, sentences)]
    spans.sort(key=lambda span: span.whole.start)  # a panel may lie among its section's topics
    if len(spans) > MAX_PARTS:
        raise LimitError(f"The document has more than {MAX_PARTS:,} sections. Choose some of its pages, or split it.")
    merit, key_terms = Gist().appraise(document).merit, KeyTerms(document)
    parts = [
        Part(
            number,
            span.title,
            span.level,
            span.page,
            span.whole,
            float(document.lengths[span.whole.start : span.whole.stop].sum() / document.words),
            tuple(key_terms.of_part(span.whole, _PART_TERMS)),
            document.sentences[
                _best_of(document, span.own if _says_something(document, span.own) else span.whole, merit)
            ],
        )
        for number, span in enumerate(spans, 1)
    ]
    return Outline(document, tuple(parts), tuple(key_terms.of_document(_DOCUMENT_TERMS)))


def _spans(document: Document, sentences: range) -> Iterator[_Span]:
    """The parts of one source. A heading with no sentence under it is none."""
    runs: dict[Section | None, range] = {}
    stops: dict[Section | None, int] = {}
    for section, run in groupby(sentences, document.sentence_sections.__getitem__):
        indices = list(run)
        for outer in section.lineage if section else [None]:
            runs.setdefault(outer, range(indices[0], indices[0]))
            stops[outer] = indices[-1] + 1
        runs[section] = range(runs[section].start, stops[section])  # it may go on after a panel
    is_headless = sum(bool(own) for section, own in runs.items() if section) <= 1
    for section, own in runs.items():
        words = document.lengths[own.start : own.stop].sum()
        is_bulk = is_headless and 2 * words > document.lengths[sentences.start : sentences.stop].sum()
        starts = topic_starts(document, own) if is_bulk or words > _LONG_SECTION else [own.start]
        # One heading over nearly all of a text is its title, and says nothing of how it is laid out.
        is_listed = section is not None and not (is_bulk and starts[1:])
        if section and is_listed:
            yield _Span(section.title, section.level, section.page, range(own.start, stops[section]), own)
        if starts[1:] or not is_listed:
            for first, stop in pairwise([*starts, own.stop]):
                level = section.level + is_listed if section else 1
                yield _Span(None, level, document.sentences[first].page, range(first, stop), range(first, stop))


def _says_something(document: Document, sentences: range) -> bool:
    return any(not _LEADS_IN.search(document.lines[index]) for index in sentences)


def _best_of(document: Document, sentences: range, merit: np.ndarray) -> int:
    rows = slice(sentences.start, sentences.stop)
    vectors = document.terms.tfidf[rows]
    centre = vectors.sum(axis=0)
    typical = vectors @ centre / (np.linalg.norm(centre) or 1)
    scores = (merit[rows] + _TYPICAL_WEIGHT * typical).round(9)
    # A line such as "The data show:" says nothing without the list that follows it.
    stands_alone = np.array([not _LEADS_IN.search(line) for line in document.lines[rows]])
    return sentences.start + int(np.lexsort((-scores, ~stands_alone))[0])
