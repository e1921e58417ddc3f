"""The files that a command is given."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from summarizer.cli.terminal import tell
from summarizer.document import Document
from summarizer.errors import InputError, OptionError
from summarizer.readers import read_sources, read_text
from summarizer.readers.files import MAX_FILE_BYTES, load_bytes
from summarizer.readers.web import fetch, is_address

if TYPE_CHECKING:
    from summarizer.workspace.work import Work

_READING = ("language", "pages", "include_all")


def file_at(path: str) -> tuple[bytes, str]:
    """The content and name of a file, of a web address, or of standard input."""
    if path == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input"
    if Path(path).is_dir():
        raise InputError(f"{path}: This is a folder. Name its files, or use “summarize --each” for one summary a file.")
    return fetch(path) if is_address(path) else (load_bytes(path), Path(path).name)


def files_at(paths: list[str]) -> Iterator[tuple[bytes, str]]:
    """As `file_at`. Files of one name in several folders go by their paths."""
    names = Counter(Path(path).name for path in set(paths))
    for path in paths:
        data, name = file_at(path)
        yield data, path if names[name] > 1 and not is_address(path) else name


def outside_summaries(paths: list[str]) -> dict[str, str]:
    """Each under its file's name without the suffix, or else under its path, where that would not tell them apart."""
    files = {path: file_at(path) for path in paths}
    stems = Counter(Path(name).stem for _, name in files.values())
    return {
        Path(name).stem if stems[Path(name).stem] == 1 else path: read_text(data, name)
        for path, (data, name) in files.items()
    }


def document_of(paths: list[str], arguments: Namespace) -> Document:
    """The files as one document, or that of saved work."""
    if work := saved_work(paths, arguments):
        return work.read()
    return Document.from_sources(
        replace(source, language=arguments.language, include_all=arguments.include_all)
        for data, name in files_at(paths)
        for source in read_sources(data, name, arguments.pages, arguments.language)
    )


def saved_work(paths: list[str], arguments: Namespace, settings: tuple[str, ...] = ()) -> "Work | None":
    """The work, if a path is saved work. It holds its own values for `settings`."""
    if not any(map(_is_saved_work, paths)):
        return None
    from summarizer.workspace.saved import MAX_WORK_BYTES, load

    path, *others = paths
    if others or any(getattr(arguments, name) for name in (*settings, *_READING)):
        raise OptionError(
            "Saved work holds its own files and settings. Give it alone, with no flags but --format and -o, "
            "or change it in the dashboard."
        )
    work, notices = load(load_bytes(path, MAX_WORK_BYTES), Path(path).name)
    tell("notice", notices)
    return work


def _is_saved_work(path: str) -> bool:
    """A file without a suffix is looked into, unless that would use it up, as with a pipe."""
    if Path(path).suffix or not Path(path).is_file():
        return Path(path).suffix.lower() == ".json"
    from summarizer.workspace.saved import MAX_WORK_BYTES, is_saved_work

    return is_saved_work(load_bytes(path, MAX_WORK_BYTES), path)
