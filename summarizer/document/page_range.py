"""Choosing a range of pages."""

import re
from dataclasses import dataclass

from summarizer.errors import InputError, OptionError

_TO_THE_END = 10**9


@dataclass(frozen=True)
class PageRange:
    """Some pages of a file."""

    spans: tuple[tuple[int, int], ...]  # first and last page, from 1

    @property
    def label(self) -> str:
        """As a citation would give it: "p. 4" or "pp. 1-6,9"."""
        return f"p. {self}" if str(self).isdecimal() else f"pp. {self}"

    @classmethod
    def parse(cls, pages: object) -> "PageRange | None":
        """From text like "1-6,9" or "4-". Nothing means every page."""
        if pages is None or not str(pages).strip():
            return None
        spans = []
        for part in re.split("[,;]", str(pages).strip(" ,;")):
            found = re.fullmatch(r"\s*(\d{1,8})\s*(?:([-–])\s*(\d{0,8}))?\s*", part)
            first = int(found[1]) if found else 0
            last = int(found[3] or _TO_THE_END) if found and found[2] else first
            if not 1 <= first <= last:
                raise OptionError(f"Cannot read the page range {pages!r}. Write it like 1-6,9, counting from 1.")
            spans.append((first, last))
        return cls(tuple(spans))

    def __str__(self) -> str:
        return ",".join(
            str(first) if first == last else f"{first}-{'' if last == _TO_THE_END else last}"
            for first, last in self.spans
        )

    def __contains__(self, page: int) -> bool:
        return self.within(page, 0)

    def within(self, page: int, margin: int) -> bool:
        """Whether a page is in the range, or at most `margin` pages from it."""
        return any(first - margin <= page <= last + margin for first, last in self.spans)

    def check(self, page_count: int) -> None:
        """Refuse a range that goes past the last page."""
        beyond = max(first if last == _TO_THE_END else last for first, last in self.spans)
        if beyond > page_count:
            raise InputError(f"There is no page {beyond}. Choose pages from 1 to {page_count}.")
