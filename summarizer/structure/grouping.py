"""From a page's lines to its paragraphs: where each starts, by position and font above all."""

import re
from collections.abc import Sequence

from summarizer.languages import ENGLISH, FUNCTION_WORDS
from summarizer.languages.characters import MARK, is_finished
from summarizer.languages.dictionary import english_words
from summarizer.structure.blocks import BULLET, LIST_START, Role
from summarizer.structure.layout import NOTE_START, PART_NUMBER, LineGroup
from summarizer.structure.lines import Area, Line
from summarizer.structure.spacing import (
    INDENT,
    NARROWEST_COLUMN,
    PARAGRAPH_GAP,
    SAME_COLUMN,
    SAME_SIZE,
    Leading,
    column_edges,
)
from summarizer.structure.wording import CAPTION, opens_in_lower_case, reads_as_words
from summarizer.structure.wrapping import runs_on

# Distances are in ems, that is, in multiples of the font's size.
_SAME_ROW = 0.4  # a line that is no lower than this stands beside the one before
_RAGGED = 1.5  # the room that a typesetter may leave although the next word would fit
# These are shares of another measure.
_EVEN_STEP = 1.1  # of the leading: a step that surely parts no paragraphs
_MUCH_LARGER, _DISPLAY_SIZE = 1.1, 1.25  # of the size of the lines next to it
_FULL_LINE_SLACK = 0.25  # of the line's width

_FEWEST_ENGLISH = 3  # stop words in a line; other languages share one or two
_SECTION_NUMBER = re.compile(r"(?:[IVX]{1,4}|[A-F])\. [A-Z]")
_ITEM_NUMBER = re.compile(r"([0-9]{1,3})[.)] [A-Z]")


def group_lines(
    page: int, lines: list[Line], frames: Sequence[Area] = (), pictures: Sequence[Area] = ()
) -> list[LineGroup]:
    """The paragraphs of a page's lines, which must be in reading order."""
    if not lines:
        return []
    groups: list[LineGroup] = []
    leading = Leading(page, lines)
    for line, (left, right) in zip(lines, column_edges(lines, (*frames, *pictures)), strict=True):
        last = groups[-1] if groups else None
        step = leading.between(last.lines[-1], line, last.fills_last_line) if last else 0
        if not last or _starts_paragraph(last, line, right, step) or _opens_a_point(last.lines[-1], line, step, frames):
            groups.append(LineGroup.of(page, line, indented=line.left - left > INDENT * line.size))
        else:
            last.add(line)
        width = line.right - left
        reaches_edge = max(right, groups[-1].lines[0].right) - line.right < _FULL_LINE_SLACK * width
        groups[-1].fills_last_line = width > NARROWEST_COLUMN * line.size and reaches_edge
    return groups


def _is_justified(group: LineGroup, line: Line, right: float) -> bool:
    """Whether wide gaps only stretch a line of words to the margin. The cells of a table are no such words."""
    previous, earlier = group.lines[-1], group.lines[-2] if group.lines[1:] else None
    if previous.has_columns and not earlier and line.text[0].isupper() and not runs_on(previous.text, line.text):
        return False  # as an agenda's item is, with its time set flush right
    return (
        abs(line.size - previous.size) <= SAME_SIZE * line.size
        and all(
            right - one.right < one.size and (reads_as_words(one.text) or _runs_on_flush(above, one))
            for above, one in ((earlier, previous), (previous, line))
            if one.has_columns
        )
        and any(not one.has_columns for one in (*group.lines, line))
    )


def _runs_on_flush(above: Line | None, line: Line) -> bool:
    """Whether it has no figure, and both margins of an unfinished line. German nouns look like a table's heads."""
    if above is None or above.has_columns or is_finished(above.text) or any(map(str.isdigit, line.text)):
        return False
    return max(abs(above.left - line.left), abs(above.right - line.right)) < 1


def _is_declared_heading(line: Line) -> bool:
    return line.declared is not None and line.declared.role is Role.HEADING


