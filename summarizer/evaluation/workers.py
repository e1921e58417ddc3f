"""Where a corpus's documents are scored: in this process, in several, or on a Dask cluster."""

import logging
import queue
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from itertools import islice
from typing import Any

from summarizer.errors import InputError, WorkerError
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.scoring import Result, Settings, score_item
from summarizer.processes import each

PATIENCE = 10  # seconds to wait for a scheduler to answer, or for a worker to join it
_POLL = 1  # seconds between two looks at a quiet cluster
_TASKS_AHEAD = 3  # for each thread of the cluster, so that a large corpus is not sent all at once


def score_all(items: Iterable[Item], settings: Settings, jobs: int, scheduler: str | None) -> Iterator[Result]:
    """Each document's result, as soon as it is there."""
    if scheduler is not None:
        return _on_cluster(iter(items), settings, scheduler)
    return each(partial(score_item, settings=settings), items, jobs, in_order=False)


def _on_cluster(items: Iterator[Item], settings: Settings, address: str) -> Iterator[Result]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise InputError(
            'A cluster needs Dask. Install this project with its extra: pip install ".[cluster]".'
        ) from error
    # Dask logs a traceback for each lost connection, which the error below says in a line.
    levels = {log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))}
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)
    try:
        try:
            client = Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"No Dask scheduler answers at {address}. Check the address, and that it runs.") from error
        try:
            yield from _results(client, items, settings)
        # Dask raises a bare Exception, among others, where the scheduler goes between two of our checks.
        except Exception as error:
            if isinstance(error, WorkerError) or not (
                isinstance(error, OSError | CancelledError | KilledWorker) or _is_lost(client)
            ):
                raise
            raise WorkerError(f"The cluster at {address} stopped answering.") from error
        finally:
            with suppress(OSError):
                client.close()
    finally:
        for log, level in levels.items():
            log.setLevel(level)


def _results(client: Any, items: Iterator[Item], settings: Settings) -> Iterator[Result]:
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    pending: set[Any] = set()
    room = _TASKS_AHEAD * _threads(client)
    _check_installed(client)
    while True:
        for item in islice(items, max(0, room - len(pending))):
            pending.add(future := client.submit(score_item, item, settings, pure=False))
            future.add_done_callback(finished.put)
        if not pending:
            return
        try:
            future = finished.get(timeout=_POLL)
        except queue.Empty:
            room = _TASKS_AHEAD * _threads(client)
        else:
            pending.discard(future)
            yield future.result()


def _check_installed(client: Any) -> None:
    """The scheduler unpacks each task too."""
    found = {"The scheduler": client.run_on_scheduler(find_spec, "summarizer")}
    found |= {f"The worker at {address}": one for address, one in client.run(find_spec, "summarizer").items()}
    if lacking := next((name for name, spec in found.items() if not (spec and spec.origin)), None):
        raise InputError(f'{lacking} lacks this project. Install it there with: pip install ".[cluster]".')


def _is_lost(client: Any) -> bool:
    return client.status != "running"


def _check_connection(client: Any) -> None:
    if _is_lost(client):
        raise ConnectionError


def _threads(client: Any) -> int:
    """How many the cluster has. Without any, its tasks would wait for ever."""
    _check_connection(client)
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError as error:
        raise WorkerError("The cluster has no workers. Start one with `dask worker ADDRESS`.") from error
    return max(1, sum(client.nthreads().values()))
