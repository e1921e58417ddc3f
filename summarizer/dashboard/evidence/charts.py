"""Charts of the evidence method's opinions."""

from collections.abc import Mapping

import numpy as np

from summarizer.dashboard.common.charting import (
    BLUE,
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
    piles,
    rows_axis,
    sentence_axis,
    sentence_hover,
)
from summarizer.dashboard.common.picks_chart import picks_grid
from summarizer.methods.evidence import EvidenceExplanation
from summarizer.summary import Summary

_MOST_WORDS, _LONGEST_WORD = 60, 24
_HEIGHT, _GRID_STEP = 3**0.5 / 2, 0.2
_MARKER_REACH = 0.032  # of a side; markers that are closer overlap on a phone


def _detail(explanation: EvidenceExplanation, index: int) -> str:
    opinion = explanation.opinions.row(index)
    detail = "b {belief:.2f} · d {disbelief:.2f} · u {uncertainty:.2f} · E {expectation:.2f}".format(**opinion)
    return sentence_hover(explanation.document, index, detail)


def kept_words(explanation: EvidenceExplanation) -> Chart:
    """The heaviest words' shares of the mass."""
    shares, words = explanation.frame.shares, explanation.words
    order = np.argsort(-shares, kind="stable")[:_MOST_WORDS]
    labels = [words[term][:_LONGEST_WORD] for term in order]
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


def _places(explanation: EvidenceExplanation) -> np.ndarray:
    """(sentences, 2) in a triangle with sides of 1: disbelief at the left, belief at the right, uncertainty on top."""
    opinions = explanation.opinions
    return np.column_stack([opinions.belief + opinions.uncertainty / 2, opinions.uncertainty * _HEIGHT])


def opinion_piles(summary: Summary) -> list[list[int]]:
    """Sentences whose markers would cover each other. Those of the summary come first in their piles."""
    order = summary.ranking.order
    chosen_first = order[np.argsort(~np.isin(order, summary.selected), kind="stable")]
    return piles(_places(summary.ranking.explanation), chosen_first, _MARKER_REACH)


def opinion_triangle(summary: Summary, groups: list[list[int]], selected: int | None) -> Chart:
    """One marker for each of the `opinion_piles`. Plotly's ternary chart would miss clicks on its sides."""
    explanation: EvidenceExplanation = summary.ranking.explanation
    places = _places(explanation)

    def markers(name: str, shown: list[list[int]], **marker: object) -> Trace:
        firsts = [group[0] for group in shown]
        more = (f"<br><i>{len(group) - 1:,} more here; click to list them</i>" * (len(group) > 1) for group in shown)
        return {
            "type": "scatter",
            "mode": "markers",
            "name": name,
            "x": places[firsts, 0],
            "y": places[firsts, 1],
            "marker": {
                "opacity": 1,
                "line": {"color": BLUE, "width": [2 * (len(group) > 1) for group in shown]},
                **marker,
            },
            **clickable(firsts, (_detail(explanation, first) + rest for first, rest in zip(firsts, more, strict=True))),
        }

    ring = markers(
        "Selected",
        [[one[0]] for one in groups if selected in one],
        color=RED,
        size=20,
        symbol="circle-open",
        line={"width": 2},
    )
    traces = [
        markers("Other sentences", [one for one in groups if one[0] not in summary.selected], color=GREY, size=8),
        markers(
            "In the summary",
            [one for one in groups if one[0] in summary.selected],
            color=method_colour("evidence"),
            size=11,
            symbol="diamond",
        ),
        ring | {"hoverinfo": "skip"},
    ]
    hidden = {"visible": False, "fixedrange": True}
    return chart(
        "The opinion triangle",
        "Each point is a sentence, and a blue edge marks a pile of several. The expectation is the belief, plus "
        "the share of the uncertainty that the base rate gives. The grid's lines are 0.2 apart. "
        "Click a point to select it.",
        traces,
        height=410,
        xaxis=hidden | {"range": [-0.06, 1.06]},
        yaxis=hidden | {"range": [-0.1, _HEIGHT + 0.08], "scaleanchor": "x"},
        shapes=_triangle_lines(),
        annotations=[
            {"text": name, "x": x, "y": y, "xanchor": anchor, "yshift": shift, "showarrow": False}
            for name, x, y, anchor, shift in (
                ("Disbelief", 0, 0, "left", -18),
                ("Belief", 1, 0, "right", -18),
                ("Uncertainty", 0.5, _HEIGHT, "center", 16),
            )
        ],
        room={"l": 4, "r": 4, "b": 44},
    )


def _triangle_lines() -> list[dict[str, object]]:
    corners = np.array([[0, 0], [1, 0], [0.5, _HEIGHT]])
    lines = []
    for share in np.arange(0, 1, _GRID_STEP):
        for turn in range(len(corners)):
            apex, *base = np.roll(corners, turn, axis=0)
            (x0, y0), (x1, y1) = (corner + share * (apex - corner) for corner in base)
            line = {"color": FAINT if share else GREY, "width": 1}
            lines.append({"type": "line", "x0": x0, "y0": y0, "x1": x1, "y1": y1, "line": line, "layer": "below"})
    return lines


def opinions_along(explanation: EvidenceExplanation, selected: int | None) -> Chart:
    """Each sentence's belief, uncertainty and disbelief, in document order."""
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
        note=f"Each bar is the mean of {width} sentences; a click selects the best" if width > 1 else "",
        room={"l": 60, "b": 80},
        barmode="stack",
        bargap=0.12,
        xaxis=sentence_axis(len(explanation.document)),
        yaxis=axis("Share of the evidence", range=[0, 1]),
        shapes=marker_line(selected),
    )


def reduction_changes(summaries: Mapping[str, Summary], selected: int | None) -> Chart:
    """Which sentences each reduction takes."""
    picks = {reduction: summary.selected for reduction, summary in summaries.items()}
    document = next(iter(summaries.values())).document
    return picks_grid(
        "The summary under each reduction", document, picks, [method_colour("evidence")] * len(picks), selected
    )
