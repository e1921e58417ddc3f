"""The `summarizer` command. Results go to standard output; notices and errors to standard error."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from summarizer.cli.arguments import build_parser
from summarizer.errors import SummarizerError


@contextmanager
def _lasting_imports() -> Iterator[None]:
    """Modules are never garbage, and searching them for it takes a fifth of the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    arguments = build_parser().parse_args(argv)
    # A program that calls this with its own arguments keeps its own collector.
    importing = _lasting_imports if argv is None else nullcontext
    try:
        # Imported late, so that --help and usage errors answer at once.
        if arguments.command == "dashboard":
            # Visitors are the server's threads already. BLAS's own only spin against them, and slow small work.
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
            with importing():
                from summarizer.cli.dashboard import launch

            launch(arguments.host, arguments.port, open_browser=not arguments.no_browser)
        else:
            with importing():
                from summarizer.cli.commands import COMMANDS

            COMMANDS[arguments.command](arguments)
            sys.stdout.flush()
    except SummarizerError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
