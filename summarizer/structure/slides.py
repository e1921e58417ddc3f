"""Slides that were saved as PDF. Their points have no end marks, and each level has a size of its own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from summarizer.languages import FUNCTION_WORDS
from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START, Block, Role
from summarizer.structure.layout import LineGroup
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import INDENT
from summarizer.structure.wording import CAPTION, is_sentence, reads_as_words
from summarizer.structure.wrapping import runs_on

FEWEST_WORDS = 4  # of a point without an end mark
_ROWS = 42  # a slide's height, in sizes of its smallest text; a report's page has fifty or more
_TOP, _LONGEST_TITLE = 0.75, 40  # of a slide's height, and in words
_LONGEST_LINK = 3  # letters, of a word like "in" or "der"; a longer function word may well end a point
_DASH, _SENTENCE_END = re.compile(r"[–−] "), re.compile(r"[a-z]{3}[.?!] [A-Z]")


def is_a_slide(page: Page) -> bool:
    """Whether it is wide, and most of its text is large."""
    return page.is_wide and bool(page.lines) and median(line.size for line in page.lines) > page.height / _ROWS


def as_points(groups: list[LineGroup]) -> Iterator[LineGroup]:
    """The paragraphs, cut before each new point. The longest one fills its box, and would pass for a wrapped line."""
    for group in groups:
        has_end_marks = any(is_finished(line.text) or _SENTENCE_END.search(line.text) for line in group.lines)
        point = LineGroup.of(group.page, group.lines[0], group.indented)
        for before, line in pairwise(group.lines):
            if _opens_a_point(point.lines[0], before, line, has_end_marks):
                yield point
                point = LineGroup.of(group.page, line)
            else:
                point.add(line)
        point.fills_last_line = group.fills_last_line
        yield point


def _opens_a_point(first: Line, before: Line, line: Line, has_end_marks: bool) -> bool:
    if _has_a_marker(first):
        is_alike = _has_a_marker(line) and bool(_DASH.match(line.text)) == bool(_DASH.match(first.text))
        return is_alike and abs(line.left - first.left) < INDENT * line.size
    last = before.text.rpartition(" ")[2]
    leads_on = before.hyphenated or last.endswith(",") or (len(last) <= _LONGEST_LINK and last in FUNCTION_WORDS)
    if has_end_marks or leads_on or runs_on(before.text, line.text):
        return False
    return line.text[0].isupper() and reads_as_words(before.text)  # which a title with capitals does not


def _has_a_marker(line: Line) -> bool:
    return bool(LIST_START.match(line.text) or _DASH.match(line.text))


def block_on_a_slide(block: Block, group: LineGroup, page: Page) -> Block | None:
    """The block as the slide's title or as a point, if it is either. A title that is a finding is still ranked."""
    first, text = group.lines[0], block.text
    if group.size <= page.height / _ROWS or any(line.has_columns or line.cell for line in group.lines):
        return None
    words = sum(any(map(str.isalpha, word)) for word in text.split())
    if _has_a_marker(first):
        return replace(block, list_item=True) if words + 1 >= FEWEST_WORDS else None
    if text[0].islower() or CAPTION.match(text):
        return None
    if first.baseline == max(line.baseline for line in page.lines if line.size >= group.size):
        is_at_the_top = first.baseline > _TOP * page.height and all(one.size <= group.size for one in page.lines)
        role = Role.PROSE if is_sentence(text) else Role.HEADING
        return (
            replace(block, role=role, level=1)
            if is_at_the_top and page.number > 1 and 0 < words <= _LONGEST_TITLE
            else None
        )
    return replace(block, list_item=True) if words >= FEWEST_WORDS and reads_as_words(text) and not group.bold else None
