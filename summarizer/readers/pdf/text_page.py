"""From the characters of one PDF page to its lines."""

import math
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise, repeat, starmap

import pypdfium2 as pdfium

from summarizer.languages.characters import collapse, normalize
from summarizer.readers.pdf.as_printed import printed_text
from summarizer.readers.pdf.clipping import clipped_lines
from summarizer.readers.pdf.declarations import Tags, property_of
from summarizer.readers.pdf.drawing import Drawing
from summarizer.readers.pdf.east_asian import EAST_ASIAN, as_typed
from summarizer.readers.pdf.fields import Form
from summarizer.readers.pdf.gaps import (
    INNER_SPACE,
    LEVEL,
    STRETCH,
    WORD,
    Gap,
    Places,
    Span,
    cut_at_gutters,
    last_of,
    wide_gaps,
)
from summarizer.readers.pdf.glyphs import DROPPED, LINE_END_HYPHEN, TH, UNNAMED, Glyphs, rare_signs
from summarizer.readers.pdf.initials import with_initials_in_place
from summarizer.readers.pdf.late_pieces import LatePieces
from summarizer.readers.pdf.line_numbers import line_numbers
from summarizer.readers.pdf.misnamed import with_true_names
from summarizer.readers.pdf.overprinted import ACCENTS
from summarizer.readers.pdf.pieces import (
    in_their_places,
    is_a_broken_name,
    joined,
    parted_from_neighbour,
    printed_once,
    unspaced_words,
)
from summarizer.readers.pdf.raising import NUMBER, SUPERSCRIPT_SIZE, Raising
from summarizer.readers.pdf.redactions import Redactions
from summarizer.readers.pdf.renumbered import Renumbered
from summarizer.readers.pdf.respacing import has_false_spaces, has_spread_articles, respaced
from summarizer.readers.pdf.right_to_left import Direction, as_shown
from summarizer.readers.pdf.runs import extent_of, in_cleaned_text, runs_of
from summarizer.readers.pdf.setting import SLANT, sampled_letters, setting_of, traits_of
from summarizer.readers.pdf.side_notes import side_notes
from summarizer.readers.pdf.straightening import level_text, skew_of
from summarizer.readers.pdf.strikes import struck_out
from summarizer.readers.pdf.syllables import SYLLABIC, is_misspelt, syllables_as_written
from summarizer.readers.pdf.tables import cells_of, outside
from summarizer.readers.pdf.view import View
from summarizer.readers.pdf.white_text import unseen
from summarizer.readers.pdf.widgets import Field
from summarizer.structure.blocks import Role
from summarizer.structure.boxes import tilted
from summarizer.structure.lines import Declared, Line, Unread
from summarizer.structure.wording import is_prose_paragraph, reads_as_words

_PIECE = re.compile(rf"[^\s{LINE_END_HYPHEN}][^\r\n{LINE_END_HYPHEN}]*{LINE_END_HYPHEN}?")
_HYPHENS = LINE_END_HYPHEN, "-", "\u00ad", "\u2010"
# PDFium marks most hyphens at line ends with a character of its own, but not the last of a column.
_LAST_HYPHEN = re.compile(rf"(?: *{LINE_END_HYPHEN}|(?<=[^\W\d])[-\u00ad\u2010])$")
_SECTION_NUMBER = re.compile(r"\d+(?:\.\d+)+\.? (?=\S)")
# These merge a line's pieces, and PDFium then leaves a link or italics that are drawn late at its end.
_RESAVERS = re.compile("Ghostscript|cairo")
_ACCENT = re.compile("[¨´˜ˆˇ]")
_BEFORE_ITS_LETTER = re.compile(rf"(?!´s\b)({_ACCENT.pattern})([^\W\d_])")
_AFTER_ITS_WORD = re.compile(rf" {_ACCENT.pattern}(?= |$)")
_NOTE = Declared(Role.FOOTNOTE)
_CLEAN = re.compile(r"[ -~‘’“”–—•§À-ÿ]*+")

# Distances are in ems, that is, in multiples of the font's size.
_CELL_GAP, _HEADING_GAP = 1.8, 0.8
_EVEN = 0.05  # by which the spaces of a justified line differ
_LEAP = 3  # which is further than to the start of a fraction
_WIDE_CHARACTER = 0.56  # the mean advance in text is about 0.5, so a wider line may hold gaps
_LONGEST_LIST_NUMBER, _FEW_LETTERS = 7, 3  # characters
_FEWEST_STRETCHED = 3  # words


