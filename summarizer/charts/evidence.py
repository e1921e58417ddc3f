"""Charts of the evidence method's opinions."""

from collections.abc import Mapping

import numpy as np

from summarizer.charts.base import (
    BLUE,
    CLEAR,
    FAINT,
    GREY,
    ORANGE,
    RED,
    Chart,
    Trace,
    axis,
    best_in_bins,
    bins,
    chart,
    clickable,
    label_room,
    marker_line,
    method_colour,
    percent_axis,
    rows_axis,
    sentence_hover,
    thinned,
)
from summarizer.charts.picks import picks_grid
from summarizer.methods.evidence import EvidenceExplanation
from summarizer.summary import Summary

_MOST_WORDS = 25


def _detail(explanation: EvidenceExplanation, index: int) -> str:
    opinion = explanation.opinions.row(index)
    detail = "b {belief:.2f} · d {disbelief:.2f} · u {uncertainty:.2f} · E {expectation:.2f}".format(**opinion)
    return sentence_hover(explanation.document, index, detail)


def kept_words(explanation: EvidenceExplanation) -> Chart:
    shares, words = explanation.frame.shares, explanation.words
    order = np.argsort(-shares, kind="stable")[:_MOST_WORDS]
    labels = [words[term][:24] for term in order]
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": shares[order],
        "y": labels,
        "marker": {"color": method_colour("evidence")},
        "hovertemplate": "%{y}: %{x:.1%}<extra></extra>",
    }
    return chart(
        "Kept words",
        "A sentence's expectation E is the sum of these shares over the words that it holds.",
        [bars],
        height=130 + 17 * len(order),
        note=f"The heaviest {len(order)} of {len(words):,}" if len(order) < len(words) else "",
        xaxis=percent_axis("Share of all mass"),
        yaxis=rows_axis("Word"),
        room={"l": label_room(labels), "b": 50},
    )


def opinion_triangle(summary: Summary, selected: int | None) -> Chart:
    explanation: EvidenceExplanation = summary.ranking.explanation
    opinions = explanation.opinions
    shown, note = thinned(np.arange(len(summary.document)), summary.selected)
    chosen = np.isin(shown, summary.selected)

    def points(name: str, indices: np.ndarray, **marker: object) -> Trace:
        return {
            "type": "scatterternary",
            "mode": "markers",
            "name": name,
            "a": opinions.uncertainty[indices],
            "b": opinions.disbelief[indices],
            "c": opinions.belief[indices],
            "marker": marker,
            "cliponaxis": False,
            **clickable(indices, (_detail(explanation, index) for index in indices)),
        }

    ring = np.array([] if selected is None else [selected], int)
    traces = [
        points("Other sentences", shown[~chosen], color=GREY, size=8),
        points("In the summary", shown[chosen], color=method_colour("evidence"), size=12, symbol="diamond"),
        points("Selected", ring, color=RED, size=20, symbol="circle-open", line={"width": 2}) | {"hoverinfo": "skip"},
    ]
    lines = {"gridcolor": FAINT, "linecolor": GREY}
    corners = {"aaxis": "Uncertainty", "baxis": "Disbelief", "caxis": "Belief"}
    return chart(
        "The opinion triangle",
        "Each point is a sentence. Far from Disbelief means a high expectation. Click a point to select it.",
        traces,
        height=480,
        note=note,
        ternary={
            "bgcolor": CLEAR,
            **{key: {"title": {"text": name}, **lines} for key, name in corners.items()},
        },
        room={"l": 58, "r": 58, "t": 100 if note else 80, "b": 80},
    )


def opinions_along(explanation: EvidenceExplanation, selected: int | None) -> Chart:
    opinions = explanation.opinions
    starts, width = bins(len(explanation.document))
    sizes = np.diff(starts, append=len(explanation.document))
    best = best_in_bins(opinions.expectation, starts, width)
    shared = {"x": starts + (sizes + 1) / 2, **clickable(best, (_detail(explanation, index) for index in best))}

    def means(values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, starts) / sizes

    parts = (
        ("Belief", opinions.belief, BLUE),
        ("Uncertainty", opinions.uncertainty, ORANGE),
        ("Disbelief", opinions.disbelief, "rgba(139,146,158,.3)"),
    )
    traces: list[Trace] = [
        {"type": "bar", "name": name, "y": means(values), "marker": {"color": colour}, **shared}
        for name, values, colour in parts
    ]
    return chart(
        "Opinions along the document",
        "From the bottom up: belief, uncertainty, disbelief. They sum to 1. Click a bar to select its sentence.",
        traces,
        note=f"Each bar is the mean of {width} sentences, and selects their best" if width > 1 else "",
        room={"l": 60, "b": 80},
        barmode="stack",
        bargap=0.12,
        xaxis=axis("Sentence"),
        yaxis=axis("Share of the evidence", range=[0, 1]),
        shapes=marker_line(selected),
    )


def reduction_changes(summaries: Mapping[str, Summary], selected: int | None) -> Chart:
    picks = {reduction: summary.selected for reduction, summary in summaries.items()}
    document = next(iter(summaries.values())).document
    return picks_grid(
        "The summary under each reduction", document, picks, [method_colour("evidence")] * len(picks), selected
    )
