"""Where a paragraph goes on, in another column or on another page.

A sentence must be the author's words in the author's order. So two parts are joined only if they are set in the same
type, and if all that lies between them is outside the paragraph's flow. In doubt they stay apart.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from summarizer.languages import ENGLISH
from summarizer.languages.characters import CJK, is_finished
from summarizer.structure.blocks import MESSAGE, Block, Role
from summarizer.structure.layout import LineGroup
from summarizer.structure.lines import Line
from summarizer.structure.spacing import PARAGRAPH_GAP, SAME_COLUMN, SAME_SIZE
from summarizer.structure.wording import function_word_share, reads_as_words
from summarizer.structure.wrapping import OUTSIDE_THE_FLOW, runs_on

_FLOATS = frozenset({Role.TABLE, Role.LABEL, Role.FRAGMENT, Role.AUTHORS})
_TOUCHING = 2.2  # ems between baselines, within which a line may be the next of a paragraph
_NEXT_LINE = 1.5  # ems between baselines, which leave no room for another line
_ROW_OFFSET = 0.7  # ems by which the rows of two columns may miss each other
_LONGEST_ABBREVIATION = 4  # characters
_FURTHEST = 4  # pages; a paragraph may go on after a few that hold only figures
_SMALL_PRINT = 0.8  # of a paragraph's size
_OTHER_SPACING = 1.4  # times the step from line to line
_FULL_WIDTH = 0.7  # of a paragraph's widest line
_ABOUT_FULL = 0.8  # of the line above
_ENDS_A_CLAUSE = re.compile(r"[,:;]$|(?<![A-Z])(?<![DM][rs])(?<!Mrs)[.!?] ")  # and no initial or title
_EAST_ASIAN_TEXT = re.compile(rf"[{CJK}]{{8}}|[，、。；]")
_ALSO_NAMES = ("A", "I", "May", "Will")
_LINES_OF_A_STRAY = 2  # more may be a narrow column
_OPEN_PARAGRAPHS = 12  # the most boxes and notes in another type that a paragraph is followed past


def continuations(blocks: Sequence[Block], groups: Sequence[LineGroup]) -> Iterator[tuple[int, int]]:
    """The number of each block that goes on from an earlier one, with the number of that one."""
    open_prose: list[int] = []
    continued: set[Line] = set()  # the last lines of those that went on
    pages = {page: list(own) for page, own in groupby(groups, key=lambda group: group.page)}
    for number, (block, group) in enumerate(zip(blocks, groups, strict=True)):
        if block.role is Role.HEADING:
            # One in smaller type or in a panel heads an aside, and ends no paragraph of the text.
            open_prose = [
                one for one in open_prose if _is_small_print(group, groups[one]) or _is_beside(block, blocks[one])
            ]
        if block.role is not Role.PROSE:
            continue
        alike = [one for one in reversed(open_prose) if _same_type(groups[one], group)]
        alike = [one for one in alike if _are_of_one_flow(blocks, groups, one, number)]
        earlier = next((one for one in alike if _is_next_line(groups[one], group)), alike[0] if alike else None)
        if earlier is not None and _goes_on(blocks[earlier], groups[earlier], block, group, number > earlier + 1):
            first = groups[earlier]
            between = set(range(earlier + 1, number)).difference(_floating(blocks, groups, earlier, number))
            between.difference_update(_captions_of_tables(blocks, groups, earlier, number))
            if (_is_next_line(first, group) and not _row_goes_on(first, group, pages[first.page])) or (
                _are_loose_ends(first, group, pages)
                and not _is_a_stray(first, group, pages[first.page])
                and not _belong_elsewhere(first, group, pages, continued)
                and all(_may_step_over(blocks[one], groups[one], first, group) for one in between)
            ):
                continued.add(first.lines[-1])
                yield number, earlier
        if len(open_prose) > _OPEN_PARAGRAPHS:  # the many small texts of a diagram go first
            open_prose.remove(
                next((one for one in open_prose if _is_small_print(groups[one], groups[open_prose[0]])), open_prose[0])
            )
        if not (group.lines[0].cell and is_finished(block.text)):
            open_prose.append(number)


def _are_of_one_flow(blocks: Sequence[Block], groups: Sequence[LineGroup], earlier: int, later: int) -> bool:
    """A frame that fills one page is no panel, but its rest on the next may pass for one. That has no heading."""
    first, second = blocks[earlier], blocks[later]
    if groups[earlier].lines[0].cell or groups[later].lines[0].cell:  # which only the page's end can cut
        is_cut = first.pages != second.pages and runs_on(first.text, second.text)
        return is_cut and groups[earlier].shares_its_margin(groups[later])
    if first.panel or not second.panel:
        return first.panel == second.panel
    may_be_its_rest = first.pages != second.pages and groups[earlier].shares_its_margin(groups[later])
    return may_be_its_rest and all(one.role is not Role.HEADING for one in blocks[earlier:later])


def _floating(blocks: Sequence[Block], groups: Sequence[LineGroup], earlier: int, later: int) -> list[int]:
    """The numbers of the blocks in panels that a sentence plainly goes on past.

    They open with a heading. Any other may be a quotation that the sentence leads to, or a column of the text itself.
    """
    before, first, after = blocks[earlier], groups[earlier], blocks[later]
    beside = [number for number in range(earlier + 1, later) if _is_beside(blocks[number], before, after)]
    for number in beside:
        if blocks[number].role in (Role.HEADING, Role.CAPTION):
            is_cut = first.fills_last_line and reads_as_words(first.lines[-1].text) and runs_on(before.text, after.text)
            return beside if is_cut else []
        if blocks[number].role is Role.PROSE and _same_type(first, groups[number]):
            break
    return []


def _captions_of_tables(blocks: Sequence[Block], groups: Sequence[LineGroup], earlier: int, later: int) -> list[int]:
    """LaTeX floats a table to the head of the next page, under a caption in the text's own type."""
    return [
        number
        for number in range(earlier + 1, later)
        if blocks[number].role is Role.CAPTION and blocks[number + 1].role is Role.TABLE
        if groups[earlier].page < groups[number].page == groups[later].page
        if groups[later].lines[0].baseline < groups[number + 1].lines[-1].baseline
    ]


