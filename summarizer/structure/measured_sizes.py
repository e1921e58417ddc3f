"""The sizes of recognised text. A line's measured size varies with its letters, and the rules compare sizes closely."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from summarizer.languages.characters import is_finished
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import NARROWEST_COLUMN

# These are shares of the usual size, or of the usual step between baselines.
_SAME_SIZE, _FAR_OFF = 0.11, 0.25  # a line's own size proves nothing within the first, and all beyond the second
_SAME_STEP = 0.1
_MISMEASURED = 1.6  # the most by which a few words seem larger or smaller than they are
_FULL = 0.8  # of the next line's width; a shorter line ends its paragraph
_WIDEST_STEP = 2.6  # ems, as in double spacing


def with_even_sizes(pages: list[Page]) -> list[Page]:
    """Each paragraph of the text gets the usual size. A note or a heading keeps one of its own."""
    lines = [line for page in pages for line in page.lines]
    usual = round(median([line.size for line in lines] or [1]), 1)
    steps = (_step(*pair) for page in pages for pair in pairwise(page.lines))
    leading = median([step for step in steps if 0 < step < _WIDEST_STEP * usual] or [usual])
    pages = list(_with_last_lines_resized(pages, usual, leading))
    return [replace(page, lines=list(_evened(page.lines, usual, leading))) for page in pages]


def _with_last_lines_resized(pages: list[Page], usual: float, leading: float) -> Iterator[Page]:
    """A paragraph's last words may lack tall letters, or have only such. They get the size of the line before."""
    cut, cut_on = None, 0  # the last full line of the text and its page, if that line stops in mid-sentence
    for page in pages:
        lines = list(page.lines)
        for number, line in enumerate(lines):
            above = lines[number - 1] if number and 0 < _step(lines[number - 1], line) < _WIDEST_STEP * usual else None
            is_next = above is not None and _step(above, line) < (1 + _SAME_STEP) * leading
            is_carried_over = cut is not None and (page.number > cut_on or line.baseline > cut.baseline)
            before = above if is_next else cut if is_carried_over else None
            if before and _finishes(before, line):
                lines[number] = replace(line, size=before.size)
            if is_next and abs(lines[number].size / usual - 1) < _SAME_SIZE:
                cut, cut_on = line, page.number
        yield replace(page, lines=lines)


def _finishes(before: Line, line: Line) -> bool:
    """Whether a short line ends the sentence of a full one."""
    is_full = before.width > NARROWEST_COLUMN * before.size and line.width < _FULL * before.width
    is_near = max(before.size, line.size) < _MISMEASURED * min(before.size, line.size)
    is_its_end = line.text[0].islower() or (is_finished(line.text) and not line.text.endswith("?"))
    return is_full and is_near and is_its_end and not is_finished(before.text)


def _evened(lines: list[Line], usual: float, leading: float) -> Iterator[Line]:
    for run in _runs(lines, usual, leading):
        size = round(median(line.size for line in run), 1)
        is_tight = len(run) > 1 and all(_are_small_print(*pair, usual, leading) for pair in pairwise(run))
        size = usual if abs(size / usual - 1) < _SAME_SIZE and not is_tight else size
        yield from (replace(line, size=size) if abs(line.size / size - 1) < _FAR_OFF else line for line in run)


def _runs(lines: list[Line], usual: float, leading: float) -> Iterator[list[Line]]:
    """The lines of each paragraph: they follow each other at the text's step, or are all small print."""
    run = lines[:1]
    for before, line in pairwise(lines):
        is_next = abs(_step(before, line) / leading - 1) < _SAME_STEP or _are_small_print(before, line, usual, leading)
        may_end = is_finished(before.text) and abs(before.size / line.size - 1) > _SAME_SIZE
        if may_end or not is_next or before.width < _FULL * line.width:
            yield run
            run = []
        run.append(line)
    if run:
        yield run


def _are_small_print(before: Line, line: Line, usual: float, leading: float) -> bool:
    return max(before.size, line.size) < usual and 0 < _step(before, line) < (1 - _SAME_STEP) * leading


def _step(before: Line, line: Line) -> float:
    return before.baseline - line.baseline
