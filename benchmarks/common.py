"""What the benchmarks share."""

import argparse
import json
import multiprocessing
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

ENGLISH_CORPORA = ("gum", "billsum", "aclsum", "squality")


def parser_for(description: str | None, labelled: bool = False) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpora", type=Path, help="the folder with gum.jsonl and the other corpora")
    if labelled:
        parser.add_argument("documents", type=Path, help="the folder with labels.jsonl and the files that it names")
    return parser


def rows_of(folder: Path, name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_bytes().splitlines()]


def print_table(title: str, rows: Sequence[Mapping[str, object]]) -> None:
    def line(cells: Iterable[object]) -> str:
        return "| " + " | ".join(map(str, cells)) + " |"

    print(f"\n{title}\n", line(rows[0]), "|---" * len(rows[0]) + "|", sep="\n")
    print(*(line(row.values()) for row in rows), sep="\n", flush=True)


def prose(folder: Path, count: int) -> list[str]:
    """This many different sentences of real prose. Past the corpora's end, halves of two sentences are spliced."""
    from summarizer import Document

    names = ("gum", "aclsum", "squality", "billsum")
    texts = (row["text"] for name in names for row in rows_of(folder, name))
    found: dict[str, None] = {}
    for text in texts:
        lines = Document.from_text(text).lines
        found |= dict.fromkeys(
            line for line in lines if line[0].isupper() and line.endswith(".") and line[-4:-1].islower()
        )
        if len(found) >= count:
            break
    real = [line.split() for line in found]
    for shift in range(1, 1 + (count - 1) // len(real)):
        pairs = zip(real, real[shift:], strict=False)
        found |= dict.fromkeys(" ".join(a[: len(a) // 3 + 1] + b[-len(b) // 4 :]) for a, b in pairs)
    return list(found)[:count]


def as_text(sentences: Sequence[str]) -> str:
    return "\n\n".join(" ".join(sentences[start : start + 5]) for start in range(0, len(sentences), 5))


def in_fresh_process(function: Callable[..., T], *arguments: object) -> T:
    """So that no cache is warm from an earlier repeat, and peak memory is the job's own."""
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_megabytes() -> float:
    """Of this process. Linux only; getrusage would count the parent's memory too."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
