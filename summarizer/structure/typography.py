"""What each paragraph of a typeset page is, from its font, its place and its wording."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START, Block, Font, Role
from summarizer.structure.boxes import shifted
from summarizer.structure.columns import in_reading_order
from summarizer.structure.layout import NOTE_START, SAME_SIZE, LineGroup, body_size, group_lines
from summarizer.structure.lines import Page
from summarizer.structure.margins import running_lines
from summarizer.structure.wording import (
    CAPTION,
    PROSE_SHARE,
    classify,
    function_word_share,
    infer_headings,
    is_prose_paragraph,
)
from summarizer.structure.wrapping import Spelling, rejoin

# Font sizes, as shares of the body's. A bold heading may be a little smaller than the text.
_TITLE_SIZE, _HEADING_SIZE, _SMALL_SIZE, _FOOTNOTE_SIZE, _BOLD_HEADING_SIZE = 1.15, 1.08, 0.95, 0.88, 0.85
_BODY_TOLERANCE = 0.03
# The most words of a heading: of any, of a numbered one that ends in a full stop, and of another that does.
_HEADING_WORDS, _NUMBERED_HEADING_WORDS, _STOPPED_HEADING_WORDS = 25, 8, 4
_SOME_FUNCTION_WORDS = 0.1  # the share that tells the start of a sentence from a row of labels
_SAME_COLUMN = 4  # ems between left edges
_FOOT = 0.25  # of the page's height
_CAPTION_LABEL, _LONGEST_CELL, _LONGEST_ABBREVIATION = 16, 40, 4  # characters


def blocks_and_title(pages: list[Page]) -> tuple[list[Block], str | None]:
    """The blocks of typeset pages in reading order, and the title if the first page shows one."""
    body = body_size(pages)
    running = running_lines(pages, body)
    spelling = Spelling(
        "\n".join(line.text + "-" * line.hyphenated for page in pages for line in page.lines), typeset=True
    )
    placed: list[tuple[Block, LineGroup]] = []
    for page in pages:
        lines = in_reading_order([line for line in page.lines if (page.number, line) not in running])
        groups = group_lines(page.number, lines)
        for group in groups:
            block = group.block(spelling)
            block = replace(block, role=_role(group, block.text, groups, body, page.height))
            placed += [(part, group) for part in _without_run_in_heading(block, group.lines[0].run_in_heading)]
        placed += [
            (
                Block(line.text, Role.RUNNING_HEADER, pages=((0, page.number),), runs=line.runs),
                LineGroup(page.number, [line]),
            )
            for line in page.lines
            if (page.number, line) in running
        ]
    groups = [group for _, group in placed]
    blocks = classify(_tables_whole([block for block, _ in placed]))
    blocks = list(_continuations_as_prose(blocks, groups, body))
    blocks = rejoin(blocks, _open_ended(blocks, groups), spelling)
    return infer_headings(blocks), _title(placed, body)


def _without_run_in_heading(block: Block, heading: str) -> Iterator[Block]:
    """The heading that opens a paragraph's first line, if there is one, and the rest of the paragraph."""
    if block.role is Role.PROSE and heading and block.text.startswith(f"{heading} "):
        # It is of the lowest rank, under any heading that has a line to itself.
        font = block.font and Font(block.font.size, bold=False)
        yield replace(block, text=heading, role=Role.HEADING, font=font)
        rest = len(heading) + 1
        block = replace(block, text=block.text[rest:], runs=tuple(shifted(block.runs, -rest)))
    yield replace(block, list_item=True) if LIST_START.match(block.text) else block


