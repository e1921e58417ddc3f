"""Pages in Hindi, Thai and their kin, where a syllable is drawn in parts and may be named as a whole.

PDFium sorts the parts by their places, which moves a vowel sign past the next letter. It then gives a named syllable
once for each part, and takes the room of all but its first part for a space.
"""

import ctypes
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from math import inf
from typing import Any

import pypdfium2 as pdfium
import regex
from pypdfium2 import raw

from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.renumbered import Named, are_level, is_slanted

SYLLABIC = re.compile(r"[\u0900-\u109f\u1780-\u17ff]")  # from Devanagari to Myanmar, and Khmer
# In India's scripts, no word starts with a vowel sign, and none holds a Latin letter or a symbol.
_INDIC = r"[\u0900-\u0dff]"
_NO_WORD = regex.compile(rf"(?<!\S)(?=\p{{M}}){_INDIC}|{_INDIC}[0-9A-Za-z+<=>@$#&]{_INDIC}")
_FEWEST_MISSPELT, _MISSPELT_SHARE = 3, 0.02  # of a page's words
_WORD_GAP = 0.17  # ems
_LONGEST_SIGNS = 16  # bytes


@dataclass(eq=False)
class _Piece:
    """An object that draws text, or all the objects that share one name."""

    first: int | None
    follows_a_space: bool = False
    name: Any = None  # the mark that gives its actual text
    span: tuple[float, float] | None = None  # across the page, if it has a name
    characters: dict[int | None, list[int]] = field(default_factory=dict)  # by the object that they came with

    def given_once(self, text: str) -> list[int]:
        """The numbers of its characters, without those that repeat its name."""
        copies: dict[str, list[int]] = {}
        for numbers in filter(None, (self.characters.get(self.first), *self.characters.values())):
            copies.setdefault("".join(text[at] for at in numbers), numbers)
        return list(chain.from_iterable(copies.values()))


def syllables_as_written(page: pdfium.PdfPage, glyphs: Glyphs) -> Iterator[Named]:
    """The page's characters, each once and in its place, with spaces only where the file has them."""
    text, last, edge = glyphs.text, -1, -inf
    for piece in _in_order(glyphs, _pieces(page, glyphs)):
        if not piece.characters:
            yield from ((sign, last) for sign in _unseen_signs(piece))
        for number, at in enumerate(piece.given_once(text)):
            start = glyphs.origin(at)[0]
            left, right = (min(start, piece.span[0]), piece.span[1]) if piece.span else (start, glyphs.span(at)[1])
            if last >= 0 and not is_a_sign(text[at]):
                is_next = last < at and not text[last + 1 : at].strip()
                if is_next and (is_slanted(glyphs, at) or not SYLLABIC.search(text[last] + text[at])):
                    yield from ((text[space], space) for space in range(last + 1, at))
                elif not are_level(glyphs, last, at):
                    yield "\n", last
                elif (piece.follows_a_space and not number) or left - edge > _WORD_GAP * glyphs.style(at).size:
                    yield " ", last
                edge = edge if are_level(glyphs, last, at) else -inf
            yield text[at], at
            last, edge = last if is_a_sign(text[at]) else at, max(edge, right)


def is_misspelt(text: str) -> bool:
    """Whether the file names the parts of its syllables as they are drawn, or wrongly."""
    return len(_NO_WORD.findall(text)) >= max(_FEWEST_MISSPELT, _MISSPELT_SHARE * text.count(" "))


def is_a_sign(character: str) -> bool:
    """Whether it stands over or under a letter."""
    return unicodedata.category(character) == "Mn"


def _in_order(glyphs: Glyphs, pieces: dict[int | None, _Piece]) -> list[_Piece]:
    """A stray piece follows the one that was drawn before it. The others stay in PDFium's order."""
    drawn = list(dict.fromkeys(pieces.values()))
    leader = _Piece(None)
    followers: dict[_Piece, list[_Piece]] = {leader: []}  # by those that are in their places
    for at in range(len(glyphs.text)):
        if not glyphs.is_generated(at) and (drawn_by := glyphs.drawn_by(at)):
            piece = pieces.setdefault(drawn_by, _Piece(drawn_by))  # one inside a form is not yet known
            piece.characters.setdefault(drawn_by, []).append(at)
            if drawn_by == piece.first:
                followers[piece] = []
    for piece in drawn:
        if piece in followers and not is_a_sign(glyphs.text[piece.characters[piece.first][0]]):
            leader = piece
        else:
            followers[leader].append(piece)
            followers.pop(piece, None)
    return [piece for leader, its in followers.items() for piece in (leader, *its)]


def _pieces(page: pdfium.PdfPage, glyphs: Glyphs) -> dict[int | None, _Piece]:
    """By the address of each of the page's text objects, in the order of drawing."""
    pieces: dict[int | None, _Piece] = {}
    piece, is_blank, to_upright = _Piece(None), False, pdfium.PdfMatrix(*glyphs.to_upright)
    for part in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=1):
        name, (left, bottom, right, top) = _name_of(part), to_upright.on_rect(*part.get_bounds())
        if name is None or _address(name) != _address(piece.name):
            piece = _Piece(_address(part.raw), is_blank, name)
        if name is not None:
            piece.span = (min(left, piece.span[0]), max(right, piece.span[1])) if piece.span else (left, right)
        pieces[_address(part.raw)], is_blank = piece, name is None and bottom == top
    return pieces


def _name_of(part: pdfium.PdfObject) -> Any:
    marks = (raw.FPDFPageObj_GetMark(part, number) for number in range(raw.FPDFPageObj_CountMarks(part)))
    return next((mark for mark in marks if raw.FPDFPageObjMark_GetParamValueType(mark, b"ActualText")), None)


def _unseen_signs(piece: _Piece) -> str:
    """PDFium skips a piece that takes no room, also where it is named as a vowel sign."""
    name, length = (ctypes.c_ubyte * _LONGEST_SIGNS)(), ctypes.c_ulong()
    if piece.name is None or not raw.FPDFPageObjMark_GetParamBlobValue(
        piece.name, b"ActualText", name, _LONGEST_SIGNS, length
    ):
        return ""
    signs = bytes(name[: length.value]).decode("utf-16", "replace")
    return signs if all(map(is_a_sign, signs)) else ""


def _address(handle: Any) -> int | None:
    return ctypes.cast(handle, ctypes.c_void_p).value
