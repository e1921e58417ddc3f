"""What does this method do, step by step, on a tiny text that I can edit?"""

import streamlit as st

from summarizer.ui import frame
from summarizer.ui.lessons import LESSONS

frame.heading("What does each method do, step by step?", about_document=False)
lesson = st.pills("Lesson", list(LESSONS), default="Evidence", required=True, key="topic", bind="query-params")
with st.container(key="lesson"):
    LESSONS[lesson]()
