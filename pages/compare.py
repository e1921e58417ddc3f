"""Which method does best here, and where do they disagree?"""

import streamlit as st

from summarizer.charts import comparison as charts
from summarizer.ui import comparing, frame, show, state, widgets

frame.heading("Which method does best here, and where do they disagree?")
widgets.compared_methods()
comparing.references()
with st.container(horizontal=True, vertical_alignment="center"):
    assessing = st.toggle(
        "Be the assessor", key="assessing", persist_state="session", help="Rank the sentences yourself."
    )
    with st.popover("More options"):
        widgets.protocol()
with st.container():
    if assessing:
        comparing.assessor()

comparison = comparing.comparison()
with st.container():
    comparing.verdict(comparison)
    if comparison.references:
        show.chart(charts.rouge_scores(comparison), "rouge")
        comparing.score_tables(comparison)
comparing.side_by_side(comparison)

left, right = st.columns(2, gap="medium")
with left:
    show.sentence_chart(charts.sentence_grid(comparison, state.session().selected), "grid")
    comparing.selected_ranks(comparison)
with right:
    show.chart(charts.agreement_matrix(comparison), "agreement")
comparing.details(comparison)
