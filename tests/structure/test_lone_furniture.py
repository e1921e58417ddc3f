import pytest

from summarizer import Document
from tests.builders import assert_partition, column, skipped
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, read

HEADING = (72, 690, "Background", 13, "Times-Bold")
OPENING = [HEADING, *column(PARAGRAPH, top=670)]
NAMED_HEADERS = [
    ["Mr. John A. Smith", "March 3, 2031", "Page 2"],
    ["Page Two", "The Honorable Jane Doe", "3 March 2031"],
    ["Letter to Ms. Doe, page 2"],
    ["Page 2 – Ms. Jane Doe"],
]
HEADERS = [*NAMED_HEADERS, ["Dr. Jane Doe", "Acme Holdings, Inc."], ["Subject: Dredging"], ["Continued from page 1"]]
FOOTERS = ["-more-", "- MORE -", "(over)", "continued on next page", "Printed on recycled paper", "www.acme.example"]


def whole(document):
    return document.lines.count(WHOLE) == 2 and {one.section for one in document.sentences} == {"Background"}


@pytest.mark.parametrize("header", HEADERS)
def test_a_sentence_goes_on_past_a_header_that_is_shown_once(header):
    document = read([*OPENING, *column(FIRST, top=130)], [*column(header, top=745), *column(REST, top=690)])
    assert whole(document)
    assert [text for reason, text in skipped(document) if reason == "running header"] == header


@pytest.mark.parametrize("footer", FOOTERS)
def test_and_past_such_a_footer(footer):
    assert whole(read([*OPENING, *column(FIRST, top=130), (72, 40, footer)], column(REST, top=700)))


@pytest.mark.parametrize(("header", "top"), [*((one, 720) for one in NAMED_HEADERS), (["Draft for discussion"], 750)])
def test_between_paragraphs_it_opens_no_section(header, top):
    assert whole(read(OPENING, [*column(header, top=top), *column(PARAGRAPH, top=660)]))


@pytest.mark.parametrize(("top", "font"), [(700, "Times-Roman"), (750, "Times-Bold")])
def test_a_heading_in_the_size_of_the_text_may_open_a_page(top, font):
    document = read(OPENING, [(72, top, "Costs and Benefits", 10, font), *column(PARAGRAPH, top=top - 24)])
    assert document.sentences[-1].section == "Costs and Benefits"


def test_the_short_last_line_of_a_paragraph_may_open_a_page():
    document = read(
        [*OPENING, *column(FIRST, top=130)], [(72, 750, "Harbour Commission."), *column(PARAGRAPH, top=720)]
    )
    assert f"{FIRST[2]} Harbour Commission." in document.lines


@pytest.mark.parametrize("is_at_the_foot", [True, False])
def test_a_line_that_may_be_the_sentences_own_is_neither_skipped_nor_joined(is_at_the_foot):
    foot, head = (
        ([(72, 80, "Northern Dredging Works")], []) if is_at_the_foot else ([], [(72, 715, "Northern Dredging Works")])
    )
    document = read([*OPENING, *column(FIRST, top=130), *foot], [*head, *column(REST, top=690)])
    assert (document.lines[-2:], document.sentences[-1].section) == ([FIRST[2], " ".join(REST)], "Background")


def test_within_narrow_margins_a_plain_heading_may_open_a_page():
    document = read(
        [HEADING, *column(PARAGRAPH, x=36, top=670)],
        [(36, 750, "Costs and Benefits"), *column(PARAGRAPH, x=36, top=720)],
    )
    assert document.sentences[-1].section == "Costs and Benefits"


def test_a_bold_heading_under_the_number_of_its_page_stays():
    head = [(72, 715, "Page 2"), (72, 702, "Costs and Benefits", 10, "Times-Bold")]
    assert read(OPENING, [*head, *column(PARAGRAPH, top=680)]).sentences[-1].section == "Costs and Benefits"


def test_an_addressee_is_never_the_rest_of_a_sentence():
    rest = ["Harbour Commission would fall on the town, and the work would", REST[1]]
    document = read([*OPENING, *column(FIRST, top=130)], [(72, 720, "Mr. John A. Smith"), *column(rest, top=690)])
    assert not any("Smith" in line and len(line) > len("Mr. John A. Smith") for line in document.lines)


def typed(turn, rest=REST):
    document = Document.from_text("\n".join(["Background\n", *PARAGRAPH, "", *FIRST]) + turn + "\n".join(rest))
    assert_partition(document)
    return document


@pytest.mark.parametrize(
    "turn",
    [
        *("\n\n\f" + "\n".join(header) + "\n\n" for header in NAMED_HEADERS),
        *("\n" + "\n".join(header) + "\n" for header in NAMED_HEADERS[:2]),
        *(f"\n\n{footer}\n\f" for footer in FOOTERS[:4]),
        "\n(continued)\n",
    ],
)
def test_in_plain_text_too(turn):
    assert whole(typed(turn))


def test_a_short_line_without_the_sign_of_a_turn_is_the_sentences_own():
    assert f"{FIRST[2]} Harbour Board {' '.join(REST)}" in typed("\nHarbour Board\n").lines


def test_at_a_bare_form_feed_the_sentence_stays_in_two_parts():
    assert typed("\n\n\fNorthern Dredging Works\n\n").lines[-2:] == [FIRST[2], " ".join(REST)]


def test_a_sentence_may_end_just_after_a_form_feed():
    assert f"{FIRST[2]} Harbour Commission." in typed("\n\fHarbour Commission.\n\n", PARAGRAPH).lines


def test_a_sentence_does_not_go_on_past_a_header_into_a_capital():
    document = typed("\n\fMs. Jane Doe\n\n", ["Europe has many harbours that have silted up in this way."])
    assert document.lines[-2:] == [FIRST[2], "Europe has many harbours that have silted up in this way."]


def test_a_small_footer_in_capitals_may_stand_high():
    page = [*column(PARAGRAPH, top=600), (280, 100, "UNCLASSIFIED", 9, "Helvetica")]
    assert {one.section for one in read([*OPENING, *page], page, page).sentences} == {"Background"}
