"""How much of a PDF page its images cover."""

import ctypes
from collections.abc import Iterator
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.readers.pdf.glyphs import bare

_DEEPEST_FORM = 14
# A chart is drawn in thousands of objects, and pypdfium2's own walk takes ten times as long over each.
_get_type = bare(raw.FPDFPageObj_GetType, ctypes.c_int)
_get_of_page = bare(raw.FPDFPage_GetObject, raw.FPDF_PAGEOBJECT)


def image_area(page: pdfium.PdfPage) -> float:
    """In square points."""
    return sum(_areas((_get_of_page(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page))), 0))


def _areas(objects: Iterator[Any], depth: int) -> Iterator[float]:
    for drawn in objects:
        kind = _get_type(drawn)
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = (ctypes.c_float() for _ in range(4))
            raw.FPDFPageObj_GetBounds(drawn, left, bottom, right, top)
            yield (right.value - left.value) * (top.value - bottom.value)
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(drawn, index) for index in range(raw.FPDFFormObj_CountObjects(drawn)))
            yield from _areas(inner, depth + 1)
