"""Blocks: the paragraphs, headings and other parts that every reader gives."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple

from summarizer.structure.boxes import Box, Run, boxes_of


class Role(StrEnum):
    """What a block is. For all but prose, the value is the reason shown for setting it aside."""

    PROSE = "prose"
    HEADING = "heading"
    RUNNING_HEADER = "running header"
    FOOTNOTE = "footnote"
    TABLE = "table"
    CAPTION = "caption"
    FORMULA = "formula"
    CODE = "code"
    AUTHORS = "author block"
    BIBLIOGRAPHY = "bibliography"
    NAVIGATION = "outside the article"
    TIMESTAMP = "timestamp"
    FRAGMENT = "fragment"
    LIST_MARKER = "list marker"


class Font(NamedTuple):
    """The type that a block is set in, where its file tells."""

    size: float
    bold: bool


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading, table or other part of a text, with what its file says of it."""

    text: str
    role: Role = Role.PROSE
    list_item: bool = False
    pages: tuple[tuple[int, int], ...] = ()  # (offset in the text, page that starts there)
    gap: str = "\n\n"  # the white space that follows
    level: int | None = None  # of a heading, 1 being the outermost
    font: Font | None = None
    runs: tuple[Run, ...] = ()
    speaker: str | None = None
    time: float | None = None  # seconds into a recording

    def page_at(self, offset: int) -> int | None:
        """The page that holds this character, from 1."""
        if not self.pages:
            return None
        return self.pages[bisect_right(self.pages, offset, key=itemgetter(0)) - 1][1]

    def boxes(self, start: int, end: int) -> tuple[Box, ...]:
        """Where `text[start:end]` stands on its pages: one box for each line."""
        if not self.runs:
            return ()
        first = max(0, bisect_right(self.runs, start, key=itemgetter(0)) - 1)
        return boxes_of(self.runs[first : bisect_left(self.runs, end, key=itemgetter(0))], start, end)


def text_of(blocks: Iterable[Block]) -> str:
    """The blocks as one text."""
    return "".join(block.text + block.gap for block in blocks)


BULLET = re.compile(r"\s*(?:[•◦▪▫■□●○‣⁃·➢►✓\uf0a7\uf0b7]\s*|[-*+]\s+|[–o]\s+(?=[A-Z][a-z]))")
LIST_START = re.compile(
    rf"{BULLET.pattern}|\s*(?:\(?(?:\d{{1,3}}|[a-zA-Z]|[ivxIVX]{{1,5}})\)|\d{{1,3}}\.|[a-z]\.|\[\d{{1,3}}\])\s"
)
