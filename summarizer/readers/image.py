"""Photographs and scans of pages, in PNG, JPEG or TIFF."""

import io
from functools import partial

from PIL import ExifTags, Image

from summarizer.errors import InputError, LimitError
from summarizer.readers.files import whole_file
from summarizer.readers.ocr import SCREEN_PIXELS, Scan, notice_of, recognise
from summarizer.structure.content import Content
from summarizer.structure.typography import blocks_and_title

MAX_PIXELS = 80_000_000
_PAGE_POINTS = 792  # the longer side is taken for a page's, as few images tell their true size
_FEWEST_PIXELS = 2200  # on the longer side; Tesseract misreads the small letters of a screenshot
_TURNS = {3: 180, 6: 90, 8: 270}  # by a camera's mark of orientation


def read(data: bytes) -> Content:
    """The text that Tesseract recognises on each page."""
    with whole_file("image", ".png"):
        image = _opened(data)
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    pages = recognise(range(1, count + 1), partial(_scan, data))
    if not pages:
        raise InputError("No text could be recognised in the image. Scan the page again, straight and at 300 dpi.")
    illegible = tuple(sorted(set(range(1, count + 1)) - {page.number for page in pages}))
    return Content.of(*blocks_and_title(pages), (notice_of(pages),), count, illegible)


def picture(data: bytes, number: int) -> Scan:
    """One page, for the screen."""
    scan = _scan(data, number)
    scan.image.thumbnail((SCREEN_PIXELS, SCREEN_PIXELS))
    return scan._replace(points_a_pixel=_PAGE_POINTS / max(scan.image.size))


def _opened(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "TIFF"))


def _scan(data: bytes, number: int) -> Scan:
    with whole_file("image", ".png"):
        stored = _opened(data)
        stored.seek(number - 1)
        if stored.width * stored.height > MAX_PIXELS:
            raise LimitError(f"The image has more than {MAX_PIXELS:,} pixels. Save it at a lower resolution.")
        turn = _TURNS.get(stored.getexif().get(ExifTags.Base.Orientation, 1), 0)
        if stored.mode.startswith("I;16"):
            stored = stored.convert("I").point(lambda value: value / 256)
        # What is transparent would otherwise be as black as the letters.
        image = Image.alpha_composite(Image.new("RGBA", stored.size, "white"), stored.convert("RGBA")).convert("L")
    if (factor := _FEWEST_PIXELS / max(image.size)) > 1:
        image = image.resize((round(image.width * factor), round(image.height * factor)))
    return Scan(image, _PAGE_POINTS / max(image.size), turn)
