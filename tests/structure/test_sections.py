import pytest

from summarizer import Document
from summarizer.readers import read_source
from summarizer.structure.blocks import Block, Font, Role
from summarizer.structure.sections import with_levels
from tests import builders

OUTLINE = [(1, "Findings"), (2, "Costs"), (3, "Labour"), (2, "Risks"), (1, "Annex"), (3, "Costs")]
PATHS = [
    ("Findings",),
    ("Findings", "Costs"),
    ("Findings", "Costs", "Labour"),
    ("Findings", "Risks"),
    ("Annex",),
    ("Annex", "Costs"),
]


def body(number):
    return f"The board looked at the matter for the whole of day {number} and then went home."


def each(form):
    return "".join(form(level, title, body(n)) for n, (level, title) in enumerate(OUTLINE)).encode()


FILES = {
    "a.md": each(lambda level, title, text: f"{'#' * level} {title}\n\n{text}\n\n"),
    "hashes.txt": each(lambda level, title, text: f"{'#' * level} {title}\n\n{text}\n\n"),
    "underlined.txt": each(lambda level, title, text: f"{title}\n{'=-~'[level - 1] * 8}\n\n{text}\n\n"),
    "a.html": each(lambda level, title, text: f"<h{level}>{title}</h{level}><p>{text}</p>"),
    "a.docx": builders.docx(
        *(part for n, (level, title) in enumerate(OUTLINE) for part in ((title, f"Heading {level}"), (body(n), None)))
    ),
    "a.pdf": builders.pdf(
        [
            part
            for n, (level, title) in enumerate(OUTLINE)
            for part in ((72, 680 - 80 * n, title, 20 - 3 * level, "Times-Bold"), (72, 650 - 80 * n, body(n)))
        ]
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_tree(name):
    document = Document.from_sources([read_source(FILES[name], name)])
    assert [one.section_path for one in document.sentences] == PATHS
    assert [one.section for one in document.sentences] == [title for _, title in OUTLINE]
    assert [section.path for section in document.sections] == PATHS
    assert document.sections[2].parent is document.sections[1] is not document.sections[5]


def test_numbers_give_the_levels_of_plain_text():
    headings = ["1 Aims", "2 Methods", "2.1 Data", "2.1.1 Ships", "2.2 Models", "3 Results"]
    document = Document.from_text("".join(f"{heading}\n\n{body(n)}\n\n" for n, heading in enumerate(headings)))
    assert [section.level for section in document.sections] == [1, 1, 2, 3, 2, 1]
    assert document.sentences[4].section_path == ("2 Methods", "2.2 Models")


def test_a_sentence_outside_any_section():
    (sentence,) = Document.from_text(body(1)).sentences
    assert {key: sentence.to_dict()[key] for key in ("section", "section_path", "speaker", "time", "boxes")} == {
        "section": None,
        "section_path": [],
        "speaker": None,
        "time": None,
        "boxes": [],
    }


@pytest.mark.parametrize(
    "line", ["Contents", "DECIDED: June 11, 2031", "Ann Lee (Secretary), Bo Ray (Deputy Secretary)"]
)
def test_a_date_line_or_attendees_head_no_section(line):
    prose = "The board met on Monday to discuss the state of the channel and of the pier, which has silted up."
    assert Document.from_text(f"{prose}\n\n{line}\n\n{prose} It agreed to dredge.").sentences[-1].section is None


def test_letters_stand_under_numerals():
    headings = ["I. Aims", "II. Methods", "A. Ships", "B. Models", "III. Results"]
    document = Document.from_text("".join(f"{heading}\n\n{body(n)}\n\n" for n, heading in enumerate(headings)))
    assert [section.level for section in document.sections] == [1, 1, 2, 2, 1]


@pytest.mark.parametrize(
    "line", ["FROM: The Harbour Board", "Last updated: January 17, 2026", "Main article: Dredging", "5:42 P.M. EDT"]
)
def test_a_field_is_no_section(line):
    document = Document.from_text(f"Costs\n\n{body(1)}\n\n{line}\n\n{body(2)}")
    assert [one.section for one in document.sentences] == ["Costs", "Costs"]


def test_a_charts_number_and_name_are_no_section():
    page = f"<h2>Costs</h2><p>{body(1)}</p><h3>Chart 1</h3><h4>Costs by year</h4><p>{body(2)}</p>"
    assert [one.section for one in builders.opened(page.encode(), "a.html").sentences] == ["Costs", "Costs"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", f"MEMORANDUM\n\nTO: All staff\n\nSUBJECT: Dredging the town’s channel\n\n{body(1)}"),
        ("a.md", f'---\ntitle: "Dredging the town\\u2019\\\n  s channel"\n---\n{body(1)}'),
        ("a.md", f"+++\ntitle = 'Dredging the town’s channel'\n+++\n{body(1)}"),
        ("a.html", f"<title>Dredging the town’s channel</title><h1>Marlow</h1><main><p>{body(1)}</p></main>"),
    ],
)
def test_the_title_is_the_subject(name, content):
    assert builders.opened(content.encode(), name).title == "Dredging the town’s channel"


@pytest.mark.parametrize("heading", ["Revised budget for 2025", "Status: what is left", "9:00 am", "Exhibit 1"])
def test_a_declared_heading_is_believed_where_it_may_be_one(heading):
    document = builders.opened(f"# Plan\n\n{body(1)}\n\n## {heading}\n\n{body(2)}".encode(), "a.md")
    assert document.sentences[1].section == heading


def test_a_short_item_of_a_typed_list_is_no_heading():
    text = "The board had two options.\n\n0) Do nothing\n\n1) Dredge the channel now.\n\nWe prefer to dredge it now."
    assert {one.section for one in Document.from_text(text).sentences} == {None}


def test_a_much_larger_heading_closes_one_that_only_a_tag_declares():
    def heading(text, size, level=None):
        return Block(text, Role.HEADING, level=level, font=Font(size, bold=True))

    blocks = [heading("A Box", 12, 1), heading("Its Part", 13), heading("Next Steps", 30)]
    assert [block.level for block in with_levels(blocks)] == [1, 2, 1]
