"""Charts of several methods on one document."""

from collections.abc import Mapping
from typing import Any

from summarizer.dashboard.common.charting import (
    SKY,
    Chart,
    Trace,
    axis,
    chart,
    method_colour,
    method_label,
    percent_axis,
    rows_axis,
)
from summarizer.dashboard.common.picks_chart import picks_grid
from summarizer.evaluation.comparison import Comparison
from summarizer.evaluation.rouge import MEASURES, Score


def score_panels(title: str, panels: Mapping[str, Mapping[str, Score]]) -> Chart:
    """One panel a measure, one row a method: F1 as a bar, precision and recall as marks."""
    traces: list[Trace] = []
    axes: dict[str, Any] = {}
    for number, (measure, scores) in enumerate(panels.items(), 1):
        suffix = str(number) if number > 1 else ""
        shared = {"y": list(map(method_label, scores)), "xaxis": f"x{suffix}", "showlegend": number == 1}
        bars = {"color": list(map(method_colour, scores)), "opacity": 0.85}
        traces.append(
            {
                "type": "bar",
                "orientation": "h",
                "name": "F1 (bar)",
                "x": [s.f1 for s in scores.values()],
                "marker": bars,
                **shared,
            }
        )
        for name, symbol in (("precision", "triangle-up"), ("recall", "triangle-down")):
            marker = {"symbol": symbol, "size": 12, "color": "#fff", "line": {"color": "#222", "width": 1}}
            values = [getattr(score, name) for score in scores.values()]
            traces.append(
                {
                    "type": "scatter",
                    "mode": "markers",
                    "name": name.capitalize(),
                    "x": values,
                    "marker": marker,
                    "cliponaxis": False,
                    **shared,
                }
            )
        domain = [(number - 1) / len(panels), number / len(panels) - 0.08 * (len(panels) > 1)]
        axes[f"xaxis{suffix}"] = percent_axis(measure, domain=domain, anchor="y", nticks=4, rangemode="tozero")
    return chart(
        title,
        "Longer is better. Precision is how much of the summary is in the reference; recall is the reverse.",
        traces,
        height=150 + 30 * len(next(iter(panels.values()))),
        yaxis=rows_axis(),
        **axes,
    )


def rouge_scores(comparison: Comparison) -> Chart:
    """Each method's ROUGE-1, 2 and L."""
    scores = {key: entry.scores for key, entry in comparison.entries.items()}
    panels = {MEASURES[name]: {key: scores[key][name] for key in scores} for name in ("rouge1", "rouge2", "rougeL")}
    return score_panels("ROUGE against the references", panels)


def sentence_grid(comparison: Comparison, selected: int | None) -> Chart:
    """Which sentences each method took."""
    picks = {method_label(key): entry.extract.sentences for key, entry in comparison.entries.items()}
    colours = list(map(method_colour, comparison.entries))
    return picks_grid("Sentences by method", comparison.document, picks, colours, selected)


def agreement_matrix(comparison: Comparison) -> Chart:
    """How much of each summary every other holds."""
    labels = list(map(method_label, comparison.entries))
    heat = {
        "type": "heatmap",
        "x": labels,
        "y": labels,
        "z": comparison.agreement.tolist(),
        "zmin": 0,
        "zmax": 1,
        "xgap": 2,
        "ygap": 2,
        "colorscale": [[0, "#f4f9fd"], [1, SKY]],
        "showscale": False,
        "texttemplate": "%{z:.0%}",
        "textfont": {"color": "#111"},
        "hovertemplate": "%{y} holds %{z:.0%} of the words of %{x}<extra></extra>",
    }
    return chart(
        "Agreement between methods",
        "The share of the column's words that the row's summary holds too (ROUGE-1 recall). Agreeing is not "
        "being right.",
        [heat],
        height=190 + 30 * len(labels),
        xaxis=axis("Summary matched", type="category", dtick=1, autotickangles=[0, 50, 90]),
        yaxis=rows_axis(),
    )
