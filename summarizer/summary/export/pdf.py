"""The original PDF, with the summary highlighted in it."""

from summarizer.document import Document
from summarizer.errors import InputError
from summarizer.summary import Summary


def why_unmarkable(document: Document) -> str | None:
    """What keeps a document from being given as a marked PDF, with the remedy."""
    for source in document.sources:
        name = source.name or "Pasted text"
        if source.data is None and name.lower().endswith(".pdf"):
            return f"This work was saved without the original of {name}. Open that file again to mark it."
        if source.data is None or not (source.page_count and b"%PDF-" in source.data[:1024]):
            return (
                f"{name} is no PDF, so it cannot be given as a marked one. Use the HTML report (-o summary.html), "
                "which marks the summary in the whole text, or save the document as a PDF first."
            )
    return None


def as_marked_pdf(summary: Summary) -> bytes:
    """Every page of the original. Several PDFs become one."""
    from summarizer.readers.pdf.highlights import Highlight, highlighted

    document = summary.document
    if cause := why_unmarkable(document):
        raise InputError(cause)
    return highlighted(
        [
            (
                source.data or b"",
                [Highlight(document.sentences[i].boxes, document.lines[i]) for i in summary.selected if i in own],
            )
            for source, own in zip(document.sources, document.source_ranges, strict=True)
        ]
    )
