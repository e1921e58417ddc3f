"""Elements inside a web page's sentences that a browser shows apart from them: icons, tips, notes, page numbers."""

import re
from collections.abc import Callable
from typing import Any

from lxml import html

_WORDED_BUTTONS = (
    "//p//button[preceding-sibling::text()[normalize-space()]][following-sibling::text()[normalize-space()]]"
    "|//button[parent::h2|parent::h3|parent::h4][normalize-space() = normalize-space(..)]"  # which unfolds a section
)
_ICON, _NAME_OF_AN_ICON = re.compile(r"material-(?:icons|symbols)"), re.compile(r"\s*\w+\s*")
_PAGE_BREAK = re.compile(r"pagenum|pagebreak")
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:p(?:g|age|\.)? ?)?(?:\d+|[ivxlc]+)\W*")
_STARTS_AFRESH = re.compile(r"[A-Z][a-z]*(?:,? \S+){2}")
_CLINGS = re.compile(r"[a-z]{3}$")  # the "Mc" of a name does not
_GOES_ON = re.compile(r"\s*[a-z,;.)]")
_INLINE = ("span", "i", "em", "b", "strong", "small", "a", "label")


def keep_words_of_buttons(tree: Any) -> None:
    """Those that are part of a sentence, or all of a heading."""
    for button in tree.xpath(_WORDED_BUTTONS):
        button.tag = "span"


def part_insets(tree: Any, is_block: Callable[[Any], bool]) -> None:
    """The style sheet that sets them apart is seldom at hand, but a phrase that clings to a word gives them away."""
    for element in tree.xpath(".//*[@class or @role][self::span or self::i or self::small]"):
        kind, text = f"{element.get('class')} {element.get('role')}", element.text_content()
        is_an_icon = _ICON.search(kind) and _NAME_OF_AN_ICON.fullmatch(text)
        if is_an_icon or (_PAGE_BREAK.search(kind) and _PAGE_NUMBER.fullmatch(text)):
            element.clear(keep_tail=True)
        elif _STARTS_AFRESH.match(text) and _CLINGS.search(_text_before(element)):
            _set_apart(element, is_block)


def _set_apart(element: Any, is_block: Callable[[Any], bool]) -> None:
    """As a note after its paragraph where a sentence goes on past it, and else as a paragraph in its place."""
    paragraph = next(filter(is_block, element.iterancestors()))
    if not _GOES_ON.match(_text_after(element)):
        element.tag = "div"
        return
    note = html.Element("aside", {"class": "footnote"})
    note.text = element.text_content()
    element.clear(keep_tail=True)
    paragraph.append(note)


def _text_before(element: Any) -> str:
    for one in element.itersiblings(preceding=True):
        if one.tail or one.tag not in _INLINE or one.text_content():
            return str(one.tail or (one.text_content() if one.tag in _INLINE else ""))
    return str(element.getparent().text or "")


def _text_after(element: Any) -> str:
    while not element.tail and element.getnext() is None and element.getparent().tag in _INLINE:
        element = element.getparent()
    return str(element.tail or "")
