"""The numbers in the margin of a bill or a manuscript, which PDFium runs into the lines that they count."""

import re
from collections.abc import Iterator
from itertools import pairwise

from summarizer.readers.pdf.gaps import LEVEL, Span
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.structure.lines import FEWEST_LINE_NUMBERS, are_line_numbers

_OPENING, _CLOSING = re.compile(r"([0-9]{1,4})(?: +|$)"), re.compile(r"(?<!\S)([0-9]{1,4}) *$")
_LONGEST = 8  # characters
_RULED_LINES = 20
_SMALL = 0.75  # of the text's size


def line_numbers(glyphs: Glyphs, text: str, spans: list[Span]) -> set[Span]:
    """They count most of the page's lines, or else they count on, in small type that is not raised."""
    opening = [found for span in spans if (found := _OPENING.match(text, *span))]
    closing = [
        found
        for start, end in spans
        if text[end - 1].isdigit() and (found := _CLOSING.search(text, max(start + 1, end - _LONGEST), end))
    ]
    small = list(_small_and_counting(glyphs, text, spans, sorted((*opening, *closing), key=re.Match.start)))
    # On a court's ruled paper the numbers keep their own step, so many stand alone between the lines.
    alone = sum(found.end() == found.endpos for found in opening) if _steps_of_one(opening) >= _RULED_LINES else 0
    counts_most = are_line_numbers([found[1] for found in opening], len(spans) - alone)
    return {found.span() for found in (*small, *(opening if counts_most else ()))}


def _small_and_counting(
    glyphs: Glyphs, text: str, spans: list[Span], numbers: list[re.Match[str]]
) -> Iterator[re.Match[str]]:
    if _steps_of_one(numbers) < FEWEST_LINE_NUMBERS:
        return
    start, end = max(spans, key=lambda span: span[1] - span[0])
    largest = _SMALL * glyphs.style((start + end) // 2 - text[(start + end) // 2].isspace()).size
    small = [found for found in numbers if glyphs.style(found.start()).size <= largest]
    level = [found for found in small if _is_level_with_its_line(glyphs, found)]
    if _steps_of_one(level) >= FEWEST_LINE_NUMBERS:
        margins = {round(edge) for found in level for edge in _edges(glyphs, found)}
        yield from (found for found in small if margins.intersection(map(round, _edges(glyphs, found))))


def _steps_of_one(numbers: list[re.Match[str]]) -> int:
    return sum(int(other[1]) - int(one[1]) == 1 for one, other in pairwise(numbers))


def _is_level_with_its_line(glyphs: Glyphs, number: re.Match[str]) -> bool:
    """And smaller than that, as the first cell of a table's row is not."""
    beside = number.end() if number.re is _OPENING else number.start() - 2
    if beside >= number.endpos:
        return False
    is_smaller = glyphs.style(number.start()).size < glyphs.style(beside).size
    return is_smaller and abs(glyphs.baseline(beside) - glyphs.baseline(number.start())) < LEVEL


def _edges(glyphs: Glyphs, number: re.Match[str]) -> tuple[float, float]:
    return glyphs.span(number.start())[0], glyphs.span(number.end(1) - 1)[1]
