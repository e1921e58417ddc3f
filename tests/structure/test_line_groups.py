"""Which of a page's lines make one paragraph, and which make a table."""

from tests.builders import column, skipped
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, read


def test_a_line_across_the_page_does_not_make_a_columns_first_line_a_heading():
    across = "Figure 1: The depth of the channel at each of the nine buoys, as it was measured in the spring."
    lines = ["The board sold the Customs", "House to a firm of joiners", "and paid for the dredging.", "It is done."]
    placed = [(72, 700, across, 8, "Courier")]
    placed += [(72, 660 - 10 * number, line, 8, "Courier") for number, line in enumerate(lines)]
    assert read(placed).lines[0] == " ".join(lines[:3])


def test_double_spaced_text_is_whole_on_a_page_with_a_long_quotation():
    spaced = [*FIRST[:2], "Its engineers told the members that the cost would fall on Port", "Ellen for a year."]
    placed = [(72, 700 - 24 * number, line) for number, line in enumerate([*PARAGRAPH, *spaced])]
    document = read([*placed, *column(PARAGRAPH * 2, x=100, top=450)])
    assert " ".join(spaced[2:]) in document.lines


def test_rows_of_figures_without_wide_gaps_are_a_table_and_join_no_sentence():
    rows = ["Place Depth Cost", "North Quay 73.5 234.0", "Ferry berth 23.9 408.2", "Outer basin 12.9 684.6"]
    document = read(column(FIRST), [*column(rows, x=200), *column(REST, top=580)])
    assert WHOLE in document.lines
    assert ("table", " ".join(rows)) in skipped(document)


def test_items_that_end_alike_by_chance_stay_apart():
    across = "The board heard these reports from its three members, and it thanked each of them for the work."
    orders = ("ferry", "barge", "crane"), ("barge", "crane", "ferry"), ("crane", "ferry", "barge")
    items = ["The {} is older than the {} and {}".format(*order) for order in orders]
    assert read([*column([across] * 3, top=720), *column(items), *column([across] * 3, top=600)]).lines[3:6] == items


def test_a_quotations_source_does_not_go_on_in_the_double_spaced_text_after_it():
    source = "Minutes of the Harbour Board, page two (emphasis added)"
    spaced = [(72, 560 - 24 * number, line) for number, line in enumerate(["Members heard it in silence.", *PARAGRAPH])]
    assert "added) Members" not in read([*column([*PARAGRAPH * 2, source], top=704), *spaced]).text


def test_thousands_with_a_space_are_no_row_of_figures():
    item = ["• Passenger numbers on northern routes rose from 118 000", "to a record of 142 000"]
    assert read([*column(PARAGRAPH), *column(item, top=560)]).lines[-1] == " ".join(item)[2:]


def test_a_year_that_ends_a_sentence_low_on_the_page_is_no_page_number():
    lines = [*FIRST[:2], "Its engineers told the members that the work would end in", "2021."]
    placed = [(72, 150 - 24 * number, line) for number, line in enumerate(lines)]
    assert " ".join(lines[2:]) in read(placed, column(PARAGRAPH)).lines
