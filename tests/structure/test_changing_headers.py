"""A header that names its chapter is no part of the sentence that it interrupts."""

import pytest

from tests.builders import column, skipped
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, read

CHAPTERS = ["2 CHAPTER 1. THE CHANNEL", "Costs and who bears them", "4 What the survey found"]


@pytest.mark.parametrize("height", [692, 60])
def test_it_is_known_by_its_place_though_its_words_never_repeat(height):
    texts = [column(FIRST, top=110 if height == 60 else 660), column([*REST, *FIRST]), column(REST)]
    document = read(*([(72, height, name), *text] for name, text in zip(CHAPTERS, texts, strict=True)))
    assert document.lines.count(WHOLE) == 2
    assert skipped(document) == [("running header", name) for name in CHAPTERS]


def test_headings_that_open_their_pages_interrupt_nothing_and_stay():
    names = ["Channel Depth", "Harbour Dues", "Ferry Times"]
    document = read(*([(72, 692, name), *column(PARAGRAPH)] for name in names))
    assert [one.section for one in document.sentences[::2]] == names


def test_the_first_lines_of_double_spaced_pages_are_text():
    lines = [f"{FIRST[2][:-3]}Northern", "Channel would fall on the town, and on all of the", "boats that use it in"]
    page = [(72, 700 - 24 * number, line) for number, line in enumerate([*lines[1:], *REST])]
    assert skipped(read([(72, 100, lines[0])], page, page)) == []


@pytest.mark.parametrize(("header", "font"), [(CHAPTERS[0], "Times-Roman"), (CHAPTERS[2], "Times-Italic")])
def test_one_that_is_not_recognised_still_joins_neither_half(header, font):
    document = read(column(FIRST), [(72, 692, f"{header}, AND THE REST OF IT", 10, font), *column(REST)])
    assert document.lines[1] == FIRST[2]
    assert document.lines[-1] == " ".join(REST)


def test_a_name_in_lower_case_under_a_heading_is_no_sentence_that_goes_on():
    texts = {"Channel Depth": PARAGRAPH, "Harbour Dues": PARAGRAPH, "Ferry Sales": ["eBay sold the old ferry to us."]}
    document = read(*([(72, 692, name), *column(lines)] for name, lines in texts.items()))
    assert [one.section for one in document.sentences[:4:2]] == ["Channel Depth", "Harbour Dues"]


def test_it_is_known_by_its_page_number_where_it_interrupts_nothing():
    names = {2: "THE CHANNEL", 3: "THE DUES"}
    pages = ([(72, 692, str(number)), (230, 692, name), *column(PARAGRAPH)] for number, name in names.items())
    assert {reason for reason, _ in skipped(read(column(PARAGRAPH), *pages))} == {"running header"}
