import pytest

from tests.builders import column, opened, skipped
from tests.structure.typeset import PARAGRAPH, TITLE, read

BEFORE = "The council voted on Tuesday to close the old bridge. Engineers found cracks in three of its piers."
AFTER = "The detour will add about twenty minutes to most trips across the river."
QUOTED = "“We had no choice but to act before the winter floods arrive.”"


def page(middle):
    return opened(
        f"<h1>Bridge</h1><p>{BEFORE}</p><h2>The vote</h2><p>{BEFORE}</p>{middle}<p>{AFTER}</p>".encode(), "a.html"
    )


def text(*middle):
    return opened("\n\n".join([BEFORE, "The vote", BEFORE, *middle, AFTER]).encode(), "a.txt")


@pytest.mark.parametrize(
    "markup",
    [
        f"<blockquote><p>{QUOTED}</p><cite>Ana Ruiz</cite></blockquote>",
        f"<blockquote><p>{QUOTED[1:-1]}</p><footer>Ana Ruiz</footer></blockquote>",
        f"<blockquote><p>{QUOTED[1:-1]}</p></blockquote><p>— Ana Ruiz</p>",
        f"<p>{QUOTED}</p><p><strong>Ana Ruiz</strong></p><p>City engineer</p>",
    ],
)
def test_the_name_under_a_quotation_opens_no_section(markup):
    document = page(markup)
    assert (document.lines[-1], document.sentences[-1].section) == (AFTER, "The vote")
    assert any(reason == "names or addresses" and "Ana Ruiz" in words for reason, words in skipped(document))


@pytest.mark.parametrize("credit", ["—Ana Ruiz", "-- Ana Ruiz", "~ Ana Ruiz", "Ana Ruiz, City Engineer"])
def test_nor_does_it_in_plain_text(credit):
    assert text(QUOTED, credit).sentences[-1].section == "The vote"


@pytest.mark.parametrize("heading", ["Next Steps", "— Part Two —", "Public Health, Safety and Welfare"])
def test_a_heading_may_follow_a_quotation(heading):
    assert heading.strip("— ") in page(f"<p>{QUOTED}</p><p><b>{heading}</b></p>").sentences[-1].section


def test_names_that_head_their_quotations_stay_headings():
    document = text("Ana Ruiz, City Engineer", QUOTED, "Tom Berg, Mayor", "“The town can bear the cost of it.”")
    assert [one.section for one in document.sentences if one.text[0] == "“"] == [
        "Ana Ruiz, City Engineer",
        "Tom Berg, Mayor",
    ]


def test_the_last_sentence_of_a_quotation_needs_no_full_stop():
    last = "The bridge will stay closed until the spring of next year"
    assert last in page(f"<blockquote><p>{QUOTED}</p><p>{last}</p></blockquote>").lines


@pytest.mark.parametrize(("size", "opens_a_section"), [(10, False), (13, True)])
def test_a_credit_is_no_larger_than_its_quotation(size, opens_a_section):
    line = "Ana Ruiz, City Engineer"
    lines = [
        TITLE,
        *column(PARAGRAPH),
        (72, 580, QUOTED),
        (72, 555, line, size, "Times-Bold"),
        *column(PARAGRAPH, top=535),
    ]
    assert (read(lines).sentences[-1].section == line) is opens_a_section


def test_a_chapter_may_follow_a_line_of_dialogue():
    assert text("“Come home,” she said. “It is late.”", "CHAPTER II", "The Flood").sentences[-1].section != "The vote"
