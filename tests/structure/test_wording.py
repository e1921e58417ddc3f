import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import Document
from tests.builders import assert_partition, skipped

BEFORE = "The council met on Monday and approved the plan for the new bridge.[1]"
AFTER = "Work on the bridge will start in the spring of next year."

SET_ASIDE = [
    ("heading", "Costs and benefits"),
    ("heading", "2.1 Processing the data"),
    ("heading", "## A marked heading."),
    ("heading", "SEC. 2. FINDINGS."),
    ("caption", "Figure 3: The bridge as it is seen from the north bank."),
    ("caption", "Table 2. Costs by year."),
    ("table", "Year\tCost\n2019\t40\n2020\t55"),
    ("table", "| Year | Cost |\n|---|---|\n| 2019 | 40 |"),
    ("table", "Year    Cost    Share\n2019    40      3%"),
    ("formula", "E = mc^2 + (a - b) / 2"),
    ("code", "```\nThis is inside a fence.\n```"),
    ("code", "def total(items):\n    return sum(items)"),
    ("footnote", "[1] The vote was taken by a show of hands."),
    ("bibliography", "Smith, J., & Lee, K. (2019). Bridges of Europe. Journal of Civil Works, 4, 1-9."),
    ("running header", "Page 3 of 10"),
    ("fragment", "Saturday, September 12, 2015"),
]
STAYS = [
    "PART 2 OF THE ORDER WAS NEVER DELIVERED TO THE BUYER.",
    "The board should reject the offer because the price is too low",
    "Table 2 shows that the costs rose in every year.",
    "THE BRIDGE WILL BE CLOSED TO ALL TRAFFIC.",
    "Smith, who chairs the board, said in 2019 that it was safe.",
    "We set the load to x = 4 tonnes for each of the tests.",
    "(a) The contractor shall repair the deck of the bridge; and",
    "The board asked for the following:",
]


@pytest.mark.parametrize(("reason", "part"), SET_ASIDE)
def test_set_aside(reason, part):
    text = f"{BEFORE}\n\n{part}\n\n{AFTER}"
    document = Document.from_text(text)
    assert (skipped(document), document.lines) == ([(reason, part)], [BEFORE, AFTER])
    everything = Document.from_text(text, include_all=True)
    assert (everything.skipped, everything.text) == ((), text)
    assert_partition(everything)


@pytest.mark.parametrize("part", STAYS)
def test_stays(part):
    assert Document.from_text(f"{BEFORE}\n\n{part}\n\n{AFTER}").lines == [BEFORE, part, AFTER]


def test_a_paper_keeps_its_abstract_and_appendix():
    document = Document.from_text(
        f"Bridges in Winter\n\nA. Author, B. Writer and C. Scribe\n\nauthor@example.org\n\nAbstract\n\n{BEFORE}\n\n"
        "References\n\nAnn Author. 2019. The state of the art in bridges. In Proceedings of Civil Works.\n\n"
        f"Appendix A\n\n{AFTER}"
    )
    assert document.title == "Bridges in Winter"
    assert [(one.text, one.section) for one in document.sentences] == [(BEFORE, "Abstract"), (AFTER, "Appendix A")]
    reasons = [reason for reason, _ in skipped(document) if reason != "heading"]
    assert reasons == ["author block", "author block", "bibliography"]


def test_list_items_that_are_sentences_stay_without_their_bullets():
    document = Document.from_text(f"{BEFORE}\n- The deck is rotten.\n- The piers are sound.")
    assert document.lines[1:] == ["The deck is rotten.", "The piers are sound."]


def test_a_sentence_is_rejoined_around_a_page_number():
    document = Document.from_text("The council approved the plan for the\n\nPage 2\n\nnew bridge. Work starts soon.")
    assert document.lines == ["The council approved the plan for the new bridge.", "Work starts soon."]


def test_a_headline_is_not_joined_to_a_line_in_lower_case():
    document = Document.from_text(f"At least 107 hurt in crane collapse\n\npilgrims at the site in 2008.\n\n{AFTER}")
    assert document.title == "At least 107 hurt in crane collapse"


def test_if_everything_would_be_skipped_nothing_is():
    assert Document.from_text("Year\tCost\n2019\t40").skipped == ()


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
def test_hard_wrapping_changes_nothing(sample_path, width):
    for path in sample_path.parent.glob("*[a-z].txt"):
        clean = path.read_text(encoding="utf-8")
        wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in clean.split("\n\n"))
        assert Document.from_text(wrapped).lines == Document.from_text(clean).lines


PIECES = [
    *(part for _, part in SET_ASIDE),
    *STAYS,
    *". ! ? ” ( [2] - • 。 中文 word The Dr. 3. co- é 😀".split(),
    "References",
]


@given(
    st.lists(st.sampled_from(PIECES) | st.sampled_from([" ", "\n", "\n\n", "\t", "\r\n"]) | st.text(max_size=5)),
    st.booleans(),
)
def test_every_character_lies_in_exactly_one_span(pieces, include_all):
    assert_partition(Document.from_text("".join(pieces) + " End", language="en", include_all=include_all))


@given(st.lists(st.sampled_from([*PIECES, " ", "\n", "\n\n"]), min_size=1))
def test_no_text_vanishes(pieces):
    text = "".join(pieces) + " End"

    def letters(text):
        return sorted(character for character in text if not character.isspace() and character != "-")

    assert letters(Document.from_text(text, language="en").text) == letters(text)


@pytest.mark.parametrize("heading", ["Sources", "References\n\nSmith, J. (2019). Bridges. Civil Works.\n\nA Details"])
def test_prose_after_a_heading_like_a_bibliographys_stays(heading):
    dated = "A 2019 survey found that most of the piers were weak."
    assert Document.from_text(f"{BEFORE}\n\n{heading}\n\n{dated}\n\nRepairs\n\n{AFTER}").lines == [BEFORE, dated, AFTER]


def test_turns_of_a_chat_are_no_headings():
    turns = ["Ann: Move the launch to March", "Bo: Agreed", "Ann: I will call the client after lunch and tell them so."]
    assert [f"{one.speaker}: {one.text}" for one in Document.from_text("\n".join(turns)).sentences] == turns


def test_subtitles():
    cues = "1\n00:00:01,000 --> 00:00:04,000\nFarmers depend on\n\n2\n00:00:04,000 --> 00:00:06,000\nrain in May.\n"
    assert Document.from_text(cues).lines == ["Farmers depend on rain in May."]


def test_an_email():
    mail = f"From: a@example.org\nSubject: Bridge\n\n{AFTER}\n\n> Has the board\n> approved it?"
    assert Document.from_text(mail).lines == [AFTER, "Has the board approved it?"]


@pytest.mark.parametrize("bullet", ["", "- "])
def test_sources_may_be_the_topic_of_a_section(bullet):
    findings = ["In 2020 farms released 40% of the nitrogen. Sewage plants added 25%.", "Emissions fell after 2015."]
    document = Document.from_text("\n\n".join([BEFORE, "Sources", *(bullet + one for one in findings), AFTER]))
    assert " ".join(document.lines[1:-1]) == " ".join(findings)


def test_sources_that_are_works_stay_set_aside():
    works = [
        "- Water Board. Nitrogen in the bay since 1990. Leeds, 2020.",
        "- Farm survey of the northern counties (2019).",
    ]
    assert Document.from_text("\n\n".join([BEFORE, AFTER, "Sources", *works])).lines == [BEFORE, AFTER]
