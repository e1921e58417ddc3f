"""Rewriting an HTML tree where formatting changes the words: symbols, powers, and what is unseen or struck out."""

import re
from typing import Any

from summarizer.readers.symbols import FORMULA, as_drawn, has_words, is_symbol_font

STRUCK_OUT = "Text that is struck out was not read."
_FONT_FAMILY = re.compile(r"(?<![\w-])font-family\s*:([^;]*)", re.I)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.I)
# A hidden block is often a folded part of the article, and an equation is hidden behind its own picture.
_MAY_BE_UNSEEN = "//span[@style or @class][not(.//math or .//p or .//div)]"
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_UNSEEN_CLASS = re.compile(r"(?<!\S)(?:sr-only|\S*visually-?hidden|screen-reader-text|katex-html)(?!\S)")
_LINE_THROUGH = re.compile(r"text-decoration(?:-line)?\s*:[^;]*line-through", re.I)


def drop_struck_out(tree: Any) -> tuple[str, ...]:
    """The author took it back, and without its line it would read as said. The result is a notice, if there was any."""
    styled = (one for one in tree.xpath("//*[contains(@style, 'through')]") if _LINE_THROUGH.search(one.get("style")))
    struck = [
        one
        for one in (*tree.iter("del", "s", "strike"), *styled)
        if one.getparent() is not None and one.text_content().strip()
    ]
    for element in dict.fromkeys(struck):
        element.drop_tree()
    return (STRUCK_OUT,) if struck else ()


def spell_out(tree: Any) -> None:
    """Write into the text what only its formatting shows, and take out the words that it keeps from a reader."""
    for span in tree.xpath(_MAY_BE_UNSEEN):
        if _UNSEEN_STYLE.search(span.get("style", "")) or _UNSEEN_CLASS.search(span.get("class", "")):
            span.drop_tree()
    styled = tree.xpath("//*[contains(@style, 'ymbol')] | //font[@face]")
    symbols = (one for one in styled if is_symbol_font(_font_of(one)) and not has_words(one.text_content()))
    for part in {part for element in symbols for part in element.iter()}:
        part.text = part.text and as_drawn(part.text)
    for equation in tree.xpath("//math[.//mfrac or .//msqrt or .//mroot]"):  # in a row, a half would read as 12
        equation.clear(keep_tail=True)
        equation.text = FORMULA
    spans = (one for one in tree.xpath("//span[contains(@style, 'super')]") if _RAISED.search(one.get("style")))
    for power in (*spans, *tree.xpath("//msup/*[2]")):
        power.tag = "sup"


def _font_of(element: Any) -> str:
    """The first of those that it names."""
    family = _FONT_FAMILY.search(element.get("style", ""))
    return str(family[1] if family else element.get("face", "")).partition(",")[0]
