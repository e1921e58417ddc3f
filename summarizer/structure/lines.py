"""What a reader reports of a page that has only lines of text, as a PDF has."""

from dataclasses import dataclass, field
from itertools import pairwise

from summarizer.structure.boxes import Run

# A column of line numbers counts most of a page's lines, and more than a short list would.
_NUMBERED_SHARE, _FEWEST_LINE_NUMBERS = 0.7, 5


@dataclass(frozen=True)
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
    run_in_heading: str = ""  # words in bold that open the line, as "DATES:" does
    runs: tuple[Run, ...] = field(default=(), compare=False)

    @property
    def width(self) -> float:
        """In points."""
        return self.right - self.left


@dataclass(frozen=True)
class Page:
    """A page's lines, in the order in which the file draws them."""

    number: int
    height: float
    lines: list[Line]
    mostly_image: bool


def are_line_numbers(numbers: list[str], lines: float) -> bool:
    """Whether these numbers count a page's lines, as in the margin of a bill or manuscript."""
    steps = sum(int(b) - int(a) == 1 for a, b in pairwise(numbers))
    return steps >= max(_FEWEST_LINE_NUMBERS, _NUMBERED_SHARE * lines)
