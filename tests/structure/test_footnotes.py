"""Notes in the text's own type, as courts set them. Only the line over them shows what they are."""

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.builders import column, skipped
from tests.structure.typeset import FIRST, REST, read

LAST = "The board will ask the county for a loan."
SENTENCES = [f"{FIRST[0]} {FIRST[1]}¹", " ".join([FIRST[2], *REST]), LAST]
NOTE = [
    "The town does not contest on appeal that the channel is a",
    "public way, and it has not asked us to decide whether the",
]
REST_OF_NOTE = ["county should have been joined as a party to the case at an", "earlier stage of the proceedings."]


def referring(lines):
    """With a note's mark after the second line."""
    first, second, *rest = column(lines)
    return [first, second, (72 + stringWidth(lines[1], "Times-Roman", 10), second[1] + 4, "1", 6), *rest]


def double_spaced(lines):
    return [(72, 660 - 24 * number, line) for number, line in enumerate(lines)]


def note(number="raised"):
    mark = {"raised": (84, 204, "1", 6), "level": (84, 200, "1")}[number]
    return [mark, (92, 200, NOTE[0]), (72, 188, NOTE[1])]


@pytest.mark.parametrize("number", ["raised", "level"])
@pytest.mark.parametrize("drawn_first", [False, True])
@pytest.mark.parametrize(("left", "second_length"), [(72, 144), (72, 468), (84, 144)])
def test_a_note_and_its_rest_on_the_next_page_are_set_aside(number, drawn_first, left, second_length):
    pages = [
        (referring(FIRST), [(left, 215, 144), *note(number)]),
        (
            column([*REST, LAST]),
            [(left if second_length == 144 else 72, 215, second_length), *column(REST_OF_NOTE, top=200)],
        ),
    ]
    document = read(*(notes + text if drawn_first else text + notes for text, notes in pages))
    assert document.lines == SENTENCES
    assert {reason for reason, _ in skipped(document)} == {"footnote"}


def test_without_the_line_double_spaced_text_still_never_goes_on_in_a_note():
    document = read(double_spaced(FIRST + REST + FIRST), [*column(REST_OF_NOTE, top=200), *double_spaced(REST)])
    assert not any("cost of the county" in line for line in document.lines)


@pytest.mark.parametrize(
    "middle",
    [
        [(72, 285, 144)],  # a line between two parts of the text
        [(72, 290, "The Costs"), (72, 288, 144), (72, 275, "1 Boats were lost in the storm.")],  # an underline
        [(72, 300, 144), (72, 290, "1 In euros.", 7)],  # the end of a table, with its note
        [(72, 300, 144), (72, 288, "1 March 2024")],  # a line to sign on
        [(72, 300, 144), (72, 288, "1. The pier is closed."), (72, 100, "1 See the minutes of May.", 8)],
    ],
)
def test_text_under_other_lines_is_no_note(middle):
    assert LAST in read([*referring(FIRST + REST), *middle, (72, 260, LAST)]).lines


def test_a_cut_note_does_not_go_on_under_the_head_of_the_next_page():
    first = [*referring(FIRST), (72, 215, 144), *note()]
    assert LAST in read(first, [(72, 690, "The Costs"), (72, 680, 468), *column([*REST, LAST])]).lines


def test_the_power_of_a_unit_is_no_mark():
    text = column([*FIRST, *REST, "The new quay has an area of 400 m² and opens in May."])
    assert LAST in read([*text, (72, 300, 150), (72, 288, "2"), (150, 288, "4.5"), (72, 260, LAST)]).lines


@pytest.mark.parametrize(
    "above",
    [
        [(72, 690, "The Costs"), (72, 680, 144)],
        [*column(FIRST + REST, top=760), (72, 695, 144), (72, 684, "Ann Lee, Chair")],
    ],
)
def test_a_note_does_not_go_on_under_a_heading_or_a_signature_of_the_next_page(above):
    first = [*referring(FIRST), (72, 215, 144), *note(), (72, 176, "county must pay.")]
    assert LAST in read(first, [*above, *column([*REST, LAST])]).lines


@pytest.mark.parametrize(("heading", "is_ranked"), [([(72, 165, "Method", 9, "Times-Bold")], True), ([], False)])
def test_small_print_at_the_foot_is_no_note_under_a_heading(heading, is_ranked):
    small = ["The depth was measured from a boat at each low tide,", "and the mean of ten days was taken for the year."]
    document = read([*column([*FIRST, *REST] * 2), *heading, *column(small, top=152, size=8)])
    assert (" ".join(small) in document.lines) is is_ranked
