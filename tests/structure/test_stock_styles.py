"""What the usual styles of LaTeX, pandoc and browsers put around a report's text."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from summarizer import Document
from tests.builders import column, opened, skipped
from tests.structure.typeset import FIRST, PARAGRAPH, REST, TITLE, WHOLE, read, rows

TEXT = "The board met in the old library and agreed to repair the pier before the winter."
HEADINGS = ["Why do records matter?", "The state of the archives", "Loss and damage"]


def sections(document):
    return [sentence.section_path for sentence in document.sentences]


def test_a_sentence_goes_on_past_a_table_at_the_head_of_a_page():
    table = [(72, 700, "Table 1: The cost of the work in each of the years of the plan"), *rows(680)]
    assert WHOLE in read(column(FIRST, top=200), [*table, *column(REST, top=630)]).lines


def test_contents_without_pages_are_set_aside():
    contents = "".join(f"<li>{heading}" for heading in HEADINGS)
    body = "".join(f"<h2>{heading}</h2><p>{TEXT}" for heading in HEADINGS)
    document = opened(f"<h1>Harbour towns</h1><ul>{contents}</ul>{body}".encode(), "a.html")
    assert document.lines == 3 * [TEXT]


def test_a_list_that_names_few_of_the_headings_stays():
    body = "".join(f"<h2>{heading} {part}</h2><p>{TEXT}" for part in ("", "again", "at last") for heading in HEADINGS)
    document = opened(f"<ul><li>{'<li>'.join(HEADINGS)}</ul>{body}".encode(), "a.html")
    assert document.lines[:2] == HEADINGS[:2]


def test_findings_that_come_back_as_headings_stay():
    findings = ["Pay is the main reason why people leave", "Managers get too little training", "Few staff work at home"]
    text = "".join(f"- {one}.\n" for one in findings) + "".join(f"\n## {one}\n\n{TEXT}\n" for one in findings)
    assert opened(text.encode(), "a.md").lines[:3] == [f"{one}." for one in findings]


def test_headings_that_come_back_in_the_next_part_stay():
    text = "".join(f"# Study {number}\n\n## Method\n\n### Participants\n\n{TEXT}\n\n" for number in "12")
    assert sections(opened(text.encode(), "a.md")) == [(f"Study {number}", "Method", "Participants") for number in "12"]


def test_a_note_with_a_link_back_is_set_aside():
    note = "We thank the librarian for pointing this out.↩"
    assert skipped(Document.from_text(f"{TEXT}\n\n{note}")) == [("footnote", note)]


def test_a_name_over_the_date_heads_nothing():
    byline = [(200, 665, "Helen Ward", 12), (200, 651, "12 March 2024", 12)]
    assert set(sections(read([TITLE, *byline, *column(PARAGRAPH, top=600)]))) == {(TITLE[2],)}


def test_a_small_bold_heading_keeps_its_text():
    document = read([TITLE, (72, 660, "Abstract", 10.2, "Times-Bold"), *column(PARAGRAPH, top=640, size=12)])
    assert {path[-1] for path in sections(document)} == {"Abstract"}


def test_a_power_that_is_hardly_smaller_stays_raised():
    assert read([(72, 600, "It will cost 10", 9), (122, 604, "6", 8), (129, 600, "pounds in all.", 9)]).lines == [
        "It will cost 10⁶ pounds in all."
    ]


def test_a_bookmark_finds_its_appendix_without_the_letter():
    canvas = Canvas(content := io.BytesIO())
    for top, heading, bookmark in ((700, "2 Conclusion", "Conclusion"), (600, "A Survey form", "Survey form")):
        canvas.setFont("Times-Bold", 14), canvas.drawString(72, top, heading)
        canvas.setFont("Times-Roman", 10), canvas.drawString(72, top - 20, TEXT)
        canvas.bookmarkPage(bookmark), canvas.addOutlineEntry(bookmark, bookmark)
    canvas.save()
    assert sections(opened(content.getvalue(), "a.pdf")) == [("2 Conclusion",), ("A Survey form",)]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("Methods {#sec-methods}", "Methods"), ("Methods {-}", "Methods"), ("The set {a, b}", "The set {a, b}")],
)
def test_a_markdown_heading_is_cited_without_its_attributes(typed, shown):
    assert sections(opened(f"# {typed}\n\n{TEXT}".encode(), "a.md")) == [(shown,)]


def test_rtf_headings_have_their_declared_levels():
    paragraphs = r"\outlinelevel0 Findings", rf"\outlinelevel1 {HEADINGS[0]}", rf"\outlinelevel9 {TEXT}"
    document = opened((r"{\rtf1 " + "".join(rf"{{\pard {one}\par}}" for one in paragraphs) + "}").encode(), "a.rtf")
    assert (document.lines, sections(document)) == ([TEXT], [("Findings", HEADINGS[0])])
