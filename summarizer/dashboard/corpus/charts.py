"""Charts of a corpus run. A click on a document gives its index in the results."""

from collections.abc import Iterable, Mapping
from itertools import cycle

import numpy as np

from summarizer.dashboard.common.charting import (
    FAINT,
    MOST_POINTS,
    SYMBOLS,
    Chart,
    Trace,
    axis,
    chart,
    clickable,
    literal,
    method_colour,
    method_label,
    percent_axis,
    rows_axis,
)
from summarizer.dashboard.compare.charts import score_panels
from summarizer.evaluation.comparison import MEASURE_LABELS
from summarizer.evaluation.report import STATISTICS, Evaluation
from summarizer.evaluation.rouge import Score
from summarizer.methods.base import Method
from summarizer.options import option_label, options_of


def _error_bars(means: Iterable[Mapping[str, float]], colour: str) -> dict[str, object]:
    below, above = zip(*((one["f1"] - one["f1_low"], one["f1_high"] - one["f1"]) for one in means), strict=True)
    return {"type": "data", "symmetric": False, "array": above, "arrayminus": below, "color": colour, "thickness": 2}


def leaderboard(evaluation: Evaluation, measure: str) -> Chart:
    """Each method's mean F1 with its interval."""
    means, best = evaluation.means(measure), evaluation.best(measure)
    level = [best, *evaluation.indistinct(best, measure)] if best else []
    traces: list[Trace] = [
        {
            "type": "scatter",
            "mode": "markers",
            "x": [means[key]["f1"]],
            "y": [method_label(key) + " ≈" * (key in level and len(level) > 1)],
            "marker": {"color": method_colour(key), "size": 13, "symbol": "diamond" if key in level else "circle"},
            "error_x": _error_bars([means[key]], method_colour(key)),
            "hovertemplate": "%{y}: %{x:.1%}<extra></extra>",
        }
        for key in evaluation.standings(measure)
    ]
    return chart(
        "Leaderboard",
        "Lines are 95% intervals. Diamonds marked ≈ cannot be told apart from the leader by a paired test.",
        traces,
        height=130 + 32 * len(traces),
        xaxis=percent_axis(f"Mean {MEASURE_LABELS[measure]} F1"),
        yaxis=rows_axis(),
    )


def mean_scores(evaluation: Evaluation, measure: str) -> Chart:
    """Each method's mean precision, recall and F1."""
    means = evaluation.means(measure)
    scores = {key: Score(*(means[key][name] for name in STATISTICS)) for key in evaluation.standings(measure)}
    return score_panels("Mean precision, recall and F1", {MEASURE_LABELS[measure]: scores})


def _sample(evaluation: Evaluation, measure: str, order: np.ndarray) -> tuple[np.ndarray, list[int], str]:
    """Rows of the measure's values to show, their results, and a note if some are left out."""
    shown = order[:: -(-len(order) // MOST_POINTS)]
    note = f"An even sample: {len(shown):,} of {len(order):,} documents" if len(shown) < len(order) else ""
    return shown, np.array(evaluation.scored_on(measure))[shown].tolist(), note


def recall_by_length(evaluation: Evaluation, measure: str) -> Chart:
    """Each document's recall against its length."""
    values = evaluation.values(measure)
    rows, numbers, note = _sample(evaluation, measure, np.arange(len(values)))
    results = [evaluation.results[number] for number in numbers]
    traces = []
    for column, (key, symbol) in enumerate(zip(evaluation.methods, cycle(SYMBOLS))):
        recalls = values[rows, column, 1]
        hover = (
            f"{literal(one.id)}<br>{method_label(key)}: {recall:.1%}"
            for one, recall in zip(results, recalls, strict=True)
        )
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": method_label(key),
                "x": [result.words for result in results],
                "y": recalls,
                "marker": {"color": method_colour(key), "symbol": symbol, "size": 7},
                **clickable(numbers, hover),
            }
        )
    return chart(
        "Recall beside document length",
        "Each column of points is one document. Click a point to open that document on Compare.",
        traces,
        height=400,
        note=note,
        xaxis=axis("Words in the document"),
        yaxis=percent_axis(f"{MEASURE_LABELS[measure]} recall"),
    )


def wins(evaluation: Evaluation, a: str, b: str, measure: str) -> Chart:
    """One method's lead over another, document by document."""
    gaps = evaluation.duel(a, b, measure)
    rows, numbers, note = _sample(evaluation, measure, np.argsort(-gaps, kind="stable"))
    hover = (
        f"{literal(evaluation.results[number].id)}: {100 * gap:+.1f}"
        for number, gap in zip(numbers, gaps[rows], strict=True)
    )
    bars = {
        "type": "bar",
        "y": 100 * gaps[rows],
        "marker": {"color": [method_colour(a if gap > 0 else b) for gap in gaps[rows]]},
        **clickable(numbers, hover),
    }
    return chart(
        f"{method_label(a)} against {method_label(b)}",
        f"Above the line {method_label(a)} wins; below it {method_label(b)} does. Click a bar to open that document.",
        [bars],
        note=note,
        xaxis=axis("Documents, by margin", showticklabels=False),
        yaxis=axis(f"{MEASURE_LABELS[measure]} F1 points"),
    )


def sweep(evaluation: Evaluation, method: Method, name: str, measure: str) -> Chart:
    """The mean F1 at each value of an option. The evaluation's keys are those values."""
    means, colour = list(evaluation.means(measure).values()), method_colour(method.name)
    is_choice, own = bool(options_of(method)[name].choices), str(method.options[name])
    x: list[object] = list(evaluation.methods) if is_choice else [float(value) for value in evaluation.methods]
    curve = {
        "type": "scatter",
        "mode": "markers" if is_choice else "lines+markers",
        "x": x,
        "y": [one["f1"] for one in means],
        "line": {"color": colour},
        "marker": {"color": colour, "size": [15 if value == own else 8 for value in evaluation.methods]},
        "hovertemplate": "%{x}: %{y:.1%}<extra></extra>",
    }
    band = {
        "type": "scatter",
        "mode": "none",
        "x": [*x, *reversed(x)],
        "y": [*(one["f1_high"] for one in means), *(one["f1_low"] for one in reversed(means))],
        "fill": "toself",
        "fillcolor": FAINT,
        "hoverinfo": "skip",
    }
    return chart(
        f"{method.label} at each {name}",
        f"{'Lines are 95% intervals' if is_choice else 'The band is the 95% interval'}. The large point is the "
        "leaderboard's setting. The best value is chosen on this same corpus, so expect less from it elsewhere.",
        [curve | {"error_y": _error_bars(means, colour)}] if is_choice else [band, curve],
        xaxis=axis(option_label(name), type="category" if is_choice else "linear"),
        yaxis=percent_axis(f"Mean {MEASURE_LABELS[measure]} F1"),
    )
