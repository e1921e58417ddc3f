"""The Document: one text, with its sentences and its skipped parts as spans of that text."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from scipy import sparse

from summarizer.document.assembly import Assembly
from summarizer.document.page_range import PageRange
from summarizer.document.source import Source
from summarizer.document.spans import Paragraph, Passage, Sentence, Skipped
from summarizer.document.terms import Terms, Tokens, count_matrix
from summarizer.errors import InputError
from summarizer.languages import Language, language_named
from summarizer.languages.characters import collapse
from summarizer.languages.context import is_lead_in, refers_back
from summarizer.languages.words import count_words
from summarizer.structure.blocks import Role
from summarizer.structure.sections import Section

__all__ = ["Document", "Paragraph", "Passage", "Section", "Sentence", "Skipped", "Source"]


@dataclass(frozen=True, eq=False)
class Document:
    """One or more sources as sentences to rank. Build one with `from_text`, `join` or `summarizer.read`."""

    text: str = field(repr=False)
    title: str | None
    language: str
    sentences: tuple[Sentence, ...] = field(repr=False)
    skipped: tuple[Skipped, ...] = field(repr=False)
    paragraphs: tuple[Paragraph, ...] = field(repr=False)
    sources: tuple[Source, ...] = field(repr=False)
    notices: tuple[str, ...]
    part: str | None = None  # what an excerpt adds to a signature

    @classmethod
    def from_text(
        cls, text: str, title: str | None = None, language: str | None = None, *, include_all: bool = False
    ) -> "Document":
        """Plain text. `language` is an ISO 639-1 code; `include_all` ranks headings and tables too."""
        if not isinstance(text, str):
            raise InputError(f"Expected text, not {type(text).__name__}. Open a file with summarizer.read().")
        title = None if title is None else str(title)
        source = replace(Source.of_text(text), title=title, language=language, include_all=include_all)
        return cls.from_sources([source])

    @classmethod
    def join(cls, documents: Iterable["Document"]) -> "Document":
        """Several documents as one. Each sentence keeps its source."""
        documents = list(documents) if isinstance(documents, Iterable) else []
        if not documents or not all(isinstance(document, Document) for document in documents):
            raise InputError("Document.join takes a list of one or more Documents.")
        if len(documents) == 1:
            return documents[0]
        if any(document.part for document in documents):
            raise InputError("A single section cannot be joined to other documents. Join the whole documents.")
        return cls.from_sources([source for document in documents for source in document.sources])

    @classmethod
    def from_sources(cls, sources: Iterable[Source]) -> "Document":
        """The part of each source that is in view, end to end."""
        parts = Assembly(list(sources))
        return cls(
            text=parts.text,
            title=parts.sources[0].title if len(parts.sources) == 1 else None,
            language=parts.language,
            sentences=tuple(parts.sentences),
            skipped=tuple(parts.skipped),
            paragraphs=tuple(parts.paragraphs),
            sources=tuple(parts.sources),
            notices=tuple(parts.notices),
        )

    def __len__(self) -> int:
        return len(self.sentences)

    @property
    def name(self) -> str:
        """What to call it in a heading."""
        if len(self.sources) > 1:
            return f"{len(self.sources)} documents"
        return self.title or self.sources[0].name or "Untitled text"

    @property
    def page_ranges(self) -> dict[str, PageRange]:
        """The pages in view, by the name of each source that is not in view whole."""
        return {source.name or "": source.pages for source in self.sources if source.pages and source.page_count}

    @property
    def scope(self) -> str:
        """What a heading adds to its name where not all pages are in view."""
        several = len(self.sources) > 1
        ranges = [f"{name}, {pages.label}" if several else pages.label for name, pages in self.page_ranges.items()]
        return f" ({'; '.join(ranges)})" if ranges else ""

    @property
    def has_prose(self) -> bool:
        """False where all its sentences come from text that is usually set aside."""
        return any(paragraph.block.role is Role.PROSE for paragraph in self.paragraphs)

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """The sections that hold any of its text, in document order. Each knows its `parent`."""
        innermost = dict.fromkeys(paragraph.section for paragraph in self.paragraphs)
        return tuple(dict.fromkeys(one for section in innermost if section for one in section.lineage))

    @cached_property
    def source_ranges(self) -> list[range]:
        """The sentences of each source."""
        bounds = np.searchsorted(self.source_numbers, range(len(self.sources) + 1)).tolist()
        return [range(first, stop) for first, stop in pairwise(bounds)]

    @cached_property
    def sentence_sections(self) -> list[Section | None]:
        """The innermost section of each sentence."""
        return [self.paragraphs[sentence.paragraph].section for sentence in self.sentences]

    def headings(self, source: int | None = None) -> list[str]:
        """The headings in view: of all sources, or of the one with this number."""
        found = (one for one in self.paragraphs if one.block.role is Role.HEADING and source in (None, one.source))
        return [paragraph.block.text for paragraph in found]

    def citation(self, index: int, brief: bool = False) -> str:
        """Where a sentence stands, as pages and exports give it. A `brief` one names no sole source."""
        return self.place_of(self.sentences[index], brief)

    def place_of(self, sentence: Sentence, brief: bool = False) -> str:
        """The citation of a sentence or a passage."""
        # A title names no place in its text.
        is_title = sentence.section == self.sources[self.paragraphs[sentence.paragraph].source].title
        place = replace(sentence, source=None, section=None if is_title else sentence.section).citation
        return place if sentence.source is None or (brief and len(self.sources) == 1) else f"{sentence.source}, {place}"

    def cited(self, index: int) -> str:
        """A sentence on one line, with its citation."""
        return self.with_citation(self.sentences[index])

    def with_citation(self, sentence: Sentence) -> str:
        """The same for a sentence or a passage that is at hand."""
        return f"{collapse(sentence.text)} [{self.place_of(sentence)}]"

    def neighbour(self, index: int, step: int) -> str:
        """The sentence so many places on in the same source, or nothing at its end."""
        return self.lines[index + step] if index + step in self.source_ranges[self.source_numbers[index]] else ""

    def row(self, index: int) -> dict[str, Any]:
        """A sentence and its place, as the cells of a table."""
        place = {
            name: getattr(self.sentences[index], name) for name in ("source", "page", "section", "speaker", "time")
        }
        return {"index": index, "text": self.lines[index], **place}

    def find(self, wordings: Iterable[str]) -> list[int]:
        """The first sentence with each of these wordings, for those that occur."""
        found = (self._first_with_wording.get(wording.casefold()) for wording in wordings)
        return list(dict.fromkeys(index for index in found if index is not None))

    @cached_property
    def _first_with_wording(self) -> dict[str, int]:
        return {line.casefold(): index for index, line in reversed(list(enumerate(self.lines)))}

    @cached_property
    def rules(self) -> Language:
        """Its language's word lists and stemmer."""
        return language_named(self.language)

    @cached_property
    def lines(self) -> list[str]:
        """Each sentence with its white space collapsed."""
        return [collapse(sentence.text) for sentence in self.sentences]

    @cached_property
    def lengths(self) -> np.ndarray:
        """(sentences,) in words."""
        if self.rules.spaced:
            return np.array([line.count(" ") + 1 for line in self.lines])
        return np.array([count_words(line, self.rules) for line in self.lines])

    @cached_property
    def words(self) -> int:
        """The length of all its sentences."""
        return int(self.lengths.sum())

    @cached_property
    def originals(self) -> np.ndarray:
        """(sentences,) the first sentence with the same wording, which is usually the sentence itself."""
        first: dict[str, int] = {}
        return np.array([first.setdefault(line.casefold(), index) for index, line in enumerate(self.lines)])

    @cached_property
    def repeats(self) -> np.ndarray:
        """(sentences,) whether an earlier sentence has the same wording."""
        return self.originals != np.arange(len(self))

    @cached_property
    def source_numbers(self) -> np.ndarray:
        """(sentences,) index into `sources`."""
        return np.array([self.paragraphs[sentence.paragraph].source for sentence in self.sentences])

    @cached_property
    def positions(self) -> np.ndarray:
        """(sentences,) place within its own source, from 0."""
        return np.arange(len(self)) - np.searchsorted(self.source_numbers, self.source_numbers)

    @cached_property
    def source_spans(self) -> np.ndarray:
        """(sentences, 2) start and end in the whole text of its own source, whatever pages are in view."""
        shifts = np.array([paragraph.source_offset - paragraph.start for paragraph in self.paragraphs])
        return np.array(
            [(one.start + shifts[one.paragraph], one.end + shifts[one.paragraph]) for one in self.sentences]
        )

    @cached_property
    def opens_paragraph(self) -> np.ndarray:
        """(sentences,) whether it is the first of its paragraph."""
        return np.diff([sentence.paragraph for sentence in self.sentences], prepend=-1) != 0

    @cached_property
    def tokens(self) -> Tokens:
        """Every word of every sentence."""
        return Tokens.of(self.lines, self.rules)

    @cached_property
    def spelling_counts(self) -> sparse.csr_array:
        """(sentences, spellings) how often each word occurs as it is written, stop words included."""
        tokens = self.tokens
        return count_matrix(tokens.sentence, tokens.spelling, (len(self), len(tokens.spellings)))

    @cached_property
    def terms(self) -> Terms:
        """The sentence-by-term matrix."""
        return Terms.of(self.tokens, len(self), self.rules)

    @cached_property
    def context(self) -> np.ndarray:
        """(sentences,) the sentence that each needs before it to be understood, or -1.

        That is the previous sentence after an opener like "He", and the lead-in for a list item.
        """
        needed, lead_in = np.full(len(self), -1), -1
        phrases = [opener.split("_") for opener in self.rules.anaphors if "_" in opener]
        first, second = (self.tokens.has_at(at, {words[at] for words in phrases}, len(self)) for at in (0, 1))
        by_words = self.tokens.has_at(0, self.rules.anaphors, len(self)) | (first & second)
        may_refer = (by_words & (self.positions > 0)).tolist()
        opens_source, opens_paragraph = (self.positions == 0).tolist(), self.opens_paragraph.tolist()
        for index, line in enumerate(self.lines):
            in_list = self.paragraphs[self.sentences[index].paragraph].block.list_item
            if opens_source[index] or not in_list:
                lead_in = -1
            if lead_in >= 0 and opens_paragraph[index]:
                needed[index] = lead_in
            elif may_refer[index] and refers_back(line, self.rules):
                needed[index] = index - 1
            if is_lead_in(line):
                lead_in = index
        return np.where(needed >= 0, self.originals[needed], -1)