def _is_small_print(group: LineGroup, paragraph: LineGroup) -> bool:
    return group.size < _SMALL_PRINT * paragraph.size


def _is_beside(block: Block, *paragraph: Block) -> bool:
    return block.panel is not None and not any(part.panel for part in paragraph)


def _are_loose_ends(first: LineGroup, second: LineGroup, pages: dict[int, list[LineGroup]]) -> bool:
    """Whether no other line goes on from the first, and none leads into the second."""
    goes_on = any(_is_next_line(first, other) for other in pages[first.page])
    return not (goes_on or any(_is_next_line(other, second) for other in pages[second.page]))


def _belong_elsewhere(
    first: LineGroup, second: LineGroup, pages: dict[int, list[LineGroup]], continued: set[Line]
) -> bool:
    """Whether the pages show them to be parts of two texts, such as a box and the text beside it."""
    if first.shares_its_margin(second):
        return False
    if first.page == second.page:
        return _are_of_two_bands(first, second, pages[first.page]) or _are_of_one_row(first, second, pages[first.page])
    return _has_a_rival(first, second, pages[first.page], continued) or _has_an_heir(first, second, pages[second.page])


def _are_of_one_row(first: LineGroup, second: LineGroup, page: list[LineGroup]) -> bool:
    """Whether they start level, as other pairs at their margins do. A text and its translation are set so."""
    rows = [
        one
        for one, other in pairwise(page)
        if abs(one.lines[0].baseline - other.lines[0].baseline) < 1
        and one.shares_its_margin(first)
        and other.shares_its_margin(second)
    ]
    return second.lines[0].text[0].isupper() and len(rows) > 1 and first in rows


def _are_of_two_bands(first: LineGroup, second: LineGroup, page: list[LineGroup]) -> bool:
    """Text never turns to the next column past running text that crosses both."""
    last, following = first.lines[-1], second.lines[0]
    return any(
        last.baseline < line.baseline < following.baseline
        and line.left < last.right - last.size
        and following.left + last.size < line.right
        and reads_as_words(line.text)
        for one in page
        if _same_type(one, first)
        for line in one.lines
    )


def _has_an_heir(first: LineGroup, second: LineGroup, page: list[LineGroup]) -> bool:
    """Whether a paragraph beside the second starts in mid-sentence at the first's margin, with no other lead-in."""
    for one in (one for one in page if _same_type(one, first)):
        line = one.lines[0]
        is_beside = one is not second and second.lines[0].baseline - line.baseline < _TOUCHING * one.size
        if is_beside and abs(line.left - first.lines[-1].left) < 1 and line.text[0].islower():
            return True
        if _is_cut(one):
            break
    return False


def _has_a_rival(first: LineGroup, second: LineGroup, page: list[LineGroup], continued: set[Line]) -> bool:
    """Whether the page's end has cut another paragraph beside the first, and the second stands at that one's margin."""
    alike = (one for one in page if one.shares_its_margin(second) and _same_type(one, second) and _is_cut(one))
    return any(
        abs(last.baseline - first.lines[-1].baseline) < _TOUCHING * last.size and last not in continued
        for last in (one.lines[-1] for one in alike)
    )


