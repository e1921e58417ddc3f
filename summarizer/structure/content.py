"""What every reader gives: a file's blocks with their roles and levels, and what holds for the file as a whole."""

from collections.abc import Iterable
from dataclasses import dataclass

from summarizer.structure.blocks import Block, text_of
from summarizer.structure.covers import without_cover_headings
from summarizer.structure.headings import opening_title, true_headings
from summarizer.structure.opinions import as_an_opinion, case_name, is_an_opinion
from summarizer.structure.paratext import without_paratext
from summarizer.structure.sections import with_levels
from summarizer.structure.speakers import with_speakers


@dataclass(frozen=True)
class Content:
    """The text of one file. Readers make it with `of`."""

    blocks: tuple[Block, ...]
    title: str | None = None
    notices: tuple[str, ...] = ()
    page_count: int | None = None  # None for a format without pages
    image_pages: tuple[int, ...] = ()

    @classmethod
    def of(
        cls,
        blocks: Iterable[Block],
        title: str | None = None,
        notices: tuple[str, ...] = (),
        page_count: int | None = None,
        image_pages: tuple[int, ...] = (),
    ) -> "Content":
        """Apply the rules that every format ends with: speakers, what is not the message, and the section tree."""
        spoken = list(with_speakers(list(blocks)))
        title = title or opening_title(spoken)
        if is_an_opinion(spoken):
            spoken, title = list(as_an_opinion(spoken)), case_name(spoken) or title
        marked = without_cover_headings(true_headings(without_paratext(spoken, title), title), title)
        return cls(tuple(with_levels(marked)), title, notices, page_count, image_pages)

    @property
    def text(self) -> str:
        """All the blocks, as one text."""
        return text_of(self.blocks)
