"""Other processes that take a share of slow work, once there has been enough of it to pay for starting them."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from multiprocessing.shared_memory import SharedMemory
from typing import Any, TypeVar

from summarizer.collector import spare_the_collector

T = TypeVar("T")
R = TypeVar("R")
Work = Callable[[Iterable[T]], list[R]]

_IDLE_SECONDS = 60  # after which a helper ends, and gives its memory back
_GRACE = 5  # seconds more, so that none ends just as it is given work


class Helpers:
    """The spare cores, for the functions of one module. Nobody waits for a helper to start."""

    def __init__(self, module: str, most: int, long_job: int, run_of_jobs: int) -> None:
        """They start for a job of `long_job` items, or for any job that follows others of `run_of_jobs` in all."""
        self._module, self._most, self._long_job, self._run_of_jobs = module, most, long_job, run_of_jobs
        self._lock, self._owner = threading.Lock(), os.getpid()
        self._pool: Executor | None = None
        self._starts: list[Future[None]] = []
        self._items, self._last_used = 0, time.monotonic()
        atexit.register(self._let_go)  # a pool that outlives its library's modules prints a traceback

    def expect(self, items: int) -> None:
        """Count a job that is about to come, and start the helpers if they are likely to pay."""
        with self._lock:
            if time.monotonic() - self._last_used > _IDLE_SECONDS:
                self._let_go()
            will_pay = items >= self._long_job or self._items >= self._run_of_jobs
            self._items, self._last_used = self._items + items, time.monotonic()
            with suppress(RuntimeError):  # the program is ending, and only a thread of it still runs
                if will_pay and self._pool is None and (count := self._spare_cores()):
                    self._start(count)

    def _start(self, count: int) -> None:
        from joblib.externals.loky import ProcessPoolExecutor  # needs no guard around a program's own code

        pool = ProcessPoolExecutor(count, timeout=_IDLE_SECONDS + _GRACE, initializer=_serve, initargs=(self._owner,))
        self._pool, self._starts = pool, [pool.submit(_load, self._module) for _ in range(count)]

    @property
    def ready(self) -> int:
        """How many helpers have started."""
        return sum(start.done() for start in self._starts) if os.getpid() == self._owner else 0

    def share(self, function: Work[T, R], items: list[T], here: Work[T, R] | None = None) -> list[R]:
        """`function(items)`, which has one result for each. Whoever is free takes the next, as their costs differ.

        This process may have a quicker way, `here`, with something that it cannot send to a helper.
        """
        with self._lock:
            pool, count, self._last_used = self._pool, min(self.ready, len(items) - 1), time.monotonic()
        if pool is None or count < 1:
            return (here or function)(items)
        try:
            with _board(len(items)) as board:
                orders = (_backwards_from(len(items) * part // count, len(items)) for part in range(1, count + 1))
                hands = [pool.submit(_take, function, items, order, board) for order in orders]
                try:
                    results = _take(here or function, items, range(len(items)), board)
                finally:
                    wait(hands)
            for hand in hands:
                results |= hand.result()
            return [results[at] for at in range(len(items))]
        except (RuntimeError, OSError):  # a helper was killed, the program is ending, or no memory can be shared
            with self._lock:
                self._let_go()
        return function(items)

    def _spare_cores(self) -> int:
        """A process that is itself a worker has none."""
        from joblib import effective_n_jobs

        is_worker = multiprocessing.parent_process() is not None or os.getpid() != self._owner
        return 0 if is_worker else min(effective_n_jobs(-1) - 1, self._most)

    def _let_go(self) -> None:
        """A pool that nothing refers to ends its processes."""
        self._pool, self._starts, self._items = None, [], 0


@contextmanager
def _board(size: int) -> Iterator[str]:
    """The name of some bytes that every process can see and mark."""
    with closing(SharedMemory(create=True, size=size)) as board:
        try:
            yield board.name
        finally:
            board.unlink()


def _backwards_from(end: int, count: int) -> list[int]:
    """Each process starts at a place of its own, as neighbours share what must be loaded, such as a page's fonts."""
    return [(end - step) % count for step in range(1, count + 1)]


def _take(function: Work[T, R], items: list[T], order: Iterable[int], board: str) -> dict[int, R]:
    """The results of the items that nobody has marked yet. If two mark one at once, it is only done twice."""
    own: list[int] = []

    def unmarked(marks: Any) -> Iterator[T]:
        for at in order:
            if not marks[at]:
                marks[at] = 1
                own.append(at)
                yield items[at]

    with closing(SharedMemory(board)) as shared:
        return dict(zip(own, function(unmarked(shared.buf)), strict=True))


def _serve(owner: int) -> None:
    """A helper leaves Ctrl-C to the program, and does not outlive one that is killed."""

    def end_with_the_owner() -> None:
        while os.getppid() == owner:
            time.sleep(1)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # where a launcher may stand between the two
        threading.Thread(target=end_with_the_owner, daemon=True).start()


def _load(module: str) -> None:
    import_module(module)
    spare_the_collector()
