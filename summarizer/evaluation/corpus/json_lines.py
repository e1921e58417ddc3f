"""Corpora in JSON and JSON Lines."""

import json
import re

from summarizer.errors import InputError
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.corpus.rows import Columns, row_item

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_ONE_VALUE = re.compile(r"\s*(?:\[\s*[{\r\n]|\{\s*[\r\n])")  # an array of objects, or anything that is indented


def jsonl_items(text: str, columns: Columns) -> list[Item]:
    """One object a line, or one array of objects."""
    items = [
        Item(str(number), error=str(row)) if isinstance(row, InputError) else row_item(row, number, columns)
        for number, row in enumerate(json_rows(text), 1)
    ]
    if items and all(item.error for item in items):
        raise InputError(str(items[0].error))
    return items


def json_rows(text: str) -> list[object]:
    """The values of its lines, or of its one array, which may stand as in {"data": [...]}. A bad line is its error."""
    whole = _parsed(text)
    if isinstance(whole, dict):
        arrays = [one for one in whole.values() if isinstance(one, list) and one and isinstance(one[0], dict)]
        return arrays[0] if len(arrays) == len(whole) == 1 else [whole]
    if isinstance(whole, list):
        return whole
    rows = [_parsed(line) for line in re.split(r"[\r\n]+", text) if line.strip()]
    if _ONE_VALUE.match(text) and not any(isinstance(row, dict) for row in rows):
        raise InputError(f"It is not valid JSON: {whole}. Check that it was saved or downloaded whole.")
    return [
        InputError(f"Row {number} is not valid JSON: {row}. Write one object a line.")
        if isinstance(row, Exception)
        else row
        for number, row in enumerate(rows, 1)
    ]


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        return error
