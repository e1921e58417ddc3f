"""What does the threshold label, and did the classifier learn anything?"""

import streamlit as st

from summarizer.charts import lsa_nb as charts
from summarizer.ui import classifier, frame, show, state, views, widgets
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
show.sentence_chart(charts.concept_map(explanation, state.session().selected), "concepts")

with st.container():
    if fit := explanation.fit:
        classifier.scatter(explanation, fit)
        left, right = st.columns([2, 3], gap="medium")
        with left:
            show.chart(charts.elimination_curve(fit), "elimination")
        with right:
            show.section("Did it learn anything?", "Only if it beats answering “no” to everything.")
            classifier.confusion_matrix(fit.confusion)
            classifier.measures(explanation, fit)

show.section("The result")
choices = {
    "Best by log-odds, within the length": summary.selected,
    "The paper's: all predicted 1": explanation.paper_summary,
}
shown = st.segmented_control(
    "Highlight", list(choices), default=next(iter(choices)), required=True, key="highlight"
)
show.small(f"Sentences highlighted: {len(choices[shown]):,} of {len(summary.document):,}")
left, right = st.columns([3, 2], gap="medium")
with left:
    views.document_view("document", choices[shown])
with right:
    why_selected(summary)
