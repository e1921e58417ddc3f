"""Where text stands on its page."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

DECIMALS = 1  # a tenth of a point is finer than any screen shows


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle on a page, in points from the top left of its unrotated crop box."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class Run(NamedTuple):
    """A stretch of one line, `text[start:end]`, and its rectangle. Readers end a run wherever a sentence might end."""

    start: int
    end: int
    opens_line: bool
    page: int
    left: float
    top: float
    right: float
    bottom: float


# The fields of a Run. Every line has some, and a plain tuple is much quicker to make and to send to another process.
BareRun = tuple[int, int, bool, int, float, float, float, float]


def shifted(runs: Iterable[BareRun], offset: int) -> list[BareRun]:
    """The runs of a text that now starts at `offset`. Those that fall before the start are dropped."""
    if not offset:
        return list(runs)
    return [
        (start + offset, end + offset, opens_line, page, left, top, right, bottom)
        for start, end, opens_line, page, left, top, right, bottom in runs
        if end + offset > 0
    ]


def tilted(runs: Iterable[BareRun], skew: float, width: float, height: float) -> tuple[BareRun, ...]:
    """Where the runs of a straightened page stand on the crooked one, whose lines rise by `skew` radians."""
    cos, sin, found = math.cos(skew), math.sin(skew), list[BareRun]()
    for run in map(Run._make, runs):
        corners = [(x - width / 2, y - height / 2) for x in (run.left, run.right) for y in (run.top, run.bottom)]
        across = [width / 2 + x * cos + y * sin for x, y in corners]
        down = [height / 2 + y * cos - x * sin for x, y in corners]
        found.append(run._replace(left=min(across), top=min(down), right=max(across), bottom=max(down)))
    return tuple(found)


def boxes_of(runs: Sequence[BareRun], start: int, end: int) -> tuple[Box, ...]:
    """One box for each line, around the part of the runs that lies between two offsets."""
    lines: list[list[Run]] = []
    first = max(0, bisect_right(runs, start, key=itemgetter(0)) - 1)
    for run in map(Run._make, runs[first : bisect_left(runs, end, key=itemgetter(0))]):
        if run.opens_line or not lines:
            lines.append([])
        lines[-1].append(run if start <= run.start and run.end <= end else _clipped(run, start, end))
    return tuple(map(_around, lines))


def _around(runs: list[Run]) -> Box:
    _, _, _, page, left, top, right, bottom = runs[0]
    for run in runs[1:]:
        left, top, right, bottom = (
            min(left, run.left),
            min(top, run.top),
            max(right, run.right),
            max(bottom, run.bottom),
        )
    return Box(page, round(left, DECIMALS), round(top, DECIMALS), round(right, DECIMALS), round(bottom, DECIMALS))


def _clipped(run: Run, start: int, end: int) -> Run:
    """A sentence without an end mark may be cut inside a run. The place is then estimated from the characters."""
    if run.right - run.left < run.bottom - run.top:
        return run
    width = (run.right - run.left) / max(run.end - run.start, 1)
    left, right = run.left + width * max(0, start - run.start), run.right - width * max(0, run.end - end)
    return run._replace(left=min(left, right), right=right)
