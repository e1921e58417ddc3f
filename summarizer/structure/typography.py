"""What each paragraph of a typeset page is, from its font, its place and its wording."""

import re
from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import BULLET, LIST_START, Block, Font, Role
from summarizer.structure.chart_labels import without_chart_labels
from summarizer.structure.columns import in_reading_order
from summarizer.structure.contents import as_contents, has_dot_leader, leads_to_a_page, lists_pages
from summarizer.structure.figures import (
    captions_whole,
    continuations_as_prose,
    figure_text,
    notes_of_a_table,
    tables_whole,
)
from summarizer.structure.flow import continuations
from summarizer.structure.footnotes import closes_its_column, lines_of_notes
from summarizer.structure.grouping import group_lines
from summarizer.structure.late_headings import with_late_blocks_in_place, with_side_headings_first, with_title_first
from summarizer.structure.layout import (
    HEADING_SIZE,
    NOTE_START,
    SMALL_SIZE,
    LineGroup,
    Placed,
    body_font,
)
from summarizer.structure.lines import Line, Page
from summarizer.structure.margins import running_lines
from summarizer.structure.panels import with_panels
from summarizer.structure.roles import classify
from summarizer.structure.run_in import parted_after_heading
from summarizer.structure.short_lines import infer_headings
from summarizer.structure.slides import as_points, block_on_a_slide, is_a_slide, titles_of_slides, without_early_steps
from summarizer.structure.spelling import Spelling
from summarizer.structure.title_page import title_of, without_masthead
from summarizer.structure.wording import (
    CAPTION,
    LEADS_ON,
    LONGEST_STYLED_HEADING,
    PROSE_SHARE,
    cell_says_something,
    function_word_share,
    is_prose_paragraph,
    is_sentence,
    opens_in_lower_case,
)
from summarizer.structure.wrapping import rejoin

_BOLD_HEADING_SIZE = 0.84  # of the body's size, as a bold heading may be a little smaller than the text
_NUMBERED_IN_CAPITALS = re.compile(r"(?:[IVX]+|\d{1,2})\. [A-Z]{3}[A-Z ,&-]*")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_TWO_FIGURES = re.compile(r"\d[%)]? (?!\d{3}$)[-−(]?[\d.,]*\d[%)]?$")  # and not one, as in "142 000"
_SIGN_OF_CODE = re.compile(r"^(?:\$|\w+>) | -[a-z]|(?<!\S)/\w+/|[{}]|[^\W_]_[^\W_]|</?\w+>| <- |\w\(\"")
_LABEL_AND_CAPITAL = re.compile(r"\S+ \d+(?= [A-Z])")
_COMMENT = re.compile(r"//|/\*|# (?!\d)")
_PUNCTUATION_OF_CODE, _CHARACTERS_A_SIGN = re.compile(r'[][{}()<>;=_/\\$#"]'), 25
_LONGEST_FIGURES = 16  # characters
_SOME_FUNCTION_WORDS = 0.1  # the share that tells the start of a sentence from a row of labels


def blocks_and_title(pages: list[Page], declared_title: str = "") -> tuple[list[Block], str | None]:
    """The blocks of typeset pages in reading order, and the title if the first pages show one."""
    body = body_font(pages)
    running = running_lines(pages, body.size).difference(titles_of_slides(pages, body))
    spelling = Spelling("\n".join(line.as_printed for page in pages for line in page.lines), typeset=True)
    placed: list[Placed] = []
    for page, notes in zip(pages, lines_of_notes(pages, running), strict=True):
        aside = running.intersection(page.lines).union(notes)
        own = _text_of(page, [line for line in page.lines if line not in aside], body, spelling)
        own = with_side_headings_first(with_panels(own, page, placed, body) if page.frames else own, placed)
        own = with_late_blocks_in_place(own, placed, body.size)
        placed += with_title_first(own, placed) if page.number > 1 else own  # the first has a masthead
        furniture = [LineGroup.of(page.number, line) for line in page.lines if line in running]
        for role, groups in ((Role.FOOTNOTE, group_lines(page.number, notes)), (Role.RUNNING_HEADER, furniture)):
            placed += [(group.block(*group.joined(spelling), role), group) for group in groups]
    groups = [group for _, group in placed]
    blocks = tables_whole(classify([block for block, _ in placed]), groups)
    blocks = captions_whole(continuations_as_prose(blocks, groups, body), groups, body)
    title = title_of(blocks, body, declared_title)
    blocks = without_masthead(blocks, groups, title)
    blocks = list(figure_text(without_chart_labels(blocks, body), groups, body))
    blocks = without_early_steps(blocks, [page for page in pages if is_a_slide(page, body)])
    return infer_headings(rejoin(blocks, spelling, dict(continuations(blocks, groups)))), title


