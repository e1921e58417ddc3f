"""Summarizing: rank a document's sentences, and fill a length from that ranking."""

from collections.abc import Iterable
from typing import Any

from summarizer.document import Document
from summarizer.errors import InputError
from summarizer.methods import DEFAULT_METHOD, make_method
from summarizer.methods.base import Method
from summarizer.summary.length import Length
from summarizer.summary.result import Summary
from summarizer.summary.selection import select

__all__ = ["Length", "Summary", "as_document", "select", "summarize"]


def summarize(
    document: Document | str,
    method: str | Method = DEFAULT_METHOD,
    *,
    sentences: int | None = None,
    words: int | None = None,
    ratio: float | None = None,
    pin: Iterable[int] | None = None,
    exclude: Iterable[int] | None = None,
    title: str | None = None,
    language: str | None = None,
    include_all: bool = False,
    **options: Any,
) -> Summary:
    """Summarize a Document or a string, which is always text and never a path.

    Give at most one of `sentences`, `words` and `ratio`. `pin` and `exclude` are sentence indices.
    Other keywords are the method's options.
    """
    chosen = make_method(method, **options)
    length = Length.of(sentences=sentences, words=words, ratio=ratio)
    document = as_document(document, title, language, include_all)
    return select(document, chosen, chosen.rank(document, length.budget(document)), length, pin, exclude)


def as_document(
    document: Document | str, title: str | None = None, language: str | None = None, include_all: bool = False
) -> Document:
    """A Document as it is, or a string read as plain text."""
    if not isinstance(document, Document):
        return Document.from_text(document, title, language, include_all=include_all)
    if title is not None or include_all or language not in (None, document.language):
        raise InputError("A Document is already read. Give title, language and include_all when you make it.")
    return document
