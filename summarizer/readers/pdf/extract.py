"""All use of PDFium: the lines of each page, with their font and place."""

import ctypes
import math
import random
import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.errors import InputError, LimitError
from summarizer.readers.pages import PageRange
from summarizer.text.blocks import SUPERSCRIPTS, collapse, normalize
from summarizer.text.limits import MAX_CHARACTERS, check_limit, check_raw_text

MAX_PAGES = 2000
# Pages around a chosen range are read too: they show the running headers and finish its sentences.
_CONTEXT_PAGES = 8
_SAMPLED_PAGES = 150
# PDFium is not thread-safe, and takes the whole process down when two threads are inside it.
_LOCK = threading.Lock()

_PIECE = re.compile(r"[^\s\ufffe\x02][^\r\n\ufffe\x02]*[\ufffe\x02]?")
# PDFium marks most hyphens at line ends with a character of its own, but not the last of a column.
_LAST_HYPHEN = re.compile(r"(?: *[\ufffe\x02]|(?<=[^\W\d])[-\u00ad])$")
_LINE_NUMBER = re.compile(r"([0-9]{1,4})(?: +|$)")
_INNER_SPACE = re.compile(r" ++(?=\S)")
_NOTE_NUMBER = re.compile(r"(?:^|(?<=[^\d\s])| )(\d{1,2})(?![\d.,]\d|\d)")
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi|cmbx|sfbx|\.B$|TB$")
_MONOSPACE = re.compile(rb"(?i)courier|mono|nimbusmon|cmtt|sftt|consol")
_ACCENTS = {"¨": "\u0308", "´": "\u0301", "˜": "\u0303", "ˆ": "\u0302", "ˇ": "\u030c"}


@dataclass(frozen=True)
class Line:
    text: str
    left: float
    right: float
    baseline: float  # from the bottom of the page
    size: float
    bold: bool  # from end to end
    monospace: bool
    hyphenated: bool = False  # ended in a hyphen, which is not in `text`
    upright: bool = True
    has_columns: bool = False  # wide gaps part it into cells
    lead: str = ""  # a heading in bold that opens the line, as "DATES:" does


@dataclass(frozen=True)
class Page:
    number: int
    height: float
    lines: list[Line]
    mostly_image: bool


def extract(data: bytes, wanted: PageRange | None) -> tuple[list[Page], int]:
    """The pages needed, and the number of pages in the file."""
    with _LOCK:
        try:
            with closing(pdfium.PdfDocument(data)) as pdf:
                numbers = _numbers_to_read(len(pdf), wanted)
                _check_amount_of_text(pdf, numbers)
                return [_page(pdf, number) for number in numbers], len(pdf)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise InputError("The PDF is password-protected. Save a copy without the password.") from error
            raise InputError(
                "This is not a whole PDF: it is cut off, damaged or of another format. Download or save it again."
            ) from error


def _numbers_to_read(count: int, wanted: PageRange | None) -> list[int]:
    numbers = range(1, count + 1)
    if wanted:
        wanted.check(count)
    if sum(wanted is None or number in wanted for number in numbers) > MAX_PAGES:
        raise LimitError(f"The PDF has more than {MAX_PAGES:,} pages. Split it, or use --pages on the command line.")
    return [number for number in numbers if wanted is None or wanted.within(number, _CONTEXT_PAGES)]


def _check_amount_of_text(pdf: pdfium.PdfDocument, numbers: list[int]) -> None:
    """Refuse a long file on its bare text, which is many times quicker to get than its layout."""
    if len(numbers) <= _SAMPLED_PAGES:
        return
    texts, characters = [], 0
    for number in random.Random(0).sample(numbers, len(numbers)):
        with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as characters_of_page:
            texts.append(characters_of_page.get_text_range())
        characters += len(texts[-1])
        # Once enough random pages are in, a file that is clearly too long need not be read to its end.
        at_least = 0.9 * characters * len(numbers) / len(texts) if len(texts) >= _SAMPLED_PAGES else 0
        check_limit(max(characters, int(at_least)), MAX_CHARACTERS, "characters")
    check_raw_text("\n".join(texts))


