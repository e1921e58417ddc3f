"""What each command does: read, call the library, print."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from summarizer.cli.printing import comparison_text, evaluation_text, methods_text
from summarizer.document import Document
from summarizer.errors import InputError
from summarizer.evaluation.comparison import NO_REFERENCE, Comparison, Reference, compare
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.run import evaluate
from summarizer.export import FORMATS, Format, as_file, as_json
from summarizer.export.tables import as_csv, comparison_rows, leaderboard_rows
from summarizer.methods import DEFAULT_METHOD, make_method
from summarizer.readers import read_source
from summarizer.readers.files import MAX_FILE_BYTES, load_bytes
from summarizer.summary import summarize
from summarizer.text.blocks import Source

R = TypeVar("R", Comparison, Evaluation)


def _source(path: str, pages: str | None = None) -> Source:
    if path == "-":
        return read_source(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input", pages)
    return read_source(load_bytes(path), Path(path).name, pages)


def _document(paths: list[str], arguments: Namespace) -> Document:
    return Document.from_sources(
        replace(_source(path, arguments.pages), language=arguments.language, include_all=arguments.include_all)
        for path in paths
    )


def _notify(notices: Iterable[str]) -> None:
    for notice in notices:
        print(f"notice: {notice}", file=sys.stderr)


def _print(result: R, form: str, table: Callable[[R], str], rows: Callable[[R], Any]) -> None:
    if form == "json":
        sys.stdout.write(as_json(result.to_dict()))
    else:
        sys.stdout.write(as_csv(rows(result)) if form == "csv" else table(result))


def _format_of(suffix: str) -> Format:
    known = {one.suffix: one for one in FORMATS.values()} | {".htm": FORMATS["html"], ".markdown": FORMATS["md"]}
    if suffix and suffix not in known:
        _notify([f"There is no {suffix} format, so the file gets plain text. The formats are {', '.join(FORMATS)}."])
    return known.get(suffix, FORMATS["text"])


def _summarize(arguments: Namespace) -> None:
    method = make_method(arguments.method or DEFAULT_METHOD)
    output = Path(arguments.output) if arguments.output else None
    form = FORMATS.get(arguments.format) or _format_of(output.suffix.lower() if output else "")
    if output and output.resolve() in [Path(path).resolve() for path in arguments.files]:
        raise InputError(f"{output}: This is an input, and the summary would replace it. Give -o another name.")
    if form is FORMATS["docx"] and not output and sys.stdout.isatty():
        raise InputError("A Word file cannot be shown in a terminal. Add -o summary.docx.")
    choices = {name: getattr(arguments, name) for name in ("sentences", "words", "ratio", "pin", "exclude")}
    summary = summarize(_document(arguments.files, arguments), method, **choices)
    _notify(summary.notices)
    content = form.render(summary)
    if output:
        try:
            output.write_bytes(as_file(content, form.suffix))
        except OSError as error:
            raise InputError(f"{output}: {error.strerror}. Choose a place that you may write to.") from error
    elif isinstance(content, bytes):
        sys.stdout.buffer.write(content)
    else:
        sys.stdout.write(content)


def _compare(arguments: Namespace) -> None:
    document = _document([arguments.file], arguments)
    references = [Reference(Path(path).name, _source(path).text) for path in arguments.reference]
    comparison = compare(document, references, arguments.method, protocol=arguments.protocol, words=arguments.words)
    _notify(comparison.notices)
    if not references:
        _notify([f"{NO_REFERENCE} Add one with --reference FILE."])
    _print(comparison, arguments.format, comparison_text, comparison_rows)


def _evaluate(arguments: Namespace) -> None:
    from tqdm import tqdm

    names = ("protocol", "words", "language", "seed", "out", "jobs", "scheduler", "text_column", "reference_column")
    with tqdm(unit=" documents", delay=0.5, mininterval=0.2 if sys.stderr.isatty() else 5) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        settings = {name: getattr(arguments, name) for name in names}
        evaluation = evaluate(arguments.corpus, arguments.method, progress=progress, **settings)
    _notify([*evaluation.notices, *(f"{result.id} failed: {result.error}" for result in evaluation.failed)])
    _print(evaluation, arguments.format, evaluation_text, leaderboard_rows)


def _methods(arguments: Namespace) -> None:
    sys.stdout.write(methods_text())


COMMANDS = {"summarize": _summarize, "compare": _compare, "evaluate": _evaluate, "methods": _methods}
