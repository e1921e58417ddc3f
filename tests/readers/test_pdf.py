import io
import json
from concurrent.futures import ThreadPoolExecutor

import pypdfium2 as pdfium
import pytest
from reportlab.pdfgen.canvas import Canvas

import summarizer
from benchmarks.boxes import outcomes
from summarizer import Document, SummarizerError
from summarizer.readers import read_source
from tests.builders import assert_partition, column, docx, pdf, skipped

LEFT = [
    "The harbour board met on Monday to discuss",
    "the state of the channel, which has silted up",
    "badly since the storms of the last two winters.",
    "Its engineers told the members that the dredg-",
    "ing would take six months, and that the larger",
    "boats would have to unload at the pier in the",
]
RIGHT = [
    "Outer Basin until all of the work was finished.",
    "The fishing crews asked the board to keep one",
    "berth open for them through the whole season.",
    "The board agreed to that, and it also promised",
    "to pay for any damage that the barges did to the",
    "nets and the moorings that belong to the town of",
]
SENTENCES = [
    "The harbour board met on Monday to discuss the state of the channel, which has silted up badly since the "
    "storms of the last two winters.",
    "Its engineers told the members that the dredging would take six months, and that the larger boats would have "
    "to unload at the pier in the Outer Basin until all of the work was finished.",
    "The fishing crews asked the board to keep one berth open for them through the whole season.",
    "The board agreed to that, and it also promised to pay for any damage that the barges did to the nets and the "
    "moorings that belong to the town of Marlow Quay.",
]


def furniture(number):
    return [(72, 760, f"Harbour Board Gazette, issue 12, sheet {number}", 9), (300, 40, str(number))]


def gazette(body):
    return pdf(
        [
            *furniture(1),
            (72, 700, "Dredging the Channel", 16, "Times-Bold"),
            *body,
            (72, 110, "* The minutes of that meeting are held by the clerk.", 7),
        ],
        [
            *furniture(2),
            *column(["Marlow Quay."]),
            (72, 620, "Costs", 10, "Times-Bold"),
            *column(["The work will cost about two million pounds in all."], top=600),
            (72, 560, "Table 1: What the work will cost in each year.", 9),
            *((x, y, cell) for y in (540, 528) for x, cell in ((72, "Year one"), (200, "1,200"), (300, "60"))),
        ],
        "image",
    )


COLUMNS = column(LEFT), column(RIGHT, x=320)
DRAWING_ORDERS = {
    "left first": [*COLUMNS[0], *COLUMNS[1]],
    "right first": [*COLUMNS[1], *COLUMNS[0]],
    "row by row": [line for row in zip(*COLUMNS, strict=True) for line in row],
}
GAZETTE = gazette(DRAWING_ORDERS["left first"])


def read(data, pages=None):
    return Document.from_sources([read_source(data, "a.pdf", pages)])


@pytest.mark.parametrize("order", DRAWING_ORDERS)
def test_sentences_are_whole_across_lines_columns_footnotes_and_pages(order):
    document = read(gazette(DRAWING_ORDERS[order]))
    assert document.lines == [*SENTENCES, "The work will cost about two million pounds in all."]
    assert [(one.page, one.section) for one in document.sentences[3:]] == [(1, "Dredging the Channel"), (2, "Costs")]
    assert {reason for reason, _ in skipped(document)} == {"heading", "running header", "footnote", "caption", "table"}
    assert document.title == "Dredging the Channel"
    assert document.notices[-1].startswith("a.pdf: Page 3 is mostly image")
    assert_partition(document)


def test_line_numbers_are_set_aside():
    lines = column([*LEFT, *RIGHT, "Marlow Quay."])
    numbered = [part for n, line in enumerate(lines, 1) for part in ((36, line[1], str(n)), line)]
    assert read(pdf(numbered)).lines == SENTENCES


def test_dashed_items_and_a_bold_sentence():
    items = ["Parks are unchanged this year", "Libraries close on Sundays"]
    bold = (72, 600, "The board recommends rejecting the offer.", 10, "Times-Bold")
    assert read(pdf([*column([f"– {item}" for item in items]), bold])).lines == [*items, bold[2]]


def test_a_page_range_holds_the_sentences_that_start_in_it():
    assert read(GAZETTE, "1").lines == SENTENCES
    assert read(GAZETTE, "2-").lines == ["The work will cost about two million pounds in all."]


def test_an_image_outside_the_page_range_gets_no_notice(tesseract):
    assert read(GAZETTE, "1").notices == ()


@pytest.mark.parametrize(
    ("pages", "message"), [("0", "like 1-6,9"), ("3-1", "like"), ("x", "like"), ("2-9", "1 to 3"), ("3", "no text")]
)
def test_a_bad_page_range(pages, message):
    with pytest.raises(SummarizerError, match=message):
        read(GAZETTE, pages)


def test_a_page_range_on_a_file_without_pages_gets_a_notice(sample_path):
    assert "Only PDFs and slides have pages" in summarizer.read(sample_path, pages="2").notices[0]


