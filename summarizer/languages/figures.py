"""Finding dates, deadlines and amounts in a sentence."""

import re

from summarizer.languages import FUNCTION_WORDS

_MONTH = (
    r"(?:(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber"
    r"|(?:Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\b\.?)"
)
DATE = re.compile(
    rf"\b(?:\d{{1,2}}(?:st|nd|rd|th)? (?:of )?{_MONTH}(?:,? \d{{4}})?"
    rf"|{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?\b(?:,? \d{{4}})?"
    rf"|{_MONTH} \d{{4}}|\d{{4}}-\d\d-\d\d|\d{{1,2}}[./]\d{{1,2}}[./]\d{{4}}"
    r"|\d{1,2}\.? (?:de )?[^\W\d]{3,10} (?:de )?(?:1[89]|20)\d\d)\b|(?:\d{4}年)?\d{1,2}月\d{1,2}日"
)
_NUMBER = r"\d++(?>[.,]\d++)*+[¼½¾]?(?: ?(?:thousand|million|billion|trillion|bn|[kmMB])\b)?"
_MONEY = re.compile(
    rf"[$€£¥₹] ?{_NUMBER}|(?<![\d.,]){_NUMBER} ?"
    r"(?:[€円元]|%(?![\dA-F]{2})|(?i:per ?cent|(?:percentage|basis) points?|dollars|euros?|pounds)\b)"
)
_IN_EVERY_SUM = (*"$€£¥₹円元%", "cent", "point", "dollar", "euro", "pound")  # quicker to look for than the pattern
_COUNT = re.compile(rf"(?<![\w.,–/-])(?!(?:19|20)\d\d ){_NUMBER} ([a-z]{{3,}}s|people)\b")
_DUE = re.compile(r"(?i)\b(?:by|before|until|due|deadline|later than|closes?|expires?|effective)\b[^.,;]{0,12}$")
_DUE_REACH = 30  # characters before a date, which hold the longest match of _DUE
_DIGIT, _ASCII_DIGIT = re.compile(r"\d"), re.compile("[0-9]")  # the second is twice as quick


def has_figures(line: str) -> bool:
    """Whether it holds a digit, without which the finders here find nothing."""
    return (_ASCII_DIGIT if line.isascii() else _DIGIT).search(line) is not None


def dates(line: str) -> list[str]:
    """The dates, as they are written."""
    return DATE.findall(line)


def deadlines(line: str) -> list[str]:
    """The dates that follow a word like "by" or "due"."""
    return [
        date[0] for date in DATE.finditer(line) if _DUE.search(line[max(0, date.start() - _DUE_REACH) : date.start()])
    ]


def sums(line: str) -> list[str]:
    """Money and percentages."""
    lowered = line.lower()
    return _MONEY.findall(line) if any(map(lowered.__contains__, _IN_EVERY_SUM)) else []


def counts(line: str) -> list[str]:
    """Numbers of things, such as "73 airplanes"."""
    found = _COUNT.finditer(DATE.sub("", line))
    return [count[0] for count in found if count[1] not in FUNCTION_WORDS and len(count[0]) > len(count[1]) + 2]
