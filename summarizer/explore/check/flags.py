"""Flags: the differences between a claim and its document that can be shown."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from summarizer.document import Document
from summarizer.document.passages import is_a_row, is_a_statement
from summarizer.explore.check.contents import Contents
from summarizer.explore.check.mentions import Date, Figure, Mention, Name
from summarizer.explore.check.negation import denied_as_a_whole, flipped_negation
from summarizer.explore.check.opposites import opposite_bounds, opposite_words
from summarizer.explore.check.quotations import misquotations
from summarizer.explore.check.wording import Flag, Wording
from summarizer.languages import Language

# How many words around two mentions must agree to show that one stands in the other's place.
_SAME_PLACE, _SURELY_SAME_PLACE, _SWAPPED = 2, 5, 8
_COPIED = 11  # which a sentence of four other words reaches, if all else in it is the same
_NUMBERS_PLACE = 4  # for a figure or date that no close sentence has
_MARGIN = 2  # more than agree around a mention that bears it out
_SAME_SUBJECT = 0.4  # the share of a claim's terms that a sentence on the same matter holds
_SMALL_NUMBER = 100
_MOST_SHOWN = 3


class _Match(NamedTuple):
    shared: int  # the words around it that are the same
    mention: Mention

    sentence: Wording

    def flag(self, ours: Mention, closest: Wording) -> Flag:
        """Another sentence than the closest may be on another matter, so its words are shown."""
        said = self.mention.text.rstrip(".") if self.sentence is closest else f"“{self.sentence.around(self.mention)}”"
        return Flag(ours.kind, ours.text, f"The source says {said}.")


class Flagger:
    """For one document."""

    def __init__(self, document: Document) -> None:
        self._document, self.contents = document, Contents(document)
        self._wordings: dict[int, Wording] = {}

    def is_copy(self, claim: str, closest: Sequence[int]) -> bool:
        """Whether it stands in one of these sentences letter for letter, and cuts no figure such as "3.6" in two."""
        uncut = rf"(?<!\d)(?<!\d[.,]){re.escape(claim)}(?![.,]?\d)"
        lines = [line for index in closest if claim in (line := self._document.lines[index])]
        return (claim in lines or any(re.search(uncut, line) for line in lines)) and self.contents.holds(claim)

    def flags(self, claim: str, closest: Sequence[int], quotations: Sequence[str]) -> list[Flag]:
        """`closest` are the sentences that are most like the claim, best first."""
        if self.is_copy(claim, closest):
            return []
        ours, rules = Wording(claim, self._document.rules), self._document.rules
        theirs = [self._wordings.setdefault(index, Wording(self._document.lines[index], rules)) for index in closest]
        places = [self._document.sentences[index] for index in closest]
        rows = [one for one, place in zip(theirs, places, strict=True) if is_a_row(place)]
        stating = [one for one, place in zip(theirs, places, strict=True) if is_a_statement(place)]
        likest = max(stating, key=ours.share_in)
        # A row such as "2022 | 251" has no word that ties it to a claim, but two of its figures are no chance.
        in_rows = ((ours.numbers & row.numbers) - likest.numbers for row in rows)
        tabled = {number for numbers in in_rows if len(numbers) > 1 for number in numbers}
        mentions = [one for one in ours.mentions if not _is_among(one, tabled, rules)]
        # Words that the document has in this order can differ from it only in a figure's sign, or by what goes before.
        if self.contents.holds(claim):
            found = [self._of_mention(one, ours, theirs) for one in mentions if isinstance(one, Figure)]
            found.append(denied_as_a_whole(ours, likest))
        else:
            found = [self._of_mention(one, ours, theirs) for one in mentions]
            found += [
                flipped_negation(ours, likest),
                *opposite_words(ours, stating),
                *misquotations(quotations, theirs, self.contents),
            ]
        found += opposite_bounds(ours, likest)
        # A word has one flag, though an opening "Low" passes for a name as well as for an opposite.
        return list({flag.text.casefold(): flag for flag in found if flag}.values())

    def _of_mention(self, mention: Mention, ours: Wording, theirs: list[Wording]) -> Flag | None:
        """A mention is flagged where another stands in its place, or where the document has it nowhere near."""
        borne_out, rival = self._best_matches(mention, ours, theirs)
        is_replaced = rival and rival.shared >= max(_SURELY_SAME_PLACE, borne_out.shared + _MARGIN if borne_out else 0)
        if rival and is_replaced and self.contents.is_particular(mention):
            return rival.flag(mention, theirs[0])
        # A shorter form of a name bears it out, but not a word in it that the document never uses.
        if (
            rival
            and rival.shared > _SAME_PLACE
            and isinstance(mention, Name)
            and self.contents.lacks_name(mention, ours)
        ):
            return rival.flag(mention, theirs[0])
        # A long document has many a figure somewhere, so one in a sentence on another matter bears out nothing.
        if borne_out and (not isinstance(mention, Figure) or any(_bears_out(one, mention, ours) for one in theirs)):
            return None
        if rival and rival.shared >= _NUMBERS_PLACE and not isinstance(mention, Name):
            return rival.flag(mention, theirs[0])
        others = [one for one in theirs[0].mentions if mention.is_rival_of(one) and self._is_unused(one, ours)]
        named = ", ".join(list(dict.fromkeys(one.text for one in others))[:_MOST_SHOWN]).rstrip(".")
        instead = f" The closest sentence has {named}." if others else ""
        if self._is_lacking(mention, ours, others):
            if rival and rival.shared > _SAME_PLACE:
                return rival.flag(mention, theirs[0])
            return Flag(mention.kind, mention.text, self._lack_of(mention, instead))
        if others and _is_telling(mention, others) and ours.share_in(theirs[0]) >= _SAME_SUBJECT:
            return Flag(mention.kind, mention.text, f"The document gives this {mention.kind} only elsewhere.{instead}")
        return None

    def _lack_of(self, mention: Mention, instead: str) -> str:
        """Of a name that the document has in part, such as one with a first name added, the word that it lacks."""
        words = mention.text.split() if isinstance(mention, Name) else []
        lacking = [word for word in words if not self.contents.holds(word)]
        part = f": it has no “{lacking[0]}”" if len(lacking) == 1 < len(words) else ""
        return f"The document does not give this {mention.kind}{part}.{instead}"

    def _best_matches(
        self, mention: Mention, ours: Wording, theirs: list[Wording]
    ) -> tuple[_Match | None, _Match | None]:
        """Of the mentions that bear it out, and of its rivals, the one whose surroundings are most like its own."""
        bearing, rivals = [], []
        # Two names that changed places may have taken their figures along.
        may_swap = not isinstance(mention, Name) or not any(isinstance(one, Figure) for one in ours.mentions)
        for sentence, other in ((one, other) for one in theirs for other in one.mentions):
            around = sentence.surroundings[other]
            before, after = map(_common_start, ours.surroundings[mention], around)
            # "Fell by 2%" may stand for "-2%", so a sign counts only after the same words.
            if mention.is_borne_out_by(other) and (mention.is_negative == other.is_negative or before < _SAME_PLACE):
                bearing.append(_Match(before + after, other, sentence))
            elif mention.is_rival_of(other) and self.contents.is_particular(other):
                shared = before + after if before and after else min(before + after, _SAME_PLACE)
                is_all_else_same = around == ours.surroundings[mention] and shared > _SAME_PLACE
                if is_all_else_same:
                    rivals.append(_Match(shared + _SURELY_SAME_PLACE, other, sentence))
                elif (
                    (may_swap and shared >= _SWAPPED) or self._is_unused(other, ours) or mention.is_borne_out_by(other)
                ):
                    rivals.append(_Match(shared, other, sentence))
        borne_out = max(bearing, key=lambda one: one.shared, default=None)
        if borne_out:  # which yields to no sentence that is less like the claim, unless it only stands in a list
            least, is_listed = ours.share_in(borne_out.sentence), borne_out.shared < _SAME_PLACE
            rivals = [
                one for one in rivals if ours.share_in(one.sentence) >= least or (is_listed and one.shared >= _COPIED)
            ]
        return borne_out, max(rivals, key=lambda one: one.shared, default=None)

    def _is_unused(self, other: Mention, ours: Wording) -> bool:
        """What the claim itself also says was only moved, and not replaced."""
        return self.contents.is_particular(other) and not any(one.is_borne_out_by(other) for one in ours.mentions)

    def _is_lacking(self, mention: Mention, ours: Wording, rivals: list[Mention]) -> bool:
        """Whether the document has it nowhere."""
        if isinstance(mention, Name) and mention.is_acronym:  # which a summary often coins for a name that is there
            has_rival = any(isinstance(one, Name) and one.is_acronym and _may_name_a_body(one) for one in rivals)
            return has_rival and not self.contents.explains(mention)
        if isinstance(mention, Name):
            return self.contents.lacks_name(mention, ours)
        return (not _may_be_worked_out(mention) or _is_telling(mention, rivals)) and not self.contents.bears_out(
            mention
        )


def _is_among(mention: Mention, numbers: set[str], language: Language) -> bool:
    """A date with a month's name is more than its numbers."""
    own = Wording(mention.text, language).numbers if numbers else set()
    return bool(own) and own <= numbers and (isinstance(mention, Figure) or mention.text in numbers)


