"""Each baseline against its definition, written out plainly."""

import math

import numpy as np
import pytest

import summarizer
from summarizer import Document
from summarizer.methods import lexrank

TINY = "Rain hit town. Rain hit farms hard. Rain stopped. Cats slept."


def ranking(document, method, **options):
    return summarizer.summarize(document, method, **options).ranking


def pagerank(weights, restart=None):
    restart = np.full(len(weights), 1 / len(weights)) if restart is None else restart / restart.sum()
    steps = np.array([row / row.sum() if row.any() else restart for row in weights])
    scores = restart
    for _ in range(400):
        scores = 0.15 * restart + 0.85 * scores @ steps
    return scores


def cosines(document):
    vectors = document.terms.tfidf.toarray()
    return vectors @ vectors.T


def test_lexrank(article, monkeypatch):
    linked = pagerank((cosines(article) > 0.1) * 1.0)
    np.testing.assert_allclose(ranking(article, "lexrank").scores, linked)
    np.testing.assert_allclose(ranking(article, "lexrank", threshold=0).scores, pagerank(cosines(article)))
    monkeypatch.setattr(lexrank, "_PAIRS_AT_ONCE", 200)
    np.testing.assert_allclose(ranking(article, "lexrank").scores, linked)


def test_lexrank_with_too_many_links_goes_continuous_and_says_so(article, monkeypatch):
    monkeypatch.setattr(lexrank, "MOST_EDGES", 10)
    result = ranking(article, "lexrank")
    np.testing.assert_allclose(result.scores, pagerank(cosines(article)))
    assert "continuous" in result.notices[0]


@pytest.mark.parametrize("focus", ["", "birds"])
def test_textrank(article, focus):
    counts = article.terms.counts.toarray()
    weights = np.zeros((len(counts), len(counts)))
    for i, a in enumerate(counts):
        for j, b in enumerate(counts):
            if i != j and (shared := np.count_nonzero(a * b)):
                weights[i, j] = shared / (math.log(a.sum()) + math.log(b.sum()) or 1)
    restart = np.array([" birds" in line for line in article.lines], float) if focus else None
    np.testing.assert_allclose(ranking(article, "textrank", focus=focus).scores, pagerank(weights, restart), atol=1e-11)


def test_sumbasic():
    result = ranking(TINY, "sumbasic", sentences=4)
    # rain 3/11, hit 2/11, town 1/11. "Rain stopped" ties with the first, which is earlier. Then the rest are likeliest.
    assert list(result.order) == [0, 1, 2, 3]
    assert result.scores[0] == pytest.approx(2 / 11)
    assert result.scores[1] == pytest.approx(((3 / 11) ** 2 + (2 / 11) ** 2 + 2 / 11) / 4)


def test_kl_takes_the_least_divergence_each_time(article):
    counts = article.terms.counts.toarray()
    target, picks = counts.sum(axis=0) / counts.sum(), []

    def divergence(index):
        held = counts[[*picks, index]].sum(axis=0) + 0.1
        return round(target @ np.log(target / (held / held.sum())), 12)

    for _ in range(4):
        picks.append(min((index for index in range(len(counts)) if index not in picks), key=divergence))
    assert list(ranking(article, "kl").order[:4]) == picks


def test_lsa(article):
    left, values, _ = np.linalg.svd(article.terms.presence.toarray())
    np.testing.assert_allclose(
        ranking(article, "lsa").scores, np.linalg.norm(left[:, :3] * values[:3], axis=1), atol=1e-9
    )


def test_luhn():
    text = "Rain fell on the old town. Rain was not at all as it is in town. Town rain. Cats slept."
    np.testing.assert_allclose(ranking(text, "luhn").scores, [4 / 6, 1, 2, 0])


def test_ots():
    # rain 3×3, hit 2×2, town and farms 1×2, the others 1; the first sentence ×2, a paragraph's first ×1.6
    np.testing.assert_allclose(ranking(TINY.replace(" Cats", "\n\nCats"), "ots").scores, [30, 16, 10, 3.2])


def test_mead_puts_short_and_repetitive_sentences_last():
    first = "The river flooded the old town and the farms near it on Monday"
    text = f"{first}. River flooded town. {first} too. A baker opened a new shop in the square this week."
    result = ranking(text, "mead", sentences=2)
    assert list(result.order[:2]) == [0, 3]
    assert result.scores[0] == pytest.approx(2)


@pytest.mark.parametrize(
    ("part", "options", "best"),
    [("cue", {"bonus": "cat", "stigma": "rain"}, 3), ("key", {}, 0), ("title", {}, 1), ("location", {}, 0)],
)
def test_each_part_of_edmundson(part, options, best):
    weights = {f"{name}_weight": float(name == part) for name in ("cue", "key", "title", "location")}
    result = ranking(Document.from_text(TINY, title="Farms"), "edmundson", **weights, **options)
    assert (result.order[0], result.scores[best]) == (best, 1)


def test_the_floors(article):
    joined = Document.join([Document.from_text(TINY), Document.from_text("Snow fell. Roads closed.")])
    assert list(ranking(joined, "lead").order) == [0, 4, 1, 5, 2, 3]
    assert list(ranking(TINY, "longest").order) == [1, 0, 2, 3]
    assert list(ranking(article, "random", seed=1).order) != list(ranking(article, "random", seed=2).order)


def test_reduction_sums_each_sentences_overlap_with_the_others(article):
    counts = article.terms.counts.toarray()
    expected = [
        sum(
            np.count_nonzero(a * b) / (math.log(a.sum()) + math.log(b.sum()) or 1)
            for j, b in enumerate(counts)
            if i != j
        )
        for i, a in enumerate(counts)
    ]
    np.testing.assert_allclose(ranking(article, "reduction").scores, expected, atol=1e-9)
