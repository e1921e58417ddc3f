"""The blocks of a table whose file declares its rows and cells."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from summarizer.structure.blocks import Block, Role
from summarizer.structure.wording import cell_is_running_text, reads_as_words

_FEWEST_WORDS = 7  # of a cell of sentences; fewer are a name with abbreviations


class Cell(NamedTuple):
    """A cell's text on one line, and its paragraphs, which are asked for only if it is ranked."""

    text: str
    paragraphs: Iterable[Block] | None  # None for a header or a note, which is never ranked

    @property
    def is_prose(self) -> bool:
        """Whether it holds sentences."""
        text = self.text
        return bool(
            self.paragraphs and text.count(" ") >= _FEWEST_WORDS and cell_is_running_text(text) and reads_as_words(text)
        )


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
