"""Two texts that stand side by side are never mixed."""

import pytest

from tests.builders import column, opened, pdf

BOX = ["The county council has looked at the", "plan twice this year, and it found that"]
BESIDE = ["The ferry company will sell the older of", "its two boats as soon as it has found a"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["box first", "text first"])
def test_two_paragraphs_that_a_page_cuts_side_by_side_do_not_swap_their_ends(order):
    starts = column(BOX, x=340, top=100), column(BESIDE, top=100)
    ends = (
        column(["the costs were higher than the board", "had said."], x=340),
        column(["buyer who will keep the boat in the", "harbour."], top=600),
    )
    lines = opened(pdf(*([*page[order[0]], *page[order[1]]] for page in (starts, ends))), "a.pdf").lines
    assert not any("found a the" in line or "that buyer" in line for line in lines)


def test_a_columns_last_line_is_not_mixed_with_a_level_line_to_its_left():
    drawn = [*column([*BOX, "the costs were too high."], x=340), *column([*BESIDE, "buyer."], top=636)]
    assert set(opened(pdf(drawn), "a.pdf").lines) == {
        f"{' '.join(BOX)} the costs were too high.",
        f"{' '.join(BESIDE)} buyer.",
    }


def test_a_bullet_that_hangs_in_the_margin_stays_before_its_item():
    items = [(72, 660, "•"), *column(BESIDE, x=100), (72, 636, "•"), (100, 636, "New boats are on order")]
    assert opened(pdf(items), "a.pdf").lines == [" ".join(BESIDE), "New boats are on order"]


def test_the_label_of_a_tables_row_stays_before_its_cell():
    row = [(72, 636, "Delay in the permit"), *column(["the builder is paid only for the days", "of work."], 200, 636)]
    assert "permit the builder" in opened(pdf([*column(BESIDE, x=200), *row]), "a.pdf").text


def test_a_column_that_ends_in_a_colon_lets_the_next_go_on_overleaf():
    left = column([BOX[0], "plan twice, and it has found two faults:"], top=100)
    rest = column(["buyer who will keep the boat in the", "harbour."])
    assert f"{' '.join(BESIDE)} buyer" in opened(pdf([*left, *column(BESIDE, x=340, top=100)], rest), "a.pdf").text


def test_a_paragraph_does_not_go_on_in_a_box_when_its_own_end_stands_beside_that():
    box = column(["Gauges show the height of the tide at", "all hours of the day."])
    rest = column(["buyer who will keep the boat in the", "harbour."], x=340)
    assert "found a Gauges" not in opened(pdf(column(BESIDE, x=340, top=100), [*box, *rest]), "a.pdf").text


def test_a_column_goes_on_overleaf_although_the_next_column_starts_in_mid_sentence():
    left = [*column(["buyer who will keep the boat in the", "harbour."]), *column(BOX, top=620)]
    right = column(["the costs were higher than the board", "had said."], x=340)
    lines = opened(pdf(column(BESIDE, x=340, top=100), [*left, *right]), "a.pdf").lines
    assert f"{' '.join(BESIDE)} buyer who will keep the boat in the harbour." in lines


def test_a_box_at_the_foot_of_a_page_does_not_go_on_above_the_text_that_crosses_the_page():
    top = column(["the costs were higher than the board", "had said."], x=340)
    across = ["The members asked for a second estimate of all the work, which is to be ready in May at the latest."]
    page = [*column(BESIDE, top=100), *top, *column(across, top=400)]
    assert "found a the costs" not in opened(pdf(page), "a.pdf").text


def test_a_paragraph_that_a_page_cuts_inside_a_name_keeps_its_end_from_the_one_beside_it():
    cut = column([BOX[0], "plan twice this year, as did Mayor Ann"], top=100)
    rest = column(["Lee, who thinks that the costs are far", "too high."])
    assert "found a Lee" not in opened(pdf([*cut, *column(BESIDE, x=340, top=100)], rest), "a.pdf").text


def test_a_cell_that_the_pages_end_cuts_does_not_run_into_its_translation():
    french = ["Le conseil du port a examiné lundi la situation", "du chenal, qui est envasé depuis les tempêtes."]
    english = ["The harbour board met on Monday to discuss the", "channel, which has silted up since the storms."]
    cut = [*english * 7, english[0], "channel and the cost of the work, which will fall on"]
    page = [*column(english * 8, top=500), *column(french * 8, x=320, top=500)]
    page += [*column(cut, top=280), *column(french * 8, x=320, top=280)]
    assert not any("fall on Le conseil" in line for line in opened(pdf(page), "a.pdf").lines)
