"""The sidebar that every page shares: the document, the length, and saving."""

from dataclasses import replace
from functools import partial

import streamlit as st

from summarizer.export import file_name
from summarizer.readers import FORMATS, read_source
from summarizer.readers.files import MAX_FILE_BYTES, MEGABYTE
from summarizer.samples import sample_label, samples
from summarizer.summary import LENGTHS, Length
from summarizer.text.languages import SUPPORTED, language_named
from summarizer.text.plain import plain_source
from summarizer.ui import show, widgets
from summarizer.ui.state import change, session, undo
from summarizer.work import Work
from summarizer.work.saving import load, save

_UNITS = {"auto": "Automatic", "words": "Words", "sentences": "Sentences", "ratio": "Share of sentences"}
UPLOAD_LIMIT = MAX_FILE_BYTES // MEGABYTE


def draw() -> None:
    with st.sidebar:
        st.html('<p class="brand">Summarizer Lab</p>')
        _choose_document()
        _open_sources()
        _length()
        _reading()
        _saving()


def _choose_document() -> None:
    upload, paste, sample = st.tabs(["Upload", "Paste", "Sample"])
    with upload:
        widgets.uploader(
            "PDF, Word, HTML, Markdown, RTF or text; one or several",
            "upload",
            _open_files,
            type=list(FORMATS),
            accept_multiple_files=True,
            max_upload_size=UPLOAD_LIMIT,
        )
        st.checkbox("Add to what is open", key="adding", help="Summarize the new files together with the open ones.")
    with paste, st.form("paste", border=False):
        st.text_area("Your text", key="pasted", height=160, persist_state="session")
        st.form_submit_button("Summarize this text", on_click=_open_pasted, type="primary")
    with sample:
        widgets.bound(
            st.selectbox,
            "Fictional, model-written samples",
            "sample",
            session().work.sample,
            lambda work, name: work.with_sample(name) if name else work,
            options=list(samples()),
            format_func=sample_label,
        )


def _open_files(files: list[tuple[bytes, str]]) -> None:
    place = Work.with_more_sources if st.session_state.get("adding") else Work.with_sources
    change(lambda work: place(work, [read_source(*file) for file in files]))


def _open_pasted() -> None:
    change(lambda work: work.with_sources([plain_source(st.session_state["pasted"])]))


def _open_sources() -> None:
    current = session()
    sources = current.document.sources
    with st.container(gap="xsmall"):
        for number, source in enumerate(sources):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                name = "a fictional sample" if current.work.sample else source.name or "pasted text"
                show.small(f"Open: {name}")
                if len(sources) > 1:
                    widgets.edit_button(
                        "Close", partial(Work.without_source, number=number), key=f"close-{number}", type="tertiary"
                    )
        if current.history and current.history[-1].sources is not current.work.sources:
            st.button("Back to the previous document", type="tertiary", icon=":material/undo:", on_click=undo)
        if count := max(source.page_count or 0 for source in sources):
            widgets.work_field(st.text_input, f"Pages (of {count:,})", "pages", placeholder="All, or as in 1-6,9")


def _length() -> None:
    length = session().work.length

    def with_unit(work: Work, unit: str) -> Work:
        return replace(work, length=Length.of(**{unit: LENGTHS[unit].default}) if unit in LENGTHS else Length())

    with st.container(gap="xsmall"):
        widgets.bound(
            st.selectbox,
            "Length",
            "unit",
            length.unit or "auto",
            with_unit,
            options=list(_UNITS),
            format_func=_UNITS.__getitem__,
            help="Automatic is 150 words, or 30% of the document if that is less.",
        )
        if unit := length.unit:
            declared = LENGTHS[unit]
            number = type(declared.default)
            widgets.bound(
                st.number_input,
                declared.help,
                f"length-{unit}",
                length.amount,
                lambda work, amount: replace(work, length=Length.of(**{unit: amount})),
                min_value=number(declared.low),
                max_value=number(declared.high),
                step={"words": 25, "sentences": 1, "ratio": 0.05}[unit],
            )


def _reading() -> None:
    current = session()
    codes = list(dict.fromkeys(["", *SUPPORTED, current.work.language or ""]))
    widgets.bound(
        st.selectbox,
        "Language" if current.work.language else f"Language (detected: {current.document.rules.name})",
        "language",
        current.work.language or "",
        lambda work, code: replace(work, language=code or None),
        options=codes,
        format_func=lambda code: language_named(code).name if code else "Detect",
    )
    widgets.work_field(
        st.toggle,
        "Rank everything",
        "include_all",
        help="Take headings, tables, footnotes and all else that is greyed back in.",
    )


def _saving() -> None:
    current = session()
    work = current.work
    with st.expander("Save or reopen your work"):
        st.download_button(
            "Save work",
            lambda: save(work),
            file_name(current.document.name, "work.json"),
            "application/json",
            on_click="ignore",
            help="One file with the document, references, rankings, settings and pins.",
        )
        widgets.uploader(
            "Reopen saved work",
            "reopen",
            lambda files: change(lambda _: load(*files[0])),
            type=[".json"],
            max_upload_size=UPLOAD_LIMIT,
        )
