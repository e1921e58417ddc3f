"""What is each sentence's opinion, and what does word reduction change?"""

import streamlit as st

from summarizer.charts import evidence as charts
from summarizer.methods import make_method
from summarizer.methods.evidence import REDUCTIONS
from summarizer.ui import evidence, frame, show, state, widgets
from summarizer.ui.why import why_selected

frame.heading("What is each sentence's opinion, and what does word reduction change?")
with st.container(horizontal=True, vertical_alignment="bottom"):
    widgets.option("evidence", "reduction")
    widgets.more_options("evidence", in_view=["reduction"])

method, selected = state.session().work.configured("evidence"), state.session().selected
summary = state.summary(method)
explanation = summary.ranking.explanation
show.notices(summary.notices)
state.remember((method, "opinions"), lambda: explanation.opinions, "Forming every sentence's opinion…")

view, panel = widgets.open_tab(["Opinion triangle", "Along the document", "Kept words", "Between reductions", "Table"])
with panel:
    left, right = st.columns([5, 3], gap="medium")
    with left:
        if view == "Opinion triangle":
            show.sentence_chart(charts.opinion_triangle(summary, selected), "triangle")
        elif view == "Along the document":
            show.sentence_chart(charts.opinions_along(explanation, selected), "along")
        elif view == "Kept words":
            show.chart(charts.kept_words(explanation), "words")
        elif view == "Between reductions":
            by_reduction = {name: state.summary(make_method(method, reduction=name)) for name in REDUCTIONS}
            show.sentence_chart(charts.reduction_changes(by_reduction, selected), "reductions")
            evidence.reduction_table(by_reduction, summary)
        else:
            evidence.opinion_table(summary)
    with right:
        why_selected(summary)
