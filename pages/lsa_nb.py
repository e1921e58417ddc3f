"""What does the threshold label, and did the classifier learn anything?"""

import streamlit as st

from summarizer.charts import lsa_nb as charts
from summarizer.ui import classifier, frame, show, state, widgets
from summarizer.ui.why import why_selected

frame.heading("What does the threshold label, and did the classifier learn anything?")
with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
    widgets.option("lsa-nb", "threshold")
    classifier.tune_button()
    widgets.more_options("lsa-nb", in_view=["threshold"])

summary = state.summary(state.session().work.configured("lsa-nb"))
explanation = summary.ranking.explanation
show.notices(summary.notices)
with st.container():
    classifier.tuning_result()

view, panel = widgets.open_tab(["The result", "Train and test", "Did it learn anything?"])
with panel:
    if view == "The result":
        show.sentence_chart(charts.concept_map(explanation, state.session().selected), "concepts")
    left, right = st.columns([3, 2], gap="medium")
    fit = explanation.fit
    with left:
        if view == "The result":
            classifier.highlighted(summary)
        elif fit is None:
            show.small("No classifier was trained; the notice above says why.")
        elif view == "Train and test":
            classifier.scatter(explanation, fit)
        else:
            classifier.confusion_matrix(fit.confusion)
            classifier.measures(explanation, fit)
    with right:
        if fit and view == "Did it learn anything?":
            show.chart(charts.elimination_curve(fit), "elimination")
        else:
            why_selected(summary)
