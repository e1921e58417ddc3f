"""Reading files. Each format's reader turns bytes into blocks; `structure` holds the rules that they share."""

import os
from dataclasses import replace
from pathlib import Path

from summarizer.collector import seldom_collected
from summarizer.document import Document
from summarizer.document.page_range import PageRange
from summarizer.document.source import Reading, Source
from summarizer.errors import InputError, LimitError, naming
from summarizer.languages.characters import collapse
from summarizer.readers.files import check_size, decode, load_bytes
from summarizer.readers.formats import format_of
from summarizer.readers.scan_language import scans_in
from summarizer.structure.blocks import Role
from summarizer.structure.content import Content


def read(
    path: str | os.PathLike[str], language: str | None = None, pages: str | None = None, *, include_all: bool = False
) -> Document:
    """Read a file of any format in `formats.FORMATS`. `pages` chooses from a PDF or slides, as in "1-6,9"."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"Expected a path, not {type(path).__name__}. For text, use Document.from_text().")
    return _document(read_sources(load_bytes(path), Path(path).name, pages, language), language, include_all)


def read_url(
    address: str, language: str | None = None, pages: str | None = None, *, include_all: bool = False
) -> Document:
    """Fetch an http or https address, and read the page or file there as `read` would."""
    from summarizer.readers.web import fetch

    return _document(read_sources(*fetch(address), pages, language), language, include_all)


def _document(sources: list[Source], language: str | None, include_all: bool) -> Document:
    return Document.from_sources([replace(one, language=language, include_all=include_all) for one in sources])


def read_sources(data: bytes, name: str, pages: str | None = None, language: str | None = None) -> list[Source]:
    """A file, and the files that are attached to it. A notice names each part that cannot be read."""
    with naming(name):
        check_size(len(data))
        reader = format_of(data, name).reader
        attached = reader.attachments(data) if hasattr(reader, "attachments") else []
    if not attached:
        return [read_source(data, name, pages, language)]
    sources, unread = [], []
    for content, file_name in [(data, name), *attached]:
        try:
            sources.append(read_source(content, file_name, pages, language))
        except InputError as error:
            unread.append(str(error))
    if not sources:
        raise InputError(" ".join(unread))
    reading = sources[0].reading
    notices = (*reading.content.notices, *(f"Not read: {cause}" for cause in unread))
    return [
        replace(sources[0], reading=replace(reading, content=replace(reading.content, notices=notices))),
        *sources[1:],
    ]


def read_source(data: bytes, name: str, pages: str | None = None, language: str | None = None) -> Source:
    """A whole file, of which `pages` are in view. Only a scan is read differently for its `language`."""
    wanted = PageRange.parse(pages)
    # The system may give a name in another encoding than its own, which could be neither shown nor saved.
    name = name.encode(errors="replace").decode()
    with naming(name), scans_in(language), seldom_collected():
        check_size(len(data))
        content = _content(data, name, wanted)
        if not content.blocks:
            raise InputError("The file holds no text. Check that it is the right one, or paste the text.")
    return Source(Reading(content, data, name), name, pages=wanted)


def read_text(data: bytes, name: str) -> str:
    """A file's text. That of a text or Markdown file stays just as it was typed."""
    with naming(name):
        check_size(len(data))
        if not data or format_of(data, name).module in ("text", "markdown"):
            return decode(data) if data else ""
    blocks = read_source(data, name).blocks
    return "\n\n".join(f"{'# ' * (block.role is Role.HEADING)}{collapse(block.text)}" for block in blocks)


def read_again(source: Source, language: str | None = None) -> Source:
    """A source as this release reads its original bytes. One that has none stays as it is."""
    data, name = source.data, source.reading.file_name
    if data is None:
        return source
    fresh = (
        Source.of_text(data.decode(errors="replace")) if name is None else read_source(data, name, language=language)
    )
    return replace(source, reading=fresh.reading, restored=frozenset())


def _content(data: bytes, name: str, wanted: PageRange | None) -> Content:
    reader = format_of(data, name).reader
    try:
        return reader.read(data)
    except LimitError:
        # A file that is too long to read whole can still give some of its pages.
        if wanted is None or not hasattr(reader, "read_excerpt"):
            raise
        return reader.read_excerpt(data, wanted)