def _is_cut(group: LineGroup) -> bool:
    """Whether it stops in mid-sentence, on a line that is about full."""
    *above, last = group.lines
    is_full = group.fills_last_line or any(last.width > _ABOUT_FULL * line.width for line in above[-1:])
    return is_full and runs_on(last.text, "on")


def _is_next_line(upper: LineGroup, lower: LineGroup) -> bool:
    """Then a paragraph can go on nowhere else, whatever the file draws in between."""
    above, below, em = upper.lines[-1], lower.lines[0], upper.size
    is_under = _ROW_OFFSET * em < above.baseline - below.baseline < _NEXT_LINE * em
    return (
        is_under
        and abs(above.left - below.left) < SAME_COLUMN * em
        and touch(upper, lower)
        and _same_type(upper, lower)
    )


def _row_goes_on(upper: LineGroup, lower: LineGroup, page: list[LineGroup]) -> bool:
    """Whether more words stand in the upper's last row, within their column, as they do after a tall formula."""
    above, em, edge = upper.lines[-1], upper.size, max(line.right for line in (*upper.lines, *lower.lines))
    others = (line for one in page if one is not upper for line in one.lines)
    level = (line for line in others if abs(line.baseline - above.baseline) < _ROW_OFFSET * em)
    return any(above.right - em < line.left < edge - em and abs(line.size - em) < SAME_SIZE * em for line in level)


def _same_type(one: LineGroup, other: LineGroup) -> bool:
    return abs(one.size - other.size) < SAME_SIZE * one.size and one.bold == other.bold


def _is_elsewhere(first: LineGroup, second: LineGroup) -> bool:
    return first.page != second.page or second.lines[0].baseline > first.lines[-1].baseline


def _goes_on(before: Block, first: LineGroup, after: Block, second: LineGroup, interrupted: bool) -> bool:
    if after.list_item or after.level is not None or second.page - first.page > _FURTHEST:
        return False
    text, elsewhere = before.text, _is_elsewhere(first, second)
    if not _may_come_next(first, second) or _differ_in_spacing(first, second):
        return False
    if not _is_next_line(first, second) and (_may_be_a_header(first, second) or _may_be_a_header(second, first)):
        return False
    if (elsewhere or interrupted) and not after.text[0].islower() and not _opens_as_running_text(after.text, second):
        return False
    if (elsewhere or interrupted) and not is_finished(text) and _opens_a_sentence(after.text, text):
        return False
    if runs_on(text, after.text):
        return first.fills_last_line or not interrupted or len(first.lines) > 1
    if not (first.fills_last_line and (len(first.lines) > 1 or len(second.lines) > 1)):
        return False
    if not is_finished(text):
        return not text.endswith(":") and (elsewhere or interrupted)
    may_be_abbreviation = text.endswith(".") and len(text.split()[-1]) <= _LONGEST_ABBREVIATION
    return elsewhere and not second.indented and may_be_abbreviation


def _may_be_a_header(group: LineGroup, paragraph: LineGroup) -> bool:
    """One line that neither goes on nor ends as a sentence does, in a face or in capitals that the paragraph lacks."""
    line = group.lines[0]
    if group.lines[1:] or is_finished(line.text) or line.text[0].islower():
        return False
    has_its_own_face = not line.mixed and all(other.face != line.face for other in paragraph.lines)
    return has_its_own_face or (line.text.isupper() and not any(other.text.isupper() for other in paragraph.lines))


def _is_a_stray(first: LineGroup, second: LineGroup, page: list[LineGroup]) -> bool:
    """Whether one is a few words at an end of the first's page. They may be a header or a footer, or the text's own."""
    lines = [line for one in page if _same_type(one, first) for line in one.lines]
    widths = [line.width for line in lines]
    short = _FULL_WIDTH * max(median(widths), min(second.lines[0].width, max(widths)))
    text = [line.baseline for line in lines if line.width >= short] or [first.lines[0].baseline]
    if second.page == first.page and second.lines[0].baseline < min(text) and _stops_short(second, short):
        return True
    return not min(text) <= first.lines[0].baseline <= max(text) and _stops_short(first, short)


def _stops_short(group: LineGroup, short: float) -> bool:
    """Whether all its lines are narrower than this, and it neither ends a clause nor leads on."""
    last = group.lines[-1]
    has_an_end = is_finished(last.text) or last.hyphenated or last.text.endswith((",", ":", ";"))
    leads_on = last.text.rpartition(" ")[2] in ENGLISH.stop
    is_short = all(line.width < short for line in group.lines)
    return is_short and len(group.lines) <= _LINES_OF_A_STRAY and not (has_an_end or leads_on)


