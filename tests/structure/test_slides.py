"""Slides that were saved as PDF give one sentence for each point."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.builders import assert_partition, opened
from tests.structure.typeset import FIRST, REST, WHOLE

POINTS = ["Sign the lease before the end of the quarter", "Order racking from two firms", "Close the old depot"]
OPENING = [("The depot has been full since the summer of last year", 60, 24)]


def slides(*pages, ornament=False):
    """Each is a title, and lines with their left edge and size. An empty line leaves a third of a line's room."""
    canvas = Canvas(content := io.BytesIO(), pagesize=(960, 540))
    for title, lines in (("Where we are", OPENING), *pages):
        canvas.setFont("Helvetica", 36)
        canvas.drawString(60, 490, title)
        if ornament:
            canvas.circle(40, 502, 8, fill=1)
        baseline = 400
        for text, left, size in lines:
            canvas.setFont("Helvetica", size)
            canvas.drawString(left, baseline, text)
            baseline -= (1.2 if text else 0.4) * size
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


def test_points_without_bullets_are_parted_where_they_stand_apart():
    lines = ["The plan was put to the chief executive", "Ann Lee", "", "New Depot Opens Next Spring in Leeds"]
    read = slides(("The plan", [(text, 60, 24) for text in [*lines, "", POINTS[0]]]))
    assert [text for text, _ in read if "Ann" in text or "Sign" in text] == [" ".join(lines[:2]), POINTS[0]]


def test_a_slide_that_is_shown_in_steps_is_read_once():
    steps = [("Next steps", [(f"• {text}", 60, 24) for text in POINTS[:count]]) for count in (1, 2, 3, 3)]
    assert slides(*steps) == [(text, "Next steps") for text in POINTS]


def test_a_point_that_two_different_slides_make_is_read_on_both():
    first, second = ((f"• {text}", 60, 24) for text in POINTS[:2])
    read = slides(("In Leeds", [first]), ("In York", [first, second]))
    assert read == [(POINTS[0], "In Leeds"), (POINTS[0], "In York"), (POINTS[1], "In York")]


def test_a_title_that_slides_share_is_no_running_header():
    read = slides(*(("Next steps", [(f"• {text}", 60, 24)]) for text in POINTS))
    assert read == [(text, "Next steps") for text in POINTS]


def test_a_menu_in_small_print_does_not_hide_that_a_page_is_a_slide():
    menu = [(text, 860, 8) for text in ("Depot", "Lease", "Costs", "Staff", "Dates", "Risks")]
    read = slides(("Next steps", [*((text, 60, 24) for text in POINTS), *menu]))
    assert read == [(text, "Next steps") for text in POINTS]


def test_close_points_are_parted_though_another_stands_apart():
    points = [POINTS[0], "Order new racking from two local firms", "Close the old depot before the winter"]
    lines = [*points, "", "", "", "The board will meet again in the spring", "Staff will be told of it in May"]
    read = slides(("Next steps", [(text, 60, 24) for text in lines]))
    assert [text for text, _ in read] == list(filter(None, lines))


def test_a_sentence_with_a_full_stop_is_not_cut_where_its_lines_stand_wider_than_others():
    close = ["The plan was put to the members of the", "board, and they have all agreed to it."]
    wide = ["The owners of the two ferries together carried", "40,000 passengers across the sound."]
    lines = [*((text, 60, 24) for text in close), ("", 60, 60), (wide[0], 60, 24), ("", 60, 10), (wide[1], 60, 24)]
    assert [text for text, _ in slides(("The plan", lines))] == [" ".join(close), " ".join(wide)]


def test_a_slide_with_a_longer_title_is_no_further_step():
    first, second = ((f"• {text}", 60, 24) for text in POINTS[:2])
    read = slides(("Plan A", [first]), ("Plan A with a loan", [first, second]))
    assert read[0] == (POINTS[0], "Plan A")


def test_small_print_under_a_shared_title_keeps_its_section():
    notes = [f"{text}." for text in POINTS[:2]]
    read = slides(*(("Next steps", [(text, 60, 12)]) for text in notes), ("Costs", OPENING))
    assert read[:2] == [(text, "Next steps") for text in notes]


def test_a_large_line_that_heads_most_pages_is_a_running_header():
    banner = "This draft must not be shared."
    points = [*POINTS, "Tell the staff in May", "Move the stock in June"]
    assert [text for text, _ in slides(*((banner, [(f"• {text}", 60, 24)]) for text in points))] == points


def test_a_shape_before_a_title_does_not_make_it_a_point():
    title = "What we will do next"
    assert slides((title, [(POINTS[0], 60, 24)]), ornament=True) == [(POINTS[0], title)]


@pytest.mark.parametrize("height", [390, 25])
def test_a_small_wide_page_may_have_a_header_or_footer_that_names_its_chapter(height):
    canvas = Canvas(content := io.BytesIO(), pagesize=(595, 420))
    for name, lines in (("State of the channel", FIRST), ("Cost of the work", [*REST, *FIRST]), ("Dates", REST)):
        canvas.setFont("Helvetica", 11)
        canvas.drawString(60, height, name)
        for row, text in enumerate(lines):
            canvas.drawString(60, 340 - 14 * row, text)
        canvas.showPage()
    canvas.save()
    assert WHOLE in [one.text for one in opened(content.getvalue(), "booklet.pdf").sentences]
