"""Audits of software: findings with fields, code with comments, and a product's name in lower case."""

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.builders import column, skipped
from tests.structure.typeset import PARAGRAPH, TITLE, WHOLE, in_a_row, read

BOLD, ROMAN = "Times-Bold", "Times-Roman"
FINDINGS = (72, 700, "Findings", 14, BOLD)


def around(*lines):
    """A page with these lines, from a height of 570 down, between two paragraphs."""
    return read([FINDINGS, *column(PARAGRAPH), *lines, *column(PARAGRAPH, top=400)])


def sections(document):
    return {one.section for one in document.sentences}


def test_a_heading_stays_out_of_a_sentence_that_opens_with_a_name_in_lower_case():
    lines = ["tidectl does not check the length of any of the passwords", "that it is given."]
    assert " ".join(lines) in around((72, 570, "Description", 10, BOLD), *column(lines, top=558)).lines


@pytest.mark.parametrize(
    ("term", "line"),
    [
        ("The Board", "means the board that keeps the channel open for all of"),
        ("The Supplier", "shall, within a week, keep the channel open for all of"),
        ("Der Gemeinderat", "beschließt den Ausbau des Hafens für das kommende Jahr und"),
    ],
)
def test_a_subject_in_bold_still_runs_into_its_sentence(term, line):
    assert (
        f"{term} {line} the ships." in around((72, 570, term, 10, BOLD), *column([line, "the ships."], top=558)).lines
    )


def test_numbered_items_in_large_type_are_no_headings():
    items = ["1. close the northern pier by the spring;", "2. sell the land behind it; and", "3. mend the lamp."]
    document = around((72, 570, "We ask the board to:"), *((72, 550 - 24 * n, one, 12) for n, one in enumerate(items)))
    assert sections(document) == {"Findings"}


def test_a_german_date_at_the_start_of_a_line_opens_no_item():
    lines = ["1. Die Mitglieder zahlen ihren Beitrag in jedem Jahr bis zum", "2. Februar auf das Konto des Vereins."]
    assert " ".join(lines) in " ".join(around(*column(lines, top=570)).lines)


def test_a_large_numbered_heading_may_open_with_such_a_name():
    assert around((72, 430, "2. tidectl is unsafe by default", 14, BOLD)).sentences[-1].section.startswith("2. tidectl")


def test_a_numbered_finding_with_commas_is_no_list_of_names():
    heading = "3. Stolen Gate, Lock, or Crane Keys Stop Dredging"
    document = read([FINDINGS, *column(PARAGRAPH)], [(72, 680, heading, 10, BOLD), *column(PARAGRAPH)])
    assert document.sentences[-1].section == heading


@pytest.mark.parametrize(
    "code",
    [
        ["// If the gate is already open, the call does nothing", "// and returns at once."],
        ["if err != nil { // the gate is not in the list of those", 'return fail("the gate is not one of ours") }'],
        ['log("an error was found while the gate of the dock was opening")'],
    ],
)
def test_code_is_set_aside_although_it_is_worded_as_prose(code):
    document = around(*((72, 570 - 12 * row, line, 10, "Courier") for row, line in enumerate(code)))
    assert ("code", " ".join(code)) in skipped(document)


@pytest.mark.parametrize(
    "quoted",
    [
        "The gate of the dock could not be opened in time.",
        "Can you send all of the tides for the year to j_smith@example.com by noon?",
        "# 4 was the only pump that was still at work in the dock.",
    ],
)
def test_a_message_that_is_quoted_in_typewriter_type_is_still_ranked(quoted):
    assert quoted in around((72, 570, quoted, 10, "Courier")).lines


def test_a_figure_may_be_numbered_by_its_finding():
    caption = "Figure HB-GATE-003.1: The function that opens the gate."
    assert ("caption", caption) in skipped(around((72, 570, caption)))


def test_the_fields_of_a_finding_are_neither_sections_nor_sentences():
    fields = [(72, 570, "Severity: Medium"), (300, 570, "Difficulty: High"), (72, 540, "Target: gates/lock")]
    fields += in_a_row(510, ("Threat level: ", BOLD), ("Low", ROMAN))
    document = around(*fields, (72, 420, "Description", 12, BOLD))
    assert ("label", "Target: gates/lock") in skipped(document)
    assert ("label", "Low") in skipped(document)
    assert sections(document) == {"Findings", "Description"}


