"""Transcripts: the label that opens a turn leaves the sentence, and becomes its speaker."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from summarizer.languages import SUPPORTED
from summarizer.languages.detection import detect_language
from summarizer.structure.blocks import MESSAGE, Block, Role
from summarizer.structure.speaker_labels import holds_office, label_at, name_on, timed_name_on
from summarizer.structure.turns import capital_names_inside, cut_at_labels, cut_at_names
from summarizer.structure.wording import is_prose_paragraph, reads_as_text, words_of

_PERSONAL_IN_ANY = frozenset().union(*(language.personal for language in SUPPORTED.values()))
_ODD_COLON = re.compile(r"[^:]*(?:\s:|:[A-Z])")  # which forms have more often than transcripts
_TIME_OF_DAY = re.compile(r"(?!0?0:)[\d:]+(?: [AP]M)? [-–|] ")  # as in an agenda; a recording starts at nought
_OF_ONESELF = re.compile(r"\b(?:I|[Mm]y|[Tt]hanks?|[Ii]ch|[Jj]e)\b")
_OF_ONESELF_SHARE = 0.005  # of the words; a manual says "you" as often as a talk does, but never "I"
_PERSONAL_TURNS = 0.5  # the share that hold such a word or a question
_FEWEST_TURNS = 3
_REGULAR_SHARE = 0.35  # of the turns; the host of a press conference has half, and once-only guests say "I"
_SPOKEN_SHARE = 0.02  # of words in the first or second person; reports have a tenth of that
_SHORT_EXCHANGE = 300  # words, which are too few for that share to tell
_LONGEST_USUAL_TURN = 8  # paragraphs, on average
_LEAST_SHARE_OF_TEXT = 0.3  # after the first label; less is a quoted exchange


def speakers_of(blocks: list[Block]) -> set[str]:
    """The names that open turns, if the blocks are a transcript."""
    spoken = [block for block in blocks if block.role in MESSAGE]
    labels = [(number, label[0]) for number, block in enumerate(spoken) if (label := label_at(block.text))]
    turns = Counter(name for _, name in labels)
    first = next((number for number, name in labels if turns[name] > 1 or holds_office(name)), None)
    if first is None or turns.total() < _FEWEST_TURNS or len(turns) == 1:
        return set()
    text = " ".join(block.text for block in spoken[first:])
    is_most = text.count(" ") + 1 >= _LEAST_SHARE_OF_TEXT * sum(block.text.count(" ") + 1 for block in spoken)
    openings = [spoken[number].text for number, _ in labels]
    is_short = len(words_of(text)) <= _SHORT_EXCHANGE and not any(map(_ODD_COLON.match, openings))
    is_a_manual = _are_fields_of_examples(openings, len(spoken) - first) and not _speaks_of_oneself(text)
    if not is_most or not (is_short or (_take_turns(turns, openings) and _is_personal(text) and not is_a_manual)):
        return set()
    # Someone who speaks once is known by a name, and not by a word that happens to stand before a colon.
    return {
        name
        for number, name in labels
        if (turns[name] > 1 or is_short or (" " in name and number >= first - 1)) and (name != "A" or "Q" in turns)
    }


def _take_turns(turns: Counter[str], openings: list[str]) -> bool:
    """In a long exchange two speakers come back. One label that does is the field of a form."""
    regulars = [count for name, count in turns.items() if count > 1 or holds_office(name)]
    in_person = sum(_OF_ONESELF.search(opening) is not None for opening in openings)
    return len(regulars) != 1 and max(sum(regulars), in_person) >= _REGULAR_SHARE * len(openings)


def _are_fields_of_examples(openings: list[str], paragraphs: int) -> bool:
    """Whether they are few, and most of them no sentence, as with "Package: harbour"."""
    return paragraphs > _LONGEST_USUAL_TURN * len(openings) and 2 * sum(map(reads_as_text, openings)) < len(openings)


def _is_personal(text: str) -> bool:
    """By the words of its own language, as "was" means "you" in Polish."""
    language, words = detect_language(text), text.lower().replace("’", "'").split()
    personal = language.personal or _PERSONAL_IN_ANY
    if language.word_length:  # no spaces part its words
        return sum(map(text.count, ("？", *personal))) >= _SPOKEN_SHARE * len(words)
    return sum(word.strip(".,?") in personal for word in words) >= _SPOKEN_SHARE * len(words)


def only_one_named(blocks: list[Block]) -> set[str]:
    """An interview may label only its questions, with a "Q", or only the answers, with a name that it introduces."""
    spoken = [block for block in blocks if block.role in MESSAGE]
    turns = [
        (label[0], before.text, block.text[label[1] :])
        for before, block in pairwise(spoken)
        if block.level is None and (label := label_at(block.text))  # a question that is a heading stays one
    ]
    if not turns:
        return set()
    ((name, count),) = Counter(name for name, _, _ in turns).most_common(1)
    own = [text for other, before, text in turns if other == name and "?" in (text if name == "Q" else before[-2:])]
    if len(own) < _FEWEST_TURNS or 2 * len(own) <= count:
        return set()
    full_name = re.compile(rf"\b[A-Z]\w+ {re.escape(name.split()[-1])}\b(?! ?:)")
    is_a_person = " " in name or (not name.isupper() and _is_personal(" ".join(own)))
    return {name} if name == "Q" or (is_a_person and any(full_name.search(one.text) for one in spoken)) else set()


def names_above_turns(blocks: list[Block]) -> dict[int, str]:
    """Where each turn of a transcript has its speaker on a line above it: that name, by the line's number."""
    # A name before no text is one of a list, and a name after "Regards," signs what went before.
    above = {
        number: name
        for number, (block, following) in enumerate(pairwise(blocks))
        if _opens_a_turn(following) and (name := _name_alone(block))
        if not (_is_a_farewell(blocks[number - 1]) and not timed_name_on(block.text)) and not _name_alone(following)
    }
    turns = Counter(above.values())
    regulars = {name for name, count in turns.items() if count > 1}
    if len(regulars) <= 1 or 2 * sum(turns[name] for name in regulars) < turns.total():
        return {}
    looks = {(blocks[number].level, blocks[number].font) for number, name in above.items() if name in regulars}
    found = {number: name for number, name in above.items() if (blocks[number].level, blocks[number].font) in looks}
    return found if _is_an_exchange(blocks, list(found)) else {}


