"""Slides that were saved as PDF give one sentence for each point."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.builders import assert_partition, opened

POINTS = ["Sign the lease before the end of the quarter", "Order racking from two firms", "Close the old depot"]
OPENING = [("The depot has been full since the summer of last year", 60, 24)]


def slides(*pages):
    """Each is a title, and lines with their left edge and size."""
    canvas = Canvas(content := io.BytesIO(), pagesize=(960, 540))
    for title, lines in (("Where we are", OPENING), *pages):
        canvas.setFont("Helvetica", 36)
        canvas.drawString(60, 470, title)
        for number, (text, left, size) in enumerate(lines):
            canvas.setFont("Helvetica", size)
            canvas.drawString(left, 400 - 1.2 * size * number, text)
        canvas.showPage()
    canvas.save()
    document = opened(content.getvalue(), "slides.pdf")
    assert_partition(document)
    return [(one.text, one.section) for one in document.sentences if one.page > 1]


@pytest.mark.parametrize("size", [16, 24])
@pytest.mark.parametrize("marker", ["", "• ", "– ", "{}. "])
def test_each_point_is_a_sentence(marker, size):
    typed = [marker.format(number) + point for number, point in enumerate(POINTS, 1)]
    read = typed if "{" in marker else POINTS
    assert slides(("Next steps", [(text, 60, size) for text in typed])) == [(text, "Next steps") for text in read]


@pytest.mark.parametrize(
    "lines",
    [
        [("• The plan was put to the chief executive", 60, 24), ("Ann Lee in May", 76, 24)],
        [("The plan was put to the members of the board in", 60, 24), ("Leeds last May", 60, 24)],
        [("The plan was put to the chief executive", 60, 24), ("Ann Lee in May.", 60, 24)],
    ],
)
def test_a_wrapped_point_stays_whole(lines):
    assert slides(("The plan", lines)) == [(" ".join(text for text, _, _ in lines).removeprefix("• "), "The plan")]


def test_a_title_that_is_a_sentence_opens_its_section_and_is_ranked():
    title = "The old depot is far too small."
    assert slides((title, [(f"• {POINTS[2]}", 60, 24)])) == [(title, title), (POINTS[2], title)]


def test_running_text_on_a_small_wide_page_is_not_cut_into_points():
    lines = ["The lease had ended. The members then asked", "Acme Holdings to draw up another, which they"]
    read = slides(("The plan", [(text, 60, 24) for text in lines]))
    assert read[1][0] == "The members then asked Acme Holdings to draw up another, which they"
