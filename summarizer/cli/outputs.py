"""Where a command's result goes, and in which format."""

import os
import sys
from argparse import Namespace
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from summarizer.cli.terminal import output, tell
from summarizer.errors import InputError
from summarizer.summary.export import EXPORTS, MARKED_PDF, ExportFormat, as_file
from summarizer.writing import write_whole

_FORMS = EXPORTS | {"pdf": MARKED_PDF}
_SUFFIXES = {form.suffix: name for name, form in _FORMS.items()} | {".htm": "html", ".markdown": "md"}


@dataclass(frozen=True)
class Destination:
    """A file, or standard output."""

    path: Path | None
    format: str

    @classmethod
    def of(cls, arguments: Namespace, inputs: list[str], formats: Collection[str] = tuple(_FORMS)) -> "Destination":
        """As -o and --format say. It is checked before any slow work."""
        path = Path(arguments.output) if arguments.output and arguments.output != "-" else None
        if path and arguments.output.endswith(("/", os.sep)):
            raise InputError(f"{arguments.output}: This names a folder. Add a file's name, such as summary.md.")
        if inputs.count("-") > 1:
            raise InputError("Standard input can be read only once. Save one of the texts as a file, and name that.")
        suffix = path.suffix.lower() if path else ""
        name = arguments.format or _SUFFIXES.get(suffix)
        if name is None and suffix:
            tell(
                "notice",
                [f"There is no {suffix} format, so the file gets plain text. The formats are {', '.join(formats)}."],
            )
        if name and name not in formats:
            raise InputError(f"This result cannot be written as {name}. Use one of {', '.join(formats)}.")
        if path and _is_an_input(path, inputs):
            raise InputError(
                f"{path}: This is an input, and the result would replace it. Give -o another name or place."
            )
        if name in ("docx", "pdf") and not path and sys.stdout.isatty():
            kind = "A Word file" if name == "docx" else "A PDF"
            raise InputError(f"{kind} cannot be shown in a terminal. Add -o summary.{name}.")
        return cls(path, name or "text")

    @property
    def form(self) -> ExportFormat:
        """How it renders a summary."""
        return _FORMS[self.format]

    def write(self, content: str | bytes) -> None:
        """A file is replaced only once the new one is whole."""
        if self.path is None:
            output(content)
            return
        try:
            write_whole(self.path, as_file(content, self.form.suffix))
        except OSError as error:
            raise InputError(
                f"{self.path}: {error.strerror}. Choose a place that has room, and that you may write to."
            ) from error


def _is_an_input(target: Path, paths: list[str]) -> bool:
    """By the file itself, as a link or standard input can give it another name."""
    for path in paths:
        with suppress(OSError):
            given = os.fstat(sys.stdin.fileno()) if path == "-" else Path(path).stat()
            if target.is_file() and os.path.samestat(target.stat(), given):
                return True
    return False
