"""What surrounds every page: its style and script, the messages at its top, and its address."""

import html
from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from summarizer.dashboard.common import show, streamlit_internals, views, widgets
from summarizer.dashboard.common.progress_bar import showing_progress
from summarizer.dashboard.common.state import Visit, do, session
from summarizer.dashboard.storage_settings import HOUR
from summarizer.errors import SummarizerError
from summarizer.version import VERSION
from summarizer.workspace.work import Work

_STYLE = Path(__file__).with_name("pages.css").read_text(encoding="utf-8") + streamlit_internals.STYLE
# Streamlit would fetch an emoji or a named icon from the internet.
_ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
<path d="M1 3h14M1 13h9" stroke="#8b929e" stroke-width="2"/>
<path d="M1 8h14" stroke="#e69f00" stroke-width="4"/></svg>"""
_SIDEBAR_WIDTH = 280
_KEPT_BY_WIDGETS = ("topic", "view")  # the open lesson and tab, which their widgets put into the address


def configure() -> None:
    """Set up the window. It must come before anything is drawn."""
    st.set_page_config(page_icon=_ICON, layout="wide", initial_sidebar_state=_SIDEBAR_WIDTH)
    st.html(f"<style>{_STYLE}</style>")


def run(page: st.Page, sidebar: Callable[[], None]) -> None:
    """Carry out the visitor's last action, and then draw the sidebar and the page."""
    with showing_progress():
        _run(page, sidebar)


def _run(page: st.Page, sidebar: Callable[[], None]) -> None:
    with st.spinner("Reading…", show_time=True):
        visit = session()
        if st.session_state.setdefault("page", page.title) != page.title:
            st.session_state["page"], visit.asking_why = page.title, False
            visit.dismiss()
        if streamlit_internals.came_by_history():
            do(partial(Visit.follow, query=st.query_params.to_dict()))
        visit.run_actions()
    sidebar()
    with st.container(key="unseen"):
        views.page_script(visit.has_unsaved_work or any(visit.unstored.values()))
        _run_again_on_reconnecting()
    # Always there, so that a message coming or going does not rebuild the page under it.
    with st.container(key="messages", gap="xsmall"):
        _messages(visit)
    _update_address(visit)
    try:
        page.run()
    except SummarizerError as error:
        show.error(str(error))
    _update_address(visit)
    if widgets.announced_fetch_is_done():
        st.rerun()


@st.fragment(run_every=24 * HOUR)
def _run_again_on_reconnecting() -> None:
    """A tab with a timed fragment runs its page as soon as it reconnects. Any other would keep dead buttons."""


def _update_address(visit: Visit) -> None:
    if visit.link != {key: value for key, value in st.query_params.items() if key not in _KEPT_BY_WIDGETS}:
        st.query_params.from_dict(visit.link)


def _messages(visit: Visit) -> None:
    for error in visit.errors:
        show.error(error)
    for notice in visit.notices:
        show.notice(notice)
    if visit.errors or visit.notices:
        widgets.action_button("Dismiss", Visit.dismiss, type="tertiary")


def heading(question: str, about_document: bool = True) -> None:
    """The page's question, under the name of the document that it is asked of."""
    if not about_document:
        st.html(f'<h1 class="page">{question}</h1>')
        return
    work, document = session().work, session().document
    st.html(f'<h1 class="page" dir="auto">{html.escape(document.name)}</h1><p class="question">{question}</p>')
    with st.container():
        if count := work.marks_out_of_view(document):
            show.notice(
                f"Pinned, removed or ranked sentences that are out of view: {count}. They count again when you "
                "bring back their pages, or switch on “Rank everything”."
            )
        if work.read_by != VERSION and any(source.data for source in work.sources):
            with st.container(horizontal=True, vertical_alignment="center"):
                show.notice(
                    f"This work is shown as release {work.read_by} read it. Your pins follow if you read it again."
                )
                widgets.edit_button("Read it again", Work.read_anew)
