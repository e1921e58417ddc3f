"""Version 2, field by field. It holds each file and also how it was read, so no later reader can change a brief."""

import base64
import binascii
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import numpy as np

from summarizer.document import Source
from summarizer.document.page_range import PageRange
from summarizer.document.source import Reading
from summarizer.evaluation.rouge import SCORER
from summarizer.languages import language_named
from summarizer.languages.sentences import Span
from summarizer.methods import METHODS
from summarizer.structure.blocks import Block, Font
from summarizer.structure.boxes import DECIMALS, BareRun, Run
from summarizer.workspace.marks import Mark, Marks, locate
from summarizer.workspace.saved.record import Damaged, Opened, Record
from summarizer.workspace.saved.shared_fields import load_block, load_content, load_settings
from summarizer.workspace.work import SavedBrief, Work

_DEEPEST_LEVEL = 200
_EDGES = Run._fields.index("left")


def dump(work: Work, readings: list[Any]) -> dict[str, Any]:
    """The work's fields. `readings` has, for each source, what `dump_reading` gives or the name of a file with that."""

    def marks(these: Marks) -> list[dict[str, Any]]:
        return [{"source": work.keys.index(m.source), "start": m.start, "end": m.end, "text": m.text} for m in these]

    brief = work.saved_brief if work.saved_brief and work.saved_brief.choices == work.brief_choices else None
    return {
        "read_by": work.read_by,
        "brief": brief and {"signature": brief.signature, "sentences": marks(brief.sentences)},
        "pinned": marks(work.pinned),
        "excluded": marks(work.excluded),
        "assessors": {name: marks(ranked) for name, ranked in work.assessors.items()},
        "references": dict(work.references),
        "sample": work.sample,
        "language": work.language,
        "include_all": work.include_all,
        "method": work.method,
        # Every option is written, so that a later change of defaults leaves saved work as it was.
        "options": {name: work.configured(name).options for name in METHODS},
        "tuned": sorted(work.tuned),
        "focus": work.focus,
        "focus_by_meaning": work.focus_by_meaning,
        "question": work.question,
        "checked": work.checked,
        "outside": dict(work.outside),
        "meaning": work.meaning,
        "similarity": work.similarity,
        "length": {"unit": work.length.unit, "amount": work.length.amount},
        "compared": list(work.compared),
        "protocol": work.protocol,
        "scorer": work.scorer,
        "sources": [
            {
                "name": one.name,
                "title": one.title,
                "language": one.language,
                "pages": one.pages and str(one.pages),
                "restored": sorted(one.restored),
                "reading": reading,
            }
            for one, reading in zip(work.sources, readings, strict=True)
        ],
    }


def split_language(source: Source, work: Work) -> str:
    """The language whose rules split a source in this work."""
    return work.language or source.language or source.reading.language()


def dump_reading(source: Source, work: Work) -> dict[str, Any]:
    """A source's file, its blocks and their sentences."""
    reading, language = source.reading, language_named(split_language(source, work))
    content = reading.content
    runs = _rounded([run for block in content.blocks for run in block.runs])
    return {
        "file_name": reading.file_name,
        "title": content.title,
        "notices": list(content.notices),
        "page_count": content.page_count,
        "image_pages": list(content.image_pages),
        "detected_language": reading.language(),
        "split_language": language.code,
        "blocks": [
            _dump_block(block, reading.spans(number, language), list(islice(runs, len(block.runs))))
            for number, block in enumerate(content.blocks)
        ],
        "file": None if reading.data is None else base64.b64encode(reading.data).decode(),
    }


def _dump_block(block: Block, sentences: tuple[Span, ...], runs: list[BareRun]) -> dict[str, Any]:
    return {
        "text": block.text,
        "gap": block.gap,
        "role": block.role.value,
        "list_item": block.list_item,
        "level": block.level,
        "panel": block.panel,
        "bold": bool(block.font and block.font.bold),  # the only part of its type that a method reads
        "speaker": block.speaker,
        "times": block.times,
        "pages": block.pages,
        "sentences": sentences,
        "runs": runs,
    }


def _rounded(runs: list[BareRun]) -> Iterator[BareRun]:
    """All at once, as `round` would take most of the time of saving a long PDF."""
    fields = list(zip(*runs, strict=True))
    return zip(*fields[:_EDGES], *np.round(fields[_EDGES:], DECIMALS).tolist(), strict=True)


