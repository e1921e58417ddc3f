"""Running headers and footers that name their chapter, and so change too often to be known by their wording."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from summarizer.languages.characters import is_finished
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import PARAGRAPH_GAP, SAME_SIZE
from summarizer.structure.wording import CAPTION, opens_in_lower_case

SET_APART = 1.6  # ems between baselines; the lines of a paragraph are closer
_SURELY_APART = 3.4  # which even double-spaced lines are not
_SAME_ROW = 1  # points
_PAGES_FOR_ONE = 2  # with a header at some height, for each that has text there, as a cover may


class _Edge(NamedTuple):
    row: list[Line]  # the outermost of a page
    inner: Line  # the next towards the middle


def changing_headers(pages: list[Page], body: float) -> Iterator[Line]:
    """They stand at one height, beyond the text, and at least one of them interrupts a sentence."""
    rising = [sorted((line for line in page.lines if line.upright), key=attrgetter("baseline")) for page in pages]
    for outwards in (1, -1):
        at_height: dict[int, list[_Edge]] = defaultdict(list)
        reaches: list[float] = []  # of each page's text
        for page, lines in zip(pages, rising, strict=True):
            if edge := _edge_of(lines[::-outwards]):
                is_apart = _stands_apart(edge, page, body) and _may_be_furniture(edge.row, body)
                if is_apart:
                    at_height[round(edge.row[0].baseline)].append(edge)
                reaches.append(outwards * (edge.inner if is_apart else edge.row[0]).baseline)
        for height, edges in at_height.items():
            with_text_there = sum(reach > outwards * height - body for reach in reaches)
            is_beyond = len(edges) >= _PAGES_FOR_ONE * max(1, with_text_there)
            if is_beyond and any(_is_in_mid_sentence(edge.inner, outwards) for edge in edges):
                yield from (line for edge in edges for line in edge.row)


def _edge_of(lines: list[Line]) -> _Edge | None:
    inner = next((n for n, line in enumerate(lines) if abs(line.baseline - lines[0].baseline) > _SAME_ROW), None)
    return _Edge(lines[:inner], lines[inner]) if inner else None


def _may_be_furniture(row: list[Line], body: float) -> bool:
    return not any(
        line.size > (1 + SAME_SIZE) * body or is_finished(line.text) or CAPTION.match(line.text) for line in row
    ) and not opens_in_lower_case(row[0].text)


def _stands_apart(edge: _Edge, page: Page, body: float) -> bool:
    """By more than the page's lines do, which may be double-spaced."""
    gap = abs(edge.row[0].baseline - edge.inner.baseline)
    steps = (abs(one.baseline - other.baseline) for one, other in pairwise(page.lines))
    return gap > _SURELY_APART * body or (gap > SET_APART * body and gap > PARAGRAPH_GAP * median(steps))


def _is_in_mid_sentence(line: Line, outwards: int) -> bool:
    word = line.text.split()[0].rstrip(".,;")  # and not a name such as "eBay"
    return (word.isalpha() and word.islower()) if outwards > 0 else (line.hyphenated or line.text[-1].islower())
