"""Headings that run into the first line of their paragraph."""

import re
from dataclasses import replace

from summarizer.languages import FUNCTION_WORDS
from summarizer.structure.blocks import Block, Font, Role
from summarizer.structure.wording import has_verb, is_sentence

# As in "3.1. Grain Yield. The plots…", where italics alone may set the heading apart.
_NUMBERED_RUN_IN = re.compile(
    r"(?:Sec(?:tion|\.) \d+\.|\d+(?:\.\d+)+\.?) ([A-Z](?:[^.]|(?<=\b[A-Z])\.){2,140})\.(?= [A-Z(]|$)"
)
_FACE = "run-in"  # stands for the name of their font
_ABSTRACT = re.compile(r"(?:Abstract|ABSTRACT) ?[—–:.] ?(?=[A-Z])")


def parted_after_heading(block: Block, in_bold: str) -> list[Block]:
    """The heading that opens a paragraph, if there is one, and the rest. `in_bold` is what its line opens with."""
    if block.role is not Role.PROSE or not (end := _end_of_heading(block.text, in_bold)):
        return [block]
    # It is of the lowest rank, under any heading that has a line to itself.
    font = block.font and Font(block.font.size, bold=False, face=_FACE)
    heading = replace(block.part(0, len(block.text[:end].rstrip())), role=Role.HEADING, font=font)
    return [heading, block.part(end)] if end < len(block.text) else [heading]


def is_run_in(block: Block) -> bool:
    """Whether it is a heading or a label that was parted from its paragraph."""
    return block.font is not None and block.font.face == _FACE


def _end_of_heading(text: str, in_bold: str) -> int:
    """Where a paragraph's own words start after a heading on its first line, or 0."""
    if named := _ABSTRACT.match(text):
        return named.end()
    numbered = _NUMBERED_RUN_IN.match(text)
    is_a_decision = numbered is not None and numbered[0] == text and text[0].isdigit()  # as in "4.2 Approved."
    heading = numbered[0] if numbered and _is_in_title_case(numbered[1]) and not is_a_decision else in_bold
    opens_it = heading and f"{text} ".startswith(f"{heading} ")
    return len(heading) + 1 if opens_it and not _states_something(heading) else 0


def _states_something(words: str) -> bool:
    return is_sentence(words) and (words.isupper() or has_verb(words) or not _is_in_title_case(words))


def _is_in_title_case(words: str) -> bool:
    return all(not word.islower() or word in FUNCTION_WORDS for word in re.findall(r"[^\W\d_][\w'’-]*", words))
