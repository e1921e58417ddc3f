"""Giving a Word file's headings, contents and code the styles by which mammoth knows them."""

import re
from typing import Any

from lxml import etree

from summarizer.readers.word_styles import Styles, inherited
from summarizer.readers.word_xml import ON, W, find
from summarizer.structure.typewriter import TYPEWRITER, Paragraph, code_among

_DEEPEST_HEADING, _BODY_LEVEL = 6, 9  # Word's outline level 9 means ordinary text
_RUNS = ".//w:r[normalize-space(w:t)]"
_ORDINARY = f"//w:p[{_RUNS}][not(w:pPr/w:pStyle[starts-with(@w:val, 'Heading') or contains(@w:val, 'itle')])]"


def declare_roles(tree: Any, styles: Styles) -> None:
    """In the tree of a part that holds text."""
    _declare_headings(tree, styles)
    _declare_code(tree, styles)


def _declare_headings(tree: Any, styles: Styles) -> None:
    """Give the style of a heading to each paragraph that has an outline level, from itself or from its styles."""
    levels = inherited(styles, "w:pPr/w:outlineLvl/@w:val")
    for properties in find(tree, "//w:p/w:pPr[w:pStyle or w:outlineLvl]"):
        name = find(properties, "string(w:pStyle/@w:val)")
        level = next(iter([*find(properties, "w:outlineLvl/@w:val"), *levels.get(name, ())]), "")
        shown = find(styles[name][0], "string(w:name/@w:val)") if name in styles else name
        if re.match(r"(?i)toc ?\d|table of figures", shown):
            name = "Contents"
        elif level.isdecimal() and int(level) < _BODY_LEVEL and shown.lower() not in ("title", "caption"):
            name = f"Heading{min(int(level) + 1, _DEEPEST_HEADING)}"
        else:
            continue
        _restyle(properties.getparent(), name)


def _declare_code(tree: Any, styles: Styles) -> None:
    fonts = inherited(styles, "w:rPr/w:rFonts/@w:ascii")
    typed = {name for name, found in fonts.items() if found and TYPEWRITER.search(found[0])}
    used = set(find(tree, "//w:rFonts/@w:ascii|//w:pStyle/@w:val|//w:rStyle/@w:val"))
    if typed.isdisjoint(used) and not any(map(TYPEWRITER.search, used)):
        return
    paragraphs = find(tree, _ORDINARY)
    for number in code_among([_as_set(paragraph, typed) for paragraph in paragraphs]):
        _restyle(paragraphs[number], "Code")


def _as_set(paragraph: Any, typed_styles: set[str]) -> Paragraph:
    def is_typed(run: Any) -> bool:
        if font := find(run, "string(w:rPr/w:rFonts/@w:ascii)"):
            return TYPEWRITER.search(font) is not None
        return not typed_styles.isdisjoint(find(run, "w:rPr/w:rStyle/@w:val|ancestor::w:p[1]/w:pPr/w:pStyle/@w:val"))

    text, is_bold = "".join(find(paragraph, ".//w:t/text()")), not find(paragraph, f"{_RUNS}[not(w:rPr/w:b{ON})]")
    return Paragraph(text.strip(), all(map(is_typed, find(paragraph, _RUNS))), is_bold)


def _restyle(paragraph: Any, style: str) -> None:
    if paragraph.find(f"{W}pPr") is None:
        paragraph.insert(0, paragraph.makeelement(f"{W}pPr"))
    properties = paragraph.find(f"{W}pPr")
    etree.strip_elements(properties, f"{W}pStyle", f"{W}numPr")
    etree.SubElement(properties, f"{W}pStyle").set(f"{W}val", style)
