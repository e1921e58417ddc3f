"""A page's characters in another order than PDFium's, for the scripts that it puts in a wrong one."""

from collections.abc import Callable, Iterable
from typing import Any

from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.setting import SLANT

NEXT_ROW = 0.7  # ems between two baselines
_MUCH_LARGER = 1.9  # times the size, which is more than a letter has beside its superscript

Named = tuple[str, int]  # a character, and PDFium's number for it or for its neighbour


def _by_its_old_number(ask: Callable[[Glyphs, int], object]) -> Any:
    return lambda glyphs, index: ask(glyphs.drawn, glyphs.numbers.get(index, -1))


class Renumbered(Glyphs):
    """These characters, each with the place and type that PDFium knows under its old number."""

    def __init__(self, drawn: Glyphs, characters: Iterable[Named]) -> None:
        vars(self).update(vars(drawn))
        named = list(characters)
        self.drawn, self.numbers = drawn, {index: number for index, (_, number) in enumerate(named)}
        self.text = "".join(character for character, _ in named)

    drawn_by = _by_its_old_number(Glyphs.drawn_by)
    style = _by_its_old_number(Glyphs.style)
    is_hyphen = _by_its_old_number(Glyphs.is_hyphen)
    is_generated = _by_its_old_number(Glyphs.is_generated)
    is_white = _by_its_old_number(Glyphs.is_white)
    span = _by_its_old_number(Glyphs.span)
    ink = _by_its_old_number(Glyphs.ink)
    origin = _by_its_old_number(Glyphs.origin)
    baseline = _by_its_old_number(Glyphs.baseline)

    def are_unpainted(self) -> bool:
        """Whether the page's text is only there to be searched."""
        return self.drawn.are_unpainted()

    def around(self, one: int, other: int) -> tuple[float, float, float, float]:
        """Left, top, right and bottom around two characters."""
        return self.drawn.around(self.numbers[one], self.numbers[other])


def is_slanted(glyphs: Glyphs, index: int) -> bool:
    """Places across the page say nothing of the order of such characters."""
    return abs(glyphs.style(index).angle) > SLANT


def are_level(glyphs: Glyphs, one: int, other: int) -> bool:
    """Whether two characters stand in one row. A much larger one may stand beside several."""
    small, large = sorted((glyphs.style(one).size, glyphs.style(other).size))
    is_near = abs(glyphs.baseline(one) - glyphs.baseline(other)) < NEXT_ROW * small
    return is_near and large < _MUCH_LARGER * small and not (is_slanted(glyphs, one) or is_slanted(glyphs, other))
