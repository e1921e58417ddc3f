"""The fonts of Advent, which has set many journals. They name "=" as "5", so that "n = 30" would read as "n530"."""

import re

from summarizer.readers.pdf.glyphs import UNNAMED, Glyphs, Ink
from summarizer.readers.pdf.setting import traits_of

_DOUBTED = re.compile(r"[1-689#$¼þ]|[,.](?:(?=\S)|(?<=\s.))|[bcmu](?<![a-z].)(?![a-z]{4})")
_FONTS_TRIED = 3  # on a page
# What each name stands for, if the character has that shape.
_DESCENDING = {"b": "β", "c": "χ", "m": "μ"}
_RAISED = {"u": "°", "8": "°", "9": "′"}
_FLAT = {"2": "−", "5": "=", "¼": "=", ",": "~"}
_SQUARE = {"1": "+", "þ": "+", ",": "<", ".": ">", "#": "≤", "$": "≥"}
_SQUARE_ANYWAY = "u2¼"  # as an old-style "2" is
# These are in ems, that is, in multiples of the font's size.
_DESCENDER, _HIGH, _WIDE, _LOW = -0.15, 0.35, 0.45, 0.3
_NEARLY = 0.95  # of its height; a digit is narrower


def with_signs_as_drawn(glyphs: Glyphs, text: str) -> str:
    """Only a page in such fonts is checked, as to measure the shapes on every page would take too long."""
    tried = range(len(text))[:: len(text) // _FONTS_TRIED + 1]
    if not any(traits_of(glyphs.style(at).font).face.startswith("Adv") for at in tried):
        return text
    drawn: dict[tuple[bytes, str], str] = {}

    def as_drawn(found: re.Match[str]) -> str:
        style = glyphs.style(found.start())
        if style.angle:
            return found[0]
        if (key := (style.font, found[0])) not in drawn:
            drawn[key] = _sign_for(found[0], glyphs.ink(found.start()))
        return drawn[key]

    return _DOUBTED.sub(as_drawn, text)


def _sign_for(name: str, ink: Ink) -> str:
    if name in _DESCENDING:
        return _DESCENDING[name] if ink.bottom < _DESCENDER else name
    if ink.bottom > _HIGH and name in _RAISED:
        return _RAISED[name]
    height = ink.top - ink.bottom
    if ink.width < max(_WIDE, _NEARLY * height) or (height >= _LOW and name in _SQUARE_ANYWAY):
        return name
    return (_FLAT if height < _LOW else _SQUARE).get(name, UNNAMED)
