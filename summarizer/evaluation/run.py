"""Running methods over a corpus: in this process, in several, or on a Dask cluster."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from summarizer.errors import InputError, OptionError
from summarizer.evaluation.comparison import Specs, contenders
from summarizer.evaluation.corpus import checked, read_corpus
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.corpus.rows import Columns, row_item
from summarizer.evaluation.journal import Journal
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, Protocol
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.scoring import Settings, score_item
from summarizer.options import Option
from summarizer.text.languages import language_named

_SEED = Option(0, "Seed of the intervals and tests.", high=2**32 - 1)
_JOBS = Option(1, "Processes to use; -1 uses every core.", low=-1, high=1024)


def evaluate(
    corpus: str | os.PathLike[str] | Iterable[Mapping[str, Any] | Item],
    methods: Specs = None,
    *,
    protocol: str = DEFAULT_PROTOCOL,
    words: int | None = None,
    language: str | None = None,
    seed: int = 0,
    out: str | os.PathLike[str] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    text_column: str | None = None,
    reference_column: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Evaluation:
    """Score methods on every document of a corpus: a path, or rows with `text` and `references`.

    A bad document is listed under `failed`. With `out`, results are kept in that folder and reused.
    `progress` is called with the number of documents done and their total.
    """
    settings = Settings(contenders(methods), Protocol(protocol, words), language and language_named(language).code)
    seed, jobs = _SEED.check("seed", seed), _JOBS.check("jobs", jobs)
    if not jobs:
        raise OptionError("jobs must be at least 1, or -1 for every core.")
    columns = Columns(text_column, reference_column)
    if isinstance(corpus, str | os.PathLike):
        items = read_corpus(corpus, columns)
    else:
        items = checked(row if isinstance(row, Item) else row_item(row, n, columns) for n, row in enumerate(corpus, 1))

    journal = None if out is None else Journal(Path(out), settings)
    stored = journal.resume({item.loaded().fingerprint for item in items}) if journal else {}
    results = {result.id: result for result in stored.values()}
    waiting = [item for item in items if item.id not in results]
    report = progress or (lambda done, total: None)
    report(len(results), len(items))
    with _workers(jobs, scheduler) as parallel:
        for result in parallel((score_item, (item.loaded(), settings), {}) for item in waiting):
            results[result.id] = result
            if journal:
                journal.add(result)
            report(len(results), len(items))
    return Evaluation.of([results[item.id] for item in items], settings.signatures, seed)


@contextmanager
def _workers(jobs: int, scheduler: str | None) -> Iterator[Any]:
    from joblib import Parallel, parallel_config

    if scheduler is None:
        yield Parallel(n_jobs=jobs, return_as="generator_unordered")
        return
    try:
        from distributed import Client

        client = Client(scheduler, timeout=10)
    except ImportError as error:
        raise InputError(
            'A cluster needs Dask. Install this project with its extra: pip install ".[cluster]".'
        ) from error
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler}. Check the address, and that it runs.") from error
    with client, parallel_config(backend="dask"):
        yield Parallel(n_jobs=-1, return_as="generator_unordered")
