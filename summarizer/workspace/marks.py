"""Marks: how pins, removals and rankings name their sentences, so that they follow the words and not a number."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from summarizer.document import Document, Source
from summarizer.languages.characters import MARK, raised


@dataclass(frozen=True)
class Mark:
    """Some words at one place of one source. No page range, language or other source can move it."""

    source: str  # the key of the source's reading
    start: int  # in the whole text of that source
    end: int
    text: str

    @classmethod
    def on(cls, document: Document, index: int) -> "Mark":
        """The mark of one sentence."""
        start, end = document.source_spans[index].tolist()
        return cls(document.sources[document.source_numbers[index]].reading.key, start, end, document.lines[index])

    def sentences(self, document: Document) -> range:
        """The sentences that hold its words: several where they are now split, and none where they are out of view."""
        keys = [source.reading.key for source in document.sources]
        if self.source not in keys:
            return range(0)
        number = keys.index(self.source)
        first, stop = np.searchsorted(document.source_numbers, [number, number + 1]).tolist()
        starts, ends = document.source_spans[first:stop].T
        return range(first + int(ends.searchsorted(self.start, "right")), first + int(starts.searchsorted(self.end)))


Marks = tuple[Mark, ...]


def marked(marks: Iterable[Mark], document: Document) -> list[int]:
    """The sentences that these marks fall on, in the marks' order."""
    return list(dict.fromkeys(index for mark in marks for index in mark.sentences(document)))


def without(marks: Marks, other: Mark) -> Marks:
    """The marks that share no word with this one."""
    return tuple(one for one in marks if one.source != other.source or one.end <= other.start or other.end <= one.start)


def locate(words: str, source: Source, near: int = 0) -> Mark | None:
    """The mark of these words in a source, however it spaces them. Of several, it is the nearest to `near`."""
    # A later reading may also raise a note's mark, take it out of a sentence, or leave one in.
    characters = [f"[{re.escape(one + raised(one))}]" for one in words if not one.isspace() and one != "-"]
    found = re.finditer(rf"(?:[-\s]|{MARK})*?".join(characters), source.text, re.I) if characters else iter(())
    nearest = min(found, key=lambda match: abs(match.start() - near), default=None)
    return Mark(source.reading.key, nearest.start(), nearest.end(), words) if nearest else None
