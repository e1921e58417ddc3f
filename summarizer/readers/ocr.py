"""Recognising the text of scanned pages, with the system's Tesseract."""

import io
import math
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, pairwise
from statistics import fmean, median
from typing import Any, NamedTuple

from lxml import html
from PIL import Image

from summarizer.errors import InputError, LimitError
from summarizer.languages import ENGLISH, SUPPORTED, Language
from summarizer.languages.characters import CJK, collapse, normalize
from summarizer.languages.detection import detect_language
from summarizer.progress import steps
from summarizer.readers.scan_language import chosen_language
from summarizer.structure.boxes import Run, tilted
from summarizer.structure.lines import Line, Page
from summarizer.structure.measured_sizes import with_even_sizes
from summarizer.structure.split_lines import with_whole_lines

MAX_SCANNED_PAGES = 200
SCREEN_PIXELS = 1600  # on a page's longer side
_SECONDS_A_PAGE = 120
_LEGIBLE = 65  # Tesseract's mean confidence in a page's words, of 100; print has over 85
_SURE_OF_SCRIPT = 1.0  # its confidence in a script, which has no upper end
_CROOKED = 0.008  # radians, or about half a degree
_SCRIPTS = {
    "Cyrillic": "ru", "Han": "zh", "Japanese": "ja", "Korean": "ko", "Hangul": "ko", "Arabic": "ar", "Greek": "el",
    "Hebrew": "he", "Devanagari": "hi", "Thai": "th",
}  # fmt: skip
_MISREAD_BULLET = re.compile(r"[eo¢°«©®@] \S")
_AFTER_A_BULLET = 0.7  # ems, which is more than a space between words
_UNSPACED = re.compile(f"[{CJK}]+")


class Scan(NamedTuple):
    """The picture of a page, as its file stores it."""

    image: Image.Image
    points_a_pixel: float
    turn: int = 0  # the degrees, clockwise, that set it upright
    skew: float = 0  # the radians by which its lines then rise


class _Attempt(NamedTuple):
    page: Page
    confidence: float


def recognise(numbers: Sequence[int], scan_of: Callable[[int], Scan]) -> list[Page]:
    """Those of the pages that hold legible text. Unless the user chose one, the first shows the language of all."""
    if len(numbers) > MAX_SCANNED_PAGES:
        raise LimitError(
            f"The file has more than {MAX_SCANNED_PAGES} scanned pages. Split it, or use --pages on the command line."
        )
    if not shutil.which("tesseract"):
        raise InputError(
            "Reading a scan needs OCR by Tesseract. Install that with “sudo apt install tesseract-ocr”, "
            "“brew install tesseract” or “conda install -c conda-forge tesseract”."
        )
    language, pages, waiting = ENGLISH, list[Page](), list(numbers)
    chosen = chosen_language.get()
    while waiting and not pages and not chosen:
        number = waiting.pop(0)
        if first := _page(number, scan_of(number), None):
            pages, language = [first[0]], first[1]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rest = pool.map(lambda number: _page(number, scan_of(number), chosen or language), waiting)
        pages += [found[0] for found in steps(rest, "Recognising text", len(waiting), "page") if found]
    return with_even_sizes([with_whole_lines(page) for page in pages if page.lines])


def notice_of(pages: Sequence[Page]) -> str:
    """What a reader must know of recognised text."""
    numbers = [page.number for page in pages]
    is_range = len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    which = f"{numbers[0]} to {numbers[-1]}" if is_range else ", ".join(map(str, numbers))
    noun = "pages" if numbers[1:] else "page"
    return f"The text of {noun} {which} was recognised from an image and may hold errors. Check a quotation there."


def _page(number: int, scan: Scan, known: Language | None) -> tuple[Page, Language] | None:
    language = known or ENGLISH
    attempt = _attempt(number, scan, language)
    if attempt.page.lines and attempt.confidence < _LEGIBLE:
        turn, script = _orientation(scan)
        if turn or script not in (None, language):
            scan, language = scan._replace(turn=(scan.turn + turn) % 360), script or language
            attempt = _attempt(number, scan, language)
    if attempt.confidence < _LEGIBLE:
        return None
    detected = known or detect_language(" ".join(line.text for line in attempt.page.lines))
    if not known and detected is not language and detected.tesseract:
        return _attempt(number, scan, detected).page, detected
    return attempt.page, language


def _orientation(scan: Scan) -> tuple[int, Language | None]:
    """A page that cannot be read may need a further turn, or be in a script that shows another language."""
    found = dict(re.findall(r"(?m)^([\w ]+): (\S+)", _tesseract(scan, "osd", "--psm", "0")))
    is_sure = float(found.get("Script confidence", 0)) >= _SURE_OF_SCRIPT
    return int(found.get("Rotate", 0)), SUPPORTED.get(_SCRIPTS.get(found["Script"], "")) if is_sure else None


