"""Web pages. Trafilatura finds the article among the menus; the page's own markup gives its structure."""

import copy
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from lxml import etree

from summarizer.readers.files import decode
from summarizer.readers.markup import blocks_of, parse
from summarizer.text.blocks import Block, Kind, Source, collapse, is_finished

with warnings.catch_warnings(action="ignore"):
    import trafilatura

_FURNITURE = "//body//*[@hidden]|//*[contains(@class,'editsection')]"
# Trafilatura is slow past this, and a page so long is a book with hardly any menus.
_LARGEST_ARTICLE = 500_000
_OPENING = 40


def read(data: bytes) -> Source:
    tree = parse(decode(data))
    title = collapse(tree.xpath("string(//h1)") or tree.xpath("string(//title)")) or None
    page = copy.deepcopy(tree)
    for element in tree.xpath(_FURNITURE):
        element.drop_tree()
    blocks = blocks_of(tree)
    has_menus = tree.xpath("count(//a[@href])") >= 5 or tree.xpath("//aside|//footer|//form")
    if has_menus and sum(len(block.text) for block in blocks) < _LARGEST_ARTICLE:
        blocks = _article_only(blocks, page, title)
    return Source(tuple(_menus_as_one(blocks)), title=title)


def _letters(text: str) -> str:
    return re.sub(r"\[\w{1,3}\]|[\W\d_]", "", text)


def _article_only(blocks: tuple[Block, ...], page: Any, title: str | None) -> tuple[Block, ...]:
    """The blocks, with the prose that lies outside the article set aside."""
    etree.strip_elements(page, "script", "style", with_tail=False)
    article = _letters(trafilatura.extract(page, include_comments=False, favor_recall=True) or "")
    if not article:
        return blocks

    marked, begun = [], False
    for block in blocks:
        letters = _letters(block.text)
        outside = letters[:_OPENING] not in article and letters[-_OPENING:] not in article
        if block.kind is Kind.PROSE:
            begun = begun or (not outside and is_finished(block.text))
        before_article = outside and not begun and block.kind is Kind.HEADING and block.text != title
        if before_article or (outside and block.kind in (Kind.PROSE, Kind.FRAGMENT)):
            block = replace(block, kind=Kind.NAVIGATION)
        marked.append(block)
    return tuple(marked)


def _menus_as_one(blocks: tuple[Block, ...]) -> Iterator[Block]:
    for kind, run in groupby(blocks, key=lambda block: block.kind):
        if kind is Kind.NAVIGATION:
            yield Block(" · ".join(block.text for block in run), kind)
        else:
            yield from run
