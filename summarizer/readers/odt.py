"""OpenDocument text, by way of HTML."""

import re
from typing import Any

from lxml import etree

from summarizer.errors import InputError
from summarizer.readers.archives import open_archive, xml_member
from summarizer.readers.files import notices_of, whole_file
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import blocks_of, parse
from summarizer.readers.symbols import FORMULA, draws_signs, in_font
from summarizer.structure.content import Content
from summarizer.structure.typewriter import TYPEWRITER, Paragraph, code_among

_Formats = dict[str, dict[str, str]]  # by the name of a style

_TAGS = {
    "p": "p",
    "list": "ul",
    "list-item": "li",
    "line-break": "br",
    "table": "table",
    "table-header-rows": "thead",
    "table-rows": "tbody",
    "table-row": "tr",
    "table-cell": "td",
    "table-of-content": "menu",
    "note-citation": "sup",
    "note-body": "aside",
    "text-box": "div",
    "section": "div",
}
_STYLES = {"Title": "h1", "Subtitle": "h2", "Caption": "figcaption", "Preformatted_20_Text": "pre"}
_UNSEEN = ("tracked-changes", "annotation", "ruby-text", "binary-data", "object", "number", "script")
_ASIDES = ("note-body", "text-box", "custom-shape", "rect", "ellipse", "line")
_DESCRIPTIONS = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}*"  # of pictures
_MANIFEST, _NAMED_STYLES = "META-INF/manifest.xml", "styles.xml"
_BY_HAND = "{*}automatic-styles/{*}style"
_RAISED = re.compile(r"super|[1-9]\d|[1-9]\S* [1-8]\d%")  # by a tenth or more, or in smaller type
_DEEPEST_HEADING, _DEEPEST_STYLE = 6, 10


def read(data: bytes) -> Content:
    """The text as it stands with its tracked changes accepted."""
    with whole_file("OpenDocument", ".odt"):
        archive = open_archive(data)
        if b"encryption-data" in archive.read(_MANIFEST):
            raise InputError("The file is password-protected. Save it again without a password.")
        root = xml_member(archive, "content.xml")
        body = root.find("{*}body/{*}text")
        named = xml_member(archive, _NAMED_STYLES) if _NAMED_STYLES in archive.namelist() else None
        styles = _styles(named, root, "text")
        by_style = {name: _inherited(name, styles) for name in styles}
        has_comments = body.find(".//{*}annotation") is not None
        has_choices = body.xpath("boolean(.//@*[local-name() = 'type'][contains(., 'FORMDROPDOWN')])")
        has_equations = body.find(".//{*}object") is not None and _mark_equations(body, xml_member(archive, _MANIFEST))
        etree.strip_elements(body, _DESCRIPTIONS, *(f"{{*}}{name}" for name in _UNSEEN), with_tail=False)
        _move_asides_out(body)
        code = _code_in(body, _styles(named, root, "text", "paragraph"))
        for element in list(body.iter(etree.Element)):
            _to_html(element, styles, by_style)
        etree.strip_tags(body, "span")
        _join_preformatted(body, code)
    unread = {
        "Hidden text was": body.xpath("boolean(.//template[normalize-space()])"),
        "Equations were": has_equations,
        "Comments were": has_comments,
        "The choices in drop-down lists were": has_choices,
    }
    tree = parse(etree.tostring(body, encoding="unicode", method="html"))
    notices = notices_of(unread) + drop_struck_out(tree)
    return Content.of(blocks_of(tree), notices=notices)


def _styles(named: Any, root: Any, *families: str) -> dict[str, Any]:
    """By their names, the named styles of these families, and all formatting by hand."""
    of_any_family = () if named is None else named.iterfind("{*}styles/{*}style")
    found = (*(one for one in of_any_family if _attribute(one, "family") in families), *root.iterfind(_BY_HAND))
    return {_attribute(style, "name"): style for style in found}


def _code_in(body: Any, styles: dict[str, Any]) -> list[Any]:
    by_style = {name: _inherited(name, styles) for name in styles}

    def formats_of(text: Any) -> dict[str, str]:
        inner = text.getparent().getparent() if text.is_tail else text.getparent()
        found: dict[str, str] = {}
        for element in (inner, *inner.iterancestors("{*}span", "{*}p")):
            found = by_style.get(_attribute(element, "style-name"), {}) | found
        return found

    def as_set(paragraph: Any) -> Paragraph:
        parts = [formats_of(text) for text in paragraph.xpath(".//text()[normalize-space()]")]
        is_typed = all(TYPEWRITER.search(part.get("font-name", "")) for part in parts)
        is_bold = all(part.get("font-weight") == "bold" for part in parts)
        return Paragraph(" ".join(paragraph.itertext()).strip(), is_typed, is_bold)

    if not any(TYPEWRITER.search(formats.get("font-name", "")) for formats in by_style.values()):
        return []
    paragraphs = [one for one in body.iter("{*}p") if one.xpath("normalize-space()")]
    return [paragraphs[number] for number in code_among(list(map(as_set, paragraphs)))]


