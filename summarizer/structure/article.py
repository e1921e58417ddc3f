"""Telling a web page's article from the menus around it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Block, Role

_MATCHED_LETTERS = 40  # at either end of a block; an extractor may drop something from its middle


def article_only(blocks: Iterable[Block], article: str, title: str | None) -> Iterator[Block]:
    """The blocks, with the prose that is no part of the article's text set aside."""
    inside, begun = _letters(article), False
    for block in blocks:
        letters = _letters(block.text)
        outside = (
            bool(inside) and letters[:_MATCHED_LETTERS] not in inside and letters[-_MATCHED_LETTERS:] not in inside
        )
        if block.role is Role.PROSE:
            begun = begun or (not outside and is_finished(block.text))
        before_article = outside and not begun and block.role is Role.HEADING and block.text != title
        if before_article or (outside and block.role in (Role.PROSE, Role.FRAGMENT)):
            block = replace(block, role=Role.NAVIGATION)
        yield block


def menus_as_one(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each run of menu entries as a single block."""
    for role, run in groupby(blocks, key=lambda block: block.role):
        if role is Role.NAVIGATION:
            yield Block(" · ".join(block.text for block in run), role)
        else:
            yield from run


def _letters(text: str) -> str:
    return re.sub(r"\[\w{1,3}\]|[\W\d_]", "", text)
