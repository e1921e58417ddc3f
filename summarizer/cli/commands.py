"""What each command does: read, call the library, print."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import summarizer
from summarizer.cli.inputs import document_of, file_at, files_at, outside_summaries, saved_work
from summarizer.cli.outputs import Destination
from summarizer.cli.picking import picked
from summarizer.cli.printing import comparison_text, evaluation_text, methods_text
from summarizer.cli.terminal import output, tell
from summarizer.errors import OptionError
from summarizer.evaluation.comparison import NO_REFERENCE, Comparison, Reference, compare
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.run import evaluate
from summarizer.methods import DEFAULT_METHOD, make_method
from summarizer.readers import read_source, read_text
from summarizer.readers.web import is_address
from summarizer.summary import summarize
from summarizer.summary.export import EXPORTS, as_json, render_report
from summarizer.summary.export.tables import as_csv

_LENGTHS = ("sentences", "words", "ratio")
_CHOICES = (*_LENGTHS, "pin", "exclude")
_DATA_FORMATS = ("text", "json", "csv")
_SWAPPED = 2  # times its document's length, at which a summary was most likely given in the document's place


class _Tabular(Protocol):
    def to_dict(self) -> dict[str, Any]: ...
    def rows(self) -> list[dict[str, Any]]: ...


R = TypeVar("R", bound=_Tabular)
S = TypeVar("S", Comparison, Evaluation)


def _rendered(result: R, form: str, as_text: Callable[[R], str]) -> str:
    return as_json(result.to_dict()) if form == "json" else as_csv(result.rows()) if form == "csv" else as_text(result)


def _summarize(arguments: Namespace) -> int | None:
    if arguments.each:
        return _digest(arguments)
    if arguments.jobs:
        raise OptionError("--jobs shares out the files of a digest. Add --each, or leave it out.")
    destination = Destination.of(arguments, arguments.files)
    if work := saved_work(arguments.files, arguments, (*_CHOICES, "method", "section")):
        from summarizer.workspace.brief import brief_of

        summary = brief_of(work)
    else:
        method, document = make_method(arguments.method or DEFAULT_METHOD), document_of(arguments.files, arguments)
        if arguments.section is not None:
            document = summarizer.outline(document).section(arguments.section)
        pin, exclude = picked("--pin", arguments.pin, document), picked("--exclude", arguments.exclude, document)
        length = {name: getattr(arguments, name) for name in _LENGTHS}
        summary = summarize(document, method, pin=pin, exclude=exclude, **length)
    tell("notice", summary.notices)
    destination.write(destination.form.render(summary.under_headings() if arguments.headings else summary))
    return None


def _digest(arguments: Namespace) -> int:
    from summarizer.summary.digest import digest, files_in

    if arguments.pin or arguments.exclude or arguments.section is not None:
        raise OptionError("--pin, --exclude and --section are about one document. Leave them out, or --each.")
    if "-" in arguments.files:
        raise OptionError("--each takes files, folders and web addresses. For standard input, leave it out.")
    paths = [path for path, _ in files_in(arguments.files)]
    destination = Destination.of(arguments, list(map(str, paths)), EXPORTS)
    settings = {name: getattr(arguments, name) for name in (*_LENGTHS, "language", "pages", "include_all", "headings")}
    made = digest(arguments.files, arguments.method or DEFAULT_METHOD, jobs=arguments.jobs or 1, **settings)
    for entry in made.entries:
        tell("notice", (f"{entry.file}: {notice.removeprefix(f'{entry.file}: ')}" for notice in entry.notices))
    tell("error", (entry.error or "" for entry in made.failed))
    destination.write(render_report(made, destination.form))
    return int(bool(made.failed))


def _ask(arguments: Namespace) -> None:
    if (last := arguments.files[-1]).endswith("?") and not is_address(last) and not os.access(last, os.F_OK):
        raise OptionError('The question comes before the files, as in: summarizer ask "Who pays?" report.pdf')
    destination = Destination.of(arguments, arguments.files, _DATA_FORMATS)
    document = document_of(arguments.files, arguments)
    answer = summarizer.ask(document, arguments.question, arguments.sentences, meaning=arguments.meaning)
    tell("notice", answer.notices)
    destination.write(_rendered(answer, destination.format, lambda one: f"{one}\n"))


def _outline(arguments: Namespace) -> None:
    destination = Destination.of(arguments, arguments.files, _DATA_FORMATS)
    outline = summarizer.outline(document_of(arguments.files, arguments))
    tell("notice", outline.document.notices)
    destination.write(_rendered(outline, destination.format, lambda one: f"{one}\n"))


def _check(arguments: Namespace) -> int:
    destination = Destination.of(arguments, [arguments.summary, *arguments.files], EXPORTS)
    summary = read_text(*file_at(arguments.summary))
    document = document_of(arguments.files, arguments)
    if len(summary) > _SWAPPED * len(document.text):
        tell("notice", ["The summary is much longer than the document. Name the summary first, and then its source."])
    checked = summarizer.check(document, summary, meaning=arguments.meaning)
    tell("notice", checked.notices)
    destination.write(f"{checked}\n" if destination.format == "text" else render_report(checked, destination.form))
    return int(bool(checked.flagged))


def _print_scores(result: S, form: str, as_text: Callable[[S], str]) -> None:
    output(result.to_latex() if form == "latex" else _rendered(result, form, as_text))


def _compare(arguments: Namespace) -> None:
    document = document_of([arguments.file], arguments)
    references = [Reference(name, read_source(data, name).text) for data, name in files_at(arguments.reference)]
    settings = {name: getattr(arguments, name) for name in ("protocol", "words", "scorer", "meaning")}
    outside = outside_summaries(arguments.outside)
    comparison = compare(document, references, arguments.method, outside=outside, **settings)
    tell("notice", comparison.notices)
    if not references:
        tell("notice", [f"{NO_REFERENCE} Add one with --reference FILE."])
    _print_scores(comparison, arguments.format, comparison_text)


def _evaluate(arguments: Namespace) -> None:
    from tqdm import tqdm

    names = (
        "protocol words scorer language seed out jobs scheduler text_column reference_column systems meaning".split()
    )
    # Progress in a log file is a line each time, so it comes less often there.
    with tqdm(unit=" documents", delay=0.5, mininterval=0.2 if sys.stderr.isatty() else 5) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        settings = {name: getattr(arguments, name) for name in names}
        evaluation = evaluate(arguments.corpus, arguments.method, progress=progress, **settings)
    tell("notice", [*evaluation.notices, *(f"{result.id} failed: {result.error}" for result in evaluation.failed)])
    _print_scores(evaluation, arguments.format, evaluation_text)


def _methods(arguments: Namespace) -> None:
    output(methods_text())


# Each gives an exit status, or None for success.
COMMANDS: dict[str, Callable[[Namespace], int | None]] = {
    "summarize": _summarize,
    "ask": _ask,
    "outline": _outline,
    "check": _check,
    "compare": _compare,
    "evaluate": _evaluate,
    "methods": _methods,
}
