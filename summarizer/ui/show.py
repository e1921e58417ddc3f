"""Showing text, tables and charts. Streamlit reads Markdown in most places, so users' text goes through here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from html import escape

import streamlit as st

from summarizer.charts.base import Chart
from summarizer.document import Document
from summarizer.ui import views
from summarizer.ui.state import select_sentence


class Markup(str):
    """HTML that is already escaped."""


def safe(value: object) -> str:
    return value if isinstance(value, Markup) else escape(str(value))


def notice(text: str) -> None:
    st.html(f'<div class="notice" role="status">{escape(text)}</div>')


def notices(texts: Iterable[str]) -> None:
    with st.container():
        for text in texts:
            notice(text)


def error(text: str) -> None:
    st.html(f'<div class="notice error" role="alert">{escape(text)}</div>')


def small(text: str) -> None:
    st.html(f'<p class="small" dir="auto">{escape(text)}</p>')


def section(title: str, note: str = "") -> None:
    st.html(f'<h2 class="section">{escape(title)} <span class="small">{escape(note)}</span></h2>')


def place(document: Document, index: int) -> str:
    """A sentence's citation, without what the page's heading says already."""
    sentence = document.sentences[index]
    source = sentence.source if len(document.sources) > 1 else None
    section = None if sentence.section == document.title else sentence.section
    return replace(sentence, source=source, section=section).citation


def table(rows: Sequence[Mapping[str, object]], style: str = "") -> None:
    """`style` is a class in pages.css."""
    head = "".join(f"<th>{safe(name)}</th>" for name in rows[0])
    body = "".join("<tr>" + "".join(f"<td>{safe(cell)}</td>" for cell in row.values()) + "</tr>" for row in rows)
    st.html(f'<div class="table {style}"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>')


def marked(pieces: Iterable[tuple[str, int]]) -> Markup:
    """A text with its ROUGE matches: shaded for a word, and underlined too for a pair."""
    parts = (f'<mark class="match{level}">{escape(text)}</mark>' if level else escape(text) for text, level in pieces)
    return Markup("".join(parts).replace("\n", "<br>"))


def chart(shown: Chart, key: str, on_click: Callable[[int], None] | None = None) -> None:
    """`on_click` gets the index that the clicked point carries."""
    with st.container(gap=None):
        views.chart_view(key, shown, on_click)
        small(shown.reading)


def sentence_chart(shown: Chart, key: str) -> None:
    chart(shown, key, select_sentence)
