"""Web pages. Trafilatura finds the article among the menus; the page's own markup gives its structure."""

import copy
import re
import warnings
from collections import Counter
from typing import Any

from lxml import etree

from summarizer.languages.characters import collapse
from summarizer.readers.files import decode
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import blocks_of, parse
from summarizer.structure.article import article_only, menus_as_one
from summarizer.structure.content import Content

with warnings.catch_warnings(action="ignore"):
    import trafilatura

_HIDDEN = "//body//*[@hidden!='until-found']"
_LINKS_OF_HEADINGS = "//*[contains(@class,'editsection') or @class='headerlink']"
_FOLDED = "(//h2|//h3|//h4)/*/@aria-controls"  # the parts that a click on a heading shows
_AROUND_THE_ARTICLE = (
    "//footer[not(ancestor::article|ancestor::main|ancestor::blockquote)]|//*[@role='contentinfo' or @role='dialog']"
    "|//div[contains(@id,'cookie') or contains(@class,'cookie') or @id='footer'][not(.//h1|.//main|.//article)]"
    "|//li/*[self::h2 or self::h3 or self::h4][a[not(starts-with(@href,'#'))]][normalize-space() = normalize-space(a)]"
    "[substring(normalize-space(), string-length(normalize-space())) != '.']"  # a teaser's headline has no full stop
)
_CAPTIONS = (
    "//*[self::div or self::p][contains(@class,'caption') or contains(@class,'Caption')]"
    "[not(contains(@class,'no-caption') or contains(@class,'has-caption') or .//figcaption|.//h1|.//h2|.//h3)]"
    "[string-length(normalize-space()) < 500][(.|preceding-sibling::*[1])/descendant-or-self::img]"
)
_SECTIONS_WITHOUT_LINKS = (
    "(//main|//article|//*[@role='main'])//*[self::section or self::div][h2|h3][p][not(.//form|.//li/a)]"
    "[not((h2|h3)/a[@href][not(starts-with(@href,'#'))])][not(contains(concat(@id,@class),'comment'))]"
)
_CLASS_WORDS = "concat(' ', translate(@class,'-_','  '), ' ')"
_COMMENT = f"contains({_CLASS_WORDS},' comment ')"
_SIGNED = " or ".join(f"contains({_CLASS_WORDS},' {word} ')" for word in ("author", "date", "meta", "metadata", "time"))
# Where the first paragraphs are comments too, the page is a forum.
_COMMENTS = (
    f"(//p[string-length() > 100][not(ancestor::*[{_COMMENT}][not(.//h1)])])[2]"
    f"/following::*[self::div or self::li or self::article][{_COMMENT}][not(.//h1)][.//time or .//*[{_SIGNED}]]"
)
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
    for element in (*tree.xpath(_AROUND_THE_ARTICLE), *_readers_comments(tree)):
        element.set("role", "navigation")
    for element in tree.xpath(_CAPTIONS):
        element.tag = "figcaption"
    page = copy.deepcopy(tree)
    folded = set(tree.xpath(_FOLDED))
    for element in (one for one in tree.xpath(_HIDDEN) if one.get("id") not in folded):
        element.drop_tree()
    blocks = blocks_of(tree)
    has_menus = tree.xpath("count(//a[@href])") >= _FEWEST_MENU_LINKS or tree.xpath("//aside|//footer|//form")
    if has_menus and sum(len(block.text) for block in blocks) < _LARGEST_ARTICLE:
        etree.strip_elements(page, "script", "style", "rt", "rp", with_tail=False)
        # Trafilatura drops a section such as "Related work" for its name alone.
        for element in page.xpath(_SECTIONS_WITHOUT_LINKS):
            element.attrib.clear()
        article = trafilatura.extract(page, include_comments=False, favor_recall=True) or ""
        blocks = list(article_only(blocks, article, title))
    return Content.of(menus_as_one(blocks), title, notices)


def _readers_comments(tree: Any) -> list[Any]:
    """They follow the article, are all marked alike, and each has an author or a date."""
    found = tree.xpath(_COMMENTS)
    marks = Counter(element.get("class") for element in found)
    return [element for element in found if marks[element.get("class")] > 1]


def _title(tree: Any) -> str | None:
    """The heading that the page's own title holds, as the first one is often the name of the site."""
    named = collapse(tree.xpath("string(//title)"))
    named = "" if _PLACEHOLDER.fullmatch(named) else named
    declared = f"{named} {collapse(tree.xpath('string(//meta[@property=$name]/@content)', name='og:title'))}"
    headings = [collapse(heading.text_content()) for heading in tree.xpath("//h1|//h2|//h3")]
    held = max(
        (one for one in headings if one in declared and len(one) > _TITLE_SHARE * len(named)), key=len, default=""
    )
    first = collapse(tree.xpath("string(//h1)"))
    # A heading outside the page's main part that says less than the page's title is the name of the site.
    is_outside = tree.xpath("(//main|//*[@role='main']) and not((//h1)[1][ancestor::main|ancestor::*[@role='main']])")
    return held or (max(first, named, key=len) if is_outside else first or named) or None
