"""Asking PDFium about single characters. A page takes a thousand such questions, so each is made cheap."""

import ctypes
import math
import re
import struct
import sys
from collections import Counter
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

_QUARTER, _ANGLES_TRIED = 90, 24  # degrees, and the characters that show which way a page is turned
_LONGEST_FONT_NAME = 128
_WHITE = 245  # of 255
_NO_SPACE = re.compile(r"\S")
_PLAIN = bytes(range(ord(" "), ord("~") + 1)) + b"\r\n"
LINE_END_HYPHEN = "\ufffe"  # as PDFium marks one
DROPPED = "\u200b"  # holds a character's place until `normalize` removes it
UNNAMED = "\ufffd"  # stands for a character that the file draws but does not name
TH = "\U0001fffe"  # stands for the ligature of "Th", which Unicode lacks
four_floats = struct.Struct("4f").unpack_from


def bare(function: Any, result: Any) -> Any:
    """The same function without ctypes' checks of its arguments, which take longer than the call itself."""
    return ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)


_get_angle = bare(raw.FPDFText_GetCharAngle, ctypes.c_float)
_get_box = bare(raw.FPDFText_GetLooseCharBox, ctypes.c_int)
_get_ink = bare(raw.FPDFText_GetCharBox, ctypes.c_int)
_get_origin = bare(raw.FPDFText_GetCharOrigin, ctypes.c_int)
_get_matrix = bare(raw.FPDFText_GetMatrix, ctypes.c_int)
_get_size = bare(raw.FPDFText_GetFontSize, ctypes.c_double)
_get_font = bare(raw.FPDFText_GetFontInfo, ctypes.c_ulong)
_get_fill = bare(raw.FPDFText_GetFillColor, ctypes.c_int)
_get_unicode = bare(raw.FPDFText_GetUnicode, ctypes.c_uint)
_is_hyphen = bare(raw.FPDFText_IsHyphen, ctypes.c_int)
_is_generated = bare(raw.FPDFText_IsGenerated, ctypes.c_int)
_get_object = bare(raw.FPDFText_GetTextObject, ctypes.c_void_p)
_get_of_page = bare(raw.FPDFPage_GetObject, ctypes.c_void_p)


class Style(NamedTuple):
    """How a character is set."""

    size: float
    font: bytes
    angle: float  # of its baseline on the upright page, in radians


class Ink(NamedTuple):
    """The extent of a character's shape, from its baseline, in multiples of its font's size."""

    bottom: float
    top: float
    width: float


class Colours:
    """Where PDFium writes a colour's red, green, blue and opacity."""

    def __init__(self) -> None:
        self.values = (ctypes.c_uint * 4)()
        self.places = [ctypes.byref(self.values, ctypes.sizeof(ctypes.c_uint) * part) for part in range(4)]


