"""Corpora in JSON Lines."""

import json
import re

from summarizer.errors import InputError
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.corpus.rows import Columns, row_item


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
