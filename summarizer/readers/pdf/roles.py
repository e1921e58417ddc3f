"""What each paragraph of a PDF is, from its font, place and wording."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from summarizer.readers.pdf.extract import Page
from summarizer.readers.pdf.layout import (
    NOTE_START,
    Paragraph,
    body_size,
    in_reading_order,
    paragraphs_of,
    running_lines,
)
from summarizer.text.blocks import LIST_START, Block, Kind, is_finished
from summarizer.text.prose import CAPTION, classify, function_word_share, infer_headings, is_prose_paragraph
from summarizer.text.wrapping import Spelling, rejoin


def blocks_and_title(pages: list[Page]) -> tuple[list[Block], str | None]:
    body = body_size(pages)
    running = running_lines(pages, body)
    spelling = Spelling(
        "\n".join(line.text + "-" * line.hyphenated for page in pages for line in page.lines), typeset=True
    )
    placed: list[tuple[Block, Paragraph]] = []
    for page in pages:
        lines = in_reading_order([line for line in page.lines if (page.number, line) not in running])
        paragraphs = paragraphs_of(page.number, lines)
        marks = ((0, page.number),)
        for paragraph in paragraphs:
            text = paragraph.text(spelling)
            kind, lead = _kind(paragraph, text, paragraphs, body, page.height), paragraph.lines[0].lead
            if kind is Kind.PROSE and lead and text.startswith(f"{lead} "):
                placed.append((Block(lead, Kind.HEADING, pages=marks), paragraph))
                text = text.removeprefix(f"{lead} ")
            placed.append((Block(text, kind, bool(LIST_START.match(text)), marks), paragraph))
        placed += [
            (Block(line.text, Kind.RUNNING_HEADER, pages=marks), Paragraph(page.number, [line]))
            for line in page.lines
            if (page.number, line) in running
        ]
    paragraphs = [paragraph for _, paragraph in placed]
    blocks = classify(_tables_whole([block for block, _ in placed]))
    blocks = list(_continuations_as_prose(blocks, paragraphs, body))
    blocks = rejoin(blocks, _open_ended(blocks, paragraphs), spelling)
    return infer_headings(blocks), _title(placed, body)


def _kind(paragraph: Paragraph, text: str, page: list[Paragraph], body: float, height: float) -> Kind:
    lines, size, words = paragraph.lines, paragraph.size, len(text.split())
    small = size < 0.95 * body
    if CAPTION.match(text):
        return Kind.CAPTION
    rows = sum(line.has_columns for line in lines) > (len(lines) / 2 if is_finished(text) else 0)
    if (rows and not is_prose_paragraph(text)) or re.search(r"\.{7}|\.{4} ?[\d$]", text):
        return Kind.TABLE
    if small and (NOTE_START.match(text) or _is_at_foot(paragraph, page, body, height)):
        return Kind.FOOTNOTE
    stands_out = size > 1.08 * body or (all(line.bold for line in lines) and (size > 0.85 * body or text.isupper()))
    if stands_out and words <= 25 and re.search(r"[^\W\d_]{2}", text) and not text[0].islower():
        is_byline = paragraph.page == 1 and re.search(r"[@†‡∗]|Universit|Institut", text)
        if is_byline:
            return Kind.AUTHORS
        if not (text.endswith(".") and words > (8 if LIST_START.match(text) else 4)):
            return Kind.HEADING
    if all(line.monospace for line in lines) and not is_prose_paragraph(text) and function_word_share(text) < 0.2:
        return Kind.CODE
    cut_short = paragraph.fills_last_line and (function_word_share(text) > 0.1 or text.endswith((",", "-")))
    if small and not (is_finished(text) or text.endswith(":") or is_prose_paragraph(text) or cut_short):
        return Kind.TABLE
    return Kind.PROSE


def _is_at_foot(paragraph: Paragraph, page: list[Paragraph], body: float, height: float) -> bool:
    """Whether it is small print that closes a column of larger text, as footnotes do."""
    first = paragraph.lines[0]
    column = [
        other
        for other in page
        if other.size >= 0.95 * body and abs(other.lines[0].left - first.left) < 4 * body and len(other.lines) > 1
    ]
    above = [other for other in column if other.lines[0].baseline > first.baseline]
    low = paragraph.lines[-1].baseline < 0.25 * height
    return bool(above) and len(above) == len(column) and low and paragraph.size < 0.88 * body


def _continuations_as_prose(blocks: list[Block], paragraphs: list[Paragraph], body: float) -> Iterator[Block]:
    """ "Table 6. On average, …" at the top of a column may finish a sentence, and is then no caption."""
    unfinished = False
    for block, paragraph in zip(blocks, paragraphs, strict=True):
        in_body_type = abs(paragraph.size - body) < 0.03 * body
        if block.kind is Kind.CAPTION and unfinished and in_body_type and ":" not in block.text[:16]:
            block = replace(block, kind=Kind.PROSE)
        if block.kind is Kind.PROSE:
            unfinished = paragraph.fills_last_line and not is_finished(block.text) and block.text[-1] != ":"
        yield block


def _open_ended(blocks: list[Block], paragraphs: list[Paragraph]) -> list[bool]:
    """For each block, whether it fills its last line and the next prose is in the same type, unindented."""
    goes_on = [False] * len(blocks)
    prose = [index for index, block in enumerate(blocks) if block.kind is Kind.PROSE]
    for index, following in pairwise(prose):
        this, that = paragraphs[index], paragraphs[following]
        text = blocks[index].text
        unfinished = not is_finished(text) and not text.endswith(":")
        elsewhere = this.page != that.page or that.lines[0].baseline > this.lines[-1].baseline
        same_type = abs(this.size - that.size) < 0.06 * this.size
        if this.fills_last_line and same_type and len(this.lines) + len(that.lines) > 2:
            goes_on[index] = (unfinished and (elsewhere or following > index + 1)) or (
                elsewhere and not that.indented and text.endswith(".") and len(text.split()[-1]) <= 4
            )
    return goes_on


def _tables_whole(blocks: list[Block]) -> list[Block]:
    """A short cell between two rows belongs to the table, whatever it looks like alone."""
    blocks = list(blocks)
    for index in range(1, len(blocks) - 1):
        block, before, after = blocks[index], blocks[index - 1].kind, blocks[index + 1].kind
        is_cell = block.kind in (Kind.HEADING, Kind.PROSE) and len(block.text) < 40
        if is_cell and before is Kind.TABLE and after in (Kind.TABLE, Kind.CAPTION):
            blocks[index] = replace(block, kind=Kind.TABLE)
    return blocks


def _title(placed: list[tuple[Block, Paragraph]], body: float) -> str | None:
    """The largest heading on the first page, if it is larger than the text."""
    headings = [
        (paragraph.size, block.text)
        for block, paragraph in placed
        if paragraph.page == 1 and block.kind is Kind.HEADING and paragraph.size > 1.15 * body
    ]
    return max(headings, key=lambda heading: heading[0])[1] if headings else None
