"""Reading a corpus: JSON Lines, CSV, Excel, or a folder or zip of documents with their references."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PurePath

from summarizer.errors import InputError, naming
from summarizer.evaluation.corpus.files import folder_items, zip_items
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.corpus.json_lines import JSON_SUFFIXES, jsonl_items
from summarizer.evaluation.corpus.rows import Columns
from summarizer.evaluation.corpus.spreadsheets import csv_items, xlsx_items
from summarizer.readers.files import MEGABYTE, check_size, decode, load_bytes

MAX_CORPUS_BYTES = 200 * MEGABYTE
_TABLES = {**dict.fromkeys(JSON_SUFFIXES, jsonl_items), ".csv": csv_items, ".tsv": csv_items}
CORPUS_FORMATS = (*_TABLES, ".xlsx", ".zip")


def read_corpus(path: str | os.PathLike[str], columns: Columns | None = None) -> list[Item]:
    """The documents of a corpus file or folder."""
    if Path(path).is_dir():
        with naming(str(path)):
            return checked(folder_items(Path(path), (columns or Columns()).systems))
    return parse_corpus(load_bytes(path, MAX_CORPUS_BYTES), Path(path).name, columns)


def parse_corpus(data: bytes, name: str, columns: Columns | None = None) -> list[Item]:
    """The documents of a corpus file's content. The name gives the format."""
    suffix, columns = PurePath(name).suffix.lower(), columns or Columns()
    with naming(name):
        if suffix not in CORPUS_FORMATS:
            raise InputError(
                f"A corpus is a folder, or a file that ends in {', '.join(CORPUS_FORMATS)}. Save it as one of those."
            )
        check_size(len(data), MAX_CORPUS_BYTES)
        if not data:
            raise InputError("The file is empty. Check that it was saved or downloaded whole.")
        if suffix in _TABLES:
            return checked(_TABLES[suffix](decode(data), columns))
        return checked(zip_items(data, columns.systems) if suffix == ".zip" else xlsx_items(data, columns))


def checked(items: Iterable[Item]) -> list[Item]:
    """The items, of which there must be some, each with an id of its own."""
    seen: Counter[str] = Counter()
    distinct = []
    for item in items:
        name = item.id
        while seen[name]:
            seen[item.id] += 1
            name = f"{item.id} ({seen[item.id]})"
        seen[name] += 1
        distinct.append(replace(item, id=name))
    if not distinct:
        raise InputError("There are no documents in it. A corpus holds texts, each with a reference summary.")
    return distinct
