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
ON = "[not(@w:val='0' or @w:val='false' or @w:val='off')]"


def find(element: Any, path: str, **variables: str) -> Any:
    """The result of an XPath, with Word's usual prefixes."""
    return element.xpath(path, namespaces=_NAMESPACES, **variables)


def put_text(element: Any, words: str) -> None:
    """In place of an element that stands among the runs or within one."""
    element.clear()
    element.tag = f"{W}r"
    etree.SubElement(element, f"{W}t").text = words


def lineages(styles: Any) -> dict[str, list[Any]]:
    """By its id, each style and then those that it is based on."""
    by_id = {style.get(f"{W}styleId"): style for style in find(styles, "w:style")}
    found = {name: [style] for name, style in by_id.items()}
    for lineage in found.values():
        while (parent := by_id.get(find(lineage[-1], "string(w:basedOn/@w:val)"))) not in (None, *lineage):
            lineage.append(parent)
    return found
