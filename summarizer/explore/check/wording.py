"""A sentence as words and mentions, and the flag that a difference between two of them gives."""

import re
from dataclasses import dataclass
from functools import cached_property

from summarizer.explore.check.mentions import Mention, mentions_in
from summarizer.explore.check.mentions.dates import WEEKDAY
from summarizer.languages import Language
from summarizer.languages.words import find_words, fold_all, stem_all

CASE_BRACKETS = r"\[(?=[A-Za-z]\][a-z])|(?<=\[[A-Za-z])\](?=[a-z])"  # of a letter quoted in another case: "[t]he"
CITED_NUMBERS = r"\d{1,3}(?:[,–-][ ]?\d{1,3})*"  # within the brackets of "[3, 7–9]"
_QUOTED_AROUND = 2  # words on each side
_REACH = 300  # characters on each side, or a long row of figures would cost the square of its length
# An article comes and goes with a name, as in "the Senate" and "Congress", and so does a weekday with a date.
_LEAD_IN = re.compile(rf"\b(?:[Tt]he |(?:{WEEKDAY}(?:,? |[–-]))+)$")
# Only on an adjective does a prefix surely deny: "immigrants" and "uncovered" are no opposites, nor is "invaluable".
_PREFIXED = re.compile(
    r"(?:non|un|dis|i[lmnr])(?!valuable|flammable|different)"
    r"(able|fair|paid|safe|likely|clear|[a-z]{3,}(?:[ai]ble|al|ive|ful|(?<!m)ent|ate|ary|ect|ete|ain))"
)


@dataclass(frozen=True)
class Flag:
    """Some words of a claim, and what the document says of them."""

    kind: str  # figure, date, name, negation or quotation
    text: str
    message: str

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} “{self.text}”: {self.message}"


class Wording:
    """A sentence as words, to compare what stands around a mention."""

    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language

    @cached_property
    def mentions(self) -> list[Mention]:
        """Its figures, dates and names."""
        return mentions_in(self.text, self.language)

    @cached_property
    def words(self) -> list[str]:
        """In lower case."""
        return fold_all(find_words(self.text, self.language), self.language)

    @cached_property
    def stems(self) -> list[str]:
        """One for each word."""
        return stem_all(self.words, self.language)

    @cached_property
    def prefixed(self) -> dict[str, str]:
        """Each word that may deny another, as "nonrefundable" does, with that other."""
        return {word: found[1] for word in self.words if (found := _PREFIXED.fullmatch(word))}

    @cached_property
    def surroundings(self) -> dict[Mention, tuple[list[str], list[str]]]:
        """The words before and after each mention, nearest first. Any number is like any other."""

        def words(text: str) -> list[str]:
            return ["#" if word[0].isdigit() else word.lower() for word in find_words(text, self.language)]

        def sides(one: Mention) -> tuple[list[str], list[str]]:
            before, after = self.text[max(0, one.start - _REACH) : one.start], self.text[one.end : one.end + _REACH]
            return [*words(_LEAD_IN.sub("", before))[::-1], "^"], [*words(after), "$"]

        return {one: sides(one) for one in self.mentions}

    def passage(self, first: int, last: int) -> str:
        """The words at these places and a few around them, as they are written."""
        words = find_words(self.text, self.language)[max(0, first - _QUOTED_AROUND) : last + _QUOTED_AROUND + 1]
        found = re.search(r"\W*".join(map(re.escape, words)), self.text)
        return found[0] if found else " ".join(words)

    @cached_property
    def terms(self) -> set[str]:
        """The stems of its words, without stop words."""
        return {stem for word, stem in zip(self.words, self.stems, strict=True) if word not in self.language.stop}

    @cached_property
    def numbers(self) -> set[str]:
        """Those of its terms that are numbers."""
        return {term for term in self.terms if term[0].isdigit()}

    def around(self, mention: Mention) -> str:
        """A mention and a few words around it, as they are written."""
        first, stop = (len(find_words(self.text[:end], self.language)) for end in (mention.start, mention.end))
        return self.passage(max(0, first - 1), stop)

    def share_in(self, other: "Wording") -> float:
        """The share of its terms that the other holds."""
        return len(self.terms.intersection(other.stems)) / max(len(self.terms), 1)

    def shares_a_word_with(self, other: "Wording") -> bool:
        """Whether they have a term in common that is no number."""
        return any(term[0].isalpha() for term in self.terms & other.terms)
