"""Tables of words in plain text, as they are pasted from a word processor or lined up with spaces."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START
from summarizer.structure.speaker_labels import label_at

_SEPARATOR = re.compile(r"[ \t]*\t[ \t]*|   +")
_NUMBER = re.compile(r"[§\d.()\[\]:]+|[A-Z]\.?")  # of a clause or a line, or a time

Separator = tuple[int, int]  # where it starts and ends in its line


class TypedLine(NamedTuple):
    """A line, with the white space before it on its row and after it."""

    text: str
    indent: int
    gap: str


def separators_of(lines: list[TypedLine], rows_end_in_tabs: bool) -> Iterator[list[Separator]]:
    """For each line, the white space between its cells. A row is one of several in one shape, unless it is marked."""
    found = [_separators(line.text) for line in lines]
    for _, alike in groupby(range(len(lines)), lambda number: _shape(lines[number], found[number])):
        numbers = list(alike)
        for number in numbers:
            line, own = lines[number], found[number]
            is_marked = rows_end_in_tabs and line.gap.startswith("\t")
            hangs = number + 1 < len(lines) and _goes_on(line, lines[number + 1], found[number + 1])
            yield own if own and (is_marked or (numbers[1:] and _has_fresh_cells(line.text, own) and not hangs)) else []


def _goes_on(line: TypedLine, following: TypedLine, separators: list[Separator]) -> bool:
    """As the first line of a paragraph does, beside which a term hangs."""
    is_open = line.gap.count("\n") == 1 and not is_finished(line.text)
    last_cell = following.text[separators[-1][1] if separators else 0 :]
    return is_open and (last_cell[0].islower() or (following.indent > line.indent and not separators))


def _has_fresh_cells(line: str, separators: list[Separator]) -> bool:
    """Wide spaces in running text fall in the middle of a sentence, or after its end."""
    opens_afresh = not any(line[start].islower() for _, start in ((0, 0), *separators))
    return opens_afresh and not all(is_finished(line[:end]) for end, _ in separators)


def _separators(line: str) -> list[Separator]:
    """Not that after a list's number or a speaker's label, which only indents the text."""
    if not ("\t" in line or "   " in line):
        return []
    found = [separator.span() for separator in _SEPARATOR.finditer(line)]
    if label := label_at(line):
        return [separator for separator in found if separator[0] > label[1]]
    opening = line[: found[0][0]]
    is_an_indent = _NUMBER.fullmatch(opening) or LIST_START.fullmatch(f"{opening} ")
    return found[1:] if is_an_indent or opening.endswith(":") else found


def _shape(line: TypedLine, separators: list[Separator]) -> tuple[int, ...]:
    """The number of its tabs, or else the columns in which its cells start."""
    return (
        (-line.text.count("\t"),)
        if separators and "\t" in line.text
        else tuple(line.indent + end for _, end in separators)
    )
