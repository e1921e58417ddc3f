"""The figures, dates and names that a sentence mentions, and when two of them are the same."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import regex

from summarizer.languages import ENGLISH, Language

_DAY, _YEAR = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th|er)?\b(?![.,:]\d|%)", r"(?:1[5-9]|20)\d\d\b(?![.,]\d|%)"
_SHORT_MONTH = r"(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?"
_BEFORE_A_MONTH = re.compile(r"(?i)\b(?:in|of|since|by|from|to|until) $")
_QUARTERS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_UNITS = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_TENS = {
    word: 10 * tens for tens, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)
}
_SCALES = {
    **{"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12},
    **{"k": 1e3, "m": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9, "tn": 1e12},
    **{"mio": 1e6, "millionen": 1e6, "millions": 1e6, "millones": 1e6, "mrd": 1e9, "milliarden": 1e9, "milliards": 1e9},
}
_CURRENCIES = {"$": "dollar usd", "€": "euro eur", "£": "pound gbp", "¥": "yen", "₹": "rupee"}
_FIGURE = re.compile(
    r"(?P<minus>(?<![^\s(])[-−](?=[\d$€£]))?(?P<currency>[$€£¥₹] ?|\b(?:USD|EUR|GBP) ?)?"
    r"(?:(?(currency)|(?<![a-z]))(?<![\d.,])"
    r"(?:(?P<digits>\d++(?:[.,]\d++|[ \u202f]\d{3}(?![\d,]))*+|\.\d++)|(?=[¼½¾]))(?: ?(?P<fraction>[¼½¾]))?"
    rf"|\b(?P<tens>{'|'.join(_TENS)})(?:[ -](?P<and>{'|'.join(list(_UNITS)[1:10])}))?\b"
    rf"|\b(?P<unit>{'|'.join(_UNITS)})\b)"
    rf"(?:[ -]?(?P<scale>{'|'.join(word for word in _SCALES if word[1:])}|(?(currency)[kmb]|(?:k|(?-i:[MB]))))\b)?"
    r"(?:[ -]?(?:(?P<share>[%％]|per ?cent(?:age points?)?\b|prozent\b)|(?P<basis>basis points?|bps)\b"
    r"|(?P<money>[€$£]|(?:dollar|euro|pound)s?\b|(?:yen|USD|EUR|GBP)\b)"
    r"|(?P<time>minute|hour|day|week|month|year)s?\b))?",
    re.I,
)
_HEDGE = re.compile(
    r"(?i)(?:(?P<bound>over|under|(?:more|less|fewer) than|at least)"
    r"|about|around|roughly|approximately|nearly|almost|some|close to|~) ?$"
)
_HEDGE_REACH = 16  # characters
_HEDGED_ERROR, _BOUNDED_ERROR = 0.1, 0.25
_BASIS_POINT = 0.01
_NAME = regex.compile(r"(?<![\w'’])\p{Lu}[\p{L}\p{M}]*(?:(?:[ -]|\.(?=\p{Lu}\.))\p{Lu}[\p{L}\p{M}]*)*(?![\w])")
_OPENS = re.compile(r"(?:^|[:.!?“\"‘(–—|]|\)| -)\W*$")
# A century is worked out from years, and a list's own numbering claims nothing.
_NO_MENTION = re.compile(r"(?i)\b\d\d?(?:st|nd|rd|th)[ -]century|\(\d\d?\)")
_THOUSAND_DIGITS, _QUARTER_DIGITS = 3, 2


@dataclass(frozen=True)
class Mention:
    """Some words of a sentence. Each kind says what it takes for the source to bear it out."""

    text: str
    start: int
    end: int
    kind = ""

    def is_borne_out_by(self, other: "Mention") -> bool:
        """Whether the other, from the source, says this too."""
        raise NotImplementedError

    def is_rival_of(self, other: "Mention") -> bool:
        """Whether the other could stand in its place."""
        return self.kind == other.kind

    @property
    def is_negative(self) -> bool:
        """Whether a minus stands before it."""
        return self.text[0] in "-−"


@dataclass(frozen=True)
class Figure(Mention):
    """A number, with its unit where that is a currency, a percentage or a length of time."""

    value: float
    unit: str  # "%", a currency's sign, a unit of time, or empty
    leeway: float  # how far a source's value may lie from it, as it is rounded or hedged
    in_words: bool
    kind = "figure"

    def is_borne_out_by(self, other: Mention) -> bool:
        """A table often gives a number without its unit, and a year is a number too."""
        if isinstance(other, Date):
            return not self.unit and self.value in (other.year, other.day)
        if not isinstance(other, Figure) or (self.unit and other.unit and self.unit != other.unit):
            return False
        return math.isclose(self.value, other.value) or (
            self.unit == other.unit and other.leeway < self.leeway and abs(self.value - other.value) <= self.leeway
        )

    def is_rival_of(self, other: Mention) -> bool:
        """A sum stands for a sum, and a percentage for a percentage."""
        return isinstance(other, Figure) and self._measures == other._measures

    @property
    def _measures(self) -> str:
        return "money" if self.unit in _CURRENCIES else "time" if self.unit.isalpha() else self.unit


@dataclass(frozen=True)
class Date(Mention):
    """Any of its parts may be unknown."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    other_part: str | None = None  # a weekday or a quarter
    may_swap: bool = False  # its day and month are figures, which countries order differently
    kind = "date"

    def is_borne_out_by(self, other: Mention) -> bool:
        """A source may leave out the year, which its reader knows."""
        if isinstance(other, Figure):
            return other.value == self.year and not self.month
        if not isinstance(other, Date):
            return False
        years = (None, other.year) if other.year or not self.month else (self.year,)
        readings = [(other.month, other.day), *([(other.day, other.month)] * (self.may_swap or other.may_swap))]
        same = any(self.month in (None, month) and self.day in (None, day) for month, day in readings)
        return same and self.year in years and self.other_part == other.other_part