def _is_mistagged(group: LineGroup, line: Line) -> bool:
    """Whether what is declared as a heading is a full line whose sentence goes on in the same type."""
    previous = group.lines[-1]
    is_alike = _is_plainly_next(previous, line, group.size) and previous.face == line.face
    return is_alike and group.fills_last_line and runs_on(previous.text, line.text)


def _is_centred_heading(line: Line, following: Line) -> bool:
    """A numbered line in the text's own type, over another such heading or far in from the text's left edge."""
    if not _SECTION_NUMBER.match(line.text) or not following.text[0].isupper():
        return False
    is_far_in = line.left - following.left > SAME_COLUMN * line.size and reads_as_words(following.text)
    return is_far_in or (line.text.isupper() and _SECTION_NUMBER.match(following.text) is not None)


def _is_a_dash(group: LineGroup, line: Line) -> bool:
    """Whether the dash that opens a line, under a full one, is no bullet: it is one of a pair, or joins two names."""
    previous = group.lines[-1]
    if LIST_START.match(group.lines[0].text) or abs(line.left - previous.left) >= 1:
        return False
    if line.text.startswith("– "):
        return len(group.lines) > 1 and previous.text[-1].isalnum()
    is_paired = any(" - " in one.text for one in (*group.lines[-2:], line))
    return line.text.startswith("- ") and opens_in_lower_case(line.text) and is_paired


def _is_plainly_next(previous: Line, line: Line, size: float) -> bool:
    """Most lines open with a word in lower case and in the paragraph's size, and need none of the finer rules."""
    is_a_word = line.text[:2].isalpha() and line.text[0].islower()
    return (
        is_a_word
        and line.size == size
        and line.bold == previous.bold
        and not (line.has_columns or previous.has_columns)
    )


def _opens_a_point(previous: Line, line: Line, leading: float, frames: Sequence[Area]) -> bool:
    """The points in a journal's box may have neither bullets nor full stops, and only a little space between them."""
    if not frames or previous.baseline - line.baseline < _EVEN_STEP * leading or re.search(MARK, line.text):
        return False  # a raised mark pushes its line down too
    last = previous.text.rpartition(" ")[2]
    may_end = last.isalpha() and last.islower() and last not in FUNCTION_WORDS and not previous.hyphenated
    is_framed = any(frame.holds(line.left + 1, line.baseline) for frame in frames)
    return may_end and is_framed and line.text[:2].istitle() and abs(line.left - previous.left) < 1


def _wraps_in_bold(group: LineGroup, line: Line) -> bool:
    """Whether the bold words that open a line finish those above, which are then no heading by themselves."""
    opening, last = group.lines[0].text, group.lines[-1].text.rpartition(" ")[2]
    leads_on = last in FUNCTION_WORDS or last.endswith(",")
    return line.opens_bold and bool(leads_on or BULLET.match(opening) or CAPTION.match(opening))


def _opens_an_item(group: LineGroup, line: Line, short: bool) -> bool:
    """Whether its number is a list's, although the line above has no end mark. That line may be short."""
    first, previous = group.lines[0], group.lines[-1]
    if short and LIST_START.match(first.text):
        return True
    if previous.text.rpartition(" ")[2] in FUNCTION_WORDS and not _is_english(previous):
        return False  # German writes a date as "zum 2. Februar"
    if short:
        return line.left - previous.left > INDENT * group.size
    number, following = (_ITEM_NUMBER.match(one.text) for one in (first, line))
    return bool(number and following and int(following[1]) == int(number[1]) + 1) and line.left < first.left + 1


def _is_a_bare_name(group: LineGroup, line: Line) -> bool:
    """Whether it is one short line over English text that opens with a name in lower case, such as "iPhone"."""
    name, opening = group.lines[-1], line.text.partition(" ")[0].rstrip(",;:")
    is_short = len(group.lines) == 1 and 2 * name.width < line.width and abs(name.left - line.left) < 1
    return is_short and _is_english(line) and not (line.opens_bold or opening in english_words())


def _is_english(line: Line) -> bool:
    return len(ENGLISH.stop.intersection(line.text.split())) >= _FEWEST_ENGLISH


