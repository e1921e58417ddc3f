"""What is filled into a PDF's form is no part of the page's text, and is read all the same."""

import io

import pytest
from reportlab.lib.colors import black, white
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from summarizer.readers.pdf import picture
from tests.builders import opened

OPENING, REST = "The tenant shall pay", "to the landlord on the first day of each month."
GAP = 72 + stringWidth(f"{OPENING} ", "Helvetica", 10)


def saved(draw):
    canvas = Canvas(content := io.BytesIO(), pagesize=(600, 800))
    canvas.setFont("Helvetica", 10)
    draw(canvas)
    canvas.showPage(), canvas.save()
    return content.getvalue()


def form(draw):
    return opened(saved(draw), "a.pdf")


def lease(fill, blank="", rest=REST):
    def draw(canvas):
        canvas.drawString(72, 700, f"{OPENING} {blank}")
        canvas.drawString(GAP + 104, 700, rest)
        fill(canvas.acroForm, x=GAP, y=696, width=100, height=14)

    return form(draw)


@pytest.mark.parametrize("blank", ["", "_" * 17, "." * 34])
def test_a_value_stands_in_its_sentence(blank):
    document = lease(lambda fields, **place: fields.textfield(value="950 dollars", **place), blank)
    assert document.lines == [f"{OPENING} 950 dollars {REST}"]


def test_the_end_mark_clings_to_a_value():
    assert lease(lambda fields, **place: fields.textfield(value="nothing", **place), rest=".").lines == [
        f"{OPENING} nothing."
    ]


def test_a_choice_is_read_as_it_is_shown():
    options = [("the rent", "r"), ("no rent", "n")]
    document = lease(lambda fields, **place: fields.choice(value="n", options=options, **place))
    assert document.lines == [f"{OPENING} no rent {REST}"]


@pytest.mark.parametrize("secret", [{"fieldFlags": "password"}, {"annotationFlags": "hidden"}])
def test_what_a_viewer_does_not_show_is_not_read(secret):
    assert "sesame" not in lease(lambda fields, **place: fields.textfield(value="sesame", **secret, **place)).text


@pytest.mark.parametrize("colour", [black, white])
def test_a_value_in_the_colour_of_its_ground_is_named_and_not_read(colour):
    colours = dict.fromkeys(("textColor", "fillColor", "borderColor"), colour)
    document = lease(lambda fields, **place: fields.textfield(value="sesame", **colours, **place))
    assert "sesame" not in document.text
    assert document.notices == ("a.pdf: A form's value that cannot be seen was not read (page 1).",)


def test_a_value_at_a_black_bar_is_not_read():
    def draw(canvas):
        canvas.drawString(72, 700, OPENING), canvas.drawString(GAP + 104, 700, REST)
        canvas.rect(GAP, 696, 100, 14, fill=True)
        canvas.acroForm.textfield(value="sesame", x=GAP, y=696, width=100, height=14)

    assert form(draw).lines == [f"{OPENING} [redacted] {REST}"]


def test_signs_beside_a_blank_stay():
    def draw(canvas):
        canvas.drawString(72, 700, "The balance is -$__________. It was paid.")
        canvas.acroForm.textfield(value="250", x=138, y=696, width=72, height=14)

    assert form(draw).lines == ["The balance is -$ 250.", "It was paid."]


def test_a_value_in_the_margin_stays_out_of_the_sentence():
    lines = [
        "Any change of address must be reported to the office within",
        "two weeks of the move, or the payments will stop.",
    ]

    def draw(canvas):
        canvas.drawString(72, 700, lines[0]), canvas.drawString(72, 688, lines[1])
        canvas.acroForm.textfield(value="MG", x=28, y=685, width=30, height=14)

    assert form(draw).lines == [" ".join(lines)]


def test_the_picture_of_the_page_shows_the_value():
    def drawn(value):
        data = saved(lambda canvas: canvas.acroForm.textfield(value=value, x=72, y=600))
        return picture(data, 1).image.tobytes()

    assert drawn("950 dollars") != drawn("")


def test_an_answer_follows_its_question_and_has_the_box_of_its_field():
    answer = ["We will repair the roof of the school before the winter.", "The work is to take six weeks."]

    def draw(canvas):
        canvas.drawString(72, 700, "What will you do with the grant?")
        canvas.drawString(72, 580, "Who else has been asked to pay for it?")
        canvas.acroForm.textfield(value=" ".join(answer), fieldFlags="multiline", x=72, y=600, width=300, height=90)

    document = form(draw)
    assert document.lines == ["What will you do with the grant?", *answer, "Who else has been asked to pay for it?"]
    (box,) = document.sentences[2].boxes
    assert (box.left, box.top, box.right, box.bottom) == (72, 110, 372, 200)


@pytest.mark.parametrize(
    ("ticked", "expected"), [(True, "The owner ☐ does ☒ does not agree."), (False, "The owner does does not agree.")]
)
def test_ticks_show_which_words_hold_once_the_form_is_filled(ticked, expected):
    def draw(canvas):
        for left, words in ((72, "The owner"), (135, "does"), (172, "does not agree.")):
            canvas.drawString(left, 700, words)
        for left, checked in ((122, False), (159, ticked)):
            canvas.acroForm.checkbox(x=left, y=698, size=10, checked=checked)

    assert form(draw).lines == [expected]
