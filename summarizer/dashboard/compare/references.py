"""What the Compare page scores against: written references, and the rankings of assessors."""

from functools import partial

import streamlit as st

from summarizer.dashboard.common import show, views, widgets
from summarizer.dashboard.common.state import Visit, change, do, session
from summarizer.evaluation.protocols import PAPER_SHARE
from summarizer.readers import read_source
from summarizer.workspace.marks import Mark, marked
from summarizer.workspace.work import Work

_SHOWN_CHARACTERS = 600
_FIRST_ASSESSOR = "Assessor 1"


def _add_pasted() -> None:
    text = st.session_state["reference"]
    change(lambda work: work.with_reference("Pasted reference", text))
    st.session_state["reference"] = ""
    _note_draft()


def _note_draft() -> None:
    session().unstored["reference"] = bool(st.session_state["reference"].strip())


def _add_files(files: widgets.Files) -> None:
    for data, name in files:
        change(partial(_with_file, data=data, name=name))


def _with_file(work: Work, data: bytes, name: str) -> Work:
    return work.with_reference(name, read_source(data, name).text)


def written() -> None:
    """The reference summaries, and the ways to add one."""
    work = session().work
    is_first = not work.references and not work.assessors
    with st.expander(
        "Reference summaries", expanded=is_first or bool(st.session_state.get("reference")), key="written"
    ):
        with st.container():
            for name, text in work.references.items():
                with st.container(horizontal=True, wrap=False):
                    show.small(f"{name}: {text[:_SHOWN_CHARACTERS]}")
                    remove = partial(Work.without_reference, name=name)
                    widgets.edit_button("Remove", remove, key=f"reference-{hash(name)}", type="tertiary")
        paste, upload = st.columns(2)
        with paste:
            # It is in no form, as a form would drop its text on a change of page.
            st.text_area("Paste a reference summary", key="reference", persist_state="session", on_change=_note_draft)
            st.button("Add reference", on_click=_add_pasted)
        with upload:
            widgets.uploader("Or upload one or several", "references", _add_files)


def _assessor() -> str:
    return st.session_state["assessor"].strip() or _FIRST_ASSESSOR


def _toggle(index: int) -> None:
    # The name is read now, as it may have been typed since the page was drawn.
    name, mark = _assessor(), Mark.on(session().document, index)
    do(partial(Visit.select, index=index, asking_why=False))
    change(lambda work: work.toggle_ranked(name, mark))


def assessor() -> None:
    """The document, in which clicks rank sentences, beside the rankings so far."""
    work, document = session().work, session().document
    st.session_state.setdefault("assessor", [_FIRST_ASSESSOR, *work.assessors][-1])
    left, right = st.columns([2, 3])
    with left:
        st.text_input(
            "Assessor's name",
            key="assessor",
            persist_state="session",
            help="Type a new name to start another ranking.",
        )
        ranked = marked(work.assessors.get(_assessor(), ()), document)
        show.small(
            "Click sentences in order of importance; click again to take one back. The paper's assessors ranked "
            f"30% of the sentences, which here is {PAPER_SHARE.sentence_count(document):,}. Ranked so far: "
            f"{len(ranked)}."
        )
        items = [
            {"index": index, "text": document.lines[index], "note": f"Rank {place}", "buttons": {"remove": "Remove"}}
            for place, index in enumerate(ranked, 1)
        ]
        views.sentence_list("ranked", items, {"remove": _toggle})
        for name, marks in work.assessors.items():
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                show.small(f"{name}: {len(marks)} ranked")
                delete = partial(Work.without_assessor, name=name)
                widgets.edit_button("Delete ranking", delete, key=f"assessor-{hash(name)}", type="tertiary")
    with right:
        views.document_view("assessed", ranked, numbered=True, actions={"select": _toggle})
