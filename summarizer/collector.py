"""Fewer searches for garbage. Reading makes many objects that are none, and each search walks every library's too."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS = 20_000  # between two searches


def spare_the_collector() -> None:
    """For a process of our own, once it has loaded its libraries."""
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS)


@contextmanager
def seldom_collected() -> Iterator[None]:
    """For one job in any program, which then gets its own setting back."""
    before = gc.get_threshold()
    if not 0 < before[0] < _NEW_OBJECTS:  # the program or another thread has seen to it
        yield
        return
    gc.set_threshold(_NEW_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*before)
