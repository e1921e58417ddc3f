"""A page of contents whose entries have no dots that lead to their numbers."""

import re
from itertools import pairwise

from summarizer.structure.blocks import Role
from summarizer.structure.layout import (
    Placed,
)
from summarizer.structure.lines import Line

_ENTRY_END = re.compile(r"(?<=[^\W\d_]|[)?]) ([0-9]{1,3})$")
_FEWEST_ENTRIES, _RISING_SHARE = 8, 0.85


def lists_pages(lines: list[Line]) -> bool:
    """Whether most lines are words with a page's number, and those numbers rise, as in contents without dots."""
    numbers = [int(found[1]) for line in lines if line.text[-1].isdigit() and (found := _ENTRY_END.search(line.text))]
    rising = sum(one <= other for one, other in pairwise(numbers))
    return rising >= max(_FEWEST_ENTRIES, len(lines) / 2, _RISING_SHARE * len(numbers)) and numbers[0] < numbers[-1]


def as_contents(page: list[Placed]) -> list[Placed]:
    """Its entries, set aside."""
    return [(block.as_role(Role.CONTENTS) if block.text[-1].isdigit() else block, group) for block, group in page]
