"""Reading numbers, with their scales, units and hedges."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from summarizer.explore.check.mentions.dates import YEAR
from summarizer.explore.check.mentions.kinds import CURRENCIES, MINUS_SIGNS, Date, Figure
from summarizer.explore.check.mentions.measures import with_measure
from summarizer.languages import Language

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
_DASH = r"(?<=\d )–|–[^–]{1,40}\S–\s"  # of a range, or around an aside
_FIGURE = re.compile(
    rf"(?P<minus>(?<![^\s(])(?!{_DASH})[{MINUS_SIGNS}](?=[\d$€£]))?(?P<currency>[$€£¥₹] ?|\b(?:USD|EUR|GBP) ?)?"
    r"(?:(?(currency)|(?<![a-z]))(?<![\d.,])"
    r"(?:(?P<digits>\d++(?>[.,]\d++|[ \u202f]\d{3}(?![\d,]))*+|\.\d++)|(?=[¼½¾]))"
    r"(?: ?(?P<fraction>[¼½¾])|[ -](?P<typed_fraction>[1357]/[248])(?![\d/]))?"
    rf"|\b(?P<tens>{'|'.join(_TENS)})(?:[ -](?P<and>{'|'.join(list(_UNITS)[1:10])}))?\b"
    rf"|\b(?P<unit>{'|'.join(_UNITS)}|(?<!half )(?<!of )a(?= (?:m|b|tr)illion))\b)"
    r"(?P<hundreds> hundred(?= thousand| [mb]illion))?"
    rf"(?:[ -]?(?P<scale>{'|'.join(word for word in _SCALES if word[1:])}|(?(currency)[kmb]|(?:k|(?-i:[MB]))))\b)?"
    r"(?:[ -]?(?:(?P<share>[%％]|per ?cent(?:age points?)?\b|prozent\b)|(?P<basis>basis[ -]points?|bps?)\b"
    r"|(?P<money>[€$£]|(?:dollar|euro|pound|cent)s?\b|(?:yen|USD|EUR|GBP)\b)"
    r"|(?P<time>minute|hour|day|week|month|year)s?\b))?",
    re.I,
)
_HEDGE = re.compile(
    r"(?i)(?:\b(?:(?P<denied>not? )?(?:(?P<floor>over|above|more than|at least)"
    r"|(?P<ceiling>under|below|at most|(?:less|fewer) than))"
    r"|about|around|roughly|approximately|nearly|almost|some|close to)|~|(?P<greater>[>≥])|(?P<less>[<≤])) ?$"
)
_HEDGE_REACH = 20  # characters
_HEDGED_ERROR, _BOUNDED_ERROR = 0.1, 0.25
_ROUND, _ROUNDED_ERROR = 1000, 0.05  # from this size on, final zeros may stand for other digits
_HUNDREDTH = 0.01  # a basis point, or a cent
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_SHARE = re.compile(
    r"(?i)(?<!first )(?<!second )(?<!last )(?<!the )(?<!-)"  # "the second half of" is a time
    rf"\b(?:(?P<count>a|one|two|three|four|nine)[ -]|(?=half|quarter-))(?P<part>{'|'.join(_PARTS)})s?"
    r"(?:(?P<point>(?: of)?(?: a)?[ -](?:percentage[ -])?point)\b|(?= of (?!an? |\d)))"
)
_SHARE_ERROR = 4  # percentage points, by which "a third" may miss
_RANGE = re.compile(r" ?[–-] ?| to ")
_YEARS = re.compile(rf"({YEAR})[–/-](\d\d)")
_LABEL = re.compile(r"[A-Z]-")  # as in "COVID-19"
_THOUSAND_DIGITS, _QUARTER_DIGITS = 3, 2


def shares_in(text: str, language: Language) -> Iterator[Figure]:
    """Such as "two thirds of" and "half a point", as percentages."""
    for found in _SHARE.finditer(text):
        share = _UNITS.get((found["count"] or "").lower(), 1) / _PARTS[found["part"].lower()]
        value, leeway = (share, _HUNDREDTH / 2) if found["point"] else (100 * share, _SHARE_ERROR)
        figure = _hedged(Figure(found[0], *found.span(), value, "%", leeway, True, is_loose=not found["point"]), text)
        # "More than half" may be nearly all.
        yield replace(figure, leeway=100) if figure.side and figure.is_loose else figure


def figures_in(text: str, language: Language) -> Iterator[Figure | Date]:
    """In digits or in words. A bare number that may be a year is a date."""
    for found, following in pairwise([*_FIGURE.finditer(text), None]):
        if found is None or found[0].lower() == "one":  # which is more often a pronoun
            continue
        if found["digits"] and re.fullmatch(YEAR, found[0]):
            yield Date(found[0], *found.span(), year=int(found[0]))
            continue
        if year := _closing_year(found):
            yield Date(found[0], *found.span(), year=year)
            continue
        value, decimals = _value(found, language)
        measured = following if following and _opens_a_range(found, following, language) else found
        scale = _scale(measured)
        in_words = not (found["digits"] or found["fraction"])
        is_label = bool(_LABEL.fullmatch(text[max(0, found.start() - 2) : found.start()]))
        unit, leeway = _unit(found) or _unit(measured), scale * _rounding(value, decimals)
        figure = Figure(found[0], *found.span(), value * scale, unit, leeway, in_words, is_loose=is_label)
        yield _hedged(with_measure(figure, text) if language.code == "en" else figure, text)


def _closing_year(found: re.Match[str]) -> int | None:
    """The "19" of "2018–19" or "2018/19" is the year after."""
    span = _YEARS.fullmatch(found.string, max(0, found.start() - len("2018–")), found.end())
    return int(span[1]) + 1 if span and (int(span[1]) + 1) % 100 == int(span[2]) else None


def _opens_a_range(found: re.Match[str], following: re.Match[str], language: Language) -> bool:
    """In "5 to 10 million", the first figure takes the second's scale and unit."""
    link = found.string[found.end() : following.start()]
    is_between = link == " and " and found.string.endswith(("between ", "Between "), 0, found.start())
    return (
        (is_between or bool(_RANGE.fullmatch(link)))
        and not any(found.group("scale", "share", "basis", "money", "time"))
        and (bool(found["currency"]) or not following["currency"])
        and _value(found, language)[0] < _value(following, language)[0]
    )


