"""The real pages of a PDF or a scan, with the places of the sentences on them."""

import io
from dataclasses import dataclass
from functools import cached_property

from summarizer.document import Document, Sentence, Source
from summarizer.errors import InputError, SummarizerError
from summarizer.readers.formats import format_of
from summarizer.structure.boxes import Box

Edges = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the picture

_QUALITY = 80


@dataclass(frozen=True)
class OriginalPage:
    """One page, upright."""

    jpeg: bytes
    size: tuple[int, int]  # in pixels
    document: Document
    source: int
    number: int
    points: tuple[float, float]  # its width and height before it was turned
    turn: int  # degrees clockwise

    @cached_property
    def places(self) -> dict[int, list[Edges]]:
        """For each sentence on it, its lines."""
        sentences = (self.document.sentences[index] for index in self.document.source_ranges[self.source])
        return {one.index: lines for one in sentences if (lines := self.lines_of(one))}

    def lines_of(self, sentence: Sentence) -> list[Edges]:
        """Those of a sentence or a passage that stand on this page."""
        if self.document.paragraphs[sentence.paragraph].source != self.source:
            return []
        return [_upright(box, *self.points, self.turn) for box in sentence.boxes if box.page == self.number]


def has_pages(source: Source) -> bool:
    """Whether its pages can be shown as they are printed."""
    if source.data is None or source.page_count is None:
        return False
    try:
        return hasattr(format_of(source.data, source.reading.file_name or "").reader, "picture")
    except SummarizerError:
        return False


def original_page(document: Document, page: int, source: int = 0) -> OriginalPage:
    """Render one page, from 1, of the source with this number."""
    file = document.sources[source]
    if not has_pages(file) or file.data is None:
        raise InputError("Only a PDF or a scan has pages to show. Read this one as text.")
    if not 1 <= page <= (file.page_count or 0):
        raise InputError(f"There is no page {page}. Choose one from 1 to {file.page_count}.")
    scan = format_of(file.data, file.reading.file_name or "").reader.picture(file.data, page)
    width, height = (pixels * scan.points_a_pixel for pixels in scan.image.size)
    image, content = scan.image.rotate(-scan.turn, expand=True).convert("RGB"), io.BytesIO()
    image.save(content, "JPEG", quality=_QUALITY)
    return OriginalPage(content.getvalue(), image.size, document, source, page, (width, height), scan.turn)


def _upright(box: Box, width: float, height: float, turn: int) -> Edges:
    left, top, right, bottom = box.left / width, box.top / height, box.right / width, box.bottom / height
    for _ in range(turn // 90):  # a quarter turn clockwise
        left, top, right, bottom = 1 - bottom, left, 1 - top, right
    return round(left, 4), round(top, 4), round(right, 4), round(bottom, 4)
