"""The fitted weights, which turn a sentence's signals into its log-odds of being a main point."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from summarizer.methods.gist.signals import Signals, reason_of

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WORDS_FILE = Path(__file__).with_name("words.json")


@dataclass(frozen=True, eq=False)
class Weights:
    """None is below zero, so each signal speaks only in the direction that its name says."""

    by_signal: dict[str, float]
    direction: list[float]  # (dimensions,) where main points lie among embeddings; empty for words alone

    def shares(self, signals: Signals) -> dict[str, np.ndarray]:
        """For each reason, (sentences,) what it adds to the log-odds."""
        shares: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros(signals.sentences))
        for name, weight in self.by_signal.items():
            if weight:
                shares[reason_of(name)] += weight * signals.values[name]
        if signals.vectors is not None:
            shares["sounds like a main point"] += signals.vectors @ np.array(self.direction)
        return dict(shares)


@cache
def shipped_weights() -> dict[str, Weights]:
    """For each `Signals.kind`, the weights that come with the package."""
    return {kind: Weights(**one) for kind, one in json.loads(WEIGHTS_FILE.read_bytes())["weights"].items()}
