"""The paragraphs in text whose markup only breaks lines, or leaves them as they were typed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, starmap
from typing import NamedTuple

from summarizer.languages import FUNCTION_WORDS
from summarizer.languages.characters import collapse, is_finished
from summarizer.structure.blocks import BULLET, Block, Font, Role
from summarizer.structure.plain_text import plain_blocks
from summarizer.structure.sections import LONGEST_FINDING
from summarizer.structure.speaker_labels import are_two_entries, name_on, timed_name_on
from summarizer.structure.spelling import Spelling
from summarizer.structure.wording import is_prose_paragraph, is_sentence
from summarizer.structure.wrapping import runs_on

_LONGEST_LABEL = 50  # characters; a longer line that ends in mid-sentence was wrapped
_PROSE_IN_PREFORMATTED = 0.4  # the share of running text that shows it to be no program or log
_FEWEST_PARAGRAPHS, _FEWEST_ITEMS = 2, 3


class MarkedLine(NamedTuple):
    """The text between two line breaks, and whether all of it is bold or a link."""

    text: str
    bold: bool
    link: bool


def paragraphs_of(lines: list[MarkedLine], declared: Block, spelling: Spelling) -> Iterator[Block]:
    """A break ends a paragraph unless it falls in a sentence. `declared` has the role that the markup gives."""
    paragraphs: list[list[MarkedLine]] = [[]]
    is_a_list = declared.role is Role.PROSE and _is_a_list([text for line in lines if (text := collapse(line.text))])
    names = _names_of_turns(lines)
    for number, line in enumerate(lines):
        text = collapse(line.text)
        is_apart = is_a_list or not text or number in names or number - 1 in names
        if is_apart or (paragraphs[-1] and declared.role is Role.PROSE and _parts(paragraphs[-1], text)):
            paragraphs.append([])
        if text:
            paragraphs[-1].append(line._replace(text=text))
    for paragraph in filter(None, paragraphs):
        text, role = collapse(spelling.mend("\n".join(line.text for line in paragraph))), declared.role
        if role is Role.PROSE and all(line.link for line in paragraph) and not is_sentence(text):
            role = Role.NAVIGATION
        elif role is Role.HEADING and is_sentence(text):
            role = Role.PROSE  # a finding, which still opens its section
        # A longer paragraph has a heading's style by mistake.
        level = None if len(text) > LONGEST_FINDING and role is Role.PROSE else declared.level
        font = Font(0, bold=True) if all(line.bold for line in paragraph) else None
        is_an_item = declared.list_item or is_a_list or (role is Role.PROSE and _has_a_typed_bullet(text))
        yield replace(declared, text=text, role=role, level=level, font=font, list_item=is_an_item)


def _names_of_turns(lines: list[MarkedLine]) -> set[int]:
    """The numbers of the lines that name a speaker, where the text opens as a turn of a recording does."""
    texts = [line.text for line in lines]
    first, *others = list(filter(str.strip, texts)) or [""]
    if not others:
        return set()
    if "-->" in first:
        return {number for number, (above, text) in enumerate(pairwise(texts), 1) if "-->" in above and name_on(text)}
    if timed_name_on(first):
        return {number for number, text in enumerate(texts) if timed_name_on(text)}
    return set()


def _has_a_typed_bullet(text: str) -> bool:
    """A dash may open a line of dialogue and a star a note, and a box on a form tells what was chosen."""
    return text[1:2] == " " and not (text[0].isascii() or text[0] in "–−□■❑") and BULLET.match(text) is not None


def breaks_a_sentence(before: str, after: str) -> bool:
    """Whether a line break falls in a sentence. No heading ends in a function word, as "Prices rose in" does."""
    last = before.split()[-1]
    return after[0].islower() or runs_on(before, after) or (last.islower() and last in FUNCTION_WORDS)


def _is_a_list(lines: list[str]) -> bool:
    """Whether long lines each start afresh, and none has an end mark. Wrapped text would, or would run on."""
    has_long_lines = len(lines) >= _FEWEST_ITEMS and any(len(line) > _LONGEST_LABEL for line in lines[:-1])
    if not has_long_lines or not all(line[-1].isalnum() for line in lines):
        return False
    return not any(starmap(breaks_a_sentence, pairwise(lines)))


def _parts(paragraph: list[MarkedLine], following: str) -> bool:
    line = paragraph[-1]
    if _has_a_typed_bullet(following) or are_two_entries(paragraph[0].text, following):
        return True
    if breaks_a_sentence(line.text, following):
        return False
    return line.bold or is_finished(line.text) or (len(line.text) <= _LONGEST_LABEL and line.text[-1] not in ",-")


def preformatted(text: str) -> list[Block]:
    """Code, unless it is running text that was set as it was typed, as releases and records often are."""
    if not text.strip():
        return []
    blocks = plain_blocks(text)
    prose = [one for one in blocks if one.role is Role.PROSE and is_finished(one.text) and is_prose_paragraph(one.text)]
    if len(prose) >= _FEWEST_PARAGRAPHS and sum(len(one.text) for one in prose) > _PROSE_IN_PREFORMATTED * len(
        collapse(text)
    ):
        return [
            replace(one, text=collapse(one.text) if one.role is Role.PROSE else one.text, gap="\n\n") for one in blocks
        ]
    return [Block(text.strip(), Role.CODE)]