def _name_alone(block: Block) -> str | None:
    return None if block.list_item or (block.role is Role.RUNNING_HEADER and block.pages) else name_on(block.text)


def _opens_a_turn(block: Block) -> bool:
    """Its words, or first a time, or the speaker's seat and party in brackets."""
    return block.role in (Role.PROSE, Role.TIMESTAMP) or (block.text[0], block.text[-1]) == ("(", ")")


def _is_a_farewell(block: Block) -> bool:
    return block.text[-1] == "," and not is_prose_paragraph(block.text)


def _is_an_exchange(blocks: list[Block], starts: list[int]) -> bool:
    """Headings and photographers' names come back too, but under them nobody asks or speaks of themselves."""
    if _TIME_OF_DAY.match(blocks[starts[0]].text):
        return False
    turns = [
        " ".join(block.text for block in blocks[start + 1 : stop] if block.role is Role.PROSE)
        for start, stop in pairwise([*starts, len(blocks)])
    ]
    if all(timed_name_on(blocks[start].text) and blocks[start].text[0].isalpha() for start in starts):
        # In a recording, people may only narrate.
        return _is_personal(" ".join(turns))
    personal = sum(_OF_ONESELF.search(turn) is not None or "?" in turn for turn in turns)
    return personal >= _PERSONAL_TURNS * len(turns) and _speaks_of_oneself(" ".join(turns))


def _speaks_of_oneself(text: str) -> bool:
    return len(_OF_ONESELF.findall(text)) >= _OF_ONESELF_SHARE * text.count(" ")


def with_speakers(blocks: list[Block]) -> Iterator[Block]:
    """Each label as a block of its own, and each block of a turn with its speaker."""
    names, speaker = speakers_of(blocks), None
    if any(name.isupper() and " " in name for name in names):
        names |= capital_names_inside(blocks)
    name_lines = {} if names else names_above_turns(blocks)
    if name_lines and any(block.runs for block in blocks):
        blocks = [part for block in blocks for part in cut_at_names(block, set(name_lines.values()))]
        name_lines = names_above_turns(blocks)
    if is_one_sided := not (names or name_lines):
        names = only_one_named(blocks)
    for number, block in enumerate(blocks):
        if number in name_lines:
            speaker = name_lines[number]
            yield replace(block, role=Role.SPEAKER, level=None)
            continue
        if not (names or name_lines) or block.role not in MESSAGE:
            yield block
            continue
        if speaker and is_one_sided and _ends_a_lone_speakers_turn(block, blocks[number + 1 : number + 2], speaker):
            speaker = None
        for turn in cut_at_labels(block, names):
            name, end = label_at(turn.text) or ("", 0)
            if name in names:
                speaker, label = name, turn.text[:end].rstrip()
                gap = turn.text[len(label) : end] if end < len(turn.text) else turn.gap
                yield replace(turn.part(0, len(label)), role=Role.SPEAKER, gap=gap, list_item=False)
                turn = replace(turn.part(end), role=Role.PROSE, list_item=False, level=None)
            if turn.text:
                yield replace(turn, speaker=speaker) if turn.role is Role.PROSE else turn


def _ends_a_lone_speakers_turn(block: Block, following: list[Block], name: str) -> bool:
    """The other side has no label to end it. A question takes one paragraph, and an answer lasts until the next."""
    asks = block.text.endswith("?") and any(label_at(one.text) for one in following)
    return name == "Q" or block.role is Role.HEADING or asks
