"""Which paragraphs of an office file are code. Their authors show that only by a typewriter's type."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from summarizer.structure.wording import is_prose_paragraph, is_sentence

TYPEWRITER = re.compile(r"Courier|Consol|Menlo|Monaco|Mono(?![a-z])|Typewriter")  # in the name of a font
_PROMPT = re.compile(r"\$ [a-z./]")
_SIGNS_OF_CODE = re.compile(r"[{}=]|[^:]//|[a-z]_[a-z]| --?[a-z]|[a-z]{2}\(")


class Paragraph(NamedTuple):
    """A text, and whether all of it is in such type and bold."""

    text: str
    is_typed: bool
    is_bold: bool


def is_a_command(text: str) -> bool:
    """Whether it opens with a shell's prompt, which shows code in any type."""
    return _PROMPT.match(text) is not None and not is_sentence(text)


def has_signs_of_code(text: str) -> bool:
    """Such as braces, a call or an option."""
    return _SIGNS_OF_CODE.search(text) is not None


def code_among(paragraphs: Sequence[Paragraph]) -> Iterator[int]:
    """Their numbers. There are none where most of the text is in such type."""
    if 2 * sum(len(one.text) for one in paragraphs if one.is_typed) >= sum(len(one.text) for one in paragraphs):
        return
    for is_typed, group in groupby(range(len(paragraphs)), lambda number: paragraphs[number].is_typed):
        run = list(group)
        if is_typed and _is_code([paragraphs[number] for number in run]):
            yield from (number for number in run if not _is_a_sentence(paragraphs[number].text))


def _is_code(run: list[Paragraph]) -> bool:
    """A line alone that is bold or in capitals is a heading."""
    text = " ".join(one.text for one in run)
    if len(run) == 1 and (text.isupper() or run[0].is_bold):
        return False
    return has_signs_of_code(text) or not (is_sentence(text) or is_prose_paragraph(text))


def _is_a_sentence(text: str) -> bool:
    return text[:1].isupper() and "=" not in text and (is_sentence(text) or is_prose_paragraph(text))
