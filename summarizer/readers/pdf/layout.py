"""From a page's lines to its paragraphs, by position and font alone."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from statistics import median

from summarizer.readers.pdf.extract import Line, Page, counts_up
from summarizer.text.blocks import BULLET, CJK, LIST_START, is_finished
from summarizer.text.prose import CAPTION
from summarizer.text.wrapping import Spelling

_MARGIN = 0.11  # of the page's height, at top and bottom
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page\s*)?(?:\d{1,5}|[ivx]{1,5})(?:\s*(?:of|/)\s*\d+)?\W*")
_ENDS_IN_CJK = re.compile(f"[{CJK}]$")
NOTE_START = re.compile(r"[⁰¹²³⁴-⁹*∗†‡§]")


@dataclass
class Paragraph:
    page: int
    lines: list[Line] = field(default_factory=list)
    fills_last_line: bool = False
    indented: bool = False

    @property
    def size(self) -> float:
        return max(self.lines, key=lambda line: len(line.text)).size

    def text(self, spelling: Spelling) -> str:
        parts = []
        for line, following in pairwise(self.lines):
            if line.hyphenated:
                parts.append(line.text + spelling.hyphen_between(line.text, following.text))
            elif re.search(r"\w[-–—]$|[\w/]/$", line.text[-3:]) or _ENDS_IN_CJK.search(line.text[-1]):
                parts.append(line.text)
            else:
                parts.append(line.text + " ")
        return "".join(parts) + self.lines[-1].text + ("-" if self.lines[-1].hyphenated else "")


def body_size(pages: list[Page]) -> float:
    """The font size of running text: the largest that holds a good share of the characters."""
    characters: Counter[float] = Counter()
    for page in pages:
        for line in page.lines:
            characters[line.size] += len(line.text)
    most = max(characters.values())
    return max(size for size, count in characters.items() if count >= 0.6 * most)


def running_lines(pages: list[Page], body: float) -> set[tuple[int, Line]]:
    """Headers, footers, page and line numbers, and stamps up the margin, each with its page's number."""
    running: set[tuple[int, Line]] = set()
    alike: dict[str, list[tuple[int, Line]]] = defaultdict(list)
    for page in pages:
        baselines = [line.baseline for line in page.lines if line.upright]
        sideways = len(baselines) < len(page.lines) / 2
        numbers = [line for line in page.lines if line.text.isdecimal()]
        if counts_up([line.text for line in numbers], len(page.lines) / 2):
            running.update((page.number, line) for line in numbers)
        for line in page.lines:
            if not line.upright:
                if not sideways:
                    running.add((page.number, line))
            elif not _MARGIN < line.baseline / page.height < 1 - _MARGIN:
                apart = all(not 0.5 < abs(other - line.baseline) < 1.6 * body for other in baselines)
                at_edge = not 0.05 < line.baseline / page.height < 0.96
                if (apart and _PAGE_NUMBER.fullmatch(line.text)) or (at_edge and line.size < 0.9 * body):
                    running.add((page.number, line))
                elif apart or abs(line.size - body) > 0.05 * body:
                    shape = re.sub(r"[\d\s]+", "", line.text)
                    alike[shape].append((page.number, line))
    for shape, found in alike.items():
        heights = [line.baseline for _, line in found]
        level = [entry for entry in found if abs(entry[1].baseline - median(heights)) < body]
        if shape and len({number for number, _ in level}) >= min(3, max(2, len(pages) // 2)):
            running.update(level)
    return running


def in_reading_order(lines: list[Line]) -> list[Line]:
    """Columns from left to right, where the file draws them in another order or row by row."""
    wide = [line for line in lines if line.right - line.left > 8 * line.size and not line.has_columns]
    if len(wide) < 6:
        return lines
    columns: list[list[float]] = []
    narrow = median(line.right - line.left for line in wide) * 1.25
    for line in sorted((line for line in wide if line.right - line.left < narrow), key=lambda line: line.left):
        if columns and line.left < columns[-1][1]:
            columns[-1][1] = max(columns[-1][1], line.right)
        else:
            columns.append([line.left, line.right])

    def column(line: Line) -> int | None:
        touched = [i for i, (left, right) in enumerate(columns) if line.left < right and line.right > left]
        return touched[0] if len(touched) == 1 else None

    if not _is_out_of_order([(column(line), line) for line in wide]):
        return lines
    spanning = [line.baseline for line in lines if column(line) is None]

    def place(line: Line) -> tuple[int, int, float]:
        """Lines that span columns part the page into bands, each read column by column."""
        own = column(line)
        band = sum(baseline > line.baseline + 1 for baseline in spanning)
        return band, len(columns) if own is None else own, -round(line.baseline)

    return sorted(lines, key=place)


def _is_out_of_order(placed: list[tuple[int | None, Line]]) -> bool:
    """Whether the text turns back to a line beside it, in the same type, in a column further left."""
    turns = 0
    reached: dict[float, tuple[int, float, float]] = {}  # by font size: column, top and bottom of the last run
    for (own, size), group in groupby(placed, key=lambda entry: (entry[0], entry[1].size)):
        heights = [line.baseline for _, line in group]
        if own is not None:
            last, top, bottom = reached.get(size, (own, 0, 0))
            if own < last and max(heights) > bottom - 3 * size and min(heights) < top:
                turns += len(heights)
            reached[size] = (own, max(heights), min(heights))
    return turns > 0.2 * len(placed)


def paragraphs_of(number: int, lines: list[Line]) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    steps: dict[float, list[float]] = defaultdict(list)
    for line, following in pairwise(lines):
        if line.size == following.size and 0.8 * line.size < line.baseline - following.baseline < 2.6 * line.size:
            steps[line.size].append(line.baseline - following.baseline)
    leading = {size: sorted(found)[len(found) // 3] for size, found in steps.items() if len(found) > 2}
    for index, line in enumerate(lines):
        left, right = _column_edges(line, lines[max(0, index - 12) : index + 13])
        step = leading.get(line.size, 1.25 * line.size)
        if not paragraphs or _starts_paragraph(paragraphs[-1], line, right, step):
            paragraphs.append(Paragraph(number, indented=line.left - left > 0.6 * line.size))
        paragraphs[-1].lines.append(line)
        width = line.right - left
        paragraphs[-1].fills_last_line = width > 12 * line.size and right - line.right < 0.25 * width
    return paragraphs


def _column_edges(line: Line, near: list[Line]) -> tuple[float, float]:
    column = [
        other
        for other in near
        if abs(other.left - line.left) < 4 * line.size and abs(other.size - line.size) <= 0.06 * line.size
    ]
    rights = sorted(other.right for other in column)
    return min(other.left for other in column) if column else line.left, max(rights, default=line.right)


def _starts_paragraph(paragraph: Paragraph, line: Line, right: float, leading: float) -> bool:
    previous = paragraph.lines[-1]
    size = paragraph.size
    step = previous.baseline - line.baseline
    if not 0.4 * size < step < 1.28 * leading or line.left > previous.right or line.right < previous.left:
        return True
    if previous.hyphenated:
        return False
    if line.has_columns or previous.has_columns or BULLET.match(line.text):
        return True
    closed = is_finished(previous.text) or previous.text.endswith(":")
    first_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    short = previous.right + first_word + 1.5 * size < right
    if line.lead and closed:
        return True
    if line.bold != previous.bold or abs(line.size - size) > 0.06 * size:
        # A phrase in bold or in small capitals may fill a line in the middle of a sentence.
        in_mid_sentence = not (closed or short) and not all(other.bold for other in paragraph.lines)
        return not (in_mid_sentence and step < 1.1 * leading and line.size < 1.1 * size)
    if NOTE_START.match(line.text) or (closed and CAPTION.match(line.text) and short):
        return closed or short
    if closed and LIST_START.match(line.text):
        return True
    hanging = len(paragraph.lines) > 1 and previous.left - paragraph.lines[0].left > 0.6 * size
    if hanging and previous.left - line.left > 0.6 * size:
        return closed or short
    if closed and line.left - previous.left > 0.6 * size and (len(paragraph.lines) > 1 or short):
        return True
    stands_alone = len(paragraph.lines) == 1 and not previous.lead and not line.bold
    return short and (closed or (stands_alone and line.text[0].isupper()))
