"""Words that are drawn after the rest of their paragraph, as a browser draws some links and an editor its changes."""

from collections import defaultdict
from itertools import chain, pairwise, product
from math import inf

from summarizer.readers.pdf.gaps import Places, Span, last_of, wide_gaps
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.raising import SUPERSCRIPT_SIZE
from summarizer.readers.pdf.setting import is_slanted
from summarizer.structure.blocks import LIST_START

# In points, by which the baseline of a piece's own line may differ. A short piece may be raised or lowered.
_RISES, _RISES_OF_A_MARK = (0, -1, 1), range(-7, 5)
_LONGEST_MARK = 12  # characters
_FURTHEST = 30  # points between two origins; further pieces need not be measured
_NEARBY = 2  # lines on each side, which show a paragraph's width
# These are in ems, that is, in multiples of the font's size.
_SPACE, _USUAL_SPACE, _OVERHANG, _ALIGNED = 0.7, 0.3, 0.2, 0.3
_SAME_ROW, _HIGHEST_MARK, _OTHER_ROW, _NEXT_ROW = 0.08, 0.55, 0.9, 2.7
_SMALLEST, _LARGEST = 0.5, 1.25  # a piece's size


class LatePieces:
    """Puts each among the parts of its own line, which would otherwise say something else."""

    def __init__(self, glyphs: Glyphs, text: str, lines: list[Span], places: Places) -> None:
        self._glyphs, self._text, self._lines, self._places = glyphs, text, lines, [places[line] for line in lines]
        self._pieces: dict[int, list[Span]] = {}  # by the number of their line
        self._rows: dict[int, list[int]] = defaultdict(list)  # the numbers of the lines, by their baseline
        self._moved: set[int] = set()
        # Once a piece has filled a gap, the page is known to have late ones, and less proof will do.
        self._draws_late = False

    def in_place(self) -> list[Span]:
        """The same characters as the lines hold."""
        stayed, lowest = [], inf
        for number, (_, baseline, _, _) in enumerate(self._places):
            self._rows[round(baseline)].append(number)
            if baseline < lowest:  # most lines stand under all that came before them
                lowest = baseline
            elif not self._move(number):
                stayed.append(number)
        if not self._moved:
            return self._lines
        for number in reversed(stayed) if self._draws_late else ():  # one may adjoin the piece that follows it
            self._move(number)
        kept = (number for number in range(len(self._lines)) if number not in self._moved)
        return list(chain.from_iterable(map(self._interleaved, kept)))

    def _beside(self, late: int) -> list[int]:
        """The earlier lines that it may be a piece of."""
        (start, end), (left, baseline, right, _) = self._lines[late], self._places[late]
        found = []
        for rise in _RISES if end - start > _LONGEST_MARK else _RISES_OF_A_MARK:
            for number in self._rows.get(round(baseline) + rise, ()):
                if number >= late or number in self._moved:
                    continue
                its_left, _, its_right, _ = self._places[number]
                gap = max(its_left - right, left - its_right)
                is_near = gap < 0 or self._draws_late or (gap < _FURTHEST and not self._is_in_a_column(late))
                if is_near and self._comes_back_to(number, late):
                    found.append(number)
        return found

    def _size(self, number: int) -> float:
        return self._glyphs.style(self._lines[number][0]).size or 1

    def _rise(self, number: int, other: int) -> float:
        return abs(self._places[other][1] - self._places[number][1]) / self._size(number)

    def _comes_back_to(self, number: int, late: int) -> bool:
        """Whether a later line returns to a line's row, in its size, after one in another row."""
        line, size = self._lines[number], self._size(late) / self._size(number)
        return (
            any(self._rise(number, between) > _OTHER_ROW for between in range(number + 1, late))
            and _SMALLEST < size < _LARGEST
            and self._rise(number, late) < (_HIGHEST_MARK if size < SUPERSCRIPT_SIZE else _SAME_ROW)
            and not (is_slanted(self._glyphs, line[0]) or is_slanted(self._glyphs, self._lines[late][0]))
            and not LIST_START.fullmatch(f"{self._text[slice(*line)].strip()} ")  # some files draw all markers first
        )

    def _move(self, late: int) -> bool:
        """Give each stretch of a line to an earlier one, if there is room for all. A table's row has some left."""
        if late in self._pieces or not (earlier := self._beside(late)):
            return False
        line, span, space = self._lines[late], self._glyphs.span, _SPACE * self._size(late)
        characters = self._glyphs.without_spaces(range(*line))
        cuts = (at for before, at in pairwise(characters) if span(at)[0] - span(before)[1] > space)
        pieces = {number: self._pieces.get(number, []).copy() for number in earlier}
        waiting = list(pairwise((line[0], *cuts, line[1])))
        while waiting:  # in a justified line each word is a stretch, and may adjoin only the next
            pairs = product(dict.fromkeys((waiting[0], waiting[-1])), earlier)
            fitting = ((part, number) for part, number in pairs if self._fits(part, number, late, pieces[number]))
            if not (found := next(fitting, None)):
                return False
            waiting.remove(found[0])
            pieces[found[1]].append(found[0])
        self._pieces |= {number: its for number, its in pieces.items() if its}
        self._moved.add(late)
        self._draws_late = self._draws_late or any(self._fills_a_gap(number) for number in earlier)
        return True

    def _fills_a_gap(self, number: int) -> bool:
        """Whether a line has a piece between its own first and last characters."""
        left, _, right, _ = self._places[number]
        return any(left < self._glyphs.origin(start)[0] < right for start, _ in self._pieces.get(number, ()))

    def _fits(self, stretch: Span, number: int, late: int, pieces: list[Span]) -> bool:
        """Whether it fills a gap in a line, or adjoins the line within its paragraph and is in no column of its own."""
        span, size = self._glyphs.span, self._size(number)
        left, right = span(stretch[0])[0], span(last_of(self._text, *stretch))[1]
        characters = chain.from_iterable(range(*part) for part in (self._lines[number], *pieces))
        boxes = (span(at) for at in characters if not self._text[at].isspace())
        rooms = [(max(start - right, left - end) / size, start > left) for start, end in boxes]
        room, is_before = min(rooms)
        spaces = (gap.width / size for gap in wide_gaps(self._glyphs, self._text, *self._lines[number], 0))
        widest = max(_USUAL_SPACE, min(spaces, default=0)) + _OVERHANG  # a justified line has wider ones
        if not -_OVERHANG < room < widest:
            return False
        fills_a_gap = len({side for room, side in rooms if room < widest}) > 1
        joint = right + room * size / 2 if is_before else left - room * size / 2
        enough = any if self._draws_late else all
        return fills_a_gap or enough((self._is_within(number, joint), not self._is_in_a_column(late)))

    def _around(self, number: int, reach: int) -> list[int]:
        """The lines that are drawn about the same time, in other rows."""
        near = range(max(0, number - reach), min(len(self._lines), number + reach + 1))
        return [other for other in near if self._rise(number, other) > _OTHER_ROW]

    def _is_within(self, number: int, x: float) -> bool:
        """Whether another line of its paragraph runs across this place, which none does between two columns."""
        rises = {other: self._rise(number, other) / abs(other - number) for other in self._around(number, _NEARBY)}
        for other in (other for other, rise in rises.items() if rise < min(rises.values()) + _SAME_ROW):
            gaps = wide_gaps(self._glyphs, self._text, *self._lines[other], _SPACE * self._size(other))
            is_across = self._places[other][0] < x < self._places[other][2]
            if is_across and (self._draws_late or not any(gap.holds(x) for gap in gaps)):
                return True
        return False

    def _is_in_a_column(self, number: int) -> bool:
        """Whether the line before or after it stands in the next row, flush with it or centred on it."""
        left, _, right, _ = self._places[number]
        for other in self._around(number, 1):
            to_left, to_right = self._places[other][0] - left, self._places[other][2] - right
            offset = min(abs(to_left), abs(to_left + to_right) / 2) / self._size(number)
            if self._rise(number, other) < _NEXT_ROW and offset < _ALIGNED:
                return True
        return False

    def _interleaved(self, number: int) -> list[Span]:
        """A line's parts and its pieces, from left to right."""
        line, span = self._lines[number], self._glyphs.span
        parts, start = [], line[0]
        for piece in sorted(self._pieces.get(number, ()), key=lambda piece: span(piece[0])):
            characters = self._glyphs.without_spaces(range(start, line[1]))
            cut = next((at for at in characters if sum(span(at)) / 2 > span(piece[0])[0]), line[1])
            parts += [(start, cut), piece] if start < cut else [piece]
            start = cut
        return [*parts, (start, line[1])] if start < line[1] else parts
