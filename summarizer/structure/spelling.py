"""Undoing what line ends did to words."""

import re
from functools import cached_property
from itertools import filterfalse, starmap

from summarizer.languages import ENGLISH
from summarizer.languages.characters import CJK
from summarizer.languages.dictionary import english_words

_BROKEN = re.compile(rf"[-\u2010](?<=\w.)[ \t]*\n[ \t]*(?=\w)|\n(?<=[{CJK}]\n)[ \t]*(?=[{CJK}])")
_WORD_BEFORE = re.compile(r"[^\W\d_]+$")
_WORD_AFTER = re.compile(r"[^\W\d_]+")
_LINKS = frozenset("and by for in of on than the to".split())
_AFTER_A_HALF_WORD = re.compile(r"(?i)(?:and|or|und|oder|sowie|bzw|als auch|wie auch|och)\b")  # "pre- and post-war"
_AFTER_A_HALF_NUMBER = re.compile(rf"{_AFTER_A_HALF_WORD.pattern} ")  # "2- and 3-year", but "2-and-a-half"
_REPEATED = re.compile(r"-[^\W\d_]")  # Spanish, Portuguese and Polish set an author's hyphen on both lines
# These are no words, so a hyphen before one is the typesetter's.
_ENDINGS = frozenset("ance ence ing ings ities ity ment ments ness sion sions tion tional tions tive ture".split())
# The list of words lacks these, or has them in another sense.
_PREFIXES = frozenset("co multi non pre re".split())
_SUFFIXES = frozenset("abilities ability able ally ness ship".split())
_HAN_OR_KANA = "[\u3040-\u30ff\u3400-\u9fff]"
_TWO_SCRIPTS = re.compile(rf"{_HAN_OR_KANA}( ?)(?=[^\W{CJK}]|\()|(?:[^\W{CJK}]|\))( ?)(?={_HAN_OR_KANA})")
_BROKEN_WORD = re.compile(r"\b(\w++)\0(\w+)")
_ADDRESS = re.compile(r"(?:://|www\.|@|\w[./]\w+/)\S*$")
_WEB_ADDRESS = re.compile(r"(?:://|www\.)\S*[^\s,;)]$")
_REST_OF_AN_ADDRESS = re.compile(
    r"(?!http|www\.)(?:[a-z\d#][\w.-]*)?(?:\b(?:html?|pdf|aspx?|php)\b|[#=?]\w|_\S*[./]\w)|_\w"
)
_BARE_HOST = re.compile(r"(?:://|\bwww)\w*\.$")
_DOMAIN = re.compile(r"(?:gov|org|edu|com)(?:[/.,;)]|$)")
# After any other word it may be a dash, or mark a range.
_LAST_SIGN = re.compile(r"(?:[(\[]|\b(?:at|by|from|is|of|than|to|was|were|with) )([-−])$")
_SIGN = re.compile(r"([-−])(?<=[ (\[].)(?=\d)")
# Where a program breaks words, it does so on one line in ten or twenty. Fewer lines than this cannot show that.
_LINES_A_BREAK = 200
# An author's own hyphens end fewer lines than one in so many. Other languages than English have more.
_LINES_A_HYPHEN, _LINES_A_FOREIGN_HYPHEN = 25, 12
_FEWEST_BREAKS = 3
LONGEST_WORD = 40  # characters that are read on each side of a line's end
# In letters. Shorter parts of a compound, as in "for-mat", are words by chance.
_SHORTEST_PART, _SHORTEST_ADVERB, _SHORTEST_LISTED_PART = 4, 6, 3
_CHARACTERS_A_SIGN = 400  # English has a "the" or an "and" in about every seventy


