"""Boundary F1 of sentence splitting: python -m benchmarks.splitting FOLDER"""

import argparse
import json
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from summarizer import Document


def boundaries(sentences: Iterable[str]) -> set[int]:
    """Sentence ends inside a paragraph, counted in characters that are not spaces."""
    return set(list(accumulate(len("".join(sentence.split())) for sentence in sentences))[:-1])


def boundary_scores(path: Path) -> tuple[float, float, float]:
    hits = found = true = 0
    for line in path.read_text(encoding="utf-8").split("\n"):
        if line:
            row = json.loads(line)
            document = Document.from_text(row["text"], language=path.stem, include_all=True)
            spans = sorted((one.start, one.end) for part in (document.sentences, document.skipped) for one in part)
            ours = boundaries(document.text[start:end] for start, end in spans)
            theirs = boundaries(row["sentences"])
            hits, found, true = hits + len(ours & theirs), found + len(ours), true + len(theirs)
    return hits / found, hits / true, 2 * hits / (found + true)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    print("| Language | Precision | Recall | F1 |\n|---|---|---|---|")
    for path in sorted(parser.parse_args().folder.glob("*.jsonl")):
        print(f"| {path.stem} | " + " | ".join(f"{100 * score:.1f}" for score in boundary_scores(path)) + " |")


if __name__ == "__main__":
    main()
