"""Finding the blocks of plain text, where only line ends and wording show the structure."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from summarizer.languages.characters import is_finished, normalize
from summarizer.limits import check_raw_text
from summarizer.structure.blocks import LIST_START, Block, Role, new_block
from summarizer.structure.content import Content
from summarizer.structure.page_turns import lines_at_turns
from summarizer.structure.roles import classify
from summarizer.structure.short_lines import infer_headings
from summarizer.structure.speaker_labels import are_two_entries, labels_alone, name_on
from summarizer.structure.spelling import Spelling
from summarizer.structure.typed_tables import TypedLine, separators_of
from summarizer.structure.wording import (
    LEADS_ON,
    cell_says_something,
    is_prose_paragraph,
    is_statement,
    reads_as_words,
)
from summarizer.structure.wrapping import rejoin, runs_on

_LINE = re.compile(r"(\S(?:.*\S)?)(\s*)")
_COLUMNS = re.compile(r"[^\s.!?:](?:\t+| {3,}+| *+\| *+)(?=\S)")
_NUMBERED_TITLE = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?\t[A-Z][^\d\t|]+")  # as a word processor sets it
_RULE = re.compile(r"[-=_*~#+|:\s]{3,}")
_TIME = r"[\[(]?\d{1,2}(?::\d\d(?::\d\d)?(?:[.,]\d{3})?|(?::\d\d?){2}\.\d{1,3})[\])]?"
_TIMESTAMP = re.compile(rf"(?:[A-Z]\w+ +){{0,3}}{_TIME}(?: *--> *{_TIME}.*)?")
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Date|Sent|Subject):\s")
# A mail's quotation of several lines would have these marks in the middle of its sentences.
_QUOTATION = re.compile(r"^\f?>(?!>>).*(?:\n\f?>.*)+", re.M)
_QUOTE_MARKS = re.compile(r"(?:^|(?<=\f))[> ]+(?=\S)", re.M)
# So would the borders of a box that is drawn with bars or stars.
_BOXED = re.compile(r"(?m)(?:^ *(?:\|[^|\n]*\||\* [^*\n]* \*)\n){3,}")
# A list that was copied from a page often comes as one line.
_NEXT_ITEM = re.compile(r" (?=• +\w|· +[A-Z][a-z])")
_LIST_IN_A_LINE = re.compile(rf"{_NEXT_ITEM.pattern}(?<=[a-z)][.:;] ).*")
_MARKED_HEADING = re.compile(r"#{1,6}\s")
_PAGE_NUMBER = re.compile(
    r"\[+page \w*\d\]+|(?:page|seite|p\.)\s*\d+(?:\s*(?:of|von|/)\s*\d+)?|[-–]\s*\d+\s*[-–]", re.I
)
_CODE = re.compile(
    r"(?:def|class) \w+.*:$|(?:import|from) [\w.]+(?: import [\w, *]+| as \w+)?$|>>> |#include|[{}\])]+;?$"
    r"|(?:for|while|if|elif) .*[(\[=<>_].*:$|return \S+(?: [-+*/] \S+)*;?$|.*\) ?\{$|[\w.]+\(.*\);?$"
    r"|(?:(?:let|const|var|int) )?[\w.\[\]]+ [-+]?= (?:.*;|[\w.]+\(.*\))$"
)
_UNDERLINE = re.compile(r"([-=~^#*+])\1{2,}")

_LONGEST_HEADER = 120  # characters
_MAIL_HEADER_LINES = 12
_WORDS_IN_CELL = 4  # a line with more words between its gaps is prose with odd spacing
_FEWEST_REPEATS, _FEWEST_PAGE_LINES, _FEWEST_HEADER_WORDS = 3, 3, 4
_FEWEST_TURNS, _LONGEST_NAME = 3, 50  # of a speaker; and the characters of a name with its time
_WRAP_WIDTHS = (25, 200)  # the columns at which editors and mail programs wrap
_WRAP_QUANTILE = 0.8  # of all characters; the longest lines are addresses that could not be wrapped
# The share of the width that a full line reaches: in mid-sentence, and where it ends one and may end its paragraph.
_FULL, _FULL_AND_FINISHED = 0.75, 0.92
_BROKEN_SHARE = 0.4  # of the full lines; where fewer end in mid-sentence, the text has one sentence a line


@dataclass(slots=True)
class _Line:
    text: str
    gap: str
    role: Role = Role.PROSE
    indent: int = 0
    is_a_cell: bool = False

    @property
    def ends_chunk(self) -> bool:
        return self.gap.count("\n") != 1


def plain_content(text: str) -> Content:
    """A plain text with its structure."""
    return Content.of(plain_blocks(text))


def plain_blocks(text: str, rows_end_in_tabs: bool = False) -> list[Block]:
    """The blocks of a plain text, with their roles."""
    check_raw_text(text)
    text = "\n\f".join(map(normalize, text.split("\f")))
    if "\n>" in text:
        text = _QUOTATION.sub(lambda found: _QUOTE_MARKS.sub("", found[0]), text)
    if "|\n" in text or "*\n" in text:
        text = _BOXED.sub(lambda found: re.sub(r"(?m)^ *[|*] *| *[|*]$", "", found[0]), text)
    if "•" in text or "·" in text:
        text = _LIST_IN_A_LINE.sub(lambda found: _NEXT_ITEM.sub("\n", found[0]), text)
    lines = [_Line(line, gap) for line, gap in _LINE.findall(text)]
    for before, line in pairwise(lines):
        line.indent = len(before.gap.rpartition("\n")[2].lstrip("\f"))
    _mark_lines(lines)
    _mark_speakers(lines)
    _mark_page_turns(lines)
    if "\t" in text or "   " in text:
        lines = list(_with_cells_apart(lines, rows_end_in_tabs))
    spelling = Spelling(text, typeset=False)
    blocks = classify(_paragraphs(lines, spelling))
    return list(_with_marked_levels(infer_headings(rejoin(blocks, spelling))))


def _with_marked_levels(blocks: list[Block]) -> Iterator[Block]:
    """A heading's level is its number of # marks, or the order in which its kind of underline first appears."""
    underlines: dict[str, int] = {}
    for block, following in pairwise([*blocks, Block("")]):
        if block.role is Role.HEADING and (marks := _MARKED_HEADING.match(block.text)):
            block = replace(block, level=marks[0].count("#"))
        elif block.role is Role.HEADING and block.gap.count("\n") == 1 and _UNDERLINE.fullmatch(following.text):
            block = replace(block, level=underlines.setdefault(following.text[0], len(underlines) + 1))
        yield block


