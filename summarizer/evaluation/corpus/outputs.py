"""Another system's summaries of a corpus, in a file of their own."""

import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from summarizer.errors import InputError, naming
from summarizer.evaluation.corpus import MAX_CORPUS_BYTES
from summarizer.evaluation.corpus.files import NO_DOCUMENT
from summarizer.evaluation.corpus.item import File, Item
from summarizer.evaluation.corpus.json_lines import JSON_SUFFIXES, json_rows
from summarizer.evaluation.corpus.rows import column_key
from summarizer.evaluation.outside import system_name
from summarizer.languages.characters import with_halves_joined
from summarizer.readers.files import decode, load_bytes

# Not "summary", which beside another field is as likely to be the reference.
_OUTPUT = ("prediction", "pred", "output", "hypothesis", "candidate", "generated", "generatedsummary")


def with_outputs(items: list[Item], path: Path, system: str) -> list[Item]:
    """With one more system's summaries. They go by their ids, or else by the corpus's order."""
    documents = [item for item in items if item.error != NO_DOCUMENT]
    with naming(str(path)):
        text = decode(load_bytes(path, MAX_CORPUS_BYTES))
        read = _from_json if path.suffix.lower() in JSON_SUFFIXES else _from_lines
        by_id = read(text, documents)
    name = system_name(system)
    return [replace(item, outputs=(*item.outputs, (name, by_id.get(item.id, "")))) for item in items]


def _from_lines(text: str, items: list[Item]) -> dict[str, str]:
    """An empty line stands for an empty summary, if the count is then right, with or without those at the ends."""
    lines, inner = ([line.rstrip("\n") for line in io.StringIO(one, newline=None)] for one in (text, text.strip()))
    filled = [line for line in lines if line.strip()]
    return _in_order(next((one for one in (lines, inner) if len(one) == len(items)), filled), items)


def _from_json(text: str, items: list[Item]) -> dict[str, str]:
    rows = list(map(_fields, json_rows(text)))
    summaries = [_summary_in(row) for row in rows]
    if not all("id" in row for row in rows):
        return _in_order(summaries, items)
    by_id = dict(zip((str(row["id"]).strip() for row in rows), summaries, strict=True))
    ids = {item.id for item in items}
    if len(by_id) < len(rows) or not (ids <= by_id.keys() or by_id.keys() <= ids):
        raise InputError(f"Its ids repeat, or are not the corpus's. Give each document's id once, as “{items[0].id}”.")
    return {name: by_id[name] for name in ids & by_id.keys()}


def _fields(row: object) -> dict[str, object]:
    if isinstance(row, InputError):
        raise row
    return {column_key(name): value for name, value in row.items()} if isinstance(row, Mapping) else {"output": row}


def _summary_in(row: dict[str, object]) -> str:
    names = [name for name in row if name != "id"]
    names = names if len(names) == 1 else [name for name in names if name in _OUTPUT]
    if len(names) != 1 or not isinstance(summary := row[names[0]] or "", str):
        raise InputError("Its summaries cannot be made out. Give each as a string, under the name “prediction”.")
    return with_halves_joined(summary)


def _in_order(summaries: Sequence[str], items: list[Item]) -> dict[str, str]:
    if len(summaries) != len(items):
        raise InputError(f"It has {len(summaries):,} lines for {len(items):,} documents. Give one summary a line.")
    names = [text.name for item in items for text in item.texts if isinstance(text, File)]
    if names != sorted(names, key=lambda name: re.sub(r"\d++(?![a-z])", lambda number: number[0].zfill(20), name)):
        raise InputError(
            "The documents' order is in doubt, because “10” may come before “2” or after it. "
            'Give the summaries as JSON Lines with "id" and "prediction", or put each beside its document.'
        )
    return {item.id: summary for item, summary in zip(items, summaries, strict=True)}
