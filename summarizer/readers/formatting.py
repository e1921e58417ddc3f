"""Rewriting an HTML tree where formatting changes the words: symbols, powers, and what is unseen or struck out."""

import re
from typing import Any

from summarizer.languages.characters import is_finished
from summarizer.readers.style_sheets import RAISED
from summarizer.readers.symbols import FORMULA, draws_signs, has_words, in_font

STRUCK_OUT = "Text that is struck out was not read."
_FONT_FAMILY = re.compile(r"(?<![\w-])font-family\s*:([^;]*)", re.I)
# A hidden block is often a folded part of the article, and an equation is hidden behind its own picture.
_MAY_BE_UNSEEN = "//span[@style or @class or @hidden][not(.//math or .//p or .//div)]"
_SECOND_COPY = "//span[@class='katex-html'][../*//math]"  # of an equation
_DRAWN_EQUATIONS = (
    "//script[@type='math/tex'][not(preceding-sibling::*[1][contains(@class, 'MathJax') or @class='katex'])]"
    "|//mjx-container[not(normalize-space())]|//img[@class='math' or @class='math inline' or @class='latex']"
)
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_UNSEEN_CLASS = re.compile(r"(?<!\S)(?:sr-only|\S*visually-?hidden|screen-reader-text)(?!\S)")
_SIGN = re.compile("[<>±×÷µ°¼-¾Α-ω∀-⋿]")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_LINE_THROUGH = re.compile(r"text-decoration(?:-line)?\s*:[^;]*line-through", re.I)


def drop_struck_out(tree: Any) -> tuple[str, ...]:
    """The author took it back, and without its line it would read as said. The result is a notice, if there was any."""
    styled = (one for one in tree.xpath("//*[contains(@style, 'through')]") if _LINE_THROUGH.search(one.get("style")))
    struck = [
        one
        for one in (*tree.iter("del", "s", "strike"), *styled)
        if one.getparent() is not None and one.text_content().strip()
    ]
    for element in struck:
        _put(element, gap_for(element.text_content()))
    return (STRUCK_OUT,) if struck else ()


def gap_for(struck: str) -> str:
    """What stays of struck-out text, so that the words around it do not run together."""
    return " " if struck != struck.strip() else ""


def mark_equations(tree: Any) -> None:
    """Those that stand among words as a picture or a script, and would vanish with it."""
    for equation in tree.xpath(_DRAWN_EQUATIONS):
        if (equation.tail or "").strip() and not sign_pictured(equation):
            _put(equation, FORMULA)
            equation.tag = "span"


def spell_out(tree: Any) -> None:
    """Write into the text what only its formatting shows, and take out the words that it keeps from a reader."""
    for span in (*filter(_is_unseen, tree.xpath(_MAY_BE_UNSEEN)), *tree.xpath(_SECOND_COPY)):
        _put(span, "")
    styled = tree.xpath("//*[contains(@style, 'ymbol') or contains(@style, 'dings')] | //font[@face]")
    symbols = (one for one in styled if draws_signs(_font_of(one)) and not has_words(one.text_content()))
    for part in {part for element in symbols for part in element.iter()}:
        font = next(filter(None, map(_font_of, (part, *part.iterancestors()))))
        part.text = part.text and in_font(font, part.text)
    for equation in tree.xpath("//math[.//mfrac or .//msqrt or .//mroot]"):  # in a row, a half would read as 12
        _put(equation, FORMULA)
    shifted = tree.xpath("//*[contains(@style, 'super') or contains(@style, 'top')]")
    spans = (one for one in shifted if one.tag in ("span", "a", "small") and RAISED.search(one.get("style")))
    for power in (*spans, *tree.xpath("//msup/*[2]")):
        power.tag = "sup"
    for base in tree.iter("sub"):  # or "log₂8" would read as "log28"
        if base.text and base.text.isdecimal() and (base.tail or "")[:1].isdecimal():
            base.text = base.text.translate(_LOWERED)


def sign_pictured(image: Any) -> str:
    """Older journals set a sign such as ≥ or μ as a picture, and name it in the picture's description."""
    return sign if _SIGN.fullmatch(sign := image.get("alt", "").strip()) else ""


def _put(element: Any, text: str) -> None:
    """The element stays, as it may be a table's cell."""
    element.clear(keep_tail=True)
    element.text = text


def _is_unseen(span: Any) -> bool:
    """Hidden text that ends a sentence is what "Read more" unfolds."""
    is_out_of_sight = span.get("hidden") in ("", "hidden") or _UNSEEN_STYLE.search(span.get("style", ""))
    is_hidden = is_out_of_sight and not is_finished(span.text_content().strip())
    return bool(is_hidden or _UNSEEN_CLASS.search(span.get("class", "")))


def _font_of(element: Any) -> str:
    """The first of those that it names."""
    family = _FONT_FAMILY.search(element.get("style", ""))
    return str(family[1] if family else element.get("face", "")).partition(",")[0]
