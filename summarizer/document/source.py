"""A source: one file or pasted text, read and split once, and the choices of how it is viewed."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

from summarizer.document.page_range import PageRange
from summarizer.languages import Language
from summarizer.languages.detection import detect_language
from summarizer.languages.sentences import Span, sentence_spans
from summarizer.structure.blocks import BULLET, Block, Role
from summarizer.structure.content import Content
from summarizer.structure.plain_text import plain_content
from summarizer.structure.sections import Section, sections_of


@dataclass
class Reading:
    """A whole file as it was read. It remembers its language and its sentences, so that every view shares them."""

    content: Content = field(repr=False)
    data: bytes | None = field(default=None, repr=False)  # None where work of version 1 did not keep it
    file_name: str | None = None  # None for pasted text
    detected: str | None = field(default=None, compare=False)  # its language, once that is known
    # By language and by the number of the block.
    splits: dict[str, dict[int, tuple[Span, ...]]] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def key(self) -> str:
        """The same for the same file under the same name, however it is read."""
        digest = hashlib.sha256(ascii(self.file_name).encode())
        digest.update(self.content.text.encode() if self.data is None else self.data)
        return digest.hexdigest()[:16]

    @cached_property
    def sections(self) -> list[Section | None]:
        """The innermost section of each block."""
        return list(sections_of(self.content.blocks))

    def language(self) -> str:
        """The code of the language that its prose is in."""
        if self.detected is None:
            blocks = self.content.blocks
            prose = [block for block in blocks if block.role is Role.PROSE]
            self.detected = detect_language("\n".join(block.text for block in prose or blocks)).code
        return self.detected

    def spans(self, number: int, language: Language) -> tuple[Span, ...]:
        """The sentences of one block, as offsets in its text. A bullet is part of none."""
        known = self.splits.setdefault(language.code, {})
        if number not in known:
            block = self.content.blocks[number]
            bullet = BULLET.match(block.text) if block.list_item and block.role is Role.PROSE else None
            offset = bullet.end() if bullet and bullet.end() < len(block.text) else 0
            spans = sentence_spans(block.text[offset:], language)
            known[number] = tuple(((offset + a, offset + b) for a, b in spans) if offset else spans)
        return known[number]


@dataclass(frozen=True)
class Source:
    """A reading, under the name that citations give it, with the pages that are in view."""

    reading: Reading
    name: str | None = None
    title: str | None = None  # None takes the one that was read
    language: str | None = None  # None detects it
    include_all: bool = False  # rank every block, prose or not
    pages: PageRange | None = None
    restored: frozenset[int] = frozenset()  # the numbers of set-aside blocks that the user has taken back in

    @classmethod
    def of_text(cls, text: str, name: str | None = None) -> "Source":
        """Plain text, such as a user pastes."""
        return cls(Reading(plain_content(text), text.encode(errors="replace"), name), name)

    @property
    def data(self) -> bytes | None:
        """The original bytes."""
        return self.reading.data

    @property
    def blocks(self) -> tuple[Block, ...]:
        """Those of the whole file, whatever pages are in view."""
        return self.reading.content.blocks

    @property
    def text(self) -> str:
        """That of the whole file, whatever pages are in view."""
        return self.reading.content.text

    @property
    def page_count(self) -> int | None:
        """None for a format without pages."""
        return self.reading.content.page_count

    def shows(self, page: int | None) -> bool:
        """Whether this page is in view."""
        return self.pages is None or page is None or page in self.pages
