"""PDF: the lines of each page, with their fonts and places. `structure` makes paragraphs of them."""

from dataclasses import replace
from functools import partial

from summarizer.document.page_range import PageRange
from summarizer.errors import InputError
from summarizer.readers.ocr import SCREEN_PIXELS, Scan, notice_of, recognise
from summarizer.readers.pdf.file import STAMP, extract, scan_of
from summarizer.structure.content import Content
from summarizer.structure.lines import Page, Unread
from summarizer.structure.measured_sizes import with_even_sizes
from summarizer.structure.split_lines import with_whole_lines
from summarizer.structure.typography import blocks_and_title

_PAGES_NAMED = 10  # in a notice
_FOLIO = 12  # characters, of a page's number in a file whose other pages have text


def read(data: bytes) -> Content:
    """The text of every page."""
    return _read(data, None)


def read_excerpt(data: bytes, wanted: PageRange) -> Content:
    """The text of some pages, and of a few around them."""
    notice = "It is too long to read whole, so a section that starts well before the chosen pages is not named."
    content = _read(data, wanted)
    return replace(content, notices=(*content.notices, notice))


def picture(data: bytes, number: int) -> Scan:
    """One page, for the screen."""
    return scan_of(data, number, SCREEN_PIXELS, colour=True)


def _read(data: bytes, wanted: PageRange | None) -> Content:
    extracted, page_count, title = extract(data, wanted)
    if not any(page.lines or page.mostly_image for page in extracted) and (unread := _notices_of_unread(extracted)):
        raise _unreadable(unread)
    pages, notices = _with_scans_read(data, extracted)
    images = tuple(page.number for page in pages if page.mostly_image)
    return Content.of(*blocks_and_title(pages, title), notices + _notices_of_unread(pages), page_count, images)


def _unreadable(notices: tuple[str, ...]) -> InputError:
    return InputError(f"Nothing in the PDF can be read. {' '.join(notices)} Use a version that shows its text.")


def _notices_of_unread(pages: list[Page]) -> tuple[str, ...]:
    found = {kind: [str(page.number) for page in pages if kind in page.unread] for kind in Unread}
    return tuple(f"{kind} was not read (page {_listed(numbers)})." for kind, numbers in found.items() if numbers)


def _listed(numbers: list[str]) -> str:
    more = len(numbers) - _PAGES_NAMED
    return ", ".join(numbers[:_PAGES_NAMED]) + f" and {more:,} more" * (more > 0)


def _with_scans_read(data: bytes, pages: list[Page]) -> tuple[list[Page], tuple[str, ...]]:
    """The pages, with recognised text on those that have none. A file with some text opens without Tesseract too."""
    letters = sum(map(_letters, pages))
    is_scan = not letters or (all(page.mostly_image for page in pages) and letters < STAMP * len(pages))
    blank = [page.number for page in pages if page.mostly_image and _letters(page) < (STAMP if is_scan else _FOLIO)]
    layers = with_even_sizes([with_whole_lines(one) for one in pages if one.is_recognised and one.number not in blank])
    try:
        recognised = recognise(blank, partial(scan_of, data)) if blank else []
    except InputError as error:
        if is_scan:
            raise
        return _with_recognised(pages, layers, f"Some pages are images. {error}")
    if is_scan and not recognised and (unread := _notices_of_unread(pages)):
        raise _unreadable(unread)
    if is_scan and not recognised:
        raise InputError("The PDF holds no text, and none could be recognised. Scan it again, straight and at 300 dpi.")
    return _with_recognised(pages, [*layers, *recognised])


def _with_recognised(pages: list[Page], recognised: list[Page], *notices: str) -> tuple[list[Page], tuple[str, ...]]:
    """A scanner's own recognition errs as ours does."""
    by_number = {page.number: page for page in recognised}
    notice = [notice_of([page for page in pages if page.number in by_number])] if recognised else []
    return [by_number.get(page.number, page) for page in pages], (*notice, *notices)


def _letters(page: Page) -> int:
    return sum(len(line.text) for line in page.lines)
