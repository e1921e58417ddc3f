"""The shorter lessons: the baselines, coverage and ROUGE."""

import streamlit as st

from summarizer.charts.base import method_label
from summarizer.charts.lessons import sentence_graph
from summarizer.lessons import RougeLesson
from summarizer.metrics.rouge import MEASURES
from summarizer.summary import Summary, summarize
from summarizer.ui import show
from summarizer.ui.lessons.parts import editable, lesson_document, look_inside, step

_EXAMPLE = (
    "A storm flooded the harbour town on Monday. The storm broke the harbour wall. Boats in the harbour sank. "
    "The council announced a new wall for the town. The new wall will cost two million. The cat possibly slept "
    "through it."
)


def _ranking(summary: Summary, **columns: list[str]) -> None:
    """The sentences by rank. Further columns are in document order."""
    show.table(
        [
            {
                "Rank": rank,
                "Sentence": f"{index + 1}. {summary.document.lines[index]}",
                **{name: cells[index] for name, cells in columns.items()},
                "Score": f"{summary.ranking.scores[index]:.3f}",
            }
            for rank, index in enumerate(summary.ranking.order, 1)
        ]
    )


def graph() -> None:
    document = lesson_document("graph", _EXAMPLE)
    step(
        "1. Link similar sentences",
        "TextRank links sentences by the words they share. LexRank links those with a cosine over 0.1.",
    )
    method = st.segmented_control(
        "Method", ["textrank", "lexrank"], default="textrank", required=True, format_func=method_label
    )
    summary = summarize(document, method, sentences=2)
    show.chart(sentence_graph(summary).enlarged(), "graph")
    step(
        "2. Walk at random",
        "Follow a link, again and again, but 15 times in 100 jump anywhere. A sentence's score is the share of "
        "time spent on it.",
    )
    _ranking(summary)


def sumbasic() -> None:
    document = lesson_document("sumbasic", _EXAMPLE)
    summary = summarize(document, "sumbasic", ratio=1)
    explanation, labels = summary.ranking.explanation, document.terms.labels
    step(
        "1. Probabilities that fall",
        "A word's probability is its share of all content words. Pick the best sentence that holds the likeliest word, "
        "then square the probability of each word in it. Those words become unlikely, so the next pick says "
        "something new.",
    )
    words = explanation.likeliest_words(5)
    if words:
        show.table(
            [
                {
                    **{labels[word]: f"{explanation.probabilities(turn)[word]:.3f}" for word in words},
                    "Likeliest": labels[explanation.likeliest[turn]],
                    "So pick": f"{pick + 1}. {document.lines[pick]}",
                }
                for turn, pick in enumerate(explanation.picks)
            ]
        )
    step("2. Look inside one pick", "These are its words' probabilities at the moment of the pick.")
    look_inside(summary)


def edmundson() -> None:
    document = lesson_document("edmundson", f"Storm floods harbour\n\n{_EXAMPLE}")
    step(
        "1. Four clues, added up",
        "Cue words such as “announce” count for a sentence, and “possibly” against it. Key words are the "
        "frequent ones. Title words come from the heading. Location favours what stands first. Each clue is "
        "scaled to 1, then weighted.",
    )
    location = st.slider("Weight of location", 0.0, 3.0, 1.0, 0.25)
    summary = summarize(document, "edmundson", sentences=2, location_weight=location)
    parts = summary.ranking.explanation.parts
    _ranking(summary, **{name.capitalize(): [f"{value + 0:.2f}" for value in values] for name, values in parts.items()})


def coverage() -> None:
    document = lesson_document("coverage", _EXAMPLE)
    summary = summarize(document, "coverage", sentences=3)
    step(
        "1. Guess what a person would write",
        "A small model, fitted on people's summaries, gives each word and pair of words a mass: the chance that "
        "a summary holds it. Pick the sentence with the most mass for its length. Its words are then covered, "
        "and count for little.",
    )
    _ranking(summary)
    step("2. Look inside one sentence", "See what it adds, and what earlier picks had already covered.")
    look_inside(summary)


def rouge() -> None:
    summary = editable("The summary", "summary", "The storm broke the harbour wall on Monday.")
    reference = editable(
        "The reference, by a person", "reference", "On Monday a storm destroyed the harbour wall and sank boats."
    )
    with st.spinner("Scoring…"):
        lesson = RougeLesson.of(summary, reference)
    step(
        "1. Find what they share",
        "Shaded words are in both texts. Underlined ones are in both as a pair of neighbours.",
    )
    st.html(
        f"<p><b>Summary:</b> {show.marked(lesson.marked_summary)}</p><p><b>Reference:</b> "
        f"{show.marked(lesson.marked_reference)}</p>"
    )
    step(
        "2. Divide",
        "ROUGE-1 counts words, ROUGE-2 pairs, and ROUGE-L the longest run of words in the same order, gaps "
        "allowed. Precision divides by the summary's count and recall by the reference's; F1 is their harmonic "
        "mean. A longer summary gains recall for free, so compare methods at equal length. And “broke” earns "
        "nothing for “destroyed”: ROUGE knows no meanings.",
    )
    show.table(
        [
            {
                "Measure": MEASURES[measure],
                "Precision": f"{one.hits}/{one.offered} = {one.score.precision:.2f}",
                "Recall": f"{one.hits}/{one.wanted} = {one.score.recall:.2f}",
                "F1": f"{one.score.f1:.2f}",
            }
            for measure, one in lesson.workings.items()
        ]
    )
