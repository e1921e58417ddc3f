"""What a PDF page draws beside its text: images, and thin level lines such as those that strike words out."""

import ctypes
import struct
from collections.abc import Iterator
from itertools import repeat
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.readers.pdf.glyphs import bare

_DEEPEST_FORM = 14
_THICKEST_RULE = 3  # points, with the margin that PDFium gives a stroke
# A chart is drawn in thousands of objects, and pypdfium2's own walk takes ten times as long over each.
_get_type = bare(raw.FPDFPageObj_GetType, ctypes.c_int)
_get_bounds = bare(raw.FPDFPageObj_GetBounds, ctypes.c_int)
_get_of_page = bare(raw.FPDFPage_GetObject, raw.FPDF_PAGEOBJECT)
_four_floats = struct.Struct("4f").unpack_from


class Rule(NamedTuple):
    """A thin level line on the upright page."""

    height: float
    left: float
    right: float


class Drawing:
    """The images and rules of one page."""

    def __init__(self, page: pdfium.PdfPage, to_upright: tuple[float, ...]) -> None:
        self.image_area = 0.0  # in square points
        self.rules: list[Rule] = []  # from the bottom up
        objects = map(_get_of_page, repeat(page.raw), range(raw.FPDFPage_CountObjects(page)))
        self._walk(objects, pdfium.PdfMatrix(*to_upright), 0)
        self.rules.sort()

    def _walk(self, objects: Iterator[Any], matrix: pdfium.PdfMatrix, depth: int) -> None:
        bounds, (a, b, c, d, e, f) = (ctypes.c_float * 4)(), matrix.get()
        sides = [ctypes.byref(bounds, ctypes.sizeof(ctypes.c_float) * side) for side in range(4)]
        for drawn in objects:
            if (kind := _get_type(drawn)) == raw.FPDF_PAGEOBJ_TEXT:
                continue
            if kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                raw.FPDFPageObj_GetMatrix(drawn, own := raw.FS_MATRIX())
                inner = map(raw.FPDFFormObj_GetObject, repeat(drawn), range(raw.FPDFFormObj_CountObjects(drawn)))
                self._walk(inner, pdfium.PdfMatrix.from_raw(own).multiply(matrix), depth + 1)
            elif _get_bounds(drawn, *sides):
                left, bottom, right, top = _four_floats(bounds)
                x, y, across, up = (left + right) / 2, (bottom + top) / 2, right - left, top - bottom
                width, height = abs(a * across) + abs(c * up), abs(b * across) + abs(d * up)
                if kind == raw.FPDF_PAGEOBJ_IMAGE:
                    self.image_area += width * height
                elif height < _THICKEST_RULE < width:
                    middle = a * x + c * y + e
                    self.rules.append(Rule(b * x + d * y + f, middle - width / 2, middle + width / 2))
