"""Charts of the LSA + Naive Bayes method."""

import numpy as np

from summarizer.dashboard.common.charting import (
    BLUE,
    GREY,
    RED,
    SHADES,
    YELLOW,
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
    sentence_axis,
    sentence_hover,
    thinned,
)
from summarizer.evaluation.tuning import Tuning
from summarizer.methods.lsa_nb import LsaNbExplanation
from summarizer.methods.lsa_nb.training import Fit

_MARKER_REACH = 0.04  # in strength
_ROOMY = 60  # cells, up to which large dots do not touch
_DASHED = {"color": GREY, "width": 1.5, "dash": "dash"}


def concept_map(explanation: LsaNbExplanation, selected: int | None) -> Chart:
    """Each sentence's strength on each concept."""
    document, strengths, threshold = explanation.document, explanation.strengths, explanation.method.threshold
    starts, width = bins(len(document))
    names = [f"{k + 1}: " + ", ".join(explanation.concept_words(k, 3)) for k in range(strengths.shape[1])]
    best = [best_in_bins(column, starts, width) for column in strengths.T]
    hover = [
        [sentence_hover(document, index, f"strength {strengths[index, k]:.2f}") for index in row]
        for k, row in enumerate(best)
    ]
    x = starts + (width + 1) / 2
    heat = {
        "type": "heatmap",
        "x": x,
        "y": names,
        "z": [strengths[row, k].tolist() for k, row in enumerate(best)],
        "zmin": 0,
        "zmax": 1,
        "ygap": 3,
        "colorscale": SHADES,
        "showscale": False,
        "customdata": best,
        "hovertext": hover,
        "hoverinfo": "text",
    }
    over = [(k, at) for k, row in enumerate(best) for at, index in enumerate(row) if strengths[index, k] >= threshold]
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": [x[at] for _, at in over],
        "y": [names[k] for k, _ in over],
        "marker": {"color": YELLOW, "size": 8 if len(starts) <= _ROOMY else 6, "line": {"color": "#333", "width": 1}},
        **clickable((best[k][at] for k, at in over), (hover[k][at] for k, at in over)),
    }
    return chart(
        "Sentences by concept",
        "Colour runs from strength 0 (none) to 1 (full blue). A dot reaches the threshold, and gives its "
        "sentence the label 1.",
        [heat, dots],
        height=96 + 30 * len(names),
        note=f"Each cell is the strongest of {width} sentences" if width > 1 else "",
        xaxis=sentence_axis(len(document), range=[0.5, len(document) + 0.5]),
        yaxis=rows_axis("Concept"),
        room={"l": label_room(names), "b": 46},
        shapes=marker_line(selected),
    )


