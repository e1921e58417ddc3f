"""Passages: the table rows, notes and headings that no summary takes, but that a claim may rest on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from summarizer.document import Document
from summarizer.document.spans import Passage, Sentence
from summarizer.languages.characters import collapse, is_finished
from summarizer.languages.sentences import sentence_spans
from summarizer.languages.words import count_words
from summarizer.structure.blocks import Role

# These repeat the document, point away from it, or were not meant to be seen.
_STATE_NOTHING = {
    Role.RUNNING_HEADER,
    Role.CONTENTS,
    Role.BIBLIOGRAPHY,
    Role.NAVIGATION,
    Role.TIMESTAMP,
    Role.HIDDEN,
    Role.REPEATED,
}
_ROW = re.compile(r"\S(?:.*\S)?")


def with_passages(document: Document) -> Document:
    """A view to search in, with the passages among the sentences. A sentence's `index` is not its place in the view."""
    if not (passages := list(passages_of(document))):
        return document
    return replace(document, sentences=tuple(sorted([*document.sentences, *passages], key=attrgetter("start"))))


def passages_of(document: Document) -> Iterator[Passage]:
    """In the order of the text."""
    for number, paragraph in enumerate(document.paragraphs):
        if not paragraph.sentences and paragraph.block.role not in _STATE_NOTHING:
            yield from (one for one in _passages_in(document, number) if _says_something(one, document))


def is_a_row(sentence: Sentence) -> bool:
    """Whether it is a line of a table."""
    return isinstance(sentence, Passage) and sentence.reason == Role.TABLE


def is_a_statement(sentence: Sentence) -> bool:
    """A row or a title says nothing that could be denied or turned round."""
    return not isinstance(sentence, Passage) or (is_finished(sentence.text) and not is_a_row(sentence))


def _passages_in(document: Document, number: int) -> Iterator[Passage]:
    paragraph = document.paragraphs[number]
    block, section = paragraph.block, paragraph.section
    if section and block.level:  # a heading is cited under the one above it
        section = section.parent
    by_rows = block.role in (Role.TABLE, Role.CODE)
    spans = [row.span() for row in _ROW.finditer(block.text)] if by_rows else sentence_spans(block.text, document.rules)
    for start, end in spans:
        yield Passage(
            index=None,
            start=paragraph.start + start,
            end=paragraph.start + end,
            text=block.text[start:end],
            source=document.sources[paragraph.source].name,
            page=block.page_at(start),
            section=section.title if section else None,
            paragraph=number,
            section_path=section.path if section else (),
            runs=block.runs,
            block_offset=start,
            reason=block.role.value,
        )


def _says_something(passage: Passage, document: Document) -> bool:
    """A chart's scale does not, nor a pull quote of what a sentence says."""
    line = collapse(passage.text)
    has_a_subject = is_a_row(passage) or any(map(str.isalpha, line))
    return has_a_subject and count_words(line, document.rules) > 1 and not document.find([line])
