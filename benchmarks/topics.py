"""How well the outline's topics match those that people marked in meetings, beside equal cuts."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

import summarizer
from benchmarks.common import parser_for, print_table, rows_of

_POINTS = 1000


def errors(theirs: Sequence[int], ours: Sequence[float], length: int) -> tuple[float, float]:
    """Pk and WindowDiff, from the characters at which topics start. Lower is better."""
    places = np.linspace(0, length, _POINTS)
    window = max(1, _POINTS // (2 * len(theirs)))
    numbers = (np.searchsorted(starts[1:], places) for starts in (theirs, ours))
    true, found = (topic[window:] - topic[:-window] for topic in numbers)
    return float(np.mean((true > 0) != (found > 0))), float(np.mean(true != found))


def main() -> None:
    scores: dict[str, list[tuple[float, float]]] = {"outline": [], "As many equal cuts": []}
    counts = []
    for row in rows_of(parser_for(__doc__).parse_args().corpora, "qmsum"):
        theirs = sorted({start for topic in row["topics"] for start, _ in topic["spans"]})
        ours = [part["start"] for part in summarizer.outline(row["text"]).to_dict()["sections"]]
        equal = np.linspace(0, len(row["text"]), len(ours), endpoint=False).tolist()
        for found, starts in zip(scores.values(), (ours, equal), strict=True):
            found.append(errors(theirs, starts, len(row["text"])))
        counts.append(len(ours))
    rows = [
        {"Cuts": name, "Pk": f"{fmean(pk for pk, _ in found):.3f}", "WindowDiff": f"{fmean(wd for _, wd in found):.3f}"}
        for name, found in scores.items()
    ]
    print_table(f"{len(counts)} meetings, cut into {min(counts)} to {max(counts)} topics", rows)


if __name__ == "__main__":
    main()
