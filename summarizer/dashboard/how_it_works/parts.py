"""What lessons are made of."""

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.document import Document
from summarizer.summary import Summary

STORM = (
    "A storm flooded the harbour town on Monday. The storm broke the harbour wall. Boats in the harbour sank. "
    "The council announced a new wall for the town. The new wall will cost two million. The cat possibly slept "
    "through it."
)


def step(title: str, text: str) -> None:
    """A numbered heading, and what happens in that step."""
    show.section(title)
    show.paragraph(text)


def working(text: str) -> None:
    """A line of arithmetic."""
    show.paragraph(show.Markup(f"<b>{show.safe(text)}</b>"), "working")


def numbered(document: Document, index: int) -> str:
    """A sentence with its number."""
    return f"{index + 1}. {document.lines[index]}"


def words_of(document: Document, index: int) -> list[str]:
    """A sentence's terms, each once."""
    return [document.terms.labels[term] for term in document.terms.of_sentence(index)]


def words_table(document: Document) -> None:
    """Each sentence with its terms, and how often it holds those that it repeats."""
    counts, labels = document.terms.counts.toarray().astype(int), document.terms.labels
    listed = (
        ", ".join(labels[term] + f" ×{row[term]}" * int(row[term] > 1) for term in row.nonzero()[0]) for row in counts
    )
    show.table(
        [{"Sentence": numbered(document, index), "Words": words or "none"} for index, words in enumerate(listed)]
    )


def choose_sentence(document: Document, first: int = 0, label: str = "Sentence") -> int:
    """The index of the sentence that the user picks."""
    numbers = range(1, len(document) + 1)
    return (
        widgets.linked(st.segmented_control, label, "lesson-sentence", numbers, first + 1, required=True, wrap=True) - 1
    )


def ranking_table(summary: Summary, **columns: list[str]) -> None:
    """The sentences by rank. Further columns are in document order."""
    show.table(
        [
            {
                "Sentence": numbered(summary.document, index),
                **{name: cells[index] for name, cells in columns.items()},
                "Score": f"{summary.ranking.scores[index]:.3f}",
                "Rank": rank,
            }
            for rank, index in enumerate(summary.ranking.order, 1)
        ]
    )
    explain_repeats(summary.document)


def explain_repeats(document: Document) -> None:
    """Under a ranking, in which they would seem to break the rule."""
    if numbers := [str(number) for number, repeats in enumerate(document.repeats, 1) if repeats]:
        show.small(f"A sentence that repeats an earlier one goes last, whatever its score: {', '.join(numbers)}.")