def train_and_test(explanation: LsaNbExplanation, fit: Fit, across: int, up: int, selected: int | None) -> Chart:
    """Two panels on the same axes. `across` and `up` are concepts, from 0."""
    document, strengths, threshold = explanation.document, explanation.strengths, explanation.method.threshold
    wrong = fit.predicted != fit.labels
    kinds = (
        ("Class 1", fit.labels & ~wrong, YELLOW, "circle"),
        ("Class 0", ~fit.labels & ~wrong, BLUE, "square"),
        ("Class 1, predicted 0", fit.labels & wrong, YELLOW, "x"),
        ("Class 0, predicted 1", ~fit.labels & wrong, BLUE, "cross"),
        ("Selected", np.arange(len(document)) == selected, RED, "circle-open"),
    )
    traces: list[Trace] = []
    shapes, sample = [], []
    for part, x_axis in ((fit.train, "x"), (fit.test, "x2")):
        shown, _ = thinned(part, np.flatnonzero(fit.labels))
        sample += shown.tolist()
        for name, members, colour, symbol in kinds:
            indices = part[members[part]] if name == "Selected" else shown[members[shown]]
            if len(indices):
                size = 20 if name == "Selected" else 10
                traces.append(
                    {
                        "type": "scatter",
                        "mode": "markers",
                        "name": name,
                        "legendgroup": name,
                        "showlegend": all(trace["name"] != name for trace in traces),
                        "xaxis": x_axis,
                        "x": strengths[indices, across],
                        "y": strengths[indices, up],
                        "marker": {
                            "color": colour,
                            "symbol": symbol,
                            "size": size,
                            "line": {"color": "#333", "width": 1},
                        },
                        **clickable(indices, (sentence_hover(document, index) for index in indices)),
                    }
                )
        shapes += [
            {
                "type": "line",
                "xref": x_axis,
                "x0": threshold,
                "x1": threshold,
                "y0": -0.05,
                "y1": 1.05,
                "line": _DASHED,
            },
            {
                "type": "line",
                "xref": x_axis,
                "x0": -0.05,
                "x1": 1.05,
                "y0": threshold,
                "y1": threshold,
                "line": _DASHED,
            },
        ]
    note = (
        f"A sample: {len(sample):,} of {len(document):,} sentences, "
        f"with {fit.labels[sample].sum():,} of the {fit.labels.sum():,} in class 1"
    )
    hidden = (
        " A class 1 point inside the box is strong on one of the concepts that are not on these axes."
        if strengths.shape[1] > len({across, up})
        else ""
    )
    scale = {"range": [-0.06, 1.06], "zeroline": False}
    return chart(
        "Training sentences (left) and test sentences (right)",
        "Dashed lines are the threshold: beyond either, LSA says 1. Crosses are the classifier's errors." + hidden,
        traces,
        height=410,
        note=note if len(sample) < len(document) else "",
        xaxis=axis(f"Concept {across + 1}<br>{len(fit.train):,} training", domain=[0, 0.48], **scale),
        xaxis2=axis(f"Concept {across + 1}<br>{len(fit.test):,} test", domain=[0.52, 1], anchor="y", **scale),
        yaxis=axis(f"Concept {up + 1}", **scale),
        shapes=shapes,
        room={"l": 60, "b": 112},
    )


def lying_with(explanation: LsaNbExplanation, fit: Fit, across: int, up: int, selected: int | None) -> list[int]:
    """The sentences whose markers overlap the selected one's in `train_and_test`."""
    if selected is None:
        return []
    part, places = fit.test if selected in fit.test else fit.train, explanation.strengths[:, [across, up]]
    return part[np.hypot(*(places[part] - places[selected]).T) < _MARKER_REACH].tolist()


def _line(name: str, x: object, y: object, colour: str, dash: str = "solid") -> Trace:
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": name,
        "x": x,
        "y": y,
        "line": {"color": colour, "dash": dash},
    }


def _upright(x: float) -> list[dict[str, object]]:
    return [{"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "line": _DASHED}]


def elimination_curve(fit: Fit) -> Chart:
    """F1 as words are dropped."""
    curve = fit.curve
    traces = [_line("Training", curve.sizes, curve.training, GREY, "dot")]
    if curve.validation:
        traces.append(_line("Inner validation", curve.sizes, curve.validation, method_colour("lsa-nb")))
    return chart(
        "Eliminating words",
        f"Words are dropped from left to right; the dashed line is the {len(fit.classifier.terms)} in use. "
        + (
            "A gap between the curves suggests memorising, though with few sentences it can be chance."
            if curve.validation
            else "The curve is on the training sentences; there are too few to validate on."
        ),
        traces,
        xaxis=axis(
            "Words left", type="log", autorange="reversed", tickvals=[1, 3, 10, 30, 100, 300, 1000, 3000, 10_000]
        ),
        yaxis=axis("F1 on class 1", range=[-0.03, 1.05]),
        shapes=_upright(len(fit.classifier.terms)),
        room={"l": 60, "b": 80},
    )


def tuning_curve(tuning: Tuning) -> Chart:
    """ROUGE at each threshold that trains a classifier."""
    return chart(
        "ROUGE at each threshold, tuned on its own reference",
        "The dashed line is the best threshold. Its score is fitted to this reference, so it flatters the method.",
        [_line("ROUGE-1 F1", list(tuning.f1), list(tuning.f1.values()), method_colour("lsa-nb"))],
        height=280,
        xaxis=axis("Threshold"),
        yaxis=percent_axis("ROUGE-1 F1"),
        shapes=_upright(tuning.best),
    )