def _tesseract(scan: Scan, data: str, *arguments: str) -> str:
    picture = io.BytesIO()
    level = scan.image.rotate(-math.degrees(scan.skew), Image.Resampling.BICUBIC, fillcolor="white")
    level.rotate(-scan.turn, expand=True).save(picture, "PPM")
    try:
        done = subprocess.run(
            ["tesseract", "-", "-", "-l", data, *arguments],
            input=picture.getvalue(),
            capture_output=True,
            timeout=_SECONDS_A_PAGE,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # pages run side by side instead
        )
    except subprocess.TimeoutExpired as error:
        raise InputError(f"A page took over {_SECONDS_A_PAGE} s to recognise. Scan it again at 300 dpi.") from error
    if b"Failed loading language" in done.stderr:
        raise InputError(
            f"This scan needs Tesseract's data for “{data}”. Install that with "
            f"“sudo apt install tesseract-ocr-{data.replace('_', '-')}” or “brew install tesseract-lang”."
        )
    return done.stdout.decode(errors="replace")


def _attempt(number: int, scan: Scan, language: Language) -> _Attempt:
    markup = _tesseract(scan, language.tesseract or "", "-c", "tessedit_create_hocr=1")
    tree = html.fromstring(markup.encode() or b"<p/>", parser=html.HTMLParser(encoding="utf-8"))
    slopes = [_numbers(line, "baseline")[0] for line in tree.xpath("//span[span]")]
    skew = -math.atan(median(slopes or [0]))
    if abs(skew) > _CROOKED and not scan.skew:  # Tesseract drops whole lines of a crooked page
        return _attempt(number, scan._replace(skew=skew), language)
    height = scan.image.size[0 if scan.turn % 180 else 1] * scan.points_a_pixel
    lines = [
        line for one in _with_holes_filled(tree.xpath("//span[span]")) if (line := _line(one, number, scan, height))
    ]
    confidences = [_numbers(word, "x_wconf")[0] for word in tree.find_class("ocrx_word") if _text(word)]
    return _Attempt(Page(number, height, lines, mostly_image=False), fmean(confidences or [0]))


def _with_holes_filled(lines: list[Any]) -> list[Any]:
    """Tesseract may deal the words of one justified line out to two. The first gets them all."""
    boxes = {line: _numbers(line, "bbox") for line in lines}
    for (line, (left, top, right, bottom)), (later, (start, high, end, low)) in combinations(boxes.items(), 2):
        if left < end and start < right and top < (high + low) / 2 < bottom and len(line):
            words = sorted([*line, *later], key=lambda word: _numbers(word, "bbox"))
            if all(_numbers(one, "bbox")[2] <= _numbers(other, "bbox")[0] for one, other in pairwise(words)):
                line[:] = words
    return lines


def _text(word: Any) -> str:
    """A speck on the paper comes out as a low line."""
    return collapse(normalize(word.text_content())).strip("_")


def _numbers(element: Any, name: str) -> list[float]:
    """One of an element's properties in hOCR, Tesseract's format."""
    found = re.search(rf"\b{name} ([^;]+)", element.get("title", ""))
    return [float(number) for number in found[1].split()] if found else [0.0]


def _line(element: Any, number: int, scan: Scan, height: float) -> Line | None:
    text, runs = "", list[Run]()
    for word in filter(_text, element):
        text += "" if not text or _UNSPACED.fullmatch(text[-1] + _text(word)[0]) else " "
        runs.append(Run(len(text), len(text := text + _text(word)), not runs, number, *_unturned(word, scan)))
    if not text:
        return None
    sides = [side * scan.points_a_pixel for word in element for side in _numbers(word, "bbox")[::2]]
    left, right = min(sides), max(sides)
    baseline = height - (_numbers(element, "bbox")[-1] + _numbers(element, "baseline")[-1]) * scan.points_a_pixel
    size = max(1, _numbers(element, "x_size")[0] * scan.points_a_pixel)
    if _MISREAD_BULLET.match(text) and runs[1].left - runs[0].right > _AFTER_A_BULLET * size:
        text = f"•{text[1:]}"
    hyphenated = re.search(r"[^\W\d_]-$", text) is not None
    if hyphenated:
        text, runs[-1] = text[:-1], runs[-1]._replace(end=len(text) - 1)
    placed = tilted(runs, scan.skew, *(side * scan.points_a_pixel for side in scan.image.size))
    return Line(text, left, right, baseline, size, bold=False, monospace=False, hyphenated=hyphenated, runs=placed)


def _unturned(word: Any, scan: Scan) -> Iterator[float]:
    """A word's left, top, right and bottom on the page as it is stored, in points."""
    left, top, right, bottom = _numbers(word, "bbox")
    width, height = scan.image.size
    box = {
        0: (left, top, right, bottom),
        90: (top, height - right, bottom, height - left),
        180: (width - right, height - bottom, width - left, height - top),
        270: (width - bottom, left, width - top, right),
    }[scan.turn]
    return (round(one * scan.points_a_pixel, 1) for one in box)
