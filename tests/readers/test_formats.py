import unicodedata

import pytest

import summarizer
from summarizer import SummarizerError
from summarizer.readers import formats
from summarizer.readers.archives import ZIP_SIGNATURE
from summarizer.readers.formats import Format, format_of
from tests import builders
from tests.builders import assert_partition, opened, skipped

FIRST = "The café’s first floor reopened after the flood, and the owner’s façade was repainted."
SECOND = "Trade on the quay has doubled since then."
CLEAN = f"Harbour report\n\n{FIRST} {SECOND}\n"


SAVED_AS = {
    "terminal colours": CLEAN.replace("flood", "\x1b[32mflood\x1b[0m").encode(),
    "utf-8 with BOM": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without BOM": CLEAN.encode("utf-16-le"),
    "cp1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "ligatures": CLEAN.replace("fi", "ﬁ").replace("fl", "ﬂ").encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_text_as_people_save_it(form):
    document = opened(SAVED_AS[form], "REPORT.TXT")
    assert (document.text, document.title, document.lines) == (CLEAN, "Harbour report", [FIRST, SECOND])


def test_a_cyrillic_code_page():
    text = "Городской совет одобрил план ремонта моста. Работы начнутся весной и продлятся полгода."
    assert opened(text.encode("cp1251"), "a.txt").text == text


FILES = {
    "a.md": f"# Harbour report\n\n{FIRST.replace('flood', '**[flood](x)**')}\n\n## Trade\n\n- {SECOND}\n\n"
    "| Year | Boats |\n|---|---|\n| 2020 | 41 |\n".encode(),
    "a.html": f"<h1>Harbour report</h1><script>no()</script><p>{FIRST}<h2>Trade</h2><ul><li>{SECOND}</ul>"
    "<table><tr><th>Year<th>Boats<tr><td>2020<td>41</table>".encode(),
    "a.docx": builders.docx(
        ("Harbour report", "Title"),
        (FIRST, None),
        ("Trade", "Heading 1"),
        (SECOND, "List Bullet"),
        table=[["Year", "Boats"], ["2020", "41"]],
    ),
    "a.rtf": (
        r"{\rtf1\ansi\ansicpg1252 Harbour report\par "
        + FIRST.replace("é", r"\'e9").replace("’", r"\rquote ").replace("ç", r"\u231?")
        + rf"\par Trade\par {SECOND}\par Year\cell Boats\cell\row 2020\cell 41\cell\row}}"
    ).encode(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_blocks(name):
    document = opened(FILES[name], name)
    assert document.title == "Harbour report"
    assert [(one.text, one.source, one.page, one.section) for one in document.sentences] == [
        (FIRST, name, None, "Harbour report"),
        (SECOND, name, None, "Trade"),
    ]
    assert [reason for reason, _ in skipped(document)] == ["heading", "heading", "table"]
    assert_partition(document)


def test_markdown_front_matter_code_and_footnotes():
    document = opened(f"---\ntitle: Quay\n---\n{FIRST}[^1]\n\n    run(it)\n\n[^1]: Ibid.\n".encode(), "a.md")
    assert (document.title, document.lines) == ("Quay", [f"{FIRST}[^1]"])
    assert [reason for reason, _ in skipped(document)] == ["code", "code", "footnote"]


@pytest.mark.parametrize(
    "abstract",
    [
        "|\n  The quay is *old*.\n\n  It needs\n  repair.",
        ">-\n    The quay is old. It needs\n    repair.",
        '"The quay is old. It needs repair."',
        "The quay is old.\n    It needs repair.",
        "\n    The quay is old.\n    It needs repair.",
    ],
)
def test_an_abstract_in_the_front_matter_is_ranked(abstract):
    document = opened(f"---\nabstract: {abstract}\ntitle: Quay\n---\n{FIRST}\n".encode(), "a.md")
    assert (document.title, document.lines) == ("Quay", ["The quay is old.", "It needs repair.", FIRST])
    assert skipped(document) == [("code", "title: Quay")]


def test_a_tag_that_markdown_mentions_is_text():
    assert opened(b"Add a <script> tag to <b>it</b>.\n\nIt runs.", "a.md").lines == [
        "Add a <script> tag to it.",
        "It runs.",
    ]


def test_superscripts_change_no_number():
    markup = b"<a><p>It was 10<sup>6</sup> in 2019.<sup>3</sup> It rose.</p></a>"
    assert opened(markup, "a.html").lines == ["It was 10⁶ in 2019.³", "It rose."]


def test_rtf_line_breaks_and_footnotes():
    document = opened(rb"{\rtf1 Prices rose in\line Ireland{\footnote See {\i the} minutes.} today.}", "a.rtf")
    assert (document.lines, skipped(document)) == (
        ["Prices rose in Ireland today."],
        [("footnote", "See the minutes.")],
    )


def test_rtf_emoji():
    assert opened(rb"{\rtf1 We were glad \u-10179?\u-8704? to win.}", "a.rtf").lines == ["We were glad 😀 to win."]


def test_a_table_that_only_lays_out_prose_is_prose():
    assert len(opened(f"<table><tr><td>Menu<td><p>{FIRST}</table><p>{SECOND}".encode(), "a.html")) == 2


PDF = builders.pdf(builders.column([SECOND]))
BAD_FILES = [
    ("a.txt", b"", "empty"),
    ("a.txt", b" \n\n", "no text"),
    ("a.html", b"<html><body></body></html>", "no text"),
    ("a.txt", bytes(range(256)) * 20, "UTF-8 with a BOM"),
    ("a.xlsx", b"data", "Save it as"),
    ("a.txt", PDF, "Rename it"),
    ("a.pdf", FILES["a.docx"], "end in .docx"),
    ("a.pdf", b"Just some text.", "not a whole PDF"),
    ("a.pdf", PDF[:300], "cut off"),
    ("a.pdf", builders.pdf(builders.column([SECOND]), encrypt="secret"), "password"),
    ("a.pdf", builders.pdf([], []), "holds no text"),
    ("a.pdf", builders.pdf(*[[]] * 2001), "2,000 pages"),
    ("a.docx", FILES["a.docx"][:2000], "cut off"),
    ("a.docx", b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
    ("a.docx", builders.zipped({"notes.txt": "x"}), "not a whole Word file"),
    ("a.docx", builders.zipped({"word/document.xml": b" " * 26 * 2**20}), "25 MB of XML"),
    ("a.docx", builders.zipped({"word/media/a.png": bytes(201 * 2**20)}), "200 MB"),
    ("a.rtf", FILES["a.rtf"][:-20], "cut off"),
    ("a.doc", b"anything", "Save it as .docx"),
    ("a", builders.zipped({"notes.txt": "x"}), "zip archive"),
    ("a.md", "".join(f"{'  ' * n}- Item.\n" for n in range(70)).encode(), "nested too deeply"),
    ("a.rtf", b"Just some text.", "not an RTF"),
    ("a.txt", b"word " * 1_000_001, "5,000,000 characters"),
    ("a.txt", b"It is so. " * 50_001, "50,000 sentences"),
    ("a.md", b"a\n" * 200_001, "200,000 lines"),
]


@pytest.mark.parametrize(("name", "data", "message"), BAD_FILES, ids=[f"{n} {m}" for n, _, m in BAD_FILES])
def test_a_bad_file_gets_its_name_and_a_remedy(name, data, message):
    with pytest.raises(SummarizerError, match=f"^{name}: .*{message}"):
        opened(data, name)


def test_a_missing_or_huge_file(tmp_path):
    with pytest.raises(SummarizerError, match=r"nothing\.txt: No such file"):
        summarizer.read(tmp_path / "nothing.txt")
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(51 * 2**20)
    with pytest.raises(SummarizerError, match=r"huge\.txt: .*50 MB"):
        summarizer.read(tmp_path / "huge.txt")


@pytest.mark.parametrize(
    ("name", "kept", "set_aside"),
    [
        (
            "wikipedia-article.html",
            "Duck is the common name for numerous species",
            ["Privacy policy", "ISBN", "Afrikaans"],
        ),
        ("article.docx", "AutoGen is an open-source framework", ["Qingyun Wu"]),
        ("headings-lists-table.docx", "To get started with swimming", ["Calories per", "cute duckling"]),
    ],
)
def test_real_files(shared, name, kept, set_aside):
    document = summarizer.read(shared / "files" / name)
    assert any(line.startswith(kept) for line in document.lines)
    for words in set_aside:
        assert words in document.text
        assert words not in " ".join(document.lines)
    assert_partition(document)


@pytest.mark.parametrize("name", ["a.docx", "a.rtf"])
def test_without_a_suffix_the_content_decides(name):
    assert opened(FILES[name], "report").lines == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("\ufeff\n<!DOCTYPE html>\n<p>It sank.", "HTML"),
        ('<?xml version="1.0"?>\n<!-- saved -->\n<HTML lang="en"><p>It sank.', "HTML"),
        ("From: a@example.org\r\nSubject: The\r\n pier\r\nMime-Version: 1.0\r\n\r\nIt sank.", "mail"),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nIt sank.", "captions"),
        ("1\r\n00:00:01,000 --> 00:00:02,000\r\nIt sank.", "captions"),
        ("<html> is the root of a page.", "text"),
        ("WEBVTT is a format for captions.", "text"),
        ("To: All staff\nFrom: The board\n\nA page starts with <html>.", "text"),
    ],
)
def test_a_kind_of_text_is_known_by_its_opening_unless_a_suffix_names_one(text, label):
    assert (format_of(text.encode(), "piped").label, format_of(text.encode(), "a.txt").label) == (label, "text")


def test_another_zip_format_is_one_line_in_the_table(monkeypatch):
    slides = Format("Slides", "text", (".slides",), ZIP_SIGNATURE, "slides/")
    monkeypatch.setattr(formats, "FORMATS", (*formats.FORMATS, slides))
    data = builders.zipped({"slides/1.xml": "x"})
    assert (format_of(data, "deck"), format_of(FILES["a.docx"], "report").label) == (slides, "Word")
    with pytest.raises(SummarizerError, match=r"end in \.slides"):
        format_of(data, "deck.docx")


def test_a_list_ten_deep_loses_nothing():
    items = [f"Point {n} is made here." for n in range(12)]
    markup = "".join(f"{'  ' * n}- {item}\n" for n, item in enumerate(items))
    assert opened(f"{markup}\n{SECOND}".encode(), "a.md").lines == [*items, SECOND]


@pytest.mark.parametrize(
    ("data", "name"),
    [(b"<p>It is &#27;red&#x7; now.</p>", "a.html"), ("It is \x9bred now.".encode("utf-8-sig"), "a.txt")],
)
def test_control_codes_are_dropped(data, name):
    assert opened(data, name).lines == ["It is red now."]


def test_a_bold_item_among_numbered_paragraphs_is_their_heading():
    page = f"<ol><li><b>Trade on the quay</b><li>{FIRST}<li>{SECOND}</ol>"
    assert [one.section for one in opened(page.encode(), "a.html").sentences] == ["Trade on the quay"] * 2
