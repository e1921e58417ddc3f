"""The sidebar that every page shares: the document, its pages, the length, and the user's work."""

from dataclasses import replace
from functools import partial

import streamlit as st

from summarizer.dashboard.common import keeping, show, widgets
from summarizer.dashboard.common.state import Visit, do, session
from summarizer.dashboard.storage_settings import is_shared
from summarizer.document import Source
from summarizer.languages import SUPPORTED, language_named
from summarizer.readers import read_sources
from summarizer.readers.files import MAX_FILE_BYTES, MEGABYTE
from summarizer.readers.formats import FORMATS
from summarizer.readers.web import fetch
from summarizer.summary.length import LENGTHS, Length
from summarizer.workspace.samples import sample_label, samples
from summarizer.workspace.work import Work

_UNITS = {"auto": "Automatic", "words": "Words", "sentences": "Sentences", "ratio": "Share of sentences"}
_STEPS = {"words": 25, "sentences": 1, "ratio": 0.05}


def draw() -> None:
    """Draw it."""
    with st.sidebar:
        st.html('<p class="brand">Summarizer Lab</p>')
        _choose_document()
        _open_sources()
        _length()
        _reading()
        keeping.recent_work()
        keeping.saving()


def _choose_document() -> None:
    # Visitors could reach a shared server's own network through an address.
    fetches = not is_shared(st.get_option("server.address"))
    upload, paste, sample, *web = st.tabs(["Upload", "Paste", "Sample", *["Web"] * fetches])
    if web:
        with web[0], st.form("web", border=False):
            st.text_input(
                "The address of a page or file", key="address", placeholder="https://", persist_state="session"
            )
            st.form_submit_button("Fetch and summarize", on_click=_open_address, type="primary")
    with upload:
        formats = ", ".join(one.label for one in FORMATS)
        widgets.uploader(
            f"Drop PDF, Word or other files, of up to {MAX_FILE_BYTES // MEGABYTE} MB each.",
            "upload",
            _open_files,
            help=f"It reads {formats} and saved work.",
        )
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
    st.checkbox(
        "Add to what is open",
        key="adding",
        help="Summarize what you upload or paste together with your open documents.",
    )


def _open_files(files: widgets.Files) -> None:
    do(partial(Visit.open_files, files=files, adding=st.session_state.get("adding", False)))


def _open_pasted() -> None:
    text, adding = st.session_state["pasted"], st.session_state.get("adding", False)
    do(lambda visit: visit.open_sources([Source.of_text(text)], adding))


def _open_address() -> None:
    address, adding = st.session_state["address"], st.session_state.get("adding", False)
    do(lambda visit: visit.open_sources(read_sources(*fetch(address)), adding))


def _close(visit: Visit, key: str) -> None:
    had_references = bool(visit.work.references)
    visit.edit(lambda work: work.without_source(key))
    if had_references and not visit.work.references:
        visit.notices.append("The reference summaries were closed with their document. Recent work still has both.")


def _open_sources() -> None:
    visit = session()
    sources = visit.document.sources
    with st.container(gap="xsmall"):
        for number, source in enumerate(sources):
            key = source.reading.key
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                show.small(f"Open: {'a fictional sample' if visit.work.sample else source.name or 'pasted text'}")
                if len(sources) > 1:
                    widgets.action_button(
                        "Close", partial(_close, key=key), key=f"close-{number}-{key}", type="tertiary"
                    )
            if source.page_count:
                widgets.bound(
                    st.text_input,
                    f"Pages (of {source.page_count:,})",
                    f"pages-{number}-{key}",
                    str(source.pages or ""),
                    partial(_with_pages, key=key),
                    placeholder="All, or as in 1-6,9",
                )
        if visit.previous:
            back = partial(Visit.reopen, entry_id=visit.previous)
            widgets.action_button("Back to the previous document", back, type="tertiary", icon=":material/undo:")


def _with_pages(work: Work, pages: str, key: str) -> Work:
    return work.with_pages(key, pages) if key in work.keys else work


def _length() -> None:
    length = session().work.length
    amounts = st.session_state.setdefault("amounts", {unit: one.default for unit, one in LENGTHS.items()})
    with st.container(gap="xsmall"):
        widgets.bound(
            st.selectbox,
            "Length",
            "unit",
            length.unit or "auto",
            lambda work, unit: replace(work, length=Length.of(**{unit: amounts.get(unit)})),
            options=list(_UNITS),
            format_func=_UNITS.__getitem__,
            help="Automatic is 150 words, or 30% of the document if that is less.",
        )
        if unit := length.unit:
            amounts[unit], declared = length.amount, LENGTHS[unit]
            number = type(declared.default)
            widgets.bound(
                st.number_input,
                declared.help,
                f"length-{unit}",
                length.amount,
                lambda work, amount: replace(work, length=Length.of(**{unit: amount})),
                min_value=number(declared.low),
                max_value=number(declared.high),
                step=_STEPS[unit],
                format="%d" if number is int else "%.6g",
            )


def _reading() -> None:
    visit = session()
    codes = sorted({*SUPPORTED, *filter(None, [visit.work.language])}, key=lambda code: language_named(code).name)
    widgets.bound(
        st.selectbox,
        "Language" if visit.work.language else f"Language (detected: {visit.document.rules.name})",
        "language",
        visit.work.language or "",
        lambda work, code: replace(work, language=code or None),
        options=["", *codes],
        format_func=lambda code: language_named(code).name if code else "Detect",
    )
    widgets.work_field(
        st.toggle,
        "Rank everything",
        "include_all",
        help="Take headings, tables, footnotes and all else that is greyed back in.",
    )
