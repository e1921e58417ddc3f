"""Fit the two networks that tell which words a summary holds. `coverage` and `gist` each have a pair."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from summarizer import Document
from summarizer.document.terms import Tokens
from summarizer.evaluation.protocols import Protocol
from summarizer.methods.coverage.features import Features, features_of
from summarizer.methods.coverage.model import WEIGHTS_FILE, Model, Network
from summarizer.methods.coverage.units import Units

CREDIT = (
    "Fitted on people's summaries in GUM (Amir Zeldes and the GUM annotators), BillSum (Kornilova and Eidelman; "
    "summaries by the Congressional Research Service), ACLSum (sobamchan/aclsum) and SQuALITY (Wang, Pang, Chen, "
    "Phang and Bowman)."
)
MEMBERS, NODES, PENALTY, STEPS = 3, 12, 3e-4, 150
SAMPLED = 400  # units of a document that are in a reference, and as many that are not


@dataclass(frozen=True, eq=False)
class Example:
    corpus: str
    features: Features
    is_pair: np.ndarray
    target: np.ndarray  # the share of references that hold each unit

    @classmethod
    def of(cls, corpus: str, row: dict[str, Any]) -> "Example":
        document, references = Document.from_text(row["text"], row["title"]), row["references"]
        units = Units.of(document.tokens, len(document))
        theirs = Units.of(Tokens.of(references, document.rules), len(references))
        shares = dict(zip(_spelled(theirs), theirs.presence.mean(axis=0), strict=True))
        features = features_of(document, units, 0, Protocol().budget(document, references))
        return cls(corpus, features, units.is_pair, np.array([shares.get(unit, 0) for unit in _spelled(units)]))


def _spelled(units: Units) -> list[tuple[str, str, bool]]:
    stems = units.tokens.stems
    return [
        (stems[a], stems[b], pair) for a, b, pair in zip(units.first_word, units.last_word, units.is_pair, strict=True)
    ]


def fit(examples: Sequence[Example]) -> Model:
    return Model(*(_averaged_network(*_training_set(examples, pairs)) for pairs in (False, True)))


def _training_set(examples: Sequence[Example], pairs: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Features, targets and weights. Documents weigh the same within a corpus, and corpora weigh the same."""
    random, documents = np.random.default_rng(0), Counter(example.corpus for example in examples)
    parts = []
    for example in examples:
        units = np.flatnonzero(example.is_pair == pairs)
        hit = example.target[units] > 0
        chance = np.minimum(1, SAMPLED / np.where(hit, max(hit.sum(), 1), len(units)))
        drawn = random.random(len(units)) < chance
        weight = 1 / (chance[drawn] * len(units) * documents[example.corpus])
        parts.append((example.features.values.T[units[drawn]], example.target[units[drawn]], weight))
    features, targets, weights = (np.concatenate(column).astype(np.float32) for column in zip(*parts, strict=True))
    return features, targets, weights / weights.sum()


def _averaged_network(features: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> Network:
    """The mean log-odds of several small networks, which is one wider network, on unscaled features."""
    centre, scale = features.mean(axis=0), features.std(axis=0) + 1e-6
    members = [_network((features - centre) / scale, targets, weights, seed) for seed in range(MEMBERS)]
    direct = np.mean([member.direct for member in members], axis=0) / scale
    hidden = np.concatenate([member.hidden for member in members]) / scale
    return Network(
        direct,
        hidden,
        np.concatenate([member.hidden_bias for member in members]) - hidden @ centre,
        np.concatenate([member.output for member in members]) / MEMBERS,
        np.mean([member.bias for member in members]) - direct @ centre,
    )


def _network(features: np.ndarray, targets: np.ndarray, weights: np.ndarray, seed: int) -> Network:
    sizes = np.cumsum([features.shape[1], NODES * features.shape[1], NODES, NODES, 1])

    def unpacked(flat: np.ndarray) -> Network:
        direct, hidden, hidden_bias, output, bias = np.split(flat.astype(np.float32), sizes[:-1])
        return Network(direct, hidden.reshape(NODES, -1), hidden_bias, output, bias[0])

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        network = unpacked(flat)
        nodes = np.tanh(features @ network.hidden.T + network.hidden_bias)
        log_odds = features @ network.direct + nodes @ network.output + network.bias
        error = weights * (expit(log_odds) - targets)
        node_error = error[:, None] * network.output * (1 - nodes**2)
        slopes = [
            error @ features,
            (node_error.T @ features).ravel(),
            node_error.sum(axis=0),
            error @ nodes,
            [error.sum()],
        ]
        penalised = np.append(flat[:-1], 0)
        cross_entropy = float(weights @ (np.logaddexp(0, log_odds) - targets * log_odds))
        return cross_entropy + PENALTY / 2 * penalised @ penalised, np.concatenate(slopes) + PENALTY * penalised

    start = np.random.default_rng(seed).normal(0, 0.1, sizes[-1])
    return unpacked(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS}).x)


def write_weights(examples: Sequence[Example], file: Path = WEIGHTS_FILE, credit: str = CREDIT) -> None:
    model = fit(examples)
    networks = {
        part: {name: np.round(np.asarray(values, float), 5).tolist() for name, values in vars(network).items()}
        for part, network in vars(model).items()
    }
    file.write_text(json.dumps({"credit": credit, "features": examples[0].features.names, **networks}) + "\n")
