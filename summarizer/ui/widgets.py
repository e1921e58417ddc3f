"""Widgets that show a part of the work and edit it, and the widgets that a method's options call for."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from summarizer.charts.base import method_label
from summarizer.evaluation.oracle import ORACLE
from summarizer.evaluation.protocols import PROTOCOLS
from summarizer.methods import METHODS
from summarizer.options import Option, options_of
from summarizer.ui.state import change, session
from summarizer.work import Work


def bound(
    widget: Callable[..., Any], label: str, key: str, value: Any, edit: Callable[[Work, Any], Work], **settings: Any
) -> None:
    """The work is the truth, and the widget follows it. After a refused edit it keeps what was typed."""
    followed = st.session_state.setdefault("followed", {})
    if value not in (followed.get(key, value), st.session_state.get(key, value)):
        st.session_state[key] = value
    followed[key] = value
    # A widget in a closed panel appears late, and then knows only its default.
    parameters = inspect.signature(widget).parameters
    if "index" in parameters:
        settings["index"] = None if value is None else settings["options"].index(value)
    else:
        settings["default" if "default" in parameters else "value"] = value
    widget(label, key=key, on_change=lambda: change(lambda work: edit(work, st.session_state[key])), **settings)


def work_field(widget: Callable[..., Any], label: str, name: str, **settings: Any) -> None:
    """A widget for one field of the work."""
    bound(
        widget,
        label,
        name,
        getattr(session().work, name),
        lambda work, value: replace(work, **{name: value}),
        **settings,
    )


def edit_button(label: str, edit: Callable[[Work], Work], **settings: Any) -> None:
    def clicked() -> None:
        change(edit)

    st.button(label, on_click=clicked, **settings)


def _widget_for(declared: Option) -> Callable[..., Any]:
    if declared.choices:
        return partial(st.segmented_control, options=declared.choices, required=True)
    if isinstance(declared.default, str):
        return st.text_area
    if isinstance(declared.default, int):
        return partial(st.number_input, min_value=int(declared.low), max_value=int(declared.high))
    return partial(st.slider, min_value=float(declared.low), max_value=float(declared.high), step=0.01)


def option(method: str, name: str) -> None:
    declared = options_of(METHODS[method])[name]
    bound(
        _widget_for(declared),
        name.replace("_", " ").capitalize(),
        f"{method}-{name}",
        session().work.configured(method).options[name],
        lambda work, value: work.with_option(method, name, value),
        help=declared.help,
    )


def more_options(method: str, in_view: Iterable[str] = (), **settings: Any) -> None:
    names = [name for name in options_of(METHODS[method]) if name not in (*in_view, "focus")]
    if names:
        with (popover := st.popover("More options", key=f"more-{method}", on_change="rerun", **settings)):
            for name in names if popover.open else ():
                option(method, name)


def compared_methods() -> None:
    bound(
        st.pills,
        "Methods",
        "compared",
        list(session().work.compared),
        lambda work, names: replace(work, compared=tuple(names)),
        options=[*METHODS, ORACLE],
        selection_mode="multi",
        size="small",
        format_func=method_label,
        wrap=True,
    )


def protocol() -> None:
    described = "\n\n".join(f"**{name}**: {text}" for name, text in PROTOCOLS.items())
    work_field(st.segmented_control, "Protocol", "protocol", options=list(PROTOCOLS), required=True, help=described)


def uploader(label: str, name: str, take: Callable[[list[tuple[bytes, str]]], object], **settings: Any) -> None:
    """Hands each upload's content and name to `take`, then empties itself for the next."""
    key = f"{name}-{st.session_state.get(f'{name}-round', 0)}"

    def uploaded() -> None:
        files = st.session_state[key]
        if files:
            st.session_state[f"{name}-round"] = st.session_state.get(f"{name}-round", 0) + 1
            with st.spinner("Reading…", show_time=True):
                take([(file.getvalue(), file.name) for file in (files if isinstance(files, list) else [files])])

    st.file_uploader(label, key=key, on_change=uploaded, **settings)


def open_tab(names: list[str]) -> tuple[str, DeltaGenerator]:
    """Tabs of which only the open one is drawn, as every chart costs a visible moment. Its name and its panel."""
    tabs = st.tabs(names, key="view", on_change="rerun", bind="query-params")
    return next((name, tab) for name, tab in zip(names, tabs, strict=True) if tab.open)
