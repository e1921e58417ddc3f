"""The lines that a page draws but clips away. A browser leaves there a copy of a line from the page before or after."""

import ctypes
from collections.abc import Iterator
from typing import Any

from pypdfium2 import raw

from summarizer.readers.pdf.gaps import Places, Span
from summarizer.readers.pdf.glyphs import Glyphs, bare

_ASCENT = 0.7  # ems
_LINES_TRIED = 4  # at each end of a page, as a header or a footer may stand further out
_MOST_SEGMENTS = 8  # more are the outline of a picture

_get_clip = bare(raw.FPDFPageObj_GetClipPath, raw.FPDF_CLIPPATH)
_count_paths = bare(raw.FPDFClipPath_CountPaths, ctypes.c_int)
_count_segments = bare(raw.FPDFClipPath_CountPathSegments, ctypes.c_int)
_get_segment = bare(raw.FPDFClipPath_GetPathSegment, raw.FPDF_PATHSEGMENT)
_get_point = bare(raw.FPDFPathSegment_GetPoint, ctypes.c_int)


def clipped_lines(glyphs: Glyphs, lines: list[Span], places: Places) -> set[Span]:
    """Only those at the head and at the foot are tried, as some programs give every line a path of its own."""
    rising = [] if glyphs.turn else sorted(lines, key=lambda line: places[line][1])
    return {line for line in {*rising[:_LINES_TRIED], *rising[-_LINES_TRIED:]} if _is_clipped(glyphs, line[0])}


def _is_clipped(glyphs: Glyphs, index: int) -> bool:
    """Whether a character lies wholly above or below one of its paths. A form's are in a space of their own."""
    clip = _get_clip(ctypes.c_void_p(glyphs.drawn_by(index)))
    for path in range(_count_paths(clip)):
        style, bottom = glyphs.style(index), glyphs.baseline(index) - glyphs.to_upright[5]
        if (ys := list(_heights(clip, path))) and (bottom > max(ys) or bottom + _ASCENT * style.size < min(ys)):
            return not style.angle and glyphs.is_outside_forms(index)
    return False


def _heights(clip: Any, path: int) -> Iterator[float]:
    x, y, count = (ctypes.c_float * 1)(), (ctypes.c_float * 1)(), _count_segments(clip, path)
    for segment in range(count if count <= _MOST_SEGMENTS else 0):
        _get_point(_get_segment(clip, path, segment), x, y)
        yield y[0]
