"""Bullets that are drawn as shapes, as browsers and LaTeX's slides draw them. Without them, two items would be one."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.languages.direction import RIGHT_TO_LEFT
from summarizer.readers.pdf.drawing import Drawing
from summarizer.structure.boxes import shifted
from summarizer.structure.lines import Area, Line, Rule

_MOST_DOTS = 60  # on a page; more are the points of a chart
# These are in ems, that is, in multiples of the font's size.
_SMALLEST, _LARGEST = 0.2, 1.1
_WIDEST_GAP, _HIGHEST, _WIDEST_WRAP = 1.5, 0.7, 1.7
_NUMBER = re.compile(r"([\d¹²³⁰⁴-⁹]{1,2}) (?=\w)")


def with_drawn_bullets(lines: list[Line], drawing: Drawing) -> list[Line]:
    """The lines, each marked if a small shape opens it. A number on it that counts the items is part of the bullet."""
    if not 0 < len(drawing.dots) <= _MOST_DOTS:
        return lines
    marked, margin = list(lines), None
    found = sorted(_first_lines_after(drawing, lines))
    numbers = {_number_on(dot, lines[at]) for at, dot in found}
    for at, dot in found:
        line = lines[at]
        if RIGHT_TO_LEFT.match(line.text) or _is_inside_a_paragraph(dot, marked, at):
            continue
        # Elsewhere, a small letter shows that a sentence goes on, and the shape is one of its symbols.
        in_a_list = round(line.left) == margin or lines[at - 1].text.endswith(":")
        if (in_a_list or not line.text[0].islower()) and (item := _opened_by(dot, line, numbers)):
            marked[at], margin = item, round(line.left)
    return marked


def _first_lines_after(drawing: Drawing, lines: list[Line]) -> Iterator[tuple[int, Area]]:
    for dot in drawing.dots:
        middle = (dot.bottom + dot.top) / 2
        row = [
            (line.left, at)
            for at, line in enumerate(lines)
            if 0 < middle - line.baseline < _HIGHEST * line.size and line.right > dot.left
        ]
        if row and not any(_is_a_corner(dot, rule) for rule in drawing.rules):
            yield min(row)[1], dot


def _is_inside_a_paragraph(dot: Area, lines: list[Line], at: int) -> bool:
    """As an icon is, beside a paragraph's middle or among its words. A list is indented, or follows a stop."""
    first = at
    while first and _may_wrap(lines[first - 1], lines[first]):
        first -= 1
        if lines[first].has_a_drawn_bullet:
            return False
    return first < at and dot.left < lines[at - 1].left + 1 and lines[at - 1].width > lines[at].width / 2


def _may_wrap(above: Line, line: Line) -> bool:
    is_under = above.size == line.size and 0 < above.baseline - line.baseline < _WIDEST_WRAP * line.size
    return is_under and above.bold == line.bold and not (is_finished(above.text) or above.text.endswith(":"))


def _is_a_corner(dot: Area, rule: Rule) -> bool:
    """Of a frame, whose round corners are drawn apart from its sides."""
    return dot.bottom - 1 < rule.height < dot.top + 1 and rule.left - 1 < dot.right and dot.left < rule.right + 1


def _number_on(dot: Area, line: Line) -> int | None:
    """Before a small letter, it is a word of the sentence, as in "5 million people"."""
    number = _NUMBER.match(line.text)
    if number and dot.left < line.left < dot.right and not line.text[number.end()].islower():
        return int(unicodedata.normalize("NFKC", number[1]))
    return None


def _opened_by(dot: Area, line: Line, numbers: set[int | None]) -> Line | None:
    if not _SMALLEST < (dot.right - dot.left) / line.size < _LARGEST:
        return None
    if (number := _number_on(dot, line)) and (number == 1 or numbers & {number - 1, number + 1}):
        start = line.text.index(" ") + 1
        return replace(line, text=line.text[start:], runs=tuple(shifted(line.runs, -start)), has_a_drawn_bullet=True)
    return replace(line, has_a_drawn_bullet=True) if 0 < line.left - dot.right < _WIDEST_GAP * line.size else None
