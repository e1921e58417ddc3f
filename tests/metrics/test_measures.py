import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from summarizer.metrics.classification import AVERAGES, Confusion
from summarizer.metrics.statistics import holm, interval, paired_p_values


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1), st.sampled_from(AVERAGES))
def test_measures_equal_scikit_learns(cases, average):
    labels, predicted = np.array(cases).T
    ours = Confusion.of(labels, predicted).measures(average)
    theirs = precision_recall_fscore_support(
        labels, predicted, labels=[False, True], average=average.replace("summary class", "binary"), zero_division=0
    )
    assert (ours["precision"], ours["recall"], ours["F1"]) == pytest.approx(theirs[:3])
    assert ours["accuracy"] == pytest.approx(accuracy_score(labels, predicted)) == 1 - ours["error"]


def test_specificity():
    assert Confusion(1, 1, 5, 3).measures()["specificity"] == 3 / 4


def test_always_no_scores_what_the_paper_reports():
    measures = Confusion(1, 2, 0, 3).always_no.measures("weighted")
    assert [round(measures[name], 2) for name in ("precision", "recall", "F1")] == [0.69, 0.83, 0.76]


@pytest.mark.parametrize(("count", "tolerance"), [(9, 1e-12), (60, 0.015)])
def test_the_paired_test_equals_scipys(count, tolerance):
    gaps = np.random.default_rng(3).normal(0.2, 1, count)
    theirs = stats.permutation_test([gaps], np.mean, permutation_type="samples", n_resamples=50_000, rng=0).pvalue
    assert paired_p_values(gaps[:, None])[0] == pytest.approx(theirs, abs=tolerance)


def test_no_difference_is_never_significant():
    assert list(paired_p_values(np.zeros((50, 1)))) == [1]


def test_the_interval_is_seeded_and_near_the_normal_one():
    values = np.random.default_rng(0).normal(5, 2, 400)
    assert interval(values) == pytest.approx(stats.norm.interval(0.95, values.mean(), stats.sem(values)), abs=0.02)
    assert list(interval(values, 1)) == list(interval(values, 1)) != list(interval(values, 2))


def test_holm():
    assert holm(np.array([0.01, 0.04, 0.03, 0.005, 0.9])) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])
