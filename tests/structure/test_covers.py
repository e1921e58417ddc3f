"""What stands out before a document's first paragraph, and opens no section."""

from tests.builders import column, opened, skipped
from tests.structure.typeset import PARAGRAPH, TITLE, WHOLE, read

COSTS = [(72, 600, "Costs", 12, "Times-Bold"), *column(PARAGRAPH, top=580)]


def paths(document):
    return {sentence.section_path for sentence in document.sentences}


def test_a_series_name_above_the_title():
    assert paths(read([(72, 730, "Harbour Briefs", 20), TITLE, *COSTS])) == {(TITLE[2], "Costs")}


def test_the_lines_of_a_title_page():
    cover = [(72, 690, TITLE[2], 24), (72, 500, "Marlow Harbour Board", 16), (72, 400, "Office of Works", 14)]
    assert paths(read(cover, COSTS)) == {(TITLE[2], "Costs")}


def test_a_subtitle_that_would_hold_everything():
    assert paths(read([(72, 690, TITLE[2], 20), (72, 650, "Harbour Briefs", 15), *COSTS])) == {(TITLE[2], "Costs")}


def test_a_first_chapter_that_opens_with_a_section_stays():
    later = [(72, 650, "Next Steps", 15), *column(PARAGRAPH, top=620)]
    document = read([(72, 690, TITLE[2], 20), (72, 650, "Findings", 15), *COSTS], later)
    assert paths(document) == {(TITLE[2], "Findings", "Costs"), (TITLE[2], "Next Steps")}


def test_a_headline_that_the_file_marks_stays():
    text = f"---\ntitle: Marlow News\n---\n# Channel to Be Dredged\n\n4 July 2024\n\n{WHOLE}"
    assert paths(opened(text.encode(), "a.md")) == {("Channel to Be Dredged",)}


def test_the_lead_in_to_a_list_is_no_cover():
    lines = ["The Minister asked the board to go on by:", "• dredging the channel before the winter;", WHOLE]
    document = opened("\n\n".join([*lines, "It is to cost the town more than it has in the bank."]).encode(), "a.txt")
    assert (document.lines[0], [reason for reason, _ in skipped(document)]) == (lines[0], ["list marker"])


def test_a_numbered_heading_at_the_foot_of_the_first_page_stays():
    cover = [(72, 690, TITLE[2], 24), (72, 100, "1 Results", 14)]
    assert paths(read(cover, column(PARAGRAPH))) == {(TITLE[2], "1 Results")}
