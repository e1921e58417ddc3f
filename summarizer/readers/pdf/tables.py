"""Where a page may have a table: between rules of one extent, where its tags say so, or where it draws rows."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from summarizer.readers.pdf.cells import Cells
from summarizer.readers.pdf.declarations import Tags
from summarizer.readers.pdf.frames import SEAM
from summarizer.readers.pdf.gaps import Places, Span, wide_gaps
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.structure.blocks import Role
from summarizer.structure.lines import Rule

# These are in points.
_NARROWEST_TABLE, _PAGE_MARGIN = 150, 54
_TALLEST_BAND = 450  # a taller one lies between a page's header and its footer
_TALLEST_CUT_ROW = 200  # the page's end can leave a row without its rule
_NARROWEST_CELL, _LEAST_CLIMB = 30, 4
_FEWEST_CLIMBS, _LONGEST_FIRST_CELL, _MOST_LEAPS = 2, 10, 3  # lines
_LEAP = 1  # em


def cells_of(
    glyphs: Glyphs, text: str, spans: list[Span], places: Places, rules: list[Rule], tags: Tags
) -> list[list[Span]]:
    """The lines of each cell on the page."""
    cells, found = Cells(glyphs, text), list[list[Span]]()
    height = glyphs.width if glyphs.turn in (90, 270) else glyphs.height
    for stack in _stacks(rules):
        found += cells.within(_bands(stack, spans, places, height), stack[0].right - stack[0].left)
    if tags.declare_cells:
        for is_declared, run in groupby(outside(spans, found), lambda span: _is_in_a_cell(glyphs, tags, span)):
            found += cells.within([list(run)]) if is_declared else []
    for rows in _drawn_as_rows(outside(spans, found), places):
        found += cells.within([rows], are_short=True)
    return found + [[rest] for rest in _in_the_last_column(glyphs, text, outside(spans, found), found, places)]


def _in_the_last_column(
    glyphs: Glyphs, text: str, lines: list[Span], cells: list[list[Span]], places: Places
) -> list[Span]:
    """The last cell of a row that the page's end has cut: the ends of the few lines under a table that leap to it."""
    if not cells:
        return []
    edge, bottom = (
        max(glyphs.span(cell[0][0])[0] for cell in cells),
        min(glyphs.baseline(cell[-1][0]) for cell in cells),
    )
    crossing = [
        line for line in lines if places[line][0] < edge < places[line][2] and _PAGE_MARGIN < places[line][1] < bottom
    ]
    rests: list[Span] = []
    for start, end in crossing if len(crossing) <= _MOST_LEAPS else ():
        gaps = wide_gaps(glyphs, text, start, end, _LEAP * glyphs.style(start).size)
        leap = next((gap for gap in gaps if abs(gap.right - edge) < 1), None)
        if leap is None or places[start, end][1] > _PAGE_MARGIN + _TALLEST_CUT_ROW:
            return []
        rests.append((leap.next_character, end))
    return rests if rests and text[rests[0][0]].isupper() else []


def outside(spans: list[Span], cells: list[list[Span]]) -> list[Span]:
    """The lines that open none of these cells' lines."""
    known = {start for cell in cells for start, _ in cell}
    return [span for span in spans if span[0] not in known] if known else spans


def _drawn_as_rows(spans: list[Span], places: Places) -> Iterator[list[Span]]:
    """Runs of lines that climb back to the right again and again, as the next cell does after one that wraps."""
    at = list(map(places.__getitem__, spans))
    climbs = [
        number
        for number, (one, other) in enumerate(pairwise(at), 1)
        if other[0] > one[0] + _NARROWEST_CELL and _LEAST_CLIMB < other[1] - one[1] < _TALLEST_CUT_ROW
    ]
    if len(climbs) < _FEWEST_CLIMBS:
        return
    columns = {round(at[number][0]) for number in climbs}
    runs: list[list[int]] = []
    for number in (number for number, (x, *_) in enumerate(at) if round(x) in columns):
        if not runs or number - runs[-1][-1] > _LONGEST_FIRST_CELL:
            runs.append([])
        runs[-1].append(number)
    for run in (run for run in runs if len(set(run).intersection(climbs)) >= _FEWEST_CLIMBS):
        start, top = run[0], at[run[0]][1]
        if start not in climbs:  # PDFium has run its first line into that of the cell before
            start -= 1
            top = at[start][1]
        while start > 0 and at[start - 1][1] < top + _LEAST_CLIMB:
            start -= 1
        yield spans[max(0, start) : run[-1] + 1]


def _is_in_a_cell(glyphs: Glyphs, tags: Tags, line: Span) -> bool:
    declared = tags.of(glyphs.drawn_by(line[0]))
    return declared is not None and declared.role is Role.TABLE


def _stacks(rules: list[Rule]) -> list[list[Rule]]:
    """Rules of one extent, from the top down."""
    stacks: list[list[Rule]] = []
    for rule in (rule for rule in _whole(rules) if rule.right - rule.left > _NARROWEST_TABLE):
        alike = (one for one in stacks if max(abs(one[0].left - rule.left), abs(one[0].right - rule.right)) < SEAM)
        if stack := next(alike, None):
            stack.append(rule)
        else:
            stacks.append([rule])
    return [stack for stack in stacks if stack[1:]]


def _whole(rules: list[Rule]) -> Iterator[Rule]:
    """From the top down. Most programs draw a rule in pieces, a cell at a time."""
    for _, level in groupby(reversed(rules), key=lambda rule: round(rule.height)):
        rule, *pieces = sorted(level, key=lambda rule: rule.left)
        for piece in pieces:
            if piece.left > rule.right + SEAM:
                yield rule
                rule = piece
            elif piece.right > rule.right:
                rule = Rule(rule.height, rule.left, piece.right)
        yield rule


def _bands(stack: list[Rule], spans: list[Span], places: Places, page: float) -> Iterator[list[Span]]:
    """The lines between each rule and the next. A band that cannot be part of a table has none."""
    heights = [rule.height for rule in stack]
    if 0 < page - _PAGE_MARGIN - heights[0] < _TALLEST_CUT_ROW:
        heights.insert(0, page - _PAGE_MARGIN)
    if 0 < heights[-1] - _PAGE_MARGIN < _TALLEST_CUT_ROW:
        heights.append(_PAGE_MARGIN)
    inside = {span: places[span][1] for span in spans if stack[0].left - SEAM < places[span][0] < stack[0].right}
    for upper, lower in pairwise(heights):
        if upper - lower > _TALLEST_BAND:
            yield []
        elif lines := [span for span, y in inside.items() if lower < y < upper]:
            yield lines
