"""The reading order of a page in columns."""

from itertools import groupby
from operator import attrgetter
from statistics import median

from summarizer.structure.lines import Line

_WIDE_LINE = 8  # ems; shorter lines are cells and labels, which show no column
_FEWEST_WIDE_LINES = 6  # three in each of two columns
_SPANNING = 1.25  # times the usual width of a line, from which one may span columns
_BESIDE = 3  # ems by which two columns may miss each other and still stand side by side
_MISPLACED_SHARE = 0.2  # fewer misplaced lines are a float, and the file's own order is then the better one


def in_reading_order(lines: list[Line]) -> list[Line]:
    """Columns from left to right, where the file draws them in another order or row by row."""
    wide = [line for line in lines if line.width > _WIDE_LINE * line.size and not (line.has_columns or line.cell)]
    if len(wide) < _FEWEST_WIDE_LINES:
        return lines
    columns: list[list[float]] = []
    narrow = median([line.width for line in wide]) * _SPANNING
    for line in sorted([line for line in wide if line.width < narrow], key=attrgetter("left")):
        if columns and line.left < columns[-1][1]:
            columns[-1][1] = max(columns[-1][1], line.right)
        else:
            columns.append([line.left, line.right])

    def column(line: Line) -> int | None:
        touched = [i for i, (left, right) in enumerate(columns) if line.left < right and line.right > left]
        return touched[0] if len(touched) == 1 else None

    if len(columns) == 1 or not _is_out_of_order([(column(line), line) for line in wide]):
        return lines
    spanning = [line.baseline for line in lines if column(line) is None]

    def place(line: Line) -> tuple[int, int, float]:
        """Lines that span columns part the page into bands, each read column by column."""
        own = column(line)
        band = sum(baseline > line.baseline + 1 for baseline in spanning)
        return band, len(columns) if own is None else own, -round(line.baseline)

    return sorted(lines, key=place)


def _is_out_of_order(placed: list[tuple[int | None, Line]]) -> bool:
    """Whether the text turns back to a line beside it, in the same type, in a column further left."""
    turns = 0
    reached: dict[float, tuple[int, float, float]] = {}  # by font size: column, top and bottom of the last run
    for (own, size), group in groupby(placed, key=lambda entry: (entry[0], entry[1].size)):
        heights = [line.baseline for _, line in group]
        if own is not None:
            last, top, bottom = reached.get(size, (own, 0, 0))
            if own < last and max(heights) > bottom - _BESIDE * size and min(heights) < top:
                turns += len(heights)
            reached[size] = (own, max(heights), min(heights))
    return turns > _MISPLACED_SHARE * len(placed)
