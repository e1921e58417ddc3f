"""Tables of contents. An entry shows by its dots, by rising numbers, or by a heading that it repeats."""

import re
from collections.abc import Iterator
from itertools import pairwise

from summarizer.languages.characters import is_finished
from summarizer.languages.figures import dates
from summarizer.structure.blocks import BULLET, Block, Role
from summarizer.structure.layout import Placed
from summarizer.structure.lines import Line

_DOT_LEADER = re.compile(r"\.(?: ?(?:\. ?){6}|\.{3} ?[\d$])")
_LEADS_TO_A_PAGE = re.compile(r"(?:\. ?\.|…)[. ]*(?:\w{1,3}[-–])?\d{1,4}$")
_PAGE_REFERENCE = re.compile(r"(?<=\D)[\s.]+\d{1,3}$")
_ENTRY_END = re.compile(r"(?<=[^\W\d_]|[)?]) ([0-9]{1,3})$")
_LONGEST_DATE = 14  # characters, as in "September 30"
_FEWEST_ENTRIES, _RISING_SHARE = 8, 0.85
_LONGEST_ENTRY = 2  # blocks


def has_dot_leader(text: str) -> bool:
    """Whether a row of dots leads to a number, as in contents and in some tables."""
    return "………" in text or _DOT_LEADER.search(text) is not None


def leads_to_a_page(text: str) -> bool:
    """Whether its last dots lead to what can be the number of a page."""
    return _LEADS_TO_A_PAGE.search(text[-20:]) is not None


def lists_pages(lines: list[Line]) -> bool:
    """Whether most lines are words with a page's number, and those numbers rise, as in contents without dots."""
    texts = [line.text for line in lines if line.text[-1].isdigit() and not BULLET.match(line.text)]
    ends = (_ENTRY_END.search(text, text.rfind(" ")) for text in texts)
    numbers = [int(end[1]) for end in ends if end and not dates(end.string[-_LONGEST_DATE:])]
    rising = sum(one <= other for one, other in pairwise(numbers))
    return rising >= max(_FEWEST_ENTRIES, len(lines) / 2, _RISING_SHARE * len(numbers)) and numbers[0] < numbers[-1]


def as_contents(page: list[Placed]) -> list[Placed]:
    """Its entries, set aside."""
    return [(block.as_role(Role.CONTENTS) if block.text[-1].isdigit() else block, group) for block, group in page]


def further_entries(blocks: list[Block]) -> Iterator[tuple[int, Role]]:
    """Lines that are a heading of the text and a page number, and the first lines of a long entry among others."""
    listed = [number for number, block in enumerate(blocks) if block.role is Role.CONTENTS]
    for before, after in pairwise(listed):
        between = range(before + 1, after)
        texts = (blocks[number].text for number in between)
        if len(between) <= _LONGEST_ENTRY and not any(is_finished(text) or text.endswith(":") for text in texts):
            yield from ((number, Role.CONTENTS) for number in between)
    headings = {block.text.casefold() for block in blocks if block.role is Role.HEADING and " " in block.text}
    for number, block in enumerate(blocks):
        may_be_one = block.text[-1].isdigit() and block.role in (Role.PROSE, Role.HEADING)
        entry = _PAGE_REFERENCE.sub("", block.text) if may_be_one else block.text
        if entry != block.text and entry.casefold() in headings:
            yield number, Role.CONTENTS
