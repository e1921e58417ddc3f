"""Finding the blocks of plain text, where only line ends and wording show the structure."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from summarizer.text.blocks import LIST_START, Block, Kind, Source, is_finished, normalize
from summarizer.text.limits import check_raw_text
from summarizer.text.prose import classify, infer_headings
from summarizer.text.wrapping import Spelling, rejoin, runs_on

_LINE = re.compile(r"(\S(?:[^\n]*\S)?)(\s*)")
_COLUMNS = re.compile(r"[^\s.!?:](?:\t+| {3,}+| *+\| *+)(?=\S)")
_RULE = re.compile(r"[-=_*~#+|:\s]{3,}")
_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{3})?[\])]?"
_TIMESTAMP = re.compile(rf"(?:[A-Z]\w+ +){{0,3}}{_TIME}(?: *--> *{_TIME}.*)?")
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Date|Sent|Subject):\s")
# A mail's quotation of several lines would have these marks in the middle of its sentences.
_QUOTATION = re.compile(r"^>(?!>>).*(?:\n>.*)+", re.M)
_QUOTE_MARKS = re.compile(r"^[> ]+(?=\S)", re.M)
_MARKED_HEADING = re.compile(r"#{1,6}\s")
_PAGE_NUMBER = re.compile(r"(?:page|seite|p\.)\s*\d+(?:\s*(?:of|von|/)\s*\d+)?|[-–]\s*\d+\s*[-–]", re.I)
_CODE = re.compile(
    r"(?:def|class) \w+.*:$|(?:import|from) [\w.]+(?: import [\w, *]+| as \w+)?$|>>> |#include|[{}\])]+;?$"
    r"|(?:for|while|if|elif) .*[(\[=<>_].*:$|return \S+(?: [-+*/] \S+)*;?$|.*\) ?\{$|[\w.]+\(.*\);?$"
    r"|(?:(?:let|const|var|int) )?[\w.\[\]]+ [-+]?= (?:.*;|[\w.]+\(.*\))$"
)


@dataclass(slots=True)
class _Line:
    text: str
    gap: str
    kind: Kind = Kind.PROSE

    @property
    def ends_chunk(self) -> bool:
        return self.gap.count("\n") != 1


def plain_source(text: str) -> Source:
    return Source(tuple(plain_blocks(text)))


def plain_blocks(text: str) -> list[Block]:
    check_raw_text(text)
    text = normalize(text)
    if "\n>" in text:
        text = _QUOTATION.sub(lambda found: _QUOTE_MARKS.sub("", found[0]), text)
    lines = [_Line(line, gap) for line, gap in _LINE.findall(text)]
    _mark_lines(lines)
    spelling = Spelling(text, typeset=False)
    blocks = classify(_paragraphs(lines, spelling))
    return infer_headings(rejoin(blocks, [False] * len(blocks), spelling))


def _mark_lines(lines: list[_Line]) -> None:
    """Give a kind to the lines that show it by themselves: code, table rows, running headers."""
    shapes = [
        re.sub(r"\d+", "#", line.text) if len(line.text) < 90 and not is_finished(line.text) else "" for line in lines
    ]
    repeats = Counter(shapes)
    fences = [index for index, line in enumerate(lines) if line.text.startswith("```")]
    fenced = {i for first, last in zip(fences[::2], fences[1::2], strict=False) for i in range(first, last + 1)}
    for index, (line, shape) in enumerate(zip(lines, shapes, strict=True)):
        if index in fenced or (shape and _CODE.match(line.text)):
            line.kind = Kind.CODE
        elif _MARKED_HEADING.match(line.text):
            line.kind = Kind.HEADING
        elif _TIMESTAMP.fullmatch(line.text):
            line.kind = Kind.TIMESTAMP
        elif index < 12 and _MAIL_HEADER.match(line.text) and lines[0].text.startswith("From:"):
            line.kind = Kind.AUTHORS
        elif _RULE.fullmatch(line.text):
            line.kind = Kind.TABLE if "|" in line.text else Kind.FRAGMENT
        elif _is_table_row(line.text):
            line.kind = Kind.TABLE
        elif _PAGE_NUMBER.fullmatch(line.text) or _is_running_header(shape, repeats[shape], len(lines)):
            line.kind = Kind.RUNNING_HEADER


def _is_table_row(line: str) -> bool:
    if not ("\t" in line or "|" in line or "   " in line):
        return False
    breaks = len(_COLUMNS.findall(LIST_START.sub("", line, 1) if LIST_START.match(line) else line))
    if line.startswith("|"):
        return breaks > 0
    return not is_finished(line) and breaks >= max(1, len(line.split()) / 4)


def _is_running_header(shape: str, repeats: int, lines: int) -> bool:
    """A line with a number that comes back, but no more often than pages turn."""
    if not 3 <= repeats <= lines / 3 or "#" not in shape or shape[0].islower():
        return False
    return len(shape.split()) >= 4 and not LIST_START.match(shape.replace("#", "1"))


def _wrap_width(lines: list[_Line]) -> float:
    """The column at which the text was hard-wrapped; infinite if it was not."""
    lengths = np.sort([len(line.text) for line in lines if line.kind is Kind.PROSE])
    if not len(lengths):
        return np.inf
    width = lengths[np.searchsorted(np.cumsum(lengths), 0.8 * lengths.sum())]
    full = [line for line in lines if len(line.text) > 0.75 * width and not line.ends_chunk]
    broken = sum(not is_finished(line.text) for line in full)
    return float(width) if 25 <= width <= 200 and broken > 0.4 * len(full) else np.inf


def _continues(line: _Line, following: _Line, width: float, in_list: bool) -> bool:
    if line.ends_chunk or line.kind is not following.kind:
        return False
    if line.kind is not Kind.PROSE:
        return line.kind in (Kind.CODE, Kind.TABLE)
    finished = is_finished(line.text)
    reach = len(line.text) + 1 + len(following.text[:40].split()[0])
    full = reach > (0.92 if finished else 0.75) * width
    if LIST_START.match(following.text):
        return full and not (in_list or finished or line.text.endswith((":", ";", "; and", "; or")))
    return full or line.text.endswith(",") or runs_on(line.text, following.text)


def _paragraphs(lines: list[_Line], spelling: Spelling) -> list[Block]:
    width = _wrap_width(lines)
    blocks, first, item = [], 0, False
    for index, (line, following) in enumerate(pairwise([*lines, _Line("", "", Kind.LIST_MARKER)])):
        if index == first:
            item = LIST_START.match(line.text) is not None
        if not _continues(line, following, width, item):
            text = "".join(part.text + part.gap for part in lines[first:index]) + line.text
            blocks.append(Block(spelling.mend(text), line.kind, item, gap=line.gap))
            first = index + 1
    return blocks
