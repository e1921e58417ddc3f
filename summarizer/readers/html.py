"""Web pages. Trafilatura finds the article among the menus; the page's own markup gives its structure."""

import copy
import warnings

from lxml import etree

from summarizer.languages.characters import collapse
from summarizer.readers.files import decode
from summarizer.readers.markup import blocks_of, parse
from summarizer.structure.article import article_only, menus_as_one
from summarizer.structure.content import Content

with warnings.catch_warnings(action="ignore"):
    import trafilatura

_FURNITURE = "//body//*[@hidden]|//*[contains(@class,'editsection')]"
# Trafilatura is slow past this, and a page so long is a book with hardly any menus.
_LARGEST_ARTICLE = 500_000
_FEWEST_MENU_LINKS = 5


def read(data: bytes) -> Content:
    """The page's article, with everything around it set aside."""
    tree = parse(decode(data))
    title = collapse(tree.xpath("string(//h1)") or tree.xpath("string(//title)")) or None
    page = copy.deepcopy(tree)
    for element in tree.xpath(_FURNITURE):
        element.drop_tree()
    blocks = blocks_of(tree)
    has_menus = tree.xpath("count(//a[@href])") >= _FEWEST_MENU_LINKS or tree.xpath("//aside|//footer|//form")
    if has_menus and sum(len(block.text) for block in blocks) < _LARGEST_ARTICLE:
        etree.strip_elements(page, "script", "style", with_tail=False)
        article = trafilatura.extract(page, include_comments=False, favor_recall=True) or ""
        blocks = list(article_only(blocks, article, title))
    return Content.of(menus_as_one(blocks), title)
