"""The type that a line is set in. Asking for each character's font is slow, so a few letters stand for all."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from summarizer.readers.pdf.glyphs import Glyphs, Style

SLANT = 0.2  # radians; a line that slants more is a stamp or a watermark
_SMALL_CAPITALS = 1.55  # the most by which the size of the text exceeds theirs
_SAMPLES = 5  # characters of a line whose font is asked for
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi|cm(?:ss)?bx|sf[bs]x|\.BI?(?:\+\w+)?$|TB$|-Bd|semib")
_MONOSPACE = re.compile(rb"(?i)courier|mono|nimbusmon|cm(?:sl|i)?tt|sf[is]?tt|txtt|consol")
_LETTER, _LAST_LETTER = re.compile(r"[^\W\d_]"), re.compile(r".*[^\W\d_]")


class Traits(NamedTuple):
    """What a font's name tells."""

    bold: bool
    monospace: bool
    face: str  # the name without the prefix of its subset


class Setting(NamedTuple):
    """The type of a line as a whole."""

    size: float
    usual_size: float  # that of most of its letters
    rounded_size: float
    angle: float
    upright: bool
    bold: bool
    opens_bold: bool  # and does not end so
    monospace: bool
    face: str
    mixed: bool
    typical: int  # which of the letters shows the baseline; the middle one may be a raised mark


def sampled_letters(text: str, start: int) -> list[int]:
    """The numbers of a few letters, spread evenly from a line's first to its last."""
    first, last = _LETTER.search(text), _LAST_LETTER.match(text)
    if not (first and last):
        return [start]
    begin, reach = first.start(), last.end() - 1 - first.start()
    places = [begin + reach * step // (_SAMPLES - 1) for step in range(_SAMPLES)]
    return [start + (at if text[at].isalpha() else (_LETTER.search(text, at) or first).start()) for at in places]


@lru_cache(maxsize=1000)
def setting_of(size_before: float, *styles: Style) -> Setting:
    """From the styles of letters that are spread along a line, and the size of the line before."""
    middle = len(styles) // 2
    bold, monospace, face = zip(*(traits_of(styles[place].font) for place in (0, middle, -1)), strict=True)
    usual, angle = sorted(styles)[middle].size, styles[middle].angle
    # Code or small capitals may fill most of a line, which is still one of its paragraph.
    goes_on = usual < size_before <= _SMALL_CAPITALS * usual and any(style.size == size_before for style in styles)
    size = size_before if goes_on else usual
    return Setting(
        size=size,
        usual_size=usual,
        rounded_size=round(size, 1),
        angle=angle,
        upright=abs(angle) % math.pi < SLANT,
        bold=all(bold),
        opens_bold=bold[0] and not bold[-1],
        monospace=all(monospace),
        face=face[0] if face[0] == face[-1] else face[1],
        mixed=len(set(face)) > 1,
        typical=middle if styles[middle].size >= size else [style.size for style in styles].index(size),
    )


@lru_cache(maxsize=1000)
def traits_of(font: bytes) -> Traits:
    """From its name."""
    face = font.decode(errors="replace").rpartition("+")[2]
    return Traits(bool(_BOLD.search(font)), bool(_MONOSPACE.search(font)), face)


def is_slanted(glyphs: Glyphs, index: int) -> bool:
    """Whether a character is turned, so that places across the page say nothing of its order."""
    return abs(glyphs.style(index).angle) > SLANT
