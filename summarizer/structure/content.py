"""What every reader gives: a file's blocks with their roles and levels, and what holds for the file as a whole."""

from collections.abc import Iterable
from dataclasses import dataclass

from summarizer.structure.blocks import Block, text_of
from summarizer.structure.sections import opening_title, with_levels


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
        """Give each heading its level in the section tree, and find the title if the file declares none."""
        levelled = tuple(with_levels(blocks))
        return cls(levelled, title or opening_title(levelled), notices, page_count, image_pages)

    @property
    def text(self) -> str:
        """All the blocks, as one text."""
        return text_of(self.blocks)
