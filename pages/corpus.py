"""Which method does best over many documents, and is its lead more than noise?"""

from functools import partial

import streamlit as st

from summarizer.dashboard.common import frame, show, widgets
from summarizer.dashboard.corpus import charts, choosing, panels

choosing.follow_click()
frame.heading("Which method does best over many documents, and is its lead more than noise?", about_document=False)
choosing.controls()
widgets.compared_methods()
measure = panels.measure_choice()

evaluation = choosing.evaluation_of(choosing.rows_to_score())
if measure not in evaluation.measures:  # every document with labels failed
    measure = evaluation.measures[0]
with st.container():
    panels.overview(evaluation, measure)

left, right = st.columns(2, gap="medium")
with left:
    show.chart(charts.leaderboard(evaluation, measure), "leaderboard")
with right:
    show.chart(charts.mean_scores(evaluation, measure), "means")
panels.leaderboard_table(evaluation, measure)
panels.downloads(evaluation, measure)

left, right = st.columns(2, gap="medium")
with left:
    show.chart(charts.recall_by_length(evaluation, measure), "lengths", partial(choosing.open_document, evaluation))
with right:
    panels.duel(evaluation, measure)
panels.swept(measure)
