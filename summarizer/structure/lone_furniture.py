"""Headers and footers that a short file shows too seldom to be known by repeating, as on the second page of a letter.

They are often in the text's own type, and would then run into its sentences.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from summarizer.languages.characters import is_finished
from summarizer.structure.changing_headers import SET_APART
from summarizer.structure.furniture_wording import MOST_LINES, is_text, may_be_furniture, page_named
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import PARAGRAPH_GAP, SAME_SIZE
from summarizer.structure.wording import (
    opens_with_a_small_word,
    reads_as_words,
)
from summarizer.structure.wrapping import runs_on

_LARGEST = 1.2  # of the body's size
_FULL = 0.8  # of the width of a page's long lines
_HEAD, _MARGIN = 0.8, 0.085  # of the page's height; the margin is a little less than the usual inch


class _Text(NamedTuple):
    """A page's lines in the text's own size, from the top."""

    head: list[Line]  # short ones that stand apart from the rest
    lines: list[Line]
    foot: list[Line]
    full: float  # the width from which a line fills its column

    @property
    def is_cut(self) -> bool:
        """Whether it stops in mid-sentence."""
        last = self.lines[-1]
        return (
            last.width > self.full and not last.has_columns and reads_as_words(last.text) and runs_on(last.text, "on")
        )


def lone_furniture(pages: list[Page], body: float) -> Iterator[Line]:
    """They name their page, interrupt a sentence, or stand in a margin that the text keeps clear."""
    texts: list[tuple[Page, _Text]] = []
    for page in pages:
        lines = sorted((line for line in page.lines if line.upright), key=attrgetter("baseline"), reverse=True)
        yield from _down_to_its_number(lines[: MOST_LINES + 1], page, body)
        if own := [line for line in lines if abs(line.size - body) < SAME_SIZE * body]:
            texts.append((page, _text_of(own, body)))
    for (_, before), (_, text) in pairwise(texts):
        if before.is_cut:
            yield from (line for line in before.foot if not line.bold)
            yield from text.head if opens_with_a_small_word(text.lines[0].text) else ()
    top = max([1 - _MARGIN, *((text.lines[0].baseline + body / 2) / page.height for page, text in texts)])
    bottom = min([_MARGIN, *((text.lines[-1].baseline - body / 2) / page.height for page, text in texts)])
    for page, text in texts:
        head = text.head if page.number > 1 else []  # the first has a title
        for stack in (head, text.foot[::-1]):
            if stack and not bottom < stack[0].baseline / page.height < top:
                yield from takewhile(_is_plain, stack[: _first_gap(stack, body) or None])


def _is_plain(line: Line) -> bool:
    """Where the margins are narrow, a heading or a sentence's last words may stand there too."""
    return not (line.bold or is_finished(line.text))


def _down_to_its_number(top: list[Line], page: Page, body: float) -> list[Line]:
    """A page's first lines as far as the one that names it, and those that stand close under that one."""
    mark = next((n for n, line in enumerate(top[:MOST_LINES]) if 1 < page_named(line.text) <= page.number), None)
    if mark is None or top[mark].baseline < _HEAD * page.height:
        return []
    head = list(takewhile(lambda line: line.size < _LARGEST * body and not is_text(line.text), top))
    close = _first_gap(top[mark : len(head) + 1], body)
    return head[: mark + (close or 1)] if mark < len(head) else []


def _first_gap(lines: list[Line], body: float) -> int:
    """How many lines come before it; 0 if there is none."""
    steps = (abs(one.baseline - other.baseline) for one, other in pairwise(lines))
    return next((count for count, step in enumerate(steps, 1) if step > SET_APART * body), 0)


def _text_of(lines: list[Line], body: float) -> _Text:
    full = _FULL * sorted([line.right - line.left for line in lines])[3 * len(lines) // 4]
    head = _stack(lines, full, body)
    head = [] if any(line.text[0].islower() for line in head) else head  # the rest of a paragraph
    foot = _stack(lines[len(head) :][::-1], full, body)[::-1]
    return _Text(head, lines[len(head) : len(lines) - len(foot)], foot, full)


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
    return not (line.cell or line.monospace) and may_be_furniture(line.text + "-" * line.hyphenated)
