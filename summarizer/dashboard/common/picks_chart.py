"""Which sentences each of several summaries took."""

from collections.abc import Mapping, Sequence

import numpy as np

from summarizer.dashboard.common.charting import (
    Chart,
    Trace,
    bins,
    chart,
    clickable,
    label_room,
    marker_line,
    rows_axis,
    sentence_axis,
    sentence_hover,
)
from summarizer.document import Document

_MOST_SQUARES = 60
_ROOMY = 80  # sentences, under which large squares do not touch


def picks_grid(
    title: str, document: Document, picks: Mapping[str, Sequence[int]], colours: Sequence[str], selected: int | None
) -> Chart:
    """One row for each summary, with a mark at each of its sentences."""
    width = bins(len(document))[1]
    if max(map(len, picks.values())) > _MOST_SQUARES and width > 1:
        row, note = _shares, f"Each stroke is {width:,} sentences"
        reading = "The longer a stroke, the more of its sentences were chosen. Click one to select its first."
    else:
        row, note = _squares, "At this scale, neighbours share a column" if width > 1 else ""
        reading = "A square is a chosen sentence. Squares in one column show agreement. Click one to select it."
    return chart(
        title,
        reading,
        [row(document, label, sorted(picks[label]), colour) for label, colour in zip(picks, colours, strict=True)],
        height=130 + 30 * len(picks),
        note=note,
        xaxis=sentence_axis(len(document), range=[0, len(document) + 1]),
        yaxis=rows_axis(),
        room={"l": label_room(picks) - 24, "b": 50},
        shapes=marker_line(selected),
    )


def _squares(document: Document, label: str, chosen: list[int], colour: str) -> Trace:
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [index + 1 for index in chosen],
        "y": [label] * len(chosen),
        "marker": {"symbol": "square", "size": 13 if len(document) < _ROOMY else 8, "color": colour},
        **clickable(chosen, (sentence_hover(document, index) for index in chosen)),
    }


def _shares(document: Document, label: str, chosen: list[int], colour: str) -> Trace:
    width = bins(len(document))[1]
    stretches, places, counts = np.unique(np.array(chosen) // width, return_index=True, return_counts=True)
    firsts = [chosen[place] for place in places]
    hover = (sentence_hover(document, first, f"· {n:,} chosen here") for first, n in zip(firsts, counts, strict=True))
    return {
        "type": "scatter",
        "mode": "markers",
        "x": stretches * width + (width + 1) / 2,
        "y": [label] * len(firsts),
        "marker": {
            "symbol": "line-ns",
            "size": 2 + 16 * counts / width,
            "line": {"color": colour, "width": 2},
            "opacity": 1,
        },
        **clickable(firsts, hover),
    }
