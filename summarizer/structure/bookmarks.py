"""Finding the lines that a file's bookmarks point to."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from summarizer.structure.blocks import Role
from summarizer.structure.lines import Declared, Line, Page
from summarizer.structure.wording import CAPTION, letters_of

_MOST_LINES = 4  # of one heading
_NUMBERING = re.compile(r"(?:[IVX]+|[A-Za-z])[.)]\s")
_APPENDIX = re.compile(r"[A-Z](?:\.\d+)* [A-Z]")


class Bookmark(NamedTuple):
    """An entry of a file's outline."""

    title: str
    level: int
    page: int | None


def with_bookmarks(page: Page, bookmarks: Iterable[Bookmark]) -> Page:
    """The page, with the lines that spell the title of a bookmark to it declared as a heading."""
    own = [(number, one) for number, one in enumerate(bookmarks, 1) if one.page == page.number]
    if not own:
        return page
    lines, letters = list(page.lines), [_letters(line.text) for line in page.lines]
    # LaTeX's bookmarks leave out an appendix's letter.
    unlettered = [one[1:] if _APPENDIX.match(line.text) else one for one, line in zip(letters, lines, strict=True)]
    for element, (title, level, _) in own:
        wanted = "" if CAPTION.match(title) else _letters(title)
        spans = (*_spelling(wanted, letters), *_spelling(wanted, unlettered))
        # The same words may stand in a running header or a list too, but there in smaller type.
        for index in max(spans, key=lambda span: _prominence(lines[span[0]]), default=()):
            lines[index] = replace(lines[index], declared=Declared(Role.HEADING, level, -element))
    return replace(page, lines=lines)


def _letters(text: str) -> str:
    number = _NUMBERING.match(text := text.strip())
    return letters_of(text[number.end() if number else 0 :])


def _spelling(wanted: str, lines: list[str]) -> Iterable[range]:
    for start, first in enumerate(lines):
        if first and wanted.startswith(first):
            stops = range(start + 1, start + _MOST_LINES + 1)
            if stop := next((stop for stop in stops if "".join(lines[start:stop]) == wanted), None):
                yield range(start, stop)


def _prominence(line: Line) -> tuple[bool, float, bool]:
    return not line.text[0].islower(), line.size, line.bold
