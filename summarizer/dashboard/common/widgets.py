"""Widgets that show a part of the work and edit it, and the widgets that a method's options call for."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import streamlit as st
from streamlit.typing import UploadedFile

from summarizer.dashboard.common import show
from summarizer.dashboard.common.charting import method_label
from summarizer.dashboard.common.state import Visit, change, do, session
from summarizer.dashboard.common.streamlit_internals import release_uploads
from summarizer.evaluation.contenders import comparable
from summarizer.evaluation.protocols import PROTOCOLS
from summarizer.evaluation.rouge import SCORER
from summarizer.meaning import DOWNLOAD, is_at_hand, knows
from summarizer.methods import METHODS
from summarizer.options import Option, option_label, options_of
from summarizer.workspace.work import Work

T = TypeVar("T")
Files = list[tuple[bytes, str]]  # each one's content and name

_FETCH_ANNOUNCED = "fetch-announced"


def follow(
    widget: Callable[..., Any], label: str, key: str, value: Any, on_change: Callable[[Any], None], **settings: Any
) -> None:
    """A widget that always shows `value`, even after a refused change, and reports what the user makes of it."""
    if st.session_state.get(key, value) != value:
        st.session_state[key] = value
    # A widget in a closed panel appears late, and then knows only its default.
    parameters = inspect.signature(widget).parameters
    if "index" in parameters:
        settings["index"] = None if value is None else settings["options"].index(value)
    else:
        settings["default" if "default" in parameters else "value"] = value
    shown = widget(label, key=key, on_change=lambda: on_change(st.session_state[key]), **settings)
    # Text that was typed before the server restarted arrives with the new session, where no change is reported.
    if widget == st.text_area and shown != value:
        on_change(shown)
        st.rerun()


def bound(
    widget: Callable[..., Any], label: str, key: str, value: Any, edit: Callable[[Work, Any], Work], **settings: Any
) -> None:
    """A widget that shows a part of the work, and edits it."""
    follow(widget, label, key, value, lambda new: change(lambda work: edit(work, new)), **settings)


def linked(widget: Callable[..., Any], label: str, name: str, options: Sequence[T], default: T, **settings: Any) -> T:
    """A choice that belongs to the view alone. It lasts across pages, and is `name` in the address."""
    visit = session()
    if name in visit.arrived_with:
        visit.view[name] = visit.arrived_with.pop(name)
    value = next((option for option in options if str(option) == visit.view.get(name)), default)

    def chosen(new: object) -> None:
        visit.view[name] = str(new)

    # The key changes with the options, as Streamlit would otherwise keep a choice that is no longer among them.
    follow(widget, label, f"{name}-{hash(tuple(options))}", value, chosen, options=list(options), **settings)
    return value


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


def action_button(label: str, action: Callable[[Visit], object], **settings: Any) -> None:
    """A button that queues an action."""
    st.button(label, on_click=do, args=[action], **settings)


def edit_button(label: str, edit: Callable[[Work], Work], **settings: Any) -> None:
    """A button that edits the work."""
    st.button(label, on_click=change, args=[edit], **settings)


def undo_and_redo() -> None:
    """The two buttons."""
    visit = session()
    action_button("Undo", Visit.undo, disabled=not visit.past, type="tertiary", key="undo")
    action_button("Redo", Visit.redo, disabled=not visit.future, type="tertiary", key="redo")


def download(label: str, content: Callable[[], bytes], name: str, mime: str, **settings: Any) -> None:
    """A button for a file that is made only when it is asked for."""
    st.download_button(label, content, name, mime, key=f"download-{label}", on_click="ignore", **settings)


def _widget_for(declared: Option) -> Callable[..., Any]:
    if declared.choices:
        return partial(st.segmented_control, options=declared.choices, required=True)
    if isinstance(declared.default, str):
        return st.text_area
    if isinstance(declared.default, bool):
        return st.toggle
    if isinstance(declared.default, int):
        return partial(st.number_input, min_value=int(declared.low), max_value=int(declared.high))
    return partial(st.slider, min_value=float(declared.low), max_value=float(declared.high), step=0.01)


def option(method: str, name: str, **settings: Any) -> None:
    """The widget that one option of a method calls for."""
    declared = options_of(METHODS[method])[name]
    bound(
        _widget_for(declared),
        option_label(name),
        f"{method}-{name}",
        session().work.configured(method).options[name],
        lambda work, value: work.with_option(method, name, value),
        help=declared.help,
        **settings,
    )


def more_options(method: str, in_view: Iterable[str] = (), **settings: Any) -> None:
    """A button that opens those of a method's options that are not `in_view` already."""
    names = [name for name in options_of(METHODS[method]) if name not in (*in_view, "focus")]
    if names:
        with (popover := st.popover("More options", key=f"more-{method}", on_change="rerun", **settings)):
            for name in names if popover.open else ():
                option(method, name)


def compared_methods() -> None:
    """The choice of methods that Compare and Corpus share."""
    bound(
        st.pills,
        "Methods",
        "compared",
        list(session().work.compared),
        lambda work, names: replace(work, compared=tuple(names)),
        options=list(comparable()),
        selection_mode="multi",
        size="small",
        format_func=method_label,
        wrap=True,
    )


def meaning_switch() -> None:
    """Whether to match by meaning, with what that would fetch."""
    if not knows(session().document.rules):
        return
    work_field(st.toggle, "Match by meaning", "meaning", help="Without it, only shared words count.")
    if session().work.meaning:
        _announce_fetch()


def _announce_fetch() -> None:
    if not is_at_hand():
        st.session_state[_FETCH_ANNOUNCED] = True
        show.small(f"The first use fetches {DOWNLOAD}. Your text is sent nowhere.")


def announced_fetch_is_done() -> bool:
    """Whether this run of the page said that the model would be fetched, and then fetched it."""
    return st.session_state.pop(_FETCH_ANNOUNCED, False) and is_at_hand()


def scoring() -> None:
    """The choice of the protocol and of the scorer."""
    described = "\n\n".join(f"**{name}**: {text}" for name, text in PROTOCOLS.items())
    work_field(st.segmented_control, "Protocol", "protocol", options=list(PROTOCOLS), required=True, help=described)
    work_field(st.segmented_control, "Scorer", "scorer", options=list(SCORER.choices), required=True, help=SCORER.help)
    about = "Beside ROUGE, and for English only: how close a summary's sentences are in meaning to the reference's."
    work_field(st.toggle, "Add similarity by meaning", "similarity", help=about)
    _announce_fetch()


def uploader(label: str, name: str, take: Callable[[Files], object], several: bool = True, **settings: Any) -> None:
    """Hands the uploads to `take`, then empties itself. It lets any file in, so that a refusal can give its cause."""
    key = f"{name}-{st.session_state.get(f'{name}-round', 0)}"

    def uploaded() -> None:
        given = st.session_state[key]
        # The browser may report a file again after it was taken and freed, and Streamlit then gives a stand-in.
        if files := [file for file in (given if several else [given]) if isinstance(file, UploadedFile)]:
            take([(file.getvalue(), file.name) for file in files])
            release_uploads(files)
            st.session_state[f"{name}-round"] = st.session_state.get(f"{name}-round", 0) + 1

    st.file_uploader(label, key=key, on_change=uploaded, accept_multiple_files=several, **settings)


def open_tab(names: list[str]) -> tuple[str, Any]:
    """Tabs of which only the open one is drawn, as every chart costs a visible moment. Its name and its panel."""
    tabs = st.tabs(names, key="view", on_change="rerun", bind="query-params")
    return next((name, tab) for name, tab in zip(names, tabs, strict=True) if tab.open)
