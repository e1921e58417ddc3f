"""Text that is printed twice, for a shadow or to look bold. PDFium drops the repeat only in a line of few parts."""

from collections import defaultdict, deque

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.structure.contents import has_dot_leader
from summarizer.structure.lines import Line

_CROWDED = 0.35  # ems for each character, which is less than condensed type takes
_FEWEST_CHARACTERS = 12
_MOST_ALIKE = 40  # parts of one shape between the two printings
_FURTHEST = 0.4  # of a part's width or height, whichever is less


def is_crowded(line: Line) -> bool:
    """Whether it holds more characters than it has room for."""
    text = line.text
    is_narrow = line.right - line.left < _CROWDED * line.size * len(text)
    return is_narrow and line.upright and len(text) > _FEWEST_CHARACTERS and not has_dot_leader(text)


def remove_shadows(page: pdfium.PdfPage) -> bool:
    """Take from the open page each part of its text that is printed again on the same spot. Tell if there was one."""
    later: dict[object, deque[tuple[float, float]]] = defaultdict(lambda: deque(maxlen=_MOST_ALIKE))
    found = False
    for part in reversed(list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))):
        left, bottom, right, top = part.get_bounds()
        shape = round(right - left, 1), round(top - bottom, 1)
        alike = later[part.container, shape]  # each form has coordinates of its own
        if any(max(abs(x - left), abs(y - bottom)) < _FURTHEST * min(shape) for x, y in alike):
            page.remove_obj(part)
            part.close()
            found = True
        else:
            alike.append((left, bottom))
    return found
