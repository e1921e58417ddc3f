"""PowerPoint files. A slide is a page, and its title a section."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.group import GroupShape

from summarizer.languages.characters import CJK_CHARACTER, collapse, is_finished, normalize, raised
from summarizer.limits import MAX_LINES, check_limit, check_raw_text
from summarizer.readers.archives import open_archive
from summarizer.readers.files import whole_file
from summarizer.readers.formatting import STRUCK_OUT, gap_for
from summarizer.readers.slide_figures import join_figures
from summarizer.readers.symbols import FORMULA, in_font
from summarizer.structure.blocks import Block, Role, text_of
from summarizer.structure.content import Content
from summarizer.structure.line_breaks import MarkedLine, paragraphs_of
from summarizer.structure.slides import FEWEST_WORDS
from summarizer.structure.spelling import Spelling
from summarizer.structure.tables import Cell, table_blocks
from summarizer.structure.typewriter import TYPEWRITER, has_signs_of_code, is_a_command
from summarizer.structure.wording import is_layout_table

_ROLES = dict.fromkeys((PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.SLIDE_NUMBER), Role.RUNNING_HEADER)
_LONGEST_TITLE = 100  # characters, of a text box that stands in for a title
_FEWEST_CHARACTERS = 8  # of a bullet without an end mark, in a script without spaces
_STRUCK = ".//a:r[a:rPr/@strike='sngStrike' or a:rPr/@strike='dblStrike']"
_TYPED = Spelling("", typeset=False)


def read(data: bytes) -> Content:
    """Each slide from top to bottom, and then its speaker's notes."""
    with whole_file("PowerPoint", ".pptx"):
        has_diagrams = any(name.startswith("ppt/diagrams/") for name in open_archive(data).namelist())
        slides = Presentation(io.BytesIO(data)).slides
        parts = [*slides, *(slide.notes_slide for slide in slides if slide.has_notes_slide)]
        struck = [run for part in parts for run in part.element.xpath(_STRUCK) if run.text.strip()]
        for run in struck:
            run.text = gap_for(run.text)
        blocks = [
            replace(block, pages=((0, number),)) for number, slide in enumerate(slides, 1) for block in _slide(slide)
        ]
    check_limit(len(blocks), MAX_LINES, "lines")
    check_raw_text(text_of(blocks))
    notices = ("Text in SmartArt diagrams is not read. Save the slides as PDF to include it.",) if has_diagrams else ()
    title = next((block.text for block in blocks if block.role is Role.HEADING and block.page_at(0) == 1), None)
    return Content.of(blocks, title, notices + (STRUCK_OUT,) * bool(struck), len(slides))


def _slide(slide: Any) -> list[Block]:
    _simplify(slide.element)
    shapes = list(_in_reading_order(slide.shapes))
    join_figures(shapes)
    title = _title_shape(slide, shapes)
    blocks = [Block(_clean(title.text), Role.HEADING, level=1)] if title else []
    blocks += [block for shape in shapes if shape != title for block in _shape(shape)]
    if slide.has_notes_slide and slide.notes_slide.notes_text_frame:
        _simplify(slide.notes_slide.element)
        blocks += _paragraphs(slide.notes_slide.notes_text_frame, Role.PROSE)
    if slide.element.get("show") in ("0", "false"):
        return [replace(block, role=Role.HIDDEN) for block in blocks]
    return blocks


def _simplify(slide: Any) -> None:
    """Keep what the library's plain text would lose: superscripts, symbols, and shapes that hold an equation."""
    for wrapper in slide.findall(".//{*}AlternateContent"):
        for shape in wrapper.findall("{*}Choice/{*}sp"):
            wrapper.addprevious(shape)
    for equation in slide.findall(".//{*}p/{*}m"):
        run = equation.getparent().add_r()
        run.text = FORMULA
        equation.addprevious(run)
    for run in slide.iterfind(".//{*}r/{*}rPr/{*}latin/../.."):
        run.text = in_font(run.rPr.find("{*}latin").get("typeface", ""), run.text)
    for run in slide.iterfind(".//{*}r/{*}rPr/{*}sym/../.."):  # this font is for the private characters alone
        font = run.rPr.find("{*}sym").get("typeface", "")
        run.text = "".join(one if one.isprintable() else in_font(font, one) for one in run.text)
    for run in slide.iterfind(".//{*}r/{*}rPr[@baseline]/.."):
        if float(run.rPr.get("baseline").rstrip("%")) > 0:
            run.text = raised(run.text)


def _in_reading_order(shapes: Iterable[Any]) -> Iterator[Any]:
    """The file lists shapes in the order in which they were drawn."""
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        yield from _in_reading_order(shape.shapes) if isinstance(shape, GroupShape) else [shape]


def _title_shape(slide: Any, shapes: list[Any]) -> Any:
    """The title's placeholder, or else a short text at the top."""
    texts = [shape for shape in shapes if shape.has_text_frame and _clean(shape.text) and _role(shape) is Role.PROSE]
    if slide.shapes.title in texts:
        return slide.shapes.title
    top = texts[0].text.strip() if texts else ""
    return texts[0] if top and len(top) <= _LONGEST_TITLE and "\n" not in top and not is_finished(top) else None


def _role(shape: Any) -> Role:
    return _ROLES.get(shape.placeholder_format.type, Role.PROSE) if shape.is_placeholder else Role.PROSE


def _shape(shape: Any) -> Iterator[Block]:
    if shape.has_text_frame:
        yield from _paragraphs(shape.text_frame, _role(shape))
    elif getattr(shape, "has_table", False):
        cells = list(shape.table.iter_cells())
        if is_layout_table([_clean(cell.text) for cell in cells]):
            yield from (block for cell in cells for block in _paragraphs(cell.text_frame, Role.PROSE))
        else:
            yield from table_blocks(list(map(_cell, row.cells)) for row in shape.table.rows)


def _cell(cell: Any) -> Cell:
    return Cell(_clean(cell.text), _paragraphs(cell.text_frame, Role.PROSE))


def _paragraphs(frame: Any, role: Role) -> Iterator[Block]:
    """A bullet is a sentence even without an end mark, unless it is only a few words."""
    for paragraph in frame.paragraphs:
        text = paragraph.text
        if role is Role.PROSE and _is_code(text, paragraph):
            yield Block(_clean(text), Role.CODE)
            continue
        lines = [MarkedLine(normalize(line), bold=False, link=False) for line in text.split("\v")]
        for block in paragraphs_of(lines, Block("", role), _TYPED):
            yield replace(block, role=Role.FRAGMENT) if role is Role.PROSE and _is_fragment(block.text) else block


def _is_code(text: str, paragraph: Any) -> bool:
    return is_a_command(text) or (has_signs_of_code(text) and _is_typed(paragraph))  # asking for the fonts is slow


def _is_typed(paragraph: Any) -> bool:
    fonts = [run.font.name or "" for run in paragraph.runs if run.text.strip()]
    return bool(fonts) and all(map(TYPEWRITER.search, fonts))


def _is_fragment(text: str) -> bool:
    unspaced = len(CJK_CHARACTER.findall(text))
    return not is_finished(text) and len(text.split()) < FEWEST_WORDS and unspaced < _FEWEST_CHARACTERS


def _clean(text: str) -> str:
    return collapse(normalize(text.replace("\v", " ")))
