import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

import summarizer
from summarizer.methods.lsa_nb.measures import AVERAGES, Confusion, Rounds


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1), st.sampled_from(AVERAGES))
def test_defined_measures_equal_scikit_learns_averages(cases, average):
    labels, predicted = np.array(cases).T
    ours = Confusion.of(labels, predicted).measures(average)
    as_zero, as_one = (
        precision_recall_fscore_support(
            labels,
            predicted,
            labels=[False, True],
            average=average.replace("summary class", "binary"),
            zero_division=value,
        )[:3]
        for value in (0, 1)
    )
    for name, low, high in zip(("precision", "recall", "F1"), as_zero, as_one, strict=True):
        assert ours[name] == (pytest.approx(low) if low == high else None)
    assert ours["accuracy"] == pytest.approx(accuracy_score(labels, predicted)) == 1 - ours["error"]


def test_each_round_is_measured_alone():
    ranges = Rounds([Confusion(1, 1, 5, 3), Confusion(0, 0, 2, 2), Confusion(3, 1, 1, 0)]).ranges()
    assert [ranges[name] for name in ("precision", "recall", "specificity")] == [(0.5, 0.75), (0, 0.75), (0, 1)]


def test_specificity():
    assert Confusion(1, 1, 5, 3).measures()["specificity"] == 3 / 4


def test_always_no_scores_what_the_paper_reports_and_has_no_precision():
    measures = Confusion(1, 2, 0, 3).always_no.measures("weighted")
    assert [measures["precision"], round(measures["recall"], 2), round(measures["F1"], 2)] == [None, 0.83, 0.76]


def rounds(article, **options):
    return summarizer.summarize(article, "lsa-nb", validation="k-fold", **options).ranking.explanation.rounds


def test_folds_without_a_class_do_not_pull_the_measures_down(article):
    assert rounds(article, folds=10, threshold=0.2).pooled.always_no.measures()["specificity"] == 1
    one_out = rounds(article, folds=35, model="multinomial")
    assert one_out.pooled.cells == (6, 2, 5, 22)
    assert [round(one_out.pooled.measures()[name], 2) for name in ("precision", "recall", "F1")] == [0.75, 0.55, 0.63]


@pytest.mark.parametrize("folds", [2, 12, 30, 50])
def test_every_sentence_is_tested_once_whatever_the_folds(article, folds):
    assert rounds(article, folds=folds, threshold=0.9).pooled.total == len(article)


def test_a_classifier_that_always_says_yes_does_not_beat_the_commoner_answer():
    always_yes, rare = Confusion(80, 10, 0, 0), Confusion(1, 2, 0, 3)
    assert (always_yes.always(always_yes.commoner_answer), rare.commoner_answer) == (always_yes, "no")