@dataclass(frozen=True)
class Name(Mention):
    """A run of words with capitals."""

    words: frozenset[str]  # in lower case
    opens: bool  # it is one word that opens a sentence, and so may be any word
    kind = "name"

    def is_borne_out_by(self, other: Mention) -> bool:
        """Either may be the shorter form, or the other's initials."""
        if not isinstance(other, Name):
            return False
        is_part = self.words <= other.words or other.words <= self.words
        return is_part or self._abbreviates(other) or other._abbreviates(self)

    @property
    def is_acronym(self) -> bool:
        """Whether it is one word, mostly in capitals."""
        return " " not in self.text and 2 * sum(map(str.isupper, self.text)) > len(self.text.replace(".", ""))

    def _abbreviates(self, other: "Name") -> bool:
        """A long name may have been parted at "of" or "and", so the initials of one part are enough."""
        ours, theirs = ("".join(filter(str.isupper, one.text)) for one in (self, other))
        return (
            self.is_acronym
            and " " in other.text
            and (ours in theirs or theirs in ours)
            and not self.words & other.words
        )


def mentions_in(text: str, language: Language, names: bool = True) -> list[Mention]:
    """Dates first, as their months are no names and their days no figures."""
    found, text = list[Mention](), _NO_MENTION.sub(lambda match: "·" * len(match[0]), text)
    for finder in (_dates, _figures, _names) if names else (_dates, _figures):
        new = list(finder(text, language))
        letters = list(text) if new else []
        for one in new:
            letters[one.start : one.end] = "·" * (one.end - one.start)
        found, text = [*found, *new], "".join(letters) or text
    return found


@cache
def _date_pattern(language: Language) -> re.Pattern[str]:
    month = "|".join([*language.months.split(), *ENGLISH.months.split(), _SHORT_MONTH])
    return re.compile(
        rf"(?<![A-Za-z\d$€£.,])(?:(?P<y>{_YEAR})-(?P<m>\d\d)-(?P<d>\d\d)"
        rf"|(?P<one>\d\d?)[./](?P<two>\d\d?)[./](?P<last>{_YEAR})"
        rf"|(?:(?P<before>{_DAY})\.? (?:of |de )?)?(?P<month>{month})(?!\w)(?(before)|(?: (?P<after>{_DAY}))?)"
        rf"(?:,? (?:of |de )?(?P<year>{_YEAR}))?"
        r"|(?P<weekday>(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)\b"
        rf"|Q(?P<q>[1-4])\b|(?i:(?P<quarter>{'|'.join(_QUARTERS)})[ -]quarter)\b)"
    )