def _mark_lines(lines: list[_Line]) -> None:
    """Give a role to the lines that show it by themselves: code, table rows, running headers."""
    shapes = [
        re.sub(r"\d+", "#", line.text) if len(line.text) < _LONGEST_HEADER and not is_finished(line.text) else ""
        for line in lines
    ]
    repeats = Counter(shapes)
    fences = [index for index, line in enumerate(lines) if line.text.startswith("```")]
    fenced = {i for first, last in zip(fences[::2], fences[1::2], strict=False) for i in range(first, last + 1)}
    for index, (line, shape) in enumerate(zip(lines, shapes, strict=True)):
        if index in fenced or (shape and _CODE.match(line.text)):
            line.role = Role.CODE
        elif _MARKED_HEADING.match(line.text):
            line.role = Role.HEADING
        elif _TIMESTAMP.fullmatch(line.text):
            line.role = Role.TIMESTAMP
        elif index < _MAIL_HEADER_LINES and _MAIL_HEADER.match(line.text) and lines[0].text.startswith("From:"):
            line.role = Role.AUTHORS
        elif _RULE.fullmatch(line.text):
            line.role = Role.TABLE if "|" in line.text else Role.FRAGMENT
        elif _is_table_row(line.text):
            line.role = Role.TABLE
        elif _PAGE_NUMBER.fullmatch(line.text) or _is_running_header(shape, repeats[shape], len(lines)):
            line.role = Role.RUNNING_HEADER
    # A line in the middle of a sentence is part of it, however it is spaced and whatever it looks like.
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        inside = before.role is after.role is Role.PROSE and not (before.ends_chunk or line.ends_chunk)
        if inside and line.role is not Role.PROSE and runs_on(before.text, line.text) and line.text[0].islower():
            line.role = Role.PROSE


def _mark_speakers(lines: list[_Line]) -> None:
    """A recording's transcript has turns that open in lower case or break off, and would run on through a name."""
    named = [
        (line, name, following.text[0].islower())
        for line, following in pairwise(lines)
        if len(line.text) < _LONGEST_NAME and not line.ends_chunk
        if (name := labels_alone(line.text) or name_on(line.text))
    ]
    fresh_starts = Counter(name for _, name, goes_on in named if not goes_on)
    speakers = {name for name, count in fresh_starts.items() if count >= _FEWEST_TURNS}
    if len(speakers) <= 1:
        return
    for line, name, _ in named:
        if name in speakers and line.role in (Role.PROSE, Role.RUNNING_HEADER):
            line.role = Role.PROSE if labels_alone(line.text) else Role.HEADING