def _differ_in_spacing(*groups: LineGroup) -> bool:
    """Double-spaced text never goes on in a note or a quotation, though these may be in its very type."""
    steps = [min(a.baseline - b.baseline for a, b in pairwise(one.lines)) for one in groups if len(one.lines) > 1]
    return len(steps) > 1 and max(steps) > _OTHER_SPACING * min(steps)


def _may_come_next(first: LineGroup, second: LineGroup) -> bool:
    """On one page, text goes on further down or in another column, and never in the same row or straight above."""
    last, following = first.lines[-1], second.lines[0]
    rise = following.baseline - last.baseline
    if first.page != second.page or rise < -_TOUCHING * last.size:
        return True
    overlap = following.left < last.right - last.size and last.left < following.right - last.size
    return overlap is (rise < _ROW_OFFSET * last.size)


def _opens_a_sentence(text: str, before: str) -> bool:
    """A word such as "The" or "However" has its capital for no other reason, except in a name: "in The Hague"."""
    word, _, rest = text.partition(" ")
    word = word.rstrip(",")
    in_a_name = word == "The" and rest[:1].isupper() and before.rpartition(" ")[2] in ENGLISH.stop
    return word.istitle() and word.lower() in ENGLISH.stop and not (word in _ALSO_NAMES or in_a_name)


def _opens_as_running_text(text: str, group: LineGroup) -> bool:
    """A paragraph's next line ends a sentence or a clause, or it is a full line of words. A table's head is neither."""
    first = group.lines[0]
    if first.hyphenated or _ENDS_A_CLAUSE.search(first.text) or is_finished(first.text):
        return True
    if _EAST_ASIAN_TEXT.search(first.text) and is_finished(text) and not first.has_columns:
        return True
    if len(group.lines) == 1:
        return group.fills_last_line and function_word_share(text) > 0
    return first.width > _FULL_WIDTH * max(line.width for line in group.lines) and function_word_share(text) > 0


def _may_step_over(block: Block, group: LineGroup, first: LineGroup, second: LineGroup) -> bool:
    """Furniture and notes, or a float. Text in the paragraph's type that touches it, or runs on, may be its own."""
    if block.role is Role.RUNNING_HEADER:
        return True
    if group.lines[0].cell:
        return _is_elsewhere(first, second) and not (block.role is Role.PROSE and block.text[0].islower())
    is_cut = group.fills_last_line and reads_as_words(block.text) and not is_finished(block.text)
    reach = _widest_step(first, second) if block.role in OUTSIDE_THE_FLOW else _TOUCHING  # these are marked as such
    is_close = touch(first, group, reach) or touch(group, second, reach)
    is_marked = block.role is Role.FOOTNOTE or (block.role is Role.CAPTION and _is_set_in(group, first, second))
    may_be_its_own = is_close or (is_cut and not is_marked)
    if _same_type(first, group) and may_be_its_own:
        return False
    if block.role not in OUTSIDE_THE_FLOW and _fills_a_row(group, first, second):
        return False
    if block.role is Role.HEADING and not _is_small_print(group, first):
        return False
    if block.role in MESSAGE:  # a note in another type, where the paragraph left its column anyway
        return _is_elsewhere(first, second) and not (touch(first, group) or touch(group, second))
    # Within one column a table stands in the flow, unless its caption or its type shows it to be a float.
    return block.role in OUTSIDE_THE_FLOW or (
        block.role in _FLOATS and (_is_elsewhere(first, second) or not _same_type(first, group))
    )


def _is_set_in(group: LineGroup, *paragraph: LineGroup) -> bool:
    """Whether it is one line that starts far from the paragraph's margins, as a centred one does."""
    margins = (part.lines[-1].left for part in paragraph)
    return not group.lines[1:] and all(abs(group.lines[0].left - left) > SAME_COLUMN * group.size for left in margins)


def _fills_a_row(group: LineGroup, first: LineGroup, second: LineGroup) -> bool:
    """Whether it stands where a line of the paragraph would, whatever its type."""
    step = _widest_step(first, second)
    return touch(first, group, step) and touch(group, second, step * first.size / (group.size or 1))


def _widest_step(*parts: LineGroup) -> float:
    """In ems between baselines: one that is wider parts this paragraph from another."""
    steps = [(one.lines[0].baseline - one.lines[1].baseline) / one.size for one in parts if one.lines[1:]]
    return min(_TOUCHING, PARAGRAPH_GAP * max(steps, default=_TOUCHING))


def touch(upper: LineGroup, lower: LineGroup, reach: float = _TOUCHING) -> bool:
    """Whether one stands as close above the other as the lines of a paragraph may."""
    above, below = upper.lines[-1], lower.lines[0]
    overlap = below.left < above.right and above.left < below.right
    return upper.page == lower.page and overlap and 0 <= above.baseline - below.baseline < reach * above.size
