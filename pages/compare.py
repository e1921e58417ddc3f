"""Which method does best here, and where do they disagree?"""

import streamlit as st

from summarizer.dashboard.common import frame, show, state, widgets
from summarizer.dashboard.compare import charts, outside, panels, references

frame.heading("Which method does best here, and where do they disagree?")
widgets.compared_methods()
references.written()
outside.draw()
with st.container(horizontal=True, vertical_alignment="center"):
    assessing = st.toggle(
        "Be the assessor", key="assessing", persist_state="session", help="Rank the sentences yourself."
    )
    with st.popover("More options"):
        widgets.scoring()
    widgets.undo_and_redo()
with st.container():
    if assessing:
        references.assessor()

comparison = panels.comparison()
with st.container():
    panels.verdict(comparison)
    if comparison.references:
        show.chart(charts.rouge_scores(comparison), "rouge")
        panels.score_tables(comparison)
    panels.lengths(comparison)
panels.side_by_side(comparison)

left, right = st.columns(2, gap="medium")
with left:
    show.sentence_chart(charts.sentence_grid(comparison, state.session().selected), "grid")
    panels.selected_ranks(comparison)
with right:
    show.chart(charts.agreement_matrix(comparison), "agreement")
panels.details(comparison)
