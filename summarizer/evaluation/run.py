"""Running methods over a corpus, and resuming a run."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from summarizer.errors import WorkerError
from summarizer.evaluation.contenders import Specs, contenders
from summarizer.evaluation.corpus import checked, read_corpus
from summarizer.evaluation.corpus.item import Item, about_columns
from summarizer.evaluation.corpus.outputs import with_outputs
from summarizer.evaluation.corpus.rows import Columns, row_item
from summarizer.evaluation.journal import Journal
from summarizer.evaluation.outside import with_outside
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, Protocol
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.rouge import OWN_SCORER
from summarizer.evaluation.scoring import Settings
from summarizer.evaluation.similarity import require_model
from summarizer.evaluation.workers import score_all
from summarizer.languages import language_named
from summarizer.options import Option
from summarizer.processes import checked_jobs

_SEED = Option(0, "Seed of the intervals and tests.", high=2**32 - 1)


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
    scorer: str = OWN_SCORER,
    systems: str | Iterable[str | os.PathLike[str]] = (),
    meaning: bool = False,
) -> Evaluation:
    """Score methods on every document of a corpus: a path, or a DataFrame or rows with `text` and `references`.

    A bad document is listed under `failed`. With `out`, results are kept in that folder and reused.
    `progress` is called with the number of documents done and their total. `systems` names other systems' summaries:
    a column, a mark in file names, or a file of summaries. `meaning` adds similarity by meaning.
    """
    given = [systems] if isinstance(systems, str | os.PathLike) else list(systems or ())
    files = [Path(one) for one in given if Path(one).is_file()]
    stems = Counter(file.stem for file in files)
    names = {file: file.stem if stems[file.stem] == 1 else file.as_posix() for file in files}
    marks = tuple(_mark(one, corpus) for one in given if Path(one) not in files)
    rows_to_score = with_outside(contenders(methods), dict.fromkeys([*marks, *names.values()]))
    scoring = Protocol(protocol, words, scorer, meaning)
    settings = Settings(rows_to_score, scoring, language and language_named(language).code)
    if scoring.meaning:
        require_model()
    seed, jobs = _SEED.check("seed", seed), checked_jobs(jobs)
    columns = Columns(text_column, reference_column, marks)
    if isinstance(corpus, str | os.PathLike):
        items = read_corpus(corpus, columns)
    else:
        rows = corpus.to_dict("records") if hasattr(corpus, "to_dict") else corpus
        items = checked(row if isinstance(row, Item) else row_item(row, n, columns) for n, row in enumerate(rows, 1))
    for file, name in names.items():
        items = with_outputs(items, file, name)

    journal = None if out is None else Journal(Path(out), settings)
    stored = journal.resume({item.loaded().fingerprint for item in items}) if journal else {}
    results = {result.id: result for result in stored.values()}
    waiting = [item for item in items if item.id not in results]
    report = progress or (lambda done, total: None)
    report(len(results), len(items))
    try:
        for result in score_all((item.loaded() for item in waiting), settings, jobs, scheduler):
            results[result.id] = result
            if journal:
                journal.add(result)
            report(len(results), len(items))
    except WorkerError as error:
        kept = f"Run the same command again to go on; {out} holds what is done."
        remedy = kept if journal else "Run it again with --out DIR, which keeps finished documents to resume from."
        raise WorkerError(f"{error} {len(results):,} of {len(items):,} documents were scored. {remedy}") from error
    evaluation = Evaluation.of([results[item.id] for item in items], settings.signatures, seed, settings.ceilings)
    return replace(evaluation, about_columns=about_columns(items))


def _mark(system: str | os.PathLike[str], corpus: object) -> str:
    """A folder of summaries goes by its place in the corpus, however its path is typed."""
    folder = Path(system).absolute()
    if isinstance(corpus, str | os.PathLike) and folder.is_dir() and Path(corpus).absolute() in folder.parents:
        return folder.relative_to(Path(corpus).absolute()).as_posix()
    return str(system).removesuffix("/")
