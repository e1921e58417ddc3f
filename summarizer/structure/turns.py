"""Cutting a block where another speaker's turn starts, as turns are not always paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from summarizer.structure.blocks import Block, Role
from summarizer.structure.boxes import Run
from summarizer.structure.speaker_labels import calls_on_someone, label_at, name_on

Gap = tuple[int, int]  # where white space starts and ends

_AFTER_SENTENCE = re.compile(r"""(?<=[.?!—…"”\])])\s+(?=[A-Z])""")


def capital_names_inside(blocks: list[Block]) -> set[str]:
    """Someone who speaks once may start in mid-paragraph. Where labels are in capitals, that shows them."""
    labels = (label_at(one.text, space.end()) for one in blocks for space in _AFTER_SENTENCE.finditer(one.text))
    return {label[0] for label in labels if label and label[0].isupper() and " " in label[0]}


def cut_at_labels(block: Block, names: set[str]) -> Iterator[Block]:
    """Before each known label that follows a sentence, or that opens a printed line and has a colon."""
    text, line_ends = block.text, set(_line_ends(block))
    own = label_at(text)
    cuts, done = [], own[1] if own else 0
    for gap in sorted(line_ends.union(space.span() for space in _AFTER_SENTENCE.finditer(text))):
        name, end = label_at(text, gap[1]) or ("", 0)
        if gap[0] < done or name not in names:
            continue
        opens_a_line = gap in line_ends and ":" in text[gap[1] : end]
        is_called_on = end == len(text) and calls_on_someone(text[gap[1] :])
        if opens_a_line or (_AFTER_SENTENCE.match(text, gap[0]) and name[1:] and not is_called_on):
            cuts.append(gap)
            done = end
    return _parts(block, cuts)


def cut_at_names(block: Block, names: set[str]) -> Iterator[Block]:
    """Around each printed line that holds only a known name. A turn that breaks off seems to run on through it."""
    gaps = [(0, 0), *_line_ends(block), (len(block.text), 0)] if block.role is Role.PROSE else []
    around = [(before, after) for before, after in pairwise(gaps) if name_on(block.text[before[1] : after[0]]) in names]
    cuts = sorted(set(chain(*around)).intersection(gaps[1:-1]))
    for part in _parts(block, cuts):
        yield part.as_role(Role.HEADING) if cuts and name_on(part.text) in names else part


def _line_ends(block: Block) -> Iterator[Gap]:
    for before, run in pairwise(map(Run._make, block.runs)):
        if run.opens_line and before.end < run.start:
            yield before.end, run.start


def _parts(block: Block, cuts: list[Gap]) -> Iterator[Block]:
    gaps = [(0, 0), *cuts, (len(block.text), 0)]
    for (_, start), (end, following) in pairwise(gaps):
        yield replace(block.part(start, end), gap=block.text[end:following] or block.gap) if cuts else block
