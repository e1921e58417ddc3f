"""Running headers and footers that name their chapter, and so change too often to be known by their wording."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from summarizer.languages.characters import is_finished
from summarizer.structure.lines import Line, Page
from summarizer.structure.slides import is_slide_type
from summarizer.structure.spacing import PARAGRAPH_GAP, SAME_SIZE
from summarizer.structure.wording import CAPTION, opens_in_lower_case, opens_with_a_small_word
from summarizer.structure.wrapping import runs_on

SET_APART = 1.6  # ems between baselines; the lines of a paragraph are closer
_SURELY_APART = 3.4  # which even double-spaced lines are not
_SPREAD = 0.8  # ems for each character, which even capitals do not take
_AT_AN_END = re.compile(r"^[0-9]{1,4}(?= )|(?<= )[0-9]{1,4}$")
_SAME_ROW = 1  # points
_PAGES_FOR_ONE = 2  # with a header at some height, for each that has text there, as a cover may


class _Edge(NamedTuple):
    page: int
    row: list[Line]  # the outermost of a page
    inner: Line  # the next towards the middle
    on_a_slide: bool  # where points stand apart and end without a mark


def changing_headers(pages: list[Page], body: float) -> Iterator[Line]:
    """They stand at one height, beyond the text. They number the pages, or one interrupts a sentence."""
    rising = [sorted((line for line in page.lines if line.upright), key=attrgetter("baseline")) for page in pages]
    for outwards in (1, -1):
        at_height: dict[int, list[_Edge]] = defaultdict(list)
        reaches: list[float] = []  # of each page's text
        for page, lines in zip(pages, rising, strict=True):
            if edge := _edge_of(page, lines[::-outwards]):
                is_apart = _may_be_furniture(edge.row, body) and _stands_apart(edge, page, body)
                if is_apart:
                    at_height[round(edge.row[0].baseline)].append(edge)
                reaches.append(outwards * (edge.inner if is_apart else edge.row[0]).baseline)
        for height, edges in at_height.items():
            with_text_there = sum(reach > outwards * height - body for reach in reaches)
            is_beyond = len(edges) >= _PAGES_FOR_ONE * max(1, with_text_there)
            if is_beyond and (
                _number_the_pages(edges) or any(_is_in_mid_sentence(one, outwards, body) for one in edges)
            ):
                yield from (line for edge in edges for line in edge.row)


def _edge_of(page: Page, lines: list[Line]) -> _Edge | None:
    inner = next((n for n, line in enumerate(lines) if abs(line.baseline - lines[0].baseline) > _SAME_ROW), None)
    return _Edge(page.number, lines[:inner], lines[inner], is_slide_type(lines[0].size, page)) if inner else None


def _may_be_furniture(row: list[Line], body: float) -> bool:
    return not any(
        line.size > (1 + SAME_SIZE) * body or is_finished(line.text) or CAPTION.match(line.text) for line in row
    ) and not opens_in_lower_case(row[0].text)


def _stands_apart(edge: _Edge, page: Page, body: float) -> bool:
    """By more than the page's lines do, which may be double-spaced."""
    gap = abs(edge.row[0].baseline - edge.inner.baseline)
    steps = (abs(one.baseline - other.baseline) for one, other in pairwise(page.lines))
    return gap > _SURELY_APART * body or (gap > SET_APART * body and gap > PARAGRAPH_GAP * median(steps))


def _number_the_pages(edges: list[_Edge]) -> bool:
    """With a number at one end of the row, far from its words, as that of a heading is not."""
    offsets = Counter(
        int(number[0]) - edge.page
        for edge in edges
        for line in edge.row
        if line.width > _SPREAD * line.size * len(line.text) and (number := _AT_AN_END.search(line.text))
    )
    return max(offsets.values(), default=0) >= _PAGES_FOR_ONE


def _is_in_mid_sentence(edge: _Edge, outwards: int, body: float) -> bool:
    line = edge.inner
    if outwards > 0:
        return opens_with_a_small_word(line.text)
    if edge.on_a_slide:
        return line.size <= body and runs_on(line.text, "A")
    return line.hyphenated or line.text[-1].islower()
