"""The language in which scans are recognised. Only OCR needs it, so it passes by the readers of other formats."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from summarizer.languages import Language, language_named

chosen_language: ContextVar[Language | None] = ContextVar("chosen_language", default=None)


@contextmanager
def scans_in(code: str | None) -> Iterator[None]:
    """Without a code, or for a language that has no data for Tesseract, the first page decides."""
    language = language_named(code) if code else None
    token = chosen_language.set(language if language and language.tesseract else None)
    try:
        yield
    finally:
        chosen_language.reset(token)
