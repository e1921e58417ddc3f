"""Writing highlights into a PDF, as annotations that any viewer lists."""

import ctypes
import io
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from itertools import groupby
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.readers.pdf.file import opened
from summarizer.structure.boxes import Box

_YELLOW = (255, 214, 80, 255)


class Highlight(NamedTuple):
    """The lines of one sentence, and the text that a viewer lists for it."""

    boxes: Sequence[Box]
    text: str


def highlighted(files: Sequence[tuple[bytes, Iterable[Highlight]]]) -> bytes:
    """The first PDF with its highlights, followed by the pages of the others with theirs."""
    content = io.BytesIO()
    with ExitStack() as stack:
        pdfs = [stack.enter_context(opened(data)) for data, _ in files]
        for pdf, (_, highlights) in zip(pdfs, files, strict=True):
            for highlight in highlights:
                for number, boxes in groupby(highlight.boxes, lambda box: box.page):
                    with closing(pdf[number - 1]) as page:
                        _annotate(page, list(boxes), highlight.text)
        for other in pdfs[1:]:
            pdfs[0].import_pages(other)
        # Saving only the changes would keep a signature's bytes, but PDFium then writes a damaged index for many files.
        pdfs[0].save(content)
    return content.getvalue()


def _annotate(page: pdfium.PdfPage, boxes: list[Box], text: str) -> None:
    crop_left, _, _, crop_top = page.get_bbox()
    edges = [(crop_left + one.left, crop_top - one.top, crop_left + one.right, crop_top - one.bottom) for one in boxes]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    annotation = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT)
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(min(lefts), max(tops), max(rights), min(bottoms)))
    raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *_YELLOW)
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    # The first two corners must lie along the text, as some viewers round a highlight's ends.
    is_level = sum(rights) - sum(lefts) >= sum(tops) - sum(bottoms)
    for left, top, right, bottom in edges:
        level = left, top, right, top, left, bottom, right, bottom
        turned = left, bottom, left, top, right, bottom, right, top
        raw.FPDFAnnot_AppendAttachmentPoints(annotation, raw.FS_QUADPOINTSF(*(level if is_level else turned)))
    for key, value in ((b"Contents", text), (b"T", "Summarizer Lab")):
        wide = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le", "replace"))
        raw.FPDFAnnot_SetStringValue(annotation, key, ctypes.cast(wide, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(annotation)
