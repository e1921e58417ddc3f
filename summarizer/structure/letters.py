"""The short lines around a letter's text: its addresses, its greeting and its signature. They pass for headings."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from summarizer.structure.blocks import Block, Role
from summarizer.structure.wording import has_verb, is_sentence, reads_as_words

_GREETING = re.compile(
    r"(?:Dear|Hi|Hello|Sehr geehrter?|Liebe[rs]?|Ch[eè]re?s?|Estimad[oa]s?) [^?!]{2,70}[,:]|Dear(?: \S+){1,4}(?<![.?!])"
    r"|(?i:to whom it may concern|(?:ladies and )?gentlemen|madame, monsieur)[,:]"
)
_CLOSING = re.compile(
    r"(?i)/s/|(?:(?:yours |very )*(?:sincerely|faithfully|truly|respectfully)(?: yours| submitted)?|cordially"
    r"|cordialement|(?:with )?(?:best|kind|warm) (?:regards|wishes)|mit freundlichen grüßen)(?:,|$| (?-i:[A-Z/]))"
    r"|(?:best|regards|thanks|thank you|cheers),$"
)
_COPIES = re.compile(r"(?i)cc:|encl(?:osures?)?\b")
_LONGEST_HEAD, _FEWEST_OF_A_HEAD, _SIGNATURE_BLOCKS = 20, 3, 5  # blocks
_LONGEST_SIGNATURE_LINE = 12  # words


def letter_heads(blocks: list[Block]) -> Iterator[tuple[int, Role]]:
    """A greeting, and the headings among the lines above it. A large one names a letter within a report."""
    for end, greeting in enumerate(blocks):
        if greeting.level is not None or not _GREETING.fullmatch(greeting.text) or has_verb(greeting.text):
            continue
        yield end, Role.NAMES
        head = list(takewhile(partial(_may_stand_above, greeting), blocks[max(end - _LONGEST_HEAD, 0) : end][::-1]))
        for number, block in enumerate(head[::-1], end - len(head)) if len(head) >= _FEWEST_OF_A_HEAD else ():
            is_large = block.font is not None and greeting.font is not None and block.font.size > greeting.font.size
            if block.role is Role.HEADING and not (is_large and len(head) < end):
                yield number, Role.NAMES


def _may_stand_above(greeting: Block, block: Block) -> bool:
    is_text = block.role is Role.PROSE and is_sentence(block.text)
    return block.level is None and block.page_at(0) == greeting.page_at(0) and not is_text


def signatures(blocks: list[Block]) -> Iterator[tuple[int, Role]]:
    """A letter's closing words, the name and office under them, and who gets a copy."""
    last = -1
    for start, closing in enumerate(blocks):
        if _CLOSING.match(closing.text) or (0 < start <= last + 1 and _COPIES.match(closing.text)):
            lines = takewhile(partial(_may_stand_under, closing), blocks[start : start + _SIGNATURE_BLOCKS])
            for last, _ in enumerate(lines, start):
                yield last, Role.SIGNATURE


def _may_stand_under(closing: Block, block: Block) -> bool:
    text = block.text
    is_text = (
        len(text.split()) > _LONGEST_SIGNATURE_LINE or has_verb(text) or (is_sentence(text) and reads_as_words(text))
    )
    return block.level is None and block.page_at(0) == closing.page_at(0) and not is_text
