"""Characters that TeX builds from two, such as "é" and "≠". PDFium can give an accent many letters from its own."""

import re
import unicodedata
from functools import cache
from itertools import chain
from string import ascii_letters

from summarizer.readers.pdf.glyphs import DROPPED, Glyphs

_COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
ACCENTS = dict(zip("`´ˆ˜¯˘˙¨˚˝ˇ¸", _COMBINING, strict=True))
_AS_COMBINING = ACCENTS | {accent: accent for accent in _COMBINING}
# A combining one that follows a letter is in its place.
_ACCENT = re.compile(rf"[{''.join(_AS_COMBINING)}](?<![\w\u0300-\u036f][{_COMBINING}])")
_NEGATED = re.compile("\u0338[=∈⊂⊆≡]|/∈|∈/|6=")  # older files name the stroke "6"
_DEGREE = re.compile(r"[◦∘](?<=\d.)")
_FURTHEST_BACK, _FURTHEST_ON = 100, 3  # characters
# These are in ems, that is, in multiples of the font's size.
_HIGHEST_ACCENT, _KERNING, _SAME_PLACE = 0.5, 0.12, 0.2


def with_parts_as_one(glyphs: Glyphs, text: str) -> str:
    """One character still stands for each of PDFium's."""
    if "◦" in text or "∘" in text:
        text = _DEGREE.sub("°", text)
    if "6=" in text or "\u0338" in text or "∈" in text:
        text = _NEGATED.sub(lambda parts: _negated(glyphs, parts), text)
    if not any(map(text.__contains__, _AS_COMBINING)):
        return text
    accents = [found.start() for found in _ACCENT.finditer(text)]
    characters = list(text)
    used = [at for at in accents if _put_on_its_letter(glyphs, characters, at)]
    for at in used:
        _close_up(glyphs, characters, at)
    return "".join(characters)


def _negated(glyphs: Glyphs, parts: re.Match[str]) -> str:
    one, other = (glyphs.origin(at)[0] for at in range(*parts.span()))
    if parts[0] == "6=" and other - one > _SAME_PLACE * glyphs.style(parts.start()).size:
        return parts[0]
    return unicodedata.normalize("NFC", parts[0].strip("\u0338/6") + "\u0338") + DROPPED


@cache
def _accented(accent: str) -> dict[str, str]:
    """For each letter that takes it."""
    combining = _AS_COMBINING[accent]
    whole = {one: unicodedata.normalize("NFC", one.replace("ı", "i") + combining) for one in f"{ascii_letters}ı"}
    return {letter: one for letter, one in whole.items() if len(one) == 1}


def _put_on_its_letter(glyphs: Glyphs, characters: list[str], accent: int) -> bool:
    middle, reach = sum(glyphs.span(accent)) / 2, _HIGHEST_ACCENT * glyphs.style(accent).size
    accented = _accented(characters[accent])
    after = range(accent + 1, min(len(characters), accent + 1 + _FURTHEST_ON))
    for at in chain(after, reversed(range(max(0, accent - _FURTHEST_BACK), accent))):
        if whole := accented.get(characters[at]):
            left, right = glyphs.span(at)
            if left < middle < right and abs(glyphs.baseline(at) - glyphs.baseline(accent)) < reach:
                characters[at], characters[accent] = whole, DROPPED
                return True
    return False


def _close_up(glyphs: Glyphs, characters: list[str], accent: int) -> None:
    """PDFium puts spaces around an accent that is out of its place, even inside a word."""
    before = next((at for at in reversed(range(accent)) if characters[at] not in (" ", DROPPED)), None)
    after = next((at for at in range(accent, len(characters)) if characters[at] not in (" ", DROPPED)), None)
    if before is None or after is None or characters[before].isspace() or characters[after].isspace():
        return
    if abs(glyphs.span(after)[0] - glyphs.span(before)[1]) < _KERNING * glyphs.style(after).size:
        characters[before + 1 : after] = DROPPED * (after - before - 1)
