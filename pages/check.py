"""Does this summary say what the document says?"""

import streamlit as st

from summarizer.dashboard.check import panels
from summarizer.dashboard.common import frame, show

frame.heading("Does this summary say what the document says?")
panels.summary_box()
if checked := panels.result():
    show.notices(checked.notices)
    left, right = st.container(key="reading").columns([3, 2])
    with left:
        panels.claims(checked)
        panels.left_out(checked)
    with right:
        panels.document(checked)
