"""Footnotes under their dividing line. Courts set them in the text's own type, so that nothing else shows them."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from summarizer.languages.characters import is_finished
from summarizer.structure.layout import NOTE_START, SAME_COLUMN, SAME_SIZE
from summarizer.structure.lines import Line, Page, Rule

_NUMBER = re.compile(r"\d{1,3}(?:$| ?[A-Z“])")  # of a note, where it is not raised or stands alone
_LONGEST_MARK = 3  # characters
# These are in points. Word processors draw a line of two inches.
_SHORTEST_RULE, _LONGEST_RULE, _SAME_PLACE = 36, 220, 3
# These are in ems, that is, in multiples of the font's size.
_UNDERLINE, _FIRST_NOTE = 0.35, 3


class _Foot(NamedTuple):
    rule: Rule
    lines: list[Line]  # under it, from the top


def lines_of_notes(pages: list[Page], furniture: Container[Line]) -> Iterator[list[Line]]:
    """For each page, the lines of its notes."""
    foot: _Foot | None = None
    for page in pages:
        lines = [line for line in page.lines if line not in furniture] if page.rules else []
        earlier, feet = foot, (_foot_under(rule, lines) for rule in page.rules if foot or _is_short(rule))
        foot = next((one for one in feet if one and (_opens_a_note(one, lines) or _goes_on(earlier, one))), None)
        yield foot.lines if foot else []


def _foot_under(rule: Rule, lines: list[Line]) -> _Foot | None:
    """The rest of the column, if that starts just under the rule and holds no larger type."""
    column = [line for line in lines if rule.left - SAME_COLUMN * line.size < line.left < rule.right]
    above = [line for line in column if line.baseline >= rule.height]
    under = sorted((line for line in column if line.baseline < rule.height), key=lambda line: -line.baseline)
    if not (above and under) or any(line.baseline - rule.height < _UNDERLINE * line.size for line in above):
        return None
    size = next((line for line in under if len(line.text) > _LONGEST_MARK), under[0]).size
    is_near = rule.height - under[0].baseline < _FIRST_NOTE * size
    return _Foot(rule, under) if is_near and all(line.size < (1 + SAME_SIZE) * size for line in under) else None


def _is_short(rule: Rule) -> bool:
    return _SHORTEST_RULE < rule.right - rule.left < _LONGEST_RULE


def _opens_a_note(foot: _Foot, lines: list[Line]) -> bool:
    """A note's mark stands under a short rule at the margin, or at the indent of a paragraph."""
    first = foot.lines[0]
    is_marked = NOTE_START.match(first.text) or (_NUMBER.match(first.text) and not (first.has_columns or first.bold))
    at_the_margin = (abs(line.left - foot.rule.left) < _SAME_PLACE for line in lines)
    return bool(is_marked) and _is_short(foot.rule) and any(at_the_margin)


def _goes_on(earlier: _Foot | None, foot: _Foot) -> bool:
    """A note goes on under the same rule again, or, as Word draws it, under one across the whole column."""
    if earlier is None:
        return False
    last, first = earlier.lines[-1], foot.lines[0]
    shift = abs(foot.rule.left - earlier.rule.left) + abs(foot.rule.right - earlier.rule.right)
    is_cut = not is_finished(last.text) and first.text[0].islower()
    return first.size == last.size and (is_cut or (_is_short(foot.rule) and shift < _SAME_PLACE))
