"""The opinions of courts, whose parts have no headings in words, and whose first page names no subject."""

import re
from collections.abc import Iterator
from dataclasses import replace
from string import digits

from summarizer.languages.characters import collapse
from summarizer.structure.blocks import Block, Role
from summarizer.structure.wording import has_verb

_COURT = re.compile(r"(?i)\b(?:supreme|district|high|superior) court\b|\bcourt of appeals?\b")
_PARTY = re.compile(r"(?i)\b(?:plaintiff|defendant|petitioner|respondent|appell(?:ant|ee)|intervenor)s?\b")
_VERSUS = re.compile(r"\S (?:v|vs|versus)\.? \S")
_BYLINE = re.compile(
    r"(?:(?:MR\. )?(?:CHIEF )?JUSTICE [A-Z]{3,}|[A-Z][\w’' .-]{2,30}, (?:\w+ ){0,2}(?:Judge|Justice|J\.))"
    r"(?:, (?:with whom|joined by) [^:]{3,200}?)?,? \(?(?:concurring|dissenting)[\w ,]{0,60}\)?[.:]?[*†¹²³]?"
)
_PART = re.compile(r"(?:[IVX]{1,4}|[A-F])\.?")
_HEAD, _LONGEST_PARTY = 30, 40  # blocks, and words


def is_an_opinion(blocks: list[Block]) -> bool:
    """Whether a court and a party or a case stand at its head, on lines of their own."""
    lines = [block.text for block in blocks[:_HEAD] if _is_a_name(block)]
    return any(map(_COURT.search, lines)) and any(_PARTY.search(line) or _VERSUS.search(line) for line in lines)


def case_name(blocks: list[Block]) -> str | None:
    """Such as "Smith v. Jones", where one line gives both sides. It may be a header, with its page's number."""
    found = (one.text for one in blocks[:_HEAD] if _is_a_name(one) and _VERSUS.search(one.text))
    return next((collapse(text).lstrip(f"{digits} ") for text in found), None)


def opens_a_separate_opinion(heading: str) -> bool:
    """Whether it reads as "JUSTICE SMITH, dissenting." does."""
    return _BYLINE.fullmatch(heading) is not None


def with_parts(blocks: list[Block]) -> Iterator[Block]:
    """The cover is set aside. A separate opinion is a section, so that its words do not pass for the court's."""
    on_cover = True
    for block in blocks:
        role, text = block.role, block.text
        names_the_court = _is_a_name(block) and _COURT.search(text) is not None
        if role is Role.PROSE and opens_a_separate_opinion(text):
            block = replace(block, role=Role.HEADING, level=1)
        elif role in (Role.PROSE, Role.HEADING):
            on_cover = (role is Role.HEADING and names_the_court) or (on_cover and _is_a_name(block))
            if _PART.fullmatch(text):
                block = replace(block, role=Role.LABEL, level=None)
            elif on_cover and (names_the_court or _PARTY.search(text) or (text.isupper() and text.endswith(","))):
                block = replace(block, role=Role.COVER, level=None)
        yield block


def _is_a_name(block: Block) -> bool:
    if len(words := block.text.split(maxsplit=_LONGEST_PARTY)) > _LONGEST_PARTY:
        return False
    return 2 * sum(word[0].islower() for word in words) <= len(words) and not has_verb(block.text)
