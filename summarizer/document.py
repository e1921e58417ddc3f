"""The Document: one text, with its sentences and its skipped parts as spans of that text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from summarizer.errors import InputError, naming
from summarizer.text.blocks import BULLET, Block, Kind, Source, collapse
from summarizer.text.context import is_lead_in, leans_on_previous
from summarizer.text.languages import SUPPORTED, Language, detect_language, language_named
from summarizer.text.limits import MAX_CHARACTERS, MAX_SENTENCES, check_limit
from summarizer.text.plain import plain_source
from summarizer.text.sentences import sentence_spans
from summarizer.text.tokens import Terms, Tokens
from summarizer.text.words import count_words


@dataclass(frozen=True, slots=True)
class Sentence:
    index: int
    start: int
    end: int
    text: str  # equals document.text[start:end]
    source: str | None
    page: int | None  # where it starts, from 1
    section: str | None
    paragraph: int  # index into document.paragraphs

    @property
    def citation(self) -> str:
        """Where it stands, as in "report.pdf, p. 5, Costs"."""
        parts = [self.source, self.page and f"p. {self.page}", self.section]
        return ", ".join(part for part in parts if part) or f"sentence {self.index + 1}"


@dataclass(frozen=True, slots=True)
class Skipped:
    start: int
    end: int
    reason: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A block, placed in the document's text."""

    start: int
    block: Block
    source: int  # index into document.sources
    sentences: range  # empty where the block is set aside


@dataclass(frozen=True, eq=False)
class Document:
    """Build one with `from_text`, `join` or `summarizer.read`."""

    text: str = field(repr=False)
    title: str | None
    language: str
    sentences: tuple[Sentence, ...] = field(repr=False)
    skipped: tuple[Skipped, ...] = field(repr=False)
    paragraphs: tuple[Paragraph, ...] = field(repr=False)
    sources: tuple[Source, ...] = field(repr=False)
    notices: tuple[str, ...]

    @classmethod
    def from_text(
        cls, text: str, title: str | None = None, language: str | None = None, *, include_all: bool = False
    ) -> "Document":
        """Plain text. `language` is an ISO 639-1 code; `include_all` ranks headings and tables too."""
        if not isinstance(text, str):
            raise InputError(f"Expected text, not {type(text).__name__}. Open a file with summarizer.read().")
        title = None if title is None else str(title)
        source = replace(plain_source(text), title=title, language=language, include_all=include_all)
        return cls.from_sources([source])

    @classmethod
    def join(cls, documents: Iterable["Document"]) -> "Document":
        """Several documents as one. Each sentence keeps its source."""
        documents = list(documents) if isinstance(documents, Iterable) else []
        if not documents or not all(isinstance(document, Document) for document in documents):
            raise InputError("Document.join takes a list of one or more Documents.")
        if len(documents) == 1:
            return documents[0]
        return cls.from_sources([source for document in documents for source in document.sources])

    @classmethod
    def from_sources(cls, sources: Iterable[Source]) -> "Document":
        builder = _Builder()
        for source in _named_apart(list(sources)):
            with naming(source.name):
                builder.add(source)
        return builder.document()

    def __len__(self) -> int:
        return len(self.sentences)

    @property
    def name(self) -> str:
        """What to call it in a heading."""
        if len(self.sources) > 1:
            return f"{len(self.sources)} documents"
        return self.title or self.sources[0].name or "Untitled text"

    def find(self, wordings: Iterable[str]) -> list[int]:
        """The first sentence with each of these wordings, for those that occur."""
        found = (self._first_with_wording.get(wording.casefold()) for wording in wordings)
        return list(dict.fromkeys(index for index in found if index is not None))

    @cached_property
    def _first_with_wording(self) -> dict[str, int]:
        return {line.casefold(): index for index, line in reversed(list(enumerate(self.lines)))}

    @cached_property
    def rules(self) -> Language:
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
        return int(self.lengths.sum())

    @cached_property
    def originals(self) -> np.ndarray:
        """(sentences,) the first sentence with the same wording, which is usually the sentence itself."""
        return np.array([self._first_with_wording[line.casefold()] for line in self.lines])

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
    def opens_paragraph(self) -> np.ndarray:
        """(sentences,)"""
        return np.diff([sentence.paragraph for sentence in self.sentences], prepend=-1) != 0

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens.of(self.lines, self.rules)

    @cached_property
    def terms(self) -> Terms:
        return Terms.of(self.tokens, len(self), self.rules)

    @cached_property
    def context(self) -> np.ndarray:
        """(sentences,) the sentence that each needs before it to be understood, or -1.

        That is the previous sentence after an opener like "He", and the lead-in for a list item.
        """
        needed = np.full(len(self), -1)
        lead_in = -1
        for index, line in enumerate(self.lines):
            in_list = self.paragraphs[self.sentences[index].paragraph].block.item
            if self.positions[index] == 0 or not in_list:
                lead_in = -1
            if lead_in >= 0 and self.opens_paragraph[index]:
                needed[index] = lead_in
            elif self.positions[index] > 0 and leans_on_previous(line, self.rules):
                needed[index] = index - 1
            if is_lead_in(line):
                lead_in = index
        return np.where(needed >= 0, self.originals[needed], -1)


