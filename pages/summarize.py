"""What matters in this document, where does it stand, and why this sentence?"""

import streamlit as st

from summarizer.dashboard.common import frame, show, state
from summarizer.dashboard.common.why import why_selected
from summarizer.dashboard.summarize import panels

method = state.session().work.brief_method
frame.heading(f"{method.label}: {method.description()}")
panels.method_choice()
summary = state.brief()
show.notices(summary.notices)

left, middle, right = st.columns([10, 12, 8])
with left:
    panels.focus()
    panels.toolbar(summary)
    panels.summary_list(summary)
with middle:
    panels.document(summary)
with right:
    why, left_out = panels.side_tabs()
    with why:
        why_selected(summary, border=False)
    with left_out:
        panels.left_out(summary)
