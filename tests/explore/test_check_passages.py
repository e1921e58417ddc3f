"""A claim may rest on a table, a note or a heading, though no summary takes those."""

import pytest

import summarizer
from summarizer.document import Passage
from summarizer.document.passages import with_passages
from tests.builders import column, opened, pdf

REPORT = """# Harbour works

## Dredging starts in spring

The council met on Monday to review the works. Members asked why the cranes were late.

| Item | Cost |
|---|---|
| Steel gates | $410,000 |
| Mooring posts | $75,000 |
| 2022 | 251 |

## Members asked why the cranes were late.

The engineer said that a storm had closed the port.
"""
ROWS = [("Steel gates", "410", "12", "422"), ("Mooring posts", "75", "3", "78"), ("Fenders", "31", "2", "33")]
WITH_A_TABLE = pdf(
    column(["The council met on Monday to review the works at the harbour."]),
    column(["Members asked why the cranes were late, and the engineer named a storm."])
    + [(72 + 110 * x, 600 - 14 * y, cell) for y, row in enumerate(ROWS) for x, cell in enumerate(row)],
)


@pytest.fixture(scope="module")
def report():
    return opened(REPORT.encode(), "report.md")


def claim_on(document, text, meaning=False):
    (claim,) = summarizer.check(document, text, meaning=meaning).claims
    return claim


def test_a_figure_from_a_table_rests_on_its_row(report):
    claim = claim_on(report, "The mooring posts cost $75,000.")
    row = claim.sources[0]
    assert row.text == report.text[row.start : row.end]
    assert "Mooring posts" in row.text
    assert "Steel" not in row.text
    assert (row.to_dict()["index"], row.to_dict()["reason"], claim.is_doubtful) == (None, "table", False)
    assert "[report.md, Dredging starts in spring, table]" in str(summarizer.check(report, claim.text, meaning=False))


@pytest.mark.parametrize("figure", ["$57,000", "$410,000"])
def test_a_figure_that_its_row_gives_otherwise_is_flagged(report, figure):
    (flag,) = claim_on(report, f"The mooring posts cost {figure}.").flags
    assert flag.text == figure
    assert "$75,000" in flag.message


def test_a_heading_is_a_source_by_meaning_too(report, model):
    claim = claim_on(report, "Dredging will begin in the spring.", meaning=True)
    assert (claim.sources[0].text, claim.is_doubtful) == ("Dredging starts in spring", False)
    assert report.place_of(claim.sources[0]) == "report.md, heading"


def test_a_sentence_keeps_its_index_after_a_table(report):
    (source,) = claim_on(report, "A storm had closed the port.").sources
    assert source is report.sentences[-1]


def test_what_says_nothing_of_its_own_is_no_passage(report):
    texts = [one.text for one in with_passages(report).sentences if isinstance(one, Passage)]
    assert "Harbour works" in texts
    assert not [text for text in texts if "cranes" in text]


RATES = """# Jobs

The unemployment rate for teenagers was 12.4 percent. The fleet landed 120 tonnes in 2020.
The stock gives no cause for concern. The broad money supply decreased.

| Unemployment rate | 16.5 | 13.4 |
|---|---|---|
| 2022 | 251 |
| Level 2 | The stock gives cause for major concern |

## Parts of the growth of broad money

Coins and notes are one of them.
"""


@pytest.mark.parametrize(
    ("text", "messages", "source"),
    [
        ("Teenagers had an unemployment rate of 13.4 percent.", ["12.4 percent"], "teenagers"),
        ("The fleet landed 251 tonnes in 2022.", [], "2022 | 251"),
        ("The stock gives no major cause for concern.", [], "no cause"),
        ("Growth of broad money slowed.", [], "decreased"),
    ],
)
def test_a_passage_does_not_displace_a_sentence_that_is_more_to_the_point(text, messages, source):
    claim = claim_on(opened(RATES.encode(), "jobs.md"), text)
    assert len(claim.flags) == len(messages)
    assert all(message in flag.message for flag, message in zip(claim.flags, messages, strict=True))
    assert any(source in one.text for one in claim.sources)


def test_a_row_of_a_pdf_has_its_page_and_its_place():
    row = claim_on(opened(WITH_A_TABLE, "works.pdf"), "Mooring posts came to 78 in all.").sources[0]
    (box,) = row.boxes
    assert (row.text, row.citation) == ("Mooring posts 75 3 78", "works.pdf, p. 2, table")
    assert (box.page, round(box.left)) == (2, 72)


def test_an_outside_summary_may_rest_on_a_table_alone(report):
    compared = summarizer.compare(report, "Posts.", ["lead"], outside={"Chat": "Mooring posts cost $75,000."})
    row = compared.to_dict()["methods"]["Chat"]
    assert row["selected"] == []
    assert row["support"] > 0.5
