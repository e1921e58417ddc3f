"""The sidebar's panels for keeping work: the recent list, the switch for autosave, and the saved file."""

import time
from functools import partial

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.state import Visit, do, session
from summarizer.dashboard.storage_settings import HOUR
from summarizer.summary.export import file_name
from summarizer.workspace.autosave import Entry
from summarizer.workspace.saved import save

_UNITS = (("day", 24 * HOUR), ("hour", HOUR), ("minute", 60))


def _duration(seconds: float) -> str:
    unit, size = next((pair for pair in _UNITS if seconds >= 2 * pair[1]), _UNITS[-1])
    count = max(1, round(seconds / size))
    return f"{count} {unit}{'s' * (count > 1)}"


def recent_work() -> None:
    """The list of earlier works, each to open or to forget."""
    visit = session()
    with (panel := st.expander("Recent work", key="recent", on_change="rerun")):
        if not panel.open:
            return
        entries = visit.recent
        for entry in entries:
            _entry(entry, visit.is_open(entry))
        if entries:
            with st.popover("Forget all"):
                show.small("This deletes all the work in this list, and closes what is open. It cannot be undone.")
                widgets.action_button("Delete all my work", Visit.forget)
        else:
            show.small("The documents that you open will be listed here, with your edits.")


def _entry(entry: Entry, is_open: bool) -> None:
    when = "open now" if is_open else f"{_duration(time.time() - entry.used)} ago"
    with st.container(gap=None, key=f"entry-{entry.id}"):
        st.html(f'<b dir="auto" class="working">{show.safe(entry.name)}</b>')
        show.small(" · ".join(filter(None, (when, entry.detail))))
        with st.container(horizontal=True):
            for label, action in (("Open", Visit.reopen), ("Forget", Visit.forget)):
                widgets.action_button(
                    label,
                    partial(action, entry_id=entry.id),
                    key=f"{label}-{entry.id}",
                    type="tertiary",
                    disabled=is_open and action is Visit.reopen,
                )


def saving() -> None:
    """Whether work saves itself, and the file that holds it whole."""
    visit = session()
    work, shelf = visit.work, visit.shelf
    with st.expander("Save or reopen your work"):
        widgets.download(
            "Save work",
            lambda: save(work),
            file_name(visit.document.name, "work.json"),
            "application/json",
            help="One file with the documents, the brief, references, rankings, settings and pins.",
        )
        widgets.uploader(
            "Reopen saved work", "reopen", lambda files: do(partial(Visit.open_files, files=files, adding=False))
        )
    with st.container(gap="xsmall"):
        if shelf and shelf.storage.stores:
            widgets.follow(
                st.toggle, "Autosave", "autosave", visit.autosaves, lambda on: do(partial(Visit.switch_autosave, on=on))
            )
        if shelf and visit.autosaves:
            show.small(
                f"Your work is kept for this browser, on the computer that runs the dashboard, for "
                f"{_duration(shelf.storage.keep_seconds)} after its last use. Switch this off before you open a "
                "confidential document."
            )
        else:
            show.small("Your work is not stored. It ends with this tab, unless you use “Save work”.")
