"""The blocks of a table whose file declares its rows and cells."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from summarizer.languages.characters import MARK
from summarizer.structure.blocks import Block, Role
from summarizer.structure.wording import cell_is_running_text, reads_as_words

_NOTE = re.compile(rf"(?i)[*†‡]|{MARK}|(?:(?:foot)?notes?|sources?)\b")
_FEWEST_WORDS = 7  # of a cell of sentences; fewer are a name with abbreviations


class Cell(NamedTuple):
    """A cell's text on one line, and its paragraphs, which are asked for only if it is ranked."""

    text: str
    paragraphs: Iterable[Block] | None  # None for a header or a footer, which is never ranked

    @property
    def is_prose(self) -> bool:
        """Whether it holds sentences, and is no note on the table."""
        if self.paragraphs is None or self.text.count(" ") < _FEWEST_WORDS or _NOTE.match(self.text):
            return False
        return cell_is_running_text(self.text) and reads_as_words(self.text)


def table_blocks(rows: Iterable[list[Cell]]) -> Iterator[Block]:
    """A row's one cell of running text is prose, as in minutes or a form. Several side by side are a grid of data."""
    waiting: list[list[Cell]] = []
    for cells in rows:
        running = [number for number, cell in enumerate(cells) if cell.is_prose]
        if len(running) == 1:
            yield from _as_data([*waiting, cells[: running[0]]])
            yield from cells[running[0]].paragraphs or ()
            waiting, cells = [], cells[running[0] + 1 :]
        waiting.append(cells)
    yield from _as_data(waiting)


def _as_data(rows: list[list[Cell]]) -> list[Block]:
    texts = ([cell.text for cell in cells] for cells in rows)
    text = "\n".join(" | ".join(row).strip() for row in texts if any(row))
    return [Block(text, Role.TABLE)] if text else []
