"""Fit gist's weights, and write the ones that ship."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.common import ENGLISH_CORPORA
from benchmarks.labelled import Labelled
from summarizer import Document
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.rouge import Tokenized
from summarizer.methods.coverage.model import Model
from summarizer.methods.coverage.units import Units
from summarizer.methods.gist.picking import SHORTEST_COST, words_added
from summarizer.methods.gist.signals import signals_of
from summarizer.methods.gist.weights import WEIGHTS_FILE, Weights
from summarizer.summary import Length

WORDS_CREDIT = (
    "Fitted on people's summaries in GUM (Amir Zeldes and the GUM annotators), BillSum (Kornilova and Eidelman), "
    "ACLSum (sobamchan/aclsum), SQuALITY (Wang, Pang, Chen, Phang and Bowman), SciTLDR (Cachola, Lo, Cohan and Weld) "
    "and QMSum (Zhong and others)."
)
CREDIT = f"{WORDS_CREDIT} Also fitted on the model-labelled main points of 70 public documents."
CORPORA = (*ENGLISH_CORPORA, "scitldr", "qmsum")
KINDS = ("english", "any language", "meaning")
LABELLED = "labelled"
STRENGTH = 0.2  # scikit-learn's C
CORPORA_WEIGHT = 2  # all corpora together, beside the labelled documents' 1
LESSER_POINTS = 0.3
POSITIVE_WEIGHT, NEGATIVE_WEIGHT, SAMPLED = 4, 40, 60
COMMON_PULL = 0.3


@dataclass(frozen=True, eq=False)
class Rows:
    """One document's sentences, as one kind of signals sees them."""

    names: list[str]
    values: np.ndarray  # (sentences, signals)
    vectors: np.ndarray  # (sentences, dimensions or 0)


@dataclass(frozen=True, eq=False)
class Example:
    corpus: str
    size: int  # the sentences of the whole document, of which a corpus's are sampled
    target: np.ndarray  # (sentences,) how much each one counts as a main point
    rows: dict[str, Rows]  # by kind
    words: np.ndarray  # (sentences,) the likely summary words that each adds, by a model of those

    @classmethod
    def of_labelled(cls, one: Labelled, model: Model, kinds: Sequence[str] = KINDS) -> "Example":
        # A point that many sentences state should not weigh that many times as much.
        points = one.points / np.sqrt(np.maximum(one.points.sum(axis=1, keepdims=True), 1))
        target = points[0] + LESSER_POINTS * points[1:].sum(axis=0)
        return cls.of(
            LABELLED, one.document, target, np.arange(len(target)), Length().budget(one.document), model, kinds
        )

    @classmethod
    def of_row(cls, corpus: str, row: dict[str, Any], model: Model, kinds: Sequence[str] = KINDS) -> "Example":
        document = Document.from_text(row["text"], row["title"])
        budget = Protocol().budget(document, row["references"])
        target = _closest_to_references(document, row["references"], budget)
        others = np.random.default_rng(0).permutation(np.flatnonzero(target == 0))[:SAMPLED]
        return cls.of(corpus, document, target, np.union1d(np.flatnonzero(target), others), budget, model, kinds)

    @classmethod
    def of(
        cls,
        corpus: str,
        document: Document,
        target: np.ndarray,
        kept: np.ndarray,
        budget: int,
        model: Model,
        kinds: Sequence[str],
    ) -> "Example":
        units, rows = Units.of(document.tokens, len(document)), {}
        for kind in kinds if document.language == "en" else ["any language"]:
            signals = signals_of(document, units, meaning=kind == "meaning", wording=kind != "any language")
            vectors = np.zeros((len(document), 0)) if signals.vectors is None else signals.vectors
            rows[kind] = Rows(list(signals.values), np.array(list(signals.values.values())).T[kept], vectors[kept])
        words = words_added(document, units, model.mass(document, units, budget))
        return cls(corpus, len(document), target[kept], rows, (words - words.mean())[kept])


def _closest_to_references(document: Document, references: list[str], budget: int) -> np.ndarray:
    """The sentences that share the most with people's summaries for their length, up to those summaries' length."""
    theirs = [Tokenized(text, document.rules) for text in references]
    shared = [
        sum((ours.unigrams & one.unigrams).total() + 2 * (ours.bigrams & one.bigrams).total() for one in theirs)
        / (len(ours.tokens) + SHORTEST_COST)
        for ours in (Tokenized(line, document.rules) for line in document.lines)
    ]
    order = np.argsort(np.negative(shared), kind="stable")
    count = max(1, int(np.searchsorted(np.cumsum(document.lengths[order]), budget)))
    return np.isin(np.arange(len(document)), order[:count]) / np.sqrt(count)


def fit(examples: Sequence[Example], kind: str) -> Weights:
    """A logistic regression. A signal whose weight would go against its name is dropped, and the rest are refitted."""
    examples = [one for one in examples if kind in one.rows]
    names, corpora = examples[0].rows[kind].names, Counter(one.corpus for one in examples)
    values, vectors = (np.vstack([getattr(one.rows[kind], part) for one in examples]) for part in ("values", "vectors"))
    target = np.concatenate([one.target for one in examples]) > 0
    weights = np.concatenate([_sample_weights(one, corpora) for one in examples])
    # These explain how many of a document's sentences are main points, and not which, so they do not ship.
    settings = np.repeat(
        [[np.log(one.size), *(3 * (one.corpus == name) for name in corpora)] for one in examples],
        [len(one.target) for one in examples],
        axis=0,
    )
    # Nor does this. A score has its own share for the words, so the signs are fitted to what those leave unexplained.
    settings = np.column_stack([settings, np.concatenate([one.words for one in examples])])
    kept = np.ones(len(names), bool)
    while True:
        # With their sum as a column, the penalty pulls the weights towards one another and not towards zero.
        common = COMMON_PULL * values[:, kept].sum(axis=1, keepdims=True)
        model = LogisticRegression(C=STRENGTH, max_iter=1000)
        found = model.fit(np.hstack([values[:, kept], common, vectors, settings]), target, weights).coef_[0]
        own, pull, direction, _ = np.split(found, np.cumsum([kept.sum(), 1, vectors.shape[1]]))
        by_signal = np.zeros(len(names))
        by_signal[kept] = own + COMMON_PULL * pull
        if (by_signal >= 0).all():
            return Weights(dict(zip(names, by_signal.round(3).tolist(), strict=True)), direction.round(3).tolist())
        kept &= by_signal >= 0


def _sample_weights(example: Example, corpora: Counter[str]) -> np.ndarray:
    """Documents weigh the same within a corpus, and the corpora weigh the same."""
    of_a_corpus = CORPORA_WEIGHT * corpora[LABELLED] / max(len(corpora) - 1, 1)
    share = 1 if example.corpus == LABELLED else of_a_corpus / corpora[example.corpus]
    negative = NEGATIVE_WEIGHT / max(1, int((example.target == 0).sum()))
    return share * np.where(example.target > 0, POSITIVE_WEIGHT * example.target, negative)


def write_weights(examples: Sequence[Example]) -> None:
    weights = {kind: asdict(fit(examples, kind)) for kind in KINDS}
    WEIGHTS_FILE.write_text(json.dumps({"credit": CREDIT, "weights": weights}, indent=1) + "\n", encoding="utf-8")
