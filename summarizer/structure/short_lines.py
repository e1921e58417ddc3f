"""Which short lines without an end mark are headings, and which are fragments."""

import re
from dataclasses import replace
from functools import cache, partial

from summarizer.languages import ENGLISH
from summarizer.languages.characters import collapse, is_finished
from summarizer.structure.blocks import BULLET, Block, Role
from summarizer.structure.run_in import is_run_in
from summarizer.structure.speaker_labels import label_at
from summarizer.structure.speakers import speakers_of
from summarizer.structure.wording import (
    LONGEST_STYLED_HEADING,
    LOOK_AHEAD,
    NAMED_SECTION,
    NUMBERED_HEADING,
    has_verb,
    is_prose_paragraph,
    is_sentence,
    is_statement,
    looks_like_heading,
    opens_in_lower_case,
    reads_as_words,
    words_of,
)
from summarizer.structure.wrapping import runs_on

_MOSTLY_SHORT_LINES = 0.6  # a text with more of its characters in such lines is verse or notes, and has no headings
_SECTION_OF_A_PROGRAM = re.compile(r"\d{1,2}\.(?: [\w-]+){1,5}")
_FIELD = re.compile(r"[^\W\d]+(?: [^\W\d]+)?: \S")
_LONGEST_FRAGMENT, _FRAGMENT_LENGTH = 3, 80  # in words, and in characters


def _is_bold_heading(block: Block, following: Block) -> bool:
    """Of formats that tell only whether a paragraph is bold."""
    text = block.text
    if not _is_bold(block) or (block.list_item and _is_bold(following)):
        return False
    if opens_in_lower_case(text):  # as the name of a program may, after a section's number
        return _SECTION_OF_A_PROGRAM.fullmatch(text) is not None
    # A contract's numbered headings end in a full stop, but have a capital for each word that counts.
    is_a_name = all(word[0].isupper() or word in ENGLISH.stop for word in words_of(text)) and not has_verb(text)
    is_a_clause = is_a_name and bool((block.list_item and not is_sentence(text)) or NUMBERED_HEADING.match(text))
    says_something = is_sentence(text) or (block.list_item and is_finished(text))
    return len(words_of(text)) <= LONGEST_STYLED_HEADING and (is_a_clause or not says_something)


def _is_bold(block: Block) -> bool:
    return block.font is not None and block.font.bold and not block.font.size


def _role_of_short_line(block: Block, following: list[Block]) -> Role:
    """On a typeset page, a line in the text's own type heads no formula, code or table: it belongs to them."""
    if not (block.font and block.font.size) or NUMBERED_HEADING.match(block.text) or block.text.istitle():
        return Role.HEADING
    below = next((one for one in following if one.role not in (Role.RUNNING_HEADER, Role.FOOTNOTE)), Block(""))
    if _leads_into(block.text, below):
        return Role.PROSE
    if below.role not in (Role.FORMULA, Role.CODE, Role.TABLE, Role.LABEL):
        return Role.HEADING
    return Role.PROSE if is_prose_paragraph(block.text) else Role.LABEL


def _leads_into(text: str, below: Block) -> bool:
    """Whether it starts a sentence that the next words, a command or a list's items finish, with no colon."""
    if below.role is Role.PROSE and below.text.partition(" ")[0] in ENGLISH.stop:  # past a figure, say
        return reads_as_words(text)
    is_open = opens_in_lower_case(below.text) or text.endswith((" will", " shall", " must", " should"))
    goes_on = below.role is Role.CODE or (below.list_item and is_open)
    is_a_clause = reads_as_words(text) and (has_verb(text) or runs_on(text, "A"))
    return goes_on and is_a_clause and not re.match(r"(?:Who|What|Why|Where|How)\b", text)


def _is_a_further_point(block: Block, before: Block) -> bool:
    """The points in a panel may all go without a full stop."""
    is_alike = block.panel is not None and (before.panel, before.font) == (block.panel, block.font)
    return is_alike and before.role is Role.PROSE and before.text[-1].isalpha() and is_prose_paragraph(before.text)


def _is_a_further_field(block: Block, before: Block) -> bool:
    """Whether it is one more "Label: value" under a row of them. With a capital after its colon, it may head text."""
    field = before.role in (Role.TABLE, Role.LABEL) and _FIELD.match(before.text) and _FIELD.match(block.text)
    return bool(field and field[0][-1].islower()) and looks_like_heading(block.text)


def _is_before_the_next_item(text: str, following: list[Block]) -> bool:
    """Whether it is "1) …" in a typed list, with "2) …" straight after it."""
    number = re.match(r"(\d{1,2})\) ", text)
    return number is not None and any(one.text.startswith(f"{int(number[1]) + 1}) ") for one in following)


def infer_headings(blocks: list[Block]) -> list[Block]:
    """Mark short unfinished lines as headings or fragments, unless the whole text is written that way."""
    prose = [block for block in blocks if block.role is Role.PROSE]
    short = sum(len(block.text) for block in prose if looks_like_heading(block.text))
    if short > _MOSTLY_SHORT_LINES * sum(len(block.text) for block in prose):
        return blocks
    marked, speakers = list(blocks), cache(partial(speakers_of, prose))
    for index, block in enumerate(blocks):
        if block.role is not Role.PROSE or block.level is not None:
            continue
        text = collapse(BULLET.sub("", block.text, 1)) if block.list_item else block.text
        if index + 1 < len(blocks) and _is_bold_heading(block, blocks[index + 1]):
            marked[index] = replace(block, role=Role.HEADING)
            continue
        if is_finished(text) and not NAMED_SECTION.fullmatch(text):
            continue
        spoken = (turn := label_at(text)) is not None and turn[0] in speakers()
        if (
            spoken
            or (index > 0 and (is_statement(text) or _is_a_further_point(block, marked[index - 1])))
            or _is_before_the_next_item(text, blocks[index + 1 : index + 2])
        ):
            continue
        in_list = block.list_item and any(
            near.list_item for near in blocks[max(index - 1, 0) : index + 2] if near is not block
        )
        may_head = not block.list_item or (not in_list and NUMBERED_HEADING.match(block.text))
        if index > 0 and is_run_in(blocks[index - 1]) and looks_like_heading(block.text):
            marked[index] = block if reads_as_words(text) else block.as_role(Role.LABEL)
        elif index > 0 and _is_a_further_field(block, blocks[index - 1]):
            marked[index] = block.as_role(Role.LABEL)
        elif may_head and looks_like_heading(block.text) and (following := blocks[index + 1 : index + 1 + LOOK_AHEAD]):
            marked[index] = replace(block, role=_role_of_short_line(block, following))
        elif (
            len(text) < _FRAGMENT_LENGTH
            and len(words_of(text)) <= _LONGEST_FRAGMENT
            and not text.endswith((":", "-", "—"))
        ):
            marked[index] = replace(block, role=Role.FRAGMENT)
    return marked
