"""Pages with Arabic or Hebrew. PDFium turns some stretches of a line and not others, so only places are trusted."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from summarizer.languages.direction import (
    RIGHT_TO_LEFT,
    RIGHT_TO_LEFT_WORD,
    is_right_to_left,
    reading_order,
    with_brackets_facing,
)
from summarizer.readers.pdf.glyphs import UNNAMED, Glyphs, rare_signs
from summarizer.readers.pdf.renumbered import NEXT_ROW, OVERHUNG_GAP, Named
from summarizer.readers.pdf.setting import is_slanted
from summarizer.structure.lines import Page

_VOWEL_SIGN = re.compile(r"[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u065f\u0670]")
_ENDS_A_WORD = re.compile("[اة]\u064b")  # the accusative's ending
_ENDS_AT_THE_LEFT = re.compile(r"[.,:،؟]\w")  # as a line of Latin words or figures does among Arabic ones
_NO_QUOTATION = 0.7  # of the letters of a line on a Latin page: with fewer in Arabic or Hebrew, it only quotes them
_CLINGS = ".،,؛:؟"  # to the word on its right
_LONGEST_ROW, _LONGEST_WORDS = 150, 40  # characters; the second is for two words
_MUCH_LARGER = 1.9  # times the size, which is more than a letter has beside its superscript
# These are in ems, that is, in multiples of the font's size.
_WORD_GAP, _WORD_GAP_AT_SIGNS = 0.12, 0.2  # a letter that is named with its vowel sign may get the sign's box
_HIGHEST_STROKE = 0.15
_LIGATURES = frozenset(unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB1D, 0xFEFD))


class Direction:
    """Which way a page and each of its lines are read. A line is given as it is shown, from left to right."""

    def __init__(self, page_text: str) -> None:
        self.has_any = bool(RIGHT_TO_LEFT.search(rare_signs(page_text)) and RIGHT_TO_LEFT_WORD.search(page_text))
        self.is_right_to_left = self.has_any and is_right_to_left(page_text)

    def runs_from_the_right(self, shown: str) -> bool:
        """Whether a line starts at its right end."""
        if self.is_right_to_left:
            return bool(RIGHT_TO_LEFT.search(shown) or _ENDS_AT_THE_LEFT.match(shown))
        if not self.has_any or shown[-1] in ".,;:":
            return False
        return is_right_to_left(shown, 0 if shown[0] in ".،؟" else _NO_QUOTATION)

    def as_read(self, glyphs: Glyphs, shown: str, start: int) -> tuple[str, Sequence[int]]:
        """A line's characters and their numbers, in the order of reading."""
        if not self.has_any or is_slanted(glyphs, start):
            return shown, range(start, start + len(shown))
        order = reading_order(shown, from_the_right := self.runs_from_the_right(shown))
        return with_brackets_facing("".join(shown[at] for at in order), from_the_right), [start + at for at in order]


class _Shape(NamedTuple):
    """What is drawn as one: a letter or a ligature, with its vowel signs."""

    place: float  # between its origin and its middle, as stacked letters may share either
    origin: tuple[float, float]
    middle: float
    letters: list[int]  # as they are read
    signs: list[int]

    @property
    def first(self) -> int:
        return self.letters[0]

    @property
    def characters(self) -> list[int]:
        return [*self.letters, *self.signs]


def as_shown(glyphs: Glyphs, direction: Direction) -> Iterator[Named]:
    """The page's characters, with those of each line that needs it from left to right, as in any other script."""
    needs_order = RIGHT_TO_LEFT if direction.is_right_to_left else RIGHT_TO_LEFT_WORD
    rows = _rows(glyphs, _shapes(glyphs))
    starts = [0, *(min(row[0].letters) for row in rows[1:]), len(glyphs.text)]
    for row, (start, end) in zip(rows, pairwise(starts), strict=True):
        if needs_order.search(glyphs.text, start, end) and not is_slanted(glyphs, row[0].first):
            yield from _from_the_left(glyphs, sorted(row))
        else:
            yield from zip(glyphs.text[start:end], range(start, end), strict=True)


def _from_the_left(glyphs: Glyphs, row: list[_Shape]) -> Iterator[Named]:
    yield "\n", row[0].first
    for number, shape in enumerate(row):
        if number and _are_apart(glyphs, row[number - 1], shape):
            yield " ", row[number - 1].first
        is_turned = RIGHT_TO_LEFT.match(glyphs.text, shape.first)
        yield from ((glyphs.text[at], at) for at in (shape.characters[::-1] if is_turned else shape.characters))
    yield "\n", row[-1].first


