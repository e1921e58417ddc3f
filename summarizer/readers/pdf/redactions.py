"""Black bars in a text. What lies under one is not read, and a mark keeps the words around it from being joined."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from summarizer.languages.characters import is_finished
from summarizer.readers.pdf.drawing import Area, Drawing
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.structure.lines import Line

REDACTED = "[redacted]"
_EDGE = 1.5  # points, in which a bar's picture is blurred
_ROW = 5  # points, within which two bars stand side by side
_MOST_BARS = 300  # a page with more holds a chart or a bar code
# These are in ems, that is, in multiples of the font's size.
_BESIDE, _TALLEST_IN_A_LINE, _NEXT_LINE = 0.8, 2.2, 1.8
_FEWEST_WORDS = 4  # beside a bar that hides no text; a chart's bar has a label and a figure


class Redactions:
    """The bars of one page."""

    def __init__(self, glyphs: Glyphs, drawing: Drawing) -> None:
        self._glyphs, self._bars = glyphs, drawing.bars if len(drawing.bars) <= _MOST_BARS else []
        self._hiding: dict[Area, None] = {}
        self._drawing, self._black = drawing, dict[Area, bool]()
        self.found = False

    def cut(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The stretches of a line before, between and after its bars."""
        x, y = self._glyphs.span(start)[1], self._glyphs.baseline(start) + self._glyphs.style(start).size / 4
        if self._glyphs.is_white(start):  # the bar is its ground, and need not be drawn to see that
            self._black |= {bar: False for bar in self._bars if bar.holds(x, y)}
        level = [bar for bar in self._bars if bar.bottom < y < bar.top and self._black.get(bar, True)]
        if not level:
            yield start, end
            return
        places = {at: sum(self._glyphs.span(at)) / 2 for at in range(start, end) if not self._glyphs.text[at].isspace()}
        left, right = min(places.values(), default=0), max(places.values(), default=0)
        bars = [bar for bar in level if bar.left < right and left < bar.right and self._is_black(bar)]
        shown = [at for at, x in places.items() if not any(bar.holds(x, y) for bar in bars)]
        self._hiding |= dict.fromkeys(bar for bar in bars if any(bar.holds(x, y) for x in places.values()))
        for _, between in groupby(shown, lambda at: sum(bar.right <= places[at] for bar in bars)):
            stretch = list(between)
            yield stretch[0], stretch[-1] + 1

    def marked(self, lines: list[Line], page: int) -> list[Line]:
        """The lines, with a mark for each bar that stands among words."""
        self.found, lines = bool(self._hiding), list(lines)
        for bar in sorted(set(self._bars), key=lambda bar: (-round(bar.top / _ROW), bar.left)):
            if self._black.get(bar, True) and (place := self._place(bar, lines)) and self._is_black(bar):
                index, neighbour, baseline = place
                lines.insert(index, self._mark(bar, neighbour, baseline, page))
                self.found = True
        return lines

    def _is_black(self, bar: Area) -> bool:
        """One with light text on it hides nothing, and only its picture tells."""
        if bar not in self._black:
            inside = Area(bar.left + _EDGE, bar.bottom + _EDGE, bar.right - _EDGE, bar.top - _EDGE)
            self._black[bar] = self._drawing.is_black(inside)
        return self._black[bar]

    def _place(self, bar: Area, lines: list[Line]) -> tuple[int, Line, float] | None:
        """Where the bar's mark goes among the lines, the line whose type it takes, and its baseline."""
        row = [(index, line) for index, line in enumerate(lines) if _is_beside(bar, line)]
        if row:
            index, line = row[0]
            words = sum(len(one.text.split()) for one in lines if abs(one.baseline - line.baseline) < _EDGE)
            is_text = bar in self._hiding or words >= _FEWEST_WORDS
            return (index + (line.left < bar.left), line, line.baseline) if is_text else None
        for index, line in enumerate(lines):
            is_above = (
                0 < line.baseline - bar.top < _NEXT_LINE * line.size and bar.left < line.right and line.left < bar.right
            )
            is_open = line.text == REDACTED or (len(line.text.split()) >= _FEWEST_WORDS and not is_finished(line.text))
            if is_above and is_open:
                return index + 1, line, bar.top - line.size
        return None

    def _mark(self, bar: Area, neighbour: Line, baseline: float, page: int) -> Line:
        run = (0, len(REDACTED), True, page, *self._glyphs.unturned(bar))
        plain = replace(neighbour, hyphenated=False, has_columns=False, run_in_heading="", mixed=False)
        return replace(plain, text=REDACTED, left=bar.left, right=bar.right, baseline=baseline, runs=(run,))


def _is_beside(bar: Area, line: Line) -> bool:
    is_level = bar.bottom < line.baseline + line.size / 4 < bar.top < bar.bottom + _TALLEST_IN_A_LINE * line.size
    return is_level and min(abs(bar.left - line.right), abs(line.left - bar.right)) < _BESIDE * line.size
