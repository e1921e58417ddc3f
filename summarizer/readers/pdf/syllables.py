"""Pages in Hindi, Thai and their kin, where a syllable is drawn in parts and may be named as a whole.

PDFium sorts the parts by their places, which moves a vowel sign past the next letter. It then gives a named syllable
once for each part, and takes the room of all but its first part for a space.
"""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import regex
from pypdfium2 import raw

from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.renumbered import NEXT_ROW, OVERHUNG_GAP, Named
from summarizer.readers.pdf.setting import is_slanted

SYLLABIC = re.compile(r"[\u0900-\u109f\u1780-\u17ff]")  # from Devanagari to Myanmar, and Khmer
# In India's scripts, no word starts with a vowel sign, and none holds a Latin letter or a symbol.
_INDIC = r"[\u0900-\u0dff]"
_NO_WORD = regex.compile(rf"(?<!\S)(?=\p{{M}}\p{{L}}){_INDIC}|{_INDIC}[A-Za-z+<=>@$#&]{_INDIC}")
_FEWEST_MISSPELT, _MISSPELT_SHARE = 3, 0.02  # of a page's words
_WORD_GAP, _NEAR = 0.17, 1.5  # ems; the second is further than a syllable is wide
_NO_INK = 0.1  # points of height
_LONGEST_SIGNS = 16  # bytes


class _Place(NamedTuple):
    left: float
    right: float
    baseline: float
    is_named: bool = False


@dataclass(eq=False)
class _Piece:
    """An object that draws text, or all the objects that share one name."""

    first: int | None
    follows_a_space: bool = False
    name: Any = None  # the mark that gives its actual text
    place: _Place | None = None  # if it has a name, as PDFium then misplaces its characters
    characters: dict[int | None, list[int]] = field(default_factory=dict)  # by the object that they came with

    def given_once(self, text: str) -> list[int]:
        """The numbers of its characters, without those that repeat its name."""
        copies: dict[str, list[int]] = {}
        for numbers in filter(None, (self.characters.get(self.first), *self.characters.values())):
            copies.setdefault("".join(text[at] for at in numbers), numbers)
        return list(chain.from_iterable(copies.values()))


def syllables_as_written(page: pdfium.PdfPage, glyphs: Glyphs) -> Iterator[Named]:
    """The page's characters, each once and in its place, with spaces only where the file has them.

    One that PDFium lacks or misplaces, as it does a named one inside a form, gets the number of a neighbour in its row.
    """
    written = _written(glyphs, _in_order(glyphs, _pieces(page, glyphs)))
    for _, characters in groupby(written, lambda one: one[0] == "\n"):
        row = list(characters)
        number = next((at for _, at, is_placed in row if is_placed), row[0][1])
        for character, at, is_placed in row:
            yield character, (number := at if is_placed else number)


def _written(glyphs: Glyphs, pieces: list[_Piece]) -> Iterator[tuple[str, int, bool]]:
    """Each character, PDFium's number for it, and whether PDFium knows its place."""
    text, last, before = glyphs.text, -1, _Place(0, -math.inf, 0)
    for piece in pieces:
        if not piece.characters:
            yield from ((sign, last, False) for sign in _unseen_signs(piece))
        for number, at in enumerate(piece.given_once(text)):
            left, baseline = glyphs.origin(at)
            place, size = piece.place or _Place(left, glyphs.span(at)[1], baseline), glyphs.style(at).size
            is_level = is_a_sign(text[at]) or abs(place.baseline - before.baseline) < NEXT_ROW * size
            if last >= 0 and not is_a_sign(text[at]):
                is_next = last < at and not text[last + 1 : at].strip()
                is_spaced = is_next and last + 1 < at and not before.is_named
                is_apart = place.left - before.right > (OVERHUNG_GAP if is_spaced else _WORD_GAP) * size
                if is_slanted(glyphs, at) or (is_next and not SYLLABIC.search(text[last] + text[at])):
                    yield from ((text[space], space, True) for space in range(last + 1, at) if text[space].isspace())
                elif not is_level or is_apart or (piece.follows_a_space and not number):
                    yield " " if is_level else "\n", last, False
            yield text[at], at, math.dist((left, baseline), (place.left, place.baseline)) < _NEAR * size
            right = max(before.right, place.right) if is_level else place.right
            last, before = at, (before if is_a_sign(text[at]) else place)._replace(right=right)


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
            piece = pieces.setdefault(drawn_by, _Piece(drawn_by))  # forms are searched only so deep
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
    piece, is_blank = _Piece(None), False
    for part, to_upright in _text_objects(page, pdfium.PdfMatrix(*glyphs.to_upright)):
        name, (left, bottom, right, top) = _name_of(part), to_upright.on_rect(*part.get_bounds())
        if name is None or _address(name) != _address(piece.name):
            piece = _Piece(_address(part.raw), is_blank, name)
        if name is not None:
            start, baseline = part.get_matrix().multiply(to_upright).on_point(0, 0)
            known = piece.place or _Place(start, right, baseline, is_named=True)
            piece.place = known._replace(left=min(left, known.left), right=max(right, known.right))
        pieces[_address(part.raw)], is_blank = piece, name is None and top - bottom < _NO_INK
    return pieces


def _text_objects(
    page: pdfium.PdfPage, to_upright: pdfium.PdfMatrix
) -> Iterator[tuple[pdfium.PdfObject, pdfium.PdfMatrix]]:
    """Each with the way from its own form to the upright page."""
    ways = [to_upright]
    for part in page.get_objects():
        if part.type == raw.FPDF_PAGEOBJ_FORM:
            ways[part.level + 1 :] = [part.get_matrix().multiply(ways[part.level])]
        elif part.type == raw.FPDF_PAGEOBJ_TEXT:
            yield part, ways[part.level]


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