def _join_preformatted(body: Any, code: list[Any]) -> None:
    """Each line is a paragraph of its own, and only all of them together show whether they are running text."""
    for paragraph in code:
        paragraph.tag = "pre" if paragraph.tag == "p" else paragraph.tag
    for line in list(body.iter("pre")):
        if (before := line.getprevious()) is not None and before.tag == "pre":
            line.tag = "tt"
            before.extend([etree.Element("br"), line])


def _attribute(element: Any, name: str) -> str:
    """An attribute's value, in whichever namespace."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _mark_equations(body: Any, manifest: Any) -> bool:
    """Mark those that stand among words, and tell whether there are any at all."""
    kinds = {
        _attribute(entry, "full-path").strip("/"): _attribute(entry, "media-type") for entry in manifest.iter("{*}*")
    }
    objects = body.iter("{*}object")
    equations = [one for one in objects if kinds.get(_attribute(one, "href").strip("./"), "").endswith("formula")]
    for frame in (one.getparent() for one in equations):
        paragraph = next(frame.iterancestors("{*}p", "{*}h"), frame)
        if paragraph.xpath("boolean((text() | *[local-name() = 'span']/text())[normalize-space()])"):
            frame.text = FORMULA
    return bool(equations)


def _move_asides_out(body: Any) -> None:
    """A note or a shape is stored in the middle of a sentence. It goes after that paragraph."""
    for aside in reversed(list(body.iter(*(f"{{*}}{name}" for name in _ASIDES)))):
        if (paragraph := next(aside.iterancestors("{*}p", "{*}h"), None)) is not None:
            words_after, aside.tail = aside.tail, None
            place = etree.Element("span")
            place.text = words_after
            aside.addprevious(place)
            paragraph.addnext(aside)


def _inherited(name: str, styles: dict[str, Any]) -> dict[str, str]:
    """What a style sets, or one that it is based on."""
    found: dict[str, str] = {}
    for _ in range(_DEEPEST_STYLE):
        if (style := styles.get(name)) is None:
            break
        found = {etree.QName(key).localname: value for part in style for key, value in part.items()} | found
        name = _attribute(style, "parent-style-name")
    return found


def _formats(element: Any, by_style: _Formats) -> dict[str, str]:
    """Those of its style. Spans that fill it have the last word."""
    found = by_style.get(_attribute(element, "style-name"), {})
    is_filled = len(element) and not element.text and all(one.tag == element.tag and not one.tail for one in element)
    overruled = set.intersection(*(set(_formats(one, by_style)) for one in element)) if is_filled else set()
    return {key: value for key, value in found.items() if key not in overruled}


def _is_hidden(element: Any) -> bool:
    """A section, a field of text, or the paragraph that holds such a field."""
    fields = (element, *element.iterfind("{*}hidden-paragraph"))
    return _attribute(element, "display") == "none" or any(_attribute(one, "is-hidden") == "true" for one in fields)


def _to_html(element: Any, styles: dict[str, Any], by_style: _Formats) -> None:
    name, style = etree.QName(element).localname, _attribute(element, "style-name")
    direct, formats = styles.get(style), _formats(element, by_style)
    is_bold = formats.get("font-weight") == "bold"
    is_bold = is_bold and next(element.iterancestors("li"), None) is None  # a bold item is no heading
    tag = _TAGS.get(name, "span")
    if name == "h":
        tag = f"h{min(int(_attribute(element, 'outline-level') or 1), _DEEPEST_HEADING)}"
    elif name == "p":
        tag = _STYLES.get(style if direct is None else _attribute(direct, "parent-style-name"), tag)
    elif name == "span" and _RAISED.match(formats.get("text-position", "")):
        tag = "sup"
    elif name in ("s", "tab"):
        element.text = " "
    elif name == "span" and is_bold:
        tag = "b"
    if name == "span" and draws_signs(font := formats.get("font-name", "")):
        element.text = element.text and in_font(font, element.text)
        for child in element:
            child.tail = child.tail and in_font(font, child.tail)
    if name == "span" and formats.get("text-line-through-style", "none") != "none":
        tag = "del"
    if formats.get("display") == "none" or _is_hidden(element):
        tag = "template"
    element.attrib.clear()
    element.tag = tag
    if name == "note-body":
        element.set("class", "footnote")
    elif tag == "p" and is_bold and not len(element):
        etree.SubElement(element, "b").text, element.text = element.text, None
