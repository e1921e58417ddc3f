"""What a PDF page draws beside its text: images, black bars, frames, dots, and thin level lines."""

import ctypes
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.readers.pdf.frames import NARROWEST_FRAME, frames_of
from summarizer.readers.pdf.glyphs import Colours, bare, four_floats
from summarizer.structure.lines import Area, Rule

_DEEPEST_FORM = 14
_THICKEST_RULE = 3  # points, with the margin that PDFium gives a stroke
_LOWEST_BAR, _NARROWEST_BAR = 6, 10  # points
_LARGEST_DOT, _OBLONG = 30, 1.5  # in points, and as one side over the other
BLACK, _PURE_WHITE = 50, 255
_COVERING = (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_REDACT)
# A chart is drawn in thousands of objects, and pypdfium2's own walk takes ten times as long over each.
_get_type = bare(raw.FPDFPageObj_GetType, ctypes.c_int)
_get_bounds = bare(raw.FPDFPageObj_GetBounds, ctypes.c_int)
_get_fill = bare(raw.FPDFPageObj_GetFillColor, ctypes.c_int)
_get_stroke = bare(raw.FPDFPageObj_GetStrokeColor, ctypes.c_int)
_count_segments = bare(raw.FPDFPath_CountSegments, ctypes.c_int)
_get_of_page = bare(raw.FPDFPage_GetObject, raw.FPDF_PAGEOBJECT)
_SEGMENTS_OF_A_RECTANGLE = (4, 5)
_SEGMENTS_OF_A_FRAME = range(4, 120)  # a browser draws each round corner in two dozen


class Drawing:
    """The images, bars, frames, dots and rules of one page."""

    def __init__(self, page: pdfium.PdfPage, to_upright: tuple[float, ...]) -> None:
        self._page, self._colours = page, Colours()
        self.images: list[Area] = []
        self.rules: list[Rule] = []  # from the bottom up
        self.bars: list[Area] = []  # rectangles that may be black, as those are that hide words
        self.dots: list[Area] = []  # small shapes, which may be bullets
        self._grounds: list[Area] = []
        self._posts: list[Area] = []
        matrix = pdfium.PdfMatrix(*to_upright)
        self._walk(map(_get_of_page, repeat(page.raw), range(raw.FPDFPage_CountObjects(page))), matrix, 0)
        self.rules.sort()
        self.frames = frames_of(self._grounds, self._posts, self.rules)
        self.bars += self._annotated(matrix)

    @property
    def image_area(self) -> float:
        """In square points."""
        return sum((image.right - image.left) * (image.top - image.bottom) for image in self.images)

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
                left, bottom, right, top = four_floats(bounds)
                x, y, across, up = (left + right) / 2, (bottom + top) / 2, right - left, top - bottom
                x, y = a * x + c * y + e, b * x + d * y + f
                width, height = abs(a * across) + abs(c * up), abs(b * across) + abs(d * up)
                if height < _THICKEST_RULE < width:
                    self.rules.append(Rule(y, x - width / 2, x + width / 2))
                if width < _OBLONG * height and height < _OBLONG * width < _LARGEST_DOT:
                    self.dots.append(Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2))
                if kind == raw.FPDF_PAGEOBJ_IMAGE:  # however thin, as some scanners store a page in strips
                    self.images.append(Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2))
                elif height > _LOWEST_BAR and not _THICKEST_RULE <= width <= _NARROWEST_BAR:
                    self._add_shape(drawn, Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2))

    def _add_shape(self, drawn: Any, area: Area) -> None:
        if (width := area.right - area.left) < _THICKEST_RULE:
            self._posts.append(area)
        elif self._is_a_black_rectangle(drawn):
            self.bars.append(area)
        elif width > NARROWEST_FRAME and _count_segments(drawn) in _SEGMENTS_OF_A_FRAME and self._shows(drawn):
            self._grounds.append(area)

    def _is_a_black_rectangle(self, drawn: Any) -> bool:
        _get_fill(drawn, *self._colours.places)
        red, green, blue, opacity = self._colours.values[:]
        if max(red, green, blue, 255 - opacity) >= BLACK or _count_segments(drawn) not in _SEGMENTS_OF_A_RECTANGLE:
            return False
        raw.FPDFPath_GetDrawMode(drawn, fill := ctypes.c_int(), ctypes.c_int())
        return bool(fill.value)

    def _shows(self, drawn: Any) -> bool:
        """Slides draw a transparent rectangle under every text, and browsers a white one under the page."""
        raw.FPDFPath_GetDrawMode(drawn, fill := ctypes.c_int(), stroke := ctypes.c_int())
        for is_used, get_colour in ((fill.value, _get_fill), (stroke.value, _get_stroke)):
            if is_used and get_colour(drawn, *self._colours.places):
                *colour, opacity = self._colours.values
                if opacity and min(colour) < _PURE_WHITE:
                    return True
        return False

    def _annotated(self, matrix: pdfium.PdfMatrix) -> Iterator[Area]:
        for index in range(raw.FPDFPage_GetAnnotCount(self._page)):
            annotation, place = raw.FPDFPage_GetAnnot(self._page, index), raw.FS_RECTF()
            covers = raw.FPDFAnnot_GetSubtype(annotation) in _COVERING and raw.FPDFAnnot_GetRect(annotation, place)
            raw.FPDFPage_CloseAnnot(annotation)
            if covers:
                yield Area(*matrix.on_rect(place.left, place.bottom, place.right, place.top))
