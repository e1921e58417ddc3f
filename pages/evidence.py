"""What is each sentence's opinion, and what does word reduction change?"""

import streamlit as st

from summarizer.dashboard.common import frame, show, state, widgets
from summarizer.dashboard.common.why import why_selected
from summarizer.dashboard.evidence import charts, panels
from summarizer.methods.evidence import Evidence

frame.heading("What is each sentence's opinion, and what does word reduction change?")
with st.container(horizontal=True, vertical_alignment="bottom"):
    widgets.option(Evidence.name, "reduction")
    widgets.option(Evidence.name, "size", width=150)
    widgets.more_options(Evidence.name, in_view=["reduction", "size"])

method, selected = state.session().work.configured(Evidence.name), state.session().selected
summary = state.summary(method)
explanation = summary.ranking.explanation
show.notices(summary.notices)
panels.kept_words(explanation)
state.remember((method, "opinions"), lambda: explanation.opinions, "Forming every sentence's opinion…")

view, panel = widgets.open_tab(["Opinion triangle", "Along the document", "Kept words", "Between reductions", "Table"])
with panel:
    left, middle, right = st.columns([13, 10, 8])
    with left:
        if view == "Opinion triangle":
            panels.triangle(summary)
        elif view == "Along the document":
            show.sentence_chart(charts.opinions_along(explanation, selected), "along")
        elif view == "Kept words":
            show.chart(charts.kept_words(explanation), "words")
        elif view == "Between reductions":
            panels.between_reductions(summary)
        else:
            panels.opinion_table(summary)
    with middle:
        panels.highlighted(summary)
    with right:
        why_selected(summary)
