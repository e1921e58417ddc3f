"""Errors that a user can mend. Each message gives the cause and the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager


class SummarizerError(ValueError):
    """Bad input of any kind."""


class InputError(SummarizerError):
    """A file or text that cannot be read."""


class LimitError(InputError):
    """Input past a stated limit."""


class OptionError(SummarizerError):
    """An unknown method or option, or a value out of range."""


class WorkerError(SummarizerError):
    """A process or cluster that stopped in the middle of a run."""


@contextmanager
def naming(name: str | None) -> Iterator[None]:
    """Put a file's name before any input error raised inside."""
    try:
        yield
    except InputError as error:
        if name is None:
            raise
        raise type(error)(f"{name}: {error}") from error
