"""The short lines around a letter's text: its addresses, its greeting and its signature. They pass for headings."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from summarizer.structure.blocks import Block, Role
from summarizer.structure.wording import has_verb, is_sentence, reads_as_words

_GREETING = re.compile(
    r"(?:Dear|Hi|Hello|Sehr geehrter?|(?:Liebe[rs]?|Ch[eè]re?s?|Estimad[oa]s?)(?= [A-Z]))(?: [^\s,:?!]+){1,5}[,:]"
    r"|(?P<bare>Dear(?: [A-Z]\S*){1,4}(?<![.?!]))"
    r"|(?i:to whom it may concern|(?:ladies and )?gentlemen|madame, monsieur)[,:]"
)
_CLOSING = re.compile(
    r"(?i)/s/|(?:(?:yours |very )*(?:sincerely|faithfully|truly|respectfully)(?: yours| submitted)?|cordially"
    r"|cordialement|(?:with )?(?:best|kind|warm) (?:regards|wishes)|mit freundlichen grüßen)(?:,|$| (?-i:[A-Z/]))"
    r"|(?:best|regards|thanks|thank you|cheers),$"
)
_INFORMAL = re.compile(r"(?i)wishes|thank|cheers|best,")
_COPIES = re.compile(r"(?i)cc:|encl(?:osures?)?\b")
_LONGEST_HEAD, _FEWEST_OF_A_HEAD, _SIGNATURE_BLOCKS = 20, 3, 5  # blocks
_LONGEST_SIGNATURE_LINE = 12  # words


def letter_heads(blocks: list[Block]) -> Iterator[tuple[int, Role]]:
    """A greeting, and the headings among the lines above it. Within a longer text, the first names the letter."""
    for end, greeting in enumerate(blocks):
        if greeting.level is not None or not (found := _GREETING.fullmatch(greeting.text)) or has_verb(greeting.text):
            continue
        head = list(takewhile(partial(_may_stand_above, greeting), blocks[max(end - _LONGEST_HEAD, 0) : end][::-1]))
        has_a_head, start = len(head) >= _FEWEST_OF_A_HEAD, end - len(head)
        if has_a_head or not found["bare"]:
            yield end, Role.NAMES
        is_within = start > 0 and len(head) < _LONGEST_HEAD
        for number in range(start + is_within, end) if has_a_head else ():
            if blocks[number].role is Role.HEADING and not (start and _is_larger(blocks[number], greeting)):
                yield number, Role.NAMES


def _is_larger(block: Block, other: Block) -> bool:
    """Where a format tells no size, bold type stands for it."""
    if block.font is None:
        return False
    return block.font.size > other.font.size if other.font and other.font.size else block.font.bold and not other.font


def _may_stand_above(greeting: Block, block: Block) -> bool:
    is_text = block.role is Role.PROSE and is_sentence(block.text)
    return block.level is None and block.page_at(0) == greeting.page_at(0) and not is_text


def signatures(blocks: list[Block]) -> Iterator[tuple[int, Role]]:
    """A letter's closing words, the name and office under them, and who gets a copy."""
    last = -1
    for start, closing in enumerate(blocks):
        if _CLOSING.match(closing.text) or (0 < start <= last + 1 and _COPIES.match(closing.text)):
            lines = takewhile(partial(_may_stand_under, closing), blocks[start : start + _lines_from(closing)])
            for number, line in enumerate(lines, start):
                if number > start + 1 and line.role is Role.HEADING and _is_larger(line, closing):
                    break
                last = number
                yield number, Role.SIGNATURE


def _lines_from(closing: Block) -> int:
    """Only a name follows an informal one."""
    return 2 if _INFORMAL.search(closing.text) else _SIGNATURE_BLOCKS


def _may_stand_under(closing: Block, block: Block) -> bool:
    text = block.text
    is_text = (
        len(text.split()) > _LONGEST_SIGNATURE_LINE or has_verb(text) or (is_sentence(text) and reads_as_words(text))
    )
    is_its_own = block.level is None and block.page_at(0) == closing.page_at(0)
    return is_its_own and not (is_text or text.startswith(("PS", "P.S.")))
