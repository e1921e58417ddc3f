import csv
import io
from dataclasses import replace

import docx
import pytest
from lxml import html
from markdown_it import MarkdownIt

import summarizer
from summarizer import Document
from summarizer.document.excerpt import excerpt
from summarizer.document.source import Reading, Source
from summarizer.readers import read_source
from summarizer.structure.blocks import Block, Role
from summarizer.structure.content import Content
from summarizer.summary.export import EXPORTS, file_name, with_citations
from summarizer.summary.export.markdown import escape
from summarizer.summary.export.tables import as_csv
from tests.builders import HOSTILE
from tests.readers.test_pdf import GAZETTE

NAME, SECTION = "=<b>*x*.pdf", "+<i>_Costs_"


@pytest.fixture(scope="module")
def summary():
    blocks = (Block(SECTION, Role.HEADING, pages=((0, 5),)), Block(HOSTILE, pages=((0, 5),)))
    return summarizer.summarize(
        Document.from_sources([Source(Reading(Content.of(blocks)), NAME, "<script>T</script>")]), ratio=1, focus="<u>"
    )


def shown(summary, form):
    """What a reader of the file sees."""
    content = EXPORTS[form].render(summary)
    if form == "docx":
        return "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(content)).paragraphs)
    page = html.fromstring(content if form == "html" else MarkdownIt("commonmark").render(content))
    assert not page.xpath("//script|//img|//b|//u|//strong|//link|//a[not(starts-with(@href, '#'))]")
    return page.text_content()


@pytest.mark.parametrize("form", ["md", "html", "docx"])
def test_text_stays_text_and_is_cited(summary, form):
    text = shown(summary, form)
    assert all(line in text for line in summary.document.lines)
    assert text.count(f"{NAME}, p. 5, {SECTION}") == len(summary.selected)
    assert summary.signature in text
    assert "<script>T</script>" in text


def test_the_report_marks_the_summary_in_the_whole_document(article):
    summary = summarizer.summarize(article)
    page = html.fromstring(EXPORTS["html"].render(summary))
    assert page.xpath("//mark/text()") == summary.text.split("\n")
    assert all(line in page.text_content() for line in article.lines)


def test_csv(summary):
    *_, last = csv.DictReader(io.StringIO(EXPORTS["csv"].render(summary)))
    assert (last["text"][:9], last["source"], last["page"], last["section"]) == (
        "'=SUM(A1)",
        f"'{NAME}",
        "5",
        f"'{SECTION}",
    )
    assert as_csv([{"a": "-1+1", "b": "@x", "c": "\t=1", "d": -0.5}]) == "a,b,c,d\n'-1+1,'@x,'\t=1,-0.5\n"


@pytest.mark.parametrize("text", ["1. Not a list", "- nor this", "# or this", "a &amp; b", "~~x~~ `y` \\*"])
def test_markdown_escapes_what_opens_a_block(text):
    assert html.fromstring(MarkdownIt().enable("strikethrough").render(escape(text))).xpath("/html/body/p/text()") == [
        text
    ]


def test_a_control_character_in_a_name_does_not_break_word(summary):
    document = Document.from_sources([replace(summary.document.sources[0], name="a\x01.txt")])
    assert "a.txt" in shown(summarizer.summarize(document), "docx")


def test_citations_and_file_names(summary):
    assert with_citations(summary).split("\n")[0].endswith(f"today. [{NAME}, p. 5, {SECTION}]")
    assert file_name('../<b>"Ü" $x\n', "summary.md") == "b-ü-x-summary.md"


@pytest.mark.parametrize("form", ["md", "html", "docx"])
def test_a_title_is_no_place_to_cite(form):
    pasted = summarizer.summarize("Budget meeting\n\nWe met. We talked. We voted.", "lead", sentences=1, pin=[2])
    assert pasted.document.citation(2, brief=True) == "sentence 3"
    assert "sentence 3" in shown(pasted, form)


