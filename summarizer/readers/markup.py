"""From an HTML tree to blocks. Markdown and DOCX come this way too."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from lxml import etree, html

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, normalize, raised
from summarizer.limits import MAX_CHARACTERS, MAX_LINES, check_limit, check_raw_text
from summarizer.readers.formatting import mark_equations, sign_pictured, spell_out
from summarizer.readers.insets import keep_words_of_controls, part_insets
from summarizer.readers.style_sheets import apply_rules, rules_in
from summarizer.structure.blocks import Block, Role
from summarizer.structure.credits import with_its_credit
from summarizer.structure.line_breaks import MarkedLine, paragraphs_of, preformatted
from summarizer.structure.roles import classify
from summarizer.structure.short_lines import infer_headings
from summarizer.structure.spelling import Spelling
from summarizer.structure.tables import Cell, table_blocks
from summarizer.structure.wording import is_layout_table

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_ROLES = {
    **dict.fromkeys(_LEVELS, Role.HEADING),
    "pre": Role.CODE,
    "caption": Role.CAPTION,
    "figcaption": Role.CAPTION,
    "address": Role.AUTHORS,
    "nav": Role.NAVIGATION,
    "menu": Role.CONTENTS,
}
# Values of the attribute `role`, which hold for all that an element contains.
_SET_ASIDE = {"navigation": Role.NAVIGATION, "quoted-mail": Role.QUOTED, "signature": Role.SIGNATURE}
_CONTAINERS = frozenset(
    "article aside blockquote body center dd details div dl dt figure footer form header hr html li main nav ol p "
    "section summary table tbody td tfoot th thead tr ul".split()
)
_UNSEEN = ("script", "style", "head", "template", "svg", "noscript", "annotation", "select", "button", "rt", "rp")
_CALLOUTS = frozenset("admonition callout caution important note tip warning".split())
_LABELLED_LINK = re.compile(r"[\s\x01]*(?:[^\W\d]++ ?){1,3}:[\s\x01\x02]*(?=\x03\S+(?: \S+){3})")  # as "Read more: "
_LANGUAGE = re.compile(r"\blanguage-(?!(?:te?xt|plain\w*|markdown|md|none|quote)\b)")
_NOTE = re.compile(r"(?:foot|end)note|^fn[-:\d]|^cite_note", re.I)
# While a block's text is put together, control codes stand for its markup. `normalize` has removed any of its own.
_BREAK, _BOLD, _LINK = "\u2028", "\x01\x02", "\x03\x04"
_MARKS = dict.fromkeys(map(ord, _BOLD + _LINK))


def parse(markup: str) -> Any:
    """The tree of a page or of a fragment."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        tree = html.document_fromstring(normalize(markup).encode(), parser)
    except etree.ParserError as error:
        raise InputError("The file holds no text. Check that it is the right one.") from error
    # A character reference such as &#27; or &nbsp; becomes a character only now.
    for element in tree.iter() if "&" in markup else ():
        element.text, element.tail = (text and normalize(text) for text in (element.text, element.tail))
    apply_rules(tree, rules_in("\n".join(tree.xpath("//style[not(@media='print')]/text()"))))
    keep_words_of_controls(tree)
    mark_equations(tree)
    part_insets(tree, _is_block)
    return tree


def blocks_of(tree: Any) -> list[Block]:
    """The blocks of a tree, with the roles and levels that its elements declare or their wording shows."""
    return infer_headings(classify(declared_blocks(tree)))


def declared_blocks(tree: Any) -> list[Block]:
    """The blocks of a tree, with only the roles and levels that its elements declare."""
    etree.strip_elements(tree, *_UNSEEN, with_tail=False)
    spell_out(tree)
    text = tree.text_content()
    check_raw_text(collapse(" ".join(tree.itertext())) if len(text) <= MAX_CHARACTERS else text)
    check_limit(int(tree.xpath("count(//p|//li|//tr)")), MAX_LINES, "lines")
    _unwrap_blocks(tree)
    try:
        return list(_walk(tree, Block(""), Spelling(text, typeset=False)))
    except RecursionError as error:
        raise InputError("The markup is nested too deeply. Copy the text and paste it.") from error


def _unwrap_blocks(tree: Any) -> None:
    """Make a block of each inline element that holds one, as a link around a heading or an unclosed tag does."""
    for block in list(tree.iter(*_CONTAINERS, *_ROLES)):
        parent = block.getparent()
        while parent is not None and not _is_block(parent):
            parent.tag, parent = "div", parent.getparent()


