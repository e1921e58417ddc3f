"""A digest: one cited summary for each of many files."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from summarizer.document import Document, Source
from summarizer.document.page_range import PageRange
from summarizer.errors import InputError, SummarizerError
from summarizer.languages import language_named
from summarizer.methods import DEFAULT_METHOD, make_method
from summarizer.methods.base import Method
from summarizer.processes import checked_jobs, each
from summarizer.progress import steps
from summarizer.readers import read_sources
from summarizer.readers.files import load_bytes
from summarizer.readers.web import fetch, is_address
from summarizer.summary import Length, Summary, select
from summarizer.summary.export.printout import Printout
from summarizer.summary.export.tables import summary_rows
from summarizer.tabular import Tabular
from summarizer.version import FORMAT_VERSION

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


@dataclass(frozen=True)
class Entry:
    """One file's summary, or why it has none. It does not keep the document."""

    file: str
    printout: Printout
    error: str | None = None
    title: str | None = None
    sentences: tuple[dict[str, Any], ...] = field(default=(), repr=False)
    rows: tuple[dict[str, Any], ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, file: str, summary: Summary) -> "Entry":
        """From a file's summary."""
        title = summary.document.title
        name = f"{file}: {title}" if title and title != file else file
        printout = replace(Printout.of(summary), heading=name + summary.document.scope)
        sentences = tuple(sentence.to_dict() for sentence in summary.sentences)
        return cls(file, printout, None, title, sentences, tuple(map(dict, summary_rows(summary))))

    @property
    def notices(self) -> tuple[str, ...]:
        """Those of its summary."""
        return self.printout.notices

    @property
    def text(self) -> str:
        """Its sentences, one a line."""
        return self.printout.as_text(cited=False)


@dataclass(frozen=True)
class Digest(Tabular):
    """The files in the order in which they were given, and those of a folder by name."""

    entries: tuple[Entry, ...]

    def __str__(self) -> str:
        return "\n\n".join(f"{one.printout.heading}\n{one.error or one.printout.as_text()}" for one in self.entries)

    @property
    def failed(self) -> list[Entry]:
        """The files that have no summary."""
        return [entry for entry in self.entries if entry.error]

    def printouts(self) -> list[Printout]:
        """One for each file."""
        return [entry.printout for entry in self.entries]

    def rows(self) -> list[dict[str, Any]]:
        """One row for each sentence, and one for each file that failed."""
        return [{"file": one.file, **row, "error": one.error} for one in self.entries for row in one.rows or [{}]]

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `summarize --each --format json` prints it."""
        return {
            "format_version": FORMAT_VERSION,
            "documents": [
                {
                    "file": one.file,
                    "title": one.title,
                    "signature": one.printout.signature,
                    "summary": "\n".join(line.text for line in one.printout.lines),
                    "notices": list(one.notices),
                    "sentences": list(one.sentences),
                }
                for one in self.entries
                if not one.error
            ],
            "failed": [{"file": one.file, "error": one.error} for one in self.failed],
        }


@dataclass(frozen=True)
class _Settings:
    method: Method
    length: Length
    language: str | None
    pages: str | None
    include_all: bool
    headings: bool


def digest(
    paths: Paths,
    method: str | Method = DEFAULT_METHOD,
    *,
    sentences: int | None = None,
    words: int | None = None,
    ratio: float | None = None,
    language: str | None = None,
    pages: str | None = None,
    include_all: bool = False,
    headings: bool = False,
    jobs: int = 1,
    **options: Any,
) -> Digest:
    """Summarize each file apart. A folder stands for all the files under it. A bad file is listed under `failed`."""
    length = Length.of(sentences=sentences, words=words, ratio=ratio)
    PageRange.parse(pages)  # a mistake in a setting is not each file's fault
    code = language and language_named(language).code
    settings = _Settings(make_method(method, **options), length, code, pages, include_all, headings)
    files = list(files_in(paths))
    if not files:
        raise InputError("There is no file to summarize. Name a folder that holds some, or the files themselves.")
    entries = each(partial(_entry, settings=settings), files, checked_jobs(jobs), in_order=True)
    return Digest(tuple(steps(entries, "Summarizing", len(files), "file")))


def digest_of_sources(sources: Sequence[Source], method: Method, length: Length) -> Digest:
    """As `digest`, of sources that are read already."""
    entries = (Entry.of(one.name or "", _summary(Document.from_sources([one]), method, length)) for one in sources)
    return Digest(tuple(steps(entries, "Summarizing", len(sources), "file")))


def _summary(document: Document, method: Method, length: Length) -> Summary:
    return select(document, method, method.rank(document, length.budget(document)), length)


def files_in(paths: Paths) -> Iterator[tuple[Path | str, str]]:
    """Each file's path or web address, and the name under which it is cited."""
    listed = list(paths) if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths]
    if not all(isinstance(one, str | os.PathLike) for one in listed):
        raise InputError("A digest takes the path of a folder, or a list of paths.")
    roots = dict.fromkeys(one if isinstance(one, str) and is_address(one) else Path(one) for one in listed)
    names = Counter(root.name for root in roots if isinstance(root, Path))
    for given in roots:
        if isinstance(given, str):
            yield given, given
        elif not given.is_dir():
            yield given, given.name if names[given.name] == 1 else given.as_posix()
        else:
            for path in _files_under(given):
                yield path, (path if len(roots) > 1 else path.relative_to(given)).as_posix()


def _files_under(folder: Path) -> Iterator[Path]:
    """A system's own hidden files are passed over."""
    for path in sorted(folder.rglob("*"), key=_by_name):
        parts = path.relative_to(folder).parts
        is_hidden = any(part.startswith((".", "~$")) or part.lower() in _SYSTEM_FILES for part in parts)
        if not is_hidden and (path.is_file() or not path.exists()):  # a broken link is named, as a bad file is
            yield path


def _by_name(path: Path) -> list[tuple[list[str | int], str]]:
    """As a file manager sorts: whatever the case, and with "2" before "10"."""
    return [
        ([int(piece) if at % 2 else piece for at, piece in enumerate(re.split("([0-9]+)", part.casefold()))], part)
        for part in path.parts
    ]


def _entry(file: tuple[Path | str, str], settings: _Settings) -> Entry:
    path, name = file[0], file[1].encode(errors="replace").decode()
    try:
        data, cited = (load_bytes(path), name) if isinstance(path, Path) else fetch(path)
        sources = read_sources(data, cited, settings.pages, settings.language)
        document = Document.from_sources(
            replace(source, language=settings.language, include_all=settings.include_all) for source in sources
        )
        summary = _summary(document, settings.method, settings.length)
    except SummarizerError as error:
        return Entry(name, Printout(name, f"Not summarized. {error}"), str(error))
    return Entry.of(name, replace(summary, headings=settings.headings))
