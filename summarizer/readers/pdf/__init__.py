"""PDF: lines with their size and place, then paragraphs, then what each paragraph is."""

from summarizer.errors import InputError
from summarizer.readers.pages import PageRange
from summarizer.readers.pdf.extract import extract
from summarizer.readers.pdf.roles import blocks_and_title
from summarizer.text.blocks import Source


def read(data: bytes, wanted: PageRange | None = None) -> Source:
    pages, page_count = extract(data, wanted)
    images = tuple(page.number for page in pages if page.mostly_image)
    letters = sum(len(line.text) for page in pages for line in page.lines)
    # A scanner's stamp or page numbers on top of the images do not make them text.
    if not letters or (len(images) == len(pages) and letters < 100 * len(pages)):
        raise InputError("The PDF holds no text, so it is probably a scan. It needs OCR before it can be read.")
    blocks, title = blocks_and_title(pages)
    return Source(tuple(blocks), title=title, page_count=page_count, image_pages=images)
