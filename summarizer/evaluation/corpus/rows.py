"""Corpora with one document a row: JSON Lines and CSV."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from summarizer.errors import InputError
from summarizer.evaluation.corpus.item import Item

_TEXT = ("text", "texts", "article", "articles", "document", "documents", "body", "content")
_REFERENCE = ("references", "reference", "summary", "summaries", "highlights", "referencesummary", "abstract")
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30

csv.field_size_limit(2**31 - 1)


def _key(name: object) -> str:
    return re.sub(r"[\W_]+", "", str(name).casefold())


@dataclass(frozen=True)
class Columns:
    """The columns that hold the text and the references. None looks for the usual names."""

    text: str | None = None
    reference: str | None = None

    def find(self, names: Iterable[object]) -> tuple[str | None, list[str]]:
        """Keys of the text's column and of the references': "summary", or "summary 1", "summary 2", …"""
        keys = [_key(name) for name in names]
        text = next((key for key in ([_key(self.text)] if self.text else _TEXT) if key in keys), None)
        for wanted in [_key(self.reference)] if self.reference else _REFERENCE:
            if found := [key for key in keys if key != text and re.fullmatch(rf"{wanted}\d*", key)]:
                return text, found
        return text, []

    def missing(self, names: Iterable[object]) -> str:
        text, _ = self.find(names)
        role, given, usual = ("reference", self.reference, _REFERENCE) if text else ("text", self.text, _TEXT)
        wanted = repr(given) if given else f"for the {role} ({', '.join(usual[:5])})"
        found = ", ".join(str(name)[:30] for name in islice(names, 12))
        return f"There is no column {wanted}. Found: {found}. Rename it, or name the {role} column (--{role}-column)."


def row_item(row: object, number: int, columns: Columns) -> Item:
    """`number` counts the documents from 1, and is the id of a row that has none."""
    if not isinstance(row, Mapping):
        return Item(str(number), error="The row is not an object with a text and references.")
    cells = {_key(name): value for name, value in row.items()}
    name = str(cells["id"]).strip() if cells.get("id") not in (None, "") else str(number)
    text, references = columns.find(row)
    if text is None or not references:
        return Item(name, error=columns.missing(row))
    try:
        return Item(
            name,
            texts=_strings(cells[text]),
            references=tuple(one for key in references for one in _strings(cells[key])),
            title=str(cells.get("title") or "").strip() or None,
            language=str(cells.get("language") or "").strip() or None,
            marked=_marked(cells.get("sentences"), cells.get("labels")),
        )
    except InputError as error:
        return Item(name, error=str(error))


def _strings(value: Any) -> tuple[str, ...]:
    values = value if isinstance(value, list | tuple) else [] if value is None else [value]
    if not all(isinstance(one, str) for one in values):
        raise InputError("Its text and references must each be a string, or a list of strings.")
    return tuple(one for one in values if one.strip())


def _marked(sentences: Any, labels: Any) -> tuple[tuple[str, ...], ...]:
    if not (isinstance(sentences, list) and isinstance(labels, list) and labels):
        return ()
    labellers = labels if isinstance(labels[0], list) else [labels]
    if not all(isinstance(one, list) and len(one) == len(sentences) for one in labellers):
        raise InputError("Its labels do not match its sentences. Give one 0 or 1 for each sentence.")
    return tuple(
        tuple(str(text) for text, label in zip(sentences, one, strict=True) if label == 1) for one in labellers
    )


def jsonl_items(text: str, columns: Columns) -> list[Item]:
    """One object a line, or one array of objects."""
    whole = _parsed(text) if text.lstrip().startswith("[") else None
    lines = (line for line in re.split(r"[\r\n]+", text) if line.strip())
    rows = whole if isinstance(whole, list) else [_parsed(line) for line in lines]
    items = [
        Item(str(number), error=f"Row {number} is not valid JSON: {row}. Write one object a line.")
        if isinstance(row, Exception)
        else row_item(row, number, columns)
        for number, row in enumerate(rows, 1)
    ]
    if items and all(item.error for item in items):
        raise InputError(str(items[0].error))
    return items


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        return error


def csv_items(text: str, columns: Columns) -> Iterator[Item]:
    header, rows = _header_and_rows(text, columns)
    number = 0
    try:
        for cells in rows:
            if not any(cell.strip() for cell in cells) or cells == header:
                continue
            number += 1
            item = row_item(dict(zip(header, [*cells, *[""] * len(header)], strict=False)), number, columns)
            if any(cell.strip() for cell in cells[len(header) :]):
                item = Item(item.id, error="The row has more cells than the header. Put its texts in double quotes.")
            yield item
    except csv.Error as error:
        raise InputError(f"Document {number + 1} has a stray or unclosed double quote. Mend that row.") from error


def _header_and_rows(text: str, columns: Columns) -> tuple[list[str], Iterator[list[str]]]:
    """The header is the first row that names both columns, whichever separator shows it."""
    likeliest: list[str] = []
    for separator in _SEPARATORS:
        stream = io.StringIO(text, newline="")
        for line in islice(stream, _HEADER_WITHIN):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if all(columns.find(cells)):
                names = [_key(cell) for cell in cells if _key(cell)]
                if len(set(names)) < len(names):
                    raise InputError("Two columns have the same name. Rename one, as in summary 1 and summary 2.")
                return cells, csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=separator != "\t")
            if len(cells) > len(likeliest) and all(len(cell) < 40 for cell in cells):
                likeliest = cells
    raise InputError(columns.missing(likeliest))
