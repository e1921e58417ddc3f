"""Captions in WebVTT and SubRip. Sentences run across cues, so the cues are joined into paragraphs."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from summarizer.errors import InputError
from summarizer.languages import ENGLISH
from summarizer.languages.characters import CJK, collapse, is_finished, normalize
from summarizer.limits import MAX_LINES, check_limit, check_raw_text
from summarizer.readers.files import decode
from summarizer.structure.blocks import Block, Role
from summarizer.structure.content import Content
from summarizer.structure.speaker_labels import label_at

_TIMING = re.compile(r"(?m)^[ \t]*(?:(\d{1,3}):)?(\d\d?):(\d\d?(?:[.,]\d{1,3})?) *--> *\d.*\n?")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)? ([^<>]+)>")
_MARKUP = re.compile(r"<rt>[^<]*</rt>|</?(?i:[biuscv]|font|ruby|lang|span)(?:[ .][^<>]*)?>|<\d[\d:.]*>|\{\\[^{}]*\}")
_NEW_TURN = re.compile(r"(?:>>+|[-–](?!\d))\s*")
_DESCRIBED = r"\[[^\[\]]*\]|\((?:(?:\w+ )?[^\W\d]{4,}|[\w ]*(?i:ing|music))\)"  # a longer aside may be spoken
_SOUND, _OPENING_SOUND = re.compile(rf"{_DESCRIBED}|[♪♫ ]+|[♪♫].*[♪♫]"), re.compile(rf"({_DESCRIBED}) (?=[A-Z])")
_DISPLAY_NAME = re.compile(r"([^:]{1,60}?)(?: \([^()]*\))?: (?=\S)")  # whatever a guest has typed for one
_NAME_IN_BRACKETS = re.compile(r"\[((?:[A-Z][\w'’.-]* ?){1,3})\] (?=\S)")
_NAMED_SHARE, _FEWEST_NAMED = 0.7, 3  # of cues, where a meeting's program names the speaker of each
_ROLLING_SHARE = 0.3  # of cues that start with the line before; elsewhere a repeated line was said twice
_UNSPACED = re.compile(f"[{CJK}]+")
_SCREEN = 4  # lines that a cue shows at most
_PARAGRAPH = 600  # characters, after which the next sentence end closes one


class _Line(NamedTuple):
    text: str
    time: float
    speaker: str | None
    opens_turn: bool
    opens_cue: bool


class _Label(NamedTuple):
    name: str
    end: int  # where the words start
    is_sure: bool


def read(data: bytes) -> Content:
    """What is said, with the time at which each part is shown."""
    text = normalize(decode(data))
    check_limit(text.count("\n"), MAX_LINES, "lines")
    cues = [cue for cue in _cues(text) if cue]
    if not cues:
        raise InputError("The file holds no captions with times. Export it again, or rename it to end in .txt.")
    lines = _without_growing(list(_without_rolling(cues)))
    lines = list(_with_sounds_apart(_with_speakers(lines)))
    check_raw_text("\n".join(line.text for line in lines))
    return Content.of(map(_block, _paragraphs(lines)))


def _cues(text: str) -> Iterator[list[_Line]]:
    timings = list(_TIMING.finditer(text))
    for timing, end in zip(timings, [*(one.start() for one in timings[1:]), len(text)], strict=False):
        hours, minutes, seconds = timing.groups("0")
        time = 3600 * int(hours) + 60 * int(minutes) + float(seconds.replace(",", "."))
        # After an empty line come notes, and the next cue's number.
        payload, *rest = re.split(r"(?:^|\n)\n|(?<=\S)[ \t]*\n[ \t]+\n", text[timing.end() : end])
        if not rest and end < len(text):  # that number, where the empty line is missing
            payload = re.sub(r"\n\d+ *\n\Z", "", payload)
        yield list(_lines(payload, time))


def _lines(payload: str, time: float) -> Iterator[_Line]:
    speaker, opens_cue = None, True
    for line in re.split(r"\n|(?=<v[ .])", payload):
        if voice := _VOICE.match(line):
            speaker = _plain(voice[1])
        said = _plain(line)
        turn = _NEW_TURN.match(said)
        if said := said[turn.end() if turn else 0 :]:
            yield _Line(said, time, speaker, bool(turn), opens_cue)
            opens_cue = False


def _plain(markup: str) -> str:
    return collapse(normalize(html.unescape(_MARKUP.sub("", markup))))


def _without_rolling(cues: list[list[_Line]]) -> Iterator[_Line]:
    """Live captions show each line again as it moves up."""
    repeats = [_repeated(before, cue) for before, cue in pairwise(cues)]
    moves_up = sum(0 < count < len(cue) for count, cue in zip(repeats, cues[1:], strict=True))
    rolls = moves_up > _ROLLING_SHARE * len(cues)
    for cue, count in zip(cues, [0, *repeats], strict=True):
        yield from cue[count if rolls else 0 :]


def _without_growing(lines: list[_Line]) -> list[_Line]:
    """Other live captions show a line again with each word that is added. It keeps the time of its first word."""
    grows = [after.text.startswith(f"{line.text} ") for line, after in pairwise(lines)]
    if sum(grows) <= _ROLLING_SHARE * len(lines):
        return lines
    kept = lines[:1]
    for line, is_longer in zip(lines[1:], grows, strict=True):
        kept.append(kept.pop()._replace(text=line.text) if is_longer else line)
    return kept


def _with_speakers(lines: list[_Line]) -> Iterator[_Line]:
    """Even a single "Name:" is a speaker's label, unless it only happens to open a line within a sentence."""
    is_punctuated = any(is_finished(line.text) for line in lines)
    within = [False, *(is_punctuated and _is_open(last) and not line.opens_turn for last, line in pairwise(lines))]
    speaker = None
    for line, label, is_within in zip(lines, _true_labels(lines, within, is_punctuated), within, strict=True):
        if label:
            speaker, line = label.name, line._replace(text=line.text[label.end :])
        elif line.opens_turn or (not is_within and _has_another_label(line)):
            speaker, line = None, line._replace(opens_turn=True)
        yield line._replace(speaker=line.speaker or speaker)


