"""Passages: the table rows, notes and headings that no summary takes, but that a claim may rest on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from summarizer.document import Document
from summarizer.document.spans import Passage
from summarizer.languages.characters import collapse
from summarizer.languages.sentences import sentence_spans
from summarizer.languages.words import count_words
from summarizer.structure.blocks import Role

# These repeat the document, point away from it, or were not meant to be seen.
_STATE_NOTHING = {Role.RUNNING_HEADER, Role.CONTENTS, Role.BIBLIOGRAPHY, Role.NAVIGATION, Role.TIMESTAMP, Role.HIDDEN}
_ROW = re.compile(r"\S(?:.*\S)?")


def with_passages(document: Document) -> Document:
    """A view to search in, with the passages among the sentences. A sentence's `index` is not its place in the view."""
    passages = [
        passage
        for number, paragraph in enumerate(document.paragraphs)
        if not paragraph.sentences and paragraph.block.role not in _STATE_NOTHING
        for passage in _passages_in(document, number)
    ]
    if not passages:
        return document
    return replace(document, sentences=tuple(sorted([*document.sentences, *passages], key=attrgetter("start"))))


def _passages_in(document: Document, number: int) -> Iterator[Passage]:
    paragraph = document.paragraphs[number]
    block, section = paragraph.block, paragraph.section
    if section and block.level:  # a heading is cited under the one above it
        section = section.parent
    path = section.path if section else ()
    by_rows = block.role in (Role.TABLE, Role.CODE)
    spans = [row.span() for row in _ROW.finditer(block.text)] if by_rows else sentence_spans(block.text, document.rules)
    for start, end in spans:
        text = block.text[start:end]
        if _says_something(collapse(text), document):
            yield Passage(
                None, paragraph.start + start, paragraph.start + end, text, document.sources[paragraph.source].name,
                block.page_at(start), path[-1] if path else None, number, path, block.speaker, block.time_at(start),
                block.boxes(start, end), block.role.value,
            )  # fmt: skip


def _says_something(line: str, document: Document) -> bool:
    """A chart's scale does not, nor a pull quote of what a sentence says."""
    return any(map(str.isalpha, line)) and count_words(line, document.rules) > 1 and not document.find([line])
