"""The command line's arguments. Their values are checked by the library, not here."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any, NoReturn

from summarizer.cli.terminal import harmless, output
from summarizer.version import VERSION

_SPEC = "NAME[:OPTION=VALUE]..., as in evidence:reduction=spread; `summarizer methods` lists them"
_DATA_FORMATS = ("text", "json", "csv")
_FORMATS = (*_DATA_FORMATS, "md", "html", "docx")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))  # it quotes what was typed

    def print_help(self, file: Any = None) -> None:
        output(self.format_help())  # argparse's own would hide a failure to write


def parse(argv: Sequence[str] | None) -> Namespace:
    """A command's arguments. Files may also follow a flag, which argparse alone would refuse."""
    parser = build_parser()
    arguments, rest = parser.parse_known_args(argv)
    if "files" not in arguments or any(one.startswith("-") for one in rest):
        return parser.parse_args(argv)
    arguments.files += rest
    return arguments


def build_parser() -> ArgumentParser:
    """The parser of every command."""
    parser = _Parser(prog="summarizer", description="Summarize documents by choosing their sentences.")
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for add in (_dashboard, _summarize, _ask, _outline, _check, _compare, _evaluate):
        add(commands)
    commands.add_parser("methods", help="list the methods and their options")
    return parser


def _dashboard(commands: Any) -> None:
    parser = commands.add_parser("dashboard", help="open the dashboard in a browser")
    parser.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next free one")
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help="the address to listen on; there is no log-in")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--storage", metavar="DIR", help="where work saves itself; default: your own data folder")
    parser.add_argument(
        "--keep-hours", metavar="N", help="how long work is kept; 0 keeps none (default: 720, or 24 with --host)"
    )


def _summarize(commands: Any) -> None:
    parser = commands.add_parser("summarize", help="summarize one file, several as one, or each of many")
    _files(parser)
    parser.add_argument("--method", metavar="SPEC", help=_SPEC)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--sentences", metavar="N", help="this many sentences")
    length.add_argument("--words", metavar="N", help="at most this many words (default: 150, or 30%% if that is less)")
    length.add_argument("--ratio", metavar="R", help="this share of the sentences, from 0 to 1")
    for name, action in (("pin", "always take"), ("exclude", "never take")):
        parser.add_argument(
            f"--{name}",
            action="append",
            metavar="I",
            help=f"{action} the sentence with this index, or with these words",
        )
    parser.add_argument("--section", type=int, metavar="N", help="only the section that `outline` gives this number")
    parser.add_argument("--headings", action="store_true", help="give the sentences under their sections' headings")
    parser.add_argument("--each", action="store_true", help="a digest: one summary for each file, also in folders")
    parser.add_argument("--jobs", metavar="N", help="processes to use with --each; -1 uses every core")
    _reading(parser)
    _writing(parser, (*_FORMATS, "pdf"))


def _ask(commands: Any) -> None:
    parser = commands.add_parser("ask", help="find the sentences that are closest to a question")
    parser.add_argument("question", metavar="QUESTION", help="in quotation marks")
    _files(parser)
    parser.add_argument("--sentences", default=3, metavar="N", help="how many to give (default: 3)")
    _matching(parser)
    _reading(parser)
    _writing(parser, _DATA_FORMATS)


def _outline(commands: Any) -> None:
    parser = commands.add_parser("outline", help="list the sections or topics, with key terms and a sentence each")
    _files(parser)
    _reading(parser)
    _writing(parser, _DATA_FORMATS)


def _check(commands: Any) -> None:
    parser = commands.add_parser("check", help="check a summary against its source; exits 1 if a sentence is flagged")
    parser.add_argument("summary", metavar="SUMMARY", help="the file that holds the summary; - is standard input")
    _files(parser)
    _matching(parser)
    _reading(parser)
    _writing(parser, _FORMATS)


def _files(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a document, a web address or saved work; - is standard input"
    )


def _matching(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-meaning", dest="meaning", action="store_false", help="match by words alone, and fetch no language model"
    )


def _writing(parser: ArgumentParser, formats: tuple[str, ...]) -> None:
    parser.add_argument("--format", choices=formats, help="default: by -o, or text")
    parser.add_argument("-o", "--output", metavar="PATH", help="write to this file; - is standard output")


def _compare(commands: Any) -> None:
    parser = commands.add_parser("compare", help="compare methods on one file")
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--reference", action="append", default=[], metavar="FILE", help="a reference summary; repeatable"
    )
    parser.add_argument(
        "--outside", action="append", default=[], metavar="FILE", help="another system's summary; repeatable"
    )
    _scoring(parser)
    _reading(parser)


def _evaluate(commands: Any) -> None:
    parser = commands.add_parser("evaluate", help="compare methods on a corpus, with intervals and tests")
    parser.add_argument("corpus", metavar="CORPUS", help="JSON Lines, CSV, Excel, or a folder or zip of files")
    _scoring(parser)
    _language(parser)
    parser.add_argument("--text-column", metavar="NAME", help="where it is not text, article or document")
    parser.add_argument("--reference-column", metavar="NAME", help="where it is not summary, highlights or reference")
    parser.add_argument(
        "--system",
        dest="systems",
        action="append",
        default=[],
        metavar="NAME",
        help="other summaries: a column, a mark as in report.NAME.txt, or a file of them; repeatable",
    )
    parser.add_argument("--seed", default=0, metavar="N", help="of the intervals and tests")
    parser.add_argument("--out", metavar="DIR", help="keep per-document results here, and resume from them")
    parser.add_argument("--jobs", default=1, metavar="N", help="processes to use; -1 uses every core")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def _language(parser: ArgumentParser) -> None:
    parser.add_argument("--language", metavar="L", help="ISO 639-1 code; default: detected")


def _reading(parser: ArgumentParser) -> None:
    _language(parser)
    parser.add_argument("--pages", metavar="P", help="pages of a PDF, as in 1-6,9")
    parser.add_argument("--include-all", action="store_true", help="rank headings, tables and footnotes too")


def _scoring(parser: ArgumentParser) -> None:
    parser.add_argument("--method", action="append", metavar="SPEC", help=f"{_SPEC}; or oracle; repeatable")
    parser.add_argument(
        "--protocol", default="equal-length", metavar="P", help="equal-length, as-delivered, 100-words or 30-percent"
    )
    parser.add_argument("--words", metavar="N", help="the equal length; default: the references' mean")
    parser.add_argument("--scorer", default="built-in", metavar="S", help="built-in, or the rouge-score package")
    parser.add_argument(
        "--meaning", action="store_true", help="add similarity by meaning; fetches a language model once"
    )
    parser.add_argument("--format", choices=("table", "json", "csv", "latex"), default="table")
