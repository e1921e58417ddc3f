"""Elements inside a web page's sentences that a browser shows apart from them: icons, tips, notes, page numbers."""

import re
from collections.abc import Callable
from typing import Any

from lxml import html

from summarizer.languages import FUNCTION_WORDS
from summarizer.languages.characters import normalize

_UNFOLDS_A_SECTION = "(//h2|//h3|//h4)[count(*) = 1]/button[normalize-space() = normalize-space(..)]"
_FIELDS = "//select|//input[not(@type) or @type='text' or @type='number' or @type='date'][@value]"
_FIRST_CHOICE = "(self::*[not(@multiple)]//option)[1][not(@value='')]"  # one without a value is a prompt
_TERM = re.compile(r"(?i)(?!(?:copy|share|edit|show|hide|read|more)\b)[^\W\d_]{2}")  # and no command
_TIP = re.compile(r"(?i)tip|note|pop|gloss")
_ICON, _NAME_OF_AN_ICON = re.compile(r"material-(?:icons|symbols)"), re.compile(r"\s*\w+\s*")
_PAGE_BREAK = re.compile(r"pagenum|pagebreak")
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:p(?:g|age|\.)? ?)?(?:\d+|[ivxlc]+)\W*")
_STARTS_AFRESH = re.compile(r"[A-Z][a-z]*(?:,? \S+){2}")
_LAST_WORD = re.compile(r"(?<!\S)[a-z]{3,}$")  # one with a capital may be half of a name, as in "MasterCard"
_LONGEST_WORD = 40  # characters
_GOES_ON = re.compile(r"\s*[a-z,;.)]")
_INLINE = ("span", "i", "em", "b", "strong", "small", "a", "label")


def keep_words_of_controls(tree: Any) -> None:
    """Those of a button or a form's field that is part of a sentence, and of a button that is all of a heading."""
    terms = (one for one in tree.xpath("//p//button") if _TERM.match(one.text_content()))
    for button in (*tree.xpath(_UNFOLDS_A_SECTION), *filter(_is_in_a_sentence, terms)):
        button.tag = "span"
    for field in list(filter(_is_in_a_sentence, tree.xpath(_FIELDS))):
        chosen = field.xpath(".//option[@selected]") or field.xpath(_FIRST_CHOICE)
        shown = field.get("value") or ", ".join(option.text_content().strip() for option in chosen)
        del field[:]  # its attributes stay, as they may hide it
        field.tag, field.text = "span", normalize(shown)


def _is_in_a_sentence(control: Any) -> bool:
    return bool((control.tail or "").strip() and _text_before(control)[-1:].isspace())


def part_insets(tree: Any, is_block: Callable[[Any], bool]) -> None:
    """The style sheet that sets them apart is seldom at hand, but a phrase that clings to a word gives them away."""
    for element in tree.xpath(".//*[@class or @role][self::span or self::i or self::small]"):
        kind, text = f"{element.get('class')} {element.get('role')}", element.text_content()
        is_an_icon = _ICON.search(kind) and _NAME_OF_AN_ICON.fullmatch(text)
        if is_an_icon or (_PAGE_BREAK.search(kind) and _PAGE_NUMBER.fullmatch(text)):
            element.clear(keep_tail=True)
        elif _STARTS_AFRESH.match(text) and (word := _LAST_WORD.search(_text_before(element)[-_LONGEST_WORD:])):
            goes_on = _GOES_ON.match(_text_after(element))
            if goes_on and _TIP.search(kind):
                _move_to_a_note(element, next(filter(is_block, element.iterancestors())))
            elif not goes_on and word[0] not in FUNCTION_WORDS:
                element.tag = "div"


def _move_to_a_note(element: Any, paragraph: Any) -> None:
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
