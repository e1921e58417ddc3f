"""Notes in the text's own type, as courts set them. Only the line over them shows what they are."""

import pytest

from tests.builders import assert_partition, column, opened, pdf, skipped

FIRST = [
    "The harbour board met on Monday to discuss the state of",
    "the channel, which has silted up badly since the storms.",
    "Its engineers told the members that most of the cost of the",
]
REST = ["dredging would fall on the town, and that the work would", "take six months."]
SENTENCES = [" ".join(FIRST[:2]), " ".join([FIRST[2], *REST])]
NOTE = [
    "The town does not contest on appeal that the channel is a",
    "public way, and it has not asked us to decide whether the",
]
REST_OF_NOTE = ["county should have been joined as a party to the case at an", "earlier stage of the proceedings."]


def double_spaced(lines):
    return [(72, 660 - 24 * number, line) for number, line in enumerate(lines)]


def note(number="raised"):
    mark = {"raised": (84, 204, "1", 6), "level": (84, 200, "1")}[number]
    return [mark, (92, 200, NOTE[0]), (72, 188, NOTE[1])]


def read(*pages):
    document = opened(pdf(*pages), "opinion.pdf")
    assert_partition(document)
    return document


@pytest.mark.parametrize("number", ["raised", "level"])
@pytest.mark.parametrize("drawn_first", [False, True])
@pytest.mark.parametrize(("left", "second_length"), [(72, 144), (72, 468), (84, 144)])
def test_a_note_and_its_rest_on_the_next_page_are_set_aside(number, drawn_first, left, second_length):
    pages = [
        (column(FIRST), [(left, 215, 144), *note(number)]),
        (column(REST), [(left if second_length == 144 else 72, 215, second_length), *column(REST_OF_NOTE, top=200)]),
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
        [(72, 585, 144)],  # a line between two parts of the text
        [(72, 590, "The Costs"), (72, 588, 144), (72, 575, "2 Boats were lost in the storm.")],  # an underline
        [(72, 600, 144), (72, 590, "* In euros.", 7)],  # the end of a table, with its note
    ],
)
def test_text_under_other_lines_is_no_note(middle):
    closing = "The board will ask the county for a loan."
    assert closing in read([*column(FIRST + REST, top=670), *middle, (72, 560, closing)]).lines
