"""Black bars in a text. What lies under one is not read, and a mark keeps the words around it from being joined."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.readers.pdf.gaps import Span, middles_of, parted_at
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.view import View
from summarizer.structure.lines import Area, Line
from summarizer.structure.wording import reads_as_words

REDACTED = "[redacted]"
_EDGE = 1.5  # points, in which a bar's picture is blurred
_ROW = 5  # points, within which two bars stand side by side
_MOST_BARS = 300  # a page with more holds a chart or a bar code
# These are in ems, that is, in multiples of the font's size.
_BESIDE, _LOWEST, _TALLEST_IN_A_LINE, _NEXT_LINE, _RAGGED = 0.8, 0.75, 2.2, 1.8, 5
_WIDER_THAN_A_BOX = 1.3  # times its height; a black square is a ticked box, or the key of a chart
_FEWEST_WORDS = 4  # beside a bar that hides no text; a chart's bar has a label and a figure

_Place = tuple[int, Line, float]  # a mark's index among the lines, the line whose type it takes, and its baseline


class Redactions:
    """The bars of one page."""

    def __init__(self, glyphs: Glyphs, bars: list[Area], view: View) -> None:
        self._glyphs, self._bars = glyphs, bars if len(bars) <= _MOST_BARS else []
        self._hiding: set[Area] = set()
        self._black: dict[Area, bool] = {}
        self._view, self.found = view, False

    def cut(self, start: int, end: int) -> Iterator[Span]:
        """The stretches of a line before, between and after its bars."""
        size = self._glyphs.style(start).size
        x, y = self._glyphs.span(start)[1], self._glyphs.baseline(start) + size / 4
        if self._glyphs.is_white(start):  # the bar is its ground, and need not be drawn to see that
            self._black |= {bar: False for bar in self._bars if bar.holds(x, y)}
        level = [bar for bar in self._bars if bar.bottom < y < bar.top and self._black.get(bar, True)]
        if not level:
            yield start, end
            return
        places = middles_of(self._glyphs, start, end)
        left, right = min(places.values(), default=0), max(places.values(), default=0)
        over = [bar for bar in level if any(bar.holds(x, y) for x in places.values()) and self._is_black(bar)]
        between = [bar for bar in level if left < bar.left < right and _is_wide(bar) and self._is_black(bar)]
        shown = {at: x for at, x in places.items() if not any(bar.holds(x, y) for bar in over)}
        for bar in over:  # one that covers a part of several lines leaves a mark in each
            is_tall = bar.top - bar.bottom > _TALLEST_IN_A_LINE * size
            part = bar._replace(bottom=y - size / 2, top=y + size / 2) if is_tall and shown else bar
            self._hiding.add(part)
            self._black[part] = True
        yield from parted_at(shown, [bar.right for bar in (*over, *between)])

    def marked(self, lines: list[Line], page: int) -> list[Line]:
        """The lines, with a mark for each bar that stands among words."""
        self.found, lines = bool(self._hiding), list(lines)
        sizes = Counter(line.size for line in lines for _ in line.text.split())
        usual_size = max(sizes, key=sizes.__getitem__, default=0)
        for bar in sorted(self._hiding.union(self._bars), key=lambda bar: (-round(bar.top / _ROW), bar.left)):
            if not (self._black.get(bar, True) and (place := _place(bar, lines))):
                continue
            index, neighbour, baseline = place
            is_plain = not neighbour.bold and neighbour.size <= usual_size
            is_gap = is_plain and not self._is_in_a_chart(bar, neighbour) and _stands_for_words(bar, lines, place)
            if (bar in self._hiding or is_gap) and self._is_black(bar):
                lines.insert(index, self._mark(bar, neighbour, baseline, page))
                self.found = True
        return lines

    def _is_in_a_chart(self, bar: Area, neighbour: Line) -> bool:
        """A chart's bars follow their labels, and all start at one axis."""
        follows_text = neighbour.right < bar.left + _EDGE
        return follows_text and any(other != bar and abs(other.left - bar.left) < _EDGE / 2 for other in self._bars)

    def _is_black(self, bar: Area) -> bool:
        """One with light text on it hides nothing, and only its picture tells."""
        if bar not in self._black:
            inside = Area(bar.left + _EDGE, bar.bottom + _EDGE, bar.right - _EDGE, bar.top - _EDGE)
            self._black[bar] = self._view.is_black(inside)
        return self._black[bar]

    def _mark(self, bar: Area, neighbour: Line, baseline: float, page: int) -> Line:
        run = (0, len(REDACTED), True, page, *self._glyphs.unturned(bar))
        plain = replace(neighbour.as_a_model(), mixed=False)
        return replace(plain, text=REDACTED, left=bar.left, right=bar.right, baseline=baseline, runs=(run,))


def _place(bar: Area, lines: list[Line]) -> _Place | None:
    for index, line in enumerate(lines):
        if _is_beside(bar, line):
            return index + (line.left < bar.left), line, line.baseline
    over = next(((index, line) for index, line in enumerate(lines) if _goes_on_in(line, bar)), None)
    return over and (over[0] + 1, over[1], bar.top - over[1].size)


def _is_wide(bar: Area) -> bool:
    return bar.right - bar.left > _WIDER_THAN_A_BOX * (bar.top - bar.bottom)


def _stands_for_words(bar: Area, lines: list[Line], place: _Place) -> bool:
    """Whether a bar with no text under it has the shape of words, and lies within a sentence or between two."""
    index, neighbour, baseline = place
    size = neighbour.size
    if bar.top - bar.bottom < _LOWEST * size or not _is_wide(bar):
        return False
    before, after = (
        " ".join(line.text for line in side if line.size == size and abs(line.baseline - baseline) < _NEXT_LINE * size)
        for side in (lines[max(0, index - 2) : index], lines[index : index + 2])
    )
    is_on_its_row = bool(before) and lines[index - 1].baseline == baseline
    opens_a_paragraph = not is_on_its_row and (not before or is_finished(before))
    around = f"{before} {after}".replace(REDACTED, "")
    is_prose = neighbour.text == REDACTED or (len(around.split()) >= _FEWEST_WORDS and reads_as_words(around))
    return is_prose and not (opens_a_paragraph and after[:1].isupper())


def _goes_on_in(line: Line, bar: Area) -> bool:
    """Whether the bar stands where the next line of a paragraph would. The shadow of a box reaches further out."""
    is_above = 0 < line.baseline - bar.top < _NEXT_LINE * line.size
    is_within = line.left - _RAGGED * line.size < bar.left < line.right and bar.right < line.right + _RAGGED * line.size
    is_open = line.text == REDACTED or (len(line.text.split()) >= _FEWEST_WORDS and not is_finished(line.text))
    return is_above and is_within and is_open


def _is_beside(bar: Area, line: Line) -> bool:
    is_level = bar.bottom < line.baseline + line.size / 4 < bar.top < bar.bottom + _TALLEST_IN_A_LINE * line.size
    return is_level and min(abs(bar.left - line.right), abs(line.left - bar.right)) < _BESIDE * line.size
