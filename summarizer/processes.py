"""Running a function on many things, in several processes where the user asks for that."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from summarizer.errors import OptionError, WorkerError
from summarizer.options import Option

T = TypeVar("T")
R = TypeVar("R")

_JOBS = Option(1, "Processes to use; -1 uses every core.", low=-1, high=1024)


def checked_jobs(jobs: object) -> int:
    """A number of processes."""
    if count := _JOBS.check("jobs", jobs):
        return int(count)
    raise OptionError("jobs must be at least 1, or -1 for every core.")


def each(function: Callable[[T], R], items: Iterable[T], jobs: int, in_order: bool) -> Iterator[R]:
    """The results, as they come. Items are taken only a little ahead of them."""
    if jobs == 1:
        yield from map(function, items)
        return
    from joblib import Parallel, delayed

    try:
        parallel = Parallel(jobs, return_as="generator" if in_order else "generator_unordered")
        yield from parallel(delayed(function)(item) for item in items)
    except BrokenExecutor as error:
        raise WorkerError("A worker process was killed, perhaps for want of memory.") from error
