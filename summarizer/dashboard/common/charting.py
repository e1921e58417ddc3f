"""What all charts share: colours, layout, hover text and thinning."""

import html
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from summarizer.document import Document
from summarizer.evaluation.contenders import comparable
from summarizer.methods import METHODS

Trace = dict[str, Any]

# From the colour-blind-safe palettes of Okabe and Ito and of Paul Tol; all show on white and on dark.
BLUE, ORANGE, GREEN, RED, PINK, SKY, GREY, YELLOW = (
    "#2b83c6", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#8b929e", "#f0c419",
)  # fmt: skip
_METHOD_COLOURS = (
    BLUE, "#5b5fc7", ORANGE, GREEN, PINK, SKY, RED, "#8f6fd6", "#999933", "#44aa99", "#aa4499", "#cc6677", "#b5a642",
    "#6aa84f", "#6d8299", "#a0785a", "#a9a9a9",
)  # fmt: skip
SHADES = [[0, "rgba(43,131,198,0.04)"], [1, BLUE]]
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "cross", "star", "triangle-down")
_HOVER_LINE = re.compile(r".{1,50}(?: |$)|.{50}")
MOST_POINTS, MOST_BARS = 500, 160
CLEAR, FAINT = "rgba(0,0,0,0)", "rgba(139,146,158,.25)"
_TITLE_HEIGHT = 34  # pixels; the page sets the title, as Plotly cannot wrap one
_HOVER_CHARACTERS = 200
_FEW_SENTENCES = 8  # among fewer, the ticks would fall between whole numbers
_AXIS_TITLE_ROOM, _NARROW_LETTER, _WIDE_LETTER, _FIRST_WIDE = 44, 6, 13, "\u2e80"  # pixels, and where CJK starts
_AXIS = re.compile(r"[xy]axis\d*")


@dataclass(frozen=True)
class Chart:
    """Plain data, as building a Plotly figure takes longer than the rest of a page. The tests build them."""

    traces: Sequence[Trace]
    layout: dict[str, Any]
    title: str
    reading: str  # one line on how to read it
    note: str = ""  # where data were thinned

    def to_dict(self) -> dict[str, Any]:
        """For plotly.js, which takes lists for arrays and null for a missing number."""
        text = json.dumps({"data": self.traces, "layout": self.layout}, default=lambda array: array.tolist())
        return json.loads(text, parse_constant=lambda _: None)

    def enlarged(self) -> "Chart":
        """For the back of a room."""
        layout = self.layout
        larger = {
            "height": layout["height"] + 40,
            "font": {"size": 17},
            "hoverlabel": layout["hoverlabel"] | {"font": {"size": 17, "color": "#fff"}},
            "margin": layout["margin"] | {"autoexpand": True},
        }
        return replace(self, layout=layout | larger | _axes(layout, automargin=True))


def chart(
    title: str,
    reading: str,
    traces: Sequence[Trace],
    height: int = 340,
    note: str = "",
    room: dict[str, int] | None = None,
    **layout: Any,
) -> Chart:
    """`note` stands under the title and says where data were thinned. `room` fixes margins, in pixels."""
    legend = sum(trace.get("showlegend", "name" in trace) for trace in traces) > 1
    base: dict[str, Any] = {
        "height": height - _TITLE_HEIGHT,
        "font": {"size": 12.5},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "margin": {"l": 8, "r": 16, "t": 12, "b": 8},
        "showlegend": legend,
        "legend": {
            "orientation": "h",
            "traceorder": "normal",
            "yref": "container",
            "y": 0,
            "yanchor": "bottom",
            "x": 0,
            # A series hidden by a click would come back with the next change.
            "itemclick": False,
            "itemdoubleclick": False,
        },
        "hoverlabel": {"align": "left", "bgcolor": "#262b33", "bordercolor": GREY, "font": {"color": "#fff"}},
        "hovermode": "closest",
        "dragmode": False,
    }
    if room:
        # Plotly draws a chart again for each margin that it has to measure.
        base["margin"] |= {**room, "autoexpand": False}
    grid = all(trace["type"] != "heatmap" for trace in traces)  # its lines would show through pale cells
    return Chart(
        traces,
        base | layout | _axes(layout, automargin=not room, **({} if grid else {"showgrid": False})),
        title,
        reading,
        note,
    )


