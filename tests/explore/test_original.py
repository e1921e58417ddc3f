import ctypes
import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from pypdfium2 import raw

import summarizer
from summarizer import Document, SummarizerError
from summarizer.explore.original import original_page
from tests import builders
from tests.builders import opened
from tests.readers import test_scans
from tests.readers.test_pdf import GAZETTE

SENTENCE = "The harbour board will dredge the channel before the winter storms."
HELVETICA = "/F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"
each_turn = pytest.mark.parametrize("turn", [0, 90, 180, 270])


def turned_and_cropped(turn):
    pdf = pdfium.PdfDocument(builders.pdf([(100, 600, SENTENCE)]))
    page, content = pdf[0], io.BytesIO()
    page.set_cropbox(60, 300, 500, 700)
    page.set_rotation(turn)
    pdf.save(content)
    return opened(content.getvalue(), "a.pdf")


def around(mask):
    """Left, top, right and bottom of what is marked, as shares."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max(), rows.max()]) / (mask.shape[::-1] * 2)


def ink(page):
    return around(np.asarray(Image.open(io.BytesIO(page.jpeg)).convert("L")) < 128)


@each_turn
def test_a_sentences_place_lies_on_its_ink(turn):
    page = original_page(turned_and_cropped(turn), 1)
    assert page.places[0][0] == pytest.approx(ink(page), abs=0.015)


def test_the_places_of_a_scan(tesseract):
    page = original_page(opened(test_scans.saved(test_scans.picture(test_scans.LINES), "PNG"), "a.png"), 1)
    edges = np.array([line for lines in page.places.values() for line in lines])
    assert [*edges.min(axis=0)[:2], *edges.max(axis=0)[2:]] == pytest.approx(ink(page), abs=0.01)


@each_turn
def test_a_highlight_lies_on_its_ink(turn):
    marked = pdfium.PdfDocument(summarizer.export(summarizer.summarize(turned_and_cropped(turn)), "pdf"))
    pixels = np.asarray(marked[0].render(2).to_pil().convert("RGB")).astype(int)
    assert around(pixels[..., 0] - pixels[..., 2] > 100) == pytest.approx(around(pixels[..., 0] < 128), abs=0.015)


def annotations(data):
    for number, page in enumerate(pdfium.PdfDocument(data), 1):
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            annotation, text = raw.FPDFPage_GetAnnot(page, index), ctypes.create_string_buffer(2000)
            size = raw.FPDFAnnot_GetStringValue(annotation, b"Contents", ctypes.cast(text, raw.FPDF_WIDESTRING), 2000)
            assert raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_HIGHLIGHT
            raw.FPDFPage_CloseAnnot(annotation)
            yield number, text.raw[: size - 2].decode("utf-16-le")


def test_the_marked_pdf_is_the_whole_original_with_listed_highlights(run, tmp_path):
    (tmp_path / "a.pdf").write_bytes(GAZETTE)
    assert run("summarize", tmp_path / "a.pdf", "--pages", 2, "-o", tmp_path / "marked.pdf")[0] == 0
    marked = (tmp_path / "marked.pdf").read_bytes()
    assert list(annotations(marked)) == [(2, "The work will cost about two million pounds in all.")]
    assert opened(marked, "b.pdf").text == opened(GAZETTE, "a.pdf").text


def test_several_pdfs_become_one():
    summary = summarizer.summarize(Document.join([opened(GAZETTE, "a.pdf"), turned_and_cropped(0)]), ratio=1)
    assert list(annotations(summarizer.export(summary, "pdf")))[-1] == (4, SENTENCE)


def test_other_formats_say_what_to_use(run, sample_path, article, tmp_path):
    status, _, err = run("summarize", sample_path, "-o", tmp_path / "marked.pdf")
    assert (status, "-o summary.html" in err, list(tmp_path.iterdir())) == (2, True, [])
    with pytest.raises(SummarizerError, match="Only a PDF or a scan"):
        original_page(article, 1)
    with pytest.raises(SummarizerError, match="no page 4"):
        original_page(opened(GAZETTE, "a.pdf"), 4)


@pytest.mark.parametrize("direction", ["1 0 0 1", "0 1 -1 0"])
def test_a_highlights_first_edge_runs_along_its_text(direction):
    content = builders.stream(f"BT /F 10 Tf {direction} 200 200 Tm ({SENTENCE}) Tj ET")
    document = opened(builders.pdf_of_objects(HELVETICA, [content]), "a.pdf")
    page = pdfium.PdfDocument(summarizer.export(summarizer.summarize(document), "pdf"))[0]
    raw.FPDFAnnot_GetAttachmentPoints(raw.FPDFPage_GetAnnot(page, 0), 0, corners := raw.FS_QUADPOINTSF())
    assert np.hypot(corners.x2 - corners.x1, corners.y2 - corners.y1) > 100
