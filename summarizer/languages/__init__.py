"""The languages that the product knows: one data file each."""

import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from summarizer.errors import OptionError


@dataclass(frozen=True, eq=False)
class Language:
    """One file of `data/`. Its lists are in lower case, and are empty for a language that has no file.

    An abbreviation with a capital counts only as it is written: "Reps." is one, and "reps." is not.
    """

    code: str
    name: str
    stemmer: str | None = None  # the name of its Snowball algorithm
    tesseract: str | None = None  # the name of Tesseract's data for it
    word_length: int | None = None  # the characters that count as a word, where no spaces part words
    months: str = ""  # their names in order, as they are written in a date
    stop: frozenset[str] = frozenset()  # function words, which give no terms
    conjunctions: frozenset[str] = frozenset()  # words before which a text without end marks may be cut
    anaphors: frozenset[str] = frozenset()  # openers that refer to the sentence before; "_" stands for a space
    personal: frozenset[str] = frozenset()  # words of the first and second person
    vague: frozenset[str] = frozenset()  # words that give terms, but are too general to be shown as key terms
    negations: frozenset[str] = frozenset()  # words like "not" and "never"
    denials: frozenset[str] = frozenset()  # words like "failed" and "without", by which a paraphrase says "not"
    titles: frozenset[str] = frozenset()  # abbreviations that stand before a name, and so end no sentence
    before_numbers: frozenset[str] = frozenset()  # abbreviations that end none when a number follows
    abbreviations: frozenset[str] = frozenset()  # these end one only when a capitalised function word follows
    in_citations: frozenset[str] = frozenset()  # words or names elsewhere, such as "Mass." and "Fed."

    @property
    def capitalises_nouns(self) -> bool:
        """Whether a capital in mid-sentence says nothing of a word being a name."""
        return self.code == "de"

    @property
    def elides(self) -> bool:
        """Whether an article clings to the next word, as in "l'eau"."""
        return self.code in ("fr", "it")

    @cached_property
    def shortened(self) -> frozenset[str]:
        """Every abbreviation, of every kind, in lower case."""
        return frozenset(map(str.lower, self.titles | self.before_numbers | self.abbreviations | self.in_citations))

    def is_negation(self, word: str) -> bool:
        """Whether a folded word is like "not" or "didn't"."""
        return word in self.negations or word.endswith("n't")

    @property
    def spaced(self) -> bool:
        """Whether spaces part its words."""
        return self.word_length is None


def _load(path: Path) -> Language:
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    lists = table.keys() - {"name", "stemmer", "tesseract", "word_length", "months"}
    table |= {key: frozenset(table[key].split()) for key in lists}
    return Language(path.stem, **table)


SUPPORTED = {path.stem: _load(path) for path in sorted(Path(__file__).with_name("data").glob("*.toml"))}
ENGLISH = SUPPORTED["en"]
FUNCTION_WORDS = frozenset().union(*(language.stop for language in SUPPORTED.values()))


def language_named(code: object) -> Language:
    """The language with this ISO 639-1 code or English name. A region, as in "pt-BR", is ignored."""
    if by_name := [one for one in SUPPORTED.values() if one.name.lower() == str(code).strip().lower()]:
        return by_name[0]
    found = re.fullmatch(r"([a-z]{2})(?:[-_]\w+)?", str(code).strip().lower())
    if not found:
        raise OptionError(f"Unknown language {code!r}. Give a two-letter code such as {', '.join(SUPPORTED)}.")
    return SUPPORTED.get(found[1]) or Language(found[1], found[1])