def upright_text(page: pdfium.PdfPage) -> pdfium.PdfTextPage:
    """The page's text, with the page turned so that most of it is upright. PDFium orders lines by that turn."""
    textpage = page.get_textpage()
    count = textpage.count_chars()
    angles = (_get_angle(textpage.raw, index) for index in range(0, count, max(1, count // _ANGLES_TRIED)))
    turns = Counter(-round(math.degrees(angle) / _QUARTER) * _QUARTER % 360 for angle in angles if angle >= 0)
    if turns and (turn := turns.most_common(1)[0][0]) != page.get_rotation():
        textpage.close()
        page.set_rotation(turn)
        return page.get_textpage()
    return textpage


def rare_signs(text: str) -> str:
    """Those of a text's characters that no plain keyboard has. To search only these for a script is far quicker."""
    return text.encode(errors="surrogatepass").translate(None, _PLAIN).decode(errors="surrogatepass")


@lru_cache(maxsize=1000)
def _style(matrix: tuple[float, ...], size: float, font: bytes, to_upright: tuple[float, ...]) -> Style:
    (x, y, up_x, up_y), (a, b, c, d) = matrix, to_upright
    return Style(abs(size) * math.hypot(up_x, up_y), font, math.atan2(b * x + d * y, a * x + c * y))


class Glyphs:
    """The characters of one page, by their numbers. Places are on the upright page, from its bottom left."""

    def __init__(self, page: pdfium.PdfPage, textpage: pdfium.PdfTextPage) -> None:
        count, self.text = textpage.count_chars(), textpage.get_text_range()
        if len(self.text) != count:  # positions in the text must be PDFium's own character numbers
            codes = map(_get_unicode, repeat(textpage.raw), range(count))
            self.text = "".join([chr(code) if code <= sys.maxunicode else chr(sys.maxunicode) for code in codes])
        left, bottom, right, top = page.get_bbox()
        self._left, self._bottom, self._top, self.turn = left, bottom, top, page.get_rotation()
        self.width, self.height = right - left, top - bottom  # before the turn
        self.to_upright = {
            0: (1, 0, 0, 1, -left, -bottom),
            90: (0, -1, 1, 0, -bottom, right),
            180: (-1, 0, 0, -1, right, top),
            270: (0, 1, -1, 0, top, -left),
        }[self.turn]
        self._page, self._handle, self._colours = page, textpage.raw, Colours()
        self._styles: dict[int | None, Style] = {}  # by the object that draws a character
        self._floats, self._name = (ctypes.c_float * 6)(), ctypes.create_string_buffer(_LONGEST_FONT_NAME)
        self._x, self._y, *self._edges = ((ctypes.c_double * 1)() for _ in range(6))

    def without_spaces(self, characters: range) -> list[int]:
        """The numbers of those that are no white space."""
        return [index for index in characters if not self.text[index].isspace()]

    def drawn_by(self, index: int) -> int | None:
        """The address of the page's object that draws a character."""
        address: int | None = _get_object(self._handle, index)
        return address

    def is_drawn_before(self, one: int, other: int) -> bool:
        """Whether the file draws one character first. PDFium numbers those of a row from left to right."""
        first, second = (self._order.get(self.drawn_by(index)) for index in (one, other))
        return first is not None and second is not None and first < second

    def is_outside_forms(self, index: int) -> bool:
        """Whether the page itself draws a character, and not a form that the page places."""
        return self.drawn_by(index) in self._order

    @cached_property
    def _order(self) -> dict[int | None, int]:
        return {_get_of_page(self._page.raw, at): at for at in range(raw.FPDFPage_CountObjects(self._page))}

    def style(self, index: int) -> Style:
        """A character's size, font and direction."""
        drawn_by = _get_object(self._handle, index)
        if (style := self._styles.get(drawn_by)) is None:
            _get_matrix(self._handle, index, self._floats)
            self._name[0] = b"\0"
            _get_font(self._handle, index, self._name, _LONGEST_FONT_NAME, None)
            setting = four_floats(self._floats), _get_size(self._handle, index), self._name.value
            style = _style(*setting, self.to_upright[:4])
            if not self.text[index : index + 1].isspace():  # one that PDFium has guessed has no size of its own
                self._styles[drawn_by] = style
        return style

    def stretch(self, index: int) -> float:
        """The width of a character's em, in points. Condensed type has a narrower one than its size."""
        _get_matrix(self._handle, index, self._floats)
        size: float = _get_size(self._handle, index)
        return abs(size) * math.hypot(*self._floats[:2])

    def is_hyphen(self, index: int) -> bool:
        """Whether a character is a hyphen that ends a line."""
        return bool(_is_hyphen(self._handle, index) == 1)

    def is_generated(self, index: int) -> bool:
        """Whether a space is PDFium's guess, and not the file's."""
        return bool(_is_generated(self._handle, index) == 1)

    def is_white(self, index: int) -> bool:
        """Whether a character is white or transparent."""
        _get_fill(self._handle, index, *self._colours.places)
        colour = self._colours.values
        return (colour[0] > _WHITE and colour[1] > _WHITE and colour[2] > _WHITE) or not colour[3]

    def are_unpainted(self) -> bool:
        """Whether the page's text is only there to be searched, judged by the middle of it."""
        middle = _NO_SPACE.search(self.text, len(self.text) // 2)
        drawn = middle and raw.FPDFText_GetTextObject(self._handle, middle.start())
        return bool(drawn and raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    def unturned(self, area: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of a rectangle of the upright page, as `around` gives them."""
        a, b, c, d, e, f = self.to_upright
        back = pdfium.PdfMatrix(1, 0, 0, 1, -e, -f).multiply(pdfium.PdfMatrix(a, c, b, d, 0, 0))
        left, bottom, right, top = back.on_rect(*area)
        return left - self._left, self._top - top, right - self._left, self._top - bottom

    def around(self, one: int, other: int) -> tuple[float, float, float, float]:
        """Left, top, right and bottom around two characters, from the top left of the unturned crop box."""
        _get_box(self._handle, one, self._floats)
        left, top, right, bottom = four_floats(self._floats)
        _get_box(self._handle, other, self._floats)
        other_left, other_top, other_right, other_bottom = four_floats(self._floats)
        return (  # `min` and `max` take ten times as long
            (left if left < other_left else other_left) - self._left,
            self._top - (top if top > other_top else other_top),
            (right if right > other_right else other_right) - self._left,
            self._top - (bottom if bottom < other_bottom else other_bottom),
        )

    def span(self, index: int) -> tuple[float, float]:
        """Where a character starts and ends across the page."""
        _get_box(self._handle, index, self._floats)
        left, top, right, bottom = four_floats(self._floats)
        if not self.turn and left <= right:
            return left - self._left, right - self._left
        a, _, c, _, e, _ = self.to_upright
        one, other = a * left + c * bottom + e, a * right + c * top + e
        return (one, other) if one <= other else (other, one)

    def between(self, one: int, other: int) -> tuple[float, float]:
        """Where one character ends across the page, and where the other starts."""
        _get_box(self._handle, one, self._floats)
        start, _, end, _ = four_floats(self._floats)
        _get_box(self._handle, other, self._floats)
        left, _, right, _ = four_floats(self._floats)
        if self.turn or end < start or right < left:
            return self.span(one)[1], self.span(other)[0]
        return end - self._left, left - self._left

    def ink(self, index: int) -> Ink:
        """The extent of a level character's shape."""
        _get_ink(self._handle, index, *self._edges)
        (left,), (right,), (bottom,), (top,) = self._edges
        a, b, c, d, _, f = self.to_upright
        baseline, size = self.baseline(index) - f, self.style(index).size or 1
        one, other = (b * left + d * bottom - baseline) / size, (b * right + d * top - baseline) / size
        return Ink(min(one, other), max(one, other), abs(a * (right - left) + c * (top - bottom)) / size)

    def origin(self, index: int) -> tuple[float, float]:
        """Where a character's baseline starts."""
        _get_origin(self._handle, index, self._x, self._y)
        if not self.turn:
            return self._x[0] - self._left, self._y[0] - self._bottom
        (a, b, c, d, e, f), x, y = self.to_upright, self._x[0], self._y[0]
        return a * x + c * y + e, b * x + d * y + f

    def baseline(self, index: int) -> float:
        """The height at which a character stands."""
        if self.turn:
            return self.origin(index)[1]
        _get_origin(self._handle, index, self._x, self._y)
        height: float = self._y[0]
        return height - self._bottom
