"""The tables of the Evidence page."""

from collections.abc import Mapping

import streamlit as st

from summarizer.methods.evidence.frame import LETTERS
from summarizer.summary import Summary
from summarizer.ui import show
from summarizer.ui.state import select_sentence

_LONGEST_CELL = 160


def opinion_table(summary: Summary) -> None:
    document, opinions = summary.document, summary.ranking.explanation.opinions
    columns = {
        "Sentence": range(1, len(document) + 1),
        "Rank": summary.ranking.ranks,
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
    show.section("Every sentence's opinion", "Click a heading to sort, or a row to select its sentence.")
    st.dataframe(
        columns, key="opinions", hide_index=True, column_config=formats, on_select=clicked, selection_mode="single-cell"
    )


def reduction_table(summaries: Mapping[str, Summary], current: Summary) -> None:
    chosen, rows = set(current.selected), []
    for reduction, summary in summaries.items():
        words = summary.ranking.explanation.words
        rows.append(
            {
                "Reduction": reduction,
                "Kept words": f"{len(words):,}: {', '.join(words[:4])}…",
                "Same sentences as now": f"{len(chosen & set(summary.selected))} of {len(summary.selected)}",
            }
        )
    show.table(rows)
