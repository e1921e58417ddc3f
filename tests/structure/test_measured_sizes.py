"""The text that a scanner has recognised, whose sizes vary from line to line."""

import io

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
