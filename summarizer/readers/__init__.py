"""Reading files. Each format's reader turns bytes into a Source; the rest is shared."""

import os
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path, PurePath

from summarizer.document import Document
from summarizer.errors import InputError, naming
from summarizer.readers.files import check_size, load_bytes
from summarizer.readers.pages import PageRange, on_pages
from summarizer.text.blocks import Source

# Suffix to module. Readers load on first use, because their libraries are slow to import.
FORMATS = {
    ".txt": "text",
    ".text": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".pdf": "pdf",
    ".docx": "docx",
    ".rtf": "rtf",
}
_SIGNATURES = {
    b"%PDF-": ("pdf", "a PDF. Rename it to end in .pdf"),
    b"PK\x03\x04": ("docx", "a Word file or another zip archive. If it is from Word, rename it to end in .docx"),
    b"{\\rtf": ("rtf", "an RTF file. Rename it to end in .rtf"),
    b"\xd0\xcf\x11\xe0": (
        None,
        "a password-protected or old Word file. Save it from Word as .docx, without a password",
    ),
}


def read(
    path: str | os.PathLike[str], language: str | None = None, pages: str | None = None, *, include_all: bool = False
) -> Document:
    """Read a text, Markdown, HTML, PDF, DOCX or RTF file. `pages` chooses from a PDF, as in "1-6,9"."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"Expected a path, not {type(path).__name__}. For text, use Document.from_text().")
    source = read_source(load_bytes(path), Path(path).name, pages)
    return Document.from_sources([replace(source, language=language, include_all=include_all)])


def read_source(data: bytes, name: str, pages: str | None = None) -> Source:
    """The blocks of a file's content. The name gives the format."""
    wanted = PageRange.parse(pages)
    with naming(name):
        check_size(len(data))
        source = _reader_for(data, name, wanted)(data)
        if not source.blocks:
            raise InputError("The file holds no text. Check that it is the right one, or paste the text.")
        return replace(on_pages(source, wanted), name=name)


def _reader_for(data: bytes, name: str, wanted: PageRange | None) -> Callable[[bytes], Source]:
    suffix = PurePath(name).suffix.lower() or ".txt"
    if suffix not in FORMATS:
        raise InputError(f"Cannot read {suffix} files. Save it as one of {', '.join(FORMATS)}, or paste the text.")
    if not data:
        raise InputError("The file is empty. Check that it was saved or downloaded whole.")
    for signature, (module, remedy) in _SIGNATURES.items():
        if data.startswith(signature) and module != FORMATS[suffix]:
            raise InputError(f"This is {remedy}.")
    reader = import_module(f"{__name__}.{FORMATS[suffix]}").read
    return (lambda data: reader(data, wanted)) if suffix == ".pdf" else reader
