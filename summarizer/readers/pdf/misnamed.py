"""Ghostscript 10.00 gives wrong names when it saves a PDF again: "4–13" reads as "4313", and "attend" as "a琀琀end"."""

import re

from summarizer.readers.pdf.glyphs import Glyphs

_PRODUCER = re.compile(r"Ghostscript 10\.0[01]")
_DASHES, _SINGLE_QUOTES, _DOUBLE_QUOTES = {"3": "–", "4": "—"}, {"8": "‘", "9": "’"}, {"<": "“", "=": "”"}
_DOUBTED = re.compile("[3489<=]")
# The letters of a ligature have their two bytes swapped.
_LETTERS = str.maketrans("昀琀椀氀欀樀戀케툀", "ftilkjbﬁﬂ")
_LIGATURE = re.compile("[昀琀][昀琀椀氀欀樀戀케툀]")
# These are in ems, that is, in multiples of the font's size.
_THICKEST_DASH, _SHORTEST_DASH = 0.15, 0.3
_LOWEST_QUOTE, _TALLEST_QUOTE, _WIDEST_SINGLE_QUOTE = 0.33, 0.36, 0.22


def with_true_names(glyphs: Glyphs, producer: str) -> str:
    """The page's text. Only that program's digits are measured, as to measure all would take too long."""
    text = glyphs.text
    if _PRODUCER.search(producer):
        text = _DOUBTED.sub(lambda found: _by_its_shape(glyphs, found), text)
    return _LIGATURE.sub(lambda found: found[0].translate(_LETTERS), text) if "昀" in text or "琀" in text else text


def _by_its_shape(glyphs: Glyphs, found: re.Match[str]) -> str:
    name, ink = found[0], glyphs.ink(found.start())
    height = ink.top - ink.bottom
    if glyphs.style(found.start()).angle or not height:
        return name
    if name in _DASHES:
        return _DASHES[name] if height < _THICKEST_DASH and ink.width > _SHORTEST_DASH else name
    if ink.bottom < _LOWEST_QUOTE or height > _TALLEST_QUOTE:
        return name
    return _DOUBLE_QUOTES.get(name) or (_SINGLE_QUOTES[name] if ink.width < _WIDEST_SINGLE_QUOTE else name)
