"""Flags: the differences between a claim and its document that can be shown."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import takewhile
from unicodedata import normalize

from summarizer.document import Document
from summarizer.explore.check.mentions import Date, Figure, Mention, Name, mentions_in
from summarizer.languages import Language
from summarizer.languages.words import find_words, fold_all, stem_all

_QUOTATION = re.compile(r'["“„«「]([^"“”„«»「」]{3,600})["”“»」]|(?<![\w’])[‘\']([^‘’\']{12,600})[’\'](?!\w)')
_OMISSION = re.compile(r"\.{3}|…|\. \. \.|\[[^\]]*\]")
# How many words around two mentions must agree to show that one stands in the other's place.
_SAME_PLACE, _SURELY_SAME_PLACE, _MARGIN = 2, 5, 2
_FEWEST_QUOTED = 2  # words; a single one in quotation marks is a term
_NEGATED_WORDS, _NEAR_COPY = 3, 0.7
_TITLE_CASE, _MOST_SHOWN = 0.6, 3
_SHARED_START = 5  # letters, by which "Canada" bears out "Canadian"


@dataclass(frozen=True)
class Flag:
    """Some words of a claim, and what the document says of them."""

    kind: str  # figure, date, name, negation or quotation
    text: str
    message: str


def _letters(text: str) -> str:
    """Without what a typesetter or a keyboard may change."""
    return re.sub(r"[\W_]+", " ", normalize("NFKC", re.sub("[⁰¹²³⁴-⁹]", "", text)).casefold()).strip()


class _Wording:
    """A sentence as words, to compare what stands around a mention."""

    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.text, self.language)

    @cached_property
    def words(self) -> list[str]:
        return fold_all(find_words(self.text, self.language), self.language)

    @cached_property
    def stems(self) -> list[str]:
        return stem_all(self.words, self.language)

    @cached_property
    def surroundings(self) -> dict[Mention, tuple[list[str], list[str]]]:
        """The words before and after each mention, nearest first. Any number is like any other."""

        def words(text: str) -> list[str]:
            return ["#" if word[0].isdigit() else word.lower() for word in find_words(text, self.language)]

        return {
            one: ([*words(self.text[: one.start])[::-1], "^"], [*words(self.text[one.end :]), "$"])
            for one in self.mentions
        }


class Flagger:
    """Knows all that a document mentions, in its tables and notes too."""

    def __init__(self, document: Document) -> None:
        self._document = document
        titles = (f"{source.title or ''}\n{source.name or ''}" for source in document.sources)
        self._text = "\n".join([*titles, document.text])
        self._wordings: dict[int, _Wording] = {}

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

    def flags(self, claim: str, closest: Sequence[int]) -> list[Flag]:
        """`closest` are the sentences that are most like the claim, best first."""
        if any(claim in self._document.lines[index] for index in closest) and self.holds(claim):
            return []
        ours, rules = _Wording(claim, self._document.rules), self._document.rules
        theirs = [self._wordings.setdefault(index, _Wording(self._document.lines[index], rules)) for index in closest]
        of_mentions = (self._of_mention(mention, ours, theirs) for mention in ours.mentions)
        found = [*filter(None, of_mentions), *_of_negation(ours, theirs), *self._of_quotations(ours, theirs)]
        # Words that the document has in this order can differ from it only in a figure's point or sign.
        return [flag for flag in dict.fromkeys(found) if flag.kind == Figure.kind or not self.holds(claim)]

    def _of_mention(self, mention: Mention, ours: _Wording, theirs: list[_Wording]) -> Flag | None:
        """A mention is flagged where another stands in its very place, or where the document has it nowhere."""
        agreeing, rival, against = -1, None, -1
        for wording in theirs:
            for other, around in wording.surroundings.items():
                before, after = map(_common_start, ours.surroundings[mention], around)
                shared = before + after if before and after else min(before + after, _SAME_PLACE)
                if mention.is_borne_out_by(other):
                    agreeing = max(agreeing, before + after)
                elif mention.is_rival_of(other) and shared > against and self._is_particular(other):
                    rival, against = other, shared
        is_replaced = against >= max(_SURELY_SAME_PLACE, agreeing + _MARGIN) and self._is_particular(mention)
        if not is_replaced and (agreeing >= 0 or not self._is_lacking(mention, ours)):
            return None
        if rival and against > _SAME_PLACE:
            return Flag(mention.kind, mention.text, f"The source says {rival.text.rstrip('.')}.")
        others = (one for wording in theirs[:1] for one in wording.mentions if mention.is_rival_of(one))
        unused = [one.text for one in others if self._is_particular(one) and one.text not in ours.text]
        instead = f" The closest sentence has {', '.join(list(dict.fromkeys(unused))[:_MOST_SHOWN]).rstrip('.')}."
        return Flag(
            mention.kind, mention.text, f"The document does not give this {mention.kind}.{instead * bool(unused)}"
        )

    def _is_particular(self, mention: Mention) -> bool:
        """A word that opens a sentence is a name only if the document has no form of it in lower case."""
        if not (isinstance(mention, Name) and mention.opens):
            return True
        return stem_all([mention.text.lower()], self._document.rules)[0] not in self._common_stems

    def _is_lacking(self, mention: Mention, ours: _Wording) -> bool:
        """Whether the document has it nowhere. Things are often counted in words by whoever sums them up."""
        if isinstance(mention, Name):
            return self._lacks_name(mention, ours)
        if isinstance(mention, Figure) and mention.in_words and not mention.unit and mention.leeway < 1:
            return False
        lacks_year = isinstance(mention, Date) and mention.year and str(mention.year) not in self._text
        return bool(lacks_year) or not any(map(mention.is_borne_out_by, self._mentions))

    def _lacks_name(self, name: Name, ours: _Wording) -> bool:
        """A summary often coins an acronym, and a capital proves no name at a sentence's start or in a title."""
        rules = self._document.rules
        capitals = sum(word[0].isupper() for word in ours.text.split()) / len(ours.text.split())
        if name.opens or name.is_acronym or rules.capitalises_nouns or capitals > _TITLE_CASE:
            return False
        written = [word for word in name.text.split()[not name.start :] if not word.isupper()]
        words = [word for word in _letters(" ".join(written)).split() if word not in rules.titles | rules.stop]
        forms = ({word, word[:_SHARED_START], stem} for word, stem in zip(words, stem_all(words, rules), strict=True))
        initials = "".join(filter(str.isupper, name.text))
        return any(one.isdisjoint(self._known) for one in forms) and not (initials[1:] and initials in self._written)

    def _of_quotations(self, ours: _Wording, theirs: list[_Wording]) -> Iterator[Flag]:
        for found in _QUOTATION.finditer(ours.text):
            quoted = found[1] or found[2]
            pieces = [piece for piece in _OMISSION.split(quoted) if _letters(piece)]
            if len(find_words(quoted, ours.language)) >= _FEWEST_QUOTED and not all(map(self.holds, pieces)):
                passage = _likest_passage(quoted, [wording.text for wording in theirs])
                instead = f"The source says “{passage}”." if passage else "The document does not have these words."
                yield Flag("quotation", quoted, f"This is not verbatim. {instead}")


