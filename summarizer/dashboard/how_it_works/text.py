"""The one text that all lessons work on."""

import re

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.state import session
from summarizer.document import Document, Source
from summarizer.document.source import Reading
from summarizer.errors import LimitError, SummarizerError
from summarizer.languages.characters import collapse, is_finished, normalize
from summarizer.structure.blocks import BULLET, Block, Role
from summarizer.structure.content import Content

MOST_CHARACTERS, MOST_SENTENCES = 3000, 20
_KEPT_TEXTS = 20


def check_tiny(text: str) -> None:
    """Refuse a text that is too long for a lesson."""
    if len(text) > MOST_CHARACTERS:
        raise LimitError(
            f"A lesson's text may have {MOST_CHARACTERS:,} characters. Shorten it, or use the other pages."
        )


def tiny_document(text: str) -> Document:
    """Every line counts, and ends a sentence unless the next goes on in lower case. A title stands alone at the top."""
    check_tiny(text)
    text = normalize(text).strip()
    first, _, rest = text.partition("\n")
    has_title = re.match(r"[ \t]*\n", rest) is not None and not is_finished(first.strip()) and is_finished(rest)
    lines: list[str] = []
    for line in filter(None, map(collapse, (rest if has_title else text).split("\n"))):
        if lines and line[0].islower() and not text.islower() and not is_finished(lines[-1]):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    blocks = [Block(collapse(first), Role.HEADING)] if has_title else []
    blocks += [Block(line, list_item=BULLET.match(line) is not None) for line in lines]
    document = Document.from_sources([Source(Reading(Content(tuple(blocks), collapse(first) if has_title else None)))])
    if len(document) > MOST_SENTENCES:
        raise LimitError(f"A lesson's text may have {MOST_SENTENCES} sentences. Shorten it, or use the other pages.")
    return document


def _texts() -> list[str | None]:
    """The texts so far, the present one last. None stands for each lesson's own example."""
    return st.session_state.setdefault("lesson-texts", [None])


def is_example() -> bool:
    """Whether the lessons are on their own examples."""
    return _texts()[-1] is None


def lesson_document(example: str) -> Document | None:
    """The box with the text, and its document. None, with the cause on the page, where it cannot be used."""
    texts = _texts()

    def edited(text: str | None) -> None:
        session().unstored["lesson"] = text is not None
        texts[:] = [*texts[-_KEPT_TEXTS:], text]

    text = example if texts[-1] is None else texts[-1]
    label = "The text (edit it, then click outside the box; every lesson will use it)"
    widgets.follow(st.text_area, label, "lesson-text", text, edited, height="content")
    with st.container(horizontal=True):
        if len(texts) > 1:
            st.button(
                "Undo the last change", type="tertiary", on_click=texts.__delitem__, args=[slice(len(texts) - 1, None)]
            )
        if not is_example():
            st.button("Restore the examples", type="tertiary", on_click=edited, args=[None])
    try:
        return tiny_document(text)
    except SummarizerError as error:
        show.error(str(error))
        return None
