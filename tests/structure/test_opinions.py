"""A court's opinion, printed as a booklet on large paper."""

import pytest

import summarizer
from tests.builders import assert_partition, column, opened, pdf

CASE = "MARLOW HARBOUR BOARD v. LEE"
SYLLABUS = [
    "The harbour board asked the lower court to make the town pay for the work of dredging",
    "the channel, and that court refused to do so on the ground that the claim came too late.",
]
OPINION = [
    "The harbour board met to discuss the state of the channel,",
    "which has silted up badly since the storms of the winter, and",
    "its engineers told the members that the town should bear the",
    "cost of the work, as it had done in each of the years before.",
]
HOLDING = "We hold that the claim of the harbour board came in time."
DISSENT = "I conclude that the claim of the harbour board came too late."


def page(number, *lines):
    return [(150, 670, f"{number} {CASE}", 8.5), (250, 650, "Opinion of the Court", 8.5), *lines]


def text(top=620):
    return column(OPINION * 3, 150, top, 11)


BOOKLET = pdf(
    [
        (150, 620, "SUPREME COURT OF THE STATE", 15, "Times-Bold"),
        (150, 590, CASE, 11),
        (150, 565, "No. 26-104", 8.5),
        *column(SYLLABUS * 2, 150, 540, 8.5),
    ],
    page(2, (260, 625, "II. DISCUSSION", 11), (245, 612, "A. Standard of Review", 11), *text(599)),
    page(3, *text()),
    page(4, *text(), (150, 440, HOLDING, 11)),
    page(5, (150, 620, "JUSTICE ADAMS, with whom JUSTICE BELL joins, dissenting.", 11), (150, 590, DISSENT, 11)),
)


def sentence(document, words):
    return next(one for one in document.sentences if words in one.text)


def test_its_title_is_the_case_and_its_header_is_no_section():
    document = opened(BOOKLET, "opinion.pdf")
    assert_partition(document)
    assert document.title == CASE
    assert sentence(document, HOLDING).section_path[-2:] == ("II. DISCUSSION", "A. Standard of Review")
    assert not any("Standard" in line or "COURT" in line for line in document.lines)


def test_a_syllabus_in_small_type_is_ranked():
    assert opened(BOOKLET, "opinion.pdf").lines[0] == " ".join(SYLLABUS)


def test_a_dissent_is_cited_as_one_and_ranks_under_the_holding():
    document = opened(BOOKLET, "opinion.pdf")
    holding, dissent = sentence(document, HOLDING), sentence(document, DISSENT)
    assert dissent.section_path == ("JUSTICE ADAMS, with whom JUSTICE BELL joins, dissenting.",)
    ranking = summarizer.summarize(document).ranking
    assert ranking.ranks[holding.index] < ranking.ranks[dissent.index]
    assert dict(ranking.explanation.reason(dissent.index).parts)["is one judge's opinion, and not the court's"] < 0


def test_the_parties_and_the_numbers_of_parts_are_no_sentences():
    parts = ["United States Court of Appeals", "ANN LEE,", "Plaintiff-Appellant.", " ".join(OPINION), "II.²", HOLDING]
    assert summarizer.Document.from_text("\n\n".join(parts)).lines == [" ".join(OPINION), HOLDING]


@pytest.mark.parametrize("versus", ["v.", "versus", "— vs. —"])
def test_the_title_names_each_sides_first_party_and_the_cover_has_no_section(versus):
    cover = ["NOT PRECEDENTIAL", "United States Court of Appeals", "For the Ninth Circuit", "ANN LEE, BO PARK,"]
    cover += ["Plaintiffs-Appellants,", versus, "MARLOW HARBOUR BOARD,", "Defendant.", "ADAMS, Circuit Judge:"]
    document = summarizer.Document.from_text("\n\n".join([*cover, " ".join(OPINION), HOLDING]))
    assert document.title == "ANN LEE v. MARLOW HARBOUR BOARD"
    assert [(one.text, one.section) for one in document.sentences] == [(" ".join(OPINION), None), (HOLDING, None)]


@pytest.mark.parametrize("defendant", ["JOHN McDONALD", "3M COMPANY", "JOSÉ PEÑA"])
def test_no_term_or_judge_is_taken_for_a_party(defendant):
    cover = ["United States Court of Appeals", "SEPTEMBER TERM, 2019", "ANN LEE,", "Plaintiff,", "v.", f"{defendant},"]
    text = "\n\n".join([*cover, "Defendant.", "SMITH, Circuit Judge.", " ".join(OPINION)])
    assert summarizer.Document.from_text(text).title == f"ANN LEE v. {defendant}"


def test_an_article_about_a_court_is_no_opinion():
    headings = ["What the ruling means", "The Supreme Court Steps In", "Public vs. Private Schools"]
    document = summarizer.Document.from_text("".join(f"{one}\n\n{' '.join(OPINION)}\n\n" for one in headings))
    assert (document.title, [one.section for one in document.sentences]) == (headings[0], headings)


def test_a_judge_who_is_named_on_the_cover_opens_no_section():
    parts = ["SUPREME COURT OF THE STATE", CASE, "ADAMS, J., dissenting.", " ".join(OPINION)]
    assert "dissenting" not in summarizer.Document.from_text("\n\n".join(parts)).sentences[-1].citation


def test_the_judge_below_heads_nothing_after_a_second_cover():
    cover = [(150, 620, "SUPREME COURT OF THE STATE", 15, "Times-Bold"), (150, 590, CASE, 11)]
    first = [*cover, *text(540), (150, 340, "Judge Marsh Presiding", 13, "Times-Bold")]
    second = [*((x, y - 20, *rest) for x, y, *rest in cover), *text(540)]
    assert set(opened(pdf(first, second), "opinion.pdf").headings()) == {CASE}
