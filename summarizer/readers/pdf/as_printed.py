"""A page's characters as they are printed, where PDFium gives others. Each keeps its place in the text."""

import re
import unicodedata
from itertools import chain

from summarizer.languages.characters import raised, with_halves_joined
from summarizer.readers.pdf.glyphs import DROPPED, LINE_END_HYPHEN, UNNAMED, Glyphs, rare_signs
from summarizer.readers.pdf.overprinted import with_parts_as_one
from summarizer.readers.pdf.setting import is_slanted, traits_of
from summarizer.readers.pdf.sign_fonts import with_signs_as_drawn
from summarizer.readers.symbols import as_drawn, in_font, is_symbol_font
from summarizer.structure.blocks import BULLET

# Some files give a symbol by its code. A private character that opens a line alone is a bullet, of whatever font.
_SYMBOL_CODE = re.compile(r"[A-Za-z£³]|[\uf021-\uf0ff](?:(?<=[^\n].)|(?!\s))")
# Each ends in a character whose font is worth asking for. As two patterns they are three times as quick.
_LONE_LETTER = re.compile(r"[-(0-9 \n](?:[A-Za-z](?![A-Za-z])|m(?=mol|[A-Za-z]\b))")
_ODD_SIGN = re.compile(r"[£³\uf021-\uf0ff](?<!\n.(?=\s))")
# PDFium numbers both halves that a letter such as "𝑟" has in UTF-16, and Word names each such letter twice.
_HALVES = re.compile("[\ud800-\udbff][\udc00-\udfff]")
_UNSEEN_CODE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\ufffd]")
_BULLET = re.compile(r"(?<![^\r\n]).(?:[ \t]+(?:[^\W\d_]|[\x1b-\x1f]){2}|[ \t]*[A-Z])", re.S)
_UNNAMED_INSIDE = re.compile(rf"{UNNAMED}(?<=\S.)(?=\S)")
_NEARBY_LETTERS = re.compile(r"[A-Za-z]{2}")
# TeX's fonts of bitmaps have no name, and name no character. These are their codes for ligatures, quotes and dashes.
_TEX = dict(zip("\x0b\x0c\x0e\x10\x11\x12\x13\x14\x15\x16\x1b\x1c\x1d\x1e\x1f", "ﬀﬁﬃ“”„«»–—ﬀﬁﬂﬃﬄ", strict=True))
_AFTER_A_LIGATURE = re.compile(r" (?<=f[filt] |Th )(?=[a-z])")
_BEFORE_A_SIGN = re.compile(r" (?=[.,;:)](?:\s|$)|\.[,;)]|['’]s\b)(?<=[^\s.] )")
_BEFORE_A_LAST_LETTER = re.compile(r" (?<=[^\W_] )(?=\S(?:\s|$))")
# Where a note's mark may stand: after a word, a sign or a year, or before the note itself.
_MAY_BE_A_MARK = re.compile(
    r'[0-9](?:(?<=[a-z%)”’].)|(?<=[a-z%)”’"][.,;:?!].)|(?<=\d{4}[.,].)|(?<=\n.)(?=[0-9]{0,2} ?[A-Z]))'
    r"[0-9]{0,2}(?![0-9])"
)

_FEWEST_GARBLED, _GARBLED_SHARE = 30, 0.04
_NEARBY = 8  # characters
_FEWEST_STRAY_SPACES = 3  # on a page, which show that its program leaves them
# These are in ems, that is, in multiples of the font's size.
_NARROWEST_GLYPH, _KERNING, _HALF_A_LIGATURE = 0.1, 0.1, 0.42
_MARK_BOTTOM, _MARK_TOP = 0.2, 0.55  # the least above the baseline


def printed_text(glyphs: Glyphs) -> str:
    """The text of a page, with one character for each of PDFium's."""
    text = glyphs.text
    if _HALVES.search(rare_signs(text)):
        text = _HALVES.sub(lambda halves: _as_one_letter(glyphs, halves), text)
    text = with_parts_as_one(glyphs, with_signs_as_drawn(glyphs, text))
    lone_letters = list(_LONE_LETTER.finditer(text))
    if any(_in_its_font(glyphs, found) != found[0][-1] for found in chain(lone_letters, _ODD_SIGN.finditer(text))):
        text = _SYMBOL_CODE.sub(lambda code: _in_its_font(glyphs, code), text)
    if sum(_is_stray(glyphs, found.start()) for found in lone_letters if found[0] != " a") >= _FEWEST_STRAY_SPACES:
        text = _BEFORE_A_LAST_LETTER.sub(lambda space: DROPPED if _is_stray(glyphs, space.start()) else " ", text)
    text = _AFTER_A_LIGATURE.sub(lambda space: DROPPED if _is_covered(glyphs, space.start()) else " ", text)
    text = _BEFORE_A_SIGN.sub(lambda space: DROPPED if _is_padding(glyphs, space.start()) else " ", text)
    text = _MAY_BE_A_MARK.sub(lambda number: raised(number[0]) if _is_cut_high(glyphs, number) else number[0], text)
    if _UNSEEN_CODE.search(rare_signs(text)):
        text = _UNSEEN_CODE.sub(lambda code: _drawn_for(glyphs, code), text)
    return text


