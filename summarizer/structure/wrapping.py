"""Undoing what line ends and page breaks did to words and sentences."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import filterfalse

from summarizer.languages import ENGLISH
from summarizer.languages.characters import CJK, is_finished
from summarizer.structure.blocks import Block, Role
from summarizer.structure.boxes import shifted
from summarizer.structure.speaker_labels import label_at

_BROKEN = re.compile(rf"-(?<=\w-)[ \t]*\n[ \t]*(?=\w)|\n(?<=[{CJK}]\n)[ \t]*(?=[{CJK}])")
_WORD_BEFORE = re.compile(r"[^\W\d_]+$")
_WORD_AFTER = re.compile(r"[^\W\d_]+")
# A line that ends with one of these cannot be the end of a sentence or of a heading.
_UNFINISHING = frozenset("a an the of to for and or with by from that as its their is are was were".split())
_LINKS = frozenset("and by for in of on than the to".split())
# These are no words, so a hyphen before one is the typesetter's.
_ENDINGS = frozenset("ance ence ing ings ities ity ment ments ness sion sions tion tional tions tive ture".split())
_BROKEN_WORD = re.compile(r"\b(\w++)\0(\w+)")
_ADDRESS = re.compile(r"(?:://|www\.|@|\w[./]\w+/)\S*$")
_WEB_ADDRESS = re.compile(r"(?:://|www\.)\S*[^\s,;)]$")
_REST_OF_AN_ADDRESS = re.compile(
    r"(?!http|www\.)(?:[a-z\d#][\w.-]*)?(?:\b(?:html?|pdf|aspx?|php)\b|[#=?]\w|_\S*[./]\w)|_\w"
)
_DOMAIN = re.compile(r"(?:gov|org|edu|com)(?:[/.,;)]|$)")
# After any other word it may be a dash, or mark a range.
_LAST_SIGN = re.compile(r"(?:[(\[]|\b(?:at|by|from|is|of|than|to|was|were|with) )([-−])$")
_SIGN = re.compile(r"([-−])(?<=[ (\[].)(?=\d)")
# Where a program breaks words, it does so on one line in ten or twenty. Fewer lines than this cannot show that.
_LINES_A_BREAK = 200
_LINES_A_HYPHEN = 25  # an author's own hyphens end fewer lines than one in so many
_LONGEST_WORD = 40  # characters that are read on each side of a line's end
# In letters. Shorter parts of a compound, as in "for-mat", are words by chance.
_SHORTEST_PART, _SHORTEST_ADVERB = 4, 6
_LONGEST_LABEL = 50  # characters


class Spelling:
    """How a document spells its words, which tells a real hyphen from one at a line end."""

    def __init__(self, text: str, typeset: bool) -> None:
        self._text = text
        self._typeset = typeset  # typesetters break words anywhere; editors only at real hyphens

    @cached_property
    def _stretches(self) -> set[str]:
        """What stands between spaces, with a mark where a line ended in a hyphen."""
        return set(map(str.lower, set(re.sub(r"-\s*\n\s*", "\0", self._text).split())))

    @cached_property
    def _with_signs(self) -> str:
        """The stretches that are no bare word."""
        return " ".join(filterfalse(str.isalpha, self._stretches))

    @cached_property
    def _words(self) -> frozenset[str]:
        """The halves of a broken word are not among them."""
        among_signs = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)?", _BROKEN_WORD.sub(" ", self._with_signs))
        return frozenset((*filter(str.isalpha, self._stretches), *among_signs))

    @cached_property
    def _compound_parts(self) -> frozenset[str]:
        """Such as "non-" and "-specific"."""
        halves = (word.split("-") for word in self._words if "-" in word)
        return frozenset(part for left, right in halves for part in (f"{left}-", f"-{right}"))

    @cached_property
    def _breaks_words(self) -> bool:
        """Word processors and browsers end lines only at real hyphens. A short text shows it by how many it has."""
        ends, lines = _BROKEN_WORD.findall(self._with_signs), self._text.count("\n")
        broken = sum(left + right in self._words and f"{left}-{right}" not in self._words for left, right in ends)
        is_shown = broken > 0 or len(ends) >= lines / _LINES_A_HYPHEN
        return self._typeset and is_shown and broken >= lines // _LINES_A_BREAK

    @cached_property
    def _closes_dashes(self) -> bool:
        return re.search(r"—(?<=\w—)\w", self._text) is not None

    @cached_property
    def _minus_signs(self) -> set[str]:
        """The characters that the text sets before negative numbers, and never as a dash between spaces."""
        return {sign for sign in set(_SIGN.findall(self._text)) if f" {sign} " not in self._text}

    def hyphen_between(self, before: str, after: str) -> str:
        """What belongs between two lines when the first ended with a hyphen (not part of `before`)."""
        head, tail = _WORD_BEFORE.search(before[-_LONGEST_WORD:]), _WORD_AFTER.match(after)
        if not head or not tail:
            return "-"
        left, right = head[0].lower(), tail[0].lower()
        if left + right not in self._words and (_ADDRESS.search(before) or self._is_within_a_phrase(head, tail)):
            return "-"
        if right in ("and", "or", "und", "oder"):
            return "- "
        is_hyphenated = f"{left}-{right}" in self._words
        if left + right in self._words and (self._breaks_words or not is_hyphenated):
            return ""
        is_broken = self._breaks_words or (self._typeset and right in _ENDINGS)
        if is_hyphenated or not is_broken or tail[0][0].isupper():
            return "-"
        return "-" if self._is_compound(left, right) else ""

    def is_one_stretch(self, before: str, after: str) -> bool:
        """Whether a line ends inside an address or a negative number, or before a dash that takes no spaces here."""
        if after[0].isdigit() and (sign := _LAST_SIGN.search(before[-_LONGEST_WORD:])):
            return sign[1] in self._minus_signs
        if after[0] == "—":
            return after[1:2].isalpha() and self._closes_dashes
        if before[-1] == "." and _DOMAIN.match(after):
            return True
        return "/" in before and bool(_REST_OF_AN_ADDRESS.match(after) and _WEB_ADDRESS.search(before))

    def _is_compound(self, left: str, right: str) -> bool:
        """Whether both halves stand elsewhere as words, or as the same halves of other compounds."""
        is_word = left in self._words and len(left) >= _SHORTEST_PART
        is_adverb = left.endswith("ly") and len(left) >= _SHORTEST_ADVERB  # "automatically-detected"
        are_words = (is_word or left == "non") and right in self._words
        are_halves = {f"{left}-", f"-{right}"} <= self._compound_parts
        return len(right) >= _SHORTEST_PART and left not in ENGLISH.stop and (is_adverb or are_words or are_halves)

    def _is_within_a_phrase(self, head: re.Match[str], tail: re.Match[str]) -> bool:
        """Whether the line ends next to the link of a phrase such as "one-to-one" or "state-of-the-art"."""
        if tail[0] in _LINKS and tail.string.startswith("-", tail.end()):
            return True
        is_word = tail[0] in self._words or tail[0] in ENGLISH.stop or len(head[0]) >= _SHORTEST_PART
        return is_word and head[0] in _LINKS and head.string.endswith("-", 0, head.start())

    def mend(self, text: str) -> str:
        """The text without the line ends that fall inside a word."""

        def joint(found: re.Match[str]) -> str:
            if found[0][0] != "-":
                return ""
            before = text[max(0, found.start() - _LONGEST_WORD) : found.start()]
            return self.hyphen_between(before, text[found.end() : found.end() + _LONGEST_WORD])

        return _BROKEN.sub(joint, text) if "\n" in text else text


def runs_on(before: str, after: str) -> bool:
    """Whether the wording shows that a sentence goes on from one piece of text to the next."""
    if is_finished(before) or before.endswith((":", ";", "--", "—", "; and", "; or", ", and", ", or")):
        return False
    return after[0].islower() or before[-_LONGEST_WORD:].split()[-1] in _UNFINISHING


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
    for number, block in enumerate(blocks):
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
    if not runs_on(before, after) or (label_at(after) and not after[0].islower()):
        return False
    substantial = len(paragraph) > 1 or len(before) > _LONGEST_LABEL or between.role is Role.TIMESTAMP
    return substantial or runs_on(before, "A") or before.endswith("-")


def _joined(parts: list[Block], spelling: Spelling) -> Block:
    texts, pages, runs, length = [], [], [], 0
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        text = part.text
        if following is not None:
            # Only the seam is mended, so that the offsets of pages stay true.
            text = spelling.mend(f"{text}\n{following.text[:_LONGEST_WORD]}").removesuffix(
                following.text[:_LONGEST_WORD]
            )
            text = text[:-1] + " " if text.endswith("\n") else text
        pages += [(length + offset, page) for offset, page in part.pages]
        runs += shifted(part.runs, length)
        texts.append(text)
        length += len(text)
    return replace(parts[0], text="".join(texts), pages=tuple(pages), runs=tuple(runs), gap=parts[-1].gap)
