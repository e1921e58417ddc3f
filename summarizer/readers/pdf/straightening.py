"""The text behind a crooked scan. PDFium shuffles its words where one line ends as low as the next begins."""

import math
from statistics import median

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.setting import SLANT

_LEAST_SKEW = 0.002  # radians, or a point across a page
_ANGLES_TRIED = 50


def skew_of(glyphs: Glyphs) -> float:
    """By how many radians the lines of a scanner's text rise. Painted text has no skew."""
    if not glyphs.are_unpainted():
        return 0
    letters = glyphs.without_spaces(range(0, len(glyphs.text), len(glyphs.text) // _ANGLES_TRIED + 1))
    skew = median([glyphs.style(index).angle for index in letters] or [0])
    return skew if _LEAST_SKEW < abs(skew) < SLANT else 0


def level_text(page: pdfium.PdfPage, skew: float) -> pdfium.PdfTextPage:
    """The page's text, turned about the page's middle until its lines are level. The page is left as it was."""
    _turn(page, -skew)
    textpage = page.get_textpage()
    _turn(page, skew)
    return textpage


def _turn(page: pdfium.PdfPage, angle: float) -> None:
    left, bottom, right, top = page.get_bbox()
    x, y = (left + right) / 2, (bottom + top) / 2
    matrix = pdfium.PdfMatrix().translate(-x, -y).rotate(math.degrees(angle), ccw=True).translate(x, y).get()
    for at in range(raw.FPDFPage_CountObjects(page)):
        raw.FPDFPageObj_Transform(raw.FPDFPage_GetObject(page, at), *matrix)
