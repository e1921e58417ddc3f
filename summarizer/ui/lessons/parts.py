"""What lessons are made of."""

import streamlit as st

from summarizer.document import Document
from summarizer.lessons import tiny_document
from summarizer.summary import Summary
from summarizer.ui import show
from summarizer.ui.why import explained


def editable(label: str, key: str, example: str) -> str:
    key = f"lesson-{key}"
    st.session_state.setdefault(key, example)
    text = st.text_area(
        f"{label} (edit it, then click outside the box)", key=key, height="content", persist_state="session"
    )
    if text != example:
        st.button(
            "Restore the example",
            key=f"{key}-restore",
            type="tertiary",
            on_click=st.session_state.__setitem__,
            args=[key, example],
        )
    return text


def lesson_document(key: str, example: str) -> Document:
    return tiny_document(editable("The text", key, example))


def step(title: str, text: str) -> None:
    show.section(title)
    st.html(f"<p>{show.safe(text)}</p>")


def choose_sentence(document: Document, key: str, first: int = 0) -> int:
    numbers = range(1, len(document) + 1)
    return (
        st.segmented_control("Sentence", numbers, default=first + 1, required=True, key=f"{key}-of-{len(document)}") - 1
    )


def look_inside(summary: Summary) -> None:
    index = choose_sentence(summary.document, summary.method.name, int(summary.ranking.order[0]))
    st.html(f'<div class="why">{explained(summary, index)}</div>')