def _text_of(page: Page, lines: list[Line], body: Font, spelling: Spelling) -> list[Placed]:
    """The blocks of those of a page's lines that are neither furniture nor notes."""
    lines = in_reading_order(lines)
    groups = group_lines(page.number, lines, page.frames, page.pictures)
    if on_a_slide := is_a_slide(page, body):
        groups = list(as_points(groups))
    placed: list[Placed] = []
    for group in groups:
        text, runs = group.joined(spelling)
        declared = _as_declared(text, group, body)
        if (
            on_a_slide
            and not declared
            and (block := block_on_a_slide(group.block(text, runs, Role.PROSE), group, page))
        ):
            placed.append((block, group))
            continue
        role, level = declared or (_role(group, text, groups, body, page.height), None)
        for part in parted_after_heading(group.block(text, runs, role, level), group.run_in_heading):
            is_an_item = group.lines[0].has_a_drawn_bullet or LIST_START.match(part.text)
            placed.append((replace(part, list_item=True) if is_an_item else part, group))
    return as_contents(placed) if lists_pages(lines) else notes_of_a_table(placed, body)


def _as_declared(text: str, group: LineGroup, body: Font) -> tuple[Role, int | None] | None:
    """Its role and level by its tag. Tags are often set by looks, so the text must bear one out."""
    declared = group.lines[0].declared
    if declared is None or CAPTION.match(text) or any(line.declared is None for line in group.lines):
        return None
    words = len(text.split())
    if declared.role is Role.HEADING:
        if words > LONGEST_STYLED_HEADING or opens_in_lower_case(text):
            return None
        return Role.PROSE if is_sentence(text) else Role.HEADING, declared.level
    # A note in the body's own type starts afresh; the text that follows its mark may have been tagged with it.
    if declared.role is Role.FOOTNOTE and group.size >= SMALL_SIZE * body.size and opens_in_lower_case(text):
        return None
    # A table or a figure may be a box of key messages.
    if declared.role in (Role.TABLE, Role.LABEL) and (
        group.lines[0].cell or is_prose_paragraph(text) or is_sentence(text) or LIST_START.match(text)
    ):
        return None
    return None if declared.role is Role.RUNNING_HEADER else (declared.role, None)


def _role(group: LineGroup, text: str, page: list[LineGroup], body: Font, height: float) -> Role:
    lines = group.lines
    small = group.size < SMALL_SIZE * body.size
    if lines[0].cell and not (group.bold and _heads_its_cell(group, page, body)):
        return Role.PROSE if cell_says_something(text) and not has_dot_leader(text) else Role.TABLE
    if _is_labelled(lines[0], text) or (small and text.startswith(("Note:", "Notes:", "Source:", "Sources:"))):
        return Role.CAPTION
    if has_dot_leader(text):
        return Role.CONTENTS if leads_to_a_page(text) else Role.TABLE
    with_columns = [line for line in lines if line.has_columns]
    rows = bool(with_columns) and (2 * len(with_columns) > len(lines) or not is_finished(text))
    if (rows or _are_rows_of_figures(lines)) and not is_prose_paragraph(text):
        return Role.TABLE
    if small and (NOTE_START.match(text) or closes_its_column(group, page, body.size, height)):
        return Role.FOOTNOTE
    if _is_code(group, text, body):
        return Role.CODE
    if _may_head(group, text, body):
        return Role.AUTHORS if group.page == 1 and re.search(r"[@†‡∗]|Universit|Institut", text) else Role.HEADING
    if small and not (
        is_finished(text) or text.endswith(LEADS_ON) or is_prose_paragraph(text) or _is_cut_short(group, text)
    ):
        return Role.LABEL
    return Role.PROSE


