import json

import numpy as np
import pytest

import summarizer
from summarizer import Document
from summarizer.methods.coverage.features import features_of
from summarizer.methods.coverage.model import WEIGHTS_FILE
from summarizer.methods.coverage.units import Units
from summarizer.summary.omissions import missing_context
from summarizer.workspace.samples import samples
from training.coverage import Example, fit


def test_the_weights_are_for_these_features(article):
    names = features_of(article, Units.of(article.tokens, len(article)), 0, 100).names
    assert json.loads(WEIGHTS_FILE.read_text())["features"] == names


def test_fitting_learns_a_planted_rule():
    """References that are each text's last sentence must move the mass there."""
    texts = [item.document() for item in samples().values()]
    rows = [{"text": one.text, "title": None, "references": [one.lines[-1]]} for one in texts]
    model = fit([Example.of("planted", row) for row in rows[1:]])
    unseen = Example.of("planted", rows[0])
    words = ~unseen.is_pair
    mass = model.words.probability(unseen.features.values[:, words])
    assert mass[unseen.target[words] > 0].mean() > 5 * mass[unseen.target[words] == 0].mean()


def test_the_explanation_sums_to_the_score_and_names_earlier_picks(article):
    ranking = summarizer.summarize(article, "coverage").ranking
    reasons = [ranking.explanation.reason(index) for index in range(len(article))]
    np.testing.assert_allclose([sum(size for _, size in reason.parts) for reason in reasons], ranking.scores)
    first = ranking.order[0]
    assert not any("already covered" in note for note in reasons[first].notes)
    assert any(note.startswith(f"Sentence {first + 1} (pick 1) had already") for one in reasons for note in one.notes)


FACT = [
    "A fire destroyed the Orrin paper mill on Friday night.",
    "On Friday night a fire destroyed the paper mill in Orrin.",
    "The Orrin paper mill was destroyed by a fire on Friday night.",
    "A large fire destroyed the Orrin paper mill late on Friday.",
    "Fire destroyed the old Orrin paper mill on Friday night, police said.",
]
ASIDES = (
    "A baker nearby gave free bread to the crews.|The mayor cut short a holiday in the mountains.|Trains ran "
    "slowly past the site all weekend.|A school moved its sports day to another field.|Anglers reported dead "
    "trout below the weir.|The insurer sent two assessors from the capital.|A museum asked for any surviving "
    "machinery.|Pigeons returned to the chimney by dawn.|The bishop offered a hall for meetings.|Drone pictures "
    "drew a million viewers online."
).split("|")


@pytest.mark.parametrize("method", ["coverage", "gist"])
def test_a_fact_that_ten_articles_repeat_appears_once_and_shared_facts_come_first(method):
    shared = [
        "About 200 workers will lose their jobs.",
        "Some 200 workers are to lose their jobs.",
        "Nearly 200 workers lose jobs.",
    ]
    articles = [
        Document.from_text(
            " ".join([FACT[n % 5].replace(".", "." if n < 5 else ", reports say."), aside, *shared[n : n + 1]])
        )
        for n, aside in enumerate(ASIDES)
    ]
    summary = summarizer.summarize(Document.join(articles), method, words=50)
    assert summary.text.count("destroyed") == 1
    assert summary.text.count("200 workers") == 1
    assert "200 workers" in summary.document.lines[summary.ranking.order[1]]


@pytest.mark.parametrize("method", ["coverage", "gist"])
def test_the_order_of_sources_does_not_matter(method):
    documents = [item.document() for item in list(samples().values())[:3]]
    forward, backward = (
        summarizer.summarize(Document.join(some), method).text for some in (documents, documents[::-1])
    )
    assert set(forward.split("\n")) == set(backward.split("\n"))


@pytest.mark.parametrize("method", ["gist", "coverage", "lexrank", "textrank"])
def test_focus(article, method):
    assert "wading" not in summarizer.summarize(article, method, words=60).text
    assert "wading" in summarizer.summarize(article, method, words=60, focus="wading birds").text
    unmatched = summarizer.summarize(article, method, focus="zebras")
    assert "no effect" in unmatched.notices[0]
    assert unmatched.text == summarizer.summarize(article, method).text


@pytest.mark.parametrize(
    ("focus", "words"), [("comments deadline", "by September 21, 2020"), ("cost airplanes", "affects 73 airplanes")]
)
@pytest.mark.parametrize("method", ["coverage", "gist"])
def test_focus_on_the_notice(notice, method, focus, words):
    assert words in summarizer.summarize(notice, method, words=150, focus=focus).text


def test_few_summaries_of_real_documents_dangle(gum):
    assert (
        sum(bool(missing_context(summarizer.summarize(row["text"], "coverage", title=row["title"]))) for row in gum)
        < 10
    )
