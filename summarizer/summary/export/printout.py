"""What the exports for a reader have in common: a heading, cited lines, and a signature."""

from dataclasses import dataclass
from typing import NamedTuple

from summarizer.summary import Summary


class Line(NamedTuple):
    """A sentence, what stands after it in small type, and the heading to print before it, if a new one starts."""

    text: str
    citation: str
    heading: str | None = None
    warning: str | None = None


@dataclass(frozen=True)
class Printout:
    """It holds no document, so that many can be kept at once."""

    heading: str
    caption: str
    lines: tuple[Line, ...] = ()
    signature: str = ""

    @classmethod
    def of(cls, summary: Summary) -> "Printout":
        """A summary's sentences in document order."""
        document, lines, last = summary.document, [], ""
        # A heading over the whole text is its title, and sets no part apart.
        outermost = [section for section in document.sections if section.parent is None]
        titles = {document.title, *(one.title for one in outermost if len(outermost) == 1 < len(document.sections))}
        for sentence in summary.sentences:
            named = [sentence.source or ""] if len(document.sources) > 1 else []
            place = " › ".join([*named, *(title for title in sentence.section_path if title not in titles)])
            heading = place if summary.headings and place != last else None
            lines.append(Line(document.lines[sentence.index], document.citation(sentence.index), heading))
            last = place
        return cls(summary.heading, summary.caption, tuple(lines), summary.signature)

    def as_text(self, cited: bool = True) -> str:
        """Its lines alone, under their headings."""
        parts = (
            f"\n{line.heading}\n" * bool(line.heading)
            + line.text
            + f" [{line.citation}]" * cited
            + f"\n    ! {line.warning}" * bool(line.warning)
            for line in self.lines
        )
        return "\n".join(parts).lstrip("\n")
