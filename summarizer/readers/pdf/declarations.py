"""What a PDF says of itself: its bookmarks, and the structure tags of its text."""

import ctypes
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.readers.pdf.glyphs import bare
from summarizer.structure.blocks import Role
from summarizer.structure.bookmarks import Bookmark
from summarizer.structure.lines import FURNITURE, Declared

_ROLES_AND_LEVELS: dict[str, tuple[Role, int | None]] = {
    **dict.fromkeys(("Title", "H"), (Role.HEADING, 1)),
    **{f"H{level}": (Role.HEADING, level) for level in range(1, 10)},
    **dict.fromkeys(("Note", "FENote"), (Role.FOOTNOTE, None)),
    **dict.fromkeys(("TOC", "TOCI"), (Role.CONTENTS, None)),
    **dict.fromkeys(("TD", "TH"), (Role.TABLE, None)),
    "Caption": (Role.CAPTION, None),
    "Figure": (Role.LABEL, None),
}
# By each name as PDFium writes it, since a page of tables has a thousand tags to look up.
_KINDS: dict[object, tuple[Role, int | None]] = {
    f"{tag}\0".encode("utf-16-le"): kind for tag, kind in _ROLES_AND_LEVELS.items()
}
_MOST_BOOKMARKS, _DEEPEST_TAG = 5000, 40  # a damaged file can have loops
_LONGEST_TAG = 64  # bytes
_ARTIFACT = "Artifact\0".encode("utf-16-le")
_count_marks = bare(raw.FPDFPageObj_CountMarks, ctypes.c_int)
_count_children = bare(raw.FPDF_StructElement_CountChildren, ctypes.c_int)
_get_child = bare(raw.FPDF_StructElement_GetChildAtIndex, raw.FPDF_STRUCTELEMENT)
_get_content_of_child = bare(raw.FPDF_StructElement_GetChildMarkedContentID, ctypes.c_int)
_get_type = bare(raw.FPDF_StructElement_GetType, ctypes.c_ulong)
_get_content = bare(raw.FPDFPageObj_GetMarkedContentID, ctypes.c_int)


def bookmarks_of(pdf: pdfium.PdfDocument) -> Iterator[Bookmark]:
    """The file's outline, in order."""
    for entry in islice(pdf.get_toc(), _MOST_BOOKMARKS):
        title = string_from(raw.FPDFBookmark_GetTitle, entry)
        index = place.get_index() if (place := entry.get_dest()) else None
        yield Bookmark(title, entry.level + 1, None if index is None else index + 1)


def title_of(pdf: pdfium.PdfDocument) -> str:
    """The title in the file's properties, which is often only the name of a template."""
    return property_of(pdf, "Title")


def property_of(pdf: pdfium.PdfDocument, name: str) -> str:
    """One of the file's properties. pypdfium2's own call fails on a damaged one."""
    return " ".join(string_from(raw.FPDF_GetMetaText, pdf, name.encode()).split())


class Tags:
    """The tags of one page."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._by_content: dict[int, Declared] = {}
        self._elements, self._name = count(1), ctypes.create_string_buffer(_LONGEST_TAG)
        if tree := raw.FPDF_StructTree_GetForPage(page):
            try:
                for index in range(raw.FPDF_StructTree_CountChildren(tree)):
                    self._walk(raw.FPDF_StructTree_GetChildAtIndex(tree, index), None, 0)
            finally:
                raw.FPDF_StructTree_Close(tree)

    @property
    def declare_cells(self) -> bool:
        """Whether any text is tagged as a table's."""
        return any(declared.role is Role.TABLE for declared in self._by_content.values())

    def of(self, address: int | None) -> Declared | None:
        """What is declared of the object that draws some text."""
        if not address or _count_marks(pointer := ctypes.c_void_p(address)) < 1:
            return None
        if (content := _get_content(pointer)) >= 0:
            return self._by_content.get(content)
        drawn = ctypes.cast(pointer, raw.FPDF_PAGEOBJECT)
        name, length = (ctypes.c_ushort * (len(_ARTIFACT) // 2))(), ctypes.c_ulong()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(drawn, 0), name, ctypes.sizeof(name), length)
        return FURNITURE if bytes(name) == _ARTIFACT else None

    def _walk(self, element: Any, outer: Declared | None, depth: int) -> None:
        if not element or depth > _DEEPEST_TAG:
            return
        # A heading may stand in a table that lays out the page. A note's mark in a heading stays part of it.
        if outer is None or outer.role is Role.TABLE:
            length = _get_type(element, self._name, _LONGEST_TAG)
            if kind := _KINDS.get(self._name[:length]):
                outer = Declared(*kind, next(self._elements))
        for index in range(_count_children(element)):
            if child := _get_child(element, index):
                self._walk(child, outer, depth + 1)
            elif outer and (content := _get_content_of_child(element, index)) >= 0:
                self._by_content[content] = outer


def string_from(getter: Any, *arguments: Any) -> str:
    """The text that one of PDFium's functions writes into a buffer. pypdfium2's own getters raise on bad UTF-16."""
    length = getter(*arguments, None, 0)
    getter(*arguments, buffer := (ctypes.c_ushort * (length // 2))(), length)
    return bytes(buffer).decode("utf-16-le", "ignore").rstrip("\0")
