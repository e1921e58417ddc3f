"""Paragraphs as browsers and word processors set them: with initials, code, pictures and hyphens of their own."""

import io
import re

import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

import summarizer
from tests.builders import font_with, opened, pdf

FULL = [
    "The members of the board met again in the autumn, and they agreed to publish all of the",
    "accounts of the previous three years, although the treasurer had asked them for more time",
    "to check the figures.",
]


def page(pieces):
    """A piece is (left, row, text), and may go on with a size and a font."""
    return opened(pdf([(left, 700 - 15 * row, text, *(type_ or [12])) for left, row, text, *type_ in pieces]), "a.pdf")


def rows(lines, first=0, left=72):
    return [(left, row, line) for row, line in enumerate(lines, first)]


def in_a_row(row, *parts, room=0):
    left = 72
    for text, size, font in parts:
        yield left, row, text, size, font
        left += pdfmetrics.stringWidth(text, font, size) + room


@pytest.mark.parametrize("place", [0, 3, 6], ids=["first on the page", "before its line", "after its paragraph"])
@pytest.mark.parametrize("rest", ["obody", "OBODY"])
def test_an_initial_opens_its_word_wherever_it_is_drawn(place, rest):
    lines = [
        f"{rest} objected to the plan, which the chair had sent to all the members of the",
        "board in the week before it",
    ]
    pieces = [*rows(FULL), *rows(lines, 4, left=98), (72, 6, "was to meet.")]
    pieces.insert(place, (72, 5, "N", 34))
    assert page(pieces).lines == [" ".join(FULL), f"N{' '.join(lines)} was to meet."]


def test_a_large_letter_beside_a_sentence_is_no_initial():
    assert " ".join(FULL) in page([*rows(FULL, left=100), (72, 1, "Q", 34)]).lines


def test_the_article_stays_apart_from_an_acronym():
    lines = ["BBC report found many faults in the plan, which the chair had sent to the members", "of the board."]
    assert page([(72, 1, "A", 34), *rows(lines, left=100)]).lines == [f"A {' '.join(lines)}"]


def test_the_same_words_on_two_pages_of_one_sheet_are_no_shadow():
    canvas = Canvas(content := io.BytesIO(), pagesize=(600, 800))
    for rent, height in ((900, 400), (600, 0)):
        canvas.beginForm(str(rent))
        canvas.drawString(72, 300, f"The rent for the first year is {rent} pounds a month.")
        canvas.endForm()
        canvas.saveState(), canvas.translate(0, height), canvas.doForm(str(rent)), canvas.restoreState()
    narrow = canvas.beginText(72, 100)
    narrow.setHorizScale(50), narrow.textLine("This line is set in very narrow type."), canvas.drawText(narrow)
    canvas.save()
    assert re.findall(r"\d+", opened(content.getvalue(), "a.pdf").text) == ["900", "600"]


def test_a_line_that_is_mostly_code_stays_in_its_sentence():
    code = ("make install PREFIX=/opt/server DESTDIR=/tmp/stage VERBOSE=1 JOBS=4 --keep-going", 8, "Courier")
    before = "Before you start the server for the first time, and again after each update of it, you must first"
    line = in_a_row(1, ("Run ", 12, "Times-Roman"), code, (" as", 12, "Times-Roman"))
    document = page([*rows([before]), *line, *rows(["root, or it will not start."], 2)])
    assert document.lines == [f"{before} Run {code[0]} as root, or it will not start."]


def test_a_sentence_may_end_in_a_line_of_small_code():
    document = page([*rows(FULL[:2]), (72, 2, "to_check.", 8, "Courier")])
    assert document.lines == [f"{FULL[0]} {FULL[1]} to_check."]


def test_no_sentence_steps_over_a_line_in_smaller_type():
    between = (72, 2, "make install PREFIX=/opt/server", 8)
    document = page([*rows(FULL[:2]), between, *rows([*FULL[1:]], 3)])
    assert not any("more time accounts" in line for line in document.lines)


def test_the_room_around_code_is_no_space():
    parts = (
        ("Then open the file", 12, "Times-Roman"),
        ("config.yaml", 10, "Courier"),
        (", and wait.", 12, "Times-Roman"),
    )
    assert page(in_a_row(0, *parts, room=4)).lines == ["Then open the file config.yaml, and wait."]


def test_the_room_after_an_f_is_no_space_before_a_possessive():
    parts = ("They went to the Sheriff", 12, "Times-Roman"), ("’s office.", 12, "Times-Roman")
    assert page(in_a_row(0, *parts, room=2.5)).lines == ["They went to the Sheriff’s office."]


def test_a_bookmark_to_the_first_line_of_a_paragraph_makes_it_no_heading():
    canvas = Canvas(content := io.BytesIO())
    canvas.bookmarkPage("start")
    canvas.addOutlineEntry(FULL[0], "start")
    for row, line in enumerate(FULL):
        canvas.drawString(72, 700 - 15 * row, line)
    canvas.save()
    assert opened(content.getvalue(), "a.pdf").lines == [" ".join(FULL)]


def test_a_line_that_a_picture_shortens_is_no_heading():
    beside = ["Psychology student at the University of Texas", "Ann Miller heard of the case and wanted to give"]
    rest = ["her support to the boy, and so she wrote to all of the newspapers in the state on the same day."]
    document = page([*rows(FULL), *rows(beside + rest, 4), (320, 5.3, (180, 40))])
    assert document.lines[1:] == [" ".join(beside + rest)]


BROKEN = [
    "The committee read the report of the inde\u2010",
    "pendent experts, and con\u2010",
    "cluded that it was right.",
]
WHOLE = ["The committee read the report of the independent experts, and concluded that it was right."]


def with_true_hyphens(lines):
    return page([(*row, 12, font_with("\u2010", "-")) for row in rows(lines)]).lines


def test_the_hyphen_that_browsers_set_is_undone():
    assert with_true_hyphens(BROKEN) == WHOLE


def test_beside_that_hyphen_the_authors_own_stays():
    lines = ["The com\u2010", "mittee asked them to re-", "sign the con\u2010", "tract and the en\u2010", "velope."]
    assert with_true_hyphens(lines) == ["The committee asked them to re-sign the contract and the envelope."]


def test_that_hyphen_ends_a_pasted_line_as_the_plain_one_does():
    text = "\n".join(BROKEN) + " They were independent, as it concluded."
    assert summarizer.Document.from_text(text).lines[:1] == WHOLE
