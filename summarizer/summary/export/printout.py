"""What the exports for a reader have in common: a heading, cited lines, and a signature."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from summarizer.document import Document, Sentence
from summarizer.summary import Summary

_MOST_LEVELS = 2  # of a section's path, in the heading over its sentences


class Line(NamedTuple):
    """A sentence, what stands after it in small type, and the heading to print before it, if a new one starts."""

    text: str
    citation: str
    heading: str | None = None
    warning: str | None = None
    sources: tuple[str, ...] = ()  # the cited sentences that it rests on, where it is not the author's own


@dataclass(frozen=True)
class Printout:
    """It holds no document, so that many can be kept at once."""

    heading: str
    caption: str
    lines: tuple[Line, ...] = ()
    signature: str = ""
    note: str = ""  # what a reader must be told in every format
    continues: bool = False  # it is a part of the printout before it
    notices: tuple[str, ...] = ()  # on how its document was read and summarized

    @classmethod
    def of(cls, summary: Summary) -> "Printout":
        """A summary's sentences in document order."""
        document, lines, last = summary.document, [], ""
        titles = _titles(document)
        for sentence in summary.sentences:
            named = [sentence.source or ""] if len(document.sources) > 1 else []
            path = [title for title in sentence.section_path if title not in titles]
            place = " › ".join([*named, *path[-_MOST_LEVELS:]])
            if last and not place:  # or it would seem to belong under the heading before it
                place = sentence.section or document.name
            heading = place if summary.headings and place != last else None
            # A section is not worth citing where it is the whole text, or where a heading has just named it.
            is_plain = sentence.section in titles or summary.headings
            citation = _without_section(sentence) if is_plain else document.citation(sentence.index)
            lines.append(Line(document.lines[sentence.index], citation, heading))
            last = place
        return cls(summary.heading, summary.caption, tuple(lines), summary.signature, notices=summary.notices)

    def as_text(self, cited: bool = True) -> str:
        """Its lines alone, under their headings."""
        parts = (
            f"\n{line.heading}\n" * bool(line.heading)
            + line.text
            + f" [{line.citation}]" * cited
            + f"\n    ! {line.warning}" * bool(line.warning)
            + "".join(f"\n    > {source}" for source in line.sources)
            for line in self.lines
        )
        return "\n".join(parts).lstrip("\n")


def _without_section(sentence: Sentence) -> str:
    place = replace(sentence, source=None, section=None).citation
    return f"{sentence.source}, {place}" if sentence.source else place


def _titles(document: Document) -> set[str | None]:
    """A heading over all of a text's sentences is its title, and sets no part apart. An excerpt keeps its own."""
    lineages = [set(section.lineage) if section else set() for section in set(document.sentence_sections)]
    over_all = set.intersection(*lineages) if len(document.sections) > 1 else set()
    return {document.title, *(one.title for one in over_all if one.parent is None or not document.part)}
