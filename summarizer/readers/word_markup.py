"""Rewriting a Word file's XML where mammoth would drop text, keep hidden text, or miss a heading."""

import io
import re
import zipfile
from typing import Any

from lxml import etree

from summarizer.readers.files import notices_of
from summarizer.readers.symbols import FORMULA
from summarizer.readers.word_roles import declare_roles
from summarizer.readers.word_signs import spell_out_signs
from summarizer.readers.word_styles import inherit_formats, lineages
from summarizer.readers.word_xml import ON, W, find, put_text

_TEXT_PARTS = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_EQUATIONS = "//m:oMath[not(ancestor::m:oMath)]|//w:object[starts-with(o:OLEObject/@ProgID, 'Equation')]"
_RAISED_BY_HAND = (  # by three points or more, beside a run that is not
    "//w:r/w:rPr[not(w:vertAlign)]/w:position[@w:val >= 6][../../preceding-sibling::w:r[1][not(w:rPr/w:position)]]"
)
_DROP_CAPS = "//w:p[w:pPr/w:framePr[@w:dropCap='drop' or @w:dropCap='margin']][following-sibling::*[1][self::w:p]]"


def _parsed(xml: bytes) -> Any:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, huge_tree=True))


def simplified(archive: zipfile.ZipFile) -> tuple[io.BytesIO, tuple[str, ...]]:
    """The file without its pictures, and a notice for each kind of content that is not read."""
    styles = (
        _parsed(archive.read("word/styles.xml")) if "word/styles.xml" in archive.namelist() else etree.Element("none")
    )
    result, by_id = io.BytesIO(), lineages(styles)
    notices: dict[str, None] = {}
    with zipfile.ZipFile(result, "w") as copy:
        for name in archive.namelist():
            content = archive.read(name) if name.endswith((".xml", ".rels")) else b""
            if _TEXT_PARTS.fullmatch(name):
                tree = _parsed(content)
                inherit_formats(tree, by_id)
                notices |= dict.fromkeys((*spell_out_signs(tree), *_drop_unread(tree)))
                _keep_all_text(tree)
                declare_roles(tree, by_id)
                content = etree.tostring(tree)
            copy.writestr(name, content)
    return result, tuple(notices)


def _drop_unread(tree: Any) -> tuple[str, ...]:
    hidden = find(tree, f"//w:r[w:rPr/w:vanish{ON}]")
    texts = [text for run in hidden for text in find(run, "w:t|w:r/w:t")]
    for text in texts:
        text.text = ""
    equations = find(tree, _EQUATIONS)
    for equation in equations:
        if find(equation, "not(parent::m:oMathPara) and ancestor::w:p[1]//w:t[normalize-space()]"):
            put_text(equation, FORMULA)
    unread = {
        "Hidden text was": texts,
        "Equations were": equations,
        "Comments were": find(tree, "//w:commentReference"),
        "The text of SmartArt was": find(tree, "//*[local-name() = 'relIds']"),
        "An embedded document was": find(tree, "//w:altChunk"),
    }
    return notices_of(unread)


def _keep_all_text(tree: Any) -> None:
    etree.strip_elements(tree, f"{W}rt", f"{W}rubyPr")  # the reading that is printed above a word
    etree.strip_tags(tree, *(f"{W}{name}" for name in ("fldSimple", "dir", "bdo", "ruby", "rubyBase")))
    # mammoth knows neither the double line through a text nor characters that are raised by hand.
    for line in find(tree, f"//w:r/w:rPr/w:dstrike{ON}"):
        etree.strip_elements(line.getparent(), f"{W}strike")
        line.tag = f"{W}strike"
    for shift in find(tree, _RAISED_BY_HAND):
        shift.tag = f"{W}vertAlign"
        shift.set(f"{W}val", "superscript")
    for old in find(tree, "//w:br[@w:type='column' or @w:type='page']|//w:cr|//w:ptab"):
        old.tag, old.text = f"{W}t", " "
    for capital in find(tree, _DROP_CAPS):
        for run in reversed(find(capital, "w:r")):
            capital.getnext().insert(len(find(capital.getnext(), "w:pPr")), run)
    # mammoth joins a paragraph whose mark is deleted to the next, even if that is a table's cell or there is none.
    for mark in find(tree, "//w:p[not(following-sibling::*[1][self::w:p])]/w:pPr/w:rPr/w:del"):
        mark.getparent().remove(mark)
    # A text box is stored twice, for new programs and for old ones. It follows its paragraph, so as to cut no sentence.
    for copy in find(tree, "//mc:Fallback[../mc:Choice//w:txbxContent]"):
        copy.clear()
    for box in reversed(find(tree, "//w:txbxContent[ancestor::w:p][not(ancestor::w:del)]")):
        (anchor,) = find(box, "ancestor::w:p[1]")
        for part in reversed(box):
            anchor.addnext(part)
