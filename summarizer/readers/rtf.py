"""Rich Text Format."""

import re
from collections.abc import Callable
from dataclasses import replace

from striprtf.striprtf import rtf_to_text

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, is_finished, normalize, with_halves_joined
from summarizer.limits import MAX_CHARACTERS, check_limit
from summarizer.readers.files import decode, notices_of
from summarizer.readers.rtf_markup import as_seen, lifted
from summarizer.readers.symbols import FORMULA
from summarizer.structure.blocks import Block, Role
from summarizer.structure.content import Content
from summarizer.structure.line_breaks import breaks_a_sentence
from summarizer.structure.plain_text import plain_blocks
from summarizer.structure.wording import LONGEST_STYLED_HEADING, cell_says_something, is_sentence, opens_in_lower_case

_PICTURE_DATA = re.compile(r"(?>[0-9a-fA-F]{64,}+\s*+)++")
_FOOTNOTE = re.compile(r"\{(?:\\\*)?\\footnote\b")
_FIELD_CODE = re.compile(r"\{(?:\\\*)?\\fldinst\b")
_STYLES = re.compile(r"\{\\stylesheet\b")
_EQUATION = re.compile(r"\{\\mmath\b|\{\\object\b(?=[^{}]*+\{\\\*\\objclass Equation)")
_SHAPE, _TEXT_BOX = re.compile(r"\{\\shp(?:grp)?\b"), re.compile(r"\{\\shptxt\b")
_NOTE, _BOX = "\ufdd0", "\ufdd1"  # no text holds these; each stands on both sides of such a part
_LEVEL = "\ufdd2"  # stands before a heading's level, from 0
_OUTLINE_LEVEL, _LEVEL_MARK = re.compile(r"(?<!\\)\\outlinelevel([0-8])\b ?"), re.compile(rf"{_LEVEL}\d")
_LEVELLED = re.compile(rf"(?m)^([^\n{_LEVEL}]*+{_LEVEL}(\d).*)")
_BOX_IN_A_PARAGRAPH = re.compile(rf"(?:{_BOX}[^{_BOX}]*+{_BOX}[^\n{_BOX}]*+)++")
_LINE_BREAK, _LOOK_BACK = "\u2028", 80
_CELL, _FEWEST_WORDS = "\x1f", 4
_END_OF_A_CELL, _CELLS = re.compile(r"(?<!\\)\\(?:nest)?cell\b ?"), re.compile(rf"(?m)^[^\n{_CELL}]*+{_CELL}.*")
_CONTROL = re.compile(r"\\[a-z]++-?\d*+ ?")


def read(data: bytes) -> Content:
    """The text of an RTF file, with its footnotes at the end."""
    markup = decode(data)
    _check_length(_PICTURE_DATA.sub("", markup[: 2 * MAX_CHARACTERS]))  # the opening of a huge file is enough
    markup = _PICTURE_DATA.sub("", markup).strip("\ufeff\x00\x1a \t\r\n")
    if not markup.startswith("{\\rtf"):
        raise InputError("This is not an RTF file. Give it the suffix of its real format, such as .txt.")
    braces = re.sub(r"\\[\\{}]", "", markup)
    if braces.count("{") > braces.count("}"):
        raise InputError("The file is cut off. Save or download it again.")
    _check_length(markup)
    markup, dropped = as_seen(lifted(markup, _STYLES)[0])
    markup, equations = lifted(markup, _EQUATION, FORMULA)
    # striprtf would put a link's address into its sentence.
    marked = _OUTLINE_LEVEL.sub(rf"{_LEVEL}\1", lifted(markup, _FIELD_CODE)[0])
    body, notes, labels = _with_notes_apart(_END_OF_A_CELL.sub(_CELL, marked))
    text = "\n".join(line.rstrip("\t ") for line in body.split("\n"))
    # Every line end in RTF ends a paragraph, except between table rows. A line break may fall in a sentence.
    text = re.sub(r"(?<![|\t])\n", "\n\n", _CELLS.sub(_as_a_row, text.replace(f"\n{_CELL}", _CELL)))
    levels = {collapse(normalize(_LEVEL_MARK.sub("", line))): int(level) + 1 for line, level in _LEVELLED.findall(text)}
    text = _LEVEL_MARK.sub("", text)
    blocks = plain_blocks(
        re.sub(f" *{_LINE_BREAK}(?=(.?))", _break_or_space, text).rstrip(" \n") + "\n\n", rows_end_in_tabs=True
    )
    footnotes = (collapse(normalize(_LEVEL_MARK.sub("", note.replace(_CELL, " ")))) for note in notes)
    unread = {
        "Deleted, struck-out or hidden text was": dropped,
        "Equations were": equations,
        "Short labels in text boxes were": labels,
        "The choices in drop-down lists were": "FORMDROPDOWN" in markup,
    }
    return Content.of(
        (
            *(_as_declared(block, levels) for block in blocks),
            *(Block(note, Role.FOOTNOTE) for note in footnotes if note),
        ),
        notices=notices_of(unread),
    )


