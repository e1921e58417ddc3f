"""Finding text that nobody sees, because it is white on white or transparent."""

from itertools import groupby

from summarizer.readers.pdf.drawing import Drawing
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.view import View
from summarizer.structure.lines import Area

_LOOKED_AT = 0.6  # ems above the baseline, where no other line's letters reach
_LOWEST = 3.5  # points that can be drawn


def unseen(glyphs: Glyphs, drawing: Drawing, view: View, characters: range, baseline: float, size: float) -> set[int]:
    """The numbers of those of a line's characters. PDFium calls a colour gradient white, so the picture decides."""
    hidden: set[int] = set()
    for is_white, alike in groupby(glyphs.without_spaces(characters), glyphs.is_white):
        stretch = list(alike)
        first, last = sorted((glyphs.span(stretch[0]), glyphs.span(stretch[-1])))
        area = Area(first[0] + 1, baseline, last[1] - 1, baseline + max(_LOOKED_AT * size, _LOWEST))
        middle = (area.left + area.right) / 2, (area.bottom + area.top) / 2
        # On an image it may be the recognised text of a scan.
        if is_white and not any(back.holds(*middle) for back in drawing.images) and view.is_blank(area):
            hidden.update(stretch)
    return hidden