def _ends_under_the_indent(group: LineGroup, line: Line) -> bool:
    """A paragraph's last word may be shorter than the indent of the line above."""
    is_its_end = line.text[:2].isalpha() and line.text[0].islower() and is_finished(line.text)
    return is_its_end and group.fills_last_line and group.lines[-1].left - line.left < SAME_COLUMN * line.size


def _starts_paragraph(group: LineGroup, line: Line, right: float, leading: float) -> bool:
    previous, size = group.lines[-1], group.size
    if line.cell != previous.cell or line.has_a_drawn_bullet:
        return True
    step = previous.baseline - line.baseline
    overlap = line.left <= previous.right and (line.right >= previous.left or _ends_under_the_indent(group, line))
    if not (overlap and _SAME_ROW * size < step < PARAGRAPH_GAP * leading):
        return True
    if (previous.declared or line.declared) and (_is_declared_heading(previous) or _is_declared_heading(line)):
        return previous.declared != line.declared and not _is_mistagged(group, line)
    if previous.hyphenated or previous.ends_within_a_name:
        return False
    if (
        group.bold
        and previous.text.endswith(":")
        and line.bold
        and line.size == size
        and opens_in_lower_case(line.text)
    ):
        return bool(LIST_START.match(line.text))  # the rest of a title
    closed = is_finished(previous.text) or previous.text.endswith(":")
    room = right - previous.right - _RAGGED * size
    short = room > 0 and line.width * (len(line.text.partition(" ")[0]) + 1) / len(line.text) < room  # its first word
    if not (closed or short) and _is_plainly_next(previous, line, size):
        return False
    if line.cell and not (
        closed or line.bold != previous.bold or LIST_START.match(line.text) or (short and line.text[0].isupper())
    ):
        return False
    if BULLET.match(line.text):
        return closed or short or not _is_a_dash(group, line)
    if len(group.lines) == 1 and PART_NUMBER.fullmatch(previous.text):
        return True
    if len(group.lines) == 1 and _is_centred_heading(previous, line):
        return True
    if (line.has_columns or previous.has_columns) and not _is_justified(group, line, right):
        return True
    if line.run_in_heading and closed:
        return True
    stands_short = line.right + _RAGGED * size < right and not is_finished(line.text)
    other_face = (
        line.face != previous.face and not (line.mixed or previous.mixed) and (short or (closed and stands_short))
    )
    if line.bold != previous.bold or abs(line.size - size) > SAME_SIZE * size or other_face:
        # A phrase in bold or in small capitals may fill a line in the middle of a sentence.
        is_displayed = size > _DISPLAY_SIZE * line.size and line.text[0].isupper()
        is_a_heading = is_displayed or (group.bold and not _wraps_in_bold(group, line))
        in_mid_sentence = not (closed or short or is_a_heading)
        if not closed and opens_in_lower_case(line.text) and abs(line.size - size) <= SAME_SIZE * size:
            return is_a_heading and _is_a_bare_name(group, line)
        return not (in_mid_sentence and step < _EVEN_STEP * leading and line.size < _MUCH_LARGER * size)
    if NOTE_START.match(line.text) or (closed and CAPTION.match(line.text) and short):
        return closed or short
    if LIST_START.match(line.text) and (closed or _opens_an_item(group, line, short)):
        return True
    hanging = len(group.lines) > 1 and previous.left - group.lines[0].left > INDENT * size
    if hanging and previous.left - line.left > INDENT * size:
        return closed or short
    is_indented = line.left - previous.left > INDENT * size
    if closed and is_indented and (len(group.lines) > 1 or short):
        return True
    is_centred = abs(line.left + line.right - previous.left - previous.right) < size
    is_set_off = (is_indented and not is_centred) or (previous.monospace and not line.monospace)
    stands_alone = len(group.lines) == 1 and not (previous.run_in_heading or previous.has_a_drawn_bullet or line.bold)
    return short and (closed or ((stands_alone or is_set_off) and line.text[0].isupper()))
