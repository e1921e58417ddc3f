"""The summaries from elsewhere that the Compare page sets beside the methods."""

from functools import partial

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.state import Visit, do, session
from summarizer.explore.check import sentences_to_check
from summarizer.workspace.work import Work

_SHOWN_CHARACTERS = 600


def _note_draft() -> None:
    session().unstored["outside"] = bool(st.session_state["outside-text"].strip())


def _add() -> None:
    name, text = st.session_state["outside-name"], st.session_state["outside-text"]

    def add(visit: Visit) -> None:
        sentences_to_check(text, visit.document)
        visit.edit(lambda work: work.with_outside(name, text))

    st.session_state["outside-before"] = set(session().work.outside)
    do(add)


def draw() -> None:
    """Those that were added, and the way to add one."""
    work = session().work
    # The boxes empty themselves only once their text is in the work, so that a refusal loses nothing.
    if work.outside.keys() - st.session_state.pop("outside-before", work.outside):
        st.session_state.update({"outside-name": "", "outside-text": ""})
        _note_draft()
    with st.expander("Outside summaries", key="outside-summaries"):
        with st.container():
            for name, text in work.outside.items():
                with st.container(horizontal=True, wrap=False):
                    show.small(f"{name}: {text[:_SHOWN_CHARACTERS]}{'…' * (len(text) > _SHOWN_CHARACTERS)}")
                    remove = partial(Work.without_outside, name=name)
                    widgets.edit_button("Remove", remove, key=f"outside-{hash(name)}", type="tertiary")
        st.text_input("Its name", key="outside-name", persist_state="session", placeholder="Such as the model's")
        st.text_area(
            "Paste a summary from another system", key="outside-text", persist_state="session", on_change=_note_draft
        )
        st.button("Add it as a row", on_click=_add)
