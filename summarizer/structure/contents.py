"""A page of contents whose entries have no dots that lead to their numbers."""

import re
from itertools import pairwise

from summarizer.languages.figures import dates
from summarizer.structure.blocks import BULLET, Role
from summarizer.structure.layout import Placed
from summarizer.structure.lines import Line

_ENTRY_END = re.compile(r"(?<=[^\W\d_]|[)?]) ([0-9]{1,3})$")
_LONGEST_DATE = 14  # characters, as in "September 30"
_FEWEST_ENTRIES, _RISING_SHARE = 8, 0.85


def lists_pages(lines: list[Line]) -> bool:
    """Whether most lines are words with a page's number, and those numbers rise, as in contents without dots."""
    ends = (_ENTRY_END.search(line.text) for line in lines if line.text[-1].isdigit() and not BULLET.match(line.text))
    numbers = [int(end[1]) for end in ends if end and not dates(end.string[-_LONGEST_DATE:])]
    rising = sum(one <= other for one, other in pairwise(numbers))
    return rising >= max(_FEWEST_ENTRIES, len(lines) / 2, _RISING_SHARE * len(numbers)) and numbers[0] < numbers[-1]


def as_contents(page: list[Placed]) -> list[Placed]:
    """Its entries, set aside."""
    return [(block.as_role(Role.CONTENTS) if block.text[-1].isdigit() else block, group) for block, group in page]
