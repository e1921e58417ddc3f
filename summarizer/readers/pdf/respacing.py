"""Files from groff and its like, which kern with a space, and part words by spreading two letters: "Wehav e"."""

import re
from itertools import islice

import pypdfium2 as pdfium

from summarizer.readers.pdf.declarations import property_of
from summarizer.readers.pdf.glyphs import DROPPED, Glyphs

_JOINT = re.compile(r"(?<=\S) ?(?=\S)")
_MAY_OPEN_WITH_AN_ARTICLE = re.compile(r" a(?!nd\b|re\b)[a-z]{3}")
_WORDS_TRIED, _FEWEST_SPREAD = 12, 2
# These are in ems, that is, in multiples of the font's size.
_KERNING, _SPACE = 0.06, 0.17


def has_false_spaces(pdf: pdfium.PdfDocument, producer: str) -> bool:
    """By the programs that made it, as to measure every gap of every file would take too long."""
    return "Ghostscript" in producer and property_of(pdf, "Creator").startswith("groff")


def has_spread_articles(glyphs: Glyphs) -> bool:
    """Other programs show it soonest in a word such as "acylinder", so a few words like that are measured."""
    spread = 0
    for word in islice(_MAY_OPEN_WITH_AN_ARTICLE.finditer(glyphs.text), _WORDS_TRIED):
        left, right = glyphs.between(article := word.start() + 1, article + 1)
        if right - left > 1 and right - left > _SPACE * glyphs.style(article).size:
            end, start = glyphs.between(article + 1, article + 2)
            spread += right - left > 2 * (start - end)
    return spread >= _FEWEST_SPREAD


def respaced(glyphs: Glyphs, text: str) -> tuple[str, list[int]]:
    """The text without the spaces that take no room, and where a word follows a gap without one."""
    characters, starts = list(text), []
    for joint in _JOINT.finditer(text):
        before, after = joint.start() - 1, joint.end()
        if glyphs.style(before) == glyphs.style(after):
            left, right = glyphs.between(before, after)
            gap, em = right - left, glyphs.style(after).size
            if joint[0] and abs(gap) < _KERNING * em:
                characters[joint.start()] = DROPPED
            elif not joint[0] and gap > _SPACE * em:
                starts.append(after)
    return "".join(characters), starts
