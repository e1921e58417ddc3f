"""What a viewer shows at a place on a PDF page. Shapes cover one another, so only the picture can tell."""

from functools import cached_property

import numpy as np
import pypdfium2 as pdfium

from summarizer.readers.pdf.drawing import BLACK
from summarizer.structure.lines import Area, Rule

_EVEN, _CONTRAST = 8, 60  # shades of grey, of 255: within a blank place, and between a line and its ground
_UNBROKEN = 0.9  # the share of a rule's length that shows it to be drawn over the text
_PIXELS_A_POINT, _FEWEST_PIXELS, _MOST_PIXELS = 1.5, 5, 1600
_PLACES_DRAWN_ALONE = 20  # for more, it is quicker to draw the whole page once


class View:
    """The picture of one upright page, drawn as it is needed."""

    def __init__(self, page: pdfium.PdfPage, with_fields: bool = False) -> None:
        self._page, self._places, self._with_fields = page, 0, with_fields

    def with_fields(self) -> "View":
        """The same with a form's fields, which PDFium draws over all else."""
        return View(self._page, with_fields=True)

    def is_black(self, area: Area) -> bool:
        """Whether there is nothing but black."""
        return bool((shades := self._shades(area)).size and shades.max() < BLACK)

    def is_blank(self, area: Area) -> bool:
        """Whether there is one even colour."""
        return bool((shades := self._shades(area)).size and np.ptp(shades) < _EVEN)

    def shows(self, rule: Rule, size: float) -> bool:
        """Whether a rule across text of this size can be seen from end to end, and is neither faint nor covered."""
        shades = self._shades(Area(rule.left, rule.height - size / 2, rule.right, rule.height + size / 2))
        if not shades.size:
            return False
        middle = len(shades) // 2
        contrast = np.abs(shades[max(0, middle - 2) : middle + 2] - np.median(shades)).max(axis=0)
        return bool(np.mean(contrast[1:-1] > _CONTRAST) >= _UNBROKEN)

    def _shades(self, area: Area) -> np.ndarray:
        """(rows, columns) and empty for a place that is too small to draw."""
        width, height = self._page.get_size()
        left, bottom, right, top = (max(0, cut) for cut in (*area[:2], width - area.right, height - area.top))
        if min(width - left - right, height - bottom - top) * self._scale < _FEWEST_PIXELS:
            return np.zeros((0, 0))
        self._places += 1
        if self._places <= _PLACES_DRAWN_ALONE:
            return self._drawn((left, bottom, right, top))
        rows, columns = self._whole.shape
        left, bottom, right, top = (int(np.ceil(cut * self._scale)) for cut in (left, bottom, right, top))
        return self._whole[top : rows - bottom, left : columns - right]

    @cached_property
    def _scale(self) -> float:
        return min(_PIXELS_A_POINT, _MOST_PIXELS / max(*self._page.get_size(), 1))

    @cached_property
    def _whole(self) -> np.ndarray:
        return self._drawn((0, 0, 0, 0))

    def _drawn(self, cuts: tuple[float, float, float, float]) -> np.ndarray:
        picture = self._page.render(self._scale, crop=cuts, grayscale=True, may_draw_forms=self._with_fields).to_numpy()
        return picture.reshape(picture.shape[:2]).copy()  # the bitmap's memory goes with it