def _as_declared(block: Block, levels: dict[str, int]) -> Block:
    if (
        not levels
        or (level := levels.get(collapse(block.text))) is None
        or block.text.count(" ") > LONGEST_STYLED_HEADING
    ):
        return block
    if opens_in_lower_case(block.text) or block.text.endswith((",", ";", "; and", "; or")):
        return block  # a contract's clauses have levels too
    return replace(block, role=Role.PROSE if is_sentence(block.text) else Role.HEADING, level=level)


def _with_notes_apart(markup: str) -> tuple[str, list[str], list[str]]:
    """The text, its footnotes, and the labels in its text boxes, which would pass for headings."""
    markup = _between_marks(markup, _SHAPE, _BOX, lambda shape: "".join(lifted(shape, _TEXT_BOX)[1]))
    text = _plain(_between_marks(markup, _FOOTNOTE, _NOTE, str))
    parts = text.split(_NOTE)
    body = "".join(parts[::2])
    labels = [line for line in _lines_in_boxes(_LEVEL_MARK.sub("", body)) if line and not cell_says_something(line)]
    return _BOX_IN_A_PARAGRAPH.sub(_with_boxes_last, body), parts[1::2], labels


def _between_marks(markup: str, opening: re.Pattern[str], mark: str, content: Callable[[str], str]) -> str:
    """striprtf would drop such a group. It stays in its place, where the file's fonts and code page hold."""
    body, groups = lifted(markup.replace(mark, ""), opening, mark)
    contents = map(content, groups)
    return re.sub(mark, lambda _: f"{mark}{next(contents)}{mark}", body)


def _with_boxes_last(found: re.Match[str]) -> str:
    """A text box is stored in the middle of a sentence, and goes after that paragraph."""
    return "\n".join(["".join(found[0].split(_BOX)[::2]), *filter(cell_says_something, _lines_in_boxes(found[0]))])


def _lines_in_boxes(text: str) -> list[str]:
    return [line.strip() for box in text.split(_BOX)[1::2] for line in box.split("\n")]


def _as_a_row(cells: re.Match[str]) -> str:
    """Figures and names stay one row. Cells of words get a tab each, which parts them."""
    if all(cell.count(" ") < _FEWEST_WORDS - 1 and not is_finished(cell) for cell in cells[0].split(_CELL)):
        return cells[0].replace(_CELL, "|")
    return cells[0].rstrip(f"{_CELL} ").replace("\t", " ").replace(_CELL, "\t") + "\t"


def _break_or_space(found: re.Match[str]) -> str:
    before = found.string[max(0, found.start() - _LOOK_BACK) : found.start()].strip(f"{_LINE_BREAK} \n")
    return " " if before and found[1].strip() and breaks_a_sentence(before, found[1]) else "\n"


def _check_length(markup: str) -> None:
    if len(markup) > MAX_CHARACTERS:
        check_limit(len(_CONTROL.sub("", markup).replace("\\'", "")), MAX_CHARACTERS, "characters")


def _plain(markup: str) -> str:
    try:
        text = rtf_to_text(re.sub(r"(?<!\\)\\(?:line|column)\b ?", _LINE_BREAK, markup), errors="replace")
    except (LookupError, ValueError) as error:
        raise InputError("The file is damaged. Save it again, as RTF or DOCX.") from error
    return with_halves_joined(text)
