"""PageRank on a graph of sentences, given only as a way to multiply by its weights."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import ROUNDING_NOISE, Ranking, Reason, largest_parts, order_by
from summarizer.methods.focus import relevance_to

DAMPING = 0.85
_SHOWN_NEIGHBOURS = 6
NO_EDGE = 1e-9  # a smaller weight is what rounding leaves of none

Multiply = Callable[[np.ndarray], np.ndarray]  # (sentences,) to the symmetric weights times it


@dataclass(frozen=True, eq=False)
class GraphExplanation:
    """The graph's weights, and where each sentence's score comes from."""

    multiply: Multiply
    degrees: np.ndarray  # (sentences,) total weight of each one's edges
    scores: np.ndarray

    def edges(self, index: int) -> np.ndarray:
        """(sentences,) the weights of this sentence's edges. In LexRank one of them leads back to itself."""
        weights = self.multiply((np.arange(len(self.scores)) == index).astype(float))
        return np.where(weights > NO_EDGE, weights, 0)

    def inflow(self, index: int) -> dict[int, float]:
        """The part of its score that comes along each of its edges."""
        weights = self.edges(index)
        linked = np.flatnonzero(weights)
        sent = DAMPING * weights[linked] * self.scores[linked] / self.degrees[linked]
        return dict(zip(linked.tolist(), sent.tolist(), strict=True))

    def jumps(self, index: int) -> float:
        """The part of its score that comes by random jumps."""
        return float(self.scores[index]) - sum(self.inflow(index).values())

    def reason(self, index: int) -> Reason:
        """The neighbours that send it the most."""
        inflow = self.inflow(index)
        names = ("itself" if other == index else f"sentence {other + 1}" for other in inflow)
        parts = [*largest_parts(names, inflow.values())[:_SHOWN_NEIGHBOURS], ("(random jumps)", self.jumps(index))]
        if not (others := len(inflow.keys() - {index})):
            stays = " Its link to itself then keeps the walk there." * (index in inflow)
            return Reason(
                f"It is linked to no other sentence, so the walk reaches it only by a random jump.{stays}", parts
            )
        return Reason(
            "Its score is the share of time that a random walk between similar sentences spends on it. "
            f"It is linked to {others:,}; these send it the most.",
            parts,
        )


def walk(
    document: Document, multiply: Multiply, focus: str, notices: tuple[str, ...] = ()
) -> Ranking[GraphExplanation]:
    """Rank by the stationary distribution. The walk restarts at sentences that match the focus, or anywhere."""
    relevance, focus_notices = relevance_to(focus, document)
    restart = relevance if relevance.any() else np.ones(len(document))
    degrees = multiply(np.ones(len(document)))
    scores = _stationary(multiply, degrees, restart / restart.sum())
    explanation = GraphExplanation(multiply, degrees, scores)
    return Ranking(scores, order_by(document, scores), explanation, notices + focus_notices)


def _stationary(multiply: Multiply, degrees: np.ndarray, restart: np.ndarray) -> np.ndarray:
    """Solve (D - damping·W) y = restart; the distribution is D·y, scaled.

    The system is symmetric, so conjugate gradients need a quarter of power iteration's steps.
    scipy's own take as long again around each step as a sparse graph takes to multiply.
    """
    diagonal = np.where(degrees > 0, degrees, 1)
    solution, residual = np.zeros(len(degrees)), restart
    direction = residual / diagonal
    error = residual @ direction
    tolerated = ROUNDING_NOISE**2 * error
    while error > tolerated:
        change = diagonal * direction - DAMPING * multiply(direction)
        step = error / (direction @ change)
        solution, residual = solution + step * direction, residual - step * change
        scaled = residual / diagonal
        error, before = residual @ scaled, error
        direction = scaled + error / before * direction
    visits = np.maximum(diagonal * solution, 0)
    return visits / visits.sum()
