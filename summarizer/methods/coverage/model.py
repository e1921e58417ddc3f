"""The learned mass: the probability that a unit appears in a person's summary."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from summarizer.document import Document
from summarizer.methods.coverage.features import features_of
from summarizer.methods.coverage.units import Units

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_AT_ONCE = 256  # units, whose hidden layer then stays in the processor's cache


@dataclass(frozen=True, eq=False)
class Network:
    """A logistic regression, with one small hidden layer beside it for the features' interactions."""

    direct: np.ndarray  # (features,)
    hidden: np.ndarray  # (nodes, features)
    hidden_bias: np.ndarray  # (nodes,)
    output: np.ndarray  # (nodes,)
    bias: np.ndarray  # ()

    @classmethod
    def from_dict(cls, weights: dict[str, Any], precision: type = np.float64) -> "Network":
        """From its entry in the weights file."""
        return cls(**{name: np.array(values, precision) for name, values in weights.items()})

    def probability(self, features: np.ndarray) -> np.ndarray:
        """(units,) from (features, units)."""
        starts = range(0, features.shape[1], _AT_ONCE)
        blocks = (features[:, at : at + _AT_ONCE].astype(self.hidden.dtype) for at in starts)
        log_odds = np.concatenate([self.direct @ block + self.interactions(block) for block in blocks])
        return 0.5 + 0.5 * np.tanh((log_odds + self.bias) / 2)

    def interactions(self, features: np.ndarray) -> np.ndarray:
        """(units,) what the hidden layer adds to the log-odds."""
        return self.output @ np.tanh(self.hidden @ features + self.hidden_bias[:, None])


@dataclass(frozen=True, eq=False)
class Model:
    """One network for words, and one for pairs of words."""

    words: Network
    pairs: Network

    def mass(self, document: Document, units: Units, budget: int) -> np.ndarray:
        """(units,) Each source is judged alone and has an equal say, so what several share weighs most."""
        mass = np.zeros(len(units))
        for source in range(len(document.sources)):
            features = features_of(document, units, source, budget)
            words = np.count_nonzero(~units.is_pair[features.units])
            for network, part in ((self.words, slice(words)), (self.pairs, slice(words, None))):
                if len(features.units[part]):
                    mass[features.units[part]] += network.probability(features.values[:, part])
        return mass / len(document.sources)


@cache
def shipped_model(file: Path = WEIGHTS_FILE, precision: type = np.float64) -> Model:
    """The fitted weights that come with the package. Single precision is several times as quick."""
    weights = json.loads(file.read_text(encoding="utf-8"))
    return Model(*(Network.from_dict(weights[part], precision) for part in ("words", "pairs")))
