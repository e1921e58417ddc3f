"""Rewriting RTF where striprtf would drop text, keep hidden text, or mistake a symbol or a power."""

import re
from dataclasses import dataclass, replace

from summarizer.languages.characters import raised
from summarizer.readers.formatting import gap_for
from summarizer.readers.symbols import draws_signs, in_font

_BRACE = re.compile(r"\\.|[{}]")
_TOKEN = re.compile(r"\\[a-z]++-?\d*+ ?|\\'[\da-fA-F]{2}|\\.|[{}]|[^\\{}]++", re.S)
_CHANGES_WORDS = re.compile(r"\\(?:deleted|v|strike|striked|super|up(?!0))(?![a-z])")
_HIDING = re.compile(r"\\(deleted|v|striked?)([01]?)")
_SHIFT = re.compile(r"\\up(\d{0,4})")
_RAISED_BY_HAND = 6  # half-points, which is also what a shift without a number means
_FONT_TABLE = 100_000  # characters at the start, within which the fonts are declared
_FONT = re.compile(r"(\\f\d+)(?>\\[a-z]++-?\d*+|\{[^{}]*+\}|\s){0,20}+([^\\{};]++)(?:\{[^{}]*+\})?;")
_SYMBOL_FIELD = re.compile(
    r'\{\\field\s*\{\\\*\\fldinst\W*+SYMBOL (\d{2,3}) \\+f "(Symbol|Wingdings)"[^{}]*+\}+\{\\fldrslt(?>\\\w+|\s)*+\}\}'
)


@dataclass(frozen=True)
class _Format:
    """It lasts to the end of its group."""

    unseen: frozenset[str] = frozenset()  # the control words that hide the text
    font: str = ""  # its name, if it draws signs
    is_raised: bool = False
    is_shifted: bool = False  # raised by hand


def lifted(markup: str, opening: re.Pattern[str], in_place: str = "") -> tuple[str, list[str]]:
    """The markup without the groups that open so, and each of those as a group of its own."""
    body, groups, end = [], [], 0
    while found := opening.search(markup, end):
        body.append(markup[end : found.start()])
        depth, end = 1, len(markup)
        for brace in _BRACE.finditer(markup, found.end()):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if not depth:
                end = brace.end()
                break
        groups.append("{" + markup[found.end() : end])
    return f"{{{in_place}}}".join([*body, markup[end:]]), groups


def as_seen(markup: str) -> tuple[str, bool]:
    """The markup with its symbols and powers spelled out and without unseen text, and whether it had such text."""
    symbol_fonts = {font: name for font, name in _FONT.findall(markup[:_FONT_TABLE]) if draws_signs(name)}
    if not (symbol_fonts or _CHANGES_WORDS.search(markup)):
        return markup, False
    kept, formats, dropped = [], [_Format()], False
    for token in _TOKEN.findall(_SYMBOL_FIELD.sub(lambda field: "{" + _byte(field[2], int(field[1])) + "}", markup)):
        word, now = token.rstrip(), formats[-1]
        if word == "{":
            formats.append(now)
        elif word == "}":
            formats = formats[:-1] or formats
        elif word == "\\plain":
            formats[-1] = _Format()
        elif hiding := _HIDING.fullmatch(word):
            formats[-1] = replace(
                now, unseen=now.unseen - {hiding[1]} if hiding[2] == "0" else now.unseen | {hiding[1]}
            )
        elif word in ("\\super", "\\sub", "\\nosupersub"):
            formats[-1] = replace(now, is_raised=word == "\\super")
        elif shift := _SHIFT.fullmatch(word):
            formats[-1] = replace(now, is_shifted=int(shift[1] or _RAISED_BY_HAND) >= _RAISED_BY_HAND)
        elif word.startswith("\\f") and word[2:].isdigit():
            formats[-1] = replace(now, font=symbol_fonts.get(word, ""))
        elif now.unseen:
            dropped, token = True, _what_stays(token, is_struck=now.unseen <= {"strike", "striked"})
        elif now.font:
            token = _in_symbols(now.font, token)
        elif now.is_raised or now.is_shifted:
            token = "\n" + raised(token.strip("\r\n"))  # a line end may be what ends the control word before
        kept.append(token)
    return "".join(kept), dropped


def _what_stays(token: str, is_struck: bool) -> str:
    """A table keeps its cells. Struck-out text is still on the page, so it keeps its paragraphs and words apart."""
    if token.rstrip() in ("\\cell", "\\row") or (is_struck and token.rstrip() == "\\par"):
        return f"{token.rstrip()} "
    return "{" + gap_for(token.strip("\r\n")) + "}" if is_struck and not token.startswith("\\") else ""


def _in_symbols(font: str, token: str) -> str:
    if number := re.fullmatch(r"\\u(-?\d+) ?", token):  # which may be written as a signed one of 16 bits
        return f"\\u{ord(in_font(font, chr(int(number[1]) % 2**16)))} "
    if code := re.fullmatch(r"\\'(\w\w)", token):
        return _byte(font, int(code[1], 16))
    return token if token.startswith("\\") else in_font(font, token)


def _byte(font: str, code: int) -> str:
    """A brace stays escaped."""
    return f"\\'{code:02x}" if (sign := in_font(font, chr(code))) == chr(code) else sign
