"""How often `check` names a source that people marked, on WiCE's claims."""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import KFold

import summarizer
from benchmarks.common import parser_for, print_table, rows_of
from benchmarks.labelled import letters_of
from summarizer.explore.check import sentences_to_check
from summarizer.explore.check.tracing import BY_MEANING, Tracer
from summarizer.meaning import embed
from summarizer.methods.base import order_by

FOLDS, CANDIDATES, PENALTY = 10, 20, 0.02


def print_wice(folder: Path) -> None:
    rows, table = rows_of(folder, "wice"), []
    documents = [summarizer.Document.from_text(row["text"], language="en") for row in rows]
    for meaning in (True, False):
        found = [
            summarizer.check(one, row["claim"], meaning=meaning).claims
            for one, row in zip(documents, rows, strict=True)
        ]
        marked = [
            any(_is_marked(source.text, row) for source in ours[0].sources[:1])
            for ours, row in zip(found, rows, strict=True)
            if _is_traced(row)
        ]
        area = roc_auc_score(
            [row["label"] == "supported" for row in rows], [min(one.support for one in ours) for ours in found]
        )
        table.append(
            {
                "Matching": "by meaning" if meaning else "by words",
                "First source is marked": f"{fmean(marked):.1%}",
                "The same, cross-validated": f"{cross_validated(documents, rows, meaning):.1%}",
                "Area under the curve": f"{100 * area:.0f}",
            }
        )
    print_table(f"WiCE, {len(rows)} claims; the area tells supported claims from the rest", table)


@dataclass(frozen=True, eq=False)
class Case:
    """One claim, with the places of its page that are most like it."""

    row: dict[str, Any]
    claim: str
    tracer: Tracer
    signals: np.ndarray  # (places, signals)
    candidates: np.ndarray  # (candidates, signals)
    marked: np.ndarray  # (candidates,)

    @classmethod
    def of(cls, document: summarizer.Document, row: dict[str, Any], meaning: bool) -> "Case":
        tracer, claim = Tracer(document), sentences_to_check(row["claim"], document)[0].plain
        signals = tracer.signals(claim, embed([claim], document.rules)[0] if meaning else None)
        places = order_by(tracer.view, signals[:, :2].sum(axis=1))[:CANDIDATES]  # by words and meaning alike
        marked = np.array([_is_marked(tracer.view.lines[place], row) for place in places])
        return cls(row, claim, tracer, signals, signals[places], marked)

    def is_found_by(self, weights: np.ndarray) -> bool:
        first = self.tracer.closest(self.claim, self.signals @ weights)[0]
        return _is_marked(self.tracer.view.lines[first], self.row)


def cross_validated(documents: list[summarizer.Document], rows: list[dict[str, Any]], meaning: bool) -> float:
    """How often the first source is marked, with the weights of the signals fitted anew on the other claims."""
    cases = [Case.of(one, row, meaning) for one, row in zip(documents, rows, strict=True) if _is_traced(row)]
    hits = []
    for others, held_out in KFold(FOLDS, shuffle=True, random_state=0).split(cases):
        weights = fitted_weights([cases[number] for number in others])
        hits += [cases[number].is_found_by(weights) for number in held_out]
    return fmean(hits)


def fitted_weights(cases: list[Case]) -> np.ndarray:
    """Those under which a place that is drawn by the softmax of its score is most likely a marked one."""

    def loss(weights: np.ndarray) -> float:
        odds = ((np.exp(one.candidates @ weights), one.marked) for one in cases if one.marked.any())
        return PENALTY * weights @ weights - sum(np.log(each[marked].sum() / each.sum()) for each, marked in odds)

    return minimize(loss, np.zeros(len(BY_MEANING))).x


def _is_traced(row: dict[str, Any]) -> bool:
    return row["label"] != "not_supported"


def _is_marked(text: str, row: dict[str, Any]) -> bool:
    return any(_overlap(text, line) for line in row["support"])


def _overlap(ours: str, theirs: str) -> bool:
    """Two splitters cut the page differently, so either may lie within the other."""
    shorter, longer = sorted(map(letters_of, (ours, theirs)), key=len)
    return bool(shorter) and shorter in longer


if __name__ == "__main__":
    print_wice(parser_for(__doc__).parse_args().corpora)
