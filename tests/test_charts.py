"""What charts say of a text too long to show whole."""

import pytest

import summarizer
from summarizer.charts.base import MOST_POINTS, chart
from summarizer.charts.lsa_nb import train_and_test

BOOK = " ".join(
    f"Boat b{n % 70} left port p{n % 11} with cargo c{n % 5} on day d{n}{' of b3' * (n % 9 == 0)}." for n in range(3000)
)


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
    assert scatter.figure.layout.title.subtitle.text == (
        f"A sample: {len(shown('Class')):,} of 3,000 sentences, "
        f"with {len(shown('Class 1')):,} of the {explanation.labels.sum():,} in class 1"
    )


def test_a_missing_number_reaches_the_browser_as_null():
    assert chart("", "", [{"type": "bar", "y": [1, float("nan")]}]).to_dict()["data"][0]["y"] == [1, None]