def _page(pdf: pdfium.PdfDocument, number: int) -> Page:
    with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as textpage:
        lines = _Characters(textpage, page.get_rotation()).lines()
        width, height = page.get_size()
        image_area = 0.0
        if sum(len(line.text) for line in lines) < 1000:
            for image in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]):
                left, bottom, right, top = image.get_bounds()
                image_area += (right - left) * (top - bottom)
        return Page(number, height, lines, image_area > 0.25 * width * height)


class _Gap(NamedTuple):
    next_character: int
    left: float
    right: float


class _Characters:
    """A page's characters. Asking for each one's font is slow, so lines are sampled."""

    def __init__(self, textpage: pdfium.PdfTextPage, rotation: int) -> None:
        self.page = textpage
        self.rotated = rotation % 180 != 0
        count = textpage.count_chars()
        self.text = textpage.get_text_range()
        if len(self.text) != count:  # positions in the text must be PDFium's own character numbers
            self.text = "".join(chr(min(raw.FPDFText_GetUnicode(textpage, i), 0x10FFFF)) for i in range(count))

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for start, end in self._pieces():
            line = self._line(start, end)
            if not line.text:
                continue
            if lines and _same_row(lines[-1], line):
                lines[-1] = _merged(lines[-1], line)
            else:
                lines.append(line)
        return lines

    def _pieces(self) -> Iterator[tuple[int, int]]:
        """PDFium's lines, cut after line numbers, and at the gutters where a file draws its columns row by row."""
        spans = [piece.span() for piece in _PIECE.finditer(self.text)]
        numbers = [_LINE_NUMBER.match(self.text, start, end) for start, end in spans]
        if counts_up([found[1] for found in numbers if found], len(spans)):
            cuts = (found.end() if found else start for found, (start, _) in zip(numbers, spans, strict=True))
            spans = [
                part
                for (a, b), cut in zip(spans, cuts, strict=True)
                for part in ((a, cut), (cut, b))
                if part[0] < part[1]
            ]
        longest = sorted(spans, key=lambda span: span[0] - span[1])[:6]
        starts = Counter(
            round(gap.right)
            for start, end in longest
            for gap in self._wide_gaps(start, end, 1.0)
            if min(len(self.text[start : gap.next_character].split()), len(self.text[gap.next_character : end].split()))
            >= 4
            and not self.text[gap.next_character].isdigit()
        )
        gutters = [x for x, count in starts.items() if count >= 4]
        for start, end in spans:
            for gap in self._wide_gaps(start, end, 1.0) if gutters else []:
                if any(gap.left < x <= gap.right + 1 for x in gutters):
                    yield start, gap.next_character
                    start = gap.next_character
            yield start, end

    def _line(self, start: int, end: int) -> Line:
        text, hyphens = _LAST_HYPHEN.subn("", self.text[start:end].rstrip())
        letters = [start + i for i, character in enumerate(text) if character.isalpha()] or [start]
        samples = [letters[(len(letters) - 1) * step // 4] for step in range(5)]
        matrices = [self._matrix(index) for index in samples]
        size = median_high(map(self._size, samples, matrices))
        fonts = [self._font(index) for index in samples[::2]]
        bold = [_BOLD.search(font) is not None for font in fonts]
        lead = self._bold_lead(text, start) if bold[0] and not bold[-1] else ""
        if lead:
            size = self._size(samples[-1], matrices[-1])
        first, last = (self.page.get_charbox(index, loose=True) for index in (start, start + len(text) - 1))
        may_be_row = last[2] - first[0] > 0.56 * size * len(text) or text[-1].isdigit()
        # The gap after a heading's or a list's number, in the first few characters, is no column.
        gaps = self._wide_gaps(start, start + len(text), 1.8)
        return Line(
            text=_composed(collapse(normalize(self._with_raised_numbers(text, start, size)))),
            left=first[0],
            right=last[2],
            baseline=self._baseline(samples[2]),
            size=round(size, 1),
            bold=all(bold),
            monospace=all(_MONOSPACE.search(font) for font in fonts),
            hyphenated=bool(hyphens),
            upright=self.rotated or abs(matrices[2].b) < abs(matrices[2].a),
            has_columns=may_be_row and any(gap.next_character > start + 7 for gap in gaps),
            lead=collapse(normalize(lead)),
        )

    def _bold_lead(self, text: str, start: int) -> str:
        words = re.finditer(r"\S+", text)
        plain = next((word for word in words if not _BOLD.search(self._font(start + word.start()))), None)
        if plain is None or not (plain[0][0].isupper() and text[0].isupper()):
            return ""
        lead = text[: plain.start()].rstrip()
        set_apart = any(
            gap.next_character == start + plain.start() for gap in self._wide_gaps(start, start + plain.end(), 0.8)
        )
        return lead if set_apart or lead.endswith((":", ".")) else ""

    def _with_raised_numbers(self, text: str, start: int, size: float) -> str:
        """Footnote numbers as superscript digits, so that they are not taken for words."""

        def raised(found: re.Match[str]) -> str:
            index = start + found.start(1)
            if self._size(index, self._matrix(index)) > 0.85 * size:
                return found[0]
            neighbour = start + (found.start() - 1 if found.start() else len(text) - 1)
            is_raised = self._baseline(index) > self._baseline(neighbour) + 0.15 * size
            return found[1].translate(SUPERSCRIPTS) if is_raised else found[0]

        return _NOTE_NUMBER.sub(raised, text)

    def _wide_gaps(self, start: int, end: int, ems: float) -> Iterator[_Gap]:
        width = ems * self._size(start, self._matrix(start))
        for space in _INNER_SPACE.finditer(self.text, start, end):
            left = self.page.get_charbox(space.start() - 1, loose=True)[2]
            right = self.page.get_charbox(space.end(), loose=True)[0]
            if right - left > width:
                yield _Gap(space.end(), left, right)

    def _matrix(self, index: int) -> raw.FS_MATRIX:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self.page, index, matrix)
        return matrix

    def _size(self, index: int, matrix: raw.FS_MATRIX) -> float:
        return abs(raw.FPDFText_GetFontSize(self.page, index)) * math.hypot(matrix.c, matrix.d)

    def _baseline(self, index: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self.page, index, x, y)
        return y.value

    def _font(self, index: int) -> bytes:
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self.page, index, name, len(name), None)
        return name.value


