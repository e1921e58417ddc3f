"""Showing text, tables and charts. Streamlit reads Markdown in most places, so users' text goes through here."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from html import escape

import streamlit as st

from summarizer.dashboard.common import views
from summarizer.dashboard.common.charting import Chart
from summarizer.dashboard.common.state import select_sentence, session
from summarizer.methods import METHODS
from summarizer.options import option_label, options_of

_SOME_COLUMNS, _MANY_COLUMNS = 4, 7  # from which a table needs more than a phone's width, or a small tablet's
_LARGEST_PILE = 60
# The library's messages name options and flags. The pages name the controls that set them.
_CONTROLS = {
    **{name: f"“{option_label(name)}”" for kind in METHODS.values() for name in options_of(kind) if "_" in name},
    **{f"--{role}-column": f"“{role.capitalize()} column”, under More options" for role in ("text", "reference")},
}
_CONTROL_NAME = re.compile(rf"(?<= )(?:{'|'.join(_CONTROLS)})(?=[ ,]|\.$)")


class Markup(str):
    """HTML that is already escaped."""


def safe(value: object) -> str:
    """The value as HTML in which nothing is markup, unless it is `Markup`."""
    return value if isinstance(value, Markup) else escape(str(value))


def in_page_words(message: str) -> str:
    """A message of the library, naming each control as the page does."""
    return _CONTROL_NAME.sub(lambda found: _CONTROLS[found[0]], message)


def notice(text: str) -> None:
    """Something that the user should know."""
    st.html(f'<div class="notice" role="status">{escape(in_page_words(text))}</div>')


def notices(texts: Iterable[str]) -> None:
    """Any number of notices, in a place that is there even without one."""
    with st.container():
        for text in texts:
            notice(text)


def error(text: str) -> None:
    """Why an action failed."""
    st.html(f'<div class="notice error" role="alert">{escape(in_page_words(text))}</div>')


def small(text: str) -> None:
    """A line in small, grey type."""
    st.html(f'<p class="small" dir="auto">{escape(text)}</p>')


def section(title: str, note: str = "") -> None:
    """A heading, with a note beside it."""
    st.html(f'<h2 class="section">{escape(title)} <span class="small">{escape(note)}</span></h2>')


def paragraph(text: str, style: str = "") -> None:
    """Running text. `style` is a class in pages.css."""
    st.html(f'<p class="{style}" dir="auto">{safe(text)}</p>')


def table(rows: Sequence[Mapping[str, object]], style: str = "") -> None:
    """`style` is a class in pages.css."""
    if not rows:
        return
    names = list(dict.fromkeys(name for row in rows for name in row))
    rows, columns = [{name: row.get(name, "–") for name in names} for row in rows], len(names)
    size = "many-columns" if columns >= _MANY_COLUMNS else "some-columns" if columns >= _SOME_COLUMNS else ""
    head = "".join(f"<th>{safe(name)}</th>" for name in rows[0])
    body = "".join(
        "<tr>" + "".join(f'<td data-label="{escape(name)}">{safe(cell)}</td>' for name, cell in row.items()) + "</tr>"
        for row in rows
    )
    st.html(
        f'<div class="table {style} {size}"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )


def marked(pieces: Iterable[tuple[str, int]]) -> Markup:
    """A text with its ROUGE matches: shaded for a word, and underlined too for a pair."""
    parts = (f'<mark class="match{level}">{escape(text)}</mark>' if level else escape(text) for text, level in pieces)
    return Markup("".join(parts).replace("\n", "<br>"))


def chart(shown: Chart, key: str, on_click: Callable[[int], None] | None = None) -> None:
    """`on_click` gets the index that the clicked point carries."""
    with st.container(gap=None):
        note = f' <span class="small">{escape(shown.note)}</span>' if shown.note else ""
        st.html(f'<p class="chart-title">{escape(shown.title)}{note}</p>')
        views.chart_view(key, shown, on_click)
        small(shown.reading)


def sentence_chart(shown: Chart, key: str) -> None:
    """A chart in which a click selects a sentence."""
    chart(shown, key, select_sentence)


def pile(members: Sequence[int], chosen: Container[int] = ()) -> None:
    """A button for each sentence that lies at the selected one's place in a chart, as a click can reach only one."""
    selected, shown = session().selected, list(members[:_LARGEST_PILE])
    with st.container():
        if len(members) > 1:
            key = f"pile-{selected}"
            st.pills(
                f"{len(members):,} sentences lie at this point"
                + (f"; the first {len(shown)}" * (len(members) > len(shown))),
                shown,
                default=selected if selected in shown else None,
                format_func=lambda index: f"{index + 1}{' ◆' * (index in chosen)}",
                key=key,
                on_change=lambda: None if st.session_state[key] is None else select_sentence(st.session_state[key]),
                size="small",
                wrap=True,
            )
