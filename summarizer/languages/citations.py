"""Citations of cases, statutes and journals. They shorten many words that elsewhere end a sentence."""

import re

from summarizer.languages import Language

_NAME = r"(?:(?>[A-Z(][\w'’.()&-]*|&|of|for|the|to|and|also|see|e\.g\.|ex rel\.),?\s){0,12}"
_SIGNAL = r"(?:See|Cf|Accord|Compare)\b"
_FIRST_PARTY = re.compile(rf"(?:^(?:{_SIGNAL}|In|But)[.,]?|;|\((?:citing|quoting|see))\s{_NAME}[A-Z]\w*$")
_SECOND_PARTY = re.compile(rf"\bv\.\s{_NAME}[A-Z]\w*$")
_TO_VERSUS = re.compile(rf"{_NAME}v\.\s")
_TO_A_PAGE = re.compile(rf"{_NAME}(?<=,\s)\d+\s[A-Z]\w*\.\S*\s(?:[A-Z]\S*\s){{0,2}}\d")  # as in ", 12 F. Supp. 4"
_TO_A_NUMBER = re.compile(rf"{_NAME}(?:[§¶\d]|v\.\s|(?:at|ch\.)\s\d)")
_VOLUME, _PAGE_AND_YEAR = re.compile(r"\d \w+$"), re.compile(r"\d+(?:, [\d–-]+)? \(\d{4}\)")  # "11 Wall. 108 (1871)"
_AFTER_AN_ABBREVIATION = re.compile(r"[.&]\s\w+$")
_REST_OF_A_STATUTE = re.compile(r"(?:Code|Laws?)\s(?:Ann\.\s)?§")
_JUST_INSIDE_A_BRACKET = re.compile(r"\((?:[^()\s]+ ){0,4}?[A-Z][a-z]{0,5}$")
_CLOSES_SOON = re.compile(r"[^()]{0,24}\d\)")
_DOTTED = re.compile(r"(\w+)\.\s")
_OPENING = re.compile(rf"{_SIGNAL}|Id\b")
_LONGEST_NAME = 120  # characters


def is_cited_in_brackets(before: str, end: re.Match[str]) -> bool:
    """Whether a short name just inside a bracket stands before the dot that `end` found, as a court or docket does."""
    return bool(_JUST_INSIDE_A_BRACKET.search(before) and _CLOSES_SOON.match(end.string, end.end()))


def goes_on_in_a_citation(word: str, start: int, end: re.Match[str], language: Language) -> bool:
    """Whether the sentence from `start` goes on after a word with a capital, and the dot that `end` found.

    Any word may be shortened in "See Quay Fabr. Co. v. Lee" or "Cal. Veh. Code § 12". For one that often is, it is
    enough that another follows, or that only names lie between it and a number.
    """
    text, (dot, following) = end.string, end.span()
    before, after = text[max(start, dot - _LONGEST_NAME) : dot], text[following : following + _LONGEST_NAME]
    if _OPENING.match(after):
        return False
    if word.lower() in language.in_citations and (_opens_shortened(after, language) or _TO_A_NUMBER.match(after)):
        return True
    if _PAGE_AND_YEAR.match(after) and _VOLUME.search(before):
        return True
    if "v." in after and _TO_VERSUS.match(after):
        return _FIRST_PARTY.search(before) is not None
    if "v." in before and _TO_A_PAGE.match(after):
        return _SECOND_PARTY.search(before) is not None
    return bool(_REST_OF_A_STATUTE.match(after) and _AFTER_AN_ABBREVIATION.search(before))


def _opens_shortened(text: str, language: Language) -> bool:
    word = found[1].lower() if (found := _DOTTED.match(text)) else ""
    return len(word) == 1 or word in language.abbreviations or word in language.in_citations
