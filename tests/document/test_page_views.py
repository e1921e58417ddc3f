"""A page range is a view of the whole document."""

from dataclasses import replace

import pytest

import summarizer
from summarizer import Document, SummarizerError
from summarizer.document import source as source_module
from summarizer.document.page_range import PageRange
from summarizer.readers import read_source
from summarizer.readers.pdf import file
from tests.builders import assert_partition, column, pdf

LINE = "The board looked at sheet {} for the whole of the day and then it went home."
HEADINGS = {1: "Findings", 3: "Costs"}
REPORT = pdf(
    *([*([(72, 690, HEADINGS[n], 15)] if n in HEADINGS else []), *column([LINE.format(n)])] for n in range(1, 15))
)


def view(source, pages):
    return Document.from_sources([replace(source, pages=PageRange.parse(pages))])


def facts(sentences):
    return [(one.text, one.page, one.section_path, one.boxes) for one in sentences]


def test_a_sentence_keeps_the_section_that_it_has_in_the_whole():
    document = Document.from_sources([read_source(REPORT, "a.pdf", "1,4,14")])
    assert [(one.page, one.section) for one in document.sentences] == [(1, "Findings"), (4, "Costs"), (14, "Costs")]
    assert (document.sources[0].data, [section.page for section in document.sections]) == (REPORT, [1, 3])
    assert_partition(document)


def test_another_range_splits_nothing_again(monkeypatch):
    source = read_source(REPORT, "a.pdf")
    whole = view(source, None)
    monkeypatch.setattr(source_module, "sentence_spans", None)
    assert facts(view(source, "2-3").sentences) == facts(whole.sentences[1:3])


def test_a_file_too_long_to_read_whole_still_gives_some_pages(monkeypatch):
    monkeypatch.setattr(file, "MAX_PAGES", 10)
    with pytest.raises(SummarizerError, match="more than 10 pages"):
        read_source(REPORT, "a.pdf")
    document = Document.from_sources([read_source(REPORT, "a.pdf", "4")])
    assert (document.lines, "too long to read whole" in document.notices[0]) == ([LINE.format(4)], True)


@pytest.mark.parametrize("name", ["three-column-notice.pdf", "two-column-paper.pdf"])
def test_each_page_of_a_real_file_is_a_part_of_the_whole(shared, name):
    (source,) = (whole := summarizer.read(shared / "files" / name)).sources
    for page in {one.page for one in whole.sentences}:
        part = view(source, str(page))
        assert facts(part.sentences) == facts(one for one in whole.sentences if one.page == page)
        assert [source.text[start:end] for start, end in part.source_spans] == [one.text for one in part.sentences]
        assert_partition(part)


def test_pages_without_prose_get_a_notice():
    data = pdf(column([LINE.format(1)]), [(72, 600, "Table 1: What the work will cost in each year.")])
    assert "no prose on p. 2" in Document.from_sources([read_source(data, "a.pdf", "2")]).notices[0]
