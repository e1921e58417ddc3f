"""Fewer searches for garbage. Reading makes many lasting objects, and a full search walks every library's too."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_SELDOM = 50_000  # new objects between two searches


def spare_the_collector() -> None:
    """For a process of our own, once it has loaded its libraries."""
    gc.freeze()
    gc.set_threshold(_SELDOM)


@contextmanager
def seldom_collected() -> Iterator[None]:
    """For one job in any program, which then gets its own setting back."""
    before = gc.get_threshold()
    if not 0 < before[0] < _SELDOM:  # the program or another thread has seen to it
        yield
        return
    gc.set_threshold(_SELDOM)
    try:
        yield
    finally:
        if gc.get_threshold()[0] == _SELDOM:
            gc.set_threshold(*before)