def _bears_out(sentence: Wording, mention: Mention, ours: Wording) -> bool:
    return ours.shares_a_word_with(sentence) and any(map(mention.is_borne_out_by, sentence.mentions))


def _may_be_worked_out(mention: Mention) -> bool:
    """Whoever sums things up often counts them in words, or gives their share."""
    if not isinstance(mention, Figure):
        return False
    return mention.is_loose or (
        mention.in_words and mention.unit[:1] not in ("%", "$", "€", "£") and mention.leeway < 1
    )


def _common_start(ours: list[str], theirs: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False)))


def _may_name_a_body(acronym: Name) -> bool:
    """Neither "U.S.C." nor "XVIII" is what a summary's "FCC" stands in for."""
    return "." not in acronym.text and not set(acronym.text) <= set("IVX")


def _is_telling(mention: Mention, rivals: list[Mention]) -> bool:
    """A small number, a bare year or a name may well come from another part of the document."""
    if isinstance(mention, Figure):
        if mention.in_words:
            units = {one.unit for one in rivals if isinstance(one, Figure) and one.unit}
            return not mention.is_loose and mention.unit in units
        return not mention.is_loose and (bool(mention.unit) or mention.value > _SMALL_NUMBER)
    if isinstance(mention, Date) and mention.day is None and mention.month and mention.year:
        return any(isinstance(one, Date) and one.month == mention.month for one in rivals)
    return isinstance(mention, Date) and mention.day is not None
