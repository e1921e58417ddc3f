"""What is filled into a form. It is no part of the page's text, and a sentence without it says something else."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import pypdfium2 as pdfium

from summarizer.languages.characters import collapse, is_finished
from summarizer.readers.pdf.gaps import Span, middles_of, parted_at
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.runs import runs_within
from summarizer.readers.pdf.view import View
from summarizer.readers.pdf.widgets import TICKED, UNTICKED, Field
from summarizer.structure.lines import Area, Line
from summarizer.structure.wrapping import runs_on

_BLANK = re.compile(r"[_…□☐❑○\uf06f\uf0a8]|[.–-]{3,}")  # as it is printed under a field
_CLINGING = tuple(".,;:!?)%")
_BORDER = 2  # points
# These are in ems, that is, in multiples of the font's size.
_TALLEST_IN_A_LINE, _CLOSE, _BESIDE, _SPACE, _LEADING, _CHARACTER = 2.2, 0.7, 2, 0.2, 1.2, 0.5


class Form:
    """The fields of one page that can be seen."""

    def __init__(self, fields: list[Field], glyphs: Glyphs, view: View, page: int) -> None:
        upright = pdfium.PdfMatrix(*glyphs.to_upright)
        placed = (field._replace(area=Area(*upright.on_rect(*field.area))) for field in fields)
        filled_in = view.with_fields()
        shown = (field for field in placed if _is_shown(field, view, filled_in))
        self._fields = sorted(shown, key=lambda field: (-field.area.top, field.area.left))
        self._glyphs, self._page, self.hides_some = glyphs, page, len(self._fields) < len(fields)

    def cut(self, start: int, end: int) -> Iterator[Span]:
        """The stretches of a line around its fields, without their printed blanks."""
        glyphs, size = self._glyphs, self._glyphs.style(start).size
        baseline = glyphs.baseline(start)
        if not (row := [field.area for field in self._fields if _is_in_row(field.area, baseline, size)]):
            yield start, end
            return
        places = middles_of(glyphs, start, end)
        for blank in _BLANK.finditer(glyphs.text, start, end):
            for at in range(*blank.span()):
                if any(area.left - size < places[at] < area.right + size for area in row):
                    del places[at]
        yield from parted_at(places, list(map(_middle, row)))

    def filled(self, lines: list[Line]) -> list[Line]:
        """The lines, with each value among the words beside it, or else as a cell after what stands above it."""
        if not lines:
            return lines
        size, lines = Counter(line.size for line in lines).most_common(1)[0][0], list(lines)
        fields = [field for field in self._fields if not _is_printed(field, lines)]
        apart = [field for field in fields if not self._put_in_its_row(field, lines)]
        # A row may open with several fields, of which only the last has words beside it.
        apart = [field for field in reversed(apart) if not self._put_in_its_row(field, lines)][::-1]
        for cell, field in enumerate(apart, 1 + max(line.cell for line in lines)):
            place = _place_after(field.area, lines)
            lines[place:place] = self._as_a_cell(field, size, cell)
        return lines

    def _put_in_its_row(self, field: Field, lines: list[Line]) -> bool:
        """Its line reaches to its neighbours, so that they are joined as one."""
        area, text = field.area, collapse(field.value)
        before, after = _neighbours(field, lines)
        if not (model := before or after):
            return False
        left = before.right + _SPACE * model.size if before else area.left
        if after:
            right = after.left - _SPACE * model.size * (not after.text.startswith(_CLINGING))
        elif any(_follows(other.area, area, model) for other in self._fields):
            right = area.right
        else:
            right = min(area.right, left + _CHARACTER * model.size * len(text))
        runs = runs_within(text, self._page, self._glyphs.unturned(area))
        plain = replace(model.as_a_model(), opens_bold=False)
        lines.insert(
            lines.index(model) + (model is before), replace(plain, text=text, left=left, right=right, runs=runs)
        )
        return True

    def _as_a_cell(self, field: Field, size: float, cell: int) -> Iterator[Line]:
        left, _, right, top = field.area
        for row, text in enumerate(map(collapse, field.value.splitlines()), 1):
            if text:
                ends = left, min(right, left + _CHARACTER * size * len(text))
                runs = runs_within(text, self._page, self._glyphs.unturned(field.area))
                yield Line(text, *ends, top - row * _LEADING * size, size, False, False, runs=runs, cell=cell)


def _is_shown(field: Field, ground: View, filled_in: View) -> bool:
    """A value may lie under a black bar, or be white on white."""
    left, bottom, right, top = field.area
    inside = Area(left + _BORDER, bottom + _BORDER, right - _BORDER, top - _BORDER)
    if inside.left >= inside.right or inside.bottom >= inside.top:
        return False
    return field.value == UNTICKED or not (ground.is_black(inside) or filled_in.is_blank(inside))


def _is_printed(field: Field, lines: list[Line]) -> bool:
    """Whether the page's own text holds the value there, as after some ways of saving."""
    left, bottom, right, top = field.area
    within = (one.text for one in lines if bottom < one.baseline < top and one.left < right and left < one.right)
    return bool(printed := " ".join(within)) and f" {collapse(field.value)} " in f" {printed} "


def _middle(area: Area) -> float:
    return (area.left + area.right) / 2


def _is_in_row(area: Area, baseline: float, size: float) -> bool:
    """Whether it has room for one line, and stands level with this one."""
    return area.bottom < baseline + size / 4 < area.top < area.bottom + _TALLEST_IN_A_LINE * size


def _follows(area: Area, earlier: Area, row: Line) -> bool:
    return _is_in_row(area, row.baseline, row.size) and abs(area.left - earlier.right) < _BESIDE * row.size


def _neighbours(field: Field, lines: list[Line]) -> tuple[Line | None, Line | None]:
    """The words before and after it in its own sentence."""
    area = field.area
    row = [line for line in lines if _is_in_row(area, line.baseline, line.size) and _adjoins(area, line, lines)]
    before = max((line for line in row if line.left < _middle(area)), key=lambda line: line.left, default=None)
    after = min((line for line in row if line.left >= _middle(area)), key=lambda line: line.left, default=None)
    if before and not after and field.value not in (TICKED, UNTICKED) and _asks_for_it(before, lines):
        return None, None
    return before, after


def _asks_for_it(line: Line, lines: list[Line]) -> bool:
    """Whether a value after this line is an answer, and opens no sentence that the next line goes on with."""
    goes_on = any(one.text[0].islower() for one in lines[lines.index(line) + 1 :][:1])
    return (is_finished(line.text) or line.text.endswith(":")) and not goes_on


def _adjoins(area: Area, line: Line, lines: list[Line]) -> bool:
    """Past a space's width it may stand in a margin, unless the next row runs across the gap."""
    near, far = (line.right, area.left) if line.left < _middle(area) else (area.right, line.left)
    if not _CLOSE * line.size < far - near < _BESIDE * line.size:
        return far - near <= _CLOSE * line.size
    rows = (one for one in lines if line.size < abs(one.baseline - line.baseline) < _TALLEST_IN_A_LINE * line.size)
    return any(one.left < near and far < one.right for one in rows)


def _place_after(area: Area, lines: list[Line]) -> int:
    """That after the nearest line over or beside it, and after the rest of that line's sentence."""
    above = (at for at, line in enumerate(lines) if line.baseline > area.bottom and line.left < area.right)
    place = 1 + min(above, key=lambda at: (round(lines[at].baseline), -lines[at].left), default=-1)
    while 0 < place < len(lines) and runs_on(lines[place - 1].text, lines[place].text):
        place += 1
    return place
