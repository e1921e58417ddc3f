import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from summarizer.evaluation.statistics import holm, interval, paired_interval, paired_p_values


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


@given(st.integers(2, 40), st.floats(-1, 1), st.sampled_from([0.05, 0.05 / 7]))
def test_the_paired_interval_holds_zero_just_where_the_test_cannot_tell(count, shift, level):
    gaps = np.random.default_rng(count).normal(shift, 1, count)
    low, high = paired_interval(gaps, level)
    assert (low <= 0 <= high) == (paired_p_values(gaps[:, None])[0] >= level)
    assert low <= gaps.mean() <= high


def test_the_paired_interval_is_near_students():
    gaps = np.random.default_rng(1).normal(1, 2, 200)
    assert paired_interval(gaps, 0.05) == pytest.approx(
        stats.t.interval(0.95, 199, gaps.mean(), stats.sem(gaps)), abs=0.01
    )
