"""Finding and changing things in a Word file's XML."""

from typing import Any

from lxml import etree

_NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "o": "urn:schemas-microsoft-com:office:office",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}
W = f"{{{_NAMESPACES['w']}}}"
FONT_OF_SIGNS = "w:rFonts[not(@w:asciiTheme)][contains(@w:ascii, 'Symbol') or contains(@w:ascii, 'dings')]"
ON = "[not(@w:val='0' or @w:val='false' or @w:val='off')]"


def find(element: Any, path: str, **variables: str) -> Any:
    """The result of an XPath, with Word's usual prefixes."""
    return element.xpath(path, namespaces=_NAMESPACES, **variables)


def put_text(element: Any, words: str) -> None:
    """In place of an element that stands among the runs or within one."""
    element.clear()
    element.tag = f"{W}r"
    etree.SubElement(element, f"{W}t").text = words
