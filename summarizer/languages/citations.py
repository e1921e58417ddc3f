"""Legal citations, in which any word of a name may be shortened, so that no list of abbreviations can hold them all."""

import re

_NAME = r"(?:(?>[A-Z(][\w'’.()&-]*|&|of|for|the|to|and|also|e\.g\.|ex rel\.),?\s){0,12}"
# The first party opens a sentence or a clause, and a volume follows the second.
_FIRST_PARTY = re.compile(rf"(?:;|\((?:citing|quoting|see))\s{_NAME}[A-Z]\w*$")
_SECOND_PARTY = re.compile(rf"\bv\.\s{_NAME}[A-Z]\w*$")
_TO_VERSUS = re.compile(rf"{_NAME}v\.\s")
_TO_VOLUME = re.compile(rf"{_NAME}(?<=,\s)\d+\s[A-Z](?![^,;]{{0,16}}\sat\s)")  # "Lee, 12 F.3d at 4" stands alone
_REST_OF_A_STATUTE = re.compile(r"(?:Code|Laws?)\s(?:Ann\.\s)?§")
_LONGEST_NAME = 120  # characters


def is_in_a_citation(text: str, start: int, dot: int, following: int) -> bool:
    """Whether a dot in the sentence from `start` is one of "See Quay Fabr. Co. v. Lee" or "Cal. Veh. Code § 12"."""
    first, after = max(start, dot - _LONGEST_NAME), text[following : following + _LONGEST_NAME]
    before = "; " * (first == start) + text[first:dot]
    if "v." in after and _TO_VERSUS.match(after):
        return _FIRST_PARTY.search(before) is not None
    if "v." in before and _TO_VOLUME.match(after):
        return _SECOND_PARTY.search(before) is not None
    return _REST_OF_A_STATUTE.match(after) is not None
