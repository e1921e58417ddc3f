"""Reading dates, weekdays and quarters."""

import re
from collections.abc import Iterator
from functools import cache

from summarizer.explore.check.mentions.kinds import Date
from summarizer.languages import ENGLISH, Language

_DAY, YEAR = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th|er)?\b(?![.,:]\d|%)", r"(?:1[5-9]|20)\d\d\b(?![.,]\d|%)"
WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
_SHORT_MONTH = r"(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?"
_BEFORE_A_MONTH = re.compile(r"(?i)\b(?:in|of|since|by|from|to|until) $")
_QUARTERS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_LONGEST_PREPOSITION = 16  # characters
_UNTIL = r" ?[–-] ?| to | and "


@cache
def _date_pattern(language: Language) -> re.Pattern[str]:
    month = "|".join([*language.months.split(), *ENGLISH.months.split(), _SHORT_MONTH])
    return re.compile(
        rf"(?<![A-Za-z\d$€£.,])(?:(?P<y>{YEAR})-(?P<m>\d\d)-(?P<d>\d\d)"
        rf"|(?P<one>\d\d?)[./](?P<two>\d\d?)[./](?P<last>{YEAR})"
        rf"|(?:(?:(?P<since>{_DAY})(?:{_UNTIL}))?(?P<before>{_DAY})\.? (?:of |de )?)?(?P<month>{month})(?!\w)"
        rf"(?(before)|(?: (?P<after>{_DAY})(?:(?:[–-]|(?:{_UNTIL})(?=\d\d?, {YEAR}))(?P<until>{_DAY}))?)?)"
        rf"(?:,? (?:of |de )?(?P<year>{YEAR}))?"
        rf"|(?P<weekday>{WEEKDAY})\b"
        rf"|Q(?P<q>[1-4])\b|(?i:(?P<quarter>{'|'.join(_QUARTERS)})[ -]quarter)\b)"
    )


def dates_in(text: str, language: Language) -> Iterator[Date]:
    """A span such as "March 18–19" gives both of its days. A year alone is found with the figures."""
    for found in _date_pattern(language).finditer(text):
        place = found[0], *found.span()
        if found["y"]:
            yield Date(*place, int(found["y"]), int(found["m"]), int(found["d"]))
        elif found["last"]:
            yield Date(*place, int(found["last"]), int(found["one"]), int(found["two"]), may_swap=True)
        elif not found["month"]:
            yield Date(*place, other_part=found["weekday"] or f"Q{found['q'] or _QUARTERS[found['quarter'].lower()]}")
        elif found[0] != "May" or _BEFORE_A_MONTH.search(
            text[max(0, found.start() - _LONGEST_PREPOSITION) : found.start()]
        ):
            year, month = int(found["year"] or 0) or None, _month(found["month"], language)
            days = [int(re.sub(r"\D", "", day)) for day in found.group("since", "before", "after", "until") if day]
            yield from (Date(*place, year, month, day or None) for day in days or [0])


def _month(name: str, language: Language) -> int:
    own = language.months.split()
    return 1 + (own.index(name) if name in own else [one[:3] for one in ENGLISH.months.split()].index(name[:3]))
