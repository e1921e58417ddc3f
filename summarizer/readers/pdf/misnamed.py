"""Ghostscript gives wrong names when it saves a PDF again.

From version 10.00, "4–13" reads as "4313", and "attend" as "a琀琀end". From older ones, "The first" reads as "he irst".
"""

import re
from collections import defaultdict
from statistics import median_low

from summarizer.languages.dictionary import english_words
from summarizer.readers.pdf.glyphs import TH, Glyphs
from summarizer.structure.spelling import LONGEST_WORD

_PRODUCER, _OLD_PRODUCER = re.compile(r"Ghostscript 10\.0[01]"), re.compile(r"Ghostscript (?:8\.|9\.[01])")
_DASHES, _SINGLE_QUOTES, _DOUBLE_QUOTES = {"3": "–", "4": "—"}, {"8": "‘", "9": "’"}, {"<": "“", "=": "”"}
_DOUBTED = re.compile("[3489<=]")
# The letters of a ligature have their two bytes swapped.
_LETTERS = str.maketrans("昀琀椀氀欀樀戀케툀", "ftilkjbﬁﬂ")
_LIGATURE = re.compile("[昀琀][昀琀椀氀欀樀戀케툀]")
# The ligatures that end in each letter, with their spelling.
_ENDING_IN = {"i": {"ﬁ": "fi", "ﬃ": "ffi"}, "l": {"ﬂ": "fl", "ﬄ": "ffl"}, "f": {"ﬀ": "ff"}, "h": {TH: "th"}}
_WORD = re.compile("[A-Za-z]+")
_WIDER = 1.6  # times the letter alone
# These are in ems, that is, in multiples of the font's size.
_THICKEST_DASH, _SHORTEST_DASH = 0.15, 0.3
_LOWEST_QUOTE, _TALLEST_QUOTE, _WIDEST_SINGLE_QUOTE = 0.33, 0.36, 0.22


def with_true_names(glyphs: Glyphs, producer: str) -> str:
    """The page's text. Only that program's characters are measured, as to measure all would take too long."""
    text = glyphs.text
    if _PRODUCER.search(producer):
        text = _DOUBTED.sub(lambda found: _by_its_shape(glyphs, found), text)
    elif _OLD_PRODUCER.search(producer):
        text = _with_whole_ligatures(glyphs)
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


def _with_whole_ligatures(glyphs: Glyphs) -> str:
    """One is named by its last letter. It is far wider than that letter is in the very same type."""
    text, widths = glyphs.text, defaultdict[tuple[str, bytes, float], dict[int, float]](dict)
    for at in (at for at, letter in enumerate(text) if letter in _ENDING_IN):
        style, (left, right) = glyphs.style(at), glyphs.span(at)
        if not style.angle and right > left:
            widths[text[at], style.font, round(glyphs.stretch(at), 2)][at] = right - left
    characters = list(text)
    for alike in widths.values():
        least = _WIDER * median_low(alike.values())
        for at in (at for at, width in alike.items() if width > least):
            characters[at] = _as_a_ligature(text, at)
    return "".join(characters)


def _as_a_ligature(text: str, at: int) -> str:
    """The one that makes a word, or else the letter."""
    word = next(found for found in _WORD.finditer(text, max(0, at - LONGEST_WORD)) if found.end() > at)
    before, after = text[word.start() : at].lower(), text[at + 1 : word.end()].lower()
    spelt = (one for one, letters in _ENDING_IN[text[at]].items() if before + letters + after in english_words())
    return next(spelt, text[at])
