"""Slides that were saved as PDF. Their points have no end marks, and each level has a size of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from summarizer.languages import FUNCTION_WORDS
from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START, MESSAGE, Block, Font, Role
from summarizer.structure.layout import HEADING_SIZE, LineGroup
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import INDENT
from summarizer.structure.wording import CAPTION, is_sentence, reads_as_words
from summarizer.structure.wrapping import runs_on

FEWEST_WORDS = 4  # of a point without an end mark
_ROWS = 42  # a slide's height, in sizes of its smallest text; a report's page has fifty or more
_TOP, _LONGEST_TITLE = 0.75, 40  # of a slide's height, and in words
_PARTING, _WIDEST_WRAP = 1.08, 1.7  # of the step between the lines of one point, and that step in ems
_MOST_PAGES, _FEW_PAGES = 2 / 3, 4  # that one title may head, as a share and in a short file
_LONGEST_LINK = 3  # letters, of a word like "in" or "der"; a longer function word may well end a point
_DASH, _SENTENCE_END = re.compile(r"[–−] "), re.compile(r"[a-z]{3}[.?!] [A-Z]")


def is_a_slide(page: Page, body: Font) -> bool:
    """Whether it is wide, and its text or the file's is large. A menu in small print may fill most of its lines."""
    if not (page.is_wide and page.lines):
        return False
    return is_slide_type(max(body.size, median(one.size for one in page.lines)), page)


def is_slide_type(size: float, page: Page) -> bool:
    """Whether type of this size, on this page, is meant to be read from afar."""
    return page.is_wide and size > page.height / _ROWS


def titles_of_slides(pages: list[Page], body: Font) -> Iterator[Line]:
    """Several slides may share one, which would then pass for a running header. One on most pages is a header."""
    counts = Counter(text for page in pages for text in {line.text for line in page.lines})
    most = min(len(pages) - 1, max(_FEW_PAGES, _MOST_PAGES * len(pages)))
    for page in (page for page in pages if is_a_slide(page, body)):
        size = max(HEADING_SIZE * body.size, *(line.size for line in page.lines))
        largest = [line for line in page.lines if line.size == size and line.upright and not line.text.isdecimal()]
        if all(line.baseline > _TOP * page.height for line in largest):
            yield from (line for line in largest if counts[line.text] <= most)


def without_early_steps(blocks: list[Block], slides: list[Page]) -> list[Block]:
    """A slide that is shown point by point is saved as a page for each step. Only the last is read."""
    if not slides:
        return blocks
    pages: dict[int | None, dict[int, Block]] = defaultdict(dict)
    for number, block in enumerate(blocks):
        if block.role in MESSAGE:
            pages[block.page_at(0)][number] = block
    marked = list(blocks)
    for slide in slides:
        own, following = pages[slide.number], pages[slide.number + 1].values()
        repeated = {number for number, one in own.items() if any(_repeats(it, one) for it in following)}
        large = {number for number, one in own.items() if one.font and is_slide_type(one.font.size, slide)}
        if large and large <= repeated:  # a menu in small print may differ
            for number in repeated:
                if own[number].role is Role.PROSE or len(repeated) == len(own):  # what is left needs its heading
                    marked[number] = blocks[number].as_role(Role.REPEATED)
    return marked


def _repeats(later: Block, block: Block) -> bool:
    """A step may add words to a point, but a longer title is that of another slide."""
    return later.text == block.text or (block.role is Role.PROSE and later.text.startswith(f"{block.text} "))


def as_points(groups: list[LineGroup]) -> Iterator[LineGroup]:
    """The paragraphs, cut before each new point. The longest one fills its box, and would pass for a wrapped line."""
    partings = dict(_partings(groups))
    for group in groups:
        has_end_marks = any(is_finished(line.text) or _SENTENCE_END.search(line.text) for line in group.lines)
        point = LineGroup.of(group.page, group.lines[0], group.indented)
        for before, line in pairwise(group.lines):
            if _opens_a_point(point.lines[0], before, line, has_end_marks, partings.get(line.size)):
                yield point
                point = LineGroup.of(group.page, line)
            else:
                point.add(line)
        point.fills_last_line = group.fills_last_line
        yield point


def _partings(groups: list[LineGroup]) -> Iterator[tuple[float, float]]:
    """Each size whose points stand apart, with the step from line to line beyond which they do."""
    steps = defaultdict(list)
    for before, line in pairwise(line for group in groups for line in group.lines):
        step = before.baseline - line.baseline
        if before.size == line.size and abs(before.left - line.left) < 1 and step > line.size:
            steps[line.size].append((step, line))
    for size, found in steps.items():
        parting = _PARTING * min(_WIDEST_WRAP * size, *(step for step, _ in found))
        close = [line for step, line in found if step <= parting]
        are_points = len(close) > 1 and all(line.text[0].isupper() for line in close)  # as wrapped lines seldom all are
        if len(close) < len(found) and not are_points:
            yield size, parting


def _opens_a_point(first: Line, before: Line, line: Line, has_end_marks: bool, parting: float | None) -> bool:
    if first.has_a_drawn_bullet:
        return False  # the next one has parted them already
    if _has_a_marker(first):
        is_alike = _has_a_marker(line) and bool(_DASH.match(line.text)) == bool(_DASH.match(first.text))
        return is_alike and abs(line.left - first.left) < INDENT * line.size
    last = before.text.rpartition(" ")[2]
    leads_on = before.hyphenated or last.endswith(",") or (len(last) <= _LONGEST_LINK and last in FUNCTION_WORDS)
    if has_end_marks or leads_on or runs_on(before.text, line.text):
        return False
    if parting:
        return before.baseline - line.baseline > parting
    return line.text[0].isupper() and reads_as_words(before.text)  # which a title with capitals does not


def _has_a_marker(line: Line) -> bool:
    return bool(LIST_START.match(line.text) or _DASH.match(line.text))


def block_on_a_slide(block: Block, group: LineGroup, page: Page) -> Block | None:
    """The block as the slide's title or as a point, if it is either. A title that is a finding is still ranked."""
    first, text = group.lines[0], block.text
    if not is_slide_type(group.size, page) or any(line.has_columns or line.cell for line in group.lines):
        return None
    words = sum(any(map(str.isalpha, word)) for word in text.split())
    is_largest = all(line.size < group.size for line in page.lines if line not in group.lines)
    has_an_ornament = is_largest and first.baseline > _TOP * page.height  # as a title may
    if (first.has_a_drawn_bullet and not has_an_ornament) or _has_a_marker(first):
        return replace(block, list_item=True) if words + 1 >= FEWEST_WORDS else None
    if text[0].islower() or CAPTION.match(text):
        return None
    if first.baseline == max(line.baseline for line in page.lines if line.size >= group.size):
        is_at_the_top = first.baseline > _TOP * page.height and all(one.size <= group.size for one in page.lines)
        role = Role.PROSE if is_sentence(text) else Role.HEADING
        return (
            replace(block, role=role, level=1)
            if is_at_the_top and page.number > 1 and 0 < words <= _LONGEST_TITLE
            else None
        )
    return replace(block, list_item=True) if words >= FEWEST_WORDS and reads_as_words(text) and not group.bold else None
