"""The large capital that opens a paragraph and stands beside its first lines."""

import re

from summarizer.languages.dictionary import english_words
from summarizer.structure.lines import Line

_INITIAL_SIZE = 1.8  # times that of the text
_BESIDE = 1.5  # ems of the text
_QUOTES = '“"‘«'
_LONGEST = 2  # characters, with a quotation mark
# No word starts as the rest of "At", "All" or "Inflation" does.
_NO_WORD = re.compile(r"(?!s\w)[b-df-hj-np-tv-z](?:\b|[bcdfgjkmnpqstvxz])|ll")


def with_initials_in_place(pieces: list[Line]) -> list[Line]:
    """Each before its line. Firefox draws them before the page's text, and LibreOffice after their paragraphs."""
    for initial in [piece for piece in pieces if len(piece.text) <= _LONGEST and piece.text.isupper()]:
        first = max((one for one in pieces if _is_beside(initial, one)), key=lambda one: one.baseline, default=None)
        if first and is_initial_of(initial, first):
            pieces = [piece for piece in pieces if piece is not initial]
            pieces.insert(pieces.index(first), initial)
    return pieces


def is_initial_of(initial: Line, line: Line) -> bool:
    """Whether it opens this line. Before a word with a capital of its own, it is a label, as "Q" is."""
    if not _is_beside(initial, line):
        return False
    is_dropped = line.baseline - initial.baseline > line.size
    return line.text[0].islower() or (is_dropped and _opens_in_capitals(initial.text[-1], line))


def _opens_in_capitals(letter: str, line: Line) -> bool:
    """As in "THE board met" and "A BBC report"."""
    word = _first_word(line.text)
    fits = letter in "AI" or (letter + word).lower() in english_words()
    return line.text[:3].isupper() and word.isupper() and fits and not (line.text.isupper() or line.bold)


def _first_word(text: str) -> str:
    return re.split(r"\W", text, maxsplit=1)[0]


def _is_beside(initial: Line, line: Line) -> bool:
    if initial.size < _INITIAL_SIZE * line.size or len(initial.text.lstrip(_QUOTES)) != 1:
        return False
    is_near = abs(line.left - initial.right) < _BESIDE * line.size
    return initial.text.isupper() and is_near and -1 < line.baseline - initial.baseline < initial.size - line.size / 2


def opens_the_word(initial: str, rest: str, page_text: str) -> bool:
    """A letter that is a word by itself stays apart, unless the page or the spelling shows that it is none here."""
    words = set(re.split(r"[\s,.;:]+", page_text))
    whole = initial + (word := _first_word(rest))
    if whole.isupper():
        are_two = initial in "AI" and len(word) > 1 and word.lower() in english_words()
        return whole.lower() in english_words() and not are_two
    is_english_word = initial in "AI"
    if not is_english_word and initial.lower() not in words:
        return True
    return bool({whole, whole.lower()} & words or (is_english_word and _NO_WORD.match(rest)))
