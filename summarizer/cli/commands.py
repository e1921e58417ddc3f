"""What each command does: read, call the library, print."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from summarizer.cli.printing import comparison_text, evaluation_text, methods_text
from summarizer.cli.terminal import output, tell
from summarizer.document import Document
from summarizer.errors import InputError, OptionError
from summarizer.evaluation.comparison import NO_REFERENCE, Comparison, Reference, compare
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.run import evaluate
from summarizer.methods import DEFAULT_METHOD, make_method
from summarizer.readers import read_source, read_sources
from summarizer.readers.files import MAX_FILE_BYTES, load_bytes
from summarizer.readers.web import fetch, is_address
from summarizer.summary import summarize
from summarizer.summary.export import EXPORTS, ExportFormat, as_file, as_json
from summarizer.summary.export.tables import as_csv
from summarizer.summary.result import Summary
from summarizer.writing import write_whole

R = TypeVar("R", Comparison, Evaluation)

_CHOICES = ("sentences", "words", "ratio", "pin", "exclude")


def _file(path: str) -> tuple[bytes, str]:
    if path == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input"
    return fetch(path) if is_address(path) else (load_bytes(path), Path(path).name)


def _document(paths: list[str], arguments: Namespace) -> Document:
    return Document.from_sources(
        replace(source, language=arguments.language, include_all=arguments.include_all)
        for path in paths
        for source in read_sources(*_file(path), arguments.pages)
    )


def _print(result: R, form: str, table: Callable[[R], str]) -> None:
    output(as_json(result.to_dict()) if form == "json" else as_csv(result.rows()) if form == "csv" else table(result))


def _format_of(suffix: str) -> ExportFormat:
    known = {one.suffix: one for one in EXPORTS.values()} | {".htm": EXPORTS["html"], ".markdown": EXPORTS["md"]}
    if suffix and suffix not in known:
        tell(
            "notice",
            [f"There is no {suffix} format, so the file gets plain text. The formats are {', '.join(EXPORTS)}."],
        )
    return known.get(suffix, EXPORTS["text"])


def _is_an_input(target: Path, paths: list[str]) -> bool:
    """By the file itself, as a link or standard input can give it another name."""
    for path in paths:
        with suppress(OSError):
            given = os.fstat(sys.stdin.fileno()) if path == "-" else Path(path).stat()
            if target.is_file() and os.path.samestat(target.stat(), given):
                return True
    return False


def _summarize(arguments: Namespace) -> None:
    target = Path(arguments.output) if arguments.output else None
    form = EXPORTS.get(arguments.format) or _format_of(target.suffix.lower() if target else "")
    if target and _is_an_input(target, arguments.files):
        raise InputError(f"{target}: This is an input, and the summary would replace it. Give -o another name.")
    if form is EXPORTS["docx"] and not target and sys.stdout.isatty():
        raise InputError("A Word file cannot be shown in a terminal. Add -o summary.docx.")
    if any(map(_is_saved_work, arguments.files)):
        summary = _saved_brief(arguments)
    else:
        method = make_method(arguments.method or DEFAULT_METHOD)
        choices = {name: getattr(arguments, name) for name in _CHOICES}
        summary = summarize(_document(arguments.files, arguments), method, **choices)
    tell("notice", summary.notices)
    content = form.render(summary)
    if target is None:
        output(content)
        return
    try:
        write_whole(target, as_file(content, form.suffix))
    except OSError as error:
        raise InputError(
            f"{target}: {error.strerror}. Choose a place that has room, and that you may write to."
        ) from error


def _is_saved_work(path: str) -> bool:
    """A file without a suffix is looked into, unless that would use it up, as with a pipe."""
    if Path(path).suffix or not Path(path).is_file():
        return Path(path).suffix.lower() == ".json"
    from summarizer.workspace.saved import MAX_WORK_BYTES, is_saved_work

    return is_saved_work(load_bytes(path, MAX_WORK_BYTES), path)


def _saved_brief(arguments: Namespace) -> Summary:
    from summarizer.workspace.brief import brief_of
    from summarizer.workspace.saved import MAX_WORK_BYTES, load

    path, *others = arguments.files
    if others or any(getattr(arguments, name) for name in (*_CHOICES, "method", "language", "pages", "include_all")):
        raise OptionError(
            "Saved work holds its own files and settings. Give it alone, with no flags but --format and -o, "
            "or change it in the dashboard."
        )
    work, notices = load(load_bytes(path, MAX_WORK_BYTES), Path(path).name)
    tell("notice", notices)
    return brief_of(work)


def _compare(arguments: Namespace) -> None:
    document = _document([arguments.file], arguments)
    references = [Reference(name, read_source(data, name).text) for data, name in map(_file, arguments.reference)]
    settings = {name: getattr(arguments, name) for name in ("protocol", "words", "scorer")}
    comparison = compare(document, references, arguments.method, **settings)
    tell("notice", comparison.notices)
    if not references:
        tell("notice", [f"{NO_REFERENCE} Add one with --reference FILE."])
    _print(comparison, arguments.format, comparison_text)


def _evaluate(arguments: Namespace) -> None:
    from tqdm import tqdm

    names = "protocol words scorer language seed out jobs scheduler text_column reference_column".split()
    # Progress in a log file is a line each time, so it comes less often there.
    with tqdm(unit=" documents", delay=0.5, mininterval=0.2 if sys.stderr.isatty() else 5) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        settings = {name: getattr(arguments, name) for name in names}
        evaluation = evaluate(arguments.corpus, arguments.method, progress=progress, **settings)
    tell("notice", [*evaluation.notices, *(f"{result.id} failed: {result.error}" for result in evaluation.failed)])
    _print(evaluation, arguments.format, evaluation_text)


def _methods(arguments: Namespace) -> None:
    output(methods_text())


COMMANDS = {"summarize": _summarize, "compare": _compare, "evaluate": _evaluate, "methods": _methods}
