"""Joining the pieces that PDFium makes of one line: at a raised or lowered character, and after a large initial."""

import re
from dataclasses import replace

from summarizer.languages.characters import SUPERSCRIPTS
from summarizer.structure.boxes import Run, shifted
from summarizer.structure.lines import Line

# Distances are in ems, that is, in multiples of the font's size.
SUPERSCRIPT_RISE = 0.15
_WORD_GAP, _SAME_ROW_GAP, _SAME_ROW_RISE = 0.12, 1.5, 0.6
_INITIAL_SIZE = 1.8  # times that of the text
# No word starts as the rest of "At", "All" or "Inflation" does.
_NO_WORD = re.compile(r"(?!s\w)[b-df-hj-np-tv-z](?:\b|[bcdfgjkmnpqstvxz])|ll")


def joined(line: Line, piece: Line, page_text: str) -> Line | None:
    """The two as one line, if they are one."""
    if _is_initial_of(line, piece):
        return _merged(line, piece, piece, "" if _opens_the_word(line.text[-1], piece.text, page_text) else " ")
    if not _same_row(line, piece):
        return None
    main = line if len(line.text) >= len(piece.text) else piece
    return _merged(line, piece, main, " " if piece.left - line.right > _WORD_GAP * main.size else "")


def _is_initial_of(line: Line, piece: Line) -> bool:
    """Whether it is one large capital that stands beside a paragraph's first lines."""
    if line.size < _INITIAL_SIZE * piece.size or len(line.text.lstrip('“"‘«')) != 1:
        return False
    beside = abs(piece.left - line.right) < _SAME_ROW_GAP * piece.size
    return (
        line.text.isupper() and piece.text[0].islower() and beside and 0 <= piece.baseline - line.baseline < line.size
    )


def _opens_the_word(initial: str, rest: str, page_text: str) -> bool:
    """A letter that is a word by itself stays apart, unless the page or the spelling shows that it is none here."""
    words = set(re.split(r"[\s,.;:]+", page_text))
    whole = initial + re.split(r"\W", rest, maxsplit=1)[0]
    is_english_word = initial in "AI"
    if not is_english_word and initial.lower() not in words:
        return True
    return bool({whole, whole.lower()} & words or (is_english_word and _NO_WORD.match(rest)))


def _same_row(line: Line, piece: Line) -> bool:
    size = max(line.size, piece.size)
    beside = -size < piece.left - line.right < _SAME_ROW_GAP * size
    return line.upright and piece.upright and beside and abs(piece.baseline - line.baseline) < _SAME_ROW_RISE * size


def _merged(line: Line, piece: Line, main: Line, space: str) -> Line:
    """With the type of `main`, which is one of the two."""
    texts = [
        part.text.translate(SUPERSCRIPTS) if part.baseline > main.baseline + SUPERSCRIPT_RISE * main.size else part.text
        for part in (line, piece)
    ]
    return replace(
        main,
        run_in_heading=line.run_in_heading,
        text=space.join(texts),
        left=line.left,
        right=piece.right,
        hyphenated=piece.hyphenated,
        has_columns=line.has_columns or piece.has_columns,
        mixed=line.mixed or piece.mixed,
        runs=(
            *line.runs,
            *(Run._make(run)._replace(opens_line=False) for run in shifted(piece.runs, len(texts[0] + space))),
        ),
    )