class TextPage:
    """A page's characters. Asking for each one's font is slow, so lines are sampled."""

    def __init__(self, page: pdfium.PdfPage, textpage: pdfium.PdfTextPage, number: int) -> None:
        self.number, self.glyphs, self.tags = number, Glyphs(page, textpage), Tags(page)
        self.drawing, self.view = Drawing(page, self.glyphs.to_upright), View(page)
        # Words must stay under the bars and rules that delete them.
        self._skew = 0 if self.drawing.bars or self.drawing.rules else skew_of(self.glyphs)
        if self._skew:
            self._level = level_text(page, self._skew)  # which is closed once nothing holds it
            self.glyphs = Glyphs(page, self._level)
        self.direction = Direction(self.glyphs.text)
        if SYLLABIC.search(rare_signs(self.glyphs.text)):
            self.glyphs = Renumbered(self.glyphs, syllables_as_written(page, self.glyphs))
        if self.direction.has_any:
            self.glyphs = Renumbered(self.glyphs, as_shown(self.glyphs, self.direction))
        self.unread: set[Unread] = set()
        producer = property_of(page.pdf, "Producer")
        self.glyphs.text, self._is_resaved = with_true_names(self.glyphs, producer), bool(_RESAVERS.search(producer))
        self.text, self._unspaced = printed_text(self.glyphs), list[int]()
        if EAST_ASIAN.search(rare_signs(self.text)):
            self.text = as_typed(self.glyphs, self.text, producer)
        self._last_size = 0.0
        self._line_numbers: set[Span] = set()
        self._notes: set[int] = set()  # where their lines start
        self._cells: dict[int, int] = {}  # by the number of a character
        if has_false_spaces(page.pdf, producer) or has_spread_articles(self.glyphs):
            self.text, self._unspaced = respaced(self.glyphs, self.text)
        self._places = Places(self.glyphs, self.text)

    def lines(self, fields: list[Field]) -> list[Line]:
        """The lines, in the order in which the file draws them, with the values of these fields."""
        spans: Iterable[Span] = self._pieces()
        redactions = Redactions(self.glyphs, self.drawing.bars, self.view) if self.drawing.bars else None
        if redactions:
            spans = chain.from_iterable(starmap(redactions.cut, spans))
        if form := Form(fields, self.glyphs, self.view, self.number) if fields else None:
            spans = chain.from_iterable(starmap(form.cut, spans))
        pieces = [line for line in self._lines_of(spans) if line.text.strip(f"{UNNAMED} ")]
        if redactions:
            pieces = redactions.marked(pieces, self.number)
            self.unread |= {Unread.BLACKED_OUT} if redactions.found else set()
        if form:
            pieces = form.filled(pieces)
            self.unread |= {Unread.HIDDEN_FIELD} if form.hides_some else set()
        lines: list[Line] = []
        for line in printed_once(with_initials_in_place(pieces)):
            if lines and (whole := self._joined(lines[-1], line)):
                lines[-1] = whole
            else:
                lines.append(line)
        unnamed = (line.text for line in lines if UNNAMED in line.text)
        if UNNAMED in self.text and any(reads_as_words(text) or EAST_ASIAN.search(text) for text in unnamed):
            self.unread.add(Unread.UNNAMED)
        # Nastaliq, the usual type for Urdu, stacks its letters, so that their places give no order.
        if isinstance(self.glyphs, Renumbered) and (
            is_misspelt(self.text) or any("nastal" in line.face.lower() for line in lines)
        ):
            self.unread.add(Unread.MISSPELT)
        for line in lines if self._skew else ():
            line.runs = tilted(line.runs, self._skew, self.glyphs.width, self.glyphs.height)
        return lines

    def _joined(self, line: Line, piece: Line) -> Line | None:
        if line.baseline - piece.baseline > line.size == piece.size:  # as most stand
            return None
        leftwards = self.direction.runs_from_the_right(line.text + piece.text)
        return joined(line, piece, self.text, self.drawing.rules, leftwards)

    def _lines_of(self, spans: Iterable[Span]) -> Iterator[Line]:
        before = None
        for span in spans:
            if line := self._line(*span):
                parts = before and parted_from_neighbour(self.glyphs, before, line, *span)
                yield from filter(None, starmap(self._line, parts)) if parts else [line]
                before = line

    def _pieces(self) -> list[Span]:
        """PDFium's lines, cut wherever they run from one column, cell or margin into another."""
        glyphs, text = self.glyphs, self.text
        spans = [span for piece in _PIECE.finditer(text) for span in self._in_one_direction(piece.span())]
        if clipped := clipped_lines(glyphs, spans, self._places):
            self.unread |= {Unread.CROPPED for line in clipped if reads_as_words(text[slice(*line)])}
            spans = [span for span in spans if span not in clipped]
        spans = LatePieces(glyphs, text, spans, self._places).in_place()
        self._line_numbers = line_numbers(glyphs, text, spans)
        spans = _cut(spans, chain.from_iterable(self._line_numbers))
        counted = [span for span in spans if span not in self._line_numbers]
        cells = cells_of(glyphs, text, counted, self._places, self.drawing.rules, self.tags)
        notes = side_notes(glyphs, text, outside(counted, cells), self._places)
        self._notes = {start for note in notes for start, _ in note}
        cells += notes
        for number, cell in enumerate(cells, 1):
            self._cells.update(zip(chain.from_iterable(starmap(range, cell)), repeat(number)))
        spans = _cut(spans, (at for cell in cells for span in cell for at in span))
        in_columns = list(cut_at_gutters(glyphs, text, spans, self._places))
        return _cut(in_columns, (*unspaced_words(glyphs, spans), *self._unspaced))

    def _in_one_direction(self, line: Span) -> list[Span]:
        """PDFium runs a slanting watermark into a line that it crosses, and a column's line into the next column's."""
        (start, end), (left, baseline, right, last_baseline) = line, self._places[line]
        last = last_of(self.text, start, end)
        if left <= right and abs(baseline - last_baseline) < LEVEL:
            return in_their_places(self.glyphs, start, last + 1, self._is_resaved) or [(start, end)]
        if self._slant(start) != self._slant(last):
            letters = (index for index in range(start, end) if not self.text[index].isspace())
            runs = (list(run) for _, run in groupby(letters, self._slant))
            return [(run[0], run[-1] + 1) for run in runs]
        text = self.text[start:end]
        if self._slant(start):
            return [(start, end)]
        if abs(baseline - last_baseline) > self.glyphs.style(start).size:
            steps = list(pairwise(self.glyphs.without_spaces(range(start, end))))
        elif reads_as_words(text) or is_prose_paragraph(text):
            steps = [(space.start() - 1, space.end()) for space in INNER_SPACE.finditer(self.text, start, end)]
        else:
            return [(start, end)]
        return list(pairwise((start, *(after for before, after in steps if self._is_a_leap(before, after)), end)))

    def _is_a_leap(self, before: int, after: int) -> bool:
        """Whether the next character stands far back, or far off and in another row."""
        (left, baseline), (right, next_baseline) = map(self.glyphs.origin, (before, after))
        rise, size = abs(baseline - next_baseline), self.glyphs.style(after).size
        if rise > size and not self.glyphs.is_outside_forms(after):  # PDFium does not see where a form stands
            return True
        return math.hypot(right - left, rise) > _LEAP * size and (right < left or rise > LEVEL)

    def _slant(self, index: int) -> int:
        return round(self.glyphs.style(index).angle / SLANT)

    def _line(self, start: int, end: int) -> Line | None:
        text = self.text[start:end].rstrip()
        may_be_broken = text.endswith(_HYPHENS) and not self.direction.runs_from_the_right(text)
        text, hyphens = _LAST_HYPHEN.subn("", text) if may_be_broken else (text, 0)
        if not text:
            return None
        glyphs, stop = self.glyphs, start + len(text)
        # Half of all lines are drawn in one go, and then one character tells the type of all.
        is_uniform = (drawn_by := glyphs.drawn_by(start)) is not None and drawn_by == glyphs.drawn_by(stop - 1)
        samples = [start] if is_uniform else self._samples(text, start)
        setting = setting_of(self._last_size, *map(glyphs.style, samples))
        self._last_size = setting.size if text[-1] == "," else setting.usual_size
        heading = self._run_in_heading(text, start) if setting.opens_bold else ""
        size = glyphs.style(samples[-1]).size if heading else setting.size
        baseline = glyphs.baseline(samples[setting.typical])
        marked, numbers = self.direction.as_read(glyphs, text, start)
        marked = marked if is_uniform else Raising(glyphs, numbers, size, baseline).applied_to(marked)
        if dropped := setting.upright and self._left_out(text, start, baseline, size, is_uniform):
            marked = "".join(DROPPED if index in dropped else sign for index, sign in zip(numbers, marked, strict=True))
            hyphens = hyphens and stop - 1 not in dropped
        clean = _cleaned(marked)
        runs = runs_of(glyphs, self.number, marked, numbers, None if glyphs.turn or setting.angle else (baseline, size))
        left, right = extent_of(runs, glyphs)
        # To pass twenty fields by name is slow, and most lines need few of them.
        line = Line(clean, left, right, baseline, setting.rounded_size, setting.bold, setting.monospace)
        line.upright, line.face, line.mixed = setting.upright, setting.face, setting.mixed
        line.opens_bold = setting.opens_bold
        line.runs = tuple(runs if clean == marked else (in_cleaned_text(run, marked, _cleaned) for run in runs))
        line.cell, line.is_line_number = self._cells.get(start, 0), (start, end) in self._line_numbers
        line.declared = _NOTE if start in self._notes else self.tags.of(drawn_by) if is_uniform else self._tag(samples)
        line.ends_within_a_name = not setting.monospace and is_a_broken_name(glyphs, start, stop - 1)
        if hyphens:
            line.hyphenated, line.has_true_hyphen = True, self.text[stop] == "\u2010"
        if heading:
            line.size, line.run_in_heading = round(size, 1), _cleaned(heading)
        if right - left > _WIDE_CHARACTER * size * len(text) or text[-1].isdigit():
            line.has_columns = self._has_columns(start, stop, size)
        return line

    def _tag(self, samples: list[int]) -> Declared | None:
        """What is declared of a line from end to end."""
        declared = self.tags.of(self.glyphs.drawn_by(samples[0]))
        return declared if declared and declared == self.tags.of(self.glyphs.drawn_by(samples[-1])) else None

    def _samples(self, text: str, start: int) -> list[int]:
        """A few characters that show its type. In "25th", the only letters may be raised ones."""
        letters = sampled_letters(text, start)
        if len(set(letters)) > _FEW_LETTERS or not (number := NUMBER.search(text)):
            return letters
        digit, style = start + number.start(), self.glyphs.style
        are_small = style(letters[len(letters) // 2]).size <= SUPERSCRIPT_SIZE * style(digit).size
        return [digit] if are_small else letters

    def _has_columns(self, start: int, stop: int, size: float) -> bool:
        """Whether wide gaps part a line. Where it is only justified, all its spaces are stretched alike."""
        # The gap after a heading's or a list's number, in the first few characters, is no column.
        from_the_right = self.direction.runs_from_the_right(self.text[start:stop])
        rest = (start, stop - _LONGEST_LIST_NUMBER) if from_the_right else (start + _LONGEST_LIST_NUMBER, stop)
        if not (wide := next(self._wide_gaps(*rest, _CELL_GAP * size), None)):
            return False
        if any(abs(gap.width - wide.width) > _EVEN * size for gap in self._wide_gaps(start, stop, -size)):
            return True
        words = WORD.findall(self.text, start, stop)
        return len(words) < _FEWEST_STRETCHED or len(set(map(len, words))) == 1

    def _left_out(self, text: str, start: int, baseline: float, size: float, is_uniform: bool) -> set[int]:
        """The numbers of a line's characters that are struck out or cannot be seen."""
        glyphs, drawing, dropped = self.glyphs, self.drawing, set()
        line = range(start, start + len(text)), baseline, size
        if drawing.rules and (dropped := struck_out(glyphs, drawing.rules, self.view, *line)):
            self.unread.add(Unread.STRUCK_OUT)
        # A printer's marks are often white too. They are no words, and are set aside without a notice.
        is_white = " " in text and (glyphs.is_white(start) or (not is_uniform and glyphs.is_white(line[0][-1])))
        if is_white and reads_as_words(text) and (hidden := unseen(glyphs, drawing, self.view, *line)):
            self.unread.add(Unread.UNSEEN)
            dropped |= hidden
        return dropped

    def _run_in_heading(self, text: str, start: int) -> str:
        first = number.end() if (number := _SECTION_NUMBER.match(text)) else 0  # which may be in the text's own type
        words = STRETCH.finditer(text, first)
        plain = next((word for word in words if not traits_of(self.glyphs.style(start + word.start()).font).bold), None)
        if plain is None or not text[first].isupper():
            return ""
        heading = text[: plain.start()].rstrip()
        initial = plain[0][0]
        if not (initial.isupper() or initial == TH or (initial.isdigit() and heading.endswith(":"))):
            return ""
        set_apart = any(
            gap.next_character == start + plain.start()
            for gap in self._wide_gaps(start, start + plain.end(), _HEADING_GAP * self.glyphs.style(start).size)
        )
        return heading if set_apart or heading.endswith((":", ".")) else ""

    def _wide_gaps(self, start: int, end: int, width: float) -> Iterator[Gap]:
        return wide_gaps(self.glyphs, self.text, start, end, width)


def _cut(spans: list[Span], places: Iterable[int]) -> list[Span]:
    if not (cuts := sorted(set(places))):
        return spans
    return [part for a, b in spans for part in pairwise((a, *cuts[bisect_right(cuts, a) : bisect_left(cuts, b)], b))]


def _cleaned(text: str) -> str:
    if (text.isprintable() if text.isascii() else _CLEAN.fullmatch(text)) and "  " not in text:
        return text.strip()
    text = collapse(normalize(text.replace(TH, "Th")))
    # An accent that makes no single character with its letter still stands before it, or after the word.
    # Authors also type one for the apostrophe of a possessive.
    if _ACCENT.search(text):
        text = _BEFORE_ITS_LETTER.sub(lambda found: found[2] + ACCENTS[found[1]], text)
        text = _AFTER_ITS_WORD.sub("", text)
    return unicodedata.normalize("NFC", text)
