"""The one box for a question, its closest sentences, and the focus that it can become."""

from dataclasses import replace
from functools import partial

import streamlit as st

from summarizer.dashboard.common import show, views, widgets
from summarizer.dashboard.common.state import remember, session
from summarizer.dashboard.summarize import editing
from summarizer.errors import SummarizerError
from summarizer.explore.ask import MAX_QUESTION_CHARACTERS, Answer, ask
from summarizer.meaning import is_at_hand, knows
from summarizer.methods import METHODS
from summarizer.summary import Summary
from summarizer.workspace.work import Work

_FEW, _MORE = 3, 10


def question(summary: Summary) -> None:
    """The box, with its answers under it."""
    work, document = session().work, session().document
    hint = "A question or a subject, such as: Who pays?"
    with st.container(gap="xsmall"):
        widgets.work_field(
            st.text_input, "Ask the document", "question", placeholder=hint, max_chars=MAX_QUESTION_CHARACTERS
        )
        with st.container(gap=None):
            if work.question.strip() or not is_at_hand():
                widgets.meaning_switch()
        if not work.question.strip():
            return
        meaning = work.meaning and knows(document.rules)
        try:
            answer = remember(
                ("answer", work.question, meaning),
                lambda: ask(document, work.question, _MORE, meaning=meaning),
                "Looking for the closest sentences…",
            )
        except SummarizerError as error:
            show.error(str(error))
        else:
            with st.container(border=True, gap="xsmall", key="answer"):
                _answers(answer, summary)


def focus() -> None:
    """The line under the summary's heading that says what it is focused on."""
    work = session().work
    method = work.brief_method
    with st.container():
        if not work.focus:
            return
        with st.container(horizontal=True, vertical_alignment="center", key="focus"):
            show.small(
                f"The summary is focused on “{work.focus}”."
                if method.takes_focus()
                else f"{method.label} takes no focus, so “{work.focus}” does not count."
            )
            widgets.edit_button("Clear the focus", lambda work: replace(work, focus=""), type="tertiary")


def _answers(answer: Answer, summary: Summary) -> None:
    document = answer.document
    show.notices(notice for notice in answer.notices if notice not in (*document.notices, *summary.notices))
    how = "by meaning" if answer.by_meaning else "by shared words"
    how += "" if knows(document.rules) else ", as the language model knows only English"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show.section("Closest sentences")
        widgets.edit_button("Clear", lambda work: replace(work, question=""), type="tertiary")
    show.small(
        f"Found {how}; the answer may not be among them, and text that is set aside is not searched. "
        "Asking does not change the summary below."
    )
    shown = _MORE if st.session_state.get("more-for") == answer.question else _FEW
    items = [
        editing.pinnable(index, summary) | {"neighbours": [document.neighbour(index, step) for step in (-1, 1)]}
        for index in answer.indices[:shown]
    ]
    views.sentence_list("answers", items, editing.actions())
    with st.container(horizontal=True, key="answer-buttons", gap="small"):
        if len(answer.indices) > shown:
            st.button(
                "Show more", type="tertiary", on_click=st.session_state.update, args=[{"more-for": answer.question}]
            )
        able = summary.method.takes_focus()
        others = ", ".join(kind.label for kind in METHODS.values() if kind.takes_focus())
        widgets.edit_button(
            "Focus the summary on this",
            partial(_focused, answer=answer),
            type="tertiary",
            disabled=not able,
            help="Choose the summary anew, preferring sentences like these."
            if able
            else f"These methods take a focus: {others}.",
        )


def _focused(work: Work, answer: Answer) -> Work:
    """The focus matches just as the question did."""
    return replace(work, focus=answer.question, focus_by_meaning=answer.by_meaning, question="")
