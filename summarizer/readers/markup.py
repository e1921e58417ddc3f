"""From an HTML tree to blocks. Markdown and DOCX come this way too."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree, html

from summarizer.errors import InputError
from summarizer.text.blocks import SUPERSCRIPTS, Block, Kind, collapse, is_finished, normalize
from summarizer.text.limits import MAX_CHARACTERS, MAX_LINES, check_limit, check_raw_text
from summarizer.text.prose import classify, infer_headings, is_prose_paragraph
from summarizer.text.wrapping import Spelling

_KINDS = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), Kind.HEADING),
    "pre": Kind.CODE,
    "caption": Kind.CAPTION,
    "figcaption": Kind.CAPTION,
    "address": Kind.AUTHORS,
    "nav": Kind.NAVIGATION,
}
_CONTAINERS = frozenset(
    "article aside blockquote body center dd details div dl dt figure footer form header hr html li main nav ol p "
    "section summary table tbody td tfoot th thead tr ul".split()
)
_UNSEEN = ("script", "style", "head", "template", "svg", "noscript", "annotation", "select", "button")
_NOTE = re.compile(r"(?:foot|end)note|^fn[-:\d]|^cite_note", re.I)


def parse(markup: str) -> Any:
    """The tree of a page or of a fragment."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        tree = html.document_fromstring(normalize(markup).encode(), parser)
    except etree.ParserError as error:
        raise InputError("The file holds no text. Check that it is the right one.") from error
    return tree


def blocks_of(tree: Any) -> tuple[Block, ...]:
    etree.strip_elements(tree, *_UNSEEN, with_tail=False)
    text = tree.text_content()
    check_raw_text(collapse(" ".join(tree.itertext())) if len(text) <= MAX_CHARACTERS else text)
    check_limit(int(tree.xpath("count(//p|//li|//tr)")), MAX_LINES, "lines")
    _unwrap_blocks(tree)
    try:
        blocks = list(_walk(tree, Kind.PROSE, False, Spelling(text, typeset=False)))
    except RecursionError as error:
        raise InputError("The markup is nested too deeply. Copy the text and paste it.") from error
    return tuple(infer_headings(classify(blocks)))


def _unwrap_blocks(tree: Any) -> None:
    """Make a block of each inline element that holds one, as a link around a heading or an unclosed tag does."""
    for block in list(tree.iter(*_CONTAINERS, *_KINDS)):
        parent = block.getparent()
        while parent is not None and not _is_block(parent):
            parent.tag, parent = "div", parent.getparent()


def _walk(element: Any, kind: Kind, item: bool, spelling: Spelling) -> Iterator[Block]:
    if element.tag == "table" and kind is Kind.PROSE and not _is_layout_table(element):
        yield from _table(element)
        return
    if kind is not Kind.NAVIGATION:
        kind = Kind.NAVIGATION if element.get("role") == "navigation" else _KINDS.get(element.tag, kind)
    if element.tag in ("li", "aside", "p") and _NOTE.search(element.get("id", "") + element.get("class", "")):
        kind = Kind.FOOTNOTE
    item = item or element.tag == "li"
    inline = [element.text or ""]
    for child in element:
        if _is_block(child):
            yield from _block("".join(inline), kind, item, spelling)
            yield from _walk(child, kind, item, spelling)
            inline = []
        else:
            inline.append(_inline_text(child))
        inline.append(child.tail or "")
    yield from _block("".join(inline), kind, item, spelling)


def _is_block(element: Any) -> bool:
    return element.tag in _CONTAINERS or element.tag in _KINDS


def _inline_text(element: Any) -> str:
    if element.tag == "br":
        return "\u2028"
    if element.tag == "sup" and re.fullmatch(r"[\d,]+", digits := element.text_content()):
        return digits.translate(SUPERSCRIPTS)
    return (element.text or "") + "".join(_inline_text(child) + (child.tail or "") for child in element)


def _block(text: str, kind: Kind, item: bool, spelling: Spelling) -> Iterator[Block]:
    # Two line breaks in a row are how some pages part their paragraphs.
    for part in [text] if kind is Kind.CODE else re.split(r"\u2028\s*\u2028", text):
        part = part.replace("\u2028", "\n")
        if part.strip():
            yield Block(part.strip() if kind is Kind.CODE else collapse(spelling.mend(part)), kind, item)


def _is_layout_table(table: Any) -> bool:
    """Whether the table only arranges running text on the page."""
    cells = [collapse(cell.text_content()) for cell in table.iter("td")]
    running = sum(len(cell) for cell in cells if is_finished(cell) and is_prose_paragraph(cell))
    return table.find(".//th") is None and running > 0.7 * sum(map(len, cells))


def _table(table: Any) -> Iterator[Block]:
    for element in table.iter(*_CONTAINERS, "br"):
        element.tail = " " + (element.tail or "")
    rows = []
    for part in table.xpath("./*[not(self::thead|self::tbody|self::tfoot)] | ./thead/* | ./tbody/* | ./tfoot/*"):
        cells = [collapse(cell.text_content()) for cell in (part if part.tag == "tr" else [part])]
        if part.tag == "caption" and cells[0]:
            yield Block(cells[0], Kind.CAPTION)
        elif any(cells):
            rows.append(" | ".join(cells).strip())
    if rows:
        yield Block("\n".join(rows), Kind.TABLE)