def _axes(layout: dict[str, Any], **settings: Any) -> dict[str, Any]:
    return {name: one | settings for name, one in layout.items() if _AXIS.fullmatch(name)}


def axis(title: str, **settings: Any) -> dict[str, Any]:
    """An axis with a title, which cannot be dragged."""
    lines = {"gridcolor": FAINT, "zerolinecolor": FAINT, "ticks": "", "ticklabelstandoff": 6}
    # Dragging an axis would rescale the chart, and nothing on the page would put it back.
    return {"title": {"text": title, "standoff": 10}, "fixedrange": True, **lines, **settings}


def sentence_axis(count: int, **settings: Any) -> dict[str, Any]:
    """So many sentences, by their numbers."""
    ticks = {"tickvals": list(range(1, count + 1))} if count < _FEW_SENTENCES else {}
    return axis("Sentence", **ticks, **settings)


def percent_axis(title: str, **settings: Any) -> dict[str, Any]:
    """Ticks have decimals only where they need them."""
    return axis(title, tickformat=".2~%", hoverformat=".1%", **settings)


def rows_axis(title: str = "") -> dict[str, Any]:
    """Named rows, the first on top."""
    return axis(title, type="category", autorange="reversed", dtick=1)


def label_room(labels: Iterable[str]) -> int:
    """The margin that holds an axis title and these row names."""
    return _AXIS_TITLE_ROOM + max(
        (sum(_NARROW_LETTER if letter < _FIRST_WIDE else _WIDE_LETTER for letter in label) for label in labels),
        default=0,
    )


def clickable(indices: Iterable[int], hover: Iterable[str]) -> Trace:
    """A point's click gives its index."""
    return {"customdata": list(indices), "hovertext": list(hover), "hoverinfo": "text"}


def literal(text: str) -> str:
    """Plotly reads tags in all its text."""
    return html.escape(text, quote=False)


def sentence_hover(document: Document, index: int, detail: str = "") -> str:
    """The sentence's number and wrapped text, for the pointer."""
    line = document.lines[index]
    wrapped = _HOVER_LINE.findall(line if len(line) <= _HOVER_CHARACTERS else line[:_HOVER_CHARACTERS] + "…")
    return "<br>".join([f"<b>Sentence {index + 1}</b> {detail}", *map(literal, wrapped)])


def method_label(key: str) -> str:
    """A method's name as pages show it."""
    return kind.label if (kind := comparable().get(key)) else key


def method_colour(key: str) -> str:
    """The colour that a method has everywhere."""
    name = key.partition(":")[0]
    return _METHOD_COLOURS[list(METHODS).index(name) % len(_METHOD_COLOURS)] if name in METHODS else GREY


def thinned(indices: np.ndarray, keep: Iterable[int] = ()) -> tuple[np.ndarray, str]:
    """An even sample of the indices and another of those to `keep`, and a note if any were left out."""
    if len(indices) <= MOST_POINTS:
        return indices, ""
    shown = np.union1d(_evenly(indices), _evenly(np.intersect1d(list(keep), indices).astype(int)))
    return shown, f"A sample: {len(shown):,} of {len(indices):,} sentences"


def _evenly(indices: np.ndarray) -> np.ndarray:
    return indices[:: max(1, -(-len(indices) // MOST_POINTS))]


def piles(points: np.ndarray, order: np.ndarray, reach: float) -> list[list[int]]:
    """The (sentences, 2) points in groups, each within `reach` of its first. `order` says which come first."""
    found = []
    while len(order):
        near = np.hypot(*(points[order] - points[order[0]]).T) < reach
        found.append(order[near].tolist())
        order = order[~near]
    return found


def bins(count: int) -> tuple[np.ndarray, int]:
    """Where each group of neighbouring sentences starts, and how many are in a group."""
    width = -(-count // MOST_BARS)
    return np.arange(0, count, width), width


def best_in_bins(values: np.ndarray, starts: np.ndarray, width: int) -> list[int]:
    """The sentence with the highest value in each of the `bins`."""
    return [int(start + values[start : start + width].argmax()) for start in starts]


def marker_line(index: int | None) -> list[dict[str, Any]]:
    """A dotted line through the selected sentence."""
    if index is None:
        return []
    line = {"color": RED, "width": 2, "dash": "dot"}
    return [{"type": "line", "x0": index + 1, "x1": index + 1, "yref": "paper", "y0": -0.02, "y1": 1.04, "line": line}]
