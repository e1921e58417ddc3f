"""Notes' marks and powers, in raised characters, so that they join no word and no figure."""

import re
from collections.abc import Sequence

from summarizer.languages.characters import raised
from summarizer.readers.pdf.glyphs import DROPPED, Glyphs

# These are in ems, that is, in multiples of the font's size.
SUPERSCRIPT_RISE, SUPERSCRIPT_SIZE = 0.15, 0.9

NUMBER = re.compile(r"[0-9](?>[-−–,.]?[0-9])*+")  # or a list or a range of them
# To ask about the last letter of every word would take too long. These end the usual marks, and few words.
_LAST_LETTER = re.compile(r"[a-z+M](?![a-z])(?:(?<=[abcivx+])|(?<=TM)|(?<![A-Za-z'’].))")
_STANDS_APART = re.compile(r"(?<=\[)|[0-9]{4}")  # a citation in brackets needs no raising, and a year is no mark
_SPACED = re.compile(r"\S ")


class Raising:
    """Finds them in one line, whose characters have the numbers `places`."""

    def __init__(self, glyphs: Glyphs, places: Sequence[int], size: float, baseline: float) -> None:
        self._glyphs, self._places = glyphs, places
        self._lowest, self._largest = baseline + SUPERSCRIPT_RISE * size, SUPERSCRIPT_SIZE * size

    def applied_to(self, text: str) -> str:
        """One character still stands for each of PDFium's."""
        return self._numbers(self._letters(text))

    def _letters(self, text: str) -> str:
        for end in [found.end() for found in _LAST_LETTER.finditer(text) if self._is_raised(found.start())]:
            first = end - 1
            while first and not text[first - 1].isspace() and self._is_raised(first - 1):
                first -= 1
            while end < len(text) and not text[end].isspace() and self._is_raised(end):
                end += 1
            text = text[:first] + raised(text[first:end]) + text[end:]
        return text

    def _numbers(self, text: str) -> str:
        parts, done = [], 0
        for first, end in map(re.Match.span, NUMBER.finditer(text)):
            if not self._is_raised(end - 1):
                continue
            cut = next(filter(self._is_raised, range(first - text.endswith(("-", "−"), done, first), end)))
            if not _STANDS_APART.match(text, cut):
                before = text[done:cut]
                # PDFium also runs a note's opening number into the line above it.
                if _SPACED.fullmatch(before[-2:]) and self._baseline(cut) > self._baseline(cut - 2):
                    before = before[:-1] + DROPPED
                parts += [before, raised(text[cut:end])]
                done = end
        return "".join(parts) + text[done:]

    def _is_raised(self, offset: int) -> bool:
        at = self._places[offset]
        return self._glyphs.baseline(at) > self._lowest and self._glyphs.style(at).size <= self._largest

    def _baseline(self, offset: int) -> float:
        return self._glyphs.baseline(self._places[offset])
