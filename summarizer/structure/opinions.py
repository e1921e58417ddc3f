"""The opinions of courts. Their first page names no subject, and a dissent has no heading but its judge's name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from summarizer.languages.characters import collapse
from summarizer.structure.blocks import MESSAGE, Block, Role
from summarizer.structure.headings import is_running_text
from summarizer.structure.layout import PART_NUMBER
from summarizer.structure.wording import has_verb

_COURT = re.compile(
    r"(?i)(?:(?:in|on|the|to|united|states|u\.s\.|writ|of|certiorari) )*"
    r"(?:(?:supreme|district|high|superior) court|court of appeals?)(?:\s(?:of|for) [\w\s,.]{3,70})?[\s_]*"
)
_ROLE = r"(?:plaintiff|defendant|petitioner|respondent|appell(?:ant|ee)|intervenor)s?"
_PARTY = re.compile(rf"(?i)(?:^|, ){_ROLE}(?:[-–,.]|$| v\.)")  # as in "ANN LEE, Plaintiff-Appellant,"
_CASE = re.compile(r"(?:\d+ )?(\w[^a-z]* v\.? [A-Z][^a-z]*)")  # in capitals, after any page number
_VERSUS = r"\W{0,3}(?:vs?\.|versus)\W{0,3}"
# A side's names in capitals stand on the line before its role, or on the same one.
_FIRST_NAME = r"((?:Mc|[^\Wa-z]|[.&’' -]){2,80}),"
_SIDES = re.compile(rf"(?m)^{_FIRST_NAME}(?:.*\n(?=(?i:{_ROLE}))|.*?)(?i:{_ROLE}).*?\s{_VERSUS}\s{_FIRST_NAME}")
_NAME = r"[A-Z][\w’'.-]*(?: [A-Z][\w’'.-]*){0,3}"
_JUDGE = rf"(?:(?:MR\. )?(?:CHIEF )?JUSTICE [A-Z]{{3,}}|{_NAME}, (?:\w+ ){{0,2}}(?:Judge|Justice|J\.))"
_AUTHOR = re.compile(rf"(?!Yes,|No,){_JUDGE}[.:]?")
_BYLINE = re.compile(
    rf"{_JUDGE}(?:, (?:with whom|joined by) [^:]{{3,200}}?)?"
    r",? \(?(?:concurring|dissenting)[\w ,]{0,60}\)?[.:]?[*†¹²³]?"
)
_HEAD = 30  # blocks
_LONGEST_NAMES = 300  # characters


def is_an_opinion(blocks: list[Block]) -> bool:
    """Whether a court's name stands on a line of its own at the head, with a party or the name of a case."""
    lines = _cover_lines(blocks)
    return any(map(_COURT.fullmatch, lines)) and any(_PARTY.search(line) or _CASE.fullmatch(line) for line in lines)


def case_name(blocks: list[Block]) -> str | None:
    """Such as "SMITH v. JONES": from one line of the cover or a running header, or from each side's first party."""
    lines = _cover_lines(blocks)
    headers = [block.text for block in blocks[:_HEAD] if block.role is Role.RUNNING_HEADER]
    if found := next(filter(None, map(_CASE.fullmatch, [*lines, *headers])), None):
        return found[1]
    sides = _SIDES.search("\n".join(line for line in lines if line not in headers))
    return f"{sides[1]} v. {sides[2]}" if sides else None


def _cover_lines(blocks: list[Block]) -> list[str]:
    """A notice in small print may stand above the court's name, so the cover starts there."""
    lines = blocks[:_HEAD]
    start = next((number for number, block in enumerate(lines) if _COURT.fullmatch(block.text)), len(lines))
    cover = _before_the_text(lines[start:])
    return [collapse(block.text) for block in cover if len(block.text) <= _LONGEST_NAMES]


def _before_the_text(blocks: list[Block]) -> Iterator[Block]:
    return takewhile(lambda block: not (is_running_text(block) and has_verb(block.text)), blocks)


def opens_a_separate_opinion(heading: str) -> bool:
    """Whether it reads as "JUSTICE SMITH, dissenting." does."""
    return _BYLINE.fullmatch(heading) is not None


def as_an_opinion(blocks: list[Block]) -> Iterator[Block]:
    """Each cover is set aside. A separate opinion is a section, so that its words do not pass for the court's."""
    on_cover, has_begun = True, False
    head = _before_the_text(blocks[:_HEAD])
    last_party = max((number for number, block in enumerate(head) if _PARTY.search(block.text)), default=0)
    for number, (block, following) in enumerate(pairwise([*blocks, Block("")])):
        text, is_line = block.text, block.role in MESSAGE
        if block.role is Role.PROSE and has_begun and opens_a_separate_opinion(text):
            block = replace(block, role=Role.HEADING, level=1)
        elif is_line and block.level is None and PART_NUMBER.fullmatch(text):
            block = block.as_role(Role.LABEL)
        elif is_line and _AUTHOR.fullmatch(text):
            block = block.as_role(Role.AUTHORS)
        elif is_line and (_COURT.fullmatch(text) or (number < last_party and not _may_say_something(block))):
            block, on_cover = block.as_role(Role.COVER), True
        elif block.role is Role.HEADING and _COURT.fullmatch(following.text) and following.pages != block.pages:
            block = block.as_role(Role.COVER)  # the last line of an earlier cover
        elif is_running_text(block) and not _names_a_party(text):
            on_cover, has_begun = False, True
        elif is_line and on_cover and _names_a_party(text):
            block = block.as_role(Role.COVER)
        yield block


def _may_say_something(block: Block) -> bool:
    return block.role is Role.PROSE and not re.fullmatch(_VERSUS, block.text)


def _names_a_party(text: str) -> bool:
    is_party = _PARTY.search(text) is not None or (text.isupper() and text.endswith(","))
    return is_party and len(text) <= _LONGEST_NAMES and not has_verb(text)
