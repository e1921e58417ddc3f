"""Transcripts: the label that opens a turn leaves the sentence, and becomes its speaker."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from summarizer.languages import SUPPORTED
from summarizer.languages.characters import collapse
from summarizer.structure.blocks import Block, Role

_TITLE = r"(?:(?:Mrs?|Ms|Dr|Sen|Rep|Prof|Gov|(?:Right |Rt\.? )?Hon|MRS?|MS|DR|SEN|REP|PROF)\.?[ ])"
_NAME_WORD = r"(?:[^\W\d_a-zß-ÿа-я](?:[\w'’-]++|\.)?|\d{1,2}|of|the|de|van|von)"
_CAPITALS = r"(?:(?:Ma?c|De|La)?[A-ZÀ-Þ][A-ZÀ-Þ'’-]+|[A-Z]\.)"
_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?[\])]?"
_ASIDE = r"(?: [(\[][^()\[\]]{1,60}[)\]]| of [A-Z]\w+| pro tempore)?"
_BEFORE_COLON = rf"{_TITLE}?(?![\da-z]){_NAME_WORD}(?: {_NAME_WORD}){{0,4}}|[\u3400-\u9fff]{{2,4}}"
_OFFICE = rf"(?:{_TITLE}|The |Chair(?:man|woman)? |Senator |Secretary )"
_BEFORE_STOP = rf"{_OFFICE}?(?:{_CAPITALS} ){{0,4}}[A-ZÀ-Þ][A-ZÀ-Þc'’-]{{2,}}"
# As in "Ann Lee: ", "CHAIR POWELL. " and "Q ".
_LABEL = re.compile(
    rf"(?:{_TIME}\s+)?(?:\**(?P<colon>{_BEFORE_COLON}){_ASIDE}\**(?::\**(?:\s+|$)|：)"
    rf"|(?P<stop>{_BEFORE_STOP}){_ASIDE}\.(?:\s+|$)|(?P<letter>[QA])(?:\.\s+|(?<=Q)\s+(?=[^a-z])))"
)
_AFTER_SENTENCE = re.compile(r"""(?<=[.?!—…"”\])])\s+(?=[A-Z])""")
# These label the parts of a form or a report, and come back just as speakers do.
_FIELD = re.compile(
    r"(?i)(?:.* )?(?:notes?|sources?|actions?|summary|background|findings?|recommendations?|results?|examples?|steps?"
    r"|figure|table|dates?|subject|from|to|cc|re|warning|tip|update|status|response|comments?|item|issue|decision"
    r"|conclusions?|purpose|methods?|objectives?"
    r"|sec|section|title|part|article|interests|e-?mail|phone|tel|fax|owner)(?: \w{1,3})?"
)
_PERSONAL = frozenset().union(*(language.personal for language in SUPPORTED.values()))
_FEWEST_TURNS = 3
_SPOKEN_SHARE = 0.02  # of words in the first or second person; reports have a tenth of that
_SHORT_EXCHANGE = 300  # words, which are too few for that share to tell
_LEAST_SHARE_OF_TEXT = 0.3  # after the first label; less is a quoted exchange


def label_at(text: str, position: int = 0) -> tuple[str, int] | None:
    """The name that a speaker's label at this position would give, and where the label ends."""
    found = _LABEL.match(text, position)
    name = found and (found["colon"] or found["stop"] or found["letter"])
    return (collapse(name), found.end()) if found and name and not _FIELD.fullmatch(name) else None


def speakers_of(blocks: list[Block]) -> set[str]:
    """The names that open turns, if the blocks are a transcript."""
    spoken = [block for block in blocks if block.role in (Role.PROSE, Role.HEADING)]
    labels = [(number, label[0]) for number, block in enumerate(spoken) if (label := label_at(block.text))]
    turns = Counter(name for _, name in labels)
    first = next((number for number, name in labels if turns[name] > 1 or re.match(_OFFICE, name)), None)
    if first is None or turns.total() < _FEWEST_TURNS or len(turns) == 1:
        return set()
    words = " ".join(block.text for block in spoken[first:]).lower().split()
    personal = sum(word.replace("’", "'").strip(".,?") in _PERSONAL for word in words)
    is_most = len(words) >= _LEAST_SHARE_OF_TEXT * sum(block.text.count(" ") + 1 for block in spoken)
    # In a long exchange two speakers come back. One label that does is the field of a form.
    regulars = sum(count > 1 or re.match(_OFFICE, name) is not None for name, count in turns.items())
    if not is_most or (len(words) > _SHORT_EXCHANGE and (regulars == 1 or personal < _SPOKEN_SHARE * len(words))):
        return set()
    # Someone who speaks once is known by a name, and not by a word that happens to stand before a colon.
    return {
        name
        for number, name in labels
        if (turns[name] > 1 or len(words) <= _SHORT_EXCHANGE or (" " in name and number >= first - 1))
        and (name != "A" or "Q" in turns)
    }


def with_speakers(blocks: list[Block]) -> Iterator[Block]:
    """Each label as a block of its own, and each block of a turn with its speaker."""
    names, speaker = speakers_of(blocks), None
    if any(name.isupper() and " " in name for name in names):
        names |= _capital_names_inside(blocks)
    for block in blocks:
        if not names or block.role not in (Role.PROSE, Role.HEADING):
            yield block
            continue
        for turn in _turns(block, names):
            name, end = label_at(turn.text) or ("", 0)
            if name in names:
                speaker, label = name, turn.text[:end].rstrip()
                gap = turn.text[len(label) : end] if end < len(turn.text) else turn.gap
                yield replace(turn.part(0, len(label)), role=Role.SPEAKER, gap=gap, list_item=False)
                turn = replace(turn.part(end), role=Role.PROSE, list_item=False, level=None)
            if turn.text:
                yield replace(turn, speaker=speaker) if turn.role is Role.PROSE else turn


def _capital_names_inside(blocks: list[Block]) -> set[str]:
    """Someone who speaks once may start in mid-paragraph. Where labels are in capitals, that shows them."""
    labels = (label_at(one.text, space.end()) for one in blocks for space in _AFTER_SENTENCE.finditer(one.text))
    return {label[0] for label in labels if label and label[0].isupper() and " " in label[0]}


def _turns(block: Block, names: set[str]) -> Iterator[Block]:
    """A block, cut before each known label that follows a sentence, as turns are not always paragraphs."""
    own = label_at(block.text)
    cuts, done = [(0, 0)], own[1] if own else 0
    for space in _AFTER_SENTENCE.finditer(block.text):
        if (
            space.start() >= done
            and (label := label_at(block.text, space.end()))
            and label[0] in names
            and label[0][1:]
        ):
            cuts.append(space.span())
            done = label[1]
    for (_, start), (end, following) in pairwise([*cuts, (len(block.text), 0)]):
        yield replace(block.part(start, end), gap=block.text[end:following] or block.gap) if cuts[1:] else block
