import io

import pypdfium2 as pdfium
import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from benchmarks.boxes import outcomes
from summarizer import Document
from summarizer.readers import read_source
from tests.builders import column, pdf
from tests.readers.test_pdf import GAZETTE

LINES = ["The board met on Monday. Its engineers said that the", "work would take six months. The crews agreed to it."]


def sentences(data):
    return Document.from_sources([read_source(data, "a.pdf")]).sentences


def after(text):
    return 72 + stringWidth(text, "Times-Roman", 10)


@pytest.mark.parametrize(
    ("crop", "rotation"), [((0, 0, 612, 792), 0), ((50, 100, 600, 700), 0), ((50, 100, 600, 700), 180)]
)
def test_one_box_a_line_covers_just_the_sentence(crop, rotation):
    changed = io.BytesIO()
    with pdfium.PdfDocument(pdf(column(LINES))) as file:
        file[0].set_cropbox(*crop)
        file[0].set_rotation(rotation)
        file.save(changed)
    first, second = sentences(changed.getvalue())[1].boxes
    edges = [after("The board met on Monday. "), after(LINES[0]), 72, after("work would take six months.")]
    assert [first.left, first.right, second.left, second.right] == pytest.approx([x - crop[0] for x in edges], abs=0.6)
    assert first.top < crop[3] - 660 < first.bottom <= second.top < crop[3] - 648 < second.bottom


def test_a_sentence_over_two_columns_and_two_pages(tmp_path):
    _, across_columns, _, across_pages, _ = sentences(GAZETTE)
    assert [round(box.left) for box in across_columns.boxes] == [72, 72, 72, 320]
    assert [box.page for box in across_pages.boxes] == [1, 1, 1, 2]
    (path := tmp_path / "a.pdf").write_bytes(GAZETTE)
    assert outcomes(path) == [True] * 5


def test_a_bullet_is_outside_the_box():
    (item,) = sentences(pdf([(72, 600, "– The deck of the bridge is rotten.")]))
    assert item.boxes[0].left == pytest.approx(after("– "), abs=0.6)


def test_pdfium_finds_each_sentence_of_a_real_paper_in_its_boxes(shared):
    right = outcomes(shared / "files/two-column-paper.pdf")
    assert sum(right) >= 0.97 * len(right)
