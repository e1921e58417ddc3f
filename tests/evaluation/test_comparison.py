from dataclasses import astuple
from itertools import permutations

import pytest
from rouge_score.rouge_scorer import RougeScorer

import summarizer
from summarizer import SummarizerError
from summarizer.evaluation.comparison import Reference
from summarizer.evaluation.rouge import MEASURES
from summarizer.methods import METHODS


def test_every_summary_is_cut_at_the_mean_reference_length(article):
    comparison = summarizer.compare(article, ["barrier " * 30, "flood " * 44], [*METHODS, "oracle"])
    assert {len(entry.extract.text.split()) for entry in comparison.entries.values()} == {37}


def test_scores_are_rouge_of_the_cut_text_with_references_one_sentence_a_line(article):
    entry = summarizer.compare(article, "The council voted. Work starts in April.", ["lead"], words=40).entries["lead"]
    assert entry.extract.text.split() == " ".join(article.lines).split()[:40]
    assert entry.scores == summarizer.rouge(entry.extract.text, "The council voted.\nWork starts in April.")


def test_the_papers_protocols(article):
    reference = " ".join(article.lines)
    cut = summarizer.compare(article, reference, ["lead"], protocol="100-words").entries["lead"]
    assert (len(cut.extract.text.split()), cut.scores["rouge1"].recall) == (100, 1)
    uncut = summarizer.compare(article, reference, ["lead"], protocol="30-percent").entries["lead"]
    assert uncut.extract.text == summarizer.summarize(article, "lead", ratio=0.3).text


def test_the_oracle_finds_an_extractive_reference(article):
    comparison = summarizer.compare(article, f"{article.lines[20]} {article.lines[7]}", ["oracle", "lead"])
    assert set(comparison.entries["oracle"].extract.sentences) == {7, 20}
    assert comparison.leaders == ["lead"]


def test_without_a_reference_there_is_agreement_and_no_winner(article):
    comparison = summarizer.compare(article)
    texts = [entry.extract.text for entry in comparison.entries.values()]
    assert comparison.leaders == []
    assert "rouge1" not in comparison.to_dict()["methods"]["evidence"]
    for row, column in permutations(range(3), 2):
        assert comparison.agreement[row, column] == summarizer.rouge(texts[row], texts[column])["rouge1"].recall


def test_assessors_are_reported_apart(article):
    assessors = [Reference.from_ranking("A", article, [1, 0]), Reference.from_ranking("B", article, [9, 8, 7, 0])]
    comparison = summarizer.compare(article, assessors, ["lead"], words=int(article.lengths[:2].sum()))
    assert assessors[0].text.startswith(article.lines[1])
    on_sentences = [comparison.against(one)["lead"]["sentences"] for one in assessors]
    assert [(score.precision, score.recall) for score in on_sentences] == [(1, 1), (0.5, 0.25)]


def test_redundancy_and_spread():
    text = "Rain hit town. Rain hit farms. " + " ".join(f"Filler{n} stands alone{n}." for n in range(38))
    entry = summarizer.compare(text, methods=["lead"], words=6).entries["lead"]
    assert (entry.redundancy, entry.spread) == (pytest.approx(2 / 6), 0.5)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"methods": ["oracle"]}, "needs a reference"),
        ({"references": " "}, "no text"),
        ({"protocol": "x"}, "equal-length"),
        ({"protocol": "100-words", "words": 5}, "own length"),
    ],
)
def test_bad_settings(article, settings, message):
    with pytest.raises(SummarizerError, match=message):
        summarizer.compare(article, **settings)


@pytest.mark.parametrize("methods", [["Oracle", "lead"], {"Best possible": "oracle", "lead": "lead"}])
def test_a_ceiling_wins_under_no_name(article, methods):
    assert summarizer.compare(article, "The council voted on wading birds.", methods).leaders == ["lead"]
    assert summarizer.evaluate([{"text": article.text, "summary": article.lines[20]}], methods).best() == "lead"


def test_no_method_wins_with_a_score_of_zero(article):
    assert summarizer.compare(article, "Penguins eat krill.").leaders == []


def test_a_reference_is_shown_as_it_is_scored(article):
    compared = summarizer.compare(article, article.text, ["lead"], protocol="100-words")
    assert compared.scored_references["Reference 1"].split() == article.text.split()[:100]


def test_rows_by_reference_hold_each_assessor_and_the_sentences(article):
    references = ["The council voted.", Reference.from_ranking("Ann", article, [0, 5])]
    rows = summarizer.compare(article, references, ["lead"], words=5).rows(by_reference=True)
    assert [(row["reference"], row.get("sentences_recall")) for row in rows] == [
        ("(mean of all)", None),
        ("Reference 1", None),
        ("Ann", 0.5),
    ]


def test_the_rouge_score_package_gives_its_own_figures():
    summary, reference = "The café’s façade fell.\nZoë saw it.", "The caf facade fell.\nZo saw nothing."
    theirs = RougeScorer(list(MEASURES), use_stemmer=True).score(reference, summary)
    ours = summarizer.rouge(summary, reference, scorer="rouge-score")
    assert {name: astuple(one) for name, one in ours.items()} == {name: tuple(one) for name, one in theirs.items()}
    assert ours != summarizer.rouge(summary, reference)
    entry = summarizer.compare(summary, reference, ["lead"], words=50, scorer="rouge-score").entries["lead"]
    assert (entry.scores, "|scorer:rouge-score|" in entry.signature) == (ours, True)
    with pytest.raises(SummarizerError, match="one of built-in, rouge-score"):
        summarizer.rouge(summary, reference, scorer="perl")