def _is_labelled(first: Line, text: str) -> bool:
    """A label in bold needs no sign after it, as in "Fig. 2 EMG of the hand"."""
    label = _LABEL_AND_CAPITAL.match(text) if first.opens_bold else None
    return CAPTION.match(label[0] if label else first.run_in_heading or text) is not None


def _is_code(group: LineGroup, text: str, body: Font) -> bool:
    """Whether it is in typewriter type, and is a comment, or has a program's signs or few function words."""
    if not all(line.monospace for line in group.lines) or (group.font.face == body.face and is_sentence(text)):
        return False
    is_a_comment = _COMMENT.match(text)
    has_signs = is_a_comment or (_SIGN_OF_CODE.search(text) and not is_sentence(text))
    if has_signs and group.size <= HEADING_SIZE * body.size:
        # A program's messages are worded as prose, but so is a mail that a report quotes in this type.
        is_dense = is_a_comment or len(_PUNCTUATION_OF_CODE.findall(text)) > len(text) / _CHARACTERS_A_SIGN
        return bool(is_dense and group.font.face != body.face) or not is_prose_paragraph(text)
    return function_word_share(text) < PROSE_SHARE and not _may_head(group, text, body)


def _may_head(group: LineGroup, text: str, body: Font) -> bool:
    if not _stands_out(group, text, body) or is_sentence(text) or BULLET.match(text):
        return False
    if not opens_in_lower_case(text):
        return True
    # After its number, a heading in a large type of its own may open with a name in lower case.
    has_its_own_type = group.size > HEADING_SIZE * body.size and group.font.face != body.face
    return has_its_own_type and text[0].isdigit() and not (text.endswith(LEADS_ON) or is_finished(text))


def _heads_its_cell(group: LineGroup, page: list[LineGroup], body: Font) -> bool:
    under = (other for other in page if other.lines[0].cell == group.lines[0].cell and not other.bold)
    return group.size > HEADING_SIZE * body.size or any(len(other.lines) > 1 for other in under)


def _are_rows_of_figures(lines: list[Line]) -> bool:
    """Whether most lines end in two numbers. TeX sets a table's columns too close for their gaps to show it."""
    if len(lines) == 1 or not _TWO_FIGURES.search(lines[-1].text[-_LONGEST_FIGURES:]):
        return False
    return sum(bool(_TWO_FIGURES.search(line.text[-_LONGEST_FIGURES:])) for line in lines) > len(lines) / 2


def _stands_out(group: LineGroup, text: str, body: Font) -> bool:
    """Whether it is short, and larger than the text, or bold, or a line by itself in a font of its own."""
    if text.count(" ") >= LONGEST_STYLED_HEADING or not _TWO_LETTERS.search(text):
        return False
    font, line = group.font, group.lines[0]
    is_stopped = is_finished(text) and not text.endswith("?")
    own_face = len(group.lines) == 1 and font.face != body.face and not (line.mixed or line.monospace or is_stopped)
    if len(group.lines) == 1 and _NUMBERED_IN_CAPITALS.fullmatch(text):  # small capitals measure less than the text
        return True
    about_body_size = font.size > _BOLD_HEADING_SIZE * body.size or text.isupper()
    return font.size > HEADING_SIZE * body.size or (
        about_body_size and (font.bold or (own_face and not group.fills_last_line))
    )


def _is_cut_short(group: LineGroup, text: str) -> bool:
    return group.fills_last_line and (function_word_share(text) > _SOME_FUNCTION_WORDS or text.endswith((",", "-")))
