"""Laying the part of each source that is in view end to end, as one text with its sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from summarizer.document.source import Source
from summarizer.document.spans import Paragraph, Sentence, Skipped
from summarizer.errors import InputError, naming
from summarizer.languages import SUPPORTED, language_named
from summarizer.languages.sentences import Span
from summarizer.limits import MAX_CHARACTERS, MAX_SENTENCES, check_limit
from summarizer.records import quick_maker
from summarizer.structure.blocks import Block, Role

_sentence, _skipped, _paragraph = quick_maker(Sentence), quick_maker(Skipped), quick_maker(Paragraph)


class Assembly:
    """The fields of a Document. A sentence is in view where the page on which it starts is."""

    def __init__(self, sources: list[Source]) -> None:
        self.sentences: list[Sentence] = []
        self.skipped: list[Skipped] = []
        self.paragraphs: list[Paragraph] = []
        self.sources: list[Source] = []
        self.notices: list[str] = []
        self._parts: list[str] = []
        self._length = self._source_start = 0
        self._sentences_by_language: Counter[str] = Counter()
        for source in _named_apart(sources):
            with naming(source.name):
                self._add(source)
        self.text = "".join(self._parts)
        ((self.language, _),) = self._sentences_by_language.most_common(1)
        self.notices += _language_notices(self.language, len(self._sentences_by_language))

    def _add(self, source: Source) -> None:
        shown = _blocks_in_view(source)
        if self._parts:
            self._write("\n\n")
        reading, blocks = source.reading, source.blocks
        check_limit(self._length + sum(len(blocks[number].text) for number in shown), MAX_CHARACTERS, "characters")
        language = language_named(reading.language() if source.language is None else source.language)
        has_prose = any(
            source.shows(blocks[number].page_at(start))
            for number in shown
            if blocks[number].role is Role.PROSE
            for start, _ in reading.spans(number, language)
        )
        offsets = [0, *accumulate(len(block.text) + len(block.gap) for block in blocks)]
        self._source_start = len(self.sentences)
        for number in shown:
            block = blocks[number]
            if block.role is Role.PROSE or source.include_all or number in source.restored or not has_prose:
                sentences = reading.spans(number, language)
                for spans in _stretches_in_view(source, block, sentences):
                    whole = spans[0] == sentences[0], spans[-1][1] == len(block.text.rstrip())
                    part = 0 if whole[0] else spans[0][0], len(block.text) if whole[1] else spans[-1][1]
                    self._add_paragraph(source, number, offsets[number], part, spans)
            elif source.pages is None or source.shows(block.page_at(0)):
                self._add_paragraph(source, number, offsets[number], (0, len(block.text)), ())
        if len(self.sentences) == self._source_start:
            raise InputError(_NO_TEXT_ON_PAGES)
        self._sentences_by_language[language.code] += len(self.sentences) - self._source_start
        self.notices += [f"{source.name}: {one}" if source.name else one for one in _notices(source, has_prose)]
        self.sources.append(replace(source, language=language.code))

    def _add_paragraph(self, source: Source, number: int, offset: int, part: Span, spans: Sequence[Span]) -> None:
        """Add `part` of a block that starts at `offset` in its source. Without `spans` it is set aside."""
        block, section, first = source.blocks[number], source.reading.sections[number], len(self.sentences)
        unranked = block.text[part[0] : spans[0][0]].rstrip() if spans else block.text
        if unranked:
            reason = Role.LIST_MARKER if spans else block.role
            self.skipped.append(_skipped(self._length, self._length + len(unranked), str(reason)))
        if spans:
            self._add_sentences(source.name, block, section.path if section else (), self._length - part[0], spans)
        shown = block if part == (0, len(block.text)) else block.part(*part)
        sentences = range(first, len(self.sentences))
        self.paragraphs.append(
            _paragraph(self._length, shown, len(self.sources), sentences, section, number, offset + part[0])
        )
        self._write(shown.text)
        self._write(shown.gap)

    def _add_sentences(
        self, name: str | None, block: Block, path: tuple[str, ...], shift: int, spans: Sequence[Span]
    ) -> None:
        check_limit(len(self.sentences) + len(spans), MAX_SENTENCES, "sentences")
        section, paragraph = path[-1] if path else None, len(self.paragraphs)
        self.sentences += [
            _sentence(
                index, shift + start, shift + end, block.text[start:end], name, block.page_at(start), section,
                paragraph, path, block.speaker, block.time_at(start), block.runs, start, self._source_start,
            )
            for index, (start, end) in enumerate(spans, len(self.sentences))
        ]  # fmt: skip

    def _write(self, text: str) -> None:
        self._parts.append(text)
        self._length += len(text)


_NO_TEXT_ON_PAGES = "The chosen pages hold no text. Choose others."


def _blocks_in_view(source: Source) -> list[int]:
    """The numbers of the blocks that touch a page in view."""
    if not source.blocks:
        raise InputError("There is no text to summarize. Paste some, or choose a file that holds text.")
    if source.pages is None or source.page_count is None:
        return list(range(len(source.blocks)))
    source.pages.check(source.page_count)
    return [number for number, block in enumerate(source.blocks) if any(source.shows(page) for _, page in block.pages)]


def _stretches_in_view(source: Source, block: Block, spans: Sequence[Span]) -> Iterator[Sequence[Span]]:
    if source.pages is None:
        return iter([spans] if spans else [])
    return (list(run) for shown, run in groupby(spans, lambda span: source.shows(block.page_at(span[0]))) if shown)


def _named_apart(sources: list[Source]) -> Iterator[Source]:
    """Among several sources each needs a name of its own, or citations could not tell them apart."""
    taken: set[str | None] = set()
    for number, source in enumerate(sources, 1):
        name, title = source.name, source.title or source.reading.content.title
        if len(sources) > 1:
            name = name or title or f"Text {number}"
            name = f"{name} ({number})" if name in taken else name
        taken.add(name)
        yield replace(source, name=name, title=title)


def _notices(source: Source, has_prose: bool) -> Iterator[str]:
    content = source.reading.content
    yield from content.notices
    if source.pages and content.page_count is None:
        yield "Only PDFs and slides have pages, so the whole file was read."
    elif source.pages and not has_prose and not source.include_all:
        yield f"There is no prose on {source.pages.label}, so text that is usually set aside was ranked."
    if images := [page for page in content.image_pages if source.shows(page)]:
        subject = f"Pages {', '.join(map(str, images))} are" if len(images) > 1 else f"Page {images[0]} is"
        yield f"{subject} mostly image. Any text inside those images was not read."


def _language_notices(language: str, languages: int) -> Iterator[str]:
    if language not in SUPPORTED:
        yield (
            f"There is no stemmer or stop list for the language '{language}', so words are matched as "
            "written. Set the language if this is the wrong one."
        )
    if languages > 1:
        yield f"The sources are in several languages. Their words are all read as '{language}'."
