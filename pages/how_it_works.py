"""What does this method do, step by step, on a tiny text that I can edit?"""

import streamlit as st

from summarizer.dashboard.common import frame
from summarizer.dashboard.how_it_works import LESSONS
from summarizer.dashboard.how_it_works.text import lesson_document

frame.heading("What does each method do, step by step?", about_document=False)
lesson = st.pills(
    "Lesson", list(LESSONS), default="Evidence", required=True, wrap=True, key="topic", bind="query-params"
)
with st.container(key="lesson"):
    if document := lesson_document(LESSONS[lesson].EXAMPLE):
        LESSONS[lesson].teach(document)
