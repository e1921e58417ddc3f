"""Cutting a run of sentences out of a document, so that it can be summarized alone."""

from dataclasses import replace

from summarizer.document import Document


def excerpt(document: Document, sentences: range, title: str, part: str) -> Document:
    """Some consecutive sentences of one source, numbered from 0. They keep their citations."""
    own = document.sentences[sentences.start : sentences.stop]
    start, end, first = own[0].start, own[-1].end, own[0].paragraph
    paragraphs = []
    for one in document.paragraphs[first : own[-1].paragraph + 1]:
        cut = max(0, start - one.start)
        kept = range(max(one.sentences.start, sentences.start), min(one.sentences.stop, sentences.stop))
        paragraphs.append(
            replace(
                one,
                start=one.start + cut - start,
                block=one.block.part(cut, min(len(one.block.text), end - one.start)),
                source=0,
                sentences=range(kept.start - sentences.start, kept.stop - sentences.start),
                source_offset=one.source_offset + cut,
            )
        )
    return replace(
        document,
        text=document.text[start:end],
        title=title,
        sentences=tuple(
            replace(
                one,
                index=index,
                start=one.start - start,
                end=one.end - start,
                paragraph=one.paragraph - first,
                source_start=one.source_start - sentences.start,
            )
            for index, one in enumerate(own)
        ),
        skipped=tuple(
            replace(one, start=one.start - start, end=one.end - start)
            for one in document.skipped
            if start <= one.start < end
        ),
        paragraphs=tuple(paragraphs),
        sources=(document.sources[document.paragraphs[first].source],),
        part=part,
    )
