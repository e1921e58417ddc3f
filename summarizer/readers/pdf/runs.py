"""Where the stretches of a line stand on the page, so that a sentence can be marked there."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from summarizer.languages.characters import MARK
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.structure.boxes import BareRun

# A run ends wherever a sentence may: after an end mark and what clings to it, and after a bullet.
# A row of dots is tried once, and not again from each of them.
_RUN_END = re.compile(
    rf"[.!?…:।؟۔。！？](?:(?<![。！？])(?<![.…]{{2}})\S*+(?: {MARK}\S*+)?(?=\s)|(?<=[。！？])[”’」』）]*)"
)
_BULLET_END = re.compile(r"\S(?=\s)|[^\w\s\"“‘(\[]")
# These are in ems, that is, in multiples of the font's size.
_ASCENT, _DESCENT = 0.74, 0.2  # a box of this height holds a line's letters and touches no other line's
_TALLEST_FONT = 3  # a font whose characters are taller has a size that cannot be trusted


def runs_of(
    glyphs: Glyphs, page: int, text: str, numbers: Sequence[int], baseline_and_size: tuple[float, float] | None
) -> list[BareRun]:
    """The runs of a line whose characters have these numbers. Only a level line has a baseline to give."""
    runs: list[BareRun] = []
    for begin, end in _stretches(text):
        if isinstance(numbers, range):
            left, top, right, bottom = glyphs.around(numbers[begin], numbers[end - 1])
        else:
            left, top, right, bottom = glyphs.around(min(numbers[begin:end]), max(numbers[begin:end]))
        if baseline_and_size:
            # A font's own height often reaches into the lines above and below.
            baseline, size = glyphs.height - baseline_and_size[0], baseline_and_size[1]
            if top < baseline < bottom and bottom - top < _TALLEST_FONT * size:
                top, bottom = baseline - _ASCENT * size, baseline + _DESCENT * size
        runs.append((begin, end, not runs, page, left, top, right, bottom))
    return runs


def runs_within(text: str, page: int, area: tuple[float, float, float, float]) -> tuple[BareRun, ...]:
    """The runs of a text of which only the rectangle is known."""
    return tuple((begin, end, not begin, page, *area) for begin, end in _stretches(text))


def extent_of(runs: list[BareRun], glyphs: Glyphs) -> tuple[float, float]:
    """Where a line with these runs starts and ends across the upright page."""
    (_, _, _, _, left, top, right, bottom), last = runs[0], runs[-1]
    if len(runs) > 1:
        left, top, right, bottom = min(left, last[4]), min(top, last[5]), max(right, last[6]), max(bottom, last[7])
    if not glyphs.turn:
        return left, right
    height, width = glyphs.height, glyphs.width
    return {90: (height - bottom, height - top), 180: (width - right, width - left), 270: (top, bottom)}[glyphs.turn]


def in_cleaned_text(run: BareRun, text: str, cleaned: Callable[[str], str]) -> BareRun:
    """The same run, with the offsets that it has once the text is cleaned."""
    start, end = run[:2]
    stop = len(cleaned(text[:end]))
    return stop - len(cleaned(text[start:end])), stop, *run[2:]


def _stretches(text: str) -> list[tuple[int, int]]:
    ends = [bullet.end()] if (bullet := _BULLET_END.match(text)) else []
    while found := _RUN_END.search(text, ends[-1] if ends else 0):
        ends.append(found.end())
    if not ends:
        return [(0, len(text))]
    between = pairwise((0, *ends, len(text)))
    return [(end - length, end) for done, end in between if (length := len(text[done:end].lstrip()))]
