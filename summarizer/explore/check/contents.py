"""What a document has anywhere: its words, names, figures and dates."""

import re
from functools import cached_property
from unicodedata import normalize

from summarizer.document import Document
from summarizer.explore.check.mentions import Date, Mention, Name, mentions_in
from summarizer.explore.check.wording import CASE_BRACKETS, CITED_NUMBERS, Wording
from summarizer.languages.characters import MARK
from summarizer.languages.words import stem_all

_TITLE_CASE = 0.6  # the share of words with a capital
_LONG_NAME = re.compile(r"[A-Z]\w*(?: (?:(?:of|for|and|the|on) ){0,2}[A-Z]\w*)*")
_SHARED_START = 5  # letters, by which "Canada" bears out "Canadian"
_MARKS = re.compile(rf"{MARK}|{CASE_BRACKETS}|\[{CITED_NUMBERS}\]")
_LONGEST_OMISSION = 1500  # characters, which is a paragraph or two


def letters_of(text: str) -> str:
    """Without what a typesetter or a keyboard may change."""
    return re.sub(r"[\W_]+", " ", normalize("NFKC", _MARKS.sub("", text)).casefold()).strip()


class Contents:
    """All that a document mentions, in its titles, tables and notes too."""

    def __init__(self, document: Document) -> None:
        self._rules = document.rules
        titles = (f"{source.title or ''}\n{source.name or ''}" for source in document.sources)
        self._text = "\n".join([*titles, document.text])

    @cached_property
    def _all_letters(self) -> str:
        return f" {letters_of(self._text)} "

    @cached_property
    def _written(self) -> set[str]:
        return set(re.findall(r"\w+", self._text))

    @cached_property
    def _common_stems(self) -> set[str]:
        return set(stem_all([word for word in self._written if word.islower()], self._rules))

    @cached_property
    def _known(self) -> set[str]:
        """Its words, their beginnings and their stems."""
        words = set(self._all_letters.split())
        return words | {word[:_SHARED_START] for word in words} | set(stem_all(list(words), self._rules))

    @cached_property
    def _initials(self) -> str:
        """Those of each of its long names."""
        names = set(_LONG_NAME.findall(" ".join(self._text.split())))
        return " ".join("".join(filter(str.isupper, name)) for name in names if " " in name and not name.isupper())

    @cached_property
    def _mentions(self) -> list[Mention]:
        """One of each figure and date."""
        lines = (" ".join(line.split()) for line in self._text.split("\n\n"))
        found = (one for line in lines for one in mentions_in(line, self._rules, names=False))
        return list({one.text: one for one in found}.values())

    def holds(self, text: str) -> bool:
        """Whether the document has these very words, in this order."""
        letters = letters_of(text)
        return (f" {letters} " if self._rules.spaced else letters) in self._all_letters

    def holds_together(self, pieces: list[str]) -> bool:
        """Whether each of these runs of words soon follows the one before it."""
        if not pieces[1:]:
            return True
        first, *rest = ((" {}(?= )" if self._rules.spaced else "{}").format(letters_of(piece)) for piece in pieces)
        following = "".join(f"(?>.{{0,{_LONGEST_OMISSION}}}?{piece})" for piece in rest)
        return re.search(first + following, self._all_letters) is not None

    def bears_out(self, mention: Mention) -> bool:
        """Whether it has this figure or date anywhere."""
        lacks_year = isinstance(mention, Date) and mention.year and str(mention.year) not in self._text
        return not lacks_year and any(map(mention.is_borne_out_by, self._mentions))

    def explains(self, acronym: Name) -> bool:
        """Whether it has the acronym, or a name with these initials."""
        letters = acronym.text.rstrip("s")
        return letters.lower() in self._known or letters in self._initials

    def is_particular(self, mention: Mention) -> bool:
        """A word that opens a sentence is a name only if the document has no form of it in lower case."""
        if not (isinstance(mention, Name) and mention.opens):
            return True
        return stem_all([mention.text.lower()], self._rules)[0] not in self._common_stems

    def lacks_name(self, name: Name, ours: Wording) -> bool:
        """A capital proves no name at a sentence's start or in a title."""
        rules = self._rules
        capitals = sum(word[0].isupper() for word in ours.text.split()) / len(ours.text.split())
        if name.opens or name.is_acronym or rules.capitalises_nouns or capitals > _TITLE_CASE:
            return False
        written = [word for word in name.text.split()[not name.start :] if not word.isupper()]
        words = [word for word in letters_of(" ".join(written)).split() if word not in rules.titles | rules.stop]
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
