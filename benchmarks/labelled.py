"""The real documents whose main points and answers are model-labelled."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

import summarizer

# Most genres have one document. A genre is left out together with those that are written like it.
_FAMILIES = {
    "courts": "court",
    "research": "research paper|stock|research report",
    "figures": "statist|financ",
    "minutes": "minutes",
    "speech": "transcript|captions|speech",
    "slides": "slide",
    "software": "post-mortem|technical",
    "news": "press release|web page",
    "rules": "memo|rule|order|notice|guidance|code",
    "audits": "audit|inspector",
    "policy": "",
}


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@dataclass(frozen=True, eq=False)
class Labelled:
    document: summarizer.Document
    labels: dict[str, Any]

    @property
    def family(self) -> str:
        return next(name for name, genres in _FAMILIES.items() if re.search(genres, self.labels["genre"]))

    @cached_property
    def _lines(self) -> list[str]:
        return [letters_of(line) for line in self.document.lines]

    def holding(self, phrases: Sequence[str]) -> np.ndarray:
        """(sentences,) whether it holds one of the phrases."""
        wanted = [letters_of(phrase) for phrase in phrases]
        return np.array([any(phrase in line for phrase in wanted) for line in self._lines])

    @cached_property
    def points(self) -> np.ndarray:
        """(3, sentences) which sentences state each point. The first is the main one."""
        return np.array([self.holding(point["any"]) for point in self.labels["points"]])


def labelled_documents(folder: Path) -> list[Labelled]:
    rows = map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines())
    return [Labelled(summarizer.read(folder / row["file"]), row) for row in rows]
