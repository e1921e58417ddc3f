"""The time to read real PDFs, beside liteparse's without OCR. They take turns, file by file."""

import argparse
import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from liteparse import LiteParse

import summarizer
from benchmarks.common import print_table

ROUNDS = 7


def seconds(read: Callable[[Path], object], path: Path) -> float:
    start = time.perf_counter()
    read(path)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path, help="a folder of PDFs")
    os.environ["PATH"] = ""  # hides Tesseract, as the peer recognises no text either
    peer = LiteParse(ocr_enabled=False, quiet=True)
    ours = theirs = 0.0
    files = 0
    for path in sorted(parser.parse_args().documents.glob("*.pdf")):
        try:
            rounds = [(seconds(summarizer.read, path), seconds(peer.parse, path)) for _ in range(ROUNDS)]
        except summarizer.SummarizerError as error:
            print(f"Left out: {error}")
            continue
        ours += median(own for own, _ in rounds)
        theirs += median(other for _, other in rounds)
        files += 1
    row = {"Cores": len(os.sched_getaffinity(0)), "PDFs": files, "Ours": f"{ours:.1f} s"}
    row |= {"liteparse": f"{theirs:.1f} s", "Ratio": f"{ours / theirs:.2f}"}
    print_table(f"The sum of each file's median of {ROUNDS}", [row])


if __name__ == "__main__":
    main()
