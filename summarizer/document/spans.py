"""The parts of a document, each a span of its text."""

from dataclasses import asdict, dataclass, field
from typing import Any

from summarizer.structure.blocks import Block
from summarizer.structure.boxes import BareRun, Box, boxes_of
from summarizer.structure.sections import Section


@dataclass(frozen=True, slots=True)
class Sentence:
    """The author's words in the author's order, and where they stand."""

    index: int
    start: int
    end: int
    text: str  # equals document.text[start:end]
    source: str | None
    page: int | None  # where it starts, from 1
    section: str | None  # the last of `section_path`
    paragraph: int  # index into document.paragraphs
    section_path: tuple[str, ...] = ()  # outermost first
    speaker: str | None = None
    time: float | None = None  # seconds into a recording
    runs: tuple[BareRun, ...] = field(default=(), repr=False, compare=False)  # of its block, in a PDF
    block_offset: int = field(default=0, repr=False, compare=False)  # where it starts in that block
    source_start: int = field(default=0, repr=False, compare=False)  # the index that its source's first sentence has

    @property
    def boxes(self) -> tuple[Box, ...]:
        """Where it stands in a PDF: one box for each of its lines."""
        return boxes_of(self.runs, self.block_offset, self.block_offset + len(self.text))

    @property
    def clock(self) -> str | None:
        """Its time as a player shows it, as in "4:07" or "1:04:07"."""
        if self.time is None:
            return None
        minutes, seconds = divmod(int(self.time), 60)
        hours, minutes = divmod(minutes, 60)
        return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

    @property
    def citation(self) -> str:
        """Where it stands, as in "report.pdf, p. 5, Costs"."""
        return ", ".join(self._place) or f"sentence {self.index - self.source_start + 1}"

    @property
    def _place(self) -> list[str]:
        last = boxes[-1].page if (boxes := self.boxes) else self.page
        pages = f"p. {self.page}" if last == self.page else f"pp. {self.page}–{last}"
        return [part for part in (self.source, self.page and pages, self.section, self.speaker, self.clock) if part]

    def to_dict(self) -> dict[str, Any]:
        """As it appears in JSON."""
        plain = ("index", "start", "end", "text", "source", "page", "section")
        return {name: getattr(self, name) for name in plain} | {
            "section_path": list(self.section_path),
            "speaker": self.speaker,
            "time": self.time,
            "boxes": [asdict(box) for box in self.boxes],
        }


@dataclass(frozen=True, slots=True)
class Passage(Sentence):
    """A row or a sentence of text that is set aside. It is not one of `document.sentences`, so it has no index."""

    index: None  # type: ignore[assignment]
    reason: str = ""  # for which it is set aside

    @property
    def citation(self) -> str:
        """Where it stands and what it is, as in "report.pdf, p. 5, Costs, table"."""
        return ", ".join([*self._place, self.reason])

    def to_dict(self) -> dict[str, Any]:
        """As it appears in JSON."""
        return Sentence.to_dict(self) | {"reason": self.reason}


@dataclass(frozen=True, slots=True)
class Skipped:
    """Text that is not ranked, and why."""

    start: int
    end: int
    reason: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A block, or the part of one that is in view, placed in the document's text."""

    start: int
    block: Block
    source: int  # index into document.sources
    sentences: range  # empty where the block is set aside
    section: Section | None
    number: int  # of its block in its source
    source_offset: int  # where it starts in the whole text of its source