def test_the_items_of_a_list_without_full_stops_stay_apart():
    items = [
        "1. The gate opens for anyone who asks it twice in a row",
        "2. The lock keeps all of its keys in a file that is public",
        "3. The crane stops in the rain",
    ]
    document = around((72, 570, "We have found"), *column(items, x=90, top=558))
    assert [line for line in document.lines if line[0].isdigit()] == items


def test_a_line_that_ends_in_a_verb_leads_into_its_list():
    items = ["• Dredge the channel before the winter.", "• Mend the lamp on the outer pier."]
    assert sections(around((72, 570, "The proposed working group will"), *column(items, top=550))) == {"Findings"}


def test_so_does_one_whose_sentence_goes_on_under_a_figure():
    rest = "are turned into the same form when they are read."
    document = read([FINDINGS, *column(PARAGRAPH)], [(72, 740, "For example, all the charts"), (72, 600, rest, 11)])
    assert sections(document) == {"Findings"}


def test_contents_without_page_numbers_leave_out_the_headings_that_each_finding_has():
    names = ["Gates open for anyone", "Keys lie in a public file", "Cranes stop in the rain"]
    pages = [
        [(72, 720, name, 14, BOLD)]
        + [
            line
            for top, part in ((690, "Description"), (590, "Exploit scenario"), (490, "Recommendation"))
            for line in ((72, top, part, 12, BOLD), *column(PARAGRAPH, top=top - 16))
        ]
        for name in names
    ]
    document = read([TITLE, *((72, 650 - 24 * row, name) for row, name in enumerate(names))], *pages)
    assert [text for reason, text in skipped(document) if reason == "contents"] == names


def table(rows, lefts):
    cells = [
        (left, 568 - 36 * row - 12 * number, line, 10, font)
        for row, cells in enumerate(rows)
        for left, (font, *lines) in zip(lefts, cells, strict=True)
        for number, line in enumerate(lines)
    ]
    return [*cells, *((70, 580 - 36 * row, 400) for row in range(len(rows) + 1))]


def test_a_cell_may_open_with_a_name_in_lower_case():
    said = ["tidectl does not check the length of any of the passwords", "that it is given."]
    rows = [[(ROMAN, f"HB-{letter}"), (ROMAN, "Improper Check", "of Input"), (ROMAN, *said)] for letter in "ABC"]
    assert around(*table(rows, (72, 120, 200))).lines[2:5] == 3 * [" ".join(said)]


def test_rows_of_a_bold_term_and_a_few_words_are_a_table():
    terms = {"Access Controls": "Lack of a check on the rights", "Data Exposure": "Loss of what is in the files"}
    terms |= {"Error Reporting": "Lack of a word on the faults"}
    document = around(*table([[(BOLD, term), (ROMAN, words)] for term, words in terms.items()], (72, 153)))
    assert (len(document.lines), sections(document)) == (4, {"Findings"})


def test_references_may_be_normative():
    entry = "Harbour Board. Tides of the Year, 1999. London: Quay Press."
    document = read([FINDINGS, *column(PARAGRAPH), (72, 570, "Normative References", 14, BOLD), (72, 550, entry)])
    assert ("bibliography", entry) in skipped(document)


def with_a_sign(sign, rise):
    """The sign interrupts a line of a paragraph, from so many points above it."""
    before, after = "A row is dense if it holds more than ten times ", "n entries, and then a"
    left = 72 + stringWidth(before, ROMAN, 10)
    row = [(72, 570, before), (left, 570 + rise, sign, 10, "Symbol"), (left + 6, 570, after)]
    above = (72, 582, "The solver keeps a count of the entries in each of the rows that it has met so far.")
    return around(above, *row, (72, 558, "column is dense too."))


def test_a_root_that_hangs_from_its_bar_stays_in_its_line():
    assert any("more than ten times √n entries, and then a column is" in line for line in with_a_sign("√", 8).lines)


def test_a_sentence_never_skips_the_rest_of_its_row():
    assert not any("times column" in line for line in with_a_sign("∑", 8).lines)


def test_narrow_spaces_are_found_among_letters_that_are_drawn_one_by_one():
    letters, left = [], 72
    for letter in (text := "Gates opened by the lock are not checked for rights."):
        letters += [] if letter == " " else [(left, 570, letter, 10, "Helvetica")]
        left += 1.5 if letter == " " else stringWidth(letter, "Helvetica", 10)
    assert around(*letters).lines[:3] == [read(column(PARAGRAPH)).lines[0], WHOLE, text]
