"""Footnotes: small print that closes a column, or any type under a dividing line, as courts set them."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from summarizer.languages.characters import SUPERSCRIPTS, is_finished
from summarizer.languages.figures import DATE
from summarizer.structure.layout import FOOTNOTE_SIZE, SMALL_SIZE, LineGroup
from summarizer.structure.lines import Line, Page, Rule
from summarizer.structure.spacing import SAME_COLUMN, SAME_SIZE
from summarizer.structure.wording import looks_like_heading, reads_as_words

_NUMBER = re.compile(r"[0-9]{1,3}\b|[⁰¹²³⁴-⁹]+")
_MARK = re.compile(r"(?<!\bm)(?<!\b[kcm]m)(?<!\bft)[⁰¹²³⁴-⁹]+")  # and not the power of a unit
_LONGEST_NUMBER = 3  # characters
_FEWEST_TEXT_LINES = 3  # over a note that goes on; fewer are a page's head
_HIGHEST_START, _FOOT = 0.7, 0.25  # of the page's height
# These are in points. Word processors draw a line of two inches.
_SHORTEST_RULE, _LONGEST_RULE, _SAME_PLACE = 36, 220, 3
# These are in ems, that is, in multiples of the font's size.
_UNDERLINE, _FIRST_NOTE = 0.35, 3


class _Foot(NamedTuple):
    rule: Rule
    above: list[Line]  # in its column
    lines: list[Line]  # under it, from the top
    size: float


def lines_of_notes(pages: list[Page], furniture: Container[Line]) -> Iterator[list[Line]]:
    """For each page, the lines of its notes."""
    earlier: _Foot | None = None
    for page in pages:
        earlier = _foot_of(page, furniture, earlier)
        yield earlier.lines if earlier else []


def _foot_of(page: Page, furniture: Container[Line], earlier: _Foot | None) -> _Foot | None:
    rules = [rule for rule in page.rules if earlier or _is_short(rule)]
    lines = [line for line in page.lines if line not in furniture] if rules else []
    for foot in filter(None, (_foot_under(rule, lines) for rule in rules)):
        if _opens_a_note(foot, page) or (earlier and _carries_on(earlier, foot)):
            return foot
    return None


def _foot_under(rule: Rule, lines: list[Line]) -> _Foot | None:
    """The rest of the column, if that starts just under the rule and holds no larger type."""
    column = [line for line in lines if rule.left - SAME_COLUMN * line.size < line.left < rule.right]
    above = [line for line in column if line.baseline >= rule.height]
    under = sorted((line for line in column if line.baseline < rule.height), key=lambda line: -line.baseline)
    if not (above and under) or any(line.baseline - rule.height < _UNDERLINE * line.size for line in above):
        return None
    size = next((line for line in under if len(line.text) > _LONGEST_NUMBER), under[0]).size
    is_near = rule.height - under[0].baseline < _FIRST_NOTE * size
    closes_the_column = all(line.size < (1 + SAME_SIZE) * size for line in under)
    return _Foot(rule, above, under, size) if is_near and closes_the_column else None


def _is_short(rule: Rule) -> bool:
    return _SHORTEST_RULE < rule.right - rule.left < _LONGEST_RULE


def _opens_a_note(foot: _Foot, page: Page) -> bool:
    """Under a short rule stands a number that the text above refers to, and that no note in small type has."""
    rule, mark = foot.rule, _number_of(foot.lines[0])
    if not (mark and _is_short(rule) and rule.height < _HIGHEST_START * page.height):
        return False
    small = (line for line in foot.lines[1:] if line.size < SMALL_SIZE * foot.size and not line.text.isdecimal())
    is_meant = any(mark in _marks_in(line, foot.size) for line in page.lines if line.baseline > rule.height)
    return is_meant and mark not in map(_number_of, small)


def _number_of(line: Line) -> str | None:
    """As a mark. A date under a line to sign on has none."""
    number = None if DATE.fullmatch(line.text) else _NUMBER.match(line.text)
    return number[0].translate(SUPERSCRIPTS) if number else None


def _marks_in(line: Line, size: float) -> list[str]:
    """Some programs draw a note's mark apart from its line."""
    is_a_mark = line.text.isdecimal() and line.size < FOOTNOTE_SIZE * size
    return _MARK.findall(line.text.translate(SUPERSCRIPTS) if is_a_mark else line.text)


def _carries_on(earlier: _Foot, foot: _Foot) -> bool:
    """A note goes on under the same rule again, or, as Word draws it, under one across the whole column."""
    shift = abs(foot.rule.left - earlier.rule.left) + abs(foot.rule.right - earlier.rule.right)
    first, is_cut = foot.lines[0].text, not is_finished(earlier.lines[-1].text)
    if _is_short(foot.rule) and shift < _SAME_PLACE:
        goes_on = is_cut or reads_as_words(first)  # which a name under a line to sign on does not
    else:
        goes_on = is_cut and first[0].islower()
    return goes_on and foot.size == earlier.size and len(foot.above) >= _FEWEST_TEXT_LINES


def closes_its_column(group: LineGroup, page: list[LineGroup], body: float, height: float) -> bool:
    """Whether it is small print that closes a column of larger text, as footnotes do."""
    first = group.lines[0]
    column = [
        other
        for other in page
        if other.size >= SMALL_SIZE * body
        and abs(other.lines[0].left - first.left) < SAME_COLUMN * body
        and len(other.lines) > 1
    ]
    above = [other for other in column if other.lines[0].baseline > first.baseline]
    low = group.lines[-1].baseline < _FOOT * height
    under_text = any(reads_as_words(line.text) for other in above for line in other.lines)
    closes = under_text and len(above) == len(column) and low and group.size < FOOTNOTE_SIZE * body
    return closes and not _has_a_heading(group, page)


def _has_a_heading(small_print: LineGroup, page: list[LineGroup]) -> bool:
    """Then it is the text of a box."""
    first = next(number for number, group in enumerate(page) if group is small_print)
    while first and page[first - 1].size == small_print.size and not page[first - 1].bold:
        first -= 1
    heading, text = page[first - 1].lines[-1], page[first].lines[0]
    is_over = 0 < heading.baseline - text.baseline < _FIRST_NOTE * text.size and abs(heading.left - text.left) < 1
    return is_over and heading.bold and looks_like_heading(heading.text) and reads_as_words(text.text)