def _mark_page_turns(lines: list[_Line]) -> None:
    if (width := _wrap_width(lines)) < np.inf:
        for number, role in lines_at_turns(_typed(lines), _FULL * width):
            if lines[number].role is not Role.HEADING:
                lines[number].role = role
    for line in lines:
        line.gap = line.gap.replace("\f", "")


def _typed(lines: list[_Line]) -> list[TypedLine]:
    return [TypedLine(line.text, line.indent, line.gap) for line in lines]


def _with_cells_apart(lines: list[_Line], rows_end_in_tabs: bool) -> Iterator[_Line]:
    """A row of words would pass for a sentence. Of its cells, only one that is a sentence stays prose."""
    for line, separators in zip(lines, separators_of(_typed(lines), rows_end_in_tabs), strict=True):
        if not separators or line.role is not Role.PROSE:
            yield line
            continue
        for (_, start), (end, following) in pairwise([(0, 0), *separators, (len(line.text), 0)]):
            cell = line.text[start:end]
            is_a_turn = cell[0].isupper() and (is_finished(cell) or is_statement(cell))  # however short or bare
            role = Role.PROSE if is_a_turn or cell_says_something(cell) else Role.TABLE
            yield _Line(cell, line.text[end:following] or line.gap, role, is_a_cell=True)


def _is_table_row(line: str) -> bool:
    if not ("\t" in line or "|" in line or "   " in line):
        return False
    if _NUMBERED_TITLE.fullmatch(line):
        return False
    breaks = len(_COLUMNS.findall(LIST_START.sub("", line, 1) if LIST_START.match(line) else line))
    if line.startswith("|"):
        return breaks > 0
    return not is_finished(line) and breaks >= max(1, len(line.split()) / _WORDS_IN_CELL)


def _is_running_header(shape: str, repeats: int, lines: int) -> bool:
    """A line with a number that comes back, but no more often than pages turn."""
    if not _FEWEST_REPEATS <= repeats <= lines / _FEWEST_PAGE_LINES or "#" not in shape or shape[0].islower():
        return False
    # A long title may read as prose too, but it has its page's number at one end.
    is_text = "#" not in (shape[0], shape[-1]) and is_prose_paragraph(shape) and reads_as_words(shape)
    return len(shape.split()) >= _FEWEST_HEADER_WORDS and not (is_text or LIST_START.match(shape.replace("#", "1")))


def _wrap_width(lines: list[_Line]) -> float:
    """The column at which the text was hard-wrapped; infinite if it was not."""
    lengths = np.sort([len(line.text) for line in lines if line.role is Role.PROSE])
    if not len(lengths):
        return np.inf
    width = float(lengths[np.searchsorted(np.cumsum(lengths), _WRAP_QUANTILE * lengths.sum())])
    if not _WRAP_WIDTHS[0] <= width <= _WRAP_WIDTHS[1]:
        return np.inf
    full = [line for line in lines if len(line.text) > _FULL * width and not line.ends_chunk]
    broken = sum(not is_finished(line.text) for line in full)
    return width if broken > _BROKEN_SHARE * len(full) else np.inf


def _continues(line: _Line, following: _Line, width: float, in_list: bool) -> bool:
    if line.ends_chunk or line.role is not following.role or line.is_a_cell or following.is_a_cell:
        return False
    if line.role is not Role.PROSE:
        return line.role in (Role.CODE, Role.TABLE)
    finished = is_finished(line.text)
    reach = len(line.text) + 1 + len(following.text.split(maxsplit=1)[0])
    full = reach > (_FULL_AND_FINISHED if finished else _FULL) * width
    # An indented line after a finished one opens a paragraph, unless the lines hang, as those of a list item do.
    if finished and not in_list and len(line.gap.rpartition("\n")[2]) > line.indent:
        return False
    if LIST_START.match(following.text):
        return full and not (in_list or finished or line.text.endswith(LEADS_ON))
    return full or line.text.endswith(",") or runs_on(line.text, following.text)


def _paragraphs(lines: list[_Line], spelling: Spelling) -> list[Block]:
    width = _wrap_width(lines)
    blocks, first, item = [], 0, False
    for index, (line, following) in enumerate(pairwise([*lines, _Line("", "", Role.LIST_MARKER)])):
        if index == first:
            item = LIST_START.match(line.text) is not None
        if not _continues(line, following, width, item) or are_two_entries(lines[first].text, following.text):
            text = "".join(part.text + part.gap for part in lines[first:index]) + line.text
            blocks.append(new_block(spelling.mend(text), line.role, item, gap=line.gap))
            first = index + 1
    return blocks
