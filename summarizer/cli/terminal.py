"""Writing to standard output and error. No control code in a user's text or file name may reach a terminal."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text with a replacement character for every control code but the tab and the line end."""
    return _CONTROL.sub("\ufffd", text)


def output(content: str | bytes) -> None:
    """A command's result."""
    if isinstance(content, bytes):
        sys.stdout.buffer.write(content)
    else:
        sys.stdout.write(harmless(content))


def tell(kind: str, messages: Iterable[str]) -> None:
    """Notices or errors, one a line. That nobody reads them is no reason to lose the result."""
    try:
        for message in messages:
            print(f"{kind}: {harmless(' '.join(message.splitlines()))}", file=sys.stderr)
    except OSError:
        give_up(sys.stderr)


def give_up(stream: TextIO) -> None:
    """Or Python tries once more to write the rest as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def stand_in_for_closed_streams() -> None:
    """Python has None for a stream that the shell closed, and would then print notices among the results."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), "r+"))
