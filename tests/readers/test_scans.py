"""Text recognition, with the real Tesseract."""

import io
import subprocess
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from summarizer import SummarizerError
from summarizer.progress import reporting_to
from summarizer.readers import read_source
from tests import builders
from tests.builders import assert_partition, opened

LINES = [
    "The growers met in April to count what the frost had taken from the",
    "orchards. They agreed that the heaters cost more than the lost fruit.",
    "A new variety will be planted on the north slope before the winter.",
]
SENTENCES = [
    "The growers met in April to count what the frost had taken from the orchards.",
    "They agreed that the heaters cost more than the lost fruit.",
    LINES[2],
]
GERMAN = [
    "Die Obstbauern prüften im März, wie groß die Schäden an den Bäumen sind.",
    "Für die Heizöfen müssen sie künftig mehr bezahlen als für die Äpfel.",
]


def typeset(lines):
    return builders.pdf(builders.column(lines, size=12))


def picture(lines):
    return pdfium.PdfDocument(typeset(lines))[0].render(3, grayscale=True).to_pil()


def saved(image, form, **settings):
    file = io.BytesIO()
    image.save(file, form, **settings)
    return file.getvalue()


def scanned(*pages):
    """A PDF of pictures, and of text where a page is a string."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(612, 792))
    for page in pages:
        if isinstance(page, str):
            canvas.drawString(72, 600, page)
        else:
            canvas.drawImage(ImageReader(page), 0, 0, 612, 792)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def corners(document):
    return [
        side for one in document.sentences for box in one.boxes for side in (box.left, box.top, box.right, box.bottom)
    ]


@pytest.mark.usefixtures("tesseract")
class TestWithTesseract:
    def test_a_scan_gives_the_sentences_and_boxes_of_its_original(self):
        document = opened(scanned(picture(LINES)), "a.pdf")
        assert document.lines == SENTENCES
        assert corners(document) == pytest.approx(corners(opened(typeset(LINES), "a.pdf")), abs=4)
        assert "page 1 was recognised" in document.notices[0]
        assert_partition(document)

    def test_a_crooked_scan_is_read_straight_and_marked_where_it_stands(self):
        lines = [*LINES, "", *LINES[:2]] * 4
        crooked = picture(lines).rotate(-2, Image.Resampling.BICUBIC, fillcolor=255)
        document = opened(scanned(crooked), "a.pdf")
        assert document.lines == [*SENTENCES, *SENTENCES[:2]] * 4
        ink = np.asarray(crooked) < 128
        for box in (box for one in document.sentences for box in one.boxes):
            ink[int(3 * box.top) - 3 : int(3 * box.bottom) + 3, int(3 * box.left) - 3 : int(3 * box.right) + 3] = False
        assert not ink.any()

    def test_a_bullet_that_is_recognised_as_a_letter_is_a_bullet(self):
        items = [(x, 600 - 20 * n, text, 12) for n in range(2) for x, text in ((72, "e"), (92, SENTENCES[1]))]
        page = pdfium.PdfDocument(builders.pdf([*builders.column(LINES, size=12), *items]))[0]
        assert opened(scanned(page.render(3, grayscale=True).to_pil()), "a.pdf").lines[-2:] == 2 * [SENTENCES[1]]

    def test_only_pages_without_text_are_recognised(self):
        document = opened(scanned("This page was typed on a computer.", picture(LINES), picture(LINES[2:])), "a.pdf")
        assert [one.page for one in document.sentences] == [1, 2, 2, 2, 3]
        assert "pages 2 to 3 was recognised" in document.notices[0]

    @pytest.mark.parametrize(("form", "name"), [("PNG", "a.png"), ("JPEG", "A.JPG"), ("TIFF", "a.tif")])
    def test_images(self, form, name):
        assert opened(saved(picture(LINES), form), name).lines == SENTENCES

    def test_sixteen_bits_of_grey(self):
        deep = Image.fromarray(np.asarray(picture(LINES), np.uint16) * 200 + 9000)
        assert opened(saved(deep, "TIFF"), "a.tif").lines == SENTENCES

    def test_a_page_on_its_side(self):
        upright = picture(LINES * 4)
        document = opened(saved(upright.rotate(90, expand=True), "PNG"), "a.png")
        assert document.lines == SENTENCES * 4
        box = document.sentences[0].boxes[0]
        assert (box.right, box.bottom) == pytest.approx((792 - 660, 612 - 72), abs=4)

    def test_a_picture_without_text(self):
        with pytest.raises(SummarizerError, match=r"a\.png: No text could be recognised"):
            opened(saved(Image.new("L", (50, 50), 128), "PNG"), "a.png")

    def test_the_language_is_found_and_its_data_asked_for(self, tmp_path, monkeypatch):
        listed = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True, check=True).stdout
        folder = Path(listed.split('"')[1])
        if "deu" in listed.split():
            assert opened(saved(picture(GERMAN), "PNG"), "a.png").lines == GERMAN
        (tmp_path / "eng.traineddata").symlink_to(folder / "eng.traineddata")
        monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
        with pytest.raises(SummarizerError, match="apt install tesseract-ocr-deu"):
            opened(saved(picture(GERMAN), "PNG"), "a.png")
        # A language that the user chose is not second-guessed.
        assert read_source(saved(picture(GERMAN), "PNG"), "a.png", language="en").blocks
        with pytest.raises(SummarizerError, match="apt install tesseract-ocr-fra"):
            read_source(saved(picture(LINES), "PNG"), "a.png", language="fr")

    def test_progress_goes_to_whoever_listens(self):
        heard = []
        with reporting_to(lambda label, share: heard.append((label, share))):
            opened(scanned(picture(LINES), picture(LINES), picture(LINES)), "a.pdf")
        assert heard == [("Reading pages", 1), ("Recognising text", 0.5), ("Recognising text", 1)]


def test_without_tesseract_only_a_whole_scan_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SummarizerError, match=r"a\.pdf: .*apt install tesseract-ocr"):
        opened(scanned(picture(LINES)), "a.pdf")
    document = opened(scanned("This page was typed on a computer.", picture(LINES)), "a.pdf")
    assert document.lines == ["This page was typed on a computer."]
    assert "apt install tesseract-ocr" in document.notices[0]


def test_too_many_pages():
    with pytest.raises(SummarizerError, match="more than 200 scanned pages"):
        opened(builders.pdf(*["image"] * 201), "a.pdf")


def test_a_cut_off_image(tesseract):
    with pytest.raises(SummarizerError, match=r"a\.png: This is not a whole image"):
        opened(saved(picture(LINES), "PNG")[:900], "a.png")


def test_words_that_tesseract_deals_out_to_two_lines_are_in_order(monkeypatch):
    def line(*words):
        box = "bbox {} 300 {} 330".format
        spans = (f'<span class="ocrx_word" title="{box(x, x + 90)}; x_wconf 95">{word}</span>' for word, x in words)
        return f'<span title="{box(words[0][1], words[-1][1] + 90)}; baseline 0 -6; x_size 30">{"".join(spans)}</span>'

    found = line(("took", 500), ("the", 650), ("fruit.", 950)) + line(("The", 200), ("frost", 350), ("young", 800))
    monkeypatch.setattr("shutil.which", str)
    monkeypatch.setattr("summarizer.readers.ocr._tesseract", lambda *_: f"<p>{found}</p>")
    assert opened(scanned(picture(LINES)), "a.pdf").lines == ["The frost took the young fruit."]