def _role(group: LineGroup, text: str, page: list[LineGroup], body: float, height: float) -> Role:
    lines, size, words = group.lines, group.size, len(text.split())
    small = size < _SMALL_SIZE * body
    if CAPTION.match(text):
        return Role.CAPTION
    rows = sum(line.has_columns for line in lines) > (len(lines) / 2 if is_finished(text) else 0)
    if (rows and not is_prose_paragraph(text)) or re.search(r"\.{7}|\.{4} ?[\d$]", text):
        return Role.TABLE
    if small and (NOTE_START.match(text) or _is_at_foot(group, page, body, height)):
        return Role.FOOTNOTE
    bold = all(line.bold for line in lines) and (size > _BOLD_HEADING_SIZE * body or text.isupper())
    stands_out = bold or size > _HEADING_SIZE * body
    if stands_out and words <= _HEADING_WORDS and re.search(r"[^\W\d_]{2}", text) and not text[0].islower():
        if group.page == 1 and re.search(r"[@†‡∗]|Universit|Institut", text):
            return Role.AUTHORS
        most_words = _NUMBERED_HEADING_WORDS if LIST_START.match(text) else _STOPPED_HEADING_WORDS
        if not (text.endswith(".") and words > most_words):
            return Role.HEADING
    if all(line.monospace for line in lines) and function_word_share(text) < PROSE_SHARE:
        return Role.CODE
    if small and not (
        is_finished(text) or text.endswith(":") or is_prose_paragraph(text) or _is_cut_short(group, text)
    ):
        return Role.TABLE
    return Role.PROSE


def _is_cut_short(group: LineGroup, text: str) -> bool:
    return group.fills_last_line and (function_word_share(text) > _SOME_FUNCTION_WORDS or text.endswith((",", "-")))


def _is_at_foot(group: LineGroup, page: list[LineGroup], body: float, height: float) -> bool:
    """Whether it is small print that closes a column of larger text, as footnotes do."""
    first = group.lines[0]
    column = [
        other
        for other in page
        if other.size >= _SMALL_SIZE * body
        and abs(other.lines[0].left - first.left) < _SAME_COLUMN * body
        and len(other.lines) > 1
    ]
    above = [other for other in column if other.lines[0].baseline > first.baseline]
    low = group.lines[-1].baseline < _FOOT * height
    return bool(above) and len(above) == len(column) and low and group.size < _FOOTNOTE_SIZE * body


def _continuations_as_prose(blocks: list[Block], groups: list[LineGroup], body: float) -> Iterator[Block]:
    """Words like "Table 6. On average, …" at the top of a column may finish a sentence, and are then no caption."""
    unfinished = False
    for block, group in zip(blocks, groups, strict=True):
        in_body_type = abs(group.size - body) < _BODY_TOLERANCE * body
        if block.role is Role.CAPTION and unfinished and in_body_type and ":" not in block.text[:_CAPTION_LABEL]:
            block = replace(block, role=Role.PROSE)
        if block.role is Role.PROSE:
            unfinished = group.fills_last_line and not is_finished(block.text) and block.text[-1] != ":"
        yield block


def _open_ended(blocks: list[Block], groups: list[LineGroup]) -> list[bool]:
    """For each block, whether it fills its last line and the next prose is in the same type, unindented."""
    goes_on = [False] * len(blocks)
    prose = [index for index, block in enumerate(blocks) if block.role is Role.PROSE]
    for index, following in pairwise(prose):
        this, that = groups[index], groups[following]
        text = blocks[index].text
        unfinished = not is_finished(text) and not text.endswith(":")
        elsewhere = this.page != that.page or that.lines[0].baseline > this.lines[-1].baseline
        same_type = abs(this.size - that.size) < SAME_SIZE * this.size
        if this.fills_last_line and same_type and (len(this.lines) > 1 or len(that.lines) > 1):
            may_be_abbreviation = text.endswith(".") and len(text.split()[-1]) <= _LONGEST_ABBREVIATION
            goes_on[index] = (unfinished and (elsewhere or following > index + 1)) or (
                elsewhere and not that.indented and may_be_abbreviation
            )
    return goes_on


def _tables_whole(blocks: list[Block]) -> list[Block]:
    """A short cell between two rows belongs to the table, whatever it looks like alone."""
    blocks = list(blocks)
    for index in range(1, len(blocks) - 1):
        block, before, after = blocks[index], blocks[index - 1].role, blocks[index + 1].role
        is_cell = block.role in (Role.HEADING, Role.PROSE) and len(block.text) < _LONGEST_CELL
        if is_cell and before is Role.TABLE and after in (Role.TABLE, Role.CAPTION):
            blocks[index] = replace(block, role=Role.TABLE)
    return blocks


def _title(placed: list[tuple[Block, LineGroup]], body: float) -> str | None:
    """The largest heading on the first page, if it is larger than the text."""
    headings = [
        (group.size, block.text)
        for block, group in placed
        if group.page == 1 and block.role is Role.HEADING and group.size > _TITLE_SIZE * body
    ]
    return max(headings, key=lambda heading: heading[0])[1] if headings else None
