"""Letters, minutes, policies and newsletters."""

import pytest

from summarizer import Document
from tests.builders import column, skipped
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, read

BODY = [f"The board has looked at pier {n} for a whole day, and it will be mended in the spring." for n in range(12)]
TEXT = " ".join(BODY)
ADDRESS = ["Harbour Board", "4 March 2031", "BY HAND", "Mr. Thomas Reed", "88 Quay Street"]


def typed(*paragraphs):
    return Document.from_text("\n\n".join(paragraphs))


@pytest.mark.parametrize("greeting", ["Dear Mr. Reed:", "Dear Tom,", "Dear Councillor Reed", "To whom it may concern:"])
def test_a_letters_address_is_no_section(greeting):
    document = typed(*ADDRESS, greeting, TEXT)
    assert document.lines == BODY
    assert document.sentences[0].section in (None, document.title)


def test_a_letter_in_a_report_keeps_its_heading():
    assert (
        typed(TEXT, "Letter from the Chair", "4 March 2031", "Hull", "Dear Members,", BODY[0]).sentences[-1].section
        == "Letter from the Chair"
    )


@pytest.mark.parametrize("closing", ["Very truly yours,", "Kind regards"])
def test_a_signature_and_its_copies_are_set_aside(closing):
    lines = [
        "Helen Voss",
        "Director",
        "Harbour Board",
        "Enclosures (2)",
        "cc: Ann Lee",
        "Luis Ortega, Office of the Clerk",
    ]
    document = typed(TEXT, closing, *lines, "P.S. Send your form by Friday.")
    assert (document.lines[:-1], document.sentences[-1].section) == (BODY, None)


def test_a_heading_may_follow_an_informal_signature():
    document = typed(TEXT, "Best wishes,", "Helen", BODY[0], "Thanks,", "Tom", "Sports Day", BODY[1])
    assert [one.section for one in document.sentences[-2:]] == [None, "Sports Day"]


def test_a_heading_may_open_as_a_closing_does():
    assert typed(TEXT, "Sincerely held beliefs", BODY[0]).sentences[-1].section == "Sincerely held beliefs"


@pytest.mark.parametrize(
    "paragraph",
    [
        "If you received this payment in error, you must repay it within 30 days.",
        "The project is funded by a state grant of $2 million.",
        "For questions about your claim, call us by 3 April. After that date your right to appeal ends.",
        "Reviewed by the auditor, the accounts show a loss for the year.",
        "Hi all, please send me the following by Friday:",
        "Share this notice with all of your staff by Friday.",
        "Council appointed Ruth Abara, Peter Lindqvist, and Sonia Patel.",
        "“Territory” means the United States, Canada, Mexico and Puerto Rico.",
    ],
)
def test_a_finding_may_look_like_boilerplate_or_names(paragraph):
    assert paragraph in " ".join(typed(TEXT, paragraph, TEXT).lines)


@pytest.mark.parametrize(
    ("heading", "sentence"),
    [
        ("Conflicts of Interest", "You must declare any financial interest in a supplier."),
        ("Funding", "The committee agreed to release $40,000 from reserves for the roof."),
        ("About the role", "The post requires travel on two days a week."),
        ("References", "- Give the names of two referees."),
    ],
)
def test_the_heading_of_a_papers_end_matter_may_head_a_rule(heading, sentence):
    last = typed(TEXT, heading, sentence).sentences[-1]
    assert (last.text, last.section) == (sentence.removeprefix("- "), heading)


def test_a_byline_is_no_section():
    assert typed(TEXT, "From the chair", "By Ruth Abara", BODY[0]).sentences[-1].section == "From the chair"


def test_subheadings_may_look_like_bylines():
    document = typed(TEXT, "Results", "By Product Line", BODY[0], "By Sales Region", BODY[1])
    assert [one.section for one in document.sentences[-2:]] == ["By Product Line", "By Sales Region"]


@pytest.mark.parametrize(("size", "is_a_heading"), [(13, True), (16, False)])
def test_a_quotation_heads_a_section_only_in_the_type_of_headings(size, is_a_heading):
    quoted = (72, 560, "“No more silt in the channel for ten years”", size, "Times-Bold")
    page = [(72, 680, "Dredging", 13, "Times-Bold"), *column(PARAGRAPH), quoted, *column(PARAGRAPH, top=535)]
    first = [(72, 690, "The Harbour in 2031", 22, "Times-Bold"), *column(PARAGRAPH)]
    assert (read(first, page).sentences[-1].section != "Dredging") is is_a_heading


def test_a_tab_may_follow_the_number_of_a_heading():
    assert typed(TEXT, "2.0\tCosts", BODY[0]).sentences[-1].section == "2.0 Costs"


def test_an_agendas_item_does_not_run_into_its_text():
    lines = [(72, 660, "1. Apologies for absence"), (262, 660, "10 minutes"), *column(PARAGRAPH, top=648)]
    assert read(lines).lines[-2].startswith(FIRST[0])


def item(name, top):
    return [(72, top, name, 10, "Times-Bold"), (400, top, "Action", 10, "Times-Bold"), *column(PARAGRAPH, top=top - 20)]


def test_bold_numbered_rows_head_the_items_of_minutes():
    document = read([*column(PARAGRAPH), *item("2. Finance report", 580), *item("3. Dredging", 480)])
    assert document.sentences[-1].section.startswith("3. Dredging")


def test_one_such_row_may_end_a_table():
    assert read([*column(PARAGRAPH), *item("3 Hull Approved", 580)]).sentences[-1].section is None


def test_a_footer_may_read_as_a_sentence():
    footer = "The Harbour Board is an equal opportunity employer and a charity"
    document = read([*column(PARAGRAPH), *column(FIRST, top=110), (72, 45, footer)], column(REST, top=700))
    assert document.lines.count(WHOLE) == 2
    assert ("running header", footer) in skipped(document)