def _common_start(ours: list[str], theirs: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False)))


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


def _of_negation(ours: _Wording, theirs: list[_Wording]) -> Iterator[Flag]:
    """One side denies what the other, in nearly the same words, affirms."""
    rules = ours.language
    terms = {stem for word, stem in zip(ours.words, ours.stems, strict=True) if word not in rules.stop}
    source = max(theirs, key=lambda wording: len(terms.intersection(wording.stems)), default=None)
    if source is None or len(terms.intersection(source.stems)) < max(1, _NEAR_COPY * len(terms)):
        return
    for denying, affirming in ((ours, source), (source, ours)):
        spare = Counter(_denied(denying)) - Counter(_denied(affirming))
        for place, stem in zip(_negations(denying), _denied(denying), strict=True):
            if stem in spare and stem in affirming.stems and not _is_denied_otherwise(affirming, denying):
                ours_there, theirs_there = (
                    _around(one, stem, place if one is denying else None) for one in (ours, source)
                )
                yield Flag("negation", ours_there, f"The source says “{theirs_there}”.")
                return


def _negations(wording: _Wording) -> list[int]:
    """Where it says "not" or the like. "Not only" and "No. 5" deny nothing."""
    words = [*wording.words, ""]
    return [
        place
        for place, word in enumerate(wording.words)
        if (word in wording.language.negations or word.endswith("n't"))
        and words[place + 1] not in ("only", "just", "later", "more", "less", "fewer")
        and not (word == "no" and words[place + 1][:1].isdigit())
    ]


def _denied(wording: _Wording) -> list[str]:
    """For each negation, the first term after it, or else the last before it."""
    content = [
        place
        for place, word in enumerate(wording.words)
        if word not in wording.language.stop | wording.language.negations
    ]
    after = (
        next((place for place in content if place > at), content[-1] if content else at) for at in _negations(wording)
    )
    return [wording.stems[place] for place in after]


def _is_denied_otherwise(wording: _Wording, other: _Wording) -> bool:
    """Whether a negation or a word like "failed" that the other side lacks may say the same here."""
    own = set(wording.words) - set(other.words)
    unmatched = Counter(_denied(wording)) - Counter(_denied(other))
    return bool(unmatched) or not own.isdisjoint(wording.language.denials)


def _around(wording: _Wording, stem: str, negation: int | None) -> str:
    """A few words as they are written, from just before the negation to just after the term."""
    written = find_words(wording.text, wording.language)
    at = next((place for place in range(negation or 0, len(written)) if wording.stems[place] == stem), negation or 0)
    words = written[max(0, (at if negation is None else negation) - _NEGATED_WORDS + 1) : at + _NEGATED_WORDS]
    found = re.search(r"\W*".join(map(re.escape, words)), wording.text)
    return found[0] if found else " ".join(words)
