"""Flags: the differences between a claim and its document that can be shown."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple
from unicodedata import normalize

from summarizer.document import Document
from summarizer.explore.check.mentions import Date, Figure, Mention, Name, mentions_in
from summarizer.explore.check.negation import denied_as_a_whole, flipped_negation
from summarizer.explore.check.wording import Flag, Wording
from summarizer.languages.words import find_words, stem_all

_QUOTATION = re.compile(r'["“„«「]([^"“”„«»「」]{3,600})["”“»」]|(?<![\w’])[‘\']([^‘’\']{12,600})[’\'](?!\w)')
_OMISSION = re.compile(r"\.{3}|…|\. \. \.|\[[^\]]*\]")
# How many words around two mentions must agree to show that one stands in the other's place.
_SAME_PLACE, _SURELY_SAME_PLACE, _SWAPPED = 2, 5, 8
_MARGIN = 2  # more than agree around a mention that bears it out
_SAME_SUBJECT = 0.4  # the share of a claim's terms that a sentence on the same matter holds
_SMALL_NUMBER = 100
_FEWEST_QUOTED = 2  # words; a single one in quotation marks is a term
_TITLE_CASE = 0.6  # the share of words with a capital
_MOST_SHOWN = 3
_LONG_NAME = re.compile(r"[A-Z]\w*(?: (?:(?:of|for|and|the|on) ){0,2}[A-Z]\w*)*")
_SHARED_START = 5  # letters, by which "Canada" bears out "Canadian"


class _Match(NamedTuple):
    shared: int  # the words around it that are the same
    mention: Mention

    def flag(self, ours: Mention) -> Flag:
        return Flag(ours.kind, ours.text, f"The source says {self.mention.text.rstrip('.')}.")


def _letters(text: str) -> str:
    """Without what a typesetter or a keyboard may change."""
    return re.sub(r"[\W_]+", " ", normalize("NFKC", re.sub("[⁰¹²³⁴-⁹]", "", text)).casefold()).strip()


class Flagger:
    """Knows all that a document mentions, in its tables and notes too."""

    def __init__(self, document: Document) -> None:
        self._document = document
        titles = (f"{source.title or ''}\n{source.name or ''}" for source in document.sources)
        self._text = "\n".join([*titles, document.text])
        self._wordings: dict[int, Wording] = {}

    @cached_property
    def _all_letters(self) -> str:
        return f" {_letters(self._text)} "

    @cached_property
    def _written(self) -> set[str]:
        return set(re.findall(r"\w+", self._text))

    @cached_property
    def _common_stems(self) -> set[str]:
        return set(stem_all([word for word in self._written if word.islower()], self._document.rules))

    @cached_property
    def _known(self) -> set[str]:
        """Its words, their beginnings and their stems."""
        words = set(self._all_letters.split())
        return words | {word[:_SHARED_START] for word in words} | set(stem_all(list(words), self._document.rules))

    @cached_property
    def _mentions(self) -> list[Mention]:
        """One of each figure and date."""
        lines = (" ".join(line.split()) for line in self._text.split("\n\n"))
        found = (one for line in lines for one in mentions_in(line, self._document.rules, names=False))
        return list({one.text: one for one in found}.values())

    def holds(self, text: str) -> bool:
        """Whether the document has these very words, in this order."""
        letters = _letters(text)
        return (f" {letters} " if self._document.rules.spaced else letters) in self._all_letters

    def is_copy(self, claim: str, closest: Sequence[int]) -> bool:
        """Whether it stands in one of these sentences letter for letter."""
        return any(claim in self._document.lines[index] for index in closest) and self.holds(claim)

    def flags(self, claim: str, closest: Sequence[int]) -> list[Flag]:
        """`closest` are the sentences that are most like the claim, best first."""
        if self.is_copy(claim, closest):
            return []
        ours, rules = Wording(claim, self._document.rules), self._document.rules
        theirs = [self._wordings.setdefault(index, Wording(self._document.lines[index], rules)) for index in closest]
        likest = max(theirs, key=ours.share_in)
        # Words that the document has in this order can differ from it only in a figure's sign, or by what goes before.
        if self.holds(claim):
            found = [self._of_mention(one, ours, theirs) for one in ours.mentions if isinstance(one, Figure)]
            found.append(denied_as_a_whole(ours, likest))
        else:
            found = [self._of_mention(one, ours, theirs) for one in ours.mentions]
            found += [flipped_negation(ours, likest), *self._of_quotations(ours, theirs)]
        return list(dict.fromkeys(filter(None, found)))

    def _of_mention(self, mention: Mention, ours: Wording, theirs: list[Wording]) -> Flag | None:
        """A mention is flagged where another stands in its place, or where the document has it nowhere near."""
        borne_out, rival = self._best_matches(mention, ours, theirs)
        is_replaced = rival and rival.shared >= max(_SURELY_SAME_PLACE, borne_out.shared + _MARGIN if borne_out else 0)
        if rival and is_replaced and self._is_particular(mention):
            return rival.flag(mention)
        # A shorter form of a name bears it out, but not a word in it that the document never uses.
        if rival and rival.shared > _SAME_PLACE and isinstance(mention, Name) and self._lacks_name(mention, ours):
            return rival.flag(mention)
        if borne_out:
            return None
        others = [one for one in theirs[0].mentions if mention.is_rival_of(one) and self._is_unused(one, ours)]
        named = ", ".join(list(dict.fromkeys(one.text for one in others))[:_MOST_SHOWN]).rstrip(".")
        instead = f" The closest sentence has {named}." if others else ""
        if self._is_lacking(mention, ours, others):
            if rival and rival.shared > _SAME_PLACE:
                return rival.flag(mention)
            return Flag(mention.kind, mention.text, f"The document does not give this {mention.kind}.{instead}")
        if others and _is_telling(mention) and ours.share_in(theirs[0]) >= _SAME_SUBJECT:
            return Flag(mention.kind, mention.text, f"The document gives this {mention.kind} only elsewhere.{instead}")
        return None

    def _best_matches(
        self, mention: Mention, ours: Wording, theirs: list[Wording]
    ) -> tuple[_Match | None, _Match | None]:
        """Of the mentions that bear it out, and of its rivals, the one whose surroundings are most like its own."""
        bearing, rivals = [], []
        # Two names that changed places may have taken their figures along.
        may_swap = not isinstance(mention, Name) or not any(isinstance(one, Figure) for one in ours.mentions)
        for other, around in (pair for wording in theirs for pair in wording.surroundings.items()):
            before, after = map(_common_start, ours.surroundings[mention], around)
            # "Fell by 2%" may stand for "-2%", so a sign counts only after the same words.
            if mention.is_borne_out_by(other) and (mention.is_negative == other.is_negative or before < _SAME_PLACE):
                bearing.append(_Match(before + after, other))
            elif mention.is_rival_of(other) and self._is_particular(other):
                shared = before + after if before and after else min(before + after, _SAME_PLACE)
                is_all_else_same = around == ours.surroundings[mention] and shared > _SAME_PLACE
                if is_all_else_same:
                    rivals.append(_Match(shared + _SURELY_SAME_PLACE, other))
                elif (
                    (may_swap and shared >= _SWAPPED) or self._is_unused(other, ours) or mention.is_borne_out_by(other)
                ):
                    rivals.append(_Match(shared, other))
        best = (max(found, key=lambda one: one.shared, default=None) for found in (bearing, rivals))
        return next(best), next(best)

    def _is_unused(self, other: Mention, ours: Wording) -> bool:
        """What the claim itself also says was only moved, and not replaced."""
        return self._is_particular(other) and not any(one.is_borne_out_by(other) for one in ours.mentions)

    def _is_particular(self, mention: Mention) -> bool:
        """A word that opens a sentence is a name only if the document has no form of it in lower case."""
        if not (isinstance(mention, Name) and mention.opens):
            return True
        return stem_all([mention.text.lower()], self._document.rules)[0] not in self._common_stems

    def _is_lacking(self, mention: Mention, ours: Wording, rivals: list[Mention]) -> bool:
        """Whether the document has it nowhere. Things are often counted in words by whoever sums them up."""
        if isinstance(mention, Name) and mention.is_acronym:  # which a summary often coins for a name that is there
            has_rival = any(isinstance(one, Name) and one.is_acronym for one in rivals)
            return has_rival and mention.text.rstrip("s").lower() not in self._known
        if isinstance(mention, Name):
            return self._lacks_name(mention, ours)
        if (
            isinstance(mention, Figure)
            and mention.in_words
            and mention.unit[:1] not in ("%", "$", "€", "£")
            and mention.leeway < 1
        ):
            return False
        lacks_year = isinstance(mention, Date) and mention.year and str(mention.year) not in self._text
        return bool(lacks_year) or not any(map(mention.is_borne_out_by, self._mentions))

    def _lacks_name(self, name: Name, ours: Wording) -> bool:
        """A capital proves no name at a sentence's start or in a title."""
        rules = self._document.rules
        capitals = sum(word[0].isupper() for word in ours.text.split()) / len(ours.text.split())
        if name.opens or name.is_acronym or rules.capitalises_nouns or capitals > _TITLE_CASE:
            return False
        written = [word for word in name.text.split()[not name.start :] if not word.isupper()]
        words = [word for word in _letters(" ".join(written)).split() if word not in rules.titles | rules.stop]
        forms = ({word, word[:_SHARED_START], stem} for word, stem in zip(words, stem_all(words, rules), strict=True))
        unknown = [word for word, its in zip(words, forms, strict=True) if its.isdisjoint(self._known)]
        whole = next((one[0] for one in _LONG_NAME.finditer(ours.text) if one.start() < name.end <= one.end()), "")
        initials = "".join(filter(str.isupper, whole.removeprefix("The ")))
        is_spelled_out = len(initials) > 1 and initials in self._written
        return not is_spelled_out and not all(map(self._is_of_a_place, unknown))

    def _is_of_a_place(self, word: str) -> bool:
        """Whether it may be an adjective such as "Spanish", of a name that the document has."""
        return word.endswith(("ish", "ese", "ian", "ench")) and any(
            one.startswith(word[:2].title()) for one in self._written
        )

    def _of_quotations(self, ours: Wording, theirs: list[Wording]) -> Iterator[Flag]:
        for found in _QUOTATION.finditer(ours.text):
            quoted = found[1] or found[2]
            pieces = [piece for piece in _OMISSION.split(quoted) if _letters(piece)]
            if len(find_words(quoted, ours.language)) >= _FEWEST_QUOTED and not all(map(self.holds, pieces)):
                passage = _likest_passage(quoted, [wording.text for wording in theirs])
                instead = f"The source says “{passage}”." if passage else "The document does not have these words."
                yield Flag("quotation", quoted, f"This is not verbatim. {instead}")


def _common_start(ours: list[str], theirs: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False)))


def _is_telling(mention: Mention) -> bool:
    """A small number, a bare year or a name may well come from another part of the document."""
    if isinstance(mention, Figure):
        return not mention.in_words and (bool(mention.unit) or mention.value > _SMALL_NUMBER)
    return isinstance(mention, Date) and mention.day is not None


def _likest_passage(quoted: str, lines: list[str]) -> str | None:
    """The stretch of a sentence that has at least half of the quotation's words, in their order."""
    wanted, best = [_letters(word) for word in quoted.split()], (0, "")
    for line in lines:
        words = line.split()
        *blocks, _ = SequenceMatcher(
            None, wanted, [_letters(word) for word in words], autojunk=False
        ).get_matching_blocks()
        if (shared := sum(block.size for block in blocks)) > best[0]:
            first, stop = max(0, blocks[0].b - blocks[0].a), blocks[-1].b + len(wanted) - blocks[-1].a
            best = shared, " ".join(words[first:stop]).strip('"“”,.')
    return best[1] if 2 * best[0] >= len(wanted) else None
