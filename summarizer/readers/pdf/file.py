"""Opening a PDF within the limits. All use of PDFium starts here, behind one lock."""

import random
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.document.page_range import PageRange
from summarizer.errors import InputError, LimitError
from summarizer.helpers import Helpers, Work
from summarizer.limits import MAX_CHARACTERS, check_limit, check_raw_text
from summarizer.progress import steps
from summarizer.readers.ocr import Scan
from summarizer.readers.pdf.as_printed import is_garbled
from summarizer.readers.pdf.bullets import with_drawn_bullets
from summarizer.readers.pdf.declarations import bookmarks_of, title_of
from summarizer.readers.pdf.glyphs import upright_text
from summarizer.readers.pdf.right_to_left import mirrored
from summarizer.readers.pdf.shadows import is_crowded, remove_shadows
from summarizer.readers.pdf.text_page import TextPage
from summarizer.readers.pdf.widgets import Field, fields_of
from summarizer.structure.bookmarks import Bookmark, with_bookmarks
from summarizer.structure.lines import Page, Unread

MAX_PAGES = 2000
# Pages around a chosen range are read too: they show the running headers and finish its sentences.
_CONTEXT_PAGES = 8
SCAN_PIXELS = 3300  # on the longer side, which is 300 to the inch on office paper
STAMP = 100  # characters a page; a scanner's stamp or page numbers on top of the images do not make them text
_SAMPLED_PAGES = 150
# A long file is read in turns, so that another visitor's PDF can have PDFium in between. Each opens it anew.
_PAGES_A_TURN, _MOST_TURNS = 50, 24
# In pages. To start a helper and to end it costs half a second, which one shorter file does not win back.
_HELPERS = Helpers(__name__, most=3, long_job=250, run_of_jobs=50)
_SAMPLING_MARGIN = 0.9  # of the estimated length, which is what a file has at least
# A page is mostly image where it has fewer characters than this, and images cover this share of it.
_LITTLE_TEXT, _IMAGE_SHARE = 1000, 0.25
_LOWEST_RULES = 24  # of a page, among which one may divide off its notes; links are underlined too
_MOST_FRAMES = 24  # of a page; more are the cells of a table, or the parts of a drawing
# PDFium is not thread-safe, and takes the whole process down when two threads are inside it.
_LOCK = threading.RLock()


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    """A PDF, with PDFium kept for this thread alone."""
    try:
        with _LOCK, closing(pdfium.PdfDocument(data)) as pdf:
            yield pdf
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("The PDF is password-protected. Save a copy without the password.") from error
        raise InputError(
            "This is not a whole PDF: it is cut off, damaged or of another format. Download or save it again."
        ) from error


@contextmanager
def _opened_with_its_form(data: bytes) -> Iterator[pdfium.PdfDocument]:
    """Or its fields would be neither read nor drawn."""
    with opened(data) as pdf:
        pdf.init_forms()
        yield pdf


def extract(data: bytes, wanted: PageRange | None) -> tuple[list[Page], int, str]:
    """The pages needed, the number of pages in the file, and the title that it declares."""
    with _opened_with_its_form(data) as pdf:
        numbers = _numbers_to_read(len(pdf), wanted)
        _check_amount_of_text(pdf, numbers)
        bookmarks, count, title = list(bookmarks_of(pdf)), len(pdf), title_of(pdf)
        anew = partial(_pages, data, bookmarks)
        if len(numbers) <= _PAGES_A_TURN:
            return _in_turns(anew, numbers, partial(_pages_of, pdf, bookmarks)), count, title
    return _in_turns(anew, numbers), count, title