def _notices_of(source: Source) -> Iterator[str]:
    yield from source.notices
    if source.image_pages:
        pages = ", ".join(map(str, source.image_pages))
        subject = f"Pages {pages} are" if len(source.image_pages) > 1 else f"Page {pages} is"
        yield f"{subject} mostly image. Text inside images is not read; that needs OCR."


def _named_apart(sources: list[Source]) -> Iterator[Source]:
    """Among several sources each needs a name of its own, or citations could not tell them apart."""
    taken: set[str | None] = set()
    for number, source in enumerate(sources, 1):
        name = source.name
        if len(sources) > 1:
            name = name or source.title or f"Text {number}"
            name = f"{name} ({number})" if name in taken else name
        taken.add(name)
        yield replace(source, name=name)


class _Builder:
    """Lays sources end to end and cuts their prose into sentences."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.length = 0
        self.sentences: list[Sentence] = []
        self.skipped: list[Skipped] = []
        self.paragraphs: list[Paragraph] = []
        self.sources: list[Source] = []
        self.sentences_by_language: Counter[str] = Counter()

    def add(self, source: Source) -> None:
        if not source.blocks:
            raise InputError("There is no text to summarize. Paste some, or choose a file that holds text.")
        if self.parts:
            self._write("\n\n")
        characters = self.length + sum(len(block.text) for block in source.blocks)
        check_limit(characters, MAX_CHARACTERS, "characters")
        prose = [block.text for block in source.blocks if block.kind is Kind.PROSE]
        if source.language is None:
            language = detect_language("\n".join(prose or [block.text for block in source.blocks]))
        else:
            language = language_named(source.language)

        before, section, title = len(self.sentences), None, source.title
        for number, block in enumerate(source.blocks):
            if block.kind is Kind.HEADING:
                section = re.sub(r"^#+ ", "", collapse(block.text)).removesuffix(":") or None
                title = title or (section if number == 0 and not block.text[0].isdigit() else None)
            first = len(self.sentences)
            if block.kind is Kind.PROSE or source.include_all or not prose:
                self._split(block, language, source.name, section)
            else:
                self.skipped.append(Skipped(self.length, self.length + len(block.text), block.kind.value))
            sentences = range(first, len(self.sentences))
            self.paragraphs.append(Paragraph(self.length, block, len(self.sources), sentences))
            self._write(block.text + block.gap)
        self.sentences_by_language[language.code] += len(self.sentences) - before
        self.sources.append(replace(source, title=title, language=language.code))

    def _write(self, text: str) -> None:
        self.parts.append(text)
        self.length += len(text)

    def _split(self, block: Block, language: Language, source: str | None, section: str | None) -> None:
        bullet = BULLET.match(block.text) if block.item and block.kind is Kind.PROSE else None
        offset = bullet.end() if bullet and bullet.end() < len(block.text) else 0
        if offset:
            marker_end = self.length + len(block.text[:offset].rstrip())
            self.skipped.append(Skipped(self.length, marker_end, Kind.LIST_MARKER.value))
        text, base = block.text[offset:], self.length + offset
        for start, end in sentence_spans(text, language):
            index, page = len(self.sentences), block.page_at(offset + start)
            check_limit(index + 1, MAX_SENTENCES, "sentences")
            self.sentences.append(
                Sentence(index, base + start, base + end, text[start:end], source, page, section, len(self.paragraphs))
            )

    def document(self) -> Document:
        ((language, _),) = self.sentences_by_language.most_common(1)
        notices = [
            f"{source.name}: {notice}" if source.name else notice
            for source in self.sources
            for notice in _notices_of(source)
        ]
        if language not in SUPPORTED:
            notices.append(
                f"There is no stemmer or stop list for the language '{language}', so words are matched as "
                "written. Set the language if this is the wrong one."
            )
        if len(self.sentences_by_language) > 1:
            notices.append(f"The sources are in several languages. Their words are all read as '{language}'.")
        return Document(
            text="".join(self.parts),
            title=self.sources[0].title if len(self.sources) == 1 else None,
            language=language,
            sentences=tuple(self.sentences),
            skipped=tuple(self.skipped),
            paragraphs=tuple(self.paragraphs),
            sources=tuple(self.sources),
            notices=tuple(notices),
        )
