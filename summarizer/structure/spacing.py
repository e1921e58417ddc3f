"""What a page's lines show of its layout: the edges of its columns, and the steps from line to line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from summarizer.structure.blocks import LIST_START
from summarizer.structure.lines import Area, Line
from summarizer.structure.wrapping import runs_on

# Distances are in ems, that is, in multiples of the font's size.
INDENT = 0.6  # less than any first-line indent, and more than the unevenness of a margin
SAME_COLUMN = 4  # between the left edges of two lines, which allows for indents
NARROWEST_COLUMN = 12
_LEAST_LEADING, _USUAL_LEADING, _MOST_LEADING = 0.8, 1.25, 2.6  # between baselines, from solid to double-spaced
# These are shares of another measure.
PARAGRAPH_GAP = 1.28  # of the leading: a step that parts paragraphs
SAME_SIZE = 0.06  # of a font's size
_LARGE = 1.5  # of the text's size
_WRAPPED = 0.75  # of the page's widest line

_SAME_STEP = 0.5  # points
_NEARBY_LINES = 12  # on each side, which show a line's column
_NEAR = np.arange(-_NEARBY_LINES, _NEARBY_LINES + 1)[:, None]
_FEWEST_STEPS = 3  # that show a leading


def column_edges(lines: list[Line], floats: Sequence[Area]) -> Iterator[tuple[float, float]]:
    """The left and the right edge of each line's column: that of the lines near it in its size and about its place.

    A picture or a frame narrows it.
    """
    near = _NEAR + np.arange(len(lines))
    places = np.array([[line.left for line in lines], [line.right for line in lines], [line.size for line in lines]])
    left, right, size = places
    lefts, rights, sizes = places.take(near, axis=1, mode="clip")
    in_column = (np.abs(lefts - left) <= SAME_COLUMN * size) & (np.abs(sizes - size) <= SAME_SIZE * size)
    left_edges = np.minimum.reduce(np.where(in_column, lefts, left))
    right_edges = np.maximum.reduce(np.where(in_column, rights, right))
    for number in np.flatnonzero(right_edges - right > NARROWEST_COLUMN * size).tolist():
        if _ends_like_its_neighbours(lines, number):
            right_edges[number] = right[number]
    edges = right_edges.tolist()
    for area in floats:
        beside = [
            number
            for number, line in enumerate(lines)
            if line.right < area.left < edges[number] and area.bottom - line.size < line.baseline < area.top
        ]
        if any(line.text[0].islower() for at in beside for line in lines[at + 1 : at + 2]):  # or they may be a list
            for number in beside:
                edges[number] = max(lines[number].right, area.left - lines[number].size)
    return zip(left_edges.tolist(), edges, strict=True)


def _ends_like_its_neighbours(lines: list[Line], number: int) -> bool:
    """Three justified lines show their column's edge, whatever spans the page nearby."""
    line = lines[number]
    if not 0 < number < len(lines) - 1 or line.width < NARROWEST_COLUMN * line.size:
        return False
    neighbours = lines[number - 1], lines[number + 1]
    wraps = line.text[0].islower() or neighbours[1].text[0].islower()  # as items that end alike by chance do not
    return wraps and all(
        one.size == line.size and abs(one.right - line.right) < INDENT * one.size for one in neighbours
    )


class Leading:
    """The steps between the baselines of a paragraph, on one page."""

    def __init__(self, page: int, lines: list[Line]) -> None:
        self._page, self._lines, self._by_size = page, lines, _leading_by_size(lines)
        self._text_size = size = min(self._by_size, default=0)
        # Where a manuscript is double-spaced, its title and its headings are too.
        self._of_a_heading = max(_USUAL_LEADING, self._by_size[size] / size) if size else _USUAL_LEADING
        self._wide = _WRAPPED * max(line.width for line in lines)

    def between(self, before: Line, line: Line, is_full: bool) -> float:
        """The step to expect, if the line goes on from the one before. That one may be full."""
        size = max(before.size, line.size) if line.monospace and is_full else line.size  # code may end a sentence
        if (usual := self._by_size.get(size)) is None:
            may_be_wrapped = before.width > self._wide or (self._page == 1 and line.size > _LARGE * self._text_size)
            is_a_heading = line.size > self._text_size and may_be_wrapped
            usual = size * (self._of_a_heading if is_a_heading else _USUAL_LEADING)
        step = before.baseline - line.baseline
        is_wide = is_full and PARAGRAPH_GAP * usual < step <= _MOST_LEADING * line.size
        return step if is_wide and _may_wrap(before, line) and self._wraps_at(step, line.size) else usual

    def _wraps_at(self, step: float, size: float) -> bool:
        """Whether sentences run on at this step too, as in double-spaced text with single-spaced quotations."""
        wraps = sum(
            abs(one.baseline - other.baseline - step) < _SAME_STEP
            and one.size == other.size == size
            and runs_on(one.text, other.text)
            for one, other in pairwise(self._lines)
        )
        return wraps >= _FEWEST_STEPS


def _may_wrap(before: Line, line: Line) -> bool:
    return runs_on(before.text, line.text) or (before.text[-1].isalnum() and abs(before.left - line.left) < 1)


def _leading_by_size(lines: list[Line]) -> dict[float, float]:
    """The usual step for each size. Those inside sentences go first, as the others may part short paragraphs."""
    steps: dict[float, list[float]] = defaultdict(list)
    wraps: dict[float, list[float]] = defaultdict(list)
    for line, following in pairwise(lines):
        step = line.baseline - following.baseline
        if line.size == following.size and _LEAST_LEADING * line.size < step < _MOST_LEADING * line.size:
            steps[line.size].append(step)
            if following.text[0].islower() and not LIST_START.match(following.text):
                wraps[line.size].append(step)
    steps |= {size: found for size, found in wraps.items() if len(found) >= _FEWEST_STEPS}
    # The lower third, as steps between paragraphs are among them.
    return {size: sorted(found)[len(found) // 3] for size, found in steps.items() if len(found) >= _FEWEST_STEPS}
