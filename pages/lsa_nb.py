"""What does the threshold label, and did the classifier learn anything?"""

import streamlit as st

from summarizer.dashboard.common import frame, show, state, widgets
from summarizer.dashboard.common.why import why_selected
from summarizer.dashboard.lsa_nb import charts, panels

frame.heading("What does the threshold label, and did the classifier learn anything?")
with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
    widgets.option(panels.METHOD, "threshold")
    panels.tune_button()
    widgets.more_options(panels.METHOD, in_view=["threshold", "validation"])

summary = state.summary(state.session().work.configured(panels.METHOD))
explanation = summary.ranking.explanation
show.notices(summary.notices)
with st.container():
    panels.tuning_result()

view, panel = widgets.open_tab(["The result", "Train and test", "Did it learn anything?"])
with panel:
    if view == "The result":
        show.sentence_chart(charts.concept_map(explanation, state.session().selected), "concepts")
    left, right = st.columns([3, 2], gap="medium")
    fit, standing = explanation.fit, None
    with left:
        if view == "The result":
            summary, standing = panels.highlight_choice(summary)
            panels.highlighted(summary)
        elif fit is None:
            show.small("No classifier was trained; the notice above says why.")
        elif view == "Train and test":
            panels.scatter(explanation, fit)
        else:
            panels.validation(explanation, fit)
    with right:
        if fit and view == "Did it learn anything?":
            show.chart(charts.elimination_curve(fit), "elimination")
        else:
            why_selected(summary, standing=standing)
