"""Arabic and Hebrew run from right to left, but the figures and the Latin words within them do not."""

import re
import unicodedata

RIGHT_TO_LEFT = re.compile(r"[\u05d0-\u05f2\u0620-\u064a\u066e\u066f\u0671-\u06d3\ufb1d\ufb1f-\ufdff\ufe70-\ufefc]")
# One letter alone is a symbol, as in mathematics. Vowel signs stand between two.
RIGHT_TO_LEFT_WORD = re.compile(rf"{RIGHT_TO_LEFT.pattern}[\u0591-\u05c7\u064b-\u065f]*{RIGHT_TO_LEFT.pattern}")

# One letter for each of Unicode's classes: a letter of either direction, a digit, and what clings to digits.
_KINDS = {"L": "l", "R": "r", "AL": "r", "NSM": "m", "EN": "0", "AN": "0", "CS": ",", "ES": "-", "ET": "%"}
_LATIN = r"(?:0+(?=l))?l(?:[^r]*[l0])?(?:(?<=0)%|m+)?"
# Among Arabic letters, "%" and the dash of a range stand as words do. Among Hebrew ones they are part of the figure.
_TURNED_IN_ARABIC = re.compile(rf"{_LATIN}|0+(?:,0+)*")
_TURNED_IN_HEBREW = re.compile(rf"{_LATIN}|%*0+(?:[,-]0+)*%*")
_TURNED_IN_LATIN = re.compile(r"m*r(?:[^l]*r)?")
_ARABIC = re.compile(r"[\u0620-\u06d3\ufb50-\ufefc]")
_PAIRS = {bracket: pair for pair in ("()", "[]", "{}", "«»", "‹›") for bracket in pair}


def is_right_to_left(text: str, share: float = 0.5) -> bool:
    """Whether more than this share of its letters are of Arabic or Hebrew."""
    letters = len(RIGHT_TO_LEFT.findall(text))
    return letters > 0 and letters > share * sum(map(str.isalpha, text))


def html_direction(text: str) -> str:
    """A value for `dir`. A browser goes by the first letter, which may be that of a Latin name."""
    return "rtl" if is_right_to_left(text) else "auto"


def reading_order(shown: str, from_the_right: bool) -> list[int]:
    """The places of a line's characters, which are given from left to right, in the order in which they are read."""
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(sign), " ") for sign in shown)
    order = list(range(len(shown)))
    if not from_the_right:
        for start, end in (_with_its_bracket(shown, *turned.span()) for turned in _TURNED_IN_LATIN.finditer(kinds)):
            order[start:end] = (start + at for at in reading_order(shown[start:end], from_the_right=True))
        return order
    for turned in (_TURNED_IN_ARABIC if _ARABIC.search(shown) else _TURNED_IN_HEBREW).finditer(kinds):
        start, end = _with_its_bracket(shown, *turned.span())
        order[start:end] = reversed(order[start:end])
    return order[::-1]


def _with_its_bracket(shown: str, start: int, end: int) -> tuple[int, int]:
    """A pair of brackets runs in one direction, as in "Monetary Fund (IMF)"."""
    if sum(map(_PAIRS.__contains__, shown[start:end])) % 2 == 0:
        return start, end
    if shown[end : end + 1] in _PAIRS:
        return start, end + 1
    return start - (shown[start - 1 : start] in _PAIRS), end


def with_brackets_facing(line: str, from_the_right: bool) -> str:
    """A bracket is drawn mirrored, and files name it by either shape. Its neighbours show whether it opens."""
    signs, depth = list(line), 0
    for at, pair in ((at, _PAIRS[sign]) for at, sign in enumerate(line) if sign in _PAIRS):
        follows, leads = bool(line[at - 1 : at].strip()), bool(line[at + 1 : at + 2].strip(" .,:;!?،؛؟"))
        opens = leads if leads != follows else not depth
        depth = depth + 1 if opens else max(0, depth - 1)
        if from_the_right or RIGHT_TO_LEFT.search(line, max(0, at - 1), at + 2):
            signs[at] = pair[0] if opens else pair[1]
    return "".join(signs)
