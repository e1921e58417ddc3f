"""What surrounds every page: its style, the messages at its top, and its link."""

import html
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from summarizer.errors import SummarizerError
from summarizer.ui import show, widgets
from summarizer.ui.state import session, undo
from summarizer.work.links import to_query

_STYLE = f"<style>{Path(__file__).with_name('pages.css').read_text(encoding='utf-8')}</style>"
# Streamlit would fetch an emoji or a named icon from the internet.
_ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
<path d="M1 3h14M1 13h9" stroke="#8b929e" stroke-width="2"/>
<path d="M1 8h14" stroke="#e69f00" stroke-width="4"/></svg>"""


def configure() -> None:
    st.set_page_config(page_icon=_ICON, layout="wide", initial_sidebar_state=280)
    st.html(_STYLE)


def run(page: StreamlitPage) -> None:
    # Always there, so that a message coming or going does not rebuild the page under it.
    messages = st.container(key="messages")
    with messages:
        _messages()
    # The open tab and lesson are in the link too, but their widgets keep those parameters themselves.
    in_link = {key: value for key, value in st.query_params.items() if key not in ("topic", "view")}
    if (query := to_query(session().work)) != in_link:
        st.query_params.from_dict(query)
    try:
        page.run()
    except SummarizerError as error:
        show.error(str(error))
        if session().history:
            st.button("Undo the last change", on_click=undo)


def _messages() -> None:
    current = session()
    for error in current.errors:
        show.error(error)
    current.errors = []
    if count := current.work.marks_elsewhere(current.document):
        with st.container(horizontal=True, vertical_alignment="center"):
            show.notice(
                f"Pinned, removed or ranked sentences that are not in this text: {count}. "
                "They do nothing here, and apply again if their text comes back."
            )
            st.button("Go back", on_click=undo, disabled=not current.history)
            widgets.edit_button("Forget them", lambda work: work.without_marks_elsewhere(current.document))


def heading(question: str, about_document: bool = True) -> None:
    """The page's question, under the name of the document that it is asked of."""
    if about_document:
        st.html(
            f'<h1 class="page" dir="auto">{html.escape(session().document.name)}</h1><p class="question">{question}</p>'
        )
    else:
        st.html(f'<h1 class="page">{question}</h1>')