def _is_open(line: _Line) -> bool:
    return not (is_finished(line.text) or line.text.endswith(("-", "—")) or _SOUND.fullmatch(line.text))


def _has_another_label(line: _Line) -> bool:
    """Such as "CHAIR POWELL.", which the rules for all transcripts judge."""
    return label_at(line.text) is not None and not line.speaker and not _label_of(line)


def _true_labels(lines: list[_Line], within: list[bool], is_punctuated: bool) -> list[_Label | None]:
    """Where several are plain, the file is one that names its speakers, and any that opens a cue is believed."""
    labels = [shown or _label_of(line) for line, shown in zip(lines, _display_names(lines), strict=True)]
    turns = Counter(label.name for label in labels if label)

    def is_plain(line: _Line, label: _Label | None, is_within: bool) -> bool:
        if label is None:
            return False
        reads_on = is_within or (is_punctuated and line.text[label.end].islower())
        return label.is_sure or turns[label.name] > 1 or not reads_on

    are_plain = list(map(is_plain, lines, labels, within))
    has_names = sum(are_plain) > 1
    return [
        label if plain or (has_names and line.opens_cue and not line.speaker) else None
        for line, label, plain in zip(lines, labels, are_plain, strict=True)
    ]


def _display_names(lines: list[_Line]) -> list[_Label | None]:
    """Where most cues open with a few words and a colon, and some of these come back, they are names."""
    shown = [_display_name(line) if line.opens_cue and not line.speaker else None for line in lines]
    turns = Counter(label.name for label in shown if label)
    are_most = turns.total() >= max(_FEWEST_NAMED, _NAMED_SHARE * sum(line.opens_cue for line in lines))
    return shown if are_most and len(turns) < turns.total() else [None] * len(lines)


def _display_name(line: _Line) -> _Label | None:
    """A post that follows a full name is no part of it."""
    if not (shown := _DISPLAY_NAME.match(line.text)):
        return None
    name, _ = label_at(shown[0]) or ("", 0)
    is_a_clause = not (name or ENGLISH.stop.isdisjoint(shown[1].split()[1:]))
    return None if is_a_clause else _Label(name if " " in name else shown[1], shown.end(), is_sure=True)


def _label_of(line: _Line) -> _Label | None:
    """The name before a colon, or in brackets after a turn's dash."""
    if line.opens_turn and (found := _NAME_IN_BRACKETS.match(line.text)):
        return _Label(found[1], found.end(), is_sure=True)
    name, end = label_at(line.text) or ("", 0)
    if not (line.text[:end].rstrip().endswith(":") and line.text[end:]):
        return None
    return _Label(name, end, is_sure=name.isupper() or name == line.speaker)


def _with_sounds_apart(lines: Iterable[_Line]) -> Iterator[_Line]:
    for line in lines:
        if (sound := _OPENING_SOUND.match(line.text)) and not label_at(line.text):
            yield line._replace(text=sound[1])
            line = line._replace(text=line.text[sound.end() :], opens_turn=False)
        yield line


def _repeated(before: list[_Line], cue: list[_Line]) -> int:
    """How many of a cue's first lines are the last of the one before."""
    old, new = [line.text for line in before[-_SCREEN:]], [line.text for line in cue]
    return next((count for count in range(len(old), 0, -1) if old[-count:] == new[:count]), 0)


def _paragraphs(lines: list[_Line]) -> Iterator[list[_Line]]:
    """Two people's words are never joined. A sound such as "[inaudible]" stays in a sentence that it interrupts."""
    paragraph, length = [lines[0]], len(lines[0].text)
    for last, line in pairwise(lines):
        may_end = is_finished(last.text) and (length > _PARAGRAPH or _SOUND.fullmatch(line.text))
        if line.opens_turn or line.speaker != last.speaker or may_end or _is_sound(paragraph):
            yield paragraph
            paragraph, length = [], 0
        paragraph.append(line)
        length += len(line.text)
    yield paragraph


def _is_sound(paragraph: list[_Line]) -> bool:
    return bool(_SOUND.fullmatch(paragraph[0].text))


def _block(lines: list[_Line]) -> Block:
    texts = [line.text for line in lines]
    parts = [one if _UNSPACED.fullmatch(one[-1] + after[0]) else f"{one} " for one, after in pairwise(texts)]
    times = zip(accumulate(map(len, parts), initial=0), (line.time for line in lines), strict=True)
    role = Role.LABEL if _is_sound(lines) else Role.PROSE
    return Block("".join(parts) + texts[-1], role, speaker=lines[0].speaker, times=tuple(times))
