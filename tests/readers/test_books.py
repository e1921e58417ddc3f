"""OpenDocument texts and EPUB books."""

import pytest

import summarizer
from summarizer import SummarizerError
from tests import builders
from tests.builders import assert_partition, opened, skipped

FROST, FUEL = "Frost took a third of the blossom.", "Fuel for the heaters has doubled in price."


def odt(body, styles="", manifest=""):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "text", "style", "draw"))
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return builders.zipped({"META-INF/manifest.xml": manifest, "content.xml": content})


def epub(protected="fonts/serif.otf", last=FUEL):
    names = {"nav": "nav.xhtml", "b": "text/z%20one.xhtml", "a": "text/a.xhtml"}
    items = "".join(
        f'<item id="{key}" href="{name}" properties="{key}" media-type="application/xhtml+xml"/>'
        for key, name in sorted(names.items())
    )
    spine = "".join(f'<itemref idref="{key}"/>' for key in names)
    page = '<?xml version="1.0" encoding="UTF-8"?><html><head><title/></head><body>{}</body></html>'
    return builders.zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
            "META-INF/encryption.xml": f'<encryption><CipherReference URI="book/{protected}"/></encryption>',
            "book/all.opf": f"<package><metadata><title>The orchard</title></metadata><manifest>{items}</manifest>"
            f"<spine>{spine}</spine></package>",
            "book/nav.xhtml": page.format("<p>This page lists the chapters.</p>"),
            "book/text/a.xhtml": page.format(f"<h1>Costs</h1><p>{last}</p>"),
            "book/text/z one.xhtml": page.format(
                f'<h1>Spring</h1><p>{FROST}</p><aside epub:type="footnote"><p>It came in May.</p></aside>'
            ),
        }
    )


def test_what_libreoffice_saves_reads_as_the_word_file_did(libreoffice, tmp_path):
    paragraphs = ("Orchard", "Title"), (FROST, None), ("Costs", "Heading 1"), (FUEL, "List Bullet")
    (tmp_path / "a.docx").write_bytes(builders.docx(*paragraphs, table=[["Year", "Crates"], ["2030", "41"]]))
    document = summarizer.read(libreoffice(tmp_path / "a.docx", "odt"))
    assert [(one.text, one.section) for one in document.sentences] == [(FROST, "Orchard"), (FUEL, "Costs")]
    assert skipped(document)[-1] == ("table", "Year | Crates\n2030 | 41")
    assert summarizer.read(libreoffice(tmp_path / "a.docx", "epub")).lines[:2] == [FROST, FUEL]


def test_nothing_that_is_stored_inside_a_sentence_enters_it():
    body = (
        "<text:tracked-changes><text:p>We sold the field.</text:p></text:tracked-changes>"
        "<text:p>Frost<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>It came in May."
        "</text:p></text:note-body></text:note> took<office:annotation><text:p>Check this.</text:p></office:annotation>"
        f"<text:s/>40 m<text:span text:style-name='up'>2</text:span><draw:frame><draw:text-box><text:p>{FUEL}</text:p>"
        "</draw:text-box></draw:frame> of <text:span text:style-name='unseen'>old </text:span>blossom.</text:p>"
    )
    styles = (
        "<style:style style:name='up'><style:text-properties style:text-position='super 58%'/></style:style>"
        "<style:style style:name='unseen'><style:text-properties text:display='none'/></style:style>"
    )
    document = opened(odt(body, styles), "a.odt")
    assert document.lines == ["Frost¹ took 40 m² of blossom.", FUEL]
    assert skipped(document) == [("footnote", "It came in May.")]
    assert document.notices == ("a.odt: Hidden text was not read.", "a.odt: Comments were not read.")


def test_a_long_list_of_names_is_set_aside():
    towns = "Alder Birch Cedar Elm Hazel Larch Maple Rowan".split()
    items = "".join(
        f"<text:list-item><text:p>Rural District of {town} Vale</text:p></text:list-item>" for town in towns
    )
    assert opened(odt(f"<text:p>{FROST} {FUEL}</text:p><text:list>{items}</text:list>"), "a.odt").lines == [FROST, FUEL]


def test_chapters_follow_the_spine_without_the_navigation():
    document = opened(epub(), "a.epub")
    assert document.title == "The orchard"
    assert [(one.text, one.section) for one in document.sentences] == [(FROST, "Spring"), (FUEL, "Costs")]
    assert ("footnote", "It came in May.") in skipped(document)
    assert_partition(document)


def test_page_and_note_numbers_change_no_figure():
    marked = 'We lost <span epub:type="pagebreak">12</span> 40<a epub:type="noteref" href="n#1">1</a> crates.'
    assert opened(epub(last=marked), "a.epub").lines[-1] == "We lost 40¹ crates."


def test_a_shape_leaves_its_sentence_whole_and_a_field_stays():
    shape = f"<draw:custom-shape><text:p>{FUEL}</text:p></draw:custom-shape>"
    body = f"<text:p>We will {shape}not sell <text:title>North Field</text:title>.</text:p>"
    assert opened(odt(body), "a.odt").lines == ["We will not sell North Field.", FUEL]


BAD_FILES = [
    ("a.epub", epub(protected="text/a.xhtml"), "copy-protected"),
    ("a.epub", epub()[:600], "not a whole EPUB"),
    ("a.epub", builders.zipped({"a.xhtml": b" " * 26 * 2**20}), "25 MB of XML"),
    ("a.odt", epub(), r"end in \.epub"),
    ("a.odt", odt("", manifest="<encryption-data/>"), "password"),
    ("a.odt", odt("<text:p>"), "not a whole OpenDocument"),
    ("a.odt", odt(""), "no text"),
    ("a.ods", odt(""), r"Cannot read \.ods"),
]


@pytest.mark.parametrize(("name", "data", "message"), BAD_FILES, ids=[message for *_, message in BAD_FILES])
def test_a_bad_file_gets_its_name_and_a_remedy(name, data, message):
    with pytest.raises(SummarizerError, match=f"^{name}: .*{message}"):
        opened(data, name)


@pytest.mark.parametrize(
    "question",
    ['<text:p text:style-name="B">{}</text:p>', '<text:p><text:span text:style-name="B">{}</text:span></text:p>'],
)
def test_a_bold_line_is_a_heading(question):
    bold = '<style:style style:name="B"><style:text-properties style:font-weight="bold"/></style:style>'
    body = f"<text:p>{FROST}</text:p>{question.format('What does it cost?')}<text:p>{FUEL}</text:p>"
    assert opened(odt(body, bold), "a.odt").sentences[-1].section == "What does it cost?"
