"""PDF: the lines of each page, with their fonts and places. `structure` makes paragraphs of them."""

from dataclasses import replace

from summarizer.document.page_range import PageRange
from summarizer.errors import InputError
from summarizer.readers.pdf.file import extract
from summarizer.structure.content import Content
from summarizer.structure.typography import blocks_and_title

_STAMP = 100  # characters a page; a scanner's stamp or page numbers on top of the images do not make them text


def read(data: bytes) -> Content:
    """The text of every page."""
    return _read(data, None)


def read_excerpt(data: bytes, wanted: PageRange) -> Content:
    """The text of some pages, and of a few around them."""
    notice = "It is too long to read whole, so a section that starts well before the chosen pages is not named."
    content = _read(data, wanted)
    return replace(content, notices=(*content.notices, notice))


def _read(data: bytes, wanted: PageRange | None) -> Content:
    pages, page_count, title = extract(data, wanted)
    images = tuple(page.number for page in pages if page.mostly_image)
    letters = sum(len(line.text) for page in pages for line in page.lines)
    if not letters or (len(images) == len(pages) and letters < _STAMP * len(pages)):
        raise InputError("The PDF holds no text, so it is probably a scan. It needs OCR before it can be read.")
    cropped = ", ".join(str(page.number) for page in pages if page.cropped_lines)
    notices = (f"Text outside the visible part of a page was not read (page {cropped}).",) if cropped else ()
    return Content.of(*blocks_and_title(pages, title), notices, page_count, images)
