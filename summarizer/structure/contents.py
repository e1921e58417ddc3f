"""Tables of contents. An entry shows by its dots, by rising numbers, or by a heading that it repeats."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise

from summarizer.languages.characters import is_finished
from summarizer.languages.figures import dates
from summarizer.structure.blocks import BULLET, MESSAGE, Block, Role
from summarizer.structure.layout import Placed
from summarizer.structure.lines import Line
from summarizer.structure.wording import has_verb, is_sentence, letters_of

_DOT_LEADER = re.compile(r"\.(?: ?(?:\. ?){6}|\.{3} ?[\d$])")
_LEADS_TO_A_PAGE = re.compile(r"(?:\. ?\.|…)[. ]*(?:\w{1,3}[-–])?\d{1,4}$")
_PAGE_REFERENCE = re.compile(r"(?<=\D)[\s.]+\d{1,3}$")
_ENTRY_END = re.compile(r"(?<=[^\W\d_]|[)?]) ([0-9]{1,3})$")
_NUMBERED = re.compile(r"\D{0,9}\d")
_LONGEST_DATE = 14  # characters, as in "September 30"
_FEWEST_ENTRIES, _RISING_SHARE = 8, 0.85
_LONGEST_ENTRY, _FEWEST_BARE_ENTRIES, _FRONT = 2, 3, 100  # blocks
_MOST_BEFORE = 6  # paragraphs, of an abstract or a lead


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


def bare_entries(blocks: list[Block]) -> Iterator[tuple[int, Role]]:
    """Lines before the text that spell most of its headings in order, as the contents of a printed web page do."""
    headings = [letters_of(block.text) if block.role is Role.HEADING else "" for block in blocks]
    spelt, ends = "".join(headings), list(accumulate(map(len, headings)))
    # Contents may leave out those that each chapter has, such as "Description", and to list them shows nothing.
    recurring = {letters for letters, count in Counter(headings).items() if count >= _FEWEST_BARE_ENTRIES}
    run: list[int] = []
    reached = covered = paragraphs = 0
    for number, block in enumerate(blocks if spelt else ()):
        if block.role is Role.RUNNING_HEADER or not (letters := letters_of(block.text)):
            continue
        if block.level is None and (at := spelt.find(letters, max(reached, ends[number]))) >= 0:
            run.append(number)
            reached, covered = at + len(letters), covered + len(letters) * (letters not in recurring)
            continue
        later = (len(one) for one in headings[number:] if one not in recurring)
        if len(run) >= _FEWEST_BARE_ENTRIES and 2 * covered > sum(later):
            yield from _listed(blocks, run, number)
        run, reached, covered, paragraphs = [], 0, 0, paragraphs + is_finished(block.text)
        if paragraphs > _MOST_BEFORE or number > _FRONT:
            return


def _listed(blocks: list[Block], run: list[int], following: int) -> Iterator[tuple[int, Role]]:
    """Headings may also come back in the next chapter, and a finding as a heading, where it is not ranked."""
    is_text = [block.role is Role.PROSE and is_finished(block.text) for block in blocks[following:]]
    if any(is_text) and not (is_text[0] and blocks[run[-1]].role is Role.HEADING):
        yield from ((number, Role.CONTENTS) for number in run if not _is_a_finding(blocks[number].text))


def _is_a_finding(entry: str) -> bool:
    """A bill's entries have full stops too, but numbers and no verbs."""
    return is_sentence(entry) and "?" not in entry and (has_verb(entry) or not _NUMBERED.match(entry))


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
        may_be_one = block.text[-1].isdigit() and block.role in MESSAGE
        entry = _PAGE_REFERENCE.sub("", block.text) if may_be_one else block.text
        if entry != block.text and entry.casefold() in headings:
            yield number, Role.CONTENTS
