"""What does this document say, how is it laid out, and where is my question answered?"""

import streamlit as st

from summarizer.dashboard.common import frame, show, state, widgets
from summarizer.dashboard.common.why import why_selected
from summarizer.dashboard.summarize import asking, digest, outline, panels

method = state.session().work.brief_method
frame.heading(f"{method.label}. {method.helps}")
with st.container(horizontal=True, vertical_alignment="center", key="choices"):
    panels.method_choice()
    widgets.more_options(method.name, type="tertiary")
    each = digest.is_chosen()
    if not each:
        panels.way_to_side_tabs()

if each:
    digest.draw()
else:
    summary = state.brief()
    show.notices(summary.notices)
    left, middle, right = st.container(key="reading").columns([11, 12, 8])
    with left:
        asking.question(summary)
        panels.toolbar(summary)
        asking.focus()
        panels.summary_list(summary)
        panels.displaced(summary)
    with middle:
        panels.document(summary)
    with right:
        why, sections, left_out = panels.side_tabs()
        with why:
            why_selected(summary, border=False, folded=True)
        with sections:
            if sections.open:
                outline.draw(summary)
        with left_out:
            if left_out.open:
                panels.left_out(summary)
