"""Getting freed memory back to the system. Linux's usual allocator keeps it until it is asked; others do not."""

import ctypes
import sys

_MOST_HEAPS = -8  # the number of glibc's setting M_ARENA_MAX


def use_one_heap() -> None:
    """Little comes back of a heap that a thread has to itself. A thread that has already started keeps its own."""
    _ask("mallopt", _MOST_HEAPS, 1)


def give_back() -> None:
    """Return every page of memory that holds nothing."""
    _ask("malloc_trim", 0)


def _ask(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