def _shapes(glyphs: Glyphs) -> list[_Shape]:
    """In PDFium's order."""
    text, signs = glyphs.text, [sign.start() for sign in _VOWEL_SIGN.finditer(glyphs.text)]
    places = (at for at in glyphs.without_spaces(range(len(text))) if not _VOWEL_SIGN.match(text, at))
    shapes = [
        _Shape((origin[0] + sum(span) / 2) / 2, origin, sum(span) / 2, _as_read(text, list(letters)), [])
        for (origin, span), letters in groupby(places, lambda at: (glyphs.origin(at), glyphs.span(at)))
    ]
    shapes = [shape for shape in shapes if not _only_stretches(glyphs, shape.first)]
    for sign in signs:
        after = bisect(shapes, sign, key=lambda shape: shape.first)
        _carrier(glyphs, sign, shapes[max(0, after - _LONGEST_ROW) : after + _LONGEST_ROW]).signs.append(sign)
    return shapes


def _only_stretches(glyphs: Glyphs, at: int) -> bool:
    """Justified Arabic is filled out with strokes inside its words, which a file may leave without a name."""
    return (glyphs.text[at] < " " or glyphs.text[at] == UNNAMED) and 0 < glyphs.ink(at).top < _HIGHEST_STROKE


def _carrier(glyphs: Glyphs, sign: int, shapes: list[_Shape]) -> _Shape:
    """The letter that is named together with a vowel sign, or else stands under or over it."""
    origin, middle, reach = glyphs.origin(sign), sum(glyphs.span(sign)) / 2, NEXT_ROW * glyphs.style(sign).size
    return min(
        shapes, key=lambda one: (one.origin != origin, abs(one.origin[1] - origin[1]) > reach, abs(one.middle - middle))
    )


def _as_read(text: str, characters: list[int]) -> list[int]:
    """PDFium turns the letters of a ligature round, unless the file names it by a single character."""
    letters = "".join(text[at] for at in characters)
    is_in_order = not RIGHT_TO_LEFT.match(letters) or (letters in _LIGATURES and letters[::-1] not in _LIGATURES)
    return characters if is_in_order else characters[::-1]


def _rows(glyphs: Glyphs, shapes: list[_Shape]) -> list[list[_Shape]]:
    """PDFium ends its lines at vowel signs too, and may run a watermark or the next column's line into one."""
    rows: list[list[_Shape]] = []
    for shape in shapes:
        if not (rows and all(_are_level(glyphs, rows[-1][end].first, shape.first) for end in (0, -1))):
            rows.append([])
        rows[-1].append(shape)
    return rows


def _are_level(glyphs: Glyphs, one: int, other: int) -> bool:
    """Whether two characters stand in one row. A much larger one may stand beside several."""
    small, large = sorted((glyphs.style(one).size, glyphs.style(other).size))
    is_near = abs(glyphs.baseline(one) - glyphs.baseline(other)) < NEXT_ROW * small
    return is_near and large < _MUCH_LARGER * small and not (is_slanted(glyphs, one) or is_slanted(glyphs, other))


def _are_apart(glyphs: Glyphs, left: _Shape, right: _Shape) -> bool:
    """PDFium's spaces are right between plain letters, but may be on the wrong side of a bracket or a figure."""
    text, between = glyphs.text, range(*sorted((left.first, right.first)))
    gap = (right.origin[0] - glyphs.span(left.first)[1]) / (glyphs.style(right.first).size or 1)
    if left.signs or right.signs or _VOWEL_SIGN.search(text, between.start, between.stop):
        return _are_apart_beside_signs(glyphs, left, right, between, gap)
    one, other = text[left.first], text[right.first]
    if not one.isalnum() or len(between) > _LONGEST_WORDS:
        return gap > _WORD_GAP
    is_spaced, turned = " " in text[between.start : between.stop], len(RIGHT_TO_LEFT.findall(one + other))
    if (other.isalnum() and turned != 1) or (one.isalpha() and not turned and left.first < right.first):
        return is_spaced
    may_overhang = is_spaced and turned and (other.isalnum() or other in _CLINGS)
    return gap > (OVERHUNG_GAP if may_overhang else _WORD_GAP)


def _are_apart_beside_signs(glyphs: Glyphs, left: _Shape, right: _Shape, between: range, gap: float) -> bool:
    """There, PDFium guesses spaces inside words, so only the spelling and the file's own spaces count."""
    text = glyphs.text
    if text[left.first] in _CLINGS:
        return False
    if RIGHT_TO_LEFT.match(text, left.first) and _ENDS_A_WORD.search("".join(text[at] for at in right.characters)):
        return True
    drawn = (sum(glyphs.span(at)) / 2 for at in between if text[at] == " " and glyphs.drawn_by(at))
    return gap > _WORD_GAP_AT_SIGNS or any(left.place < space < right.place for space in drawn)


def mirrored(page: Page, width: float) -> Page:
    """So that lines start at the left and the first column stands there, as the rules of layout expect."""
    return replace(
        page,
        lines=[replace(line, left=width - line.right, right=width - line.left) for line in page.lines],
        rules=tuple(rule._replace(left=width - rule.right, right=width - rule.left) for rule in page.rules),
        frames=tuple(area._replace(left=width - area.right, right=width - area.left) for area in page.frames),
        pictures=tuple(area._replace(left=width - area.right, right=width - area.left) for area in page.pictures),
    )
