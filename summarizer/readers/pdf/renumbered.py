"""A page's characters in another order than PDFium's, for the scripts that it puts in a wrong one."""

from collections.abc import Iterable
from typing import Any

from summarizer.readers.pdf.glyphs import Glyphs

NEXT_ROW = 0.7  # ems between two baselines
OVERHUNG_GAP = 0.02  # ems that an italic letter leaves of a space

Named = tuple[str, int]  # a character, and PDFium's number for it or for its neighbour


def _by_its_old_number(question: str) -> Any:
    return lambda glyphs, index: getattr(glyphs.drawn, question)(glyphs.numbers.get(index, -1))


class Renumbered(Glyphs):
    """These characters, each with the place and type that PDFium knows under its old number."""

    def __init__(self, drawn: Glyphs, characters: Iterable[Named]) -> None:
        vars(self).update(vars(drawn))
        named = list(characters)
        self.drawn, self.numbers = drawn, {index: number for index, (_, number) in enumerate(named)}
        self.text = "".join(character for character, _ in named)

    drawn_by = _by_its_old_number("drawn_by")
    style = _by_its_old_number("style")
    stretch = _by_its_old_number("stretch")
    is_hyphen = _by_its_old_number("is_hyphen")
    is_generated = _by_its_old_number("is_generated")
    is_white = _by_its_old_number("is_white")
    span = _by_its_old_number("span")
    ink = _by_its_old_number("ink")
    origin = _by_its_old_number("origin")
    baseline = _by_its_old_number("baseline")

    def are_unpainted(self) -> bool:
        """Whether the page's text is only there to be searched."""
        return self.drawn.are_unpainted()

    def between(self, one: int, other: int) -> tuple[float, float]:
        """Where one character ends across the page, and where the other starts."""
        return self.span(one)[1], self.span(other)[0]

    def around(self, one: int, other: int) -> tuple[float, float, float, float]:
        """Left, top, right and bottom around two characters."""
        return self.drawn.around(self.numbers[one], self.numbers[other])