@pytest.mark.parametrize("form", EXPORTS)
def test_every_download_states_a_page_range(form):
    summary = summarizer.summarize(Document.from_sources([read_source(GAZETTE, "a.pdf", "1-2")]))
    text = shown(summary, form) if form == "docx" else EXPORTS[form].as_download(summary).decode()
    assert ("pages:1-2" if form in ("csv", "json") else "(pp. 1-2)") in text


def headings_over(*blocks, title=None):
    """Each block is a heading's level and title, or a sentence."""
    made = [Block(one) if isinstance(one, str) else Block(one[1], Role.HEADING, level=one[0]) for one in blocks]
    document = Document.from_sources([Source(Reading(Content.of(tuple(made))), "a.md", title)])
    text = summarizer.export(summarizer.summarize(document, ratio=1).under_headings(), "md").decode()
    return [line[3:] for line in text.splitlines() if line.startswith("## ")]


def test_a_heading_repeats_neither_the_cover_nor_a_long_path():
    cover = (1, "Audit office"), (1, "The pier needs work")
    body = (2, "Scope"), "We met.", (2, "Annex"), (3, "Costs"), (4, "Steel"), "It is dear."
    assert headings_over(*cover, *body) == ["Scope", "Costs › Steel"]


def test_a_sentence_never_stands_under_another_sections_heading():
    blocks = (1, "Ruling"), "We met.", (2, "Costs"), "It is dear.", (1, "Ruling"), "I dissent."
    assert headings_over(*blocks, title="Ruling") == ["Costs", "Ruling"]


def test_a_citation_repeats_neither_the_cover_nor_the_heading_above_it():
    blocks = [Block("Home", Role.HEADING, level=1), Block("News", Role.HEADING, level=2), Block("We met.")]
    blocks += [Block("Costs", Role.HEADING, level=3), Block("It is dear.")]
    summary = summarizer.summarize(Document.from_sources([Source(Reading(Content.of(tuple(blocks))), "a.md")]), ratio=1)
    assert all(cited in shown(summary, "md") for cited in ("met. (a.md, sentence 1)", "dear. (a.md, Costs)"))
    assert "dear. (a.md, sentence 2)" in shown(summary.under_headings(), "md")


def test_a_check_and_a_digest_state_their_page_range(tmp_path):
    (tmp_path / "a.pdf").write_bytes(GAZETTE)
    checked = summarizer.check(summarizer.read(tmp_path / "a.pdf", pages="1-2"), "Cats sleep.", meaning=False)
    for report in (checked, summarizer.digest([tmp_path / "a.pdf"], pages="1-2")):
        assert "(pp. 1-2)" in summarizer.export(report, "text").decode()
    assert "may be about another one" in summarizer.export(checked, "md").decode()


@pytest.mark.parametrize("form", ["md", "docx", "html"])
def test_a_notice_reaches_whoever_reads_the_file(summary, form):
    assert "Page 5 may hold errors." in shown(replace(summary, notices=("Page 5 may hold errors.",)), form)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_notice_in_our_own_export_is_no_claim(article, line_end):
    summary = replace(summarizer.summarize(article), notices=("Page 5 may hold errors.",))
    checked = summarizer.check(
        article, summarizer.export(summary, "md").decode().replace("\n", line_end), meaning=False
    )
    assert [claim.plain for claim in checked.claims] == summary.text.split("\n")


def test_any_other_notice_is_checked(article):
    checked = summarizer.check(article, "Notice: the board paid 987 pilots.\n\nIt rained.", meaning=False)
    assert [claim.plain for claim in checked.claims] == ["Notice: the board paid 987 pilots.", "It rained."]


def test_a_sentences_number_is_that_in_its_own_source():
    first, second = (Source.of_text(f"{name} met. It rained. We left.", name) for name in ("Ann", "Bo"))
    joined = Document.from_sources([first, second])
    assert joined.citation(5) == excerpt(joined, range(4, 6), "Part", "part").citation(1) == "Bo, sentence 3"
