"""Work as one versioned JSON file. docs/formats.md describes it."""

import json
from dataclasses import asdict, replace
from typing import Any, TypeVar

from summarizer.errors import InputError, LimitError, SummarizerError, naming
from summarizer.evaluation.oracle import ORACLE
from summarizer.evaluation.protocols import Protocol
from summarizer.methods import METHODS
from summarizer.readers.files import check_size, decode
from summarizer.samples import samples
from summarizer.summary import Length
from summarizer.text.blocks import Block, Kind, Source, normalize
from summarizer.work import Work

FORMAT = "summarizer-lab-work"
WORK_VERSION = 1

T = TypeVar("T")


def save(work: Work) -> bytes:
    fields = asdict(work)
    # Every option is written, so that a later change of defaults leaves saved work as it was.
    fields["options"] = {name: work.configured(name).options for name in METHODS}
    return json.dumps({"format": FORMAT, "format_version": WORK_VERSION, **fields}, ensure_ascii=False).encode()


def load(data: bytes, name: str) -> Work:
    """The whole work, checked through, or an error."""
    with naming(name):
        check_size(len(data))
        try:
            return _checked(json.loads(decode(data)))
        except (_NotOurs, LimitError):
            raise
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            cause = f" ({error})" if isinstance(error, SummarizerError) else ""
            raise InputError(f"The saved work is damaged or cut off{cause}. Open another copy of it.") from error


class _NotOurs(InputError):
    """A file that is whole, but that this release cannot open."""


def _checked(saved: Any) -> Work:
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise _NotOurs("This is not saved work. Choose a file that “Save work” made.")
    if _typed(saved["format_version"], int) > WORK_VERSION:
        raise _NotOurs("A newer Summarizer Lab saved this work. Upgrade to open it.")
    unit = _optional(saved["length"]["unit"], str)
    work = Work(
        sources=tuple(map(_source, saved["sources"])),
        sample=saved["sample"] if saved["sample"] in samples() else None,
        pages=_typed(saved["pages"], str),
        language=_optional(saved["language"], str),
        include_all=_typed(saved["include_all"], bool),
        references={name: _typed(text, str) for name, text in saved["references"].items()},
        assessors={name: _all(ranked, str) for name, ranked in saved["assessors"].items()},
        pinned=_all(saved["pinned"], str),
        excluded=_all(saved["excluded"], str),
        method=METHODS[saved["method"]].name,
        focus=_typed(saved["focus"], str),
        length=Length.of(**{unit: saved["length"]["amount"]}) if unit else Length(),
        compared=tuple(name if name == ORACLE else METHODS[name].name for name in saved["compared"]),
        protocol=Protocol(saved["protocol"]).name,
    )
    for method, options in saved["options"].items():
        for name, value in options.items():
            if value != work.configured(method).options[name]:
                work = work.with_option(method, name, value)
    work.all_references(work.read())
    return replace(work, tuned=_typed(saved["tuned"], bool))


def _source(saved: dict[str, Any]) -> Source:
    return Source(
        blocks=tuple(map(_block, saved["blocks"])),
        name=_optional(saved["name"], str),
        title=_optional(saved["title"], str),
        notices=_all(saved["notices"], str),
        page_count=_optional(saved["page_count"], int),
        image_pages=_all(saved["image_pages"], int),
        language=_optional(saved["language"], str),
        include_all=_typed(saved["include_all"], bool),
    )


def _block(saved: dict[str, Any]) -> Block:
    text, gap = _typed(saved["text"], str), _typed(saved["gap"], str)
    if not normalize(text).strip() or gap.strip():
        raise ValueError("a block without text")
    pages = tuple((_typed(offset, int), _typed(page, int)) for offset, page in saved["pages"])
    return Block(text, Kind(saved["kind"]), _typed(saved["item"], bool), pages, gap)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    if isinstance(value, str):
        value.encode()  # JSON can spell half of a surrogate pair, which nothing could show or save
    return value


def _optional(value: object, kind: type[T]) -> T | None:
    return None if value is None else _typed(value, kind)


def _all(values: object, kind: type[T]) -> tuple[T, ...]:
    return tuple(_typed(value, kind) for value in _typed(values, list))
