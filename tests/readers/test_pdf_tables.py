"""What stands side by side in a PDF never makes one sentence."""

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.builders import column, skipped
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, read

# The first cell fills its column, so no more than an em parts it from the second.
ROWS = [
    (["The north quay"], ["Its wall is too weak for", "the larger ferries."], ["Work for the", "county"]),
    (["The south quay"], ["It has silted up since", "the storms came."], ["Work for the", "town"]),
    (["The outer pier"], ["Its lamp has been dark", "for a whole year."], ["Work for the", "board"]),
]
IN_CELLS = [" ".join(row[1]) for row in ROWS]
LEFTS = (72, 143, 250)


def table(top, rules):
    cells = [
        line
        for number, row in enumerate(ROWS)
        for left, lines in zip(LEFTS, row, strict=True)
        for line in column(lines, x=left, top=top - 12 - 30 * number)
    ]
    return [*cells, *((70, top - 30 * number, 260) for number in rules)]


@pytest.mark.parametrize("rules", [(0, 1, 2, 3), (0, 3), ()], ids=["a grid", "two rules", "no rule"])
def test_each_cell_is_read_by_itself(rules):
    heading = (72, 680, "Quays", 12, "Times-Bold")
    document = read([heading, *column(PARAGRAPH), *table(580, rules), *column(PARAGRAPH, top=460)])
    assert document.lines[1:-1] == [WHOLE, *IN_CELLS, document.lines[0]]
    assert {one.section for one in document.sentences} == {"Quays"}
    assert ("table", "Work for the county") in skipped(document)


def test_the_pages_end_may_leave_a_row_without_its_rule():
    assert read([*column(PARAGRAPH), *table(160, (0, 1, 2))]).lines[2:] == IN_CELLS


def test_a_sentence_goes_on_past_a_table_and_never_into_it():
    document = read(column(FIRST), [*table(700, (0, 1, 2, 3)), *column(REST, top=570)])
    assert document.lines[1:] == [WHOLE, *IN_CELLS]


def test_articles_in_columns_between_rules_are_no_table():
    page = [(70, top, 520) for top in (680, 600, 520)]
    for top in (660, 580):
        page += [*column(FIRST, top=top), *column(REST, x=330, top=top)]
    assert read(page).lines.count(WHOLE) == 2


def test_headings_in_the_margin_under_rules_are_no_table():
    page = [(70, top, 440) for top in (680, 590, 500)]
    for top, name in ((660, "Background"), (570, "Findings")):
        page += [(72, top, name, 14, "Times-Bold"), *column(PARAGRAPH, x=220, top=top)]
    assert [one.section for one in read(page).sentences[::2]] == ["Background", "Findings"]


@pytest.mark.parametrize("left", [True, False])
@pytest.mark.parametrize("size", [8, 10])
def test_a_note_in_the_margin_is_no_part_of_the_line_beside_it(left, size):
    text = column(PARAGRAPH * 4, x=200)
    x = 190 - stringWidth("see the map of", "Times-Roman", size) if left else 444
    note = column(["see the map of", "the old quay"], x=x, top=text[2][1], size=size)
    document = read([*text[:3], *note, *text[3:]])
    assert document.lines.count(WHOLE) == 4
    assert len(document.lines) == 8


@pytest.mark.parametrize("x", [60, 312])
def test_small_line_numbers_leave_their_lines_though_they_count_few_of_the_page(x):
    numbered = [
        part for number, line in enumerate(column(PARAGRAPH * 2), 95) for part in (line, (x, line[1], str(number), 5))
    ]
    document = read([*numbered, *column(PARAGRAPH * 3, top=480)])
    assert document.lines.count(WHOLE) == 5
    assert len(document.lines) == 10


def two_columns(labels, lines, top=600, font="Times-Roman"):
    step = 12 * len(lines) + 14
    page = [(70, top - step * number, 400) for number in range(len(labels) + 1)]
    for number, label in enumerate(labels):
        y = top - 14 - step * number
        page += [(72, y, label, 10, font), *column(lines, x=140, top=y)]
    return page


def test_a_cell_goes_on_after_the_pages_end():
    head = ["The board met on Monday. Its engineers told the members", "that most of the cost of the"]
    first = two_columns(["North quay", "South quay"], head, top=160)
    assert read(first, column(REST, x=140, top=700)).lines[-1] == WHOLE


def test_short_lines_in_a_cell_are_no_part_of_its_sentence():
    document = read(two_columns(["North quay", "South quay"], ["Owner: Ann Lee", "Status: not started", *PARAGRAPH]))
    assert [one for one in document.lines if "Monday" in one] == [" ".join(FIRST[:2])] * 2


def test_a_speaker_beside_the_words_is_still_the_speaker():
    said = ["I think that we should dredge the channel before the", "winter comes. Do you agree with me?"]
    document = read(two_columns(["Ann Lee:", "Bo Ray:"] * 2, said))
    assert [one.speaker for one in document.sentences[::2]] == ["Ann Lee", "Bo Ray"] * 2


def test_a_term_stays_with_its_definition():
    meaning = ["means the period in which the board dredges the channel", "and mends the walls of the quays."]
    document = read(two_columns(["“Season”", "“Working year”"], meaning))
    assert document.lines[-1] == " ".join(["“Working year”", *meaning])


def test_a_bold_heading_beside_its_paragraph_names_the_section():
    document = read(two_columns(["Background", "Findings"], PARAGRAPH, font="Times-Bold"))
    assert [one.section for one in document.sentences[::2]] == ["Background", "Findings"]


def test_a_long_row_of_one_line_makes_no_sentence():
    row = [(72, "The state of the wall at the north quay"), (240, "A plan for the repair of it in the year to come")]
    page = [*((70, top, 400) for top in (614, 594, 574)), *((x, y, cell) for y in (600, 580) for x, cell in row)]
    assert len(read([*column(PARAGRAPH, top=700), *page]).lines) == 2


def test_a_row_that_the_pages_end_cuts_keeps_its_last_cell_apart():
    cut = [(72, 90, "The wall of the quay is too weak for the"), (250, 90, "Clerk")]
    document = read([*column(PARAGRAPH), *table(580, (0, 1, 2, 3)), *cut], column(["larger ferries that now call."]))
    assert not any("Clerk" in line for line in document.lines)


def test_columns_that_are_drawn_row_by_row_are_parted_where_only_one_row_is_level():
    left = [f"Berth {name} was dredged in the spring of the year." for name in "ABCDEFGH"]
    right = [f"Crane {name} was mended in the autumn of the year." for name in "ABCDEFGH"]
    page = [
        line
        for row, (one, other) in enumerate(zip(left, right, strict=True))
        for line in ((72, 660 - 12 * row, one), (330, 660 - 13 * row - 6 * (0 < row < 4), other))
    ]
    assert read(page).lines == [*left, *right]
