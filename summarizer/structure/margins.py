"""Page furniture: running headers and footers, page and line numbers, watermarks, and stamps up the margin."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, filterfalse, pairwise
from statistics import median

from summarizer.languages.characters import is_finished
from summarizer.structure.changing_headers import SET_APART, changing_headers
from summarizer.structure.furniture_wording import page_named
from summarizer.structure.lines import FURNITURE, Line, Page, are_line_numbers
from summarizer.structure.lone_furniture import lone_furniture
from summarizer.structure.wording import CAPTION, reads_as_words
from summarizer.structure.wrapping import runs_on

# Shares of the page's height, from its bottom: the band of body text, and the band outside which none is printed.
_BODY_BAND, _PRINTABLE_BAND = (0.11, 0.89), (0.05, 0.96)
_ARTIFACT_BAND = (0.2, 0.85)  # within which even a line that is tagged as furniture may be text
_SAME_BASELINE = 0.5  # points
_HEADER_ROWS = 2
_SMALL_PRINT, _OTHER_SIZE, _LARGEST_HEADER = 0.9, 0.05, 1.15  # shares of the body's size
_FEWEST_REPEATS, _ENOUGH_REPEATS = 2, 3  # pages; a short document cannot show more than the first
_PAGE_NUMBER = re.compile(
    r"(?i)\W*(?:page\s*)?(?P<part>[A-Z]{1,2}-|\d{1,2} ?- ?)?(?:\d{1,5}|[ivx]{1,5})(?:\s*(?:of|/)\s*\d+)?\W*"
)


def running_lines(pages: list[Page], body: float) -> set[Line]:
    """The lines that are furniture. `body` is the size of the running text."""
    running: set[tuple[int, Line]] = set()
    alike: dict[str, list[tuple[int, Line]]] = defaultdict(list)
    letterhead: dict[tuple[str, int], list[tuple[int, Line]]] = defaultdict(list)  # lines that look like text
    counting: set[Line] = set()
    # Some programs tag all their text as furniture.
    tagged = {line for page in pages for line in page.lines if line.declared == FURNITURE}
    if 2 * len(tagged) >= sum(len(page.lines) for page in pages):
        tagged = set()
    for page in pages:
        baselines = sorted({line.baseline for line in page.lines if line.upright})
        head = min(sorted(set(map(round, baselines)))[-_HEADER_ROWS:], default=0) - _SAME_BASELINE
        plain_bottom, plain_top = (share * page.height for share in _ARTIFACT_BAND)
        numbers = [line for line in page.lines if line.text.isdecimal()]
        if are_line_numbers([line.text for line in numbers], len(page.lines) / 2):
            running.update((page.number, line) for line in numbers)
            counting.update(numbers)
        for line in page.lines:
            if not line.upright or line.is_line_number or (line in tagged and not _within(_ARTIFACT_BAND, line, page)):
                running.add((page.number, line))
            elif plain_bottom < line.baseline < plain_top and line.baseline < head:  # as most lines are
                continue
            elif not _within(_BODY_BAND, line, page):
                apart = _stands_apart(line.baseline, baselines, SET_APART * body)
                small_at_edge = not _within(_PRINTABLE_BAND, line, page) and line.size < _SMALL_PRINT * body
                if (apart and _is_page_number(line, body)) or small_at_edge:
                    running.add((page.number, line))
                elif apart or abs(line.size - body) > _OTHER_SIZE * body:
                    alike[_wording(line)].append((page.number, line))
                elif not (is_finished(line.text) or reads_as_words(line.text) or runs_on(line.text, "A")):
                    letterhead[_printing(line)].append((page.number, line))
            elif line.baseline >= head and line.size < _SMALL_PRINT * body and _may_be_a_header(line):
                # A booklet that is printed on large paper has its header far from the edge.
                alike[_wording(line)].append((page.number, line))
            elif not _within(_ARTIFACT_BAND, line, page) and _may_be_set_in(line, page, baselines, body):
                letterhead[_printing(line)].append((page.number, line))
    for wording, found in alike.items():
        height = median(line.baseline for _, line in found)
        level = [entry for entry in found if abs(entry[1].baseline - height) < body]
        needed = min(_ENOUGH_REPEATS, max(_FEWEST_REPEATS, len(pages) // 2))
        if wording and len({number for number, _ in level}) >= needed:
            running.update(level)
    most_pages = max(_ENOUGH_REPEATS, len(pages) / 2)
    running.update(*(found for found in letterhead.values() if len(found) >= most_pages))
    # A header that names its chapter changes too often to repeat, but it stands where the others do.
    # Line numbers stand where the text does.
    headers = {(_place(line), number) for number, line in running if not (line.is_line_number or line in counting)}
    places = Counter(place for place, _ in headers)
    usual = {place for place, count in places.items() if count >= most_pages}
    candidates = (entry for found in alike.values() for entry in found)
    running.update((number, line) for number, line in candidates if line.size <= body and _place(line) in usual)
    furniture = {line for _, line in running}.union(changing_headers(pages, body), lone_furniture(pages, body))
    return furniture.difference(*(_lines_of_its_text(page.lines, furniture) for page in pages))


def _stands_apart(baseline: float, ascending: list[float], reach: float) -> bool:
    """Whether no other row is within reach."""
    near = ascending[bisect_right(ascending, baseline - reach) : bisect_left(ascending, baseline + reach)]
    return all(abs(other - baseline) <= _SAME_BASELINE for other in near)


def _lines_of_its_text(lines: list[Line], furniture: set[Line]) -> Iterator[Line]:
    """A line that shares a sentence with one of the text is text, wherever it stands and however often it recurs."""
    passages: list[list[Line]] = []
    for before, line in pairwise(lines):
        if (line in furniture or before in furniture) and _goes_on(before, line):
            if not (passages and passages[-1][-1] is before):
                passages.append([before])
            passages[-1].append(line)
    return chain.from_iterable(filterfalse(furniture.issuperset, passages))


def _goes_on(before: Line, line: Line) -> bool:
    is_under = before.size == line.size and _SAME_BASELINE < before.baseline - line.baseline < SET_APART * line.size
    overlap = line.left < before.right and before.left < line.right
    return is_under and overlap and (before.hyphenated or line.text[0].islower()) and before.upright and line.upright


def _is_page_number(line: Line, body: float) -> bool:
    """As "ES-2" is, but not a large "F-16", nor the "2021." that ends a sentence."""
    found = _PAGE_NUMBER.fullmatch(line.text)
    return found is not None and not (found["part"] and line.size > body) and not is_finished(line.text)


def _may_be_a_header(line: Line) -> bool:
    return not (line.bold or is_finished(line.text) or CAPTION.match(line.text))


def _may_be_set_in(line: Line, page: Page, baselines: list[float], body: float) -> bool:
    """Whether it may be a footer that stands high, or a header inside wide margins, as LaTeX sets one."""
    if line.baseline < page.height / 2:
        return line.size < body and line.text.isupper()
    is_first = line.baseline == baselines[-1] and line.size < _LARGEST_HEADER * body
    return is_first and _may_be_a_header(line) and _stands_apart(line.baseline, baselines, SET_APART * body)


def _printing(line: Line) -> tuple[str, int]:
    """What is the same on every page. Only a page's number may differ."""
    return _wording(line) if page_named(line.text) else line.text, round(line.baseline)


def _wording(line: Line) -> str:
    return re.sub(r"[\d\s]+", "", line.text)


def _place(line: Line) -> tuple[int, float]:
    return round(line.baseline), line.size


def _within(band: tuple[float, float], line: Line, page: Page) -> bool:
    return band[0] < line.baseline / page.height < band[1]
