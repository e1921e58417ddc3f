"""The pieces of one line. PDFium parts it at a raised character and after a large initial, and misses narrow gaps."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from heapq import merge
from itertools import groupby

from summarizer.languages.characters import SUPERSCRIPTS, is_finished, raised
from summarizer.readers.pdf.gaps import STRETCH
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.initials import is_initial_of, opens_the_word
from summarizer.readers.pdf.raising import SUPERSCRIPT_RISE
from summarizer.readers.pdf.setting import traits_of
from summarizer.readers.pdf.syllables import SYLLABIC, is_a_sign
from summarizer.structure.boxes import Run, shifted
from summarizer.structure.lines import Line, Rule
from summarizer.structure.spacing import SAME_COLUMN
from summarizer.structure.spelling import LONGEST_WORD
from summarizer.structure.wording import reads_as_words

# Distances are in ems, that is, in multiples of the font's size.
_WORD_GAP, _SAME_ROW_GAP, _SAME_ROW_RISE = 0.1, 1.5, 0.6
_HIGHEST_ROOT = 0.9  # TeX hangs the sign from its bar
_NEXT_ROW = 2  # the most between two baselines
_TIGHT_SPACE = 0.14  # which is more than kerning ever adds
_NARROW_SPACE = 0.2
_STEP_BACK = 0.3  # between the middles of two characters
_SHADOW = 0.2  # within which a second printing only thickens the first
# A capital inside a word, and a word that clings to a closing quotation mark.
_MAY_START_A_WORD = re.compile(r"[A-Z](?<=[a-z0-9)][a-z.,;:?!].)"), re.compile(r"[’”](?<=[a-z].)(?=[a-z]{3})")
_DISPLAY_SIZE, _FEWEST_GAPS = 16, 8  # in points, and between letters
_MAY_BE_LATE = re.compile(r"[^\x00-\xff’”–—…\ufffe]")
_OPERATOR = re.compile(r"[\u2200-\u2211\u2213-\u22ff]")
# A full stop between two plain words may end a sentence.
_BREAK_IN_A_NAME = re.compile(r"(?:[./_][\w-]+\.(?=..[a-z])|\.(?=..(?:\d|[\w-]+[./_]\w))|[/_])\r\n(?=[\w.])", re.S)
_BETWEEN_WORDS = re.compile(r" (?<=[a-z]{2} )(?=[A-Za-z])")
_IN_A_WORD = re.compile(r"(?<=[A-Za-z])[A-Za-z0-9]")


def unspaced_words(glyphs: Glyphs, lines: Iterable[tuple[int, int]]) -> list[int]:
    """Where a word follows a gap that PDFium took for none. To measure every gap would take too long."""
    capitals, quotes = (pattern.finditer(glyphs.text) for pattern in _MAY_START_A_WORD)
    starts, is_tight = set(), dict[bytes, bool]()
    for line in lines:
        size, font, _ = glyphs.style(line[0])
        if font not in is_tight and (space := _BETWEEN_WORDS.search(glyphs.text, *line)):
            is_tight[font] = _is_barely_a_space(glyphs, space.start())
        if size >= _DISPLAY_SIZE or is_tight.get(font) or glyphs.text[slice(*line)].isupper():
            starts.update(_after_wider_gaps(glyphs, *line))
    for at in (*map(re.Match.start, capitals), *map(re.Match.end, quotes)):
        (_, first), (second, end), (start, _) = map(glyphs.span, range(at - 2, at + 1))
        if start - end - max(0, second - first) > _WORD_GAP * glyphs.style(at).size:
            starts.add(at)
    return sorted(starts)


def _is_barely_a_space(glyphs: Glyphs, space: int) -> bool:
    """Whether PDFium guessed it from a gap so narrow that it may miss others, among letters drawn one by one."""
    if not glyphs.is_generated(space) or glyphs.drawn_by(space - 2) == glyphs.drawn_by(space - 1):
        return False
    left, right = glyphs.between(space - 1, space + 1)
    return (right - left) / (glyphs.style(space - 1).size or 1) < _NARROW_SPACE


def _after_wider_gaps(glyphs: Glyphs, start: int, end: int) -> list[int]:
    """In a font with narrow spaces, or in a heading, whose spaces are often tightened and whose letters spread."""
    places = list(map(re.Match.start, _IN_A_WORD.finditer(glyphs.text, start + 1, end)))
    # PDFium misses no space in what is drawn in one go.
    if len(places) < _FEWEST_GAPS or glyphs.drawn_by(start) == glyphs.drawn_by(places[-1]):
        return []
    spans = list(map(glyphs.span, range(start, end)))
    gaps = {at: spans[at - start][0] - spans[at - start - 1][1] for at in places}
    # The upper quartile, as the letters behind a scan stand unevenly.
    least = max(0, sorted(gaps.values())[3 * len(gaps) // 4]) + _TIGHT_SPACE * glyphs.style(start).size
    wide = {at for at, gap in gaps.items() if gap > least}
    return [at for at in wide if not wide & {at - 1, at + 1}]  # two in a row lie in a word that is spread


def in_their_places(glyphs: Glyphs, start: int, end: int, tries_words: bool) -> list[tuple[int, int]]:
    """The stretches of a level line from left to right, if its last characters belong in gaps further back.

    LibreOffice draws the signs that a font lacks, such as "≤", after the rest of their line.
    """
    may_be_late = _MAY_BE_LATE.match(glyphs.text, end - 1) or (tries_words and _steps_back(glyphs, start, end))
    if not (may_be_late or _OPERATOR.search(glyphs.text, start, end)):
        return []
    places = glyphs.without_spaces(range(start, end))
    spans = list(map(glyphs.span, places))
    if SYLLABIC.search(glyphs.text, start, end):  # a vowel sign steps back by nature
        for number in range(1, len(places)):
            spans[number] = spans[number - is_a_sign(glyphs.text[places[number]])]
    middles, step = [(left + right) / 2 for left, right in spans], _STEP_BACK * glyphs.style(start).size
    back = next((number for number in range(1, len(places)) if middles[number] < middles[number - 1] - step), 0)
    if not back or any(left < middle < right for middle in middles[back:] for left, right in spans[:back]):
        return []
    order = merge(range(back), sorted(range(back, len(places)), key=middles.__getitem__), key=middles.__getitem__)
    runs = ([number for _, number in run] for _, run in groupby(enumerate(order), lambda one: one[1] - one[0]))
    return [(places[run[0]], places[run[-1]] + 1) for run in runs]


def _steps_back(glyphs: Glyphs, start: int, end: int) -> bool:
    """Whether a word starts to the left of the one before."""
    if glyphs.drawn_by(start) == glyphs.drawn_by(end - 1):
        return False
    starts = (*map(re.Match.start, STRETCH.finditer(glyphs.text, start, end)), end - 1)
    lefts = [glyphs.origin(at)[0] for at in starts]
    return lefts != sorted(lefts)


def is_a_broken_name(glyphs: Glyphs, start: int, last: int) -> bool:
    """Whether a line's last character is a sign inside a word in typewriter type, as in "ld.so.conf"."""
    if glyphs.text[last] not in "./_" or not traits_of(glyphs.style(last).font).monospace:
        return False
    found, following = _BREAK_IN_A_NAME.search(glyphs.text, start, last + LONGEST_WORD), last + len(".\r\n")
    return found is not None and found.end() == following and traits_of(glyphs.style(following).font).monospace


