"""Recognition takes the wide spaces of a justified line for gutters, and gives its pieces in the wrong order."""

from dataclasses import replace
from itertools import pairwise

from summarizer.structure.boxes import Run, shifted
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import NARROWEST_COLUMN

# These are in ems, that is, in multiples of the font's size.
_SAME_ROW, _WIDEST_SPACE, _NEARBY = 0.3, 3, 5


def with_whole_lines(page: Page) -> Page:
    """The pieces of each line as one, where the first of them was given."""
    lines = [line for line in page.lines if line.upright and not line.cell]
    whole = {line: line for line in page.lines}
    order = {line: number for number, line in enumerate(page.lines)}
    rows = _rows(lines)
    for row in rows:
        kept = row[0]
        for before, piece in pairwise(row):
            if _is_a_space(before, piece, rows):
                joined = _joined(whole.pop(kept), whole.pop(piece))
                kept = min(kept, piece, key=order.__getitem__)
                whole[kept] = joined
            else:
                kept = piece
    return replace(page, lines=[whole[line] for line in page.lines if line in whole])


def _rows(lines: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if not rows or line.baseline - rows[-1][0].baseline > _SAME_ROW * line.size:
            rows.append([])
        rows[-1].append(line)
    return [sorted(row, key=lambda line: line.left) for row in rows]


def _is_a_space(before: Line, piece: Line, rows: list[list[Line]]) -> bool:
    """Most of the nearby rows run across a space, and few across a gutter or the gap between a table's cells."""
    em, middle = max(before.size, piece.size), (before.right + piece.left) / 2
    if not 0 < piece.left - before.right < _WIDEST_SPACE * em or min(before.width, piece.width) > NARROWEST_COLUMN * em:
        return False
    near = [row for row in rows if abs(row[0].baseline - piece.baseline) < _NEARBY * em]
    across = sum(any(one.left < middle < one.right and not one.has_columns for one in row) for row in near)
    parted = sum(any(one.right < middle < other.left for one, other in pairwise(row)) for row in near)
    return across > parted


def _joined(line: Line, piece: Line) -> Line:
    rest = (Run._make(run)._replace(opens_line=False) for run in shifted(piece.runs, len(line.as_printed) + 1))
    return replace(
        max(line, piece, key=lambda one: one.width),
        text=f"{line.as_printed} {piece.text}",
        left=line.left,
        right=piece.right,
        hyphenated=piece.hyphenated,
        has_true_hyphen=piece.has_true_hyphen,
        has_columns=False,
        runs=(*line.runs, *rest),
    )