def load(saved: Record) -> Opened:
    """The work, with the brief that it was saved with."""
    work, notices = load_settings(saved)
    sources = tuple(map(_load_source, saved.records("sources")))
    saved.require(sources, "sources")
    texts = [source.text for source in sources]

    def marks(holder: Record, name: str) -> Marks:
        return tuple(_load_mark(one, sources, texts) for one in holder.records(name))

    assessors, outside = saved.record("assessors"), saved.record("outside")
    work = replace(
        work,
        sources=sources,
        read_by=saved.get("read_by", str),
        pinned=marks(saved, "pinned"),
        excluded=marks(saved, "excluded"),
        assessors={name: marks(assessors, name) for name in assessors.names()},
        tuned=frozenset(name for name in saved.all("tuned", str) if name in METHODS and METHODS[name].tuned_option),
        scorer=SCORER.check("scorer", saved.get("scorer", str)),
        focus_by_meaning=saved.get("focus_by_meaning", bool),
        question=saved.get("question", str),
        checked=saved.get("checked", str),
        outside={name: outside.get(name, str) for name in outside.names()},
        meaning=saved.get("meaning", bool),
        similarity=saved.get("similarity", bool),
    )
    if saved.optional("brief", dict) is not None:
        brief = saved.record("brief")
        work = replace(
            work, saved_brief=SavedBrief(marks(brief, "sentences"), brief.get("signature", str), work.brief_choices)
        )
    return Opened(work, notices)


def _load_mark(saved: Record, sources: tuple[Source, ...], texts: list[str]) -> Mark:
    number, start, end, text = (
        saved.get("source", int),
        saved.get("start", int),
        saved.get("end", int),
        saved.get("text", str),
    )
    saved.require(0 <= number < len(sources), "source")
    if 0 <= start < end and texts[number][start:end].split() == text.split():
        return Mark(sources[number].reading.key, start, end, text)
    mark = locate(text, sources[number], start)
    if mark is None:
        raise Damaged(f"its text lacks the marked sentence “{text}”")
    return mark


def _load_source(saved: Record) -> Source:
    name, title, language, pages = (saved.optional(key, str) for key in ("name", "title", "language", "pages"))
    return Source(
        _load_reading(saved.record("reading")),
        name,
        title,
        language,
        pages=PageRange.parse(pages),
        restored=frozenset(saved.all("restored", int)),
    )


def _load_reading(saved: Record) -> Reading:
    records, encoded = saved.records("blocks"), saved.optional("file", str)
    try:
        data = None if encoded is None else base64.b64decode(encoded, validate=True)
    except (binascii.Error, ValueError) as error:
        raise Damaged("an original file in it is not valid base64") from error
    splits = {saved.get("split_language", str): dict(enumerate(map(_load_sentences, records)))}
    content = load_content(saved, [_load_block(one) for one in records])
    return Reading(content, data, saved.optional("file_name", str), saved.get("detected_language", str), splits)


def _load_block(saved: Record) -> Block:
    level = saved.optional("level", int)
    saved.require(level is None or 1 <= level <= _DEEPEST_LEVEL, "level")
    runs = tuple(Run(*row) for row in saved.rows("runs", int, int, bool, int, float, float, float, float))
    speaker, times = saved.optional("speaker", str), tuple(saved.rows("times", int, float))
    block = load_block(saved, "role", "list_item")
    panel = saved.optional("panel", int) if "panel" in saved.names() else None
    font = Font(0, bold=True, face="") if "bold" in saved.names() and saved.get("bold", bool) else None
    return replace(block, level=level, runs=runs, speaker=speaker, times=times, panel=panel, font=font)


def _load_sentences(saved: Record) -> tuple[Span, ...]:
    """They must be in order, and leave out nothing but a list's marker at the start."""
    text, spans = saved.get("text", str), saved.rows("sentences", int, int)
    edges = [0, *chain.from_iterable(spans), len(text)]
    between = "".join(text[end:start] for end, start in zip(edges[2::2], edges[3::2], strict=True))
    sound = spans and edges == sorted(edges) and not between.strip() and all(text[a:b].strip() for a, b in spans)
    saved.require(sound, "sentences")
    return tuple((start, end) for start, end in spans)
