"""Charts that only the lessons need."""

import numpy as np

from summarizer.dashboard.common.charting import (
    BLUE,
    GREY,
    ORANGE,
    SHADES,
    Chart,
    Trace,
    axis,
    chart,
    method_colour,
    rows_axis,
    sentence_hover,
)
from summarizer.document import Document
from summarizer.methods.evidence.frame import Frame
from summarizer.summary import Summary

_MOST_TERMS = 40
_MOST_LABELLED = 6  # columns, up to which the cells have room for their values


def event_growth(frame: Frame) -> Chart:
    """The work of listing events beside that of the closed form."""
    sizes = list(range(1, _MOST_TERMS + 1))
    traces: list[Trace] = [
        {
            "type": "scatter",
            "name": "Listing: one step an event",
            "x": sizes,
            "y": [float(frame.events(n)) for n in sizes],
            "line": {"color": ORANGE, "width": 4},
        },
        {
            "type": "scatter",
            "name": "Closed form: one step a word",
            "x": sizes,
            "y": sizes,
            "line": {"color": BLUE, "width": 4, "dash": "dash"},
        },
    ]
    return chart(
        "Steps for one sentence",
        "Each further word doubles the events. The upright axis is logarithmic, so the straight line is an explosion.",
        traces,
        height=400,
        xaxis=axis("Different words in the sentence"),
        yaxis=axis("Steps", type="log"),
    )


def term_matrix(document: Document) -> Chart:
    """The TF-IDF matrix as a heat map."""
    terms = document.terms
    shown = np.sort(np.argsort(-terms.frequency, kind="stable")[:_MOST_TERMS])
    heat = {
        "type": "heatmap",
        "y": [terms.labels[term] for term in shown],
        "x": [str(index + 1) for index in range(len(document))],
        "z": terms.tfidf[:, shown].T.toarray().tolist(),
        "xgap": 2,
        "ygap": 2,
        "colorscale": SHADES,
        "texttemplate": "%{z:.2~f}" if len(document) <= _MOST_LABELLED else "",
        "colorbar": {"title": {"text": "TF-IDF"}, "thickness": 10},
        "hovertext": [[sentence_hover(document, index) for index in range(len(document))]] * len(shown),
        "hovertemplate": "%{y}: %{z:.2f}<br>%{hovertext}<extra></extra>",
    }
    return chart(
        "The sentence-by-word matrix",
        "A filled cell means that the sentence holds the word. Rare words weigh more.",
        [heat],
        height=110 + 21 * len(shown),
        note=f"The {len(shown)} most frequent of {len(terms.labels)} words" if len(shown) < len(terms.labels) else "",
        xaxis=axis("Sentence", type="category", dtick=1),
        yaxis=rows_axis("Word"),
    )


def sentence_graph(summary: Summary) -> Chart:
    """The sentences on a circle, with their links."""
    document, scores = summary.document, summary.ranking.scores
    angles = 2 * np.pi * np.arange(len(document)) / len(document)
    x, y = np.sin(angles), np.cos(angles)
    weights = np.triu([summary.ranking.explanation.edges(index) for index in range(len(document))])
    loops = np.diag(weights) > 0
    np.fill_diagonal(weights, 0)
    edges: list[Trace] = [
        {
            "type": "scatter",
            "mode": "lines",
            "x": x[[i, j]],
            "y": y[[i, j]],
            "line": {"color": GREY, "width": 1 + 5 * weights[i, j] / weights.max()},
            "hoverinfo": "skip",
        }
        for i, j in zip(*np.nonzero(weights), strict=True)
    ]
    nodes = {
        "type": "scatter",
        "mode": "markers+text",
        "x": x,
        "y": y,
        "text": [f"{number}{'↺' * bool(loop)}" for number, loop in enumerate(loops, 1)],
        "textfont": {"size": 20, "color": "#111"},
        "marker": {"size": 30 + 40 * scores / scores.max(), "color": method_colour(summary.method.name), "opacity": 1},
        "hovertext": [sentence_hover(document, index, f"score {score:.3f}") for index, score in enumerate(scores)],
        "hoverinfo": "text",
    }
    hidden = {"visible": False, "range": [-1.3, 1.3]}
    return chart(
        "The sentence graph",
        "A line joins similar sentences, thicker where they are more alike. Larger circles are visited more often."
        + " ↺ is a sentence's link to itself." * bool(loops.any()),
        [*edges, nodes],
        height=430,
        xaxis=hidden,
        yaxis=hidden | {"scaleanchor": "x"},
    )