def counts_up(numbers: list[str], lines: float) -> bool:
    """Whether these numbers count most of a page's lines, as in the margin of a bill or manuscript."""
    return sum(int(b) - int(a) == 1 for a, b in pairwise(numbers)) >= max(5, 0.7 * lines)


def _composed(text: str) -> str:
    """TeX draws an accent as a character of its own, before the letter; PDFium may move it after the word."""
    text = re.sub(r"([¨´˜ˆˇ])([^\W\d_])", lambda found: found[2] + _ACCENTS[found[1]], text)
    return unicodedata.normalize("NFC", re.sub(r" [¨´˜ˆˇ](?= |$)", "", text))


def _same_row(line: Line, piece: Line) -> bool:
    """PDFium starts a new line at each raised or lowered character."""
    size = max(line.size, piece.size)
    beside = -size < piece.left - line.right < 1.5 * size
    return line.upright and piece.upright and beside and abs(piece.baseline - line.baseline) < 0.6 * size


def _merged(line: Line, piece: Line) -> Line:
    main = line if len(line.text) >= len(piece.text) else piece
    texts = [
        part.text.translate(SUPERSCRIPTS) if part.baseline > main.baseline + 0.15 * main.size else part.text
        for part in (line, piece)
    ]
    space = " " if piece.left - line.right > 0.12 * main.size else ""
    return replace(
        main,
        text=space.join(texts),
        left=line.left,
        right=piece.right,
        hyphenated=piece.hyphenated,
        has_columns=line.has_columns or piece.has_columns,
    )
