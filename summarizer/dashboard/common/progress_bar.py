"""The bar that shows the library's progress on any page."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from summarizer.progress import reporting_to

_SECONDS_BETWEEN_DRAWS = 0.3


class _Bar:
    def __init__(self) -> None:
        self._slot = st.container(key="progress").empty()
        self._label, self._drawn_at = "", 0.0
        self._is_shown = False
        self.interruption: BaseException | None = None

    def __call__(self, label: str, share: float) -> None:
        if label != self._label:  # quick work shows no bar
            self._label, self._drawn_at = label, time.monotonic()
        is_due = self._is_shown if share >= 1 else time.monotonic() > self._drawn_at + _SECONDS_BETWEEN_DRAWS
        if self.interruption or not is_due:
            return
        self._drawn_at, self._is_shown = time.monotonic(), share < 1
        try:
            self._slot.progress(share, f"{label}: {share:.0%}") if self._is_shown else self._slot.empty()
        # Streamlit ends a run at its next drawing after a click. That would throw the work away, so it has to wait.
        except BaseException as interruption:
            self.interruption = interruption


@contextmanager
def showing_progress() -> Iterator[None]:
    """Whatever the library reports inside is drawn in a corner of the window."""
    bar = _Bar()
    with reporting_to(bar):
        yield
    if bar.interruption:
        raise bar.interruption