def _dates(text: str, language: Language) -> Iterator[Date]:
    for found in _date_pattern(language).finditer(text):
        place = found[0], *found.span()
        if found["y"]:
            yield Date(*place, int(found["y"]), int(found["m"]), int(found["d"]))
        elif found["last"]:
            yield Date(*place, int(found["last"]), int(found["one"]), int(found["two"]), may_swap=True)
        elif not found["month"]:
            yield Date(*place, other_part=found["weekday"] or f"Q{found['q'] or _QUARTERS[found['quarter'].lower()]}")
        elif found[0] != "May" or _BEFORE_A_MONTH.search(text[max(0, found.start() - _HEDGE_REACH) : found.start()]):
            day = re.sub(r"\D", "", found["before"] or found["after"] or "")
            yield Date(*place, int(found["year"] or 0) or None, _month(found["month"], language), int(day or 0) or None)


def _month(name: str, language: Language) -> int:
    own = language.months.split()
    return 1 + (own.index(name) if name in own else [one[:3] for one in ENGLISH.months.split()].index(name[:3]))


def _figures(text: str, language: Language) -> Iterator[Figure | Date]:
    for found in _FIGURE.finditer(text):
        if found["digits"] and re.fullmatch(_YEAR, found[0]):
            yield Date(found[0], *found.span(), year=int(found[0]))
        elif found[0].lower() != "one":  # which is more often a pronoun
            value, decimals = _value(found, language)
            scale = _BASIS_POINT if found["basis"] else _SCALES.get((found["scale"] or "").lower(), 1)
            leeway = scale * 10**-decimals / 2
            if hedge := _HEDGE.search(text[max(0, found.start() - _HEDGE_REACH) : found.start()]):
                leeway = max(leeway, (_BOUNDED_ERROR if hedge["bound"] else _HEDGED_ERROR) * value * scale)
            yield Figure(
                found[0], *found.span(), value * scale, _unit(found), leeway, not (found["digits"] or found["fraction"])
            )


def _unit(found: re.Match[str]) -> str:
    if found["share"] or found["basis"]:
        return "%"
    money = (found["currency"] or found["money"] or "").strip().lower().rstrip("s")
    signs = (sign for sign, names in _CURRENCIES.items() if money in (sign, *names.split()))
    return next(signs, (found["time"] or "").lower())


def _value(found: re.Match[str], language: Language) -> tuple[float, int]:
    """The number, and its decimal places. Outside English, a mark before three digits groups thousands."""
    if found["fraction"]:
        return float(re.sub(r"\D", "", found["digits"] or "0")) + unicodedata.numeric(
            found["fraction"]
        ), _QUARTER_DIGITS
    if not found["digits"]:
        tens, unit = (found["tens"] or "").lower(), (found["and"] or found["unit"] or "").lower()
        return _TENS.get(tens, 0) + _UNITS.get(unit, 0), 0
    digits = re.sub(r"\s", "", found["digits"])
    *groups, last = re.split("[.,]", digits)
    is_english_point = language.code == "en" and digits.count(".") == 1
    if groups and (is_english_point or len(last) != _THOUSAND_DIGITS or groups in ([""], ["0"])):
        return float(f"{''.join(groups)}.{last}"), min(len(last), 15)
    return float("".join([*groups, last])), 0


def _names(text: str, language: Language) -> Iterator[Name]:
    for found in _NAME.finditer(text):
        start, words = found.start(), regex.split("[ .-]", found[0])
        while words and words[0].lower() in language.stop and not (words[0].isupper() and words[0][1:]):
            start += len(words.pop(0)) + 1
        if len("".join(words)) > 1:
            opens = (
                len(words) == 1 and words[0].istitle() and _OPENS.search(text[max(0, start - 8) : start]) is not None
            )
            parts = ["".join(words)] if max(map(len, words)) == 1 else words  # "U.S." is "US"
            yield Name(text[start : found.end()], start, found.end(), frozenset(map(str.lower, parts)), opens)
