"""What is filled into a form. It is no part of the page's text, and a sentence without it says something else."""

import ctypes
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.languages.characters import collapse, normalize
from summarizer.readers.pdf.declarations import string_from
from summarizer.readers.pdf.gaps import Span
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.runs import runs_within
from summarizer.structure.boxes import BareRun
from summarizer.structure.lines import Area, Line

_TICKED, _UNTICKED = "☒", "☐"
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX)
_TICKABLE = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_CLINGING = tuple(".,;:!?)%")
# These are in ems, that is, in multiples of the font's size.
_TALLEST_IN_A_LINE, _BESIDE, _SPACE, _LEADING, _CHARACTER = 2.2, 2, 0.2, 1.2, 0.5


class Field(NamedTuple):
    """A place to fill in, and what it holds."""

    area: Area
    value: str

    def is_in_row(self, baseline: float, size: float) -> bool:
        """Whether it has room for one line, and stands level with this one."""
        _, bottom, _, top = self.area
        return bottom < baseline + size / 4 < top < bottom + _TALLEST_IN_A_LINE * size

    def is_beside(self, left: float, right: float, baseline: float, size: float) -> bool:
        """Whether it adjoins this stretch of a line."""
        return self.is_in_row(baseline, size) and max(self.area.left - right, left - self.area.right) < _BESIDE * size


class Form:
    """The fields of one page, if any of them is filled in."""

    def __init__(self, page: pdfium.PdfPage, glyphs: Glyphs) -> None:
        fields = list(_fields_of(page, glyphs.to_upright))
        is_filled = any(field.value != _UNTICKED for field in fields)
        self._glyphs = glyphs
        self.fields = sorted(fields, key=lambda field: (-field.area.top, field.area.left)) if is_filled else []

    def cut(self, start: int, end: int) -> Iterator[Span]:
        """The stretches of a line around its fields, without the dots, strokes or box that are printed under them."""
        glyphs = self._glyphs
        row = [one.area for one in self.fields if one.is_in_row(glyphs.baseline(start), glyphs.style(start).size)]
        if not row:
            yield start, end
            return
        places = {at: sum(glyphs.span(at)) / 2 for at in glyphs.without_spaces(range(start, end))}
        shown = [at for at, x in places.items() if glyphs.text[at].isalnum() or not any(_spans(one, x) for one in row)]
        for _, alike in groupby(shown, lambda at: sum(one.right <= places[at] for one in row)):
            stretch = list(alike)
            yield stretch[0], stretch[-1] + 1

    def filled(self, lines: list[Line], page: int) -> list[Line]:
        """The lines, with each value among the words beside it, or else as a cell under what stands above it."""
        if not lines:
            return lines
        size, lines = Counter(line.size for line in lines).most_common(1)[0][0], list(lines)
        apart = [field for field in self.fields if not self._put_in_its_row(field, lines, page)]
        # A row may open with several fields, of which only the last has words beside it.
        apart = [field for field in reversed(apart) if not self._put_in_its_row(field, lines, page)][::-1]
        for cell, field in enumerate(apart, 1 + max(line.cell for line in lines)):
            above = [line for line in lines if line.baseline > field.area.bottom and line.left < field.area.right]
            nearest = min(above, key=lambda line: (round(line.baseline), -line.left), default=None)
            place = lines.index(nearest) + 1 if nearest else 0
            lines[place:place] = self._as_a_cell(field, size, cell, page)
        return lines

    def _put_in_its_row(self, field: Field, lines: list[Line], page: int) -> bool:
        """Its line reaches to its neighbours, so that they are joined as one."""
        area, text = field.area, collapse(field.value)
        beside = [line for line in lines if field.is_beside(line.left, line.right, line.baseline, line.size)]
        before = max((line for line in beside if line.left < area.left), key=lambda line: line.left, default=None)
        after = min((line for line in beside if line.left >= area.left), key=lambda line: line.left, default=None)
        if not (model := before or after):
            return False
        left = before.right + _SPACE * model.size if before else area.left
        if after:
            right = after.left - _SPACE * model.size * (not after.text.startswith(_CLINGING))
        elif any(
            one != field and one.is_beside(area.right, area.right, model.baseline, model.size) for one in self.fields
        ):
            right = area.right
        else:
            right = min(area.right, left + _CHARACTER * model.size * len(text))
        plain = replace(model, hyphenated=False, has_columns=False, run_in_heading="", opens_bold=False)
        value = replace(plain, text=text, left=left, right=right, runs=self._runs(text, area, page))
        lines.insert(lines.index(model) + (model is before), value)
        return True

    def _as_a_cell(self, field: Field, size: float, cell: int, page: int) -> Iterator[Line]:
        left, _, right, top = field.area
        for row, text in enumerate(map(collapse, field.value.splitlines()), 1):
            if text:
                ends = left, min(right, left + _CHARACTER * size * len(text))
                runs = self._runs(text, field.area, page)
                yield Line(text, *ends, top - row * _LEADING * size, size, False, False, runs=runs, cell=cell)

    def _runs(self, text: str, area: Area, page: int) -> tuple[BareRun, ...]:
        return runs_within(text, page, self._glyphs.unturned(area))


def _spans(area: Area, x: float) -> bool:
    return area.left < x < area.right


def _fields_of(page: pdfium.PdfPage, to_upright: tuple[float, ...]) -> Iterator[Field]:
    if not (raw.FPDF_GetFormType(page.pdf) and (count := raw.FPDFPage_GetAnnotCount(page))):
        return
    settings, matrix = raw.FPDF_FORMFILLINFO(version=2), pdfium.PdfMatrix(*to_upright)
    form = raw.FPDFDOC_InitFormFillEnvironment(page.pdf, ctypes.byref(settings))
    try:
        for index in range(count):
            widget, place = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
            value = _value_of(form, widget) if raw.FPDFAnnot_GetRect(widget, place) else ""
            raw.FPDFPage_CloseAnnot(widget)
            if value:
                yield Field(Area(*matrix.on_rect(place.left, place.bottom, place.right, place.top)), value)
    finally:
        raw.FPDFDOC_ExitFormFillEnvironment(form)


def _value_of(form: Any, widget: Any) -> str:
    """What a viewer shows in it."""
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
    if raw.FPDFAnnot_GetFlags(widget) & _NOT_SHOWN:
        return ""
    if kind in _TICKABLE:
        return _UNTICKED if string_from(raw.FPDFAnnot_GetStringValue, widget, b"AS") in ("", "Off") else _TICKED
    if kind not in _TYPED or raw.FPDFAnnot_GetFormFieldFlags(form, widget) & raw.FPDF_FORMFLAG_TEXT_PASSWORD:
        return ""
    options = range(raw.FPDFAnnot_GetOptionCount(form, widget))
    if (chosen := next((at for at in options if raw.FPDFAnnot_IsOptionSelected(form, widget, at)), None)) is not None:
        return normalize(string_from(raw.FPDFAnnot_GetOptionLabel, form, widget, chosen)).strip()
    return normalize(string_from(raw.FPDFAnnot_GetFormFieldValue, form, widget)).strip()
