"""The Symbol font, which draws "m" as "μ". Read without its font, a dose of 5 μg would become one of 5 mg."""

import re

FORMULA = "[formula]"  # stands where an equation is not read, so that the words around it are not joined
_FONT = re.compile(r"(?:Standard)?Symbol(?:MT|Std|sPS)?(?:[-,]\w+)?|Symbol\d+", re.I)
PRIVATE = 0xF000  # Windows stores a symbol font's characters this far above their codes
# Adobe's encoding, from each of these codes on.
_SIGNS = {
    0x20: " !∀#∃%&∍()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~",
    0xA1: "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…",
    0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
    0xF1: "⟩∫",
}
_BY_PRIVATE_CODE = {PRIVATE + code: sign for first, signs in _SIGNS.items() for code, sign in enumerate(signs, first)}
# Whoever types one of these means it, whatever the font.
_BY_CODE = {code - PRIVATE: sign for code, sign in _BY_PRIVATE_CODE.items() if chr(code - PRIVATE) not in "µ×§"}
_WORD = re.compile("[A-Za-z]{3}|[A-Za-z]{2} [A-Za-z]|[A-Za-z] [A-Za-z]{2}")


def is_symbol_font(name: str) -> bool:
    """By any of the names that programs give it."""
    return _FONT.fullmatch(name.strip("'\" ")) is not None


def has_words(text: str) -> bool:
    """Such text has only kept the font of a bullet before it, and is not meant as Greek."""
    return _WORD.search(text) is not None


def as_drawn(text: str) -> str:
    """What the font draws for a text."""
    return with_private_signs(text if has_words(text) else text.translate(_BY_CODE))


def with_private_signs(text: str) -> str:
    """With only the font's private characters as it draws them."""
    return text.translate(_BY_PRIVATE_CODE)
