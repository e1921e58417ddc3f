"""Progress of slow work: a bar on a terminal, or calls to whoever listens, such as a page."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from tqdm import tqdm

T = TypeVar("T")
Listener = Callable[[str, float], None]  # takes what is being done, and the share of it that is done

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    """Send the progress of this thread's work to a listener instead of the terminal."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


class Bar(tqdm):
    """A bar that shows only on a terminal, and only for work that takes over a second."""

    def __init__(self, *, desc: str = "", total: float | None = None, unit: str = "it", **_: Any) -> None:
        self._tell, self._label, self._done = _listener.get(), desc, 0.0
        hidden = True if self._tell else None
        super().__init__(
            desc=desc, total=total, unit=unit, unit_scale=unit == "B", disable=hidden, leave=False, delay=1
        )

    def update(self, n: float | None = 1) -> None:
        """Count this much more as done."""
        self._done += n or 0
        if self._tell and self.total:
            self._tell(self._label, min(1, self._done / self.total))
        super().update(n)


def steps(items: Iterable[T], label: str, total: int, unit: str) -> Iterator[T]:
    """The items, with progress as each one comes."""
    with Bar(desc=label, total=total, unit=unit) as bar:
        for item in items:
            yield item
            bar.update()
