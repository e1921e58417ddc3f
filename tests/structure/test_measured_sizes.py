"""The text that a scanner has recognised, whose sizes vary from line to line."""

import io

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tests.builders import opened, skipped

TEXT = [
    "The growers met in April to count what the frost had taken from all of the",
    "Orchards Trust, and they agreed that the heaters had cost them far more than",
    "the lost fruit. A new variety will be planted on the north slope before the",
    "winter, with the money that the county has promised to them under its",
]
NOTE = [
    "1 See the minutes of the board for March, where the sums are given in full,",
    "and the report of the year before.",
]


def behind_a_scan(*pages, unseen=True):
    """Each line is its text, its size and its baseline."""
    canvas = Canvas(content := io.BytesIO(), pagesize=(612, 792))
    for lines in pages:
        canvas.drawImage(ImageReader(Image.new("L", (20, 20), 250)), 0, 0, 612, 792)
        for text, size, baseline in lines:
            line = canvas.beginText(72, baseline)
            line.setFont("Times-Roman", size)
            line.setHorizScale(100 * 11 / size * len(TEXT[0]) / max(len(text), 70))
            line.setTextRenderMode(3 * unseen)
            line.textLine(text)
            canvas.drawText(line)
        canvas.showPage()
    canvas.save()
    return opened(content.getvalue(), "scan.pdf")


def paragraph(lines, sizes, top=230):
    return [(text, size, top - 15 * number) for number, (text, size) in enumerate(zip(lines, sizes, strict=True))]


def test_uneven_sizes_cut_no_sentence_and_a_note_joins_none():
    first = [*paragraph(TEXT, (13, 11, 10, 11)), (NOTE[0], 9, 120), (NOTE[1], 9, 109)]
    rest = ["scheme for new trees, which runs for three more years in all of the valleys", "of the north."]
    document = behind_a_scan(first, paragraph(rest, (11, 12), top=680))
    assert " ".join(document.lines) == " ".join([*TEXT, *rest])
    assert len(document.lines) == 2
    assert skipped(document) == [("footnote", " ".join(NOTE))]
    assert "pages 1 to 2 was recognised from an image" in document.notices[0]


def test_a_heading_that_fills_its_line_keeps_its_size():
    heading = "What the Late Frost of April Cost the Growers in Each of the Five Valleys"
    document = behind_a_scan([(heading, 15, 246), *paragraph([*TEXT, "scheme."], (11, 11, 10, 11, 11))])
    assert document.sentences[0].section == heading


def test_painted_text_on_a_picture_is_not_called_recognised():
    document = behind_a_scan(paragraph([*TEXT, "scheme."], [11] * 5), unseen=False)
    assert not any("recognised" in notice for notice in document.notices)


@pytest.mark.parametrize(("end", "size"), [("own name.", 8), ("Rules (July).", 14)])
@pytest.mark.parametrize("on_the_next_page", [False, True])
def test_a_last_line_of_low_or_of_tall_letters_ends_its_sentence(end, size, on_the_next_page):
    lines = paragraph([*TEXT, end], (11, 11, 11, 11, size))
    more = paragraph([*TEXT, "scheme."], [11] * 5, top=650)
    document = behind_a_scan(*((lines[:-1], [(end, size, 680), *more]) if on_the_next_page else (lines, more)))
    assert document.lines[1].endswith(f"under its {end}")
    assert not document.sections


def words_behind_a_scan(pieces, degrees=0, bar=None):
    """Each piece is its text, its start and its baseline. Each word is drawn by itself, as Tesseract does it."""
    canvas = Canvas(content := io.BytesIO(), pagesize=(612, 792))
    canvas.drawImage(ImageReader(Image.new("L", (20, 20), 250)), 0, 0, 612, 792)
    canvas.saveState()
    canvas.rotate(degrees)
    for text, left, baseline in pieces:
        for word in text.split():
            drawn = canvas.beginText(left, baseline)
            drawn.setFont("Times-Roman", 13)
            drawn.setTextRenderMode(3)
            drawn.textOut(f"{word} ")
            canvas.drawText(drawn)
            left += canvas.stringWidth(f"{word} ", "Times-Roman", 13)
    canvas.restoreState()
    if bar:
        canvas.rect(*bar, stroke=0, fill=1)
    canvas.save()
    return opened(content.getvalue(), "scan.pdf")


ROWS = [(text, 72, 700 - 14 * number) for number, text in enumerate([*TEXT, "scheme."])]


@pytest.mark.parametrize("degrees", [-2, 2])
def test_the_words_behind_a_crooked_scan_keep_their_order_and_their_places(degrees):
    document = words_behind_a_scan(ROWS, degrees)
    assert " ".join(document.lines) == " ".join([*TEXT, "scheme."])
    last = document.sentences[-1].boxes[-1]
    assert (last.left, last.bottom) == pytest.approx((72 - 11.2 * degrees, 151 - 1.2 * degrees), abs=3)


def test_a_bar_on_a_crooked_scan_hides_the_words_under_it():
    document = words_behind_a_scan(ROWS, 1, bar=(58, 698, 66, 14))
    assert "growers" not in " ".join(document.lines)


def test_the_pieces_of_a_stretched_line_are_one_line():
    pieces = [("Orchards Trust, and they agreed that the heaters had", 72, 686), ("far more than", 420, 686)]
    document = words_behind_a_scan([ROWS[0], pieces[0], *ROWS[2:], ("cost them", 358, 686), pieces[1]])
    assert " ".join(document.lines) == " ".join([*TEXT, "scheme."])


def test_narrow_columns_under_a_wide_paragraph_stay_apart():
    left = ["The heaters burnt all", "night in the rows of", "young trees, and the", "oil ran out at dawn."]
    right = ["The board will buy", "two wind machines", "for the lower fields", "in the coming year."]
    columns = [(text, x, 625 - 14 * n) for x, lines in ((72, left), (205, right)) for n, text in enumerate(lines)]
    assert words_behind_a_scan([*ROWS, *columns]).lines[-2:] == [" ".join(left), " ".join(right)]
