"""Finding the lines that a file's bookmarks point to."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from summarizer.structure.blocks import Role
from summarizer.structure.lines import Declared, Line, Page
from summarizer.structure.wording import CAPTION

_MOST_LINES = 4  # of one heading
_NOT_A_LETTER = re.compile(r"^(?:[IVX]+|[A-Za-z])[.)]\s|[\W\d_]+")


class Bookmark(NamedTuple):
    """An entry of a file's outline."""

    title: str
    level: int
    page: int | None


def with_bookmarks(pages: list[Page], bookmarks: Iterable[Bookmark]) -> list[Page]:
    """The pages, with the lines that spell a bookmark's title declared as a heading."""
    lines = {page.number: list(page.lines) for page in pages}
    letters: dict[int, list[str]] = {}
    for element, (title, level, page) in enumerate(bookmarks, 1):
        if page is None or page not in lines or CAPTION.match(title) or not (wanted := _letters(title)):
            continue
        if page not in letters:
            letters[page] = [_letters(line.text) for line in lines[page]]
        # The same words may stand in a running header or a list too, but there in smaller type.
        found = max(_spelling(wanted, letters[page]), key=lambda span: _prominence(lines[page][span[0]]), default=())
        for index in found:
            lines[page][index] = replace(lines[page][index], declared=Declared(Role.HEADING, level, -element))
    return [replace(page, lines=lines[page.number]) for page in pages]


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text.strip()).casefold()


def _spelling(wanted: str, lines: list[str]) -> Iterable[range]:
    for start, first in enumerate(lines):
        if first and wanted.startswith(first):
            stops = range(start + 1, start + _MOST_LINES + 1)
            if stop := next((stop for stop in stops if "".join(lines[start:stop]) == wanted), None):
                yield range(start, stop)


def _prominence(line: Line) -> tuple[bool, float, bool]:
    return not line.text[0].islower(), line.size, line.bold
