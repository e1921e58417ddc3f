"""Bullets that a PDF draws as shapes."""

import pytest

from tests.builders import column
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, read

ITEMS = [
    ["Dredge the channel between the two piers before the storms"],
    ["Ask the county to share the cost of the work with the Port"],
    ["Put the whole plan before the members of the Harbour", "Board in the spring"],
]
LINES = [line for item in ITEMS for line in item]


def texts(*marks):
    return [sentence.text for sentence in read(list(marks)).sentences]


def test_each_item_is_a_sentence_though_it_fills_its_line_and_has_no_end_mark():
    squares = [(62, 562 - 12 * row, (3, 3)) for row in range(3)]
    assert texts(*column(PARAGRAPH), *column(LINES, top=560), *squares)[2:] == [" ".join(item) for item in ITEMS]


def test_a_number_on_the_shape_is_not_part_of_the_sentence():
    squares = [(70, 559 - 12 * row, (8, 8)) for row in range(2)]
    numbered = [f"{number} {line}" for number, line in enumerate(LINES[:2], 1)]
    assert texts(*column(PARAGRAPH), *column(numbered, top=560), *squares)[2:] == LINES[:2]


def test_a_number_after_a_bullet_is_the_authors():
    line = "12 boats were held in the harbour for a week."
    assert texts(*column(PARAGRAPH), (72, 560, line), (62, 562, (3, 3)))[2:] == [line]


def test_a_symbol_that_opens_a_line_in_mid_sentence_is_no_bullet():
    assert WHOLE in texts(*column(PARAGRAPH), (62, 662 - 12 * len(FIRST), (3, 3)))


@pytest.mark.parametrize("side", [(20, 627, 42), (20, 631, 42)])
def test_the_corner_of_a_frame_is_no_bullet(side):
    lines = [*FIRST[:2], "Its engineers told the members that the cost of the Eastern", "Channel " + REST[0], REST[1]]
    assert " ".join(lines[2:]) in texts(*column(lines), (62, 627, (4, 4)), side)


@pytest.mark.parametrize("line", ["1 in 5 people use the ferry every year.", "3 Scottish ports were closed in May."])
def test_a_figure_on_a_shape_that_counts_no_items_is_the_authors(line):
    assert texts(*column(PARAGRAPH), (72, 560, line), (70, 559, (8, 8)))[2:] == [line]


@pytest.mark.parametrize(("left", "icon"), [(72, 60), (83, 72)])
def test_an_icon_beside_a_paragraph_or_among_its_words_is_no_bullet(left, icon):
    lines = ["The board asked the county to share the cost with the", "Port Authority and the owners of the ferry."]
    marks = (72, 560, lines[0]), (left, 548, lines[1]), (icon, 548, (7, 7))
    assert texts(*column(PARAGRAPH), *marks)[2:] == [" ".join(lines)]
