"""Headers and footers that a short file shows too seldom to be known by repeating, as on the second page of a letter.

They are often in the text's own type, and would then run into its sentences.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START
from summarizer.structure.changing_headers import SET_APART
from summarizer.structure.furniture_wording import MOST_LINES, is_text, may_be_furniture, page_named, says_to_read_on
from summarizer.structure.layout import NOTE_START
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import PARAGRAPH_GAP, SAME_SIZE
from summarizer.structure.wording import is_sentence, opens_with_a_small_word

_LARGEST = 1.2  # of the body's size
_BLANK_LINE = 2.5  # ems between baselines, which is more than one leaves
_BARE_MARK = 12  # characters
_FULL = 0.8  # of the width of a page's long lines
_HEAD, _MARGIN = 0.8, 0.085  # of the page's height; the margin is a little less than the usual inch


class _Text(NamedTuple):
    """A page's lines in the text's own size. Its head and foot are short ones that stand apart, the outermost first."""

    page: Page
    head: list[Line]
    lines: list[Line]
    foot: list[Line]

    @property
    def enters_the_margin(self) -> bool:
        """On any of three sides."""
        first, last = self.lines[0], self.lines[-1]
        is_wide = min(first.left, last.left) + first.size < _MARGIN * self.page.height
        return is_wide or self.is_in_the_margin(first) or self.is_in_the_margin(last)

    def is_in_the_margin(self, line: Line) -> bool:
        """At the top or at the bottom."""
        return not _MARGIN < line.baseline / self.page.height < 1 - _MARGIN


def lone_furniture(pages: list[Page], body: float) -> Iterator[Line]:
    """They name their page, say to read on, or stand in a margin that the text keeps clear.

    It is not enough that a line interrupts a sentence, which may hold a name on a line of its own.
    """
    texts: list[_Text] = []
    for page in pages:
        lines = sorted((line for line in page.lines if line.upright), key=attrgetter("baseline"), reverse=True)
        yield from _down_to_its_number(lines[: MOST_LINES + 1], page, body)
        if own := [line for line in lines if abs(line.size - body) < SAME_SIZE * body]:
            texts.append(_text_of(page, own, body))
    has_clear_margins = not any(text.enters_the_margin for text in texts)
    for text in texts:
        head = text.head if text.page.number > 1 else []  # the first has a title
        for stack in filter(None, (head, text.foot)):
            yield from (line for line in stack if says_to_read_on(line.as_printed))
            if has_clear_margins and text.is_in_the_margin(stack[0]):
                is_mid_sentence = stack is head and opens_with_a_small_word(text.lines[0].text)
                close = stack[: _first_gap(stack, body) or None]
                yield from close if is_mid_sentence else takewhile(_is_plain, close)


def _is_plain(line: Line) -> bool:
    """Under a narrow margin, a heading or a sentence's last words may open a page."""
    return not (line.bold or is_finished(line.text))


def _down_to_its_number(top: list[Line], page: Page, body: float) -> list[Line]:
    """A page's first lines as far as the one that names it, and those in its type that stand close under it."""
    at = next((n for n, line in enumerate(top[:MOST_LINES]) if 1 < page_named(line.as_printed) <= page.number), None)
    if at is None or top[at].baseline < _HEAD * page.height or top[at].size > _LARGEST * body:
        return []
    if any(opens_with_a_small_word(line.text) for line in top[:at]):  # the rest of a sentence
        return []
    mark = top[at]
    is_bare = len(mark.text) < _BARE_MARK and mark.text.istitle()  # the lines above "Page 2" may be a long subject
    above = at if is_bare and not any(is_sentence(line.text) for line in top[:at]) else 0
    alike = list(takewhile(lambda line: line.size <= mark.size and line.bold <= mark.bold, top))
    head = [*alike[:above], *takewhile(lambda line: not is_text(line.text), alike[above:])]
    close = _first_gap(top[at : len(head) + 1], body)
    return head[: at + (close or 1)] if at < len(head) else []


def _first_gap(lines: list[Line], body: float) -> int:
    """How many lines come before it; 0 if there is none."""
    steps = (abs(one.baseline - other.baseline) for one, other in pairwise(lines))
    return next((count for count, step in enumerate(steps, 1) if step > SET_APART * body), 0)


def _text_of(page: Page, lines: list[Line], body: float) -> _Text:
    full = _FULL * sorted([line.width for line in lines])[3 * len(lines) // 4]
    head = _stack(lines, full, body)
    head = [] if any(line.text[0].islower() for line in head) else head  # the rest of a paragraph
    foot = _stack(lines[len(head) :][::-1], full, body)
    foot = foot or _under_a_cut(lines[len(head) :], _MARGIN * page.height, full, body)
    return _Text(page, head, lines[len(head) : len(lines) - len(foot)], foot)


def _under_a_cut(lines: list[Line], margin: float, full: float, body: float) -> list[Line]:
    """Lines of any kind in the bottom margin, if the text breaks off well above them. They open no paragraph."""
    foot = list(takewhile(lambda line: line.baseline < margin and not NOTE_START.match(line.text), reversed(lines)))
    if not 0 < len(foot) < min(MOST_LINES, len(lines) - 1):
        return []
    *above, last = lines[: -len(foot)][-MOST_LINES:]
    least = max(_BLANK_LINE * body, PARAGRAPH_GAP * (above[-1].baseline - last.baseline))
    breaks_off = last.width > full and last.text.rpartition(" ")[2].isalpha()
    is_an_item = any(LIST_START.match(line.text) for line in (*above, last))  # which needs no end mark
    is_apart = last.baseline - foot[-1].baseline > least and not foot[-1].text[0].islower()
    return foot if breaks_off and is_apart and not is_an_item else []


def _stack(lines: list[Line], full: float, body: float) -> list[Line]:
    """The short lines that come first, if a gap parts them from the text. That may be double-spaced."""
    short = takewhile(
        lambda line: line.width < full and _may_be_furniture(line), lines[: min(MOST_LINES, len(lines) - 1)]
    )
    if not (stack := list(short)):
        return []
    steps = [abs(one.baseline - other.baseline) for one, other in pairwise(lines)]
    least = max(SET_APART * body, PARAGRAPH_GAP * median(steps))
    return stack[: max((count for count, step in enumerate(steps[: len(stack)], 1) if step > least), default=0)]


def _may_be_furniture(line: Line) -> bool:
    return not (line.cell or line.monospace) and may_be_furniture(line.as_printed)
