"""A court's filing on paper with 28 numbered lines."""

import textwrap

import pytest

from tests.structure.typeset import read

SENTENCES = [
    f"The tenant of the {place} was given {days} days to leave, and the court has found no fault with that."
    for days in ("ten", "thirty", "sixty", "ninety", "five", "twelve", "forty")
    for place in ("mill", "quay", "farm", "old shop", "north barn", "inn", "brewery", "boat yard")
]


def filing(step):
    lines = textwrap.wrap(" ".join(SENTENCES), 66)
    rows = 28 if step == 24 else 29
    for start in range(0, len(lines), rows):
        numbers = [(60, 720 - 24 * number, str(number + 1), 12) for number in range(28)]
        text = [(100, 720 - step * row, line, 12) for row, line in enumerate(lines[start : start + rows])]
        yield sorted([*numbers, *text], key=lambda line: -line[1])


@pytest.mark.parametrize("step", [24, 22.7])
def test_no_line_is_lost_and_no_number_enters_the_text(step):
    assert read(*filing(step)).lines == SENTENCES
