"""Corpora of files. The references of report.pdf are report.ref.txt, report.ref2.txt, or references/report.txt."""

import io
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path, PurePosixPath

from summarizer.errors import InputError, LimitError
from summarizer.evaluation.corpus.item import File, Item
from summarizer.evaluation.outside import system_name
from summarizer.readers.files import MEGABYTE
from summarizer.readers.formats import SUFFIXES

MAX_ZIP_FILES = 10_000
MAX_ZIP_UNPACKED_BYTES = 500 * MEGABYTE

_REFERENCE_NAME = re.compile(r"(.+?)[._ -](?:ref|reference|summary)(?:[._ -]?\d+)?", re.I)
_REFERENCE_FOLDERS = frozenset({"references", "reference", "refs", "summaries", "summary"})
_DOCUMENT_FOLDERS = frozenset({"documents", "docs", "texts", "articles"})
NO_DOCUMENT = "The document is missing, or in a format that is not read. Add it as a PDF, Word or text file."


def folder_items(folder: Path, systems: Sequence[str] = ()) -> Iterator[Item]:
    """Each document under a folder, with its references."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return _paired([File(name, path) for name, path in paths.items() if _is_document(name)], systems)


def zip_items(data: bytes, systems: Sequence[str] = ()) -> Iterator[Item]:
    """Members are read in memory, and their names never become paths on disk."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = archive.infolist()
        if len(members) > MAX_ZIP_FILES or sum(member.file_size for member in members) > MAX_ZIP_UNPACKED_BYTES:
            raise LimitError(
                f"A zip may hold {MAX_ZIP_FILES:,} files and unpack to {MAX_ZIP_UNPACKED_BYTES // MEGABYTE} MB. "
                "Split it, or unpack it and give the folder."
            )
        names = {_name_of(member): member for member in members if not member.is_dir()}
        return _paired(
            [File(name, archive.read(member)) for name, member in names.items() if _is_document(name)], systems
        )
    except InputError:
        raise
    except Exception as error:  # each compression method raises its own kinds
        raise InputError(
            "The zip is cut off, damaged or password-protected. Pack it again, with no password."
        ) from error


def _name_of(member: zipfile.ZipInfo) -> str:
    """The zip of macOS and Linux writes names in UTF-8 without saying so, and they are then read as DOS would."""
    name = member.filename
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _is_document(name: str) -> bool:
    path = PurePosixPath(name)
    hidden = any(part.startswith((".", "__MACOSX", "~$")) for part in path.parts)
    return path.suffix.lower() in SUFFIXES and not hidden and path.stem.lower() != "readme"


def _without_outputs(files: list[File], systems: Sequence[str]) -> tuple[list[File], dict[str, dict[str, File]]]:
    """The summary of report.pdf by the system "bart" is report.bart.txt, or bart/report.txt."""
    rest, outputs = [], defaultdict[str, dict[str, File]](dict)
    for file in files:
        place = _place(file.name)
        marks = {one: re.escape(one.casefold()) for one in systems}
        unmarked = {one: re.sub(rf"(?<![^/]){mark}/|[._ -]{mark}$", "", place) for one, mark in marks.items()}
        if system := max((one for one in systems if unmarked[one] != place), key=len, default=None):
            outputs[unmarked[system]][system_name(system)] = file
        else:
            rest.append(file)
    return rest, outputs


def _paired(files: list[File], systems: Sequence[str]) -> Iterator[Item]:
    files, outputs = _without_outputs(sorted(files, key=lambda file: file.name), systems)
    filed = _filed_as_references([file.name for file in files])
    places = {_place(file.name) for file in files if file.name not in filed}
    references: dict[str, list[File]] = defaultdict(list)
    documents = []
    for file in files:
        place = _place(file.name)
        suffixed = _REFERENCE_NAME.fullmatch(place)
        if suffixed and suffixed[1] in places:
            references[suffixed[1]].append(file)
        elif file.name in filed:
            references[place if place in places else re.sub(r"[._ -]\d+$", "", place)].append(file)
        else:
            documents.append(file)
    for file in documents:
        found = tuple(references.get(_place(file.name), ()))
        stem = PurePosixPath(file.name).stem
        error = None if found else f"It has no reference summary. Put one beside it, named {stem}.ref.txt."
        theirs = outputs[_place(file.name)]
        if absent := [system for system in systems if system_name(system) not in theirs]:
            error = f"It has no summary by {absent[0]}. Put one beside it, named {stem}.{absent[0]}.txt."
        if not found and _REFERENCE_NAME.fullmatch(stem) and not theirs:
            error = f"It has no reference summary, and may be one itself. {NO_DOCUMENT}"
        yield Item(_id(file), (file,), found, error=error, outputs=tuple(theirs.items()))
    yield from (Item(_id(its[0]), error=NO_DOCUMENT) for place, its in references.items() if place not in places)


def _id(file: File) -> str:
    return str(PurePosixPath(file.name).with_suffix(""))


def _filed_as_references(names: list[str]) -> set[str]:
    """Those in a folder of references, or deeper in one under a document's path. One that holds all files is none."""
    folders = {name: PurePosixPath(name.casefold()).parts[:-1] for name in names}
    shared = sum(1 for _ in takewhile(lambda level: len(set(level)) == 1, zip(*folders.values(), strict=False)))
    under = {name for name in names if _REFERENCE_FOLDERS.intersection(folders[name][shared:])}
    documents = {_place(name) for name in names if name not in under}
    return {name for name in under if folders[name][-1] in _REFERENCE_FOLDERS or _place(name) in documents}


def _place(name: str) -> str:
    """The path without what differs between a document and its reference."""
    folded = unicodedata.normalize("NFC", name.casefold())
    parts = PurePosixPath(folded.replace("ref.txt.txt", "ref.txt")).with_suffix("").parts  # Windows hides the second
    return "/".join([*(part for part in parts[:-1] if part not in _REFERENCE_FOLDERS | _DOCUMENT_FOLDERS), parts[-1]])
