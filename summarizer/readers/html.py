"""Web pages. Trafilatura finds the article among the menus; the page's own markup gives its structure."""

import copy
import re
from typing import Any

from summarizer.languages.characters import collapse
from summarizer.readers.extraction import article_of
from summarizer.readers.files import decode
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import blocks_of, parse
from summarizer.readers.surroundings import mark_interruptions, mark_surroundings
from summarizer.structure.article import article_only, menus_as_one
from summarizer.structure.content import Content

_HIDDEN = "//body//*[@hidden!='until-found']"
_LINKS_OF_HEADINGS = "//*[contains(@class,'editsection') or @class='headerlink']"
_FOLDED = "(//h2|//h3|//h4)/*/@aria-controls"  # the parts that a click on a heading shows
_ITS_LINK = "string((.//a[normalize-space() = $words]|parent::a)/@href)"
_HOME = re.compile(r"/|https?://[^/]+/?")  # a heading that links there names the site
_CHARSET = re.compile(rb"(?i)<meta[^>]+charset=[\"']?([\w-]+)")
# What a program or a filing system puts for a title: "Untitled", "EX-99.1", or the name of a file.
_PLACEHOLDER = re.compile(r"(?i:untitled(?: \w+)?|document|\S+\.(?:html?|docx?|pdf))|EX-[\d.]+|\d+-[A-Z]")
_HEAD = 4096  # bytes, within which a page declares its encoding
_TITLE_SHARE = 0.3  # of the page's title, which also names the site
# Trafilatura is slow past this, and a page so long is a book with hardly any menus.
_LARGEST_ARTICLE = 500_000
_FEWEST_MENU_LINKS = 5


def read(data: bytes) -> Content:
    """The page's article, with everything around it set aside."""
    declared = _CHARSET.search(data[:_HEAD])
    tree = parse(decode(data, declared[1].decode() if declared else None))
    notices = drop_struck_out(tree)
    for element in tree.xpath(_LINKS_OF_HEADINGS):
        element.drop_tree()
    title = _title(tree)
    mark_surroundings(tree)
    page = copy.deepcopy(tree)
    mark_interruptions(tree, title)  # not in the copy: with less text before it, Trafilatura turns to other parts
    folded = set(tree.xpath(_FOLDED))
    for element in (one for one in tree.xpath(_HIDDEN) if one.get("id") not in folded):
        element.drop_tree()
    blocks = blocks_of(tree)
    has_menus = tree.xpath("count(//a[@href])") >= _FEWEST_MENU_LINKS or tree.xpath("//aside|//footer|//form")
    if has_menus and sum(len(block.text) for block in blocks) < _LARGEST_ARTICLE:
        blocks = list(article_only(blocks, article_of(page), title))
    return Content.of(menus_as_one(blocks), title, notices)


def _title(tree: Any) -> str | None:
    """The heading that the page's own title holds, as the first one is often the name of the site."""
    named = collapse(tree.xpath("string(//title)"))
    named = "" if _PLACEHOLDER.fullmatch(named) else named
    declared = f"{named} {collapse(tree.xpath('string(//meta[@property=$name]/@content)', name='og:title'))}"
    texts = {one: collapse(one.text_content()) for one in tree.xpath("//h1|//h2|//h3")}
    headings = {one: text for one, text in texts.items() if not _HOME.fullmatch(one.xpath(_ITS_LINK, words=text))}
    held = max(
        (one for one in headings.values() if one in declared and len(one) > _TITLE_SHARE * len(named)),
        key=len,
        default="",
    )
    first = next((text for heading, text in headings.items() if heading.tag == "h1"), "")
    # A heading outside the page's main part that says less than the page's title is the name of the site.
    is_outside = tree.xpath("(//main|//*[@role='main']) and not((//h1)[1][ancestor::main|ancestor::*[@role='main']])")
    return held or (max(first, named, key=len) if is_outside else first or named) or None
