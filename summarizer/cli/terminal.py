"""Writing to standard output and error. No control code in a user's text or file name may reach a terminal."""

import re
import sys
from collections.abc import Iterable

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
    """Notices or errors, one a line."""
    for message in messages:
        print(f"{kind}: {harmless(' '.join(message.splitlines()))}", file=sys.stderr)
