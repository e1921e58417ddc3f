"""Chinese, Japanese and Korean as they were typed, where a PDF names other characters or PDFium guesses spaces."""

import re
import unicodedata

from summarizer.languages.characters import CJK, CJK_CHARACTER
from summarizer.readers.pdf.glyphs import DROPPED, Glyphs

EAST_ASIAN = re.compile(r"[\u2e80-\ud7a3]")
# A font may draw "大" and its radical "⼤" with one glyph, and the file then names the radical.
_RADICALS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)} | str.maketrans(
    "⺟⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲", "母民虎西長青食骨鬼麦黄斉歯竜亀"
)
_BESIDE_LATIN = re.compile(rf" (?:(?<=[{CJK}] )(?=[!-~])|(?<=[!-~] )(?=[{CJK}]))")
# A justified line is spread all along. A few spaces part names or grades, and were typed.
_SPREAD = re.compile(rf"(?:[{CJK}] ){{5,}}+")
_BESIDE_A_MARK = re.compile(r" (?:(?<=[，、。；：）」』] )(?=\S)|(?=[，、。；：（「『]))")
_UNSPACED_SHARE = 0.3  # of a page's characters; with fewer, its language is one that has spaces
_TYPED_SHARE = 0.25  # of the spaces beside Latin type, which shows that the author types them
_WIDEST_PADDING = 0.6  # ems


def as_typed(glyphs: Glyphs, text: str, producer: str) -> str:
    """One character still stands for each of PDFium's."""
    text = (text.replace("⼾", "戸") if "の" in text else text).translate(_RADICALS)  # as Japan writes it
    if len(CJK_CHARACTER.findall(text)) < _UNSPACED_SHARE * len(text):
        return text
    spaces = [at for spread in _SPREAD.finditer(text) for at in range(spread.start() + 1, spread.end(), 2)]
    # PDFium loses a typed space that is drawn alone, and guesses it again. Chromium draws all so, and pads nothing.
    if "Skia" not in producer:
        spaces += map(re.Match.start, _BESIDE_A_MARK.finditer(text))
        joints = list(map(re.Match.start, _BESIDE_LATIN.finditer(text)))
        if sum(not glyphs.is_generated(at) for at in joints) <= _TYPED_SHARE * len(joints):
            spaces += joints
    dropped = {at for at in spaces if _is_padding(glyphs, at)}
    return "".join(DROPPED if at in dropped else character for at, character in enumerate(text))


def _is_padding(glyphs: Glyphs, space: int) -> bool:
    """Whether PDFium has made a space of a narrow gap."""
    gap = glyphs.span(space + 1)[0] - glyphs.span(space - 1)[1]
    return glyphs.is_generated(space) and gap < _WIDEST_PADDING * glyphs.style(space - 1).size
