"""What the benchmarks share."""

import argparse
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

ENGLISH_CORPORA = ("gum", "billsum", "aclsum", "squality")


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpora", type=Path, help="the folder with gum.jsonl and the other corpora")
    return parser


def rows_of(folder: Path, name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_bytes().splitlines()]


def print_table(title: str, rows: Sequence[Mapping[str, object]]) -> None:
    def line(cells: Iterable[object]) -> str:
        return "| " + " | ".join(map(str, cells)) + " |"

    print(f"\n{title}\n", line(rows[0]), "|---" * len(rows[0]) + "|", sep="\n")
    print(*(line(row.values()) for row in rows), sep="\n", flush=True)
