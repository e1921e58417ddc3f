"""Telling a web page's article from the menus around it."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice, pairwise

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Block, Role
from summarizer.structure.headings import is_running_text
from summarizer.structure.wording import reads_as_text

_SUBSECTION = re.compile(r"(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+\.?\s")
_OPENING_PARAGRAPHS = 3
_MATCHED_LETTERS = 40  # at either end of a block; an extractor may drop something from its middle


class Article:
    """The words that were found to be a page's article, and those with which the page describes itself."""

    def __init__(self, text: str, description: str = "") -> None:
        self._letters, self._description = _letters(text), _letters(description)

    def holds(self, text: str) -> bool:
        """Whether the start or the end of a text is among its words. An article without any holds every text."""
        own = _letters(text)
        return not self._letters or own[:_MATCHED_LETTERS] in self._letters or own[-_MATCHED_LETTERS:] in self._letters

    def is_described_by(self, text: str) -> bool:
        """Whether the start of a text is in the description."""
        return _letters(text)[:_MATCHED_LETTERS] in self._description


def article_only(blocks: Iterable[Block], article: Article, title: str | None) -> Iterator[Block]:
    """The blocks, with the prose that is no part of the article's text set aside."""
    begun, blocks = False, list(blocks)
    outside = [not article.holds(block.text) for block in blocks]
    for number in _numbered_sections(blocks, outside):
        outside[number] = False
    standfirst = _standfirst(blocks, outside, article, title)
    for block, (is_outside, next_is_outside) in zip(blocks, pairwise([*outside, True]), strict=True):
        begun = begun or (block.role is Role.PROSE and not is_outside and is_finished(block.text))
        # The extractor drops some of the article's own headings, which are known by the text under them.
        heads_the_rest = next_is_outside and block.level is None
        is_stray = block.role is Role.HEADING and block.text != title and (not begun or heads_the_rest)
        is_aside = is_outside and (is_stray or block.role in (Role.PROSE, Role.FRAGMENT))
        yield block.as_role(Role.NAVIGATION) if is_aside and block is not standfirst else block


def _standfirst(blocks: list[Block], outside: list[bool], article: Article, title: str | None) -> Block | None:
    """The paragraph under the headline often has the main point, but the extractor takes it for part of a header."""
    headline = next((number for number, block in enumerate(blocks) if block.text == title), len(blocks))
    paragraphs = (number for number in range(headline + 1, len(blocks)) if is_running_text(blocks[number]))
    for number in islice(paragraphs, _OPENING_PARAGRAPHS):
        if outside[number] and (number == headline + 1 or article.is_described_by(blocks[number].text)):
            return blocks[number]
    return None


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


def menus_as_one(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each run of menu entries as a single block."""
    for role, run in groupby(blocks, key=lambda block: block.role):
        if role is Role.NAVIGATION:
            yield Block(" · ".join(block.text for block in run), role)
        else:
            yield from run


def _letters(text: str) -> str:
    return re.sub(r"\[\w{1,3}\]|[\W\d_]", "", text)
