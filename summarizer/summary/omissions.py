"""Help in finishing a summary by hand: what it leaves out, and what its sentences refer to."""

from collections import defaultdict
from dataclasses import dataclass
from math import log

from summarizer.document import Document
from summarizer.languages import figures
from summarizer.languages.context import is_lead_in
from summarizer.structure.sections import Section
from summarizer.summary import Summary, select

# Each finder with the kind of topic that it gives, and that topic's weight.
_FINDERS = (
    (figures.dates, "date", 0),
    (figures.deadlines, "date", 3),
    (figures.counts, "amount", 0),
    (figures.sums, "amount", 1),
)
_EACH_KIND = 3
_SHORTEST_SECTION = 25  # words
_REPEAT_WEIGHT = 0.5  # a figure that is given often matters more, but less than a deadline does


@dataclass(frozen=True)
class Omission:
    """Something that the summary lacks, and the sentence that would bring it in."""

    kind: str  # date, amount or section
    label: str
    sentence: int  # the best one that holds it


@dataclass(frozen=True)
class Topic:
    """A date, amount or section, with the sentences that hold it."""

    kind: str
    label: str
    sentences: list[int]
    weight: float


def topics_of(document: Document) -> list[Topic]:
    """The document's dates, amounts and sections, each with its sentences and its own claim to attention."""
    holders: dict[tuple[str, str], list[int]] = defaultdict(list)
    bonus: dict[tuple[str, str], float] = defaultdict(float)
    sections: dict[Section, list[int]] = defaultdict(list)
    for sentence, line in zip(document.sentences, document.lines, strict=True):
        if section := document.paragraphs[sentence.paragraph].section:
            sections[section].append(sentence.index)
        for find, kind, weight in _FINDERS if figures.has_figures(line) else ():
            for label in find(line):
                holders[kind, label].append(sentence.index)
                bonus[kind, label] = max(bonus[kind, label], weight)
    topics = [Topic(*key, found, bonus[key] + _REPEAT_WEIGHT * log(len(found))) for key, found in holders.items()]
    for section, found in sections.items():
        if len(sections) > 1 and (words := document.lengths[found].sum()) >= _SHORTEST_SECTION:
            topics.append(Topic("section", section.title, found, log(words)))
    return topics


def omissions(summary: Summary, topics: list[Topic]) -> list[Omission]:
    """The few weightiest topics of each kind that the summary lacks, each with a different sentence to pin."""
    document, ranks = summary.document, summary.ranking.ranks.tolist()
    selected, excluded = set(summary.selected), set(summary.excluded)
    originals = document.originals.tolist()
    candidates = []
    for topic in topics:
        holders = {originals[index] for index in topic.sentences}
        if not holders & selected and holders - excluded:
            best = min(holders - excluded, key=ranks.__getitem__)
            candidates.append((topic.weight - ranks[best] / len(document), Omission(topic.kind, topic.label, best)))
    found: dict[int, Omission] = {}
    for kind in ("date", "amount", "section"):
        room = len(found) + _EACH_KIND
        for _, omission in sorted(candidates, key=lambda entry: -entry[0]):
            if omission.kind == kind and len(found) < room:
                found.setdefault(omission.sentence, omission)
    return list(found.values())


def pushed_out(summary: Summary) -> list[int]:
    """The sentences that the summary would hold if its pins did not take their room."""
    if not summary.pinned:
        return []
    unpinned = select(summary.document, summary.method, summary.ranking, summary.length, exclude=summary.excluded)
    return [index for index in unpinned.selected if index not in summary.selected]


@dataclass(frozen=True)
class MissingContext:
    """A sentence that a selected one cannot be understood without."""

    sentence: int  # the one to add
    why: str


def missing_context(summary: Summary) -> dict[int, MissingContext]:
    """For each selected sentence that cannot be read alone, what it needs."""
    document = summary.document
    present = set(document.originals[list(summary.selected)].tolist())
    needs = {index: int(document.context[index]) for index in summary.selected}
    return {
        index: MissingContext(
            needed,
            "Lacks its list's lead-in" if is_lead_in(document.lines[needed]) else "Refers to the sentence before",
        )
        for index, needed in needs.items()
        if needed >= 0 and needed not in present
    }
