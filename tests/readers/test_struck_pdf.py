"""A PDF strikes words out by drawing a line, and draws many other lines that strike nothing out."""

import io

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from summarizer.errors import InputError
from tests.builders import opened

SENTENCE = "The tenant shall not pay the rent of the house."
WITHOUT = SENTENCE.replace("not ", "")


def across(line, words):
    left = 72 + stringWidth(line[: line.index(words)], "Times-Roman", 10)
    return left, left + stringWidth(words, "Times-Roman", 10)


def page(lines, rules, turn=0, in_form=False, grey=0):
    """A rule is (left, right, height)."""
    canvas = Canvas(content := io.BytesIO(), pagesize=(700, 700))
    canvas.translate(350, 350), canvas.rotate(turn), canvas.translate(-350, -350)
    canvas.setFont("Times-Roman", 10)
    for number, line in enumerate(lines):
        canvas.drawString(72, 400 - 12 * number, line)
    if in_form:
        canvas.beginForm("rules")
    canvas.setLineWidth(0.5), canvas.setStrokeGray(grey)
    for left, right, height in rules:
        canvas.line(left, height - 100 * in_form, right, height - 100 * in_form)
    if in_form:
        canvas.endForm(), canvas.translate(0, 100), canvas.doForm("rules")
    canvas.save()
    return opened(content.getvalue(), "a.pdf")


@pytest.mark.parametrize(("turn", "in_form"), [(0, False), (90, False), (180, True), (0, True)])
def test_a_word_with_a_line_through_it_is_left_out(turn, in_form):
    document = page([SENTENCE], [(*across(SENTENCE, "not"), 403)], turn, in_form)
    assert document.lines == [WITHOUT]
    assert "struck out was not read (page 1)" in document.notices[0]


@pytest.mark.parametrize(
    "rule",
    [(*across(SENTENCE, "not"), 398.5), (*across(SENTENCE, "not"), 407), (40, 500, 403), (300, 340, 403)],
    ids=["underline", "bar above", "grid line", "beside"],
)
def test_other_lines_change_nothing(rule):
    document = page([SENTENCE], [rule])
    assert (document.lines, document.notices) == ([SENTENCE], ())


def test_the_faint_hatching_of_a_ground_strikes_nothing_out():
    assert page([SENTENCE], [(*across(SENTENCE, SENTENCE), 403)], grey=0.93).lines == [SENTENCE]


def test_a_page_with_many_deletions():
    lines = [SENTENCE.replace("house", f"house {number}") for number in range(30)]
    rules = [(*across(SENTENCE, "not"), 403 - 12 * number) for number in range(30)]
    assert page(lines, rules).lines == [line.replace("not ", "") for line in lines]


def test_a_struck_word_that_is_broken_over_two_lines_joins_no_others():
    lines = ["The tenant of the house by the river shall in no case and nev-", "er pay more than the rent."]
    rules = [(*across(lines[0], "and nev-"), 403), (*across(lines[1], "er"), 391)]
    assert page(lines, rules).lines == ["The tenant of the house by the river shall in no case pay more than the rent."]


def test_a_page_with_nothing_else_is_an_error_and_no_crash():
    with pytest.raises(InputError, match="struck out"):
        page([SENTENCE], [(*across(SENTENCE, SENTENCE), 403)])
