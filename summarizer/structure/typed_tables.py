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


def separators_of(lines: list[TypedLine]) -> Iterator[list[Separator]]:
    """For each line, the white space between its cells. A row ends in a tab, or is one of several in one shape."""
    for _, alike in groupby(((line, _separators(line.text)) for line in lines), lambda row: _shape(*row)):
        rows = list(alike)
        is_a_table = rows[1:] and any(own and _has_fresh_cells(line.text, own) for line, own in rows)
        for line, own in rows:
            yield own if is_a_table or (line.gap.startswith("\t") and " " in line.text) else []


def _has_fresh_cells(line: str, separators: list[Separator]) -> bool:
    """Wide spaces in running text fall in the middle of a sentence, or after its end."""
    opens_afresh = not any(line[start].islower() for _, start in ((0, 0), *separators))
    return opens_afresh and not all(is_finished(line[:end]) for end, _ in separators)


def _separators(line: str) -> list[Separator]:
    """Not that after a list's number or a speaker's label, which only indents the text."""
    if not ("\t" in line or "   " in line):
        return []
    found = [separator.span() for separator in _SEPARATOR.finditer(line)]
    opening = line[: found[0][0]]
    is_an_indent = _NUMBER.fullmatch(opening) or LIST_START.fullmatch(f"{opening} ") or label_at(f"{opening} ")
    return found[1:] if is_an_indent or opening.endswith(":") else found


def _shape(line: TypedLine, separators: list[Separator]) -> tuple[int, ...]:
    """The number of its tabs, or else the columns in which its cells start."""
    return (
        (-line.text.count("\t"),)
        if separators and "\t" in line.text
        else tuple(line.indent + end for _, end in separators)
    )
