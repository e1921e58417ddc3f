"""Finding the sentences of a summary as people and chat models write one, with their places in its text."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from summarizer.explore.check.quotations import quoted_spans
from summarizer.explore.check.wording import CASE_BRACKETS, CITED_NUMBERS
from summarizer.languages import Language
from summarizer.languages.characters import collapse, is_finished, normalize
from summarizer.languages.figures import has_figures, sums
from summarizer.languages.sentences import sentence_spans
from summarizer.languages.words import find_words
from summarizer.structure.blocks import LIST_START
from summarizer.structure.wording import has_verb
from summarizer.structure.wrapping import runs_on

_Line = tuple[int, int, bool]
_GONE = "\0"  # stands where markup was, so that offsets stay true
_LINE = re.compile(r"[^\r\n]+")
_ONE_LINE_END = re.compile(r"[ \t]*(?:\r\n|\r|\n)[ \t>]*")
_OWN_NOTICES = re.compile(r"(?m)(?>^[> ]*Notice: .*+[>\s]*\n){1,50}(?=.*\|lang:)")  # before an export's signature
_NO_CLAIM = re.compile(
    r"""```.*|[-=_*|:\s]+|\S+\\?\|lang:\S+  # a fence, a rule, a signature
    |(?:let\ me\ know|would\ you\ like|i\ hope\ this|feel\ free)\ .*|\W*(?:word\ count|sources?):.*""",
    re.I | re.X,
)
_PREFACE = re.compile(
    r"(?i)(?:(?:sure|certainly|of course)\W+)?(?:here|below)(?:['’]s| is| are) [^:]{0,80}?"
    r"\b(?:summary|points|takeaways|overview)\b[^:.]{0,80}[:.]?\s*"
)
# What our own exports and chat models put at a line's end. One that opens like an aside of the sentence is none.
_CITATION = r"(?![$€£]|[\d.,]+[ %]|(?!p\\?\.|sentence\ \d|[^,]*\.\w{2,4}\b)[a-z])"
_MARKUP = re.compile(
    rf"""\*\({_CITATION}(?:[^()]|\([^()]*\)){{1,300}}\)\*$|(?<=\S\ )\[{_CITATION}[^\[\]]{{1,300}}\]$
    |\ ?\[\^?{CITED_NUMBERS}\](?!\()|【[^【】]{{1,40}}】  # a numbered citation
    |\ ?\((?:(?:pp?\.|pages?|slides?)\ ?[\d,–\ -]+|Source:[^()]{{1,80}})\)
    |\[(?=[^\[\]]{{1,200}}\]\()|\]\([^()\s]{{1,500}}\)  # a link, whose words stay
    |{CASE_BRACKETS}
    |(?<!\\)(?:(?<![A-Za-z\d*])\*{{1,3}}(?=[^\s*])|(?<=[^\s*])\*{{1,3}}(?![A-Za-z\d*])  # emphasis
        |(?<!\w)_{{1,2}}(?=\S)|(?<=\S)_{{1,2}}(?!\w)|`)
    |\\(?=[^\w\s])""",
    re.X,
)
_LABEL = re.compile(r"\s*(?:\*\*[^\d*:]{1,40}+(?::\*\*|\*\*\s?[:–—-])|(?i:tl;?dr|summary):)\s*")
_HEADING_MARK = re.compile(r"#{1,6}\s+")
_TABLE_RULE = re.compile(r"\s*\|?\s*:?-{3,}:?\s*\|")
_QUOTE_MARKS = re.compile(r"[\ufeff\s>]*")
_LONGEST_HEADING = 8  # words
_WIDEST, _FULL = 200, 0.7  # characters of a wrapped line, and the share of the longest one that it fills
_OWN_NUMBER = re.compile(r"\d{1,3}\\?[.)]\s")  # of a numbered paragraph that is quoted as an item of a list


class Stated(NamedTuple):
    """A sentence of the checked text."""

    start: int
    end: int
    plain: str  # on one line, without markup
    quotations: tuple[str, ...]  # its part of each


def stated_in(text: str, language: Language) -> list[Stated]:
    """Its sentences. Headings, list markers, labels and a chat model's own remarks are none. A lone headline is one."""
    masked = list(text.replace(_GONE, " "))
    found = []
    for start, end in _paragraphs(text, masked):
        paragraph = "".join(masked[start:end])
        quoted = quoted_spans(paragraph)
        for first, stop in sentence_spans(paragraph.replace(_GONE, " "), language):
            if find_words(plain := _plain(paragraph[first:stop]), language):
                parts = (paragraph[max(first, left) : min(stop, right)] for left, right in quoted)
                found.append(Stated(start + first, start + stop, plain, tuple(map(_plain, filter(None, parts)))))
    return found


def _plain(masked: str) -> str:
    return collapse(normalize(masked.replace(_GONE, "")))


def _paragraphs(text: str, masked: list[str]) -> Iterator[tuple[int, int]]:
    for lines in _adjacent(text, _lines(text, masked)):
        first, width = lines[0][0], max(end - start for start, end, _ in lines)
        for (last, stop, _), (start, end, opens) in pairwise(lines):
            before = text[first:stop]
            is_full = _FULL * min(width, _WIDEST) < stop - last <= _WIDEST and len(before.split()) > _LONGEST_HEADING
            is_wrapped = not is_finished(before) and (before.endswith(",") or is_full)
            if opens or not (is_wrapped or runs_on(before, text[start:end])):
                yield first, stop
                first = start
        yield first, lines[-1][1]


def _adjacent(text: str, lines: Iterable[_Line]) -> list[list[_Line]]:
    runs: list[list[_Line]] = []
    for line in lines:
        if not (runs and _ONE_LINE_END.fullmatch(text, runs[-1][-1][1], line[0])):
            runs.append([])
        runs[-1].append(line)
    return runs


def _lines(text: str, masked: list[str]) -> Iterator[_Line]:
    """The span of each line that may claim something, and whether it opens an item. Its markup gets masked."""
    whole = text.strip()
    for line in _LINE.finditer(_OWN_NOTICES.sub(lambda notices: "\n" * len(notices[0]), text.replace("\r", "\n"))):
        start = line.start() + len((_QUOTE_MARKS.match(line[0]) or [""])[0])
        openers = []
        for pattern in (_HEADING_MARK, LIST_START, _OWN_NUMBER, _PREFACE, _LABEL):
            if opener := pattern.match(text, start, line.end()):
                start = opener.end()
                openers.append(pattern)
        words = text[start : line.end()].rstrip()
        heads_table = "|" in words and _TABLE_RULE.match(text, line.end())
        is_alone = line[0].strip() == whole and " " in words and not words.endswith(":")
        if not words or heads_table or _NO_CLAIM.fullmatch(words) or (_is_heading(words, openers) and not is_alone):
            continue
        for markup in _MARKUP.finditer(words):
            masked[start + markup.start() : start + markup.end()] = _GONE * len(markup[0])
        yield start, start + len(words), bool(openers) or words[0] == "|"


def _is_heading(line: str, openers: list[re.Pattern[str]]) -> bool:
    """A marked heading, or a short line that stands out. One with a sum or a percentage still claims something."""
    words = LIST_START.sub("", line.strip("*"), 1) if LIST_START.match(line.strip("*")) else line.strip("*")
    if _HEADING_MARK in openers:
        return not sums(words)
    is_bold = line[:2] == line[-2:] == "**" and not has_verb(words)
    stands_out = words.endswith(":") or ((is_bold or (words.istitle() and not openers)) and not is_finished(words))
    return stands_out and len(words.split()) <= _LONGEST_HEADING and not has_figures(words)
