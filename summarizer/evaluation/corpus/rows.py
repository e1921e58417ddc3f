"""One row of a corpus: which of its cells hold the text and the references."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from summarizer.errors import InputError
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.outside import system_name
from summarizer.languages.characters import with_halves_joined

_TEXT = ("text", "texts", "article", "articles", "document", "documents", "body", "content")
_REFERENCE = ("references", "reference", "summary", "summaries", "highlights", "referencesummary", "abstract")
_NAMES_SUGGESTED, _NAMES_SHOWN, _NAME_LENGTH = 5, 12, 30
# What spreadsheets and pandas write where a value is missing. "None" and "NA" are words, and may be meant.
_PLACEHOLDER = re.compile(r"(?i)\s*(?:#[A-Z/0]+[!?]?|Err:\d+|nan|n/a|<na>|null|[-–—?.]*)\s*")
_QUOTED = r"""(?:'(?>[^'\\]|\\.)*+'|"(?>[^"\\]|\\.)*+")"""
# pandas writes a list of strings as Python does, and an array of them without the commas.
_LIST_OF_STRINGS = re.compile(rf"\s*\[\s*(?>{_QUOTED}\s*,?\s*)*+\]\s*", re.S)


def column_key(name: object) -> str:
    """A column's name without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", str(name).casefold())


@dataclass(frozen=True)
class Columns:
    """The columns that hold the text and the references. None looks for the usual names."""

    text: str | None = None
    reference: str | None = None
    systems: tuple[str, ...] = ()  # the columns, or the marks in file names, of other systems' summaries

    def find(self, names: Iterable[object]) -> tuple[str | None, list[str]]:
        """Keys of the text's column and of the references': "summary", or "summary 1", "summary 2", …"""
        keys = [key for key in map(column_key, names) if key not in map(column_key, self.systems)]
        text = next((key for key in ([column_key(self.text)] if self.text else _TEXT) if key in keys), None)
        for wanted in [column_key(self.reference)] if self.reference else _REFERENCE:
            if found := [key for key in keys if key != text and re.fullmatch(rf"{wanted}\d*", key)]:
                return text, found
        return text, []

    def missing(self, names: Iterable[object]) -> str:
        """The message for a header that lacks one of the two."""
        text, _ = self.find(names)
        role, given, usual = ("reference", self.reference, _REFERENCE) if text else ("text", self.text, _TEXT)
        wanted = repr(given) if given else f"for the {role} ({', '.join(usual[:_NAMES_SUGGESTED])})"
        found = ", ".join(str(name)[:_NAME_LENGTH] for name in islice(names, _NAMES_SHOWN))
        if not found:
            return "There is no row of column names. Put one above the documents, as in: text,summary."
        return f"There is no column {wanted}. Found: {found}. Rename it, or name it with --{role}-column."


def row_item(row: object, number: int, columns: Columns) -> Item:
    """`number` counts the documents from 1, and is the id of a row that has none."""
    if not isinstance(row, Mapping):
        return Item(str(number), error="The row is not an object with a text and references.")
    cells, names = (
        {column_key(name): value for name, value in row.items()},
        {column_key(name): str(name) for name in row},
    )
    name = with_halves_joined(str(cells["id"])).strip() if cells.get("id") not in (None, "") else str(number)
    text, references = columns.find(row)
    if text is None or not references:
        return Item(name, error=columns.missing(row))
    if absent := [system for system in columns.systems if column_key(system) not in cells]:
        found = ", ".join(str(name)[:_NAME_LENGTH] for name in islice(row, _NAMES_SHOWN))
        return Item(name, error=f"There is no column {absent[0]!r}, and no such file. Found: {found}.")
    # Methods read the title, so it must not be the answer as well.
    extras = {key: value for key, value in cells.items() if key not in (text, *references) and not _is_missing(value)}
    try:
        return Item(
            name,
            texts=_required("text", [cells[text]]),
            references=_required("reference summary", [cells[key] for key in references]),
            title=with_halves_joined(str(extras.get("title", ""))).strip() or None,
            language=str(extras.get("language", "")).strip() or None,
            marked=_marked(_listed(extras.get("sentences")), _labels(extras.get("labels"))),
            columns=tuple(names[key].strip() for key in (text, *references)),
            outputs=tuple(
                (system_name(system), "\n".join(_required(f"summary by {system}", [cells[column_key(system)]])))
                for system in columns.systems
            ),
        )
    except InputError as error:
        return Item(name, error=str(error))


def _is_missing(value: object) -> bool:
    return value is None or _PLACEHOLDER.fullmatch(str(value)) is not None


def _required(what: str, cells: list[Any]) -> tuple[str, ...]:
    values = [one for cell in map(_listed, cells) for one in (cell if isinstance(cell, list) else [cell])]
    found = tuple(one for one in values if not _is_missing(one))
    if not all(isinstance(one, str) for one in found):
        raise InputError("Its text and references must each be a string, or a list of strings.")
    if not found:
        shown = next((f", only “{one}”" for one in values if one is not None and str(one).strip()), "")
        raise InputError(f"It has no {what}{shown}. Fill it in, or remove the document.")
    return tuple(map(with_halves_joined, found))


def _listed(cell: Any) -> Any:
    """A list for a cell that holds one in any form, and else the cell."""
    if isinstance(cell, str) and _LIST_OF_STRINGS.fullmatch(cell):
        with suppress(ValueError, SyntaxError), warnings.catch_warnings(action="ignore"):
            return [with_halves_joined(ast.literal_eval(quoted)) for quoted in re.findall(_QUOTED, cell, re.S)]
    return list(cell) if isinstance(cell, tuple) else cell.tolist() if hasattr(cell, "tolist") else cell


def _labels(cell: Any) -> Any:
    if isinstance(cell, str):
        with suppress(ValueError, RecursionError):
            return json.loads(re.sub(r"(?<=[\d\]])\s+(?=[\d\[])", ",", cell))
    return _listed(cell)


def _marked(sentences: Any, labels: Any) -> tuple[tuple[str, ...], ...]:
    if not (isinstance(sentences, list) and isinstance(labels, list) and labels):
        return ()
    labellers = labels if isinstance(labels[0], list) else [labels]
    if not all(isinstance(one, list) and len(one) == len(sentences) for one in labellers):
        raise InputError("Its labels do not match its sentences. Give one 0 or 1 for each sentence.")
    return tuple(
        tuple(str(text) for text, label in zip(sentences, one, strict=True) if label == 1) for one in labellers
    )
