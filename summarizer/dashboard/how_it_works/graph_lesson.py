"""The lesson on TextRank and LexRank."""

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.charting import method_label
from summarizer.dashboard.how_it_works.charts import sentence_graph
from summarizer.dashboard.how_it_works.parts import STORM, numbered, ranking_table, step, words_of, words_table, working
from summarizer.document import Document
from summarizer.methods.graph import DAMPING, NO_EDGE, GraphExplanation
from summarizer.methods.lexrank import LexRank
from summarizer.methods.textrank import TextRank
from summarizer.summary import summarize

EXAMPLE = STORM


def _overlaps(document: Document, explanation: GraphExplanation) -> None:
    show.paragraph(
        "TextRank links two sentences that share a word. The link's weight is the number of shared words, over the "
        "sum of the natural logarithms of the two lengths, or over 1 where that is 0."
    )
    lengths = document.terms.lengths.astype(int)
    show.table(
        [
            {
                "Link": f"{i + 1} and {j + 1}",
                "Shared": ", ".join(shared),
                "Weight": f"{len(shared)} / (ln {lengths[i]} + ln {lengths[j]}) = {weight:.3f}",
            }
            for i in range(len(document))
            for j, weight in enumerate(explanation.edges(i))
            if j > i and (shared := [word for word in words_of(document, i) if word in words_of(document, j)])
        ]
    )


def _cosines(document: Document, explanation: GraphExplanation) -> None:
    threshold = LexRank().threshold
    show.paragraph(
        f"LexRank gives each word a value: its count, times 1 + ln({len(document) + 1} / (1 + the sentences that hold "
        "it)), scaled so that a sentence's squares sum to 1. Two sentences' cosine is the sum of their shared words' "
        f"products, and one over {threshold} is a link of weight 1. A sentence's cosine with itself is 1, so each has "
        "a link to itself too. That loop keeps the walk on a sentence that has no other link, and can lift it high."
    )
    values = document.terms.tfidf.toarray()
    show.table(
        [
            {
                "Pair": f"{i + 1} and {j + 1}",
                "Cosine": " + ".join(
                    f"{values[i, t]:.2f} × {values[j, t]:.2f} ({document.terms.labels[t]})" for t in shared
                )
                + f" = {values[i] @ values[j]:.2f}",
                "Link": "yes" if weight else "no",
            }
            for i in range(len(document))
            for j, weight in enumerate(explanation.edges(i))
            if j > i and len(shared := (values[i] * values[j]).nonzero()[0])
        ]
    )


_LINKS = {TextRank.name: _overlaps, LexRank.name: _cosines}


def teach(document: Document) -> None:
    """Draw the lesson."""
    step("1. Link similar sentences", "Drop the function words, and compare what is left.")
    method = widgets.linked(
        st.segmented_control,
        "Method",
        "lesson-method",
        list(_LINKS),
        TextRank.name,
        required=True,
        format_func=method_label,
    )
    summary = summarize(document, method, sentences=1)
    explanation: GraphExplanation = summary.ranking.explanation
    words_table(document)
    _LINKS[method](document, explanation)
    show.chart(sentence_graph(summary).enlarged(), "graph")
    step(
        "2. Walk at random",
        f"Follow a link, again and again, but {1 - DAMPING:.0%} of the time jump anywhere. From a sentence without any "
        "link, always jump. A sentence's score is the share of time spent on it. The scores are those at which every "
        "line below holds: each neighbour passes on its own score, times the link's weight over its total weight.",
    )
    scores, linked = explanation.scores, explanation.degrees > NO_EDGE
    working(
        f"Jumps to each sentence = ({1 - DAMPING:.2f} × {scores[linked].sum():.3f} on linked sentences + "
        f"{scores[~linked].sum():.3f} on the others) / {len(document)} = {explanation.jumps(0):.4f}"
    )
    show.table(
        [
            {
                "Sentence": numbered(document, index),
                "Total weight": f"{abs(explanation.degrees[index]):.3f}",
                "Score": _balance(explanation, index),
            }
            for index in range(len(document))
        ]
    )
    step("3. The ranking", "The highest score goes first.")
    ranking_table(summary)


def _balance(explanation: GraphExplanation, index: int) -> str:
    weights, scores, degrees = explanation.edges(index), explanation.scores, explanation.degrees
    passed = " + ".join(
        f"{scores[other]:.3f} × {weights[other]:.3g}/{degrees[other]:.3g} (from "
        f"{'itself' if other == index else other + 1})"
        for other in explanation.inflow(index)
    )
    return f"{explanation.jumps(index):.4f} + {DAMPING} × ({passed or 0}) = {scores[index]:.3f}"
