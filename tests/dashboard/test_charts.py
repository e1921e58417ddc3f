"""What charts say of a text too long to show whole."""

import re

import plotly.graph_objects as go
import pytest

import summarizer
from summarizer.dashboard.common.charting import MOST_POINTS, chart
from summarizer.dashboard.common.picks_chart import picks_grid
from summarizer.dashboard.lsa_nb.charts import train_and_test
from tests.builders import BOOK


@pytest.mark.parametrize("class_1", [100, 2500])
def test_the_thinned_scatter_counts_what_it_shows_and_rings_the_selection(class_1):
    strongest = summarizer.summarize(BOOK, "lsa-nb").ranking.explanation.strengths.max(axis=1)
    threshold = float(sorted(strongest)[-class_1])
    explanation = summarizer.summarize(BOOK, "lsa-nb", threshold=threshold).ranking.explanation
    scatter = train_and_test(explanation, explanation.fit, 0, 1, selected=2998)

    def shown(name):
        return [index for trace in scatter.traces if trace["name"].startswith(name) for index in trace["customdata"]]

    assert shown("Selected") == [2998]
    assert len(shown("Class")) <= 4 * MOST_POINTS
    assert scatter.note == (
        f"A sample: {len(shown('Class')):,} of 3,000 sentences, "
        f"with {len(shown('Class 1')):,} of the {explanation.labels.sum():,} in class 1"
    )


def test_many_picks_become_shares_of_each_stretch():
    grid = picks_grid("", summarizer.Document.from_text(BOOK), {"Early": range(20, 400)}, ["#2b83c6"], None)
    assert grid.note == "Each stroke is 19 sentences"
    (strokes,) = go.Figure(list(grid.traces)).data
    assert [int(re.search(r"(\d+) chosen", text)[1]) for text in strokes.hovertext] == [18, *[19] * 19, 1]
    assert strokes.marker.size[1] > strokes.marker.size[0] > strokes.marker.size[-1]
    assert strokes.customdata[:2] == (20, 38)


def test_a_missing_number_reaches_the_browser_as_null():
    assert chart("", "", [{"type": "bar", "y": [1, float("nan")]}]).to_dict()["data"][0]["y"] == [1, None]
