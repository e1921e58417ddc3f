"""The cells of tables that hold words. Read row by row, their lines would make sentences that nobody wrote."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, filterfalse, groupby, pairwise
from math import inf
from typing import NamedTuple

from summarizer.languages.characters import is_finished
from summarizer.readers.pdf.gaps import Span, last_of, wide_gaps
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.setting import traits_of
from summarizer.structure.blocks import LIST_START
from summarizer.structure.layout import HEADING_SIZE
from summarizer.structure.wording import cell_says_something

_GUTTER = 0.6  # ems; no less parts two cells
_SEAM = 3  # points
_WIDEST_CELL = 0.92  # of the table
_ABOUT = 0.8  # of another width
_MOST_DIGITS = 0.3  # of the characters; a table of figures is known by its rows
_LONG_CELL, _TALL_CELL = 700, 14  # characters and lines, as a column of the page has
_FEWEST_ROWS, _FEWEST_ALIGNED, _BANDS_COMPARED = 2, 3, 4
_TWO_FIGURES = re.compile(r"\d\W{0,2} \W?[\d.,]++\W{0,3}$", re.M)  # at the end of a line
_DIGIT, _SENTENCE_END = re.compile("[0-9]"), re.compile(r"[^\W\d_]{2}[.?!।](?:\s|$)|[。？！]")


class _Stretch(NamedTuple):
    """Words with no wide gap among them."""

    left: float
    right: float
    start: int
    end: int
    baseline: float


_Band = list[list[_Stretch]]  # the lines between two rules
_Cell = list[_Stretch]  # one for each line
_Row = list[_Cell]


class Cells:
    """Finds them among the lines of one page."""

    def __init__(self, glyphs: Glyphs, text: str) -> None:
        self._glyphs, self._text = glyphs, text

    def within(self, bands: Iterable[list[Span]], width: float = inf, are_short: bool = False) -> Iterator[list[Span]]:
        """The lines of each cell, in bands from the top down. One line that ends no sentence stays a whole row."""
        for table in self._tables(bands, width):
            rows = self._rows(table)
            is_too_long = are_short and any(_is_long(cell) for row in rows for cell in row)
            if is_too_long or any(self._runs_on(*cells) for row in rows for cells in pairwise(row)):
                continue
            rows = list(filterfalse(self._is_the_pages_text, rows))
            if sum(map(_is_level, rows)) < _FEWEST_ROWS:
                continue
            for row in dropwhile(lambda row: len(row) == 1, rows):  # a title or a unit
                if self._is_one_bare_line(row):
                    yield [(row[0][0].start, row[-1][0].end)]
                else:
                    yield from ([(line.start, line.end) for line in cell] for cell in row)

    def _tables(self, bands: Iterable[list[Span]], width: float) -> Iterator[list[_Band]]:
        """Bands that follow each other, and share a gutter."""
        table: list[_Band] = []
        for spans in bands:
            band = self._band(spans, width)
            if table and not (band and self._columns([*table[-_BANDS_COMPARED:], band])[1:]):
                yield table
                table = []
            table += [band] if band else []
        if table:
            yield table

    def _band(self, spans: list[Span], width: float) -> _Band:
        """Nothing, unless the lines are words that stand in columns."""
        words = "\n".join(self._text[start:end] for start, end in spans)
        are_figures = 2 * len(_TWO_FIGURES.findall(words)) > len(spans) and not _SENTENCE_END.search(words)
        if are_figures or len(_DIGIT.findall(words)) >= _MOST_DIGITS * len(words):
            return []
        lines: dict[Span, list[_Stretch]] = {}
        for span in sorted(spans, key=lambda span: span[0] - span[1]):  # the longest shows running text at once
            lines[span] = list(self._stretches(*span))
            if any(one.right - one.left > _WIDEST_CELL * width for one in lines[span]):
                return []
        band = [lines[span] for span in spans]
        return band if self._columns([band])[1:] else []

    def _stretches(self, start: int, end: int) -> Iterator[_Stretch]:
        glyphs, last = self._glyphs, last_of(self._text, start, end)
        left = glyphs.span(start)[0]
        for gap in wide_gaps(glyphs, self._text, start, end, _GUTTER * glyphs.style(start).size):
            yield _Stretch(left, gap.left, start, gap.next_character, glyphs.baseline(start))
            left, start = gap.right, gap.next_character
        yield _Stretch(left, glyphs.span(last)[1], start, end, glyphs.baseline(start))

    def _columns(self, table: list[_Band]) -> list[float]:
        """Where each starts. Bullets make no column of their own."""
        columns: list[float] = []
        right, are_bullets = -inf, False
        for stretch in sorted(stretch for band in table for line in band for stretch in line):
            if stretch.left > right + _SEAM:
                columns += [] if are_bullets else [stretch.left]
                are_bullets = True
            are_bullets = are_bullets and bool(LIST_START.fullmatch(f"{self._words(stretch)} "))
            right = max(right, stretch.right)
        return columns

    def _rows(self, table: list[_Band]) -> list[_Row]:
        """A cell's lines are drawn one after the other. A wide one hides a gutter in its own row only."""
        shared = self._columns(table)
        aligned = Counter(round(stretch.left) for band in table for line in band for stretch in line)
        rows: list[_Row] = []
        for band in table:
            columns = shared + [left for left in self._columns([band]) if aligned[round(left)] >= _FEWEST_ALIGNED]
            before = len(columns) + 1
            for column, line in chain.from_iterable(_by_column(line, columns) for line in band):
                if column == before and line.baseline < rows[-1][-1][-1].baseline:
                    rows[-1][-1].append(line)
                elif column > before:
                    rows[-1].append([line])
                else:
                    rows.append([[line]])
                before = column
        return rows

    def _is_the_pages_text(self, row: _Row) -> bool:
        """Two cells may be a paragraph and what hangs beside it: its heading, its speaker, its number or its term."""
        if row[2:]:
            return False
        label, text = (" ".join(map(self._words, cell)) for cell in (row[0], row[-1]))
        (size, font, _), (text_size, text_font, _) = (self._glyphs.style(cell[0].start) for cell in (row[0], row[-1]))
        stands_out = size > HEADING_SIZE * text_size or (traits_of(font).bold and not traits_of(text_font).bold)
        leads_in = row[1:] and (label.endswith(":") or not label.strip("0123456789.()") or text[0].islower())
        return any(map(_is_long, row)) or bool(leads_in) or (stands_out and not self._is_one_bare_line(row))

    def _runs_on(self, cell: _Cell, following: _Cell) -> bool:
        """Whether a sentence goes on in the next, as it does in the columns of a page and in no table."""
        if not cell[1:] or is_finished(self._words(cell[-1])):
            return False
        ends, next_ends = (_SENTENCE_END.search(self._text, one[0].start, one[-1].end) for one in (cell, following))
        width, next_width = (max(line.right for line in one) - one[0].left for one in (cell, following))
        if self._words(following[0])[0].islower():  # a name may be in lower case too, beside a narrow label
            return bool(ends or (next_ends and 2 * width > next_width))
        is_full = cell[-1].right - cell[0].left > _ABOUT * width
        return bool(ends and next_ends) and is_full and min(width, next_width) > _ABOUT * max(width, next_width)

    def _is_one_bare_line(self, row: _Row) -> bool:
        lines = [line for cell in row for line in cell]
        is_one_line = len(lines) == len(row) and all(one.end == other.start for one, other in pairwise(lines))
        words = self._text[lines[0].start : lines[-1].end].strip()
        return is_one_line and not (_SENTENCE_END.search(words) or cell_says_something(words))

    def _words(self, stretch: _Stretch) -> str:
        return self._text[stretch.start : stretch.end].strip()


def _is_long(cell: _Cell) -> bool:
    return cell[-1].end - cell[0].start > _LONG_CELL or len(cell) > _TALL_CELL


def _is_level(row: _Row) -> bool:
    """Whether it has cells side by side."""
    return any(
        one[-1].baseline - _SEAM < other[0].baseline and other[-1].baseline - _SEAM < one[0].baseline
        for one, other in pairwise(row)
    )


def _by_column(line: list[_Stretch], columns: list[float]) -> Iterator[tuple[int, _Stretch]]:
    for column, (first, *others) in groupby(line, key=lambda one: sum(left <= one.right for left in columns)):
        yield column, first._replace(right=others[-1].right, end=others[-1].end) if others else first
