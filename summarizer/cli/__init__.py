"""The `summarizer` command. Results go to standard output; notices and errors to standard error."""

import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from summarizer.cli.arguments import parse
from summarizer.cli.terminal import give_up, stand_in_for_closed_streams, tell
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


class _Terminated(BaseException):
    """SIGTERM as an exception, so that worker processes are ended on the way out."""


def _terminate(*_: object) -> None:
    raise _Terminated


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    stand_in_for_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            # A program that calls this with its own arguments keeps its own collector and signals.
            return _run(parse(argv), own_process=argv is None)
        finally:
            sys.stdout.flush()
    except SummarizerError as error:
        tell("error", [str(error)])
        return 2
    except OSError as error:
        give_up(sys.stdout)
        if not isinstance(error, BrokenPipeError):  # then the reader, such as `head`, has only had enough
            tell(
                "error",
                [f"The result could not be written: {error.strerror or error}. Free some room, or send it elsewhere."],
            )
            return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except _Terminated:
        return 128 + signal.SIGTERM
    return 0


def _run(arguments: Namespace, own_process: bool) -> int:
    # The commands are imported late, so that --help and usage errors answer at once.
    importing = _lasting_imports if own_process else nullcontext
    if arguments.command == "dashboard":
        # Visitors are the server's threads already. BLAS's own only spin against them, and slow small work.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        with importing():
            from summarizer.cli.launcher import launch

        launch(arguments)
        return 0
    with importing():
        from summarizer.cli.commands import COMMANDS

    if own_process:
        signal.signal(signal.SIGTERM, _terminate)
    return COMMANDS[arguments.command](arguments) or 0
