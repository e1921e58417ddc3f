"""Giving a Word file's headings, contents and code the styles by which mammoth knows them."""

import re
from itertools import groupby
from typing import Any

from lxml import etree

from summarizer.readers.word_styles import Styles, inherited
from summarizer.readers.word_xml import ON, W, find
from summarizer.structure.wording import is_prose_paragraph, is_sentence

_DEEPEST_HEADING, _BODY_LEVEL = 6, 9  # Word's outline level 9 means ordinary text
_TYPEWRITER = re.compile(r"Courier|Consol|Menlo|Monaco|\bMono\b|Typewriter")
_RUNS = ".//w:r[normalize-space(w:t)]"
_SIGNS_OF_CODE = re.compile(r"[{}=]|[^:]//|[a-z]_[a-z]| --?[a-z]|[a-z]{2}\(")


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
    """Among text in other type, paragraphs that are all in a typewriter's are code, unless they read as prose."""
    fonts = inherited(styles, "w:rPr/w:rFonts/@w:ascii")
    typed = {name for name, found in fonts.items() if found and _TYPEWRITER.search(found[0])}
    used = set(find(tree, "//w:rFonts/@w:ascii|//w:pStyle/@w:val|//w:rStyle/@w:val"))
    if typed.isdisjoint(used) and not any(map(_TYPEWRITER.search, used)):
        return
    paragraphs = find(
        tree, f"//w:p[{_RUNS}][not(w:pPr/w:pStyle[starts-with(@w:val, 'Heading') or contains(@w:val, 'itle')])]"
    )
    runs = [list(run) for is_typed, run in groupby(paragraphs, lambda one: _is_typed(one, typed)) if is_typed]
    if 2 * sum(len(_text_of(run)) for run in runs) < len(_text_of(paragraphs)):
        for paragraph in (one for run in runs if _is_code(run) for one in run if not _is_a_sentence(one)):
            _restyle(paragraph, "Code")


def _is_typed(paragraph: Any, typed_styles: set[str]) -> bool:
    def is_typed(run: Any) -> bool:
        if font := find(run, "string(w:rPr/w:rFonts/@w:ascii)"):
            return _TYPEWRITER.search(font) is not None
        return not typed_styles.isdisjoint(find(run, "w:rPr/w:rStyle/@w:val|ancestor::w:p[1]/w:pPr/w:pStyle/@w:val"))

    return all(map(is_typed, find(paragraph, _RUNS)))


def _is_code(paragraphs: list[Any]) -> bool:
    """A line alone that is bold or in capitals is a heading."""
    text = _text_of(paragraphs)
    if len(paragraphs) == 1 and (text.isupper() or not find(paragraphs[0], f"{_RUNS}[not(w:rPr/w:b{ON})]")):
        return False
    return bool(_SIGNS_OF_CODE.search(text)) or not (is_sentence(text) or is_prose_paragraph(text))


def _is_a_sentence(paragraph: Any) -> bool:
    text = _text_of([paragraph])
    return text[0].isupper() and "=" not in text and (is_sentence(text) or is_prose_paragraph(text))


def _text_of(paragraphs: list[Any]) -> str:
    return " ".join("".join(find(one, ".//w:t/text()")) for one in paragraphs).strip()


def _restyle(paragraph: Any, style: str) -> None:
    if paragraph.find(f"{W}pPr") is None:
        paragraph.insert(0, paragraph.makeelement(f"{W}pPr"))
    properties = paragraph.find(f"{W}pPr")
    etree.strip_elements(properties, f"{W}pStyle", f"{W}numPr")
    etree.SubElement(properties, f"{W}pStyle").set(f"{W}val", style)
