"""The gaps inside PDFium's lines. It runs all into one line that is drawn in a row, whatever column it stands in."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from summarizer.readers.pdf.glyphs import Glyphs

Span = tuple[int, int]  # of a page's characters

INNER_SPACE = re.compile(r"  *+(?=\S)")
STRETCH = re.compile(r"\S+")
WORD = re.compile(r"(?<!\S)[^\W\d]\S*")
LEVEL = 0.5  # points by which the baselines of one row may differ
_GUTTER = 1.0  # ems
_ABOUT_LEVEL = 12  # points
# A gutter shows in this many of a page's longest lines, with this many words on each side.
_LINES_TRIED, _GUTTER_LINES, _GUTTER_WORDS = 6, 4, 4


def last_of(text: str, start: int, end: int) -> int:
    """The number of a line's last character that is no white space."""
    return start + len(text[start:end].rstrip()) - 1


class Places(dict[Span, tuple[float, float, float, float]]):
    """The origins of each line's first and last characters, asked for once."""

    def __init__(self, glyphs: Glyphs, text: str) -> None:
        self._origin, self._text = glyphs.origin, text

    def __missing__(self, line: Span) -> tuple[float, float, float, float]:
        self[line] = ends = self._origin(line[0]) + self._origin(last_of(self._text, *line))
        return ends


class Gap(NamedTuple):
    """The room between two words."""

    next_character: int
    left: float
    right: float

    @property
    def width(self) -> float:
        """In points."""
        return self.right - self.left

    def holds(self, x: float) -> bool:
        """Whether a place lies in it, or at its end."""
        return self.left < x <= self.right + 1


def wide_gaps(glyphs: Glyphs, text: str, start: int, end: int, width: float) -> Iterator[Gap]:
    """Those of a line that are wider than so many points."""
    for space, following in map(re.Match.span, INNER_SPACE.finditer(text, start, end)):
        left, right = glyphs.between(space - 1, following)
        if right - left > width:
            yield Gap(following, left, right)


def middles_of(glyphs: Glyphs, start: int, end: int) -> dict[int, float]:
    """Where each of a line's characters stands across the page, by its number. Spaces are left out."""
    return {at: sum(glyphs.span(at)) / 2 for at in glyphs.without_spaces(range(start, end))}


def parted_at(middles: dict[int, float], edges: list[float]) -> Iterator[Span]:
    """The stretches that these characters make before, between and after some places across the page."""
    for _, alike in groupby(middles, lambda at: sum(edge <= middles[at] for edge in edges)):
        stretch = list(alike)
        yield stretch[0], stretch[-1] + 1


def cut_at_gutters(glyphs: Glyphs, text: str, spans: list[Span], places: Places) -> Iterator[Span]:
    """The lines of each column, where a file draws its columns row by row."""
    gutters = _gutters(glyphs, text, spans) or _margins_drawn_in_turn(text, spans, places)
    for start, end in spans:
        for gap in wide_gaps(glyphs, text, start, end, _GUTTER * glyphs.style(start).size) if gutters else []:
            if any(map(gap.holds, gutters)):
                yield start, gap.next_character
                start = gap.next_character
        yield start, end


def _gutters(glyphs: Glyphs, text: str, spans: list[Span]) -> list[float]:
    """Where a further column starts within most of the longest lines."""
    gaps: list[Gap] = []
    for tried, (start, end) in enumerate(sorted(spans, key=lambda span: span[0] - span[1])[:_LINES_TRIED]):
        if not gaps and _LINES_TRIED - tried < _GUTTER_LINES:
            break
        if len(words := list(WORD.finditer(text, start, end))) >= 2 * _GUTTER_WORDS:
            middle = words[_GUTTER_WORDS - 1].end(), words[-_GUTTER_WORDS].start() + 1
            wide = wide_gaps(glyphs, text, *middle, _GUTTER * glyphs.style(start).size)
            gaps += (gap for gap in wide if not text[gap.next_character].isdigit())
    return [one.right for one in gaps if sum(gap.holds(one.right) for gap in gaps) >= _GUTTER_LINES]


def _margins_drawn_in_turn(text: str, spans: list[Span], places: Places) -> list[float]:
    """Where the rows of two columns are not level, PDFium joins only a few lines. The others show the second margin."""
    margins = Counter(
        round(places[other][0])
        for one, other in pairwise(spans)
        if places[one][2] < places[other][0] and abs(places[one][1] - places[other][1]) < _ABOUT_LEVEL
        if all(len(WORD.findall(text, *line)) >= _GUTTER_WORDS for line in (one, other))
    )
    return [margin for margin, count in margins.items() if count >= _GUTTER_LINES]
