"""What matters in this document, where does it stand, and why this sentence?"""

import streamlit as st

from summarizer.ui import brief, frame, show, state
from summarizer.ui.why import why_selected

method = state.session().work.brief_method
frame.heading(f"{method.label}: {method.description()}")
brief.method_choice()
summary = state.summary(method, edited=True)
show.notices(summary.notices)

left, middle, right = st.columns([10, 12, 8])
with left:
    brief.focus()
    brief.toolbar(summary)
    brief.summary_list(summary)
with middle:
    brief.document(summary)
with right:
    why, left_out = brief.side_tabs()
    with why:
        why_selected(summary, border=False)
    with left_out:
        brief.left_out(summary)