def is_garbled(text: str) -> bool:
    """Where many characters inside words have no name, the others have wrong ones. A formula's brackets stand apart."""
    return UNNAMED in text and len(_UNNAMED_INSIDE.findall(text)) > max(_FEWEST_GARBLED, _GARBLED_SHARE * len(text))


def _as_one_letter(glyphs: Glyphs, halves: re.Match[str]) -> str:
    at = halves.start()
    if halves.string.endswith(halves[0], 0, at) and glyphs.origin(at) == glyphs.origin(at - 1):
        return 2 * DROPPED
    return with_halves_joined(halves[0]) + DROPPED


def _in_its_font(glyphs: Glyphs, found: re.Match[str]) -> str:
    """What is drawn for the match's last character. LibreOffice's stand-in for Symbol has only its private ones."""
    character, face = found[0][-1], traits_of(glyphs.style(found.end() - 1).font).face
    if is_symbol_font(face):
        return as_drawn(character)
    if unicodedata.category(character) != "Co":
        return character
    if face == "OpenSymbol":
        return as_drawn(character)
    sign = in_font(face.removesuffix("-Regular"), character)
    is_a_bullet, stays_one = (BULLET.match(f"{one} ") for one in (character, sign))
    return character if is_a_bullet and not stays_one else sign


def _is_stray(glyphs: Glyphs, space: int) -> bool:
    """Whether PDFium made a space of a gap that is no wider than the one before, as in a scan's hidden "Towe r"."""
    if not _BEFORE_A_LAST_LETTER.match(glyphs.text, space) or not glyphs.is_generated(space):
        return False
    font, (left, right) = glyphs.style(space - 1), glyphs.span(space - 1)
    usual = max(0, left - glyphs.span(space - 2)[1]) if glyphs.text[space - 2 : space].isalnum() else 0
    return font == glyphs.style(space + 1) and abs(glyphs.span(space + 1)[0] - right - usual) < _KERNING * font.size


def _is_padding(glyphs: Glyphs, space: int) -> bool:
    """Whether PDFium made a space of the room that is left after a word in typewriter type, or after an "f"."""
    code, sign = (traits_of(glyphs.style(at).font).monospace for at in (space - 1, space + 1))
    return ((code and not sign) or glyphs.text.startswith(("f ’", "f '"), space - 1)) and glyphs.is_generated(space)


def _is_covered(glyphs: Glyphs, space: int) -> bool:
    """Whether a space lies under the letter before it. Layout programs put one in each ligature: "infl uenza"."""
    letter, ligature, (left, right), (start, _) = map(glyphs.span, range(space - 2, space + 2))
    size = glyphs.style(space - 1).size
    # An italic "ff" reaches over a real space too, but that one starts at its end.
    starts_inside = letter == ligature and left < min(right, ligature[0] + _HALF_A_LIGATURE * size)
    return starts_inside and max(right - ligature[1], abs(start - ligature[1])) < _KERNING * size


def _is_cut_high(glyphs: Glyphs, number: re.Match[str]) -> bool:
    """Whether it is in a font's own raised digits, which have the size and the baseline of the text."""
    ink = glyphs.ink(number.start())
    is_high = ink.bottom > _MARK_BOTTOM and _MARK_TOP < ink.top < 1
    return is_high and not is_slanted(glyphs, number.start())


def _drawn_for(glyphs: Glyphs, code: re.Match[str]) -> str:
    """What a control code or a soft hyphen stands for. To drop one that is drawn would make "g" of "μg"."""
    at, text = code.start(), code.string
    if code[0] == "\x02" and glyphs.is_hyphen(at):
        return LINE_END_HYPHEN
    style, (left, right) = glyphs.style(at), glyphs.span(at)
    if code[0] == "\xad":
        return "-" if right - left > _NARROWEST_GLYPH * style.size else code[0]
    if code[0] in _TEX and not style.font and _is_among_words(glyphs, at):
        return _TEX[code[0]]
    if (item := _BULLET.match(text, at)) and glyphs.drawn_by(at) != glyphs.drawn_by(item.end() - 1):
        return "•"
    return UNNAMED if right - left > _NARROWEST_GLYPH * style.size else DROPPED


def _is_among_words(glyphs: Glyphs, at: int) -> bool:
    """Whether it is drawn in one go with some letters. In a formula's font, the same codes are Greek letters."""
    nearby = _NEARBY_LETTERS.finditer(glyphs.text, max(0, at - _NEARBY), at + _NEARBY)
    return any(glyphs.drawn_by(letters.start()) == glyphs.drawn_by(at) for letters in nearby)
