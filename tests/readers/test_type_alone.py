"""Headings and code that a file shows only by their type or a prompt."""

import io

import docx
import pptx
import pytest

from tests.builders import opened, skipped
from tests.readers.test_books import odt
from tests.readers.test_slides import saved, slide

TEXT = [f"The pump on pier {n} starts when the tide is high, and it stops again an hour later." for n in range(6)]
CODE = ["// Start the pump when the tide is above the mark on the pier", "pump start --pier 2", "Pump Ready"]


def word_file(*parts, body_font="Calibri"):
    """Parts are (text, font, bold, style), and stand in the middle of the text."""
    file = docx.Document()
    file.styles.add_style("Listing", 1).font.name = "Consolas"
    text = [(line, body_font, False, None) for line in TEXT]
    for words, font, bold, style in (*text[:3], *parts, *text[3:]):
        run = file.add_paragraph(style=style).add_run(words)
        run.font.name, run.bold = font, bold
    content = io.BytesIO()
    file.save(content)
    return opened(content.getvalue(), "a.docx")


@pytest.mark.parametrize(("font", "style"), [("Courier New", None), (None, "Listing")])
def test_lines_in_a_typewriters_type_are_code(font, style):
    document = word_file(*((line, font, False, style) for line in CODE))
    assert (document.lines, skipped(document)) == (TEXT, [("code", "\n".join(CODE))])


def test_a_quoted_sentence_in_that_type_is_prose():
    quoted = "Write to ann_lee@example.org before the pumps are tested."
    assert word_file((quoted, "Courier New", False, None)).lines == [*TEXT[:3], quoted, *TEXT[3:]]


def test_a_file_that_is_all_in_that_type_has_no_code():
    document = word_file(("Costs", "Courier New", False, None), body_font="Courier New")
    assert (document.lines, document.sentences[-1].section) == (TEXT, "Costs")


def test_a_bold_name_in_that_type_is_a_heading():
    assert word_file(("StartPump", "Courier New", True, None)).sentences[-1].section == "StartPump"


@pytest.mark.parametrize(
    ("words", "section"),
    [
        ("Board Duties.", "Board Duties."),
        ("OTHER TERMS.", "OTHER TERMS."),
        ("Test the pumps.", None),
        ("DO NOT ENTER THE BASIN.", None),
    ],
)
def test_a_bold_numbered_name_with_a_full_stop_is_a_heading(words, section):
    assert word_file((words, None, True, "List Number")).sentences[-1].section == section


def test_a_clause_with_a_typed_number_is_a_heading_too():
    name = "9. Notice Not Required for Testing Pumps."
    assert word_file((name, None, True, None)).sentences[-1].section == name


def test_a_long_paragraph_in_a_headings_style_opens_no_section():
    document = word_file(("Costs", None, None, "Heading 1"), (" ".join(TEXT[:4]), None, None, "Heading 2"))
    assert {one.section for one in document.sentences[3:]} == {"Costs"}


def open_document(lines, style):
    typed = '<style:style style:name="P1"><style:text-properties style:font-name="Liberation Mono"/></style:style>'
    text = [f"<text:p>{line}</text:p>" for line in TEXT]
    inset = [f'<text:p text:style-name="{style}">{line}</text:p>' for line in lines]
    return opened(odt("".join([*text[:3], *inset, *text[3:]]), typed), "a.odt")


@pytest.mark.parametrize("style", ["P1", "Preformatted_20_Text"])
def test_code_in_an_open_document(style):
    document = open_document(CODE, style)
    assert (document.lines, skipped(document)) == (TEXT, [("code", "\n".join(CODE))])


def test_running_text_in_the_style_for_code_is_prose():
    lines = [line.replace("pump", "crane") for line in TEXT[:2]]
    assert open_document(lines, "Preformatted_20_Text").lines == [*TEXT[:3], *lines, *TEXT[3:]]


@pytest.mark.parametrize("line", ["Author: Ann Lee", "Version 0.22"])
def test_a_line_about_the_file_opens_no_section(line):
    assert word_file(("Pumps", None, None, "Heading 1"), (line, None, True, None)).sentences[-1].section == "Pumps"


def test_a_numbered_heading_may_open_with_the_name_of_a_program():
    assert word_file(("3. pumpctl options", None, True, None)).sentences[-1].section == "3. pumpctl options"


def test_a_command_after_a_prompt_is_code():
    assert skipped(word_file(("$ pumpctl start pier two", None, None, None))) == [("code", "$ pumpctl start pier two")]


def test_code_on_a_slide():
    deck = pptx.Presentation()
    made = slide(deck, "Pumps", TEXT[0], "$ pumpctl start pier two", "level = tide minus the mark")
    made.placeholders[1].text_frame.paragraphs[-1].runs[0].font.name = "Consolas"
    assert opened(saved(deck), "a.pptx").lines == TEXT[:1]


@pytest.mark.parametrize(("language", "count"), [("go", 1), ("text", 3)])
def test_a_listing_that_names_its_language_is_code_whatever_its_comments_say(language, count):
    text = f"{TEXT[0]}\n\n```{language}\n{TEXT[1]}\n\n{TEXT[2]}\n```\n"
    assert opened(text.encode(), "a.md").lines == TEXT[:count]
