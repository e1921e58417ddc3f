"""Blocks: the paragraphs, headings and other parts that every reader gives."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple, TypeVar

from summarizer.records import quick_maker
from summarizer.structure.boxes import BareRun, shifted

T = TypeVar("T")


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
    CONTENTS = "contents"
    COVER = "cover"
    NAMES = "names or addresses"
    SIGNATURE = "signature"
    BOILERPLATE = "boilerplate"
    LABEL = "label"
    HIDDEN = "hidden slide"
    REPEATED = "repeated on the next slide"
    QUOTED = "quoted mail"
    SPEAKER = "speaker"
    LIST_MARKER = "list marker"


MESSAGE = (Role.PROSE, Role.HEADING)  # the roles of what the author has to say


class Font(NamedTuple):
    """The type that a block is set in, where its file tells."""

    size: float
    bold: bool
    face: str = ""  # the font's name


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading, table or other part of a text, with what its file says of it."""

    text: str
    role: Role = Role.PROSE
    list_item: bool = False
    pages: tuple[tuple[int, int], ...] = ()  # (offset in the text, page that starts there)
    gap: str = "\n\n"  # the white space that follows
    level: int | None = None  # of the section that it opens, from 1; a heading that is a sentence stays prose
    font: Font | None = None
    runs: tuple[BareRun, ...] = ()
    speaker: str | None = None
    times: tuple[tuple[int, float], ...] = ()  # (offset in the text, seconds into a recording from there)
    panel: int | None = None  # the same for the blocks in one frame beside the flow of the text

    def page_at(self, offset: int) -> int | None:
        """The page that holds this character, from 1."""
        return _value_at(self.pages, offset) if self.pages else None

    def time_at(self, offset: int) -> float | None:
        """The seconds into a recording at which this character is shown."""
        return _value_at(self.times, offset) if self.times else None

    def as_role(self, role: Role) -> "Block":
        """The same block in another role."""
        return self if role is self.role else replace(self, role=role)

    def part(self, start: int, end: int | None = None) -> "Block":
        """`text[start:end]` as a block of its own, with its pages and places."""
        end = len(self.text) if end is None else end
        pages, times = _steps_within(self.pages, start, end), _steps_within(self.times, start, end)
        runs = tuple(shifted((run for run in self.runs if run[0] < end), -start))
        return replace(self, text=self.text[start:end], pages=pages, runs=runs, times=times)


new_block = quick_maker(Block)


def _value_at(steps: tuple[tuple[int, T], ...], offset: int) -> T:
    return steps[bisect_right(steps, offset, key=itemgetter(0)) - 1 if len(steps) > 1 else 0][1]


def _steps_within(steps: tuple[tuple[int, T], ...], start: int, end: int) -> tuple[tuple[int, T], ...]:
    later = ((at - start, value) for at, value in steps if start < at < end)
    return ((0, _value_at(steps, start)), *later) if steps else ()


def text_of(blocks: Iterable[Block]) -> str:
    """The blocks as one text."""
    return "".join(block.text + block.gap for block in blocks)


# A symbol font's signs come as private characters, and WordPerfect's bullet as an exclamation mark.
BULLET = re.compile(
    r"\s*(?:[•∙◦▪▫■□●○‣⁃·⚫🞟⧫⬩⮚➢➤►▶▸❑❖◆✓✔\uf0a7\uf0b7]\s*|[-*+!\uf06c-\uf077\uf0a8\uf0d8\uf0fc]\s+"
    r"|[–−o]\s+(?=[A-Z][a-z]|[AI] [a-z])|o\s+(?=[A-Z]{2,5} [A-Z][a-z]))"
)
LIST_START = re.compile(
    rf"{BULLET.pattern}|\s*(?:\(?(?:\d{{1,3}}|[a-zA-Z]|[ivxIVX]{{1,5}})\)|\d{{1,3}}\.|(?:[a-z]|[ivx]{{2,5}})\."
    r"|\[\d{1,3}\]|[☐☒])\s"
)
