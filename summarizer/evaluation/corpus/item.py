"""One document of a corpus, not yet read, so that a bad one fails alone."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from summarizer.document import Document
from summarizer.document.source import Source
from summarizer.errors import InputError
from summarizer.readers import read_source, read_sources, read_text
from summarizer.readers.files import load_bytes


@dataclass(frozen=True)
class File:
    """A file of a corpus, on disk or in memory."""

    name: str
    content: bytes | Path

    def loaded(self) -> "File":
        """With its content in memory."""
        return File(self.name, self.data)

    @property
    def data(self) -> bytes:
        """Its content."""
        return load_bytes(self.content) if isinstance(self.content, Path) else self.content


@dataclass(frozen=True)
class Item:
    """A document with its references, or the reason why its row could not be read."""

    id: str
    texts: tuple[str | File, ...] = ()  # several are summarized as one
    references: tuple[str | File, ...] = ()
    title: str | None = None
    language: str | None = None
    marked: tuple[tuple[str, ...], ...] = ()  # for each labeller, the sentences labelled 1
    error: str | None = None  # why its row could not be read
    columns: tuple[str, ...] = field(default=(), repr=False)  # those that gave its text, and then its references
    outputs: tuple[tuple[str, str | File], ...] = field(default=(), repr=False)  # other systems' summaries, by name

    def loaded(self) -> "Item":
        """With its files' content in place of their paths, so that it can travel to another machine."""
        try:
            texts, references = (
                tuple(part.loaded() if isinstance(part, File) else part for part in parts)
                for parts in (self.texts, self.references)
            )
            outputs = tuple((name, part.loaded() if isinstance(part, File) else part) for name, part in self.outputs)
        except InputError as error:
            return Item(self.id, error=str(error))
        return replace(self, texts=texts, references=references, outputs=outputs)

    @property
    def fingerprint(self) -> str:
        """Changes whenever anything in a loaded item does."""
        return hashlib.sha256((ascii(self) + ascii(self.outputs) * bool(self.outputs)).encode()).hexdigest()[:24]

    def sources(self, language: str | None = None) -> list[Source]:
        """Its texts, read."""
        if self.error:
            raise InputError(self.error)
        if not self.texts:
            raise InputError("It has no text. Fill in its text, or remove it.")
        sources = (source for part in self.texts for source in _sources(part, language or self.language))
        return [replace(s, title=self.title, language=language or self.language) for s in sources]

    def document(self, language: str | None = None) -> Document:
        """Its texts as one document."""
        return Document.from_sources(self.sources(language))

    def reference_texts(self) -> list[str]:
        """Its references, read. There must be one."""
        if not self.references:
            raise InputError("It has no reference summary. Add one, or remove the document.")
        return [part if isinstance(part, str) else read_source(part.data, part.name).text for part in self.references]

    def output_texts(self) -> dict[str, str]:
        """The other systems' summaries of it, read."""
        return {name: part if isinstance(part, str) else read_text(part.data, part.name) for name, part in self.outputs}


def about_columns(items: Iterable[Item]) -> str:
    """Which columns gave a corpus's texts and references. A corpus of files has none."""
    if not (columns := next((item.columns for item in items if item.columns), None)):
        return ""
    return f"The text is in the column “{columns[0]}”, and the references in “{'”, “'.join(columns[1:])}”."


def _sources(part: str | File, language: str | None) -> list[Source]:
    return read_sources(part.data, part.name, language=language) if isinstance(part, File) else [Source.of_text(part)]