def _rounding(value: float, decimals: int) -> float:
    """Half of its last place. That of "145,000" is the thousands."""
    if decimals or not _ROUND <= value < math.inf:
        return 10.0**-decimals / 2
    digits = f"{value:.0f}"
    return min(10.0 ** (len(digits) - len(digits.rstrip("0"))) / 2, _ROUNDED_ERROR * value)


def _hedged(figure: Figure, text: str) -> Figure:
    """With the leeway that a word such as "about" or "over" before it gives."""
    hedge = _HEDGE.search(text[max(0, figure.start - _HEDGE_REACH) : figure.start])
    if not hedge:
        return figure
    side = bool(hedge["floor"] or hedge["greater"]) - bool(hedge["ceiling"] or hedge["less"])
    side *= -1 if hedge["denied"] else 1
    error = (_BOUNDED_ERROR if side else _HEDGED_ERROR) * figure.value
    return replace(figure, leeway=max(figure.leeway, error), side=side)


def _scale(found: re.Match[str]) -> float:
    is_hundredth = found["basis"] or (found["money"] or "").lower().startswith("cent")
    scale = _SCALES.get((found["scale"] or "").lower(), 1) * (_SCALES["hundred"] if found["hundreds"] else 1)
    return _HUNDREDTH if is_hundredth else scale


def _unit(found: re.Match[str]) -> str:
    if found["share"] or found["basis"]:
        return "%"
    money = (found["currency"] or found["money"] or "").strip().lower().rstrip("s")
    signs = (sign for sign, names in CURRENCIES.items() if money in (sign, *names.split()))
    return next(signs, (found["time"] or "").lower())


def _value(found: re.Match[str], language: Language) -> tuple[float, int]:
    """The number, and its decimal places. Outside English, a mark before three digits groups thousands."""
    if found["fraction"] or found["typed_fraction"]:
        part = unicodedata.numeric(found["fraction"]) if found["fraction"] else Fraction(found["typed_fraction"])
        return float(re.sub(r"\D", "", found["digits"] or "0")) + float(part), _QUARTER_DIGITS
    if not found["digits"]:
        tens, unit = (found["tens"] or "").lower(), (found["and"] or found["unit"] or "").lower()
        return _TENS.get(tens, 0) + _UNITS.get(unit, unit == "a"), 0
    digits = re.sub(r"\s", "", found["digits"])
    *groups, last = re.split("[.,]", digits)
    is_english_point = language.code == "en" and digits.count(".") == 1
    if groups and (is_english_point or len(last) != _THOUSAND_DIGITS or groups in ([""], ["0"])):
        return float(f"{''.join(groups)}.{last}"), min(len(last), 15)
    return float("".join([*groups, last])), 0
