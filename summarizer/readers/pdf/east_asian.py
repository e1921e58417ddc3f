"""Chinese, Japanese and Korean as they were typed, where a PDF names other characters or PDFium guesses spaces."""

import re
import unicodedata

from summarizer.languages.characters import CJK
from summarizer.readers.pdf.glyphs import DROPPED, Glyphs

EAST_ASIAN = re.compile(r"[\u2e80-\ud7a3]")
# A font may draw "大" and its radical "⼤" with one glyph, and the file then names the radical.
_RADICALS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)} | str.maketrans(
    "⺟⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲", "母民虎西長青食骨鬼麦黄斉歯竜亀"
)
_BESIDE_LATIN = re.compile(rf" (?:(?<=[{CJK}] )(?=[!-~])|(?<=[!-~] )(?=[{CJK}]))")
_BESIDE_ANY = re.compile(rf" (?:(?<=[{CJK}] )(?=\S)|(?<=\S )(?=[{CJK}]))")
_TYPED_SHARE = 0.25  # of the spaces beside Latin type, which shows that the author types them
_WIDEST_PADDING = 0.6  # ems


def as_typed(glyphs: Glyphs, text: str) -> str:
    """One character still stands for each of PDFium's."""
    text = (text.replace("⼾", "戸") if "の" in text else text).translate(_RADICALS)  # as Japan writes it
    # PDFium loses a typed space that is drawn alone, and guesses it again. So where many are typed, all stay.
    joints = {space.start() for space in _BESIDE_LATIN.finditer(text)}
    typed = len(joints) - sum(map(glyphs.is_generated, joints))
    kept = joints if typed > _TYPED_SHARE * len(joints) else set()
    return _BESIDE_ANY.sub(lambda space: " " if space.start() in kept else _for_space(glyphs, space.start()), text)


def _for_space(glyphs: Glyphs, space: int) -> str:
    """PDFium makes one of the room around Latin type, and between the characters of a justified line."""
    gap = glyphs.span(space + 1)[0] - glyphs.span(space - 1)[1]
    return DROPPED if glyphs.is_generated(space) and gap < _WIDEST_PADDING * glyphs.style(space - 1).size else " "
