"""Undoing what line ends and page breaks did to sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Block, Role
from summarizer.structure.boxes import shifted
from summarizer.structure.speaker_labels import are_two_entries, label_at, timed_name_on
from summarizer.structure.spelling import LONGEST_WORD, Spelling

# A line that ends with one of these cannot be the end of a sentence or of a heading.
_UNFINISHING = frozenset("a an the of to for and or with by from that as its their is are was were".split())
_LONGEST_LABEL = 50  # characters


def runs_on(before: str, after: str) -> bool:
    """Whether the wording shows that a sentence goes on from one piece of text to the next."""
    if is_finished(before) or before.endswith((":", ";", "--", "—", "; and", "; or", ", and", ", or")):
        return False
    return after[0].islower() or before[-LONGEST_WORD:].split()[-1] in _UNFINISHING


# What may stand between two parts of one paragraph, in any format. It is never a line of the paragraph itself.
OUTSIDE_THE_FLOW = frozenset({Role.RUNNING_HEADER, Role.TIMESTAMP, Role.FOOTNOTE, Role.CAPTION})


def is_outside_the_flow(block: Block) -> bool:
    """Whether a sentence may go on past this block: furniture, a note, a caption, or a bare number or rule."""
    return block.role in OUTSIDE_THE_FLOW or (block.role is Role.FRAGMENT and not any(map(str.isalpha, block.text)))


def rejoin(blocks: Sequence[Block], spelling: Spelling, continues: Mapping[int, int] | None = None) -> list[Block]:
    """Join each paragraph that goes on after an interruption; what interrupted it follows it.

    `continues` gives, for a block's number, the earlier block that the layout shows it to go on from. Without a
    layout the wording decides, and then only what `is_outside_the_flow` is ever stepped over.
    """
    groups: list[list[Block]] = []
    group_of: dict[int, list[Block]] = {}
    last: int | None = None  # the last block of the paragraph that is still open
    speaker: str | None = None
    for number, block in enumerate(blocks):
        # One speaker's sentence may go on under their name, but never under another's.
        if continues is None and (name := timed_name_on(block.text)):
            last, speaker = (last if speaker in (None, name) else None), name
        earlier = None if continues is None else continues.get(number)
        if continues is None and block.role is Role.PROSE and last is not None and not block.list_item:
            earlier = last if _was_cut(group_of[last], groups[-1][0], block.text) else None
        if earlier is None:
            groups.append([])
        group_of[number] = groups[-1] if earlier is None else group_of[earlier]
        group_of[number].append(block)
        last = number if block.role is Role.PROSE else last if is_outside_the_flow(block) else None
    return [group[0] if len(group) == 1 else _joined(group, spelling) for group in groups]


def _was_cut(paragraph: list[Block], between: Block, after: str) -> bool:
    """A line of a few words that stands apart is a heading or a label, whatever follows it."""
    before = paragraph[-1].text
    # An interrupted speaker's words do not go on in the next one's.
    if (
        not runs_on(before, after)
        or (label_at(after) and not after[0].islower())
        or are_two_entries(paragraph[0].text, after)
    ):
        return False
    substantial = len(paragraph) > 1 or len(before) > _LONGEST_LABEL or between.role is Role.TIMESTAMP
    return substantial or runs_on(before, "A") or before.endswith("-")


def _joined(parts: list[Block], spelling: Spelling) -> Block:
    texts, pages, runs, length = [], [], [], 0
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        text = part.text
        if following is not None:
            # Only the seam is mended, so that the offsets of pages stay true.
            text = spelling.mend(f"{text}\n{following.text[:LONGEST_WORD]}").removesuffix(following.text[:LONGEST_WORD])
            text = text[:-1] + " " if text.endswith("\n") else text
        pages += [(length + offset, page) for offset, page in part.pages]
        runs += shifted(part.runs, length)
        texts.append(text)
        length += len(text)
    return replace(parts[0], text="".join(texts), pages=tuple(pages), runs=tuple(runs), gap=parts[-1].gap)
