import re
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

import summarizer
from summarizer.evaluation.tuning import tune
from summarizer.methods.concepts import Concepts
from summarizer.methods.lsa_nb import splits, validation
from summarizer.methods.lsa_nb.bayes import eliminate
from summarizer.workspace.samples import samples


def explain(document, **options):
    return summarizer.summarize(document, "lsa-nb", **options).ranking.explanation


def test_labels_follow_scikit_learns_tfidf_and_a_dense_svd(article):
    tfidf = TfidfTransformer().fit_transform(article.terms.counts.toarray()).toarray()
    strengths = np.abs(np.linalg.svd(tfidf)[0][:, :2])
    strengths /= strengths.max(axis=0)
    explanation = explain(article, threshold=0.4)
    np.testing.assert_allclose(explanation.strengths, strengths, atol=1e-8)
    assert list(explanation.labels) == list((strengths >= 0.4).any(axis=1))


@pytest.mark.parametrize("shape", [(250, 400), (400, 250), (30, 9)])
def test_the_truncated_svd_equals_the_dense_one(shape):
    matrix = sparse.random_array(shape, density=0.2, rng=1, format="csr")
    left, values, _ = np.linalg.svd(matrix.toarray())
    concepts = Concepts.of(matrix, 3)
    np.testing.assert_allclose(concepts.weights, values[:3])
    np.testing.assert_allclose(np.abs(concepts.sentences), np.abs(left[:, :3]), atol=1e-7)


@pytest.mark.parametrize(("model", "theirs"), [("bernoulli", BernoulliNB), ("multinomial", MultinomialNB)])
def test_log_odds_equal_scikit_learns(article, model, theirs):
    fit = explain(article, model=model, features=20).fit
    counts = article.terms.counts.toarray()[:, fit.classifier.terms]
    joint = theirs().fit(counts[fit.train], fit.labels[fit.train]).predict_joint_log_proba(counts)
    assert len(fit.classifier.terms) == 20
    np.testing.assert_allclose(fit.log_odds, joint[:, 1] - joint[:, 0], atol=1e-8)


def test_elimination_keeps_the_term_that_tells():
    features = sparse.csr_array(np.array([[1, 1, 0], [1, 1, 1], [1, 0, 0], [1, 0, 1]], float))
    *_, last = eliminate(features, np.array([True, True, False, False]), "bernoulli", [3, 2, 1])
    assert list(last.terms) == [1]


@pytest.mark.parametrize("features", [0, 10])
def test_the_test_part_has_no_say_in_the_fit(article, features):
    fit = explain(article, features=features).fit
    labels, table = fit.labels.copy(), fit.features.toarray()
    labels[fit.test], table[fit.test] = ~labels[fit.test], 1
    spoiled = replace(fit, labels=labels, features=sparse.csr_array(table))
    assert list(spoiled.classifier.weights) == list(fit.classifier.weights)
    assert spoiled.curve == fit.curve


def test_inner_validation_chooses_the_best_size(article):
    fit = explain(article, features=0).fit
    assert fit.curve.validation[fit.curve.sizes.index(len(fit.classifier.terms))] == max(fit.curve.validation)


def test_splits_are_stratified_and_apart():
    labels, random = np.arange(40) < 8, np.random.default_rng(0)
    train, test = splits.holdout(labels, 0.25, random)
    assert (len(train), len(test), labels[test].sum()) == (30, 10, 2)
    folds = splits.k_fold(labels, 4, random)
    assert sorted(np.concatenate([test for _, test in folds])) == list(range(40))
    assert [labels[test].sum() for _, test in folds] == [2] * 4
    train, test = next(validation.bootstrap(labels, 1, 0))
    assert (len(train), labels[train].sum(), set(test)) == (40, 8, set(range(40)) - set(train))


@pytest.mark.parametrize(
    ("scheme", "rounds"), [("holdout", 1), ("repeated-holdout", 10), ("k-fold", 5), ("bootstrap", 10)]
)
def test_validation_only_reports(article, scheme, rounds):
    explanation = explain(article, validation=scheme)
    assert len(explanation.validation) == rounds
    assert list(explanation.fit.log_odds) == list(explain(article).fit.log_odds)


def test_the_threshold_changes_the_summary(article):
    assert len({summarizer.summarize(article, "lsa-nb", threshold=value).text for value in (0.3, 0.5, 0.7)}) == 3


def test_the_papers_summary_is_what_is_predicted(article):
    ranking = summarizer.summarize(article, "lsa-nb").ranking
    assert ranking.explanation.paper_summary == np.flatnonzero(ranking.scores > 0).tolist()


def test_one_class_gives_a_notice_with_thresholds_that_work(article):
    (notice,) = summarizer.summarize(article, "lsa-nb", threshold=0).notices
    low, high = map(float, re.findall(r"from (\S+) to (\S+) would", notice)[0])
    assert all(explain(article, threshold=value).fit for value in (low, high))
    assert explain(article, threshold=low - 0.01).fit is None


def test_tuning_finds_the_threshold_whose_summary_is_the_reference(article):
    tuning = tune(article, summarizer.summarize(article, "lsa-nb", threshold=0.3).text, "lsa-nb")
    assert tuning.f1[0.3] == tuning.f1[tuning.best] == 1
    assert min(tuning.f1.values()) < 1


def test_tuning_chooses_only_among_thresholds_that_train():
    item = samples()["minutes-housing-cooperative"]
    tuning = tune(item.document(), item.reference_texts(), "lsa-nb")
    assert 0.95 not in tuning.f1
    assert all(explain(item.document(), threshold=value).fit for value in tuning.f1)


def test_of_equally_strong_concepts_the_earlier_sentences_come_first():
    text = "Cats chase mice. Dogs bark. Birds sing sweet songs daily. Fish swim fast today. Rain fell. Snow melts."
    assert np.flatnonzero(summarizer.summarize(text, "lsa-nb").ranking.explanation.labels).tolist() == [0, 1]
