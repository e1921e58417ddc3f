"""The custom views: the document, a list of sentences and a chart. None of them reads markup in a user's text."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from summarizer.dashboard.common.charting import Chart
from summarizer.dashboard.common.state import remember, select_sentence, session
from summarizer.dashboard.common.streamlit_internals import SELECTORS
from summarizer.dashboard.server import PLOTLY_SCRIPT
from summarizer.document import Document, Paragraph, Passage
from summarizer.structure.blocks import BULLET, Role

Actions = Mapping[str, Callable[[Any], object]]


@cache
def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _mount(view: str, key: str, data: dict[str, Any], actions: Actions, isolated: bool = True) -> None:
    handlers: Actions = {"select": select_sentence, **actions}

    def acted() -> None:
        event = st.session_state[key]["action"]
        if event and event["revision"] == session().revision and event["name"] in handlers:
            handlers[event["name"]](event["index"])

    component = st.components.v2.component(
        view,
        html=_source(f"{view}.html"),
        css=_source("views.css") if isolated else None,
        js=_source("shared.js") + _source(f"{view}.js"),
        isolate_styles=isolated,
    )
    text = json.dumps(data | {"revision": session().revision, "actions": list(actions)}, ensure_ascii=False)
    # As bytes, since Streamlit would spend a second loading pandas to look for tables in anything else.
    component(key=key, data=text.encode(errors="replace"), on_action_change=acted)


def document_view(
    key: str,
    picks: Sequence[int],
    *,
    pinned: Sequence[int] = (),
    excluded: Sequence[int] = (),
    passages: Sequence[Passage] = (),
    numbered: bool = False,
    actions: Actions | None = None,
) -> None:
    """The open document with `picks` highlighted. `numbered` shows each pick's place in that list."""
    document = session().document
    data = {
        "paragraphs": remember("paragraphs", lambda: _paragraphs(document)),
        "language": document.language,
        **_selection(),
        "passages": [_placed(document, one) for one in passages],
        "picks": list(picks),
        "pinned": list(pinned),
        "excluded": list(excluded),
        "numbered": numbered,
        "finding": session().finding,
    }
    _mount("document", key, data, actions or {})


def sentence_list(
    key: str,
    items: list[dict[str, Any]],
    actions: Actions,
    copies: Mapping[str, str] | None = None,
    reveals: bool = False,
) -> None:
    """Items have `index`, `text`, `note` and `buttons`.

    They may have a `label`, a `flag`, `pinned`, a `level`, `terms`, `neighbours`, a `value` that their buttons send in
    place of the index, and `on_page`, which makes the note a link. A list that `reveals` itself scrolls into view.
    """
    data = {"items": items, "selected": session().selected, "copies": copies or {}, "reveals": reveals}
    _mount("sentences", key, data, actions)


def original_view(key: str, data: dict[str, Any], actions: Actions) -> None:
    """One real page, with the sentences' places on it."""
    _mount("original", key, data | _selection(), actions)


def claim_list(key: str, claims: list[dict[str, Any]], actions: Actions) -> None:
    """A checked summary's sentences, each beside its sources."""
    _mount("claims", key, {"claims": claims, **_selection()}, actions)


def term_list(key: str, terms: Sequence[str], actions: Actions) -> None:
    """Terms that can be clicked."""
    _mount("terms", key, {"terms": list(terms)}, actions)


def chart_view(key: str, shown: Chart, on_click: Callable[[int], object] | None) -> None:
    """A Plotly chart that is updated in place."""
    actions = {"point": on_click} if on_click else {}
    # Plotly puts its own styles in the page's head, where an isolated view would not see them.
    _mount(
        "chart",
        key,
        {"figure": shown.to_dict(), "title": shown.title, "script": PLOTLY_SCRIPT},
        actions,
        isolated=False,
    )


def page_script(has_unsaved_work: bool) -> None:
    """The script that makes clicks safe on every page, and asks before unsaved work is left."""
    limit = st.get_option("server.maxUploadSize")

    def too_large(names: list[str]) -> None:
        errors = [f"{name}: The file is larger than {limit} MB. Split it into smaller files." for name in names]
        session().errors.extend(errors)  # no action of its own, which would clear those of the same upload

    data = {
        "unsaved": has_unsaved_work,
        "done": session().actions_done,
        "selectors": SELECTORS,
        "uploadLimit": limit * 10**6,
    }
    _mount("page", "page-script", data, {"too large": too_large}, isolated=False)


def _selection() -> dict[str, int | None]:
    """A sentence is named by its index, and a passage by its start."""
    visit = session()
    return {"selected": visit.selected, "passage": visit.passage.start if visit.passage else None}


def _placed(document: Document, passage: Passage) -> dict[str, Any]:
    """With its offsets in its paragraph, in the units of UTF-16 that a browser counts."""
    first = document.paragraphs[passage.paragraph].start
    offsets = [len(document.text[first:end].encode("utf-16-le")) // 2 for end in (passage.start, passage.end)]
    return {"start": passage.start, "paragraph": passage.paragraph, "offsets": offsets}


def _paragraphs(document: Document) -> list[dict[str, Any]]:
    shown: list[dict[str, Any]] = []
    source = page = None
    for number, paragraph in enumerate(document.paragraphs):
        if paragraph.source != source and len(document.sources) > 1:
            source, page = paragraph.source, None
            shown.append({"kind": "source", "text": document.sources[paragraph.source].name})
        if (starts_on := paragraph.block.page_at(0)) is not None and starts_on > (page or 0):
            page = starts_on
            shown.append({"kind": "page", "text": f"Page {page}"})
        block = paragraph.block
        if paragraph.sentences:
            shown.append(_prose(document, paragraph))
            continue
        if not (shown and shown[-1].get("reason") == block.role.value and block.role is not Role.HEADING):
            shown.append(
                {
                    "kind": "heading" if block.role is Role.HEADING else "skipped",
                    "reason": block.role.value,
                    "blocks": [],
                }
            )
        shown[-1]["blocks"].append([number, block.text])
    return shown


def _prose(document: Document, paragraph: Paragraph) -> dict[str, Any]:
    block, sentences = paragraph.block, paragraph.sentences
    kind = "prose" if not block.list_item else "item bullet" if BULLET.match(block.text) else "item"
    return {"kind": kind, "sentences": document.lines[sentences.start : sentences.stop]}