def parted_from_neighbour(glyphs: Glyphs, before: Line, line: Line, start: int, end: int) -> list[tuple[int, int]]:
    """The stretches of a line that mixes a column's last line with the level first line of one to its left.

    The column's own comes first, as the file draws it, which a table's cell never does. It starts after a gap, at the
    margin of the line before.
    """
    em = before.size
    if line.left > before.left - SAME_COLUMN * em or not 0 < before.baseline - line.baseline < _NEXT_ROW * em:
        return []
    if is_finished(before.text) or before.has_columns or line.cell or not reads_as_words(before.text):
        return []
    places = glyphs.without_spaces(range(start, end))
    sides = [list(run) for _, run in groupby(places, lambda at: glyphs.span(at)[0] > before.left - 1)]
    if len(sides) not in (2, 3):
        return []
    left, own, *rest = ((side[0], side[-1] + 1) for side in sides)
    margin, edge = glyphs.span(own[0])[0], glyphs.span(left[1] - 1)[1]
    is_apart = abs(margin - before.left) < 1 and margin - edge > _SAME_ROW_GAP * em
    is_a_mark = not rest and not any(map(str.isspace, glyphs.text[slice(*left)]))  # of a list's item
    return [own, left, *rest] if is_apart and not is_a_mark and glyphs.is_drawn_before(own[0], left[0]) else []