def test_many_threads_can_read_at_once():
    with ThreadPoolExecutor(8) as pool:
        assert len({document.text for document in pool.map(read, [GAZETTE] * 64)}) == 1


def the_one(document, words):
    (sentence,) = (one for one in document.sentences if words in one.text)
    return sentence


def test_the_three_column_notice(notice):
    crash = the_one(notice, "On October 29, 2018")
    assert (crash.page, crash.text.endswith("189 fatalities.")) == (1, True)
    costs = the_one(notice, "affects 73 airplanes")
    assert (costs.page, costs.section) == (5, "Costs of Compliance")
    assert the_one(notice, "This AD replaces AD").page == 6
    assert "VerDate" in notice.text
    assert not any("VerDate" in line or "....." in line for line in notice.lines)
    assert "Pages 8, 9, 10, 11, 12, 13 are mostly image" in notice.notices[0]
    assert_partition(notice)


def test_the_two_column_paper(shared):
    paper = summarizer.read(shared / "files/two-column-paper.pdf")
    assert paper.title == "S2ORC: The Semantic Scholar Open Research Corpus"
    assert (paper.sentences[0].section, paper.lines[0][:18]) == ("Abstract", "We introduce S2ORC")
    assert the_one(paper, "automatically-detected inline mentions").page == 1
    assert not any(one.section == "References" or one.page in (10, 11, 12) for one in paper.sentences)
    assert (
        sum(reason == "caption" and text.startswith(("Table", "Figure")) for reason, text in skipped(paper)) == 13
    )  # nine tables and four figures
    assert any(one.section == "A Background & Terminology" for one in paper.sentences)
    assert_partition(paper)


@pytest.mark.parametrize(
    ("end", "reason"),
    [("14", "contents"), ("ES-3", "contents"), ("1-1", "contents"), ("4.5 0.2 4.5 0.2", "table"), ("$410", "table")],
)
def test_dots_lead_to_a_page_number_or_to_a_tables_figures(end, reason):
    row = f"Minnesota {'. ' * 30}{end}"
    assert (reason, row) in skipped(read(pdf(column(RIGHT[1:3]) + column([row], top=500))))


def test_bookmarks_find_headings_that_look_like_the_text():
    canvas = Canvas(content := io.BytesIO())
    for level, title in enumerate(["The channel has silted up and must be dredged.", "Costs:"]):
        canvas.bookmarkPage(title)
        canvas.addOutlineEntry(title, title, level)
        for x, y, text, size in column([title, *RIGHT[1:3]]):
            canvas.setFont("Times-Roman", size)
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    finding, *others = read(content.getvalue()).sentences
    assert [one.section_path for one in others] == [(finding.text,), (finding.text, "Costs")]


def test_tags_find_headings_and_tables(libreoffice, tmp_path):
    from docx import Document as Word
    from docx.shared import Pt

    file = Word(
        io.BytesIO(docx(("What will it cost?", "Heading 2"), (SENTENCES[0], None), table=[["Nothing is due."]]))
    )
    run = file.paragraphs[0].runs[0]
    run.font.size, run.font.bold, run.font.name = Pt(11), False, "Cambria"
    file.save(tmp_path / "a.docx")
    flags = {
        "UseTaggedPDF": {"type": "boolean", "value": "true"},
        "ExportBookmarks": {"type": "boolean", "value": "false"},
    }
    tagged = libreoffice(tmp_path / "a.docx", f"pdf:writer_pdf_Export:{json.dumps(flags)}")
    assert [(one.section, one.text) for one in read(tagged.read_bytes()).sentences] == [
        ("What will it cost?", SENTENCES[0])
    ]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_any_turn_of_the_text_or_the_page_reads_alike(turn, rotation, tmp_path):
    canvas = Canvas(content := io.BytesIO(), pagesize=(700, 700))
    canvas.translate(350, 350)
    canvas.rotate(turn)
    for x, y, text, _ in column([*LEFT, *RIGHT, "Marlow Quay."], x=-200, top=200, size=12):
        canvas.drawString(x, y, text)
    canvas.save()
    with pdfium.PdfDocument(content.getvalue()) as file:
        file[0].set_rotation(rotation)
        file.save(tmp_path / "a.pdf")
    assert summarizer.read(tmp_path / "a.pdf").lines == SENTENCES
    assert all(outcomes(tmp_path / "a.pdf"))


def test_a_numbered_heading_that_runs_into_its_paragraph():
    (sentence,) = read(pdf(column(["3.1. Grain Yield of the Plots. The yield rose in all of the years."]))).sentences
    assert (sentence.section, sentence.text) == (
        "3.1. Grain Yield of the Plots.",
        "The yield rose in all of the years.",
    )


def test_a_figures_label_is_no_part_of_the_sentence_before_it():
    first = column([*LEFT[:5], "boats would have to unload, as they did before,"])
    document = read(pdf(first, [(72, 700, "Figure 3."), *column(["at the pier in the Outer Basin."], top=400)]))
    assert document.lines[-1].endswith("as they did before, at the pier in the Outer Basin.")
