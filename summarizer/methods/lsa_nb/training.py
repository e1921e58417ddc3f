"""One fit of the classifier on a training part, and how it fares on the rest."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from summarizer.methods.lsa_nb import splits
from summarizer.methods.lsa_nb.bayes import Classifier, eliminate, falling_sizes
from summarizer.methods.lsa_nb.measures import Confusion, Rounds

_INNER_FOLDS = 3


@dataclass(frozen=True)
class Curve:
    """F1 on the summary class at each number of terms. The test part has no share in it."""

    sizes: list[int]
    training: list[float]
    validation: list[float]  # empty where a class has one training sentence


@dataclass(frozen=True, eq=False)
class Fit:
    """A classifier, with the split that it is trained and tested on."""

    features: sparse.csr_array  # (sentences, terms)
    labels: np.ndarray  # (sentences,)
    train: np.ndarray
    test: np.ndarray
    model: str
    wanted_terms: int  # 0 chooses by inner validation
    seed: int

    @cached_property
    def classifier(self) -> Classifier:
        """The one that is left after elimination."""
        size = self.wanted_terms or self._best_size()
        sizes = [step for step in self._sizes if step >= size] or self._sizes[:1]
        *_, last = eliminate(self._training_features, self.labels[self.train], self.model, sizes)
        return last

    @cached_property
    def log_odds(self) -> np.ndarray:
        """(sentences,) for the label 1."""
        return self.classifier.log_odds(self.features)

    @property
    def predicted(self) -> np.ndarray:
        """(sentences,) whether the label 1 is predicted."""
        return self.log_odds > 0

    @property
    def confusion(self) -> Confusion:
        """On the test part."""
        return Confusion.of(self.labels[self.test], self.predicted[self.test])

    @cached_property
    def curve(self) -> Curve:
        """The scores at each step of elimination."""
        training = self._confusions(self.train, self.train)
        # A bootstrap repeats sentences, and a repeat must not stand on both sides of a fold.
        distinct = np.unique(self.train)
        labels = self.labels[distinct]
        pooled = []
        if splits.can_split(labels):
            folds = splits.k_fold(labels, _INNER_FOLDS, np.random.default_rng(self.seed))
            by_fold = [self._confusions(distinct[inner], distinct[held]) for inner, held in folds]
            pooled = [Rounds(list(at_size)).pooled for at_size in zip(*by_fold, strict=True)]
        return Curve(self._sizes, *([one.f1 for one in part] for part in (training, pooled)))

    @cached_property
    def _training_features(self) -> sparse.csr_array:
        return self.features[self.train]

    @cached_property
    def _sizes(self) -> list[int]:
        return falling_sizes(len(np.unique(self._training_features.indices)), self.wanted_terms)

    def _confusions(self, train: np.ndarray, test: np.ndarray) -> list[Confusion]:
        held = self.features[test]
        classifiers = eliminate(self.features[train], self.labels[train], self.model, self._sizes)
        return [Confusion.of(self.labels[test], classifier.log_odds(held) > 0) for classifier in classifiers]

    def _best_size(self) -> int:
        """The fewest terms that validate best."""
        scores = self.curve.validation or self.curve.training
        return min(size for size, score in zip(self._sizes, scores, strict=True) if score == max(scores))
