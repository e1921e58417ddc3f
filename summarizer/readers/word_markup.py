"""Rewriting a Word file's XML where mammoth would drop text, keep hidden text, or miss a heading."""

import io
import re
import zipfile
from typing import Any

from lxml import etree

from summarizer.readers.files import notices_of
from summarizer.readers.symbols import FORMULA, as_drawn, is_symbol_font

_NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "o": "urn:schemas-microsoft-com:office:office",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}
_W = f"{{{_NAMESPACES['w']}}}"
_TEXT_PARTS = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_ON = "[not(@w:val='0' or @w:val='false' or @w:val='off')]"
_EQUATIONS = "//m:oMath[not(ancestor::m:oMath)]|//w:object[starts-with(o:OLEObject/@ProgID, 'Equation')]"
_RAISED_BY_HAND = (  # by three points or more, beside a run that is not
    "//w:r/w:rPr[not(w:vertAlign)]/w:position[@w:val >= 6][../../preceding-sibling::w:r[1][not(w:rPr/w:position)]]"
)
_FIELDS_WITHOUT_RESULT = (
    "//w:fldSimple[not(.//w:t)]|//w:instrText[../following-sibling::w:r[1]/w:fldChar/@w:fldCharType='end']"
)
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL (\d{2,3}) .*\\f "?Symbol')
_DEEPEST_HEADING, _BODY_LEVEL = 6, 9  # Word's outline level 9 means ordinary text


def _find(element: Any, path: str, **variables: str) -> Any:
    return element.xpath(path, namespaces=_NAMESPACES, **variables)


def _parsed(xml: bytes) -> Any:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, huge_tree=True))


def simplified(archive: zipfile.ZipFile) -> tuple[io.BytesIO, tuple[str, ...]]:
    """The file without its pictures, and a notice for each kind of content that is not read."""
    styles = (
        _parsed(archive.read("word/styles.xml")) if "word/styles.xml" in archive.namelist() else etree.Element("none")
    )
    result = io.BytesIO()
    notices: dict[str, None] = {}
    with zipfile.ZipFile(result, "w") as copy:
        for name in archive.namelist():
            content = archive.read(name) if name.endswith((".xml", ".rels")) else b""
            if _TEXT_PARTS.fullmatch(name):
                tree = _parsed(content)
                _spell_out_symbols(tree)
                notices |= dict.fromkeys(_drop_unread(tree, styles))
                _keep_all_text(tree)
                _declare_roles(tree, styles)
                content = etree.tostring(tree)
            copy.writestr(name, content)
    return result, tuple(notices)


def _spell_out_symbols(tree: Any) -> None:
    """Those in the Symbol font, and those that stand in a sentence as an equation of one line of characters."""
    for text in _find(tree, "//w:r/w:rPr/w:rFonts[contains(@w:ascii, 'Symbol')]/../../w:t"):
        if is_symbol_font(_find(text, "string(../w:rPr/w:rFonts/@w:ascii)")):
            text.text = as_drawn(text.text or "")
    for code in _find(tree, _FIELDS_WITHOUT_RESULT):
        if field := _SYMBOL_FIELD.match(code.text or code.get(f"{_W}instr", "")):
            _put_text(code, as_drawn(chr(int(field[1]))))
    for equation in _find(tree, "//m:oMath[not(*[not(self::m:r)])][not(parent::m:oMathPara)]"):
        _put_text(equation, "".join(_find(equation, f"m:r[not(w:rPr/w:vanish{_ON})]/m:t/text()")))


def _put_text(element: Any, words: str) -> None:
    """In place of an element that stands among the runs or within one."""
    element.clear()
    element.tag = f"{_W}r"
    etree.SubElement(element, f"{_W}t").text = words


def _drop_unread(tree: Any, styles: Any) -> tuple[str, ...]:
    hidden = _find(tree, f"//w:r[w:rPr/w:vanish{_ON}]")
    for style in _find(styles, f"w:style[w:rPr/w:vanish{_ON}]/@w:styleId"):
        hidden += _find(tree, "//w:r[w:rPr/w:rStyle/@w:val=$id or ../w:pPr/w:pStyle/@w:val=$id]", id=style)
    texts = [text for run in hidden for text in _find(run, "w:t")]
    for text in texts:
        text.text = ""
    equations = _find(tree, _EQUATIONS)
    for equation in equations:
        if _find(equation, "not(parent::m:oMathPara) and ancestor::w:p[1]//w:t[normalize-space()]"):
            _put_text(equation, FORMULA)
    unread = {
        "Hidden text was": texts,
        "Equations were": equations,
        "Comments were": _find(tree, "//w:commentReference"),
    }
    return notices_of(unread)


def _keep_all_text(tree: Any) -> None:
    etree.strip_tags(tree, f"{_W}fldSimple", f"{_W}dir", f"{_W}bdo")
    # mammoth knows neither the double line through a text nor characters that are raised by hand.
    for line in _find(tree, f"//w:r/w:rPr/w:dstrike{_ON}"):
        etree.strip_elements(line.getparent(), f"{_W}strike")
        line.tag = f"{_W}strike"
    for shift in _find(tree, _RAISED_BY_HAND):
        shift.tag = f"{_W}vertAlign"
        shift.set(f"{_W}val", "superscript")
    for old in _find(tree, "//w:br[@w:type='column' or @w:type='page']|//w:cr|//w:ptab"):
        old.tag, old.text = f"{_W}t", " "
    # A text box is stored twice, for new programs and for old ones. It follows its paragraph, so as to cut no sentence.
    for copy in _find(tree, "//mc:Fallback[../mc:Choice//w:txbxContent]"):
        copy.clear()
    for box in reversed(_find(tree, "//w:txbxContent[ancestor::w:p]")):
        (anchor,) = _find(box, "ancestor::w:p[1]")
        for part in reversed(box):
            anchor.addnext(part)


def _declare_roles(tree: Any, styles: Any) -> None:
    """Give the style of a heading to each paragraph that has an outline level, from itself or from its styles."""
    by_id = {style.get(f"{_W}styleId"): style for style in _find(styles, "w:style")}
    levels: dict[str, list[str]] = {}
    for name in by_id:
        lineage = [name]
        while (parent := _find(by_id[lineage[-1]], "string(w:basedOn/@w:val)")) in by_id and parent not in lineage:
            lineage.append(parent)
        levels[name] = [level for one in lineage for level in _find(by_id[one], "w:pPr/w:outlineLvl/@w:val")]
    for properties in _find(tree, "//w:p/w:pPr[w:pStyle or w:outlineLvl]"):
        name = _find(properties, "string(w:pStyle/@w:val)")
        level = next(iter([*_find(properties, "w:outlineLvl/@w:val"), *levels.get(name, ())]), "")
        shown = _find(by_id[name], "string(w:name/@w:val)") if name in by_id else name
        if re.match(r"(?i)toc ?\d|table of figures", shown):
            name = "Contents"
        elif level.isdecimal() and int(level) < _BODY_LEVEL and shown.lower() not in ("title", "caption"):
            name = f"Heading{min(int(level) + 1, _DEEPEST_HEADING)}"
        else:
            continue
        etree.strip_elements(properties, f"{_W}pStyle", f"{_W}numPr")
        etree.SubElement(properties, f"{_W}pStyle").set(f"{_W}val", name)
