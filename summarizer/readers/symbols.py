"""Fonts of signs. Symbol draws "m" as "μ", so without its font a dose of 5 μg would become one of 5 mg."""

import re

FORMULA = "[formula]"  # stands where an equation is not read, so that the words around it are not joined
_FONT = re.compile(r"(?:Standard)?Symbol(?:MT|Std|sPS)?(?:[-,]\w+)?|Symbol\d+", re.I)
_DINGBATS = re.compile(r"Webdings|Wingdings(?: [23])?")
_PRIVATE = 0xF000  # Windows stores a symbol font's characters this far above their codes
# Adobe's encoding, from each of these codes on.
_SIGNS = {
    0x20: " !∀#∃%&∍()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~",
    0xA1: "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…",
    0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
    0xF1: "⟩∫",
}
_BY_PRIVATE_CODE = {_PRIVATE + code: sign for first, signs in _SIGNS.items() for code, sign in enumerate(signs, first)}
# Whoever types one of these means it, whatever the font.
_BY_CODE = {code - _PRIVATE: sign for code, sign in _BY_PRIVATE_CODE.items() if chr(code - _PRIVATE) not in "µ×§"}
_WORD = re.compile("[A-Za-z]{3}|[A-Za-z]{2} [A-Za-z]|[A-Za-z] [A-Za-z]{2}")


def is_symbol_font(name: str) -> bool:
    """By any of the names that programs give it."""
    return _FONT.fullmatch(name.strip("'\" ")) is not None


def draws_signs(font: str) -> bool:
    """Whether it is Symbol, or one of arrows and ticks."""
    return is_symbol_font(font) or _DINGBATS.fullmatch(font.strip("'\" ")) is not None


def in_font(font: str, text: str) -> str:
    """What any font draws for a text."""
    if is_symbol_font(font):
        return as_drawn(text)
    name = font.strip("'\" ")
    if not _DINGBATS.fullmatch(name) or has_words(text):
        return text
    return "".join(dingbat(name, ord(one)) or one for one in text)


def dingbat(font: str, code: int) -> str | None:
    """The sign that Word's own fonts have at a code."""
    from mammoth.docx.dingbats import dingbats

    found = dingbats.get((font, code - _PRIVATE if code > _PRIVATE else code))
    return chr(found) if found else None


def has_words(text: str) -> bool:
    """Such text has only kept the font of a bullet before it, and is not meant as Greek."""
    return _WORD.search(text) is not None


def as_drawn(text: str) -> str:
    """What the font draws for a text."""
    return (text if has_words(text) else text.translate(_BY_CODE)).translate(_BY_PRIVATE_CODE)
