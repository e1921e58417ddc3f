"""The words of a web page's article. Trafilatura finds most of them, and the markup shows what it overlooks."""

import warnings
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lxml import etree

from summarizer.structure.article import Article
from summarizer.structure.wording import is_prose_paragraph

with warnings.catch_warnings(action="ignore"):
    import trafilatura

_SECTIONS_WITHOUT_LINKS = (
    "(//main|//article|//*[@role='main'])//*[self::section or self::div][h2|h3][p][not(.//form|.//li/a)]"
    "[not((h2|h3)/a[@href][not(starts-with(@href,'#'))])][not(contains(concat(@id,@class),'comment'))]"
)
_DESCRIPTIONS = "//meta[@name='description' or @property='og:description']/@content"


def article_of(page: Any) -> Article:
    """This changes the page's tree."""
    etree.strip_elements(page, "script", "style", "annotation", "rt", "rp", with_tail=False)
    # Trafilatura drops a section such as "Related work" for its name alone.
    for element in page.xpath(_SECTIONS_WITHOUT_LINKS):
        element.attrib.clear()
    description, runs = " ".join(page.xpath(_DESCRIPTIONS)), _runs_of_paragraphs(page)
    text = trafilatura.extract(page, include_comments=False, favor_recall=True) or ""
    return Article(" ".join([text, *_overlooked(runs, Article(text))]), description)


def _runs_of_paragraphs(page: Any) -> list[list[str]]:
    """The texts of those that stand in one element and are marked alike, unless they are mostly links."""
    runs: dict[tuple[Any, str], list[str]] = defaultdict(list)
    for paragraph in page.iter("p"):
        text, linked = paragraph.text_content(), "".join(paragraph.xpath(".//a[@href]//text()"))
        if is_prose_paragraph(text) and 2 * len(linked) < len(text):
            runs[paragraph.getparent(), paragraph.get("class", "")].append(text)
    return list(runs.values())


def _overlooked(runs: list[list[str]], found: Article) -> Iterator[str]:
    """Those between the first and the last that were found of a run. An equation or a repeat may have cost them."""
    for run in runs:
        if kept := [number for number, text in enumerate(run) if found.holds(text)]:
            yield from run[kept[0] : kept[-1]]
