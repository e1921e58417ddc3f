"""The section tree: which heading stands under which."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from statistics import median
from string import ascii_uppercase

from summarizer.languages.characters import collapse
from summarizer.structure.blocks import MESSAGE, Block, Role

_NUMBER = re.compile(r"(\d{1,2}|[A-Z](?=[. ]))((?:\.\d{1,2})*)\.?\s")
_ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV".split()
_PREVIOUS_NUMERAL, _PREVIOUS_LETTER = (
    {later: earlier for earlier, later in pairwise(series)} for series in (_ROMAN, ascii_uppercase)
)
_MARK = re.compile(r"([IVX]{1,4}|[A-Z])(?:\.(?: |$)|$)")
_LARGER = 1.04  # sizes that differ by less are one size, rounded differently
_MUCH_LARGER = 1.5  # which outranks a declared level, as tags often miss a report's chapters
_ABSTRACT, _INTRODUCTION = re.compile(r"(?i)abstract\W*"), re.compile(r"(?i)[\dI. ]*introduction\W*")
_NUMBERED = re.compile(r"\d{1,2}(?:\.\d{1,2})* ?[./)]? [^\W\d_a-z]")
LONGEST_FINDING = 250  # characters, of a sentence that opens a section


@dataclass(frozen=True, eq=False)
class Section:
    """A heading and all that stands under it. Two sections with the same title are two sections."""

    title: str
    parent: "Section | None"
    page: int | None

    @property
    def lineage(self) -> tuple["Section", ...]:
        """The sections that hold this one, outermost first, and then itself."""
        return (*self.parent.lineage, self) if self.parent else (self,)

    @property
    def level(self) -> int:
        """Its depth in the tree, from 1."""
        return len(self.lineage)

    @cached_property
    def path(self) -> tuple[str, ...]:
        """The titles of its lineage."""
        return tuple(section.title for section in self.lineage)


def opens_section(block: Block) -> bool:
    """Whether it is a heading, or a finding that the file declares to be one."""
    return block.role is Role.HEADING or (block.role is Role.PROSE and block.level is not None)


def sections_of(blocks: Iterable[Block]) -> Iterator[Section | None]:
    """The innermost section of each block. A heading lies in the section that it opens."""
    section: Section | None = None
    of_the_flow: Section | None = None  # which goes on after a panel
    for block, is_elsewhere in _with_turns(blocks):
        section = of_the_flow if is_elsewhere else section
        if opens_section(block):
            above = section.lineage[: (block.level or 1) - 1] if section else ()
            section = Section(heading_title(block), above[-1] if above else None, block.page_at(0))
            of_the_flow = of_the_flow if block.panel else section
        yield section


def _with_turns(blocks: Iterable[Block]) -> Iterator[tuple[Block, bool]]:
    """Each block, and whether the text turns there from one panel to another, or to or from the flow."""
    panel = None
    for block in blocks:
        turns = block.panel != panel and block.role in MESSAGE
        panel = block.panel if turns else panel
        yield block, turns


def heading_title(heading: Block) -> str:
    """A heading's words, without the marks that only show it to be one."""
    title = collapse(heading.text)
    if title.startswith(("#", "*")) or title.endswith(("_", "—")):
        title = re.sub(r"^#+ |\s+_{3,}$|(?<=\w)—$|^(\*{1,2})([^*]+)\1$", r"\2", title)
    title = title.replace(" . ", ". ", 1) if title[:1].isdigit() else title
    return title.removesuffix(":") or heading.text


def with_levels(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks, with each heading's `level` set to its depth in the tree. One in a panel closes none outside it."""
    of_the_flow: list[Block] = []
    of_a_panel: list[Block] = []
    findings = _numbered_findings(blocks)
    for number, (block, is_elsewhere) in enumerate(_with_turns(blocks)):
        if is_elsewhere:
            of_a_panel.clear()
        if not (opens_section(block) or number in findings):
            yield block if block.level is None else replace(block, level=None)
            continue
        open_headings = of_a_panel if block.panel else of_the_flow
        if _INTRODUCTION.fullmatch(block.text) and not _ABSTRACT.fullmatch(blocks[number - 1].text):
            open_headings[:] = takewhile(lambda other: not _ABSTRACT.fullmatch(other.text), open_headings)
        del open_headings[_depth_above(block, open_headings) :]
        open_headings.append(block)
        yield replace(block, level=len(of_the_flow) + len(of_a_panel))


def _numbered_findings(blocks: Sequence[Block]) -> set[int]:
    """A sentence with a number, in larger type than the usual and than the text under it, heads that text."""
    sizes = {number: one.font.size for number, one in enumerate(blocks) if one.role is Role.PROSE and one.font}
    usual = median(sizes.values() or [0])
    return {
        number
        for number, size in sizes.items()
        if size > _LARGER * max(usual, sizes.get(number + 1, size)) > 0
        if len(text := blocks[number].text) < LONGEST_FINDING and _NUMBERED.match(text) and not text.endswith(":")
    }


def _depth_above(heading: Block, open_headings: list[Block]) -> int:
    """How many of the open headings stay open above a new one."""
    number = _number(heading)
    if heading.level is None and (mark := _mark(heading)):
        # "II." belongs beside "I.", "B." beside "A.", and "A." under a numeral.
        for depth, other in reversed(list(enumerate(open_headings))):
            if (theirs := _mark(other)) and theirs in (_PREVIOUS_NUMERAL.get(mark), _PREVIOUS_LETTER.get(mark)):
                return depth
            if mark == "A" and theirs in _ROMAN and not _stands_out(heading, other):
                return depth + 1
    if heading.level is None and number:
        # "2.2" belongs under "2" or beside "2.1", whatever stands between them.
        for depth, other in reversed(list(enumerate(open_headings))):
            if len(number) > 1 and _number(other) == number[:-1]:
                return depth + 1
            if (earlier := _number(other)) and _follows(number, earlier) and not _stands_out(other, heading):
                return depth
    return next((depth + 1 for depth, other in reversed(list(enumerate(open_headings))) if holds(other, heading)), 0)


def _mark(heading: Block) -> str:
    return found[1] if (found := _MARK.match(heading.text)) else ""


def _number(heading: Block) -> tuple[str, ...]:
    found = _NUMBER.match(heading.text)
    return (found[1], *found[2].split(".")[1:]) if found else ()


def _follows(number: tuple[str, ...], earlier: tuple[str, ...]) -> bool:
    last, before = number[-1], earlier[-1]
    return number[:-1] == earlier[:-1] and last.isdigit() and before.isdigit() and int(last) == int(before) + 1


def holds(outer: Block, inner: Block) -> bool:
    """Whether a later heading stands under an earlier one. Declared levels go first, and then how the two look."""
    if inner.level is not None:
        return outer.level is not None and outer.level < inner.level
    return _stands_out(outer, inner) if outer.level is None else not _is_larger(inner, outer, _MUCH_LARGER)


def _is_larger(block: Block, other: Block, by: float = _LARGER) -> bool:
    return block.font is not None and other.font is not None and block.font.size > by * other.font.size > 0


def _stands_out(heading: Block, other: Block) -> bool:
    """Larger type outranks smaller; at one size, bold outranks plain, and then capitals outrank small letters."""
    if heading.font and other.font and heading.font.size and other.font.size:
        if _is_larger(heading, other) or _is_larger(other, heading):
            return _is_larger(heading, other)
        if heading.font.bold != other.font.bold:
            return heading.font.bold
    return heading.text.isupper() and not other.text.isupper()
