"""The fields that all versions of saved work have in common."""

from dataclasses import replace

from summarizer.errors import OptionError
from summarizer.evaluation.contenders import comparable
from summarizer.evaluation.protocols import PROTOCOLS
from summarizer.languages.characters import normalize
from summarizer.methods import METHODS
from summarizer.structure.blocks import Block, Role
from summarizer.structure.content import Content
from summarizer.summary.length import LENGTHS, Length
from summarizer.workspace.samples import samples
from summarizer.workspace.saved.record import Opened, Record
from summarizer.workspace.work import Work


def load_settings(saved: Record) -> Opened:
    """A work with everything but its sources and marks. What this release lacks is left out, with a notice."""
    references, length = saved.record("references"), saved.record("length")
    unit, sample = length.optional("unit", str), saved.optional("sample", str)
    length.require(unit is None or unit in LENGTHS, "unit")
    method, compared, protocol = saved.get("method", str), saved.all("compared", str), saved.get("protocol", str)
    work = Work(
        sample=sample if sample in samples() else None,
        language=saved.optional("language", str),
        include_all=saved.get("include_all", bool),
        references={name: references.get(name, str) for name in references.names()},
        focus=saved.get("focus", str),
        length=Length.of(**{unit: length.get("amount", float)}) if unit else Length(),
        compared=tuple(name for name in compared if name in comparable()),
    )
    notices = [
        f"This release has no method “{name}”, so it is not compared." for name in compared if name not in comparable()
    ]
    if method in METHODS:
        work = replace(work, method=method)
    else:
        notices.append(f"This release has no method “{method}”, so {METHODS[work.method].label} ranks in its place.")
    if protocol in PROTOCOLS:
        work = replace(work, protocol=protocol)
    else:
        notices.append(f"This release has no protocol “{protocol}”, so {work.protocol} is used.")
    options = saved.record("options")
    for name in filter(METHODS.__contains__, options.names()):
        for option, value in options.get(name, dict).items():
            try:
                if value != work.configured(name).options.get(option):
                    work = work.with_option(name, option, value)
            except OptionError as error:
                notices.append(f"A saved option was left out. {error}")
    return Opened(work, tuple(notices))


def load_block(saved: Record, role: str, list_item: str) -> Block:
    """A block's text, role and pages. The versions name two of those fields differently."""
    text, gap, pages = saved.get("text", str), saved.get("gap", str), saved.rows("pages", int, int)
    saved.require(normalize(text).strip(), "text")
    saved.require(not gap.strip(), "gap")
    saved.require(saved.get(role, str) in list(Role), role)
    return Block(text, Role(saved.get(role, str)), saved.get(list_item, bool), tuple(pages), gap)


def load_content(saved: Record, blocks: list[Block]) -> Content:
    """The blocks with what holds for their file as a whole."""
    notices, images = saved.all("notices", str), saved.all("image_pages", int)
    return Content(tuple(blocks), saved.optional("title", str), notices, saved.optional("page_count", int), images)
