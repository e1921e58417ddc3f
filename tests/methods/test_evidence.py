from fractions import Fraction
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

import summarizer
from summarizer.methods.evidence.frame import Frame
from tests.methods.enumeration import enumerated_opinions


def opinions(text, **options):
    rows = summarizer.summarize(text, "evidence", **options).to_dict()["sentences"]
    return [tuple(row["opinion"].values()) for row in rows]


def test_the_papers_example():
    expected = [
        (1 / 3, 5 / 12, 1 / 4, 4 / 9, 4 / 9),
        (3 / 4, 1 / 6, 1 / 12, 1 / 2, 19 / 24),
        (1 / 6, 7 / 12, 1 / 4, 4 / 9, 5 / 18),
        (1 / 12, 11 / 12, 0, 1 / 5, 1 / 12),
    ]
    np.testing.assert_allclose(opinions("Apple banana. Banana cherry mango. Mango. Lemon.", reduction="all"), expected)


TABLES = st.lists(st.lists(st.integers(0, 3), min_size=6, max_size=6), min_size=1, max_size=6).filter(np.any)


@pytest.mark.parametrize("crowded", [0, 1000], ids=["every pair", "pairs that meet"])
@given(TABLES, st.integers(0, 4))
def test_the_closed_form_equals_enumeration(crowded, counts, max_order):
    with patch("summarizer.methods.evidence.frame._CROWDED", crowded):
        ours = Frame(sparse.csr_array(np.array(counts, float)), max_order).opinions(np.arange(len(counts)))
    expected = np.array(enumerated_opinions(counts, max_order), float)
    np.testing.assert_allclose(np.array(list(vars(ours).values())).T, expected, rtol=1e-12)


@given(TABLES)
def test_the_order_is_by_exact_expectation_then_uncertainty(counts):
    lines = [
        " ".join(["It", "is", *["so"] * number, *(f"w{term}" for term, n in enumerate(row) for _ in range(n))]) + "."
        for number, row in enumerate(counts)
    ]
    exact = enumerated_opinions(counts)
    order = summarizer.summarize(" ".join(lines), "evidence", reduction="all", language="en").ranking.order
    assert list(order) == sorted(range(len(counts)), key=lambda index: (-exact[index][4], exact[index][2]))


@pytest.mark.parametrize("n", [70, 127, 128, 2000])
def test_accuracy_on_long_sentences(n):
    """A long sentence; one of its words with another; that other alone. The events can be counted by hand."""
    total = 2**n - 1 + 3 + 1
    text = " ".join(f"W{term}" for term in range(n)) + ". W0 extra. Extra."
    long, middle, short = opinions(text, reduction="all")
    share_in_long = Fraction(2**n - 1, n)
    expected = {
        long: (Fraction(2**n, total), Fraction(2, total), Fraction(1, total), Fraction(1, 2)),
        middle: (
            Fraction(5, total),
            Fraction(2 ** (n - 1) - 1, total),
            Fraction(2 ** (n - 1) - 1, total),
            (share_in_long - 1) / (2 ** (n - 1) - 1),
        ),
        short: (Fraction(2, total), Fraction(2**n, total), Fraction(1, total), Fraction(1, 2)),
    }
    for ours, (b, d, u, a) in expected.items():
        np.testing.assert_allclose(ours, [float(value) for value in (b, d, u, a, b + a * u)], rtol=1e-11)


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({"reduction": "top", "size": 3}, [0, 1, 2]),
        ({"reduction": "every-third", "size": 3}, [0, 3, 6]),
        ({"reduction": "spread", "size": 3}, [0, 6, 12]),
        ({"reduction": "all", "size": 3}, range(18)),
        ({"size": 3, "ignore": ["W0", "w2"]}, [1, 3, 4]),
    ],
)
def test_reductions(options, kept):
    text = " ".join(" ".join(f"W{term}" for term in range(count)) + "." for count in range(1, 19))
    assert summarizer.summarize(text, "evidence", **options).ranking.explanation.words == [f"w{term}" for term in kept]


def test_the_explanation_sums_to_the_score(article):
    ranking = summarizer.summarize(article, "evidence").ranking
    sums = [sum(size for _, size in ranking.explanation.reason(index).parts) for index in range(len(article))]
    np.testing.assert_allclose(sums, ranking.scores)


def test_no_terms_is_pure_uncertainty():
    assert opinions("It is what it is. So it was.") == [(0, 0, 1, 0, 0)] * 2
    assert "stop words" in summarizer.summarize("It is what it is.", "evidence").notices[0]


def test_a_dominant_sentence_gets_a_notice_that_max_order_lifts():
    text = "Red green blue pink grey teal. Red green blue pink. Red green blue grey. Blue pink grey. Gold."
    assert "max_order" in summarizer.summarize(text, "evidence").notices[0]
    assert summarizer.summarize(text, "evidence", max_order=1).notices == ()