def _in_turns(read: Work[int, Page], numbers: list[int], here: Work[int, Page] | None = None) -> list[Page]:
    _HELPERS.expect(len(numbers))
    size = max(_PAGES_A_TURN, len(numbers) // _MOST_TURNS)
    turns = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    shared = (_HELPERS.share(read, turn, here) for turn in turns)
    return [page for pages in steps(shared, "Reading pages", len(turns), "part") for page in pages]


def _pages(data: bytes, bookmarks: list[Bookmark], numbers: Iterable[int]) -> list[Page]:
    with _opened_with_its_form(data) as pdf:
        return _pages_of(pdf, bookmarks, numbers)


def _pages_of(pdf: pdfium.PdfDocument, bookmarks: list[Bookmark], numbers: Iterable[int]) -> list[Page]:
    return [with_bookmarks(_page(pdf, number), bookmarks) for number in numbers]


def scan_of(data: bytes, number: int, pixels: int = SCAN_PIXELS, colour: bool = False) -> Scan:
    """The picture of one page, with this many pixels on its longer side."""
    with _opened_with_its_form(data) as pdf, closing(pdf[number - 1]) as page:
        turn, scale = page.get_rotation(), pixels / max(page.get_size())
        page.set_rotation(0)
        with closing(page.render(scale, grayscale=not colour)) as bitmap:
            return Scan(bitmap.to_pil().copy(), 1 / scale, turn)


def _numbers_to_read(count: int, wanted: PageRange | None) -> list[int]:
    numbers = range(1, count + 1)
    if wanted:
        wanted.check(count)
    if sum(wanted is None or number in wanted for number in numbers) > MAX_PAGES:
        raise LimitError(f"The PDF has more than {MAX_PAGES:,} pages. Split it, or use --pages on the command line.")
    return [number for number in numbers if wanted is None or wanted.within(number, _CONTEXT_PAGES)]


def _check_amount_of_text(pdf: pdfium.PdfDocument, numbers: list[int]) -> None:
    """Refuse a long file on its bare text, which is many times quicker to get than its layout."""
    if len(numbers) <= _SAMPLED_PAGES:
        return
    texts, characters = [], 0
    for number in random.Random(0).sample(numbers, len(numbers)):
        with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as characters_of_page:
            texts.append(characters_of_page.get_text_range())
        characters += len(texts[-1])
        # Once enough random pages are in, a file that is clearly too long need not be read to its end.
        at_least = _SAMPLING_MARGIN * characters * len(numbers) / len(texts) if len(texts) >= _SAMPLED_PAGES else 0
        check_limit(max(characters, int(at_least)), MAX_CHARACTERS, "characters")
    check_raw_text("\n".join(texts))


def _page(pdf: pdfium.PdfDocument, number: int) -> Page:
    with closing(pdf[number - 1]) as page:
        read = _read(page, number, fields := fields_of(page))
        return _read(page, number, fields) if any(map(is_crowded, read.lines)) and remove_shadows(page) else read


def _read(page: pdfium.PdfPage, number: int, fields: list[Field]) -> Page:
    with closing(upright_text(page)) as textpage:
        text = TextPage(page, textpage, number)
        width, height = page.get_size()
        if is_garbled(text.text):
            return Page(number, height, [], mostly_image=True, unread=frozenset({Unread.GARBLED}))
        is_a_picture = text.drawing.image_area > _IMAGE_SHARE * width * height
        # The values on a scan are recognised with the rest of it.
        drawn = text.lines([] if is_a_picture and len(text.text) < STAMP else fields)
        lines = [line for line in drawn if line.right > 0 and line.left < width and 0 < line.baseline < height]
        has_little_text = sum(len(line.text) for line in lines) < _LITTLE_TEXT
        unread = text.unread | {Unread.CROPPED} if len(lines) < len(drawn) else text.unread
        read = Page(
            number,
            height,
            with_drawn_bullets(lines, text.drawing),
            mostly_image=has_little_text and is_a_picture,
            unread=frozenset(unread),
            rules=tuple(text.drawing.rules[:_LOWEST_RULES]),
            frames=tuple(text.drawing.frames[:_MOST_FRAMES]),
            pictures=tuple(text.drawing.images[:_MOST_FRAMES]),
            is_wide=width > height,
            is_recognised=is_a_picture and text.glyphs.are_unpainted(),
        )
        return mirrored(read, width) if text.direction.is_right_to_left else read