class Spelling:
    """How a document spells its words, which tells a real hyphen from one at a line end."""

    def __init__(self, text: str, typeset: bool) -> None:
        self._text = text
        self._typeset = typeset  # typesetters break words anywhere; editors only at real hyphens

    @cached_property
    def _stretches(self) -> set[str]:
        """What stands between spaces, with a mark where a line ended in a hyphen."""
        return set(map(str.lower, set(re.sub(r"-\s*\n\s*", "\0", self._text.replace("\u2010", "-")).split())))

    @cached_property
    def _broken(self) -> str:
        """The stretches that have such a mark."""
        return " ".join([one for one in self._stretches if "\0" in one])

    @cached_property
    def _words(self) -> frozenset[str]:
        """The halves of a broken word are not among them."""
        unbroken = [one for one in filterfalse(str.isalpha, self._stretches) if "\0" not in one]
        among_signs = re.findall(
            r"[^\W\d_]+(?:-[^\W\d_]+)?", " ".join([*unbroken, _BROKEN_WORD.sub(" ", self._broken)])
        )
        return frozenset((*filter(str.isalpha, self._stretches), *among_signs))

    @cached_property
    def _compound_parts(self) -> frozenset[str]:
        """Such as "non-" and "-specific"."""
        halves = (word.split("-") for word in self._words if "-" in word)
        return frozenset(part for left, right in halves for part in (f"{left}-", f"-{right}"))

    @cached_property
    def _is_english(self) -> bool:
        return self._text.count(" the ") + self._text.count(" and ") > len(self._text) / _CHARACTERS_A_SIGN

    @cached_property
    def _is_dutch(self) -> bool:
        return not self._is_english and " het " in self._text

    @cached_property
    def _breaks_words(self) -> bool:
        """Word processors and browsers end lines only at real hyphens. A short text shows it by how many it has."""
        ends, lines = _BROKEN_WORD.findall(self._broken), self._text.count("\n")
        broken = sum(starmap(self._is_plainly_broken, ends)) if self._typeset else 0
        is_shown = broken > 0 or len(ends) >= lines / (_LINES_A_HYPHEN if self._is_english else _LINES_A_FOREIGN_HYPHEN)
        return self._typeset and is_shown and broken >= lines // _LINES_A_BREAK

    @cached_property
    def _closes_dashes(self) -> bool:
        return re.search(r"—(?<=\w—)\w", self._text) is not None

    @cached_property
    def _minus_signs(self) -> set[str]:
        """The characters that the text sets before negative numbers, and never as a dash between spaces."""
        return {sign for sign in set(_SIGN.findall(self._text)) if f" {sign} " not in self._text}

    @cached_property
    def _breaks_with_true_hyphens(self) -> bool:
        """Browsers break words with U+2010, which then stands nowhere else. Authors type U+002D."""
        breaks = self._text.count("\u2010\n")
        return breaks >= _FEWEST_BREAKS and breaks == self._text.count("\u2010") and breaks > self._text.count("-\n")

    @cached_property
    def _spaces_latin(self) -> bool:
        """Whether the author sets a space between Chinese or Japanese and other letters or digits."""
        joints = list(map(any, _TWO_SCRIPTS.findall(self._text)))
        return 2 * sum(joints) > len(joints)

    def beside_east_asian(self, seam: str) -> str:
        """What belongs between two characters at a line's end, of which one at least is Chinese or Japanese."""
        may_be_spaced = _TWO_SCRIPTS.match(seam) or seam[0] in ",.;:"
        return " " if may_be_spaced and self._spaces_latin else ""

    def hyphen_between(self, before: str, after: str, is_true: bool | None = None) -> str:
        """What belongs between two lines when the first ended with a hyphen (not part of `before`).

        `is_true` tells whether that was U+2010, where this is known.
        """
        before, after = before.replace("\u2010", "-"), after.replace("\u2010", "-")
        head, tail = _WORD_BEFORE.search(before[-LONGEST_WORD:]), _WORD_AFTER.match(after)
        if before[-1:].isdigit() and _AFTER_A_HALF_NUMBER.match(after):
            return "- "
        if not head or not tail:
            return "" if head and _REPEATED.match(after) else "-"
        left, whole = head[0].lower(), head[0].lower() + tail[0].lower()
        if is_true is not None and self._breaks_with_true_hyphens:
            is_half = self._is_half_a_word(left, after) and not self._is_within_a_phrase(head, tail)
            return "" if is_true else "- " if is_half else "-"
        if whole not in self._words and (_ADDRESS.search(before) or self._is_within_a_phrase(head, tail)):
            return "-"
        if self._is_half_a_word(left, after) and not (self._breaks_words and self._is_a_word(whole)):
            return "- "
        return "" if self._is_one_word(head[0], tail[0]) else "-"

    def _is_one_word(self, head: str, tail: str) -> bool:
        """The text's own spelling of it elsewhere decides, and else the look of the two halves."""
        left, right = head.lower(), tail.lower()
        is_hyphenated = f"{left}-{right}" in self._words
        if left + right in self._words and (self._breaks_words or not is_hyphenated):
            return True
        is_broken = self._breaks_words or (self._typeset and right in _ENDINGS)
        is_an_acronym = len(left) > 1 and head[-2:].isupper() and head != "IJ" and tail.islower()  # "IT-индустрия"
        is_a_prefix = is_an_acronym or (self._is_english and len(left) == 1)  # English breaks off no single letter
        if is_hyphenated or is_a_prefix or not is_broken:
            return False
        if tail[0].isupper():
            return (head + tail).isupper() and self._is_listed(left + right)
        is_german_noun = head.istitle() and not self._is_english  # the second half of a compound has a capital too
        return is_german_noun or self._is_listed(left + right) or not self._is_compound(left, right)

    def is_one_stretch(self, before: str, after: str) -> bool:
        """Whether a line ends inside an address or a negative number, or before a dash that takes no spaces here."""
        if after[0].isdigit() and (sign := _LAST_SIGN.search(before[-LONGEST_WORD:])):
            return sign[1] in self._minus_signs
        if after[0] == "—":
            return after[1:2].isalpha() and self._closes_dashes
        if after.startswith("//") or before[-1] == "_":
            return before.endswith(("http:", "https:")) or _ADDRESS.search(before) is not None
        if before[-1] == "." and (_DOMAIN.match(after) or (after[0].islower() and _BARE_HOST.search(before))):
            return True
        return "/" in before and bool(_REST_OF_AN_ADDRESS.match(after) and _WEB_ADDRESS.search(before))

    def _is_half_a_word(self, left: str, after: str) -> bool:
        """The Dutch "en" is also the last syllable of "tak-en" and "Frau-en"."""
        follows_in_dutch = after.startswith("en ") and left[-1] not in "aeiouy" and self._is_dutch
        return follows_in_dutch or _AFTER_A_HALF_WORD.match(after) is not None

    def _is_listed(self, word: str) -> bool:
        return self._is_english and word in english_words()

    def _is_a_word(self, word: str) -> bool:
        return word in self._words or self._is_listed(word)

    def _is_plainly_broken(self, left: str, right: str) -> bool:
        """An author may write "co-operate" or "long-standing", but not "impor-tant"."""
        if f"{left}-{right}" in self._words:
            return False
        return left + right in self._words or (self._is_listed(left + right) and not self._are_words(left, right))

    def _are_words(self, left: str, right: str) -> bool:
        is_an_ending = len(right) < _SHORTEST_LISTED_PART or right in _SUFFIXES or right in _ENDINGS
        return not is_an_ending and (left in _PREFIXES or self._is_listed(left)) and self._is_a_word(right)

    def _is_compound(self, left: str, right: str) -> bool:
        """Whether both halves are words, or stand elsewhere as the same halves of other compounds."""
        if self._is_english and len(left + right) > 2 * _SHORTEST_LISTED_PART and self._are_words(left, right):
            return True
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
            if found[0][0] == "\n":
                return ""
            before = text[max(0, found.start() - LONGEST_WORD) : found.start()]
            return self.hyphen_between(before, text[found.end() : found.end() + LONGEST_WORD])

        return _BROKEN.sub(joint, text) if "\n" in text else text