def _walk(element: Any, outer: Block, spelling: Spelling) -> Iterator[Block]:
    """`outer` is a block without text that holds what the elements around this one declare."""
    if element.tag == "table" and outer.role is Role.PROSE and not _is_layout_table(element):
        yield from _table(element, partial(_walk, outer=outer, spelling=spelling))
        return
    declared = _declared(element, outer)
    if declared.role is Role.CODE and _names_a_language(element):
        yield from [Block(code, Role.CODE)] if (code := element.text_content().strip()) else ()
        return
    inline = [element.text or ""]
    for child in element:
        if _is_block(child):
            yield from _block("".join(inline), declared, spelling)
            inner = _walk(child, declared, spelling)
            yield from with_its_credit(list(inner)) if child.tag == "blockquote" else inner
            inline = []
        else:
            inline.append(_inline_text(child))
        inline.append(child.tail or "")
    yield from _block("".join(inline), declared, spelling)


def _declared(element: Any, outer: Block) -> Block:
    role = outer.role
    if role not in _SET_ASIDE.values():
        role = _SET_ASIDE.get(element.get("role")) or _ROLES.get(element.tag, role)
    if element.tag in ("li", "aside", "p") and _NOTE.search(element.get("id", "") + element.get("class", "")):
        role = Role.FOOTNOTE
    panel = outer.panel or (element.sourceline if _is_a_panel(element) else None)
    level = _LEVELS.get(element.tag, outer.level)
    return Block("", role, outer.list_item or element.tag == "li", level=level, panel=panel)


def _is_a_panel(element: Any) -> bool:
    """A box or a list of definitions, whose headings do not hold for the text after it. A banner holds no text."""
    is_marked = element.tag in ("dl", "aside") or not _CALLOUTS.isdisjoint(element.get("class", "").split())
    return is_marked and element.xpath("boolean(.//p|.//dd|.//li)")


def _names_a_language(element: Any) -> bool:
    """Then it is a program, however many sentences its comments hold."""
    return element.tag == "pre" and any(map(_LANGUAGE.search, element.xpath("@class|code/@class")))


def _is_block(element: Any) -> bool:
    return element.tag in _CONTAINERS or element.tag in _ROLES


def _inline_text(element: Any) -> str:
    if element.tag == "br":
        return _BREAK
    if element.tag == "img":
        return sign_pictured(element)
    if element.tag == "sup" and (mark := raised(element.text_content())) != element.text_content():
        return mark
    text = (element.text or "") + "".join(_inline_text(child) + (child.tail or "") for child in element)
    marks = _BOLD if element.tag in ("b", "strong") else _LINK if element.tag == "a" and element.get("href") else None
    return _BREAK.join(f"{marks[0]}{line}{marks[1]}" for line in text.split(_BREAK)) if marks else text


def _block(text: str, declared: Block, spelling: Spelling) -> Iterator[Block]:
    if declared.role is Role.CODE:
        yield from preformatted(text.translate(_MARKS).replace(_BREAK, "\n"))
        return
    lines = [
        MarkedLine(line.translate(_MARKS), _is_wholly(line, _BOLD), _is_a_link(line)) for line in text.split(_BREAK)
    ]
    yield from paragraphs_of(lines, declared, spelling)


def _is_a_link(line: str) -> bool:
    label = _LABELLED_LINK.match(line)
    return _is_wholly(line[label.end() :] if label else line, _LINK)


def _is_wholly(line: str, marks: str) -> bool:
    return marks[0] in line and not any(map(str.isalpha, re.sub(f"{marks[0]}[^{marks[1]}]*", "", line)))


def _is_layout_table(table: Any) -> bool:
    cells = (" ".join(cell.itertext()) for cell in table.iter("td", "th") if cell.find(".//td") is None)
    return table.get("role") == "presentation" or is_layout_table(list(map(collapse, cells)))


def _table(table: Any, as_prose: Callable[[Any], Iterator[Block]]) -> Iterator[Block]:
    def cell(element: Any) -> Cell:
        is_in_the_body = element.tag == "td" and element.getparent().getparent().tag != "tfoot"
        return Cell(_text_of_cell(element), as_prose(element) if is_in_the_body else None)

    parts = table.xpath("./*[not(self::thead|self::tbody|self::tfoot)] | ./thead/* | ./tbody/* | ./tfoot/*")
    captions = (_text_of_cell(part) for part in parts if part.tag == "caption")
    yield from (Block(caption, Role.CAPTION) for caption in captions if caption)
    yield from table_blocks(
        list(map(cell, part if part.tag == "tr" else [part])) for part in parts if part.tag != "caption"
    )


def _text_of_cell(element: Any) -> str:
    def text(element: Any) -> str:
        if element.tag == "sup":
            return raised(element.text_content())
        inner = (element.text or "") + "".join(text(child) + (child.tail or "") for child in element)
        return f" {inner} " if element.tag == "br" or _is_block(element) else inner

    return collapse(text(element))
