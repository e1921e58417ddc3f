"""What a web page's markup shows to be no part of its article's text: footers, comments, teasers and bylines."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from lxml import etree

from summarizer.languages.characters import collapse, is_finished
from summarizer.structure.wording import is_statement


def _has_a_class(*words: str) -> str:
    return " or ".join(f"contains(concat(' ', translate(@class,'-_','  '), ' '),' {word} ')" for word in words)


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
_COMMENT = _has_a_class("comment")
# Where the first paragraphs are comments too, the page is a forum.
_AFTER_THE_OPENING = f"(//p[string-length() > 100][not(ancestor::*[{_COMMENT}][not(.//h1)])])[2]/following::"
_COMMENTS = (
    f"{_AFTER_THE_OPENING}*[self::div or self::li or self::article][{_COMMENT}][not(.//h1)]"
    f"[.//time or .//*[{_has_a_class('author', 'date', 'meta', 'metadata', 'time')}]]"
)
_DISCUSSION = re.compile(r"(?i)(?:comments|comentarios|commentaires|commenti|kommentare|reacties)\b")
_BYLINES = (
    "//*[self::div or self::p][@class][not(.//h1|.//h2|.//h3|.//h4)][string-length(normalize-space()) < 160]"
    f"[{_has_a_class(*'author byline date dateline meta posted published tags timestamp topics'.split())}]"
)
_IS_A_HEADING = " or ".join(f"self::h{level}" for level in range(1, 7))
_HEADINGS = f"descendant::*[{_IS_A_HEADING}]"
_AWAY = "descendant-or-self::a[@href][not(starts-with(@href,'#'))]"
_BOXES = ("div", "aside", "article", "li", "ul")
_LABELS = f"//*[{_IS_A_HEADING} or self::p or self::div[not(.//p)]][string-length(normalize-space()) < 40]"
_LEADS_AWAY = re.compile(
    r"(?i)\b(?:related|more|also|recommend\w*|popular|trending|reading|share"
    r"|mehr|auch|teilen|aussi|también|relacionad\w+)\b"
)
_CUT_SHORT = re.compile(r"\w,? ?[\[(]?(?:…|\.\.\.)[\])]?(?: ?[^\s.]++){0,4}$")  # a link such as "Read on" may follow
_LONGEST_TEASER = 700  # characters
_MOSTLY = 0.7


def mark_surroundings(tree: Any) -> None:
    """Give the role of a menu to what stands around the article, and make a caption of what is only named one."""
    _set_aside(*tree.xpath(_AROUND_THE_ARTICLE), *_readers_comments(tree))
    for element in tree.xpath(_CAPTIONS):
        element.tag = "figcaption"


def mark_interruptions(tree: Any, title: str | None) -> None:
    """Mark what stands within the article. Its headings would hold for all the text after it."""
    etree.strip_elements(tree, "script", "style", with_tail=False)
    for line in tree.xpath(_BYLINES):
        if (words := _words(line)) != title and not (is_finished(words) or is_statement(words)):
            _set_aside(line)
    _set_aside(*_further_reading(tree, title))
    for box in _boxes_under_a_link(tree, title):
        if any(_CUT_SHORT.search(_words(one)) for one in box.iter("p", "div")):
            _set_aside(box)
        elif [one.tag for one in (*_nearest(box, preceding=True), *_nearest(box))] == ["p", "p"]:
            box.tag = "aside"  # a teaser or a call to act, and only its words could tell which


def _set_aside(*elements: Any) -> None:
    for element in elements:
        element.set("role", "navigation")


def _readers_comments(tree: Any) -> Iterator[Any]:
    """They follow the article. They are all marked alike and signed, or they stand with a field for one more."""
    found = tree.xpath(_COMMENTS)
    marks = Counter(element.get("class") for element in found)
    yield from (element for element in found if marks[element.get("class")] > 1)
    parts = tree.xpath(f"{_AFTER_THE_OPENING}*[@id][.//textarea][not(.//h1)]")
    yield from (part for part in parts if _DISCUSSION.match(part.get("id")))


def _further_reading(tree: Any, title: str | None) -> Iterator[Any]:
    """A label such as "Related", and the links after it."""
    for label in tree.xpath(_LABELS):
        if not _LEADS_AWAY.search(name := _words(label)) or name == title or is_finished(name):
            continue
        for links in _nearest(label):
            if len(_links_in(links)) > _MOSTLY * len(_words(links)):
                yield from (label, links)


def _boxes_under_a_link(tree: Any, title: str | None) -> list[Any]:
    """The small ones whose heading leads to another page."""
    found, words_in = [], cache(_words)  # as many headings have the whole page for their box
    for heading in tree.xpath(f"{_HEADINGS}[not(self::h1)][normalize-space()][.//a or ancestor::a]"):
        name = _words(heading)
        for box in heading.iterancestors():
            if len(words_in(box)) > _LONGEST_TEASER or title in [*map(_words, box.xpath(_HEADINGS))]:
                break
            if box.tag in _BOXES and words_in(box) != name and name in _links_in(box):
                found.append(box)
    return found


def _nearest(element: Any, preceding: bool = False) -> Iterator[Any]:
    """The next sibling that has words, if there is one. An XPath would visit them all."""
    return islice(filter(_words, element.itersiblings(preceding=preceding)), 1)


def _links_in(element: Any) -> str:
    """The words of those that lead to other pages."""
    return " ".join(filter(None, map(_words, element.xpath(_AWAY))))


def _words(element: Any) -> str:
    return collapse(element.text_content())
