"""What a reader reports of a page that has only lines of text, as a PDF has."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from itertools import pairwise, starmap
from operator import attrgetter
from typing import Any, NamedTuple

from summarizer.structure.blocks import Role
from summarizer.structure.boxes import BareRun

# A column of line numbers counts most of a page's lines, and more than a short list would.
_NUMBERED_SHARE, FEWEST_LINE_NUMBERS = 0.7, 5
_EVERY_FIFTH, _FEWEST_FIVES = 5, 2  # patents and manuscripts number only every fifth line


class Declared(NamedTuple):
    """What the file's tags or bookmarks say of a line."""

    role: Role
    level: int | None = None
    element: int = 0  # the same for the lines of one heading or note


FURNITURE = Declared(Role.RUNNING_HEADER)


@dataclass(slots=True, eq=False)  # a frozen one takes four times as long to make
class Line:
    """One line of text. Its places are in points from the bottom left of the page."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool  # from end to end
    monospace: bool
    hyphenated: bool = False  # ended in a hyphen, which is not in `text`
    upright: bool = True
    has_columns: bool = False  # wide gaps part it into cells
    opens_bold: bool = False  # and does not end so
    run_in_heading: str = ""  # words in bold that open the line, as "DATES:" does
    face: str = ""  # the name of the font of most of it
    mixed: bool = False  # it starts or ends in another font
    declared: Declared | None = None
    runs: tuple[BareRun, ...] = ()
    cell: int = 0  # the same for the lines of one cell of a table on its page
    is_line_number: bool = False
    has_true_hyphen: bool = False  # that at its end was U+2010, and not the one of a keyboard
    has_a_drawn_bullet: bool = False  # a shape, which is not in `text`
    ends_within_a_name: bool = False  # of a file or an address, which goes on in the next line

    @property
    def width(self) -> float:
        """In points."""
        return self.right - self.left

    @property
    def as_printed(self) -> str:
        """With the hyphen in which it ended."""
        return self.text + ("\u2010" if self.has_true_hyphen else "-") * self.hyphenated

    def as_a_model(self) -> "Line":
        """Its type and its place, for other words. What held only for its own is gone."""
        return replace(self, run_in_heading="", has_columns=False, hyphenated=False, ends_within_a_name=False)


_FIELDS = attrgetter(*(field.name for field in fields(Line)))


class Rule(NamedTuple):
    """A thin level line that is drawn on a page."""

    height: float
    left: float
    right: float


class Area(NamedTuple):
    """A rectangle on the upright page, in points from its bottom left."""

    left: float
    bottom: float
    right: float
    top: float

    def holds(self, x: float, y: float) -> bool:
        """Whether the point is inside."""
        return self.left < x < self.right and self.bottom < y < self.top


class Unread(StrEnum):
    """The kinds of a page's text that are dropped, as a notice names them."""

    CROPPED = "Text outside the visible part of a page"
    STRUCK_OUT = "Text that is struck out"
    BLACKED_OUT = "Text that is blacked out"
    UNSEEN = "Text that is white on white or transparent"
    HIDDEN_FIELD = "A form's value that cannot be seen"
    UNNAMED = "A character that the file does not name, shown as \ufffd,"
    MISSPELT = "The true spelling of many words, which the file does not give,"
    GARBLED = "Text in a font that does not name its letters"


@dataclass(frozen=True)
class Page:
    """A page's lines, in the order in which the file draws them."""

    number: int
    height: float
    lines: list[Line]
    mostly_image: bool
    unread: frozenset[Unread] = frozenset()
    rules: tuple[Rule, ...] = ()  # the lowest few, from the bottom up
    frames: tuple[Area, ...] = ()  # the first few
    pictures: tuple[Area, ...] = ()  # the first few
    is_wide: bool = False
    is_recognised: bool = False  # its text lies unseen behind a scan

    def __getstate__(self) -> dict[str, Any]:
        """Pages come back from other processes, and pickle's own way with a line's slots is slower."""
        return vars(self) | {"lines": list(map(_FIELDS, self.lines))}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, lines=list(starmap(Line, state["lines"])))


def are_line_numbers(numbers: list[str], lines: float) -> bool:
    """Whether these numbers count a page's lines, as in the margin of a bill or manuscript."""
    steps = [int(b) - int(a) for a, b in pairwise(numbers)]
    fives = sum(
        step == _EVERY_FIFTH and int(number) % _EVERY_FIFTH == 0 for step, number in zip(steps, numbers, strict=False)
    )
    every_fifth = fives >= max(_FEWEST_FIVES, _NUMBERED_SHARE * lines / _EVERY_FIFTH - 1)
    return every_fifth or steps.count(1) >= max(FEWEST_LINE_NUMBERS, _NUMBERED_SHARE * lines)
