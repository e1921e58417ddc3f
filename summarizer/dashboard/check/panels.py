"""The pieces of the Check page."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from summarizer.dashboard.common import reader, show, views, widgets
from summarizer.dashboard.common.state import change, do, remember, session
from summarizer.document import Passage
from summarizer.explore.check import ABOUT_SUPPORT, Checked, Claim, check
from summarizer.explore.check.marking import shared_words
from summarizer.languages.characters import collapse
from summarizer.meaning import is_at_hand, knows
from summarizer.readers import read_text
from summarizer.summary.export import EXPORTS, as_file, file_name, render_report
from summarizer.workspace.samples import DEFAULT_SAMPLE, summary_to_check
from summarizer.workspace.work import Work


def _text() -> str:
    """The user's own summary, or the one that comes with a sample."""
    work = session().work
    return work.checked or (summary_to_check(work.sample) if work.sample else "")


def _with_file(work: Work, data: bytes, name: str) -> Work:
    return replace(work, checked=read_text(data, name) or " ")


def summary_box() -> None:
    """The summary to check, pasted or uploaded."""
    work = session().work
    paste, upload = st.columns([3, 2])
    with paste:
        # A space keeps an emptied box empty, where nothing at all would bring the sample's summary back.
        widgets.bound(
            st.text_area,
            "The summary to check",
            "checked",
            _text(),
            lambda work, text: replace(work, checked=text or " "),
            placeholder="Paste a summary from a colleague or a chat model. Bullets and Markdown are fine.",
            height=150,
        )
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button("Check", type="primary")  # leaving the box is what sends its text
            widgets.undo_and_redo()
    with upload:
        widgets.uploader(
            "Or upload it",
            "summary-file",
            lambda files: change(partial(_with_file, data=files[0][0], name=files[0][1])),
            several=False,
        )
        with st.container(gap="xsmall"):
            widgets.meaning_switch()
    with st.container():
        if work.sample and not work.checked:
            show.small(
                "This is a model-written sample. Replace it with your own, or open your document in the sidebar."
            )


def result() -> Checked | None:
    """The checked summary. Until there is one to check, a line says what to do."""
    work, document, text = session().work, session().document, _text()
    if not text.strip():
        show.paragraph(
            "Paste or upload a summary of this document, and press “Check”. Each of its sentences is then shown "
            "beside its sources, and figures, dates and names that differ are flagged."
        )
        widgets.edit_button("Show a sample instead", lambda work: work.with_sample(DEFAULT_SAMPLE), type="tertiary")
        return None
    # Merely opening the page fetches nothing.
    meaning = work.meaning and knows(document.rules) and (bool(work.checked) or is_at_hand())
    return remember(("check", text, meaning), lambda: check(document, text, meaning=meaning), "Checking…")


def _actions() -> views.Actions:
    return {**reader.actions(), "select": lambda index: do(lambda visit: visit.select(index, asking_why=False))}


def claims(checked: Checked) -> None:
    """Each sentence beside what it rests on."""
    with st.container(horizontal=True, vertical_alignment="center"):
        show.section("Sentence by sentence", checked.caption)
        only_doubtful = st.toggle("Only the doubtful ones", key="doubtful", persist_state="session")
        with st.popover("Download", type="tertiary", key="downloads"):
            for form in EXPORTS.values():
                content = partial(lambda form: as_file(render_report(checked, form), form.suffix), form)
                name = file_name(checked.document.name, f"check{form.suffix}")
                widgets.download(form.label, content, name, form.mime, width="stretch")
    show.small(f"{ABOUT_SUPPORT} Shared words are marked.")
    numbered = enumerate(checked.claims, 1)
    items = [_item(checked, number, claim) for number, claim in numbered if claim.is_doubtful or not only_doubtful]
    views.claim_list("claims", items, _actions())
    with st.container():
        if not items:
            show.small("No sentence has a flag or weak support.")


def _item(checked: Checked, number: int, claim: Claim) -> dict[str, Any]:
    document = checked.document
    lines = [collapse(one.text) for one in claim.sources]
    standing, word = (
        ("flagged", " · ⚑ Flagged") if claim.flags else ("weak", " · Weak") if claim.is_doubtful else ("", "")
    )
    return {
        "standing": standing,
        "label": f"{number}. Support {claim.support:.2f}{word}",
        "pieces": shared_words(claim.plain, lines, document.rules),
        "flags": [
            {"title": f"{flag.kind.capitalize()} “{flag.text}”:", "message": flag.message} for flag in claim.flags
        ],
        "sources": [
            {"index": one.index, "start": one.start, "pieces": shared_words(line, [claim.plain], document.rules)}
            | reader.citation_of(one)
            for one, line in zip(claim.sources, lines, strict=True)
        ],
    }


def left_out(checked: Checked) -> None:
    """The document's main sentences that the summary does not cover."""
    note = "The document's main sentences that this summary does not cover."
    show.section("Left out", note if checked.omitted else "It covers each of the document's main sentences.")
    views.sentence_list("omitted", [reader.cited(one.index) | {"buttons": {}} for one in checked.omitted], _actions())


def document(checked: Checked) -> None:
    """The document, with the sources marked in it."""
    picks = sorted({index for claim in checked.claims for index in claim.indices})
    passages = [one for claim in checked.claims for one in claim.sources if isinstance(one, Passage)]
    reader.draw(picks, _actions(), passages=list(dict.fromkeys(passages)))