def printed_once(pieces: list[Line]) -> Iterator[Line]:
    """Without those that are printed again on the same spot, to look bold. PDFium drops only a prompt repeat."""
    last: dict[str, Line] = {}
    for piece in pieces:
        same = last.get(piece.text)
        if not same or max(abs(same.left - piece.left), abs(same.baseline - piece.baseline)) > _SHADOW * piece.size:
            last[piece.text] = piece
            yield piece


def joined(line: Line, piece: Line, page_text: str, rules: list[Rule], leftwards: bool) -> Line | None:
    """The two as one line, if they are one. Those of a line that is read leftwards are drawn in either order."""
    if line.cell != piece.cell or line.is_line_number or piece.is_line_number:
        return None
    if leftwards:
        line, piece = sorted((line, piece), key=lambda one: one.left)
    elif is_initial_of(line, piece):
        return _merged(line, piece, piece, "" if opens_the_word(line.text[-1], piece.text, page_text) else " ")
    if not _same_row(line, piece):
        return None
    main = line if len(line.text) >= len(piece.text) else piece
    space = " " if piece.left - line.right > _WORD_GAP * main.size else ""
    if leftwards:
        return replace(_merged(piece, line, main, space), left=line.left, right=piece.right)
    return _merged(line, piece, main, "⁄" if _is_a_fraction(line, piece, rules) else space)  # or 3¼ would read "3¹4"


def _is_a_fraction(line: Line, piece: Line, rules: list[Rule]) -> bool:
    """Whether the one ends in a number over that which opens the other, with a short rule between them."""
    if not (line.text[-1].isdigit() and piece.text[0].isdigit() and piece.left < line.right):
        return False
    em = max(line.size, piece.size)
    return any(
        max(abs(rule.left - piece.left), abs(rule.right - line.right), abs(rule.height - piece.baseline)) < em
        for rule in rules
    )


def _same_row(line: Line, piece: Line) -> bool:
    size = max(line.size, piece.size)
    beside = -size < piece.left - line.right < _SAME_ROW_GAP * size
    rise = _HIGHEST_ROOT if "√" in (line.text, piece.text) else _SAME_ROW_RISE
    return line.upright and piece.upright and beside and abs(piece.baseline - line.baseline) < rise * size


def _merged(line: Line, piece: Line, main: Line, space: str) -> Line:
    """With the type of `main`, which is one of the two."""
    high = main.baseline + SUPERSCRIPT_RISE * main.size
    # Digits are raised among words too, as where a piece holds a note's mark and a bracket.
    texts = [raised(one.text).translate(SUPERSCRIPTS) if one.baseline > high else one.text for one in (line, piece)]
    return replace(
        main,
        opens_bold=line.opens_bold or (line.bold and not piece.bold),
        run_in_heading=line.run_in_heading,
        text=space.join(texts),
        left=line.left,
        right=piece.right,
        hyphenated=piece.hyphenated,
        has_true_hyphen=piece.has_true_hyphen,
        ends_within_a_name=piece.ends_within_a_name,
        has_columns=line.has_columns or piece.has_columns,
        mixed=line.mixed or piece.mixed,
        runs=(
            *line.runs,
            *(Run._make(run)._replace(opens_line=False) for run in shifted(piece.runs, len(texts[0] + space))),
        ),
    )
