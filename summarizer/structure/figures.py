"""What belongs to a table or a figure on a typeset page: its cells, its heads, its legend and its notes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import groupby, pairwise

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import BULLET, MESSAGE, Block, Font, Role
from summarizer.structure.flow import touch
from summarizer.structure.layout import FOOTNOTE_SIZE, SMALL_SIZE, LineGroup, Placed
from summarizer.structure.spacing import SAME_SIZE
from summarizer.structure.wording import (
    CAPTION,
    NUMBERED_HEADING,
    function_word_share,
    is_prose_paragraph,
)

_NOTE = re.compile(r"(?i)(?:notes?|sources?|abbreviations)\b|[a-z*†] ")
_BEFORE_A_REFERENCE = frozenset("in see of to and by from with on at under also".split())  # as in "shown in Table 6."
_BODY_TOLERANCE = 0.03
_FEWEST_HEADS = 3  # words
_TEXT_SHARE = 0.15  # of the prose; a size that sets more of it is a second size of text, and no small print
_CAPTION_LABEL, _LONGEST_CELL = 16, 40  # characters


def continuations_as_prose(blocks: list[Block], groups: list[LineGroup], body: Font) -> Iterator[Block]:
    """Words like "Table 6. On average, …" at the top of a column may finish a sentence, and are then no caption."""
    unfinished = False
    for block, group in zip(blocks, groups, strict=True):
        if unfinished and block.role is Role.CAPTION and _in_body_type(group, body):
            is_labelled = ":" in block.text[:_CAPTION_LABEL] or group.indented or group.lines[0].mixed
            block = block if is_labelled else block.as_role(Role.PROSE)
        if block.role is Role.PROSE:
            unfinished = group.fills_last_line and block.text.rpartition(" ")[2].lstrip("(") in _BEFORE_A_REFERENCE
        yield block


def _in_body_type(group: LineGroup, body: Font) -> bool:
    return abs(group.size - body.size) < _BODY_TOLERANCE * body.size and group.font.face == body.face


def captions_whole(blocks: Iterable[Block], groups: list[LineGroup], body: Font) -> list[Block]:
    """What stands close under a bare "Table 4." in a type of its own is its title or legend."""
    blocks = list(blocks)
    for index, (upper, lower) in enumerate(pairwise(groups), 1):
        label, block = blocks[index - 1], blocks[index]
        if label.role is not Role.CAPTION or not CAPTION.fullmatch(label.text):
            continue
        is_legend = not _in_body_type(lower, body) and lower.size < (1 + _BODY_TOLERANCE) * body.size
        is_own = block.role is Role.HEADING or (block.role is Role.PROSE and is_legend)
        if is_own and touch(upper, lower):
            blocks[index] = replace(block, role=Role.CAPTION, level=None)
    return blocks


def tables_whole(blocks: list[Block], groups: list[LineGroup]) -> list[Block]:
    """A short cell between two rows belongs to the table, whatever it looks like alone. So does its row of heads."""
    blocks = list(blocks)
    for index in range(1, len(blocks) - 1):
        block, before, after = blocks[index], blocks[index - 1].role, blocks[index + 1].role
        if block.role not in MESSAGE or block.level is not None or groups[index].lines[0].cell:
            continue
        is_cell = (
            len(block.text) < _LONGEST_CELL and not BULLET.match(block.text) and before in (Role.TABLE, Role.LABEL)
        )
        if (is_cell and after in (Role.TABLE, Role.LABEL, Role.CAPTION)) or (
            after is Role.TABLE and _is_row_of_heads(block, groups[index], groups[index + 1])
        ):
            blocks[index] = replace(block, role=Role.TABLE)
    return blocks


def _is_row_of_heads(block: Block, group: LineGroup, rows: LineGroup) -> bool:
    """Names side by side, just above the rows and no larger than they are."""
    text = block.text
    is_bare = not (function_word_share(text) or is_finished(text) or text.endswith(":") or NUMBERED_HEADING.match(text))
    return is_bare and len(text.split()) >= _FEWEST_HEADS and group.size <= rows.size and touch(group, rows)


def notes_of_a_table(page: list[Placed], body: Font) -> list[Placed]:
    """On a page that a table fills, small print is the table's own: its heads, its key and its notes."""
    rows = sum(len(block.text) for block, _ in page if block.role is Role.TABLE)
    if 2 * rows <= sum(len(block.text) for block, _ in page):
        return page
    top = max(group.lines[0].baseline for block, group in page if block.role is Role.TABLE)

    def is_its_own(block: Block, group: LineGroup) -> bool:
        is_small = block.role is Role.PROSE and group.size < FOOTNOTE_SIZE * body.size
        return is_small and (group.lines[0].baseline < top or not is_finished(block.text))

    return [(block.as_role(Role.CAPTION) if is_its_own(block, group) else block, group) for block, group in page]


def figure_text(blocks: list[Block], groups: list[LineGroup], body: Font) -> Iterator[Block]:
    """What goes on in a caption's type is its legend, and small print after a table or a chart is its note."""
    characters: Counter[float] = Counter()
    for block, group in zip(blocks, groups, strict=True):
        if block.role is Role.PROSE:
            characters[group.size] += len(block.text)
    before: Block | None = None
    page_texts = cache(partial(_sizes_of_page_texts, blocks, groups))  # which only small print asks for
    for block, group in zip(blocks, groups, strict=True):
        follows_caption = before and before.role is Role.CAPTION and before.pages == block.pages and before.font
        if (
            follows_caption
            and block.role in MESSAGE
            and not (is_finished(block.text) or (block.text.endswith(":") and is_prose_paragraph(block.text)))
            and block.level is None
            and group.size < follows_caption.size
            and not (_in_body_type(group, body) and is_prose_paragraph(block.text))
        ):
            block = replace(block, role=Role.CAPTION)
        if block.role is Role.PROSE and before and before.pages == block.pages and block.font and before.font:
            smaller = group.size < SMALL_SIZE * body.size and characters[group.size] < _TEXT_SHARE * characters.total()
            is_note = before.role in (Role.TABLE, Role.LABEL) and (
                _NOTE.match(block.text) or group.size < FOOTNOTE_SIZE * body.size
            )
            in_its_type = (
                before.role in (Role.CAPTION, Role.FOOTNOTE)
                and abs(before.font.size - group.size) < SAME_SIZE * group.size
            )
            may_be_its_own = smaller and (is_note or in_its_type) and not BULLET.match(block.text)
            if may_be_its_own and page_texts().get(group.page) != group.size:
                block = replace(block, role=Role.FOOTNOTE if before.role is Role.FOOTNOTE else Role.CAPTION)
        before = block
        yield block


def _sizes_of_page_texts(blocks: list[Block], groups: list[LineGroup]) -> dict[int, float]:
    """For each page without a figure or table, the size of the prose that fills most of it, as a syllabus may."""
    sizes = {}
    for page, placed in groupby(zip(blocks, groups, strict=True), key=lambda one: one[1].page):
        characters: Counter[float | None] = Counter()
        has_figure = False
        for block, group in placed:
            is_text = block.role is Role.PROSE and not block.text[0].isdigit()  # which endnotes are not
            characters[group.size if is_text else None] += len(block.text)
            has_figure = has_figure or block.role is Role.TABLE or CAPTION.match(block.text) is not None
        ((size, count),) = characters.most_common(1)
        if size and not has_figure and count > characters.total() / 2:
            sizes[page] = size
    return sizes
