"""Reading names, by their capitals."""

import re
from collections.abc import Iterator

import regex

from summarizer.explore.check.mentions.kinds import Name
from summarizer.languages import Language

_JOINT = r"[ -]|\.(?=\p{Lu}\.)|(?<=\p{Ll} \p{Lu})\. "  # the last is that of a middle initial
_WORD = r"(?:(?!FY)\p{Lu}+\d[\p{Lu}\d]*|\p{Lu}[\p{L}\p{M}]*)"  # "H5N1" is a name, and "FY24" a year
_NAME = regex.compile(rf"(?<![\w'’]){_WORD}(?:(?:{_JOINT}){_WORD})*(?![\w])")
_OPENS = re.compile(r"(?:^|[:.!?“\"‘(–—|]|\)| -)\W*$")


def names_in(text: str, language: Language) -> Iterator[Name]:
    """Each run of words with capitals, without a leading word such as "The"."""
    for found in _NAME.finditer(text):
        start, words = found.start(), regex.split(r"\. |[ .-]", found[0])
        while words and words[0].lower() in language.stop and not (words[0].isupper() and words[0][1:]):
            start += len(words.pop(0))
            start += 2 if text.startswith(". ", start) else 1
        if len("".join(words)) > 1:
            opens = (
                len(words) == 1 and words[0].istitle() and _OPENS.search(text[max(0, start - 8) : start]) is not None
            )
            parts = ["".join(words)] if max(map(len, words)) == 1 else words  # "U.S." is "US"
            yield Name(text[start : found.end()], start, found.end(), frozenset(map(str.lower, parts)), opens)
