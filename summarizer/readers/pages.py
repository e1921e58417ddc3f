"""Choosing a range of pages."""

import re
from dataclasses import dataclass, replace

from summarizer.errors import InputError, OptionError
from summarizer.text.blocks import Block, Source
from summarizer.text.languages import Language, detect_language, language_named
from summarizer.text.sentences import sentence_spans

_TO_THE_END = 10**9


@dataclass(frozen=True)
class PageRange:
    spans: tuple[tuple[int, int], ...]  # first and last page, from 1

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

    def __contains__(self, page: int) -> bool:
        return self.within(page, 0)

    def within(self, page: int, margin: int) -> bool:
        return any(first - margin <= page <= last + margin for first, last in self.spans)

    def check(self, page_count: int) -> None:
        beyond = max(first if last == _TO_THE_END else last for first, last in self.spans)
        if beyond > page_count:
            raise InputError(f"There is no page {beyond}. Choose pages from 1 to {page_count}.")


def on_pages(source: Source, wanted: PageRange | None) -> Source:
    """The part of a source that stands on these pages. A sentence stands where it starts."""
    if wanted is None:
        return source
    if source.page_count is None:
        return replace(source, notices=(*source.notices, "Only PDFs have pages, so the whole file was read."))
    wanted.check(source.page_count)
    language = language_named(source.language) if source.language else detect_language(source.text)
    blocks = tuple(part for block in source.blocks for part in _parts_on(block, wanted, language))
    if not blocks:
        raise InputError("The chosen pages hold no text. Choose others; pages that are images need OCR first.")
    images = tuple(page for page in source.image_pages if page in wanted)
    return replace(source, blocks=blocks, image_pages=images)


def _parts_on(block: Block, wanted: PageRange, language: Language) -> list[Block]:
    inside = [page in wanted for _, page in block.pages]
    if all(inside) or not any(inside):
        return [block] if all(inside) else []
    by_page: dict[int, tuple[int, int]] = {}
    for start, end in sentence_spans(block.text, language):
        page = block.page_at(start) or 0
        by_page[page] = (by_page.get(page, (start, end))[0], end)
    return [
        replace(block, text=block.text[start:end], pages=((0, page),))
        for page, (start, end) in by_page.items()
        if page in wanted
    ]
