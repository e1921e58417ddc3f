"""Which sentences each of several summaries took."""

from collections.abc import Mapping, Sequence

from summarizer.charts.base import (
    MOST_BARS,
    Chart,
    axis,
    chart,
    clickable,
    label_room,
    marker_line,
    rows_axis,
    sentence_hover,
)
from summarizer.document import Document


def picks_grid(
    title: str, document: Document, picks: Mapping[str, Sequence[int]], colours: Sequence[str], selected: int | None
) -> Chart:
    traces, step = [], -(-max(map(len, picks.values())) // MOST_BARS)
    for (label, indices), colour in zip(picks.items(), colours, strict=True):
        shown = sorted(indices)[::step]
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "x": [index + 1 for index in shown],
                "y": [label] * len(shown),
                "marker": {"symbol": "square", "size": 13 if len(document) < 80 else 8, "color": colour},
                **clickable(shown, (sentence_hover(document, index) for index in shown)),
            }
        )
    return chart(
        title,
        "A square is a chosen sentence. Squares in one column show agreement. Click one to select it.",
        traces,
        height=130 + 30 * len(picks),
        note=f"One pick in {step} is shown" if step > 1 else "",
        xaxis=axis("Sentence", range=[0, len(document) + 1]),
        yaxis=rows_axis(),
        room={"l": label_room(picks) - 30, "b": 50},
        shapes=marker_line(selected),
    )
