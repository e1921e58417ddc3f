"""Telling a web page's article from the menus around it."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Block, Role
from summarizer.structure.wording import reads_as_text

_SUBSECTION = re.compile(r"(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+\.?\s")
_MATCHED_LETTERS = 40  # at either end of a block; an extractor may drop something from its middle


def article_only(blocks: Iterable[Block], article: str, title: str | None) -> Iterator[Block]:
    """The blocks, with the prose that is no part of the article's text set aside."""
    inside, begun, blocks = _letters(article), False, list(blocks)
    outside = [bool(inside) and not _is_in(inside, block) for block in blocks]
    for number in _numbered_sections(blocks, outside):
        outside[number] = False
    for block, (is_outside, next_is_outside) in zip(blocks, pairwise([*outside, True]), strict=True):
        begun = begun or (block.role is Role.PROSE and not is_outside and is_finished(block.text))
        # The extractor drops some of the article's own headings, which are known by the text under them.
        heads_the_rest = next_is_outside and block.level is None
        is_stray = block.role is Role.HEADING and block.text != title and (not begun or heads_the_rest)
        is_aside = is_outside and (is_stray or block.role in (Role.PROSE, Role.FRAGMENT))
        yield block.as_role(Role.NAVIGATION) if is_aside else block


def _numbered_sections(blocks: list[Block], outside: list[bool]) -> list[int]:
    """The extractor drops a section for a word such as "sharing" in its id. No menu is numbered as "2.4" is."""
    last = max((n for n, block in enumerate(blocks) if block.role is Role.PROSE and not outside[n]), default=0)
    own, is_numbered = [], False
    for number, block in enumerate(blocks):
        if block.role is Role.HEADING and block.level is not None:
            is_numbered = _SUBSECTION.match(block.text) is not None
        if is_numbered and (block.role is Role.HEADING or block.text.endswith(":") or reads_as_text(block.text)):
            own.append(number)
        elif number > last:  # the page's footer may start here
            is_numbered = False
    return own


def _is_in(letters: str, block: Block) -> bool:
    own = _letters(block.text)
    return own[:_MATCHED_LETTERS] in letters or own[-_MATCHED_LETTERS:] in letters


def menus_as_one(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each run of menu entries as a single block."""
    for role, run in groupby(blocks, key=lambda block: block.role):
        if role is Role.NAVIGATION:
            yield Block(" · ".join(block.text for block in run), role)
        else:
            yield from run


def _letters(text: str) -> str:
    return re.sub(r"\[\w{1,3}\]|[\W\d_]", "", text)
