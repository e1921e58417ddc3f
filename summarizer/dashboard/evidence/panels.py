"""The pieces of the Evidence page."""

import numpy as np
import streamlit as st

from summarizer.dashboard.common import show, state, views
from summarizer.dashboard.common.state import select_sentence
from summarizer.dashboard.evidence import charts
from summarizer.methods import make_method
from summarizer.methods.evidence import REDUCTIONS, EvidenceExplanation
from summarizer.methods.evidence.frame import LETTERS
from summarizer.summary import Summary

_LONGEST_CELL, _WORDS_IN_CELL = 160, 4
# The table is often narrow, so the score and the text come first.
_COLUMN_ORDER = ("Rank", "E", "Text", "b", "d", "u", "a", "Sentence", "In summary")
_WIDTHS = {"Rank": 52, "Text": 190}  # pixels


def kept_words(explanation: EvidenceExplanation) -> None:
    """Every word that counts as evidence, the most frequent first."""
    chips = "".join(f"<span>{show.safe(word)}</span> " for word in explanation.words)
    st.html(f'<p class="chips" tabindex="0"><b>Kept words ({len(explanation.words):,}):</b> {chips}</p>')


def highlighted(summary: Summary) -> None:
    """The document, with the summary marked in it."""
    show.section("The summary, marked in its document", summary.caption)
    views.document_view("document", summary.selected)


def triangle(summary: Summary) -> None:
    """The opinion triangle, and a way to each sentence of the selected pile."""
    selected = state.session().selected
    piles = state.remember((summary.method, summary.selected, "piles"), lambda: charts.opinion_piles(summary))
    show.sentence_chart(charts.opinion_triangle(summary, piles, selected), "triangle")
    show.pile(next((pile for pile in piles if selected in pile), []), summary.selected)


def opinion_table(summary: Summary) -> None:
    """Every sentence's opinion, in a table that can be sorted."""
    document, opinions = summary.document, summary.ranking.explanation.opinions
    columns = {
        "Sentence": range(1, len(document) + 1),
        "Rank": summary.ranking.ranks,
        "In summary": np.isin(np.arange(len(document)), summary.selected),
        **{heading: getattr(opinions, name) for name, heading in LETTERS.items()},
        "Text": [line[:_LONGEST_CELL] for line in document.lines],
    }

    def clicked() -> None:
        for row, _ in st.session_state["opinions"]["selection"]["cells"]:
            select_sentence(row)

    formats = {
        heading: st.column_config.NumberColumn(format="%.3f", help=name.replace("_", " ").capitalize(), width=62)
        for name, heading in LETTERS.items()
    }
    narrow = {name: st.column_config.Column(width=width) for name, width in _WIDTHS.items()}
    show.section("Every sentence's opinion", "Click a heading to sort, or a row to select it. It scrolls sideways.")
    st.dataframe(
        columns,
        key="opinions",
        hide_index=True,
        column_order=_COLUMN_ORDER,
        column_config=formats | narrow,
        on_select=clicked,
        selection_mode="single-cell",
    )


def between_reductions(current: Summary) -> None:
    """What the summary would be under each reduction."""
    summaries = {name: state.summary(make_method(current.method, reduction=name)) for name in REDUCTIONS}
    show.sentence_chart(charts.reduction_changes(summaries, state.session().selected), "reductions")
    chosen, rows = set(current.selected), []
    for reduction, summary in summaries.items():
        words = summary.ranking.explanation.words
        more = "…" if len(words) > _WORDS_IN_CELL else ""
        rows.append(
            {
                "Reduction": reduction,
                "Kept words": f"{len(words):,}: {', '.join(words[:_WORDS_IN_CELL])}{more}",
                "Same sentences as now": f"{len(chosen & set(summary.selected))} of {len(summary.selected)}",
            }
        )
    show.table(rows)
