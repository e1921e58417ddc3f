"""Does that hold over many documents, or is it noise?"""

from functools import partial

import streamlit as st

from summarizer.charts import corpus as charts
from summarizer.evaluation.comparison import MEASURE_LABELS
from summarizer.ui import corpus, frame, show, state, widgets

corpus.follow_click()
frame.heading("Does it hold over many documents, or is it noise?", about_document=False)
corpus.choose()
widgets.compared_methods()

evaluation = corpus.run({name: method or name for name, method in state.session().work.contenders.items()})
with st.container():
    corpus.overview(evaluation)
measure = st.segmented_control(
    "Measure", evaluation.measures, default="rouge1", required=True, format_func=MEASURE_LABELS.__getitem__
)

left, right = st.columns(2, gap="medium")
with left:
    show.chart(charts.leaderboard(evaluation, measure), "leaderboard")
with right:
    show.chart(charts.mean_scores(evaluation, measure), "means")
corpus.leaderboard_table(evaluation, measure)
corpus.downloads(evaluation)

left, right = st.columns(2, gap="medium")
with left:
    show.chart(charts.recall_by_length(evaluation, measure), "lengths", partial(corpus.open_document, evaluation))
with right:
    corpus.duel(evaluation, measure)
corpus.sweep(measure)
