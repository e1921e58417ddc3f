"""Finding the phrases of `cues.toml` in many sentences at once."""

import tomllib
from collections.abc import Mapping
from functools import cache
from itertools import product, repeat
from pathlib import Path

import numpy as np

from summarizer.document.terms import Tokens

_LONGEST_PHRASE = 3  # words
_OTHER, _START = 0, 1  # the numbers that stand for no word of a phrase


class Cues:
    """Named lists of phrases. A phrase is coded as one number, whose digits are its words, and is in one list only."""

    def __init__(self, table: Mapping[str, Mapping[str, str]], skipped: str = "") -> None:
        lists = {**table["for"], **table["against"]}
        phrases = {
            (words, kind)
            for kind, text in enumerate(lists.values())
            for phrase in text.split(",")
            for words in product(*(place.split("|") for place in phrase.split()))
        }
        vocabulary = sorted({word for words, _ in phrases for word in words} - {"^"})
        self._signs = {name: 1.0 if name in table["for"] else -1.0 for name in lists}
        self._numbers = {word: number for number, word in enumerate(["^", *vocabulary], _START)}
        self._base = len(self._numbers) + 1
        self._skipped = frozenset(skipped.split())
        coded = sorted((self._code(words), kind) for words, kind in phrases)
        self._codes, self._kinds = np.array(coded).T

    def _code(self, words: tuple[str, ...]) -> int:
        return sum(self._numbers[word] * self._base**place for place, word in enumerate(words))

    def found_in(self, tokens: Tokens, sentences: int) -> dict[str, np.ndarray]:
        """For each list, (sentences,) 1 or -1 where the sentence holds a phrase that speaks for or against it."""
        numbers = np.fromiter(map(self._numbers.get, tokens.spellings, repeat(_OTHER)), np.int64)[tokens.spelling]
        skipped = np.fromiter(map(self._skipped.__contains__, tokens.spellings), bool)[tokens.spelling]
        # A word that may be skipped can still open a sentence, as "Therefore" does.
        kept = ~skipped | (tokens.places == 0)
        sentence = tokens.sentence[kept]
        starts = np.flatnonzero(np.diff(sentence, prepend=-1))
        words, sentence = np.insert(numbers[kept], starts, _START), np.insert(sentence, starts, sentence[starts])
        words = np.append(words, [_OTHER] * _LONGEST_PHRASE)
        found = np.zeros((len(self._signs), sentences), bool)
        places, codes = np.arange(len(sentence)), np.zeros(len(sentence), np.int64)
        for length in range(_LONGEST_PHRASE):
            goes_on = words[places + length] != _OTHER
            places = places[goes_on]
            codes = codes[goes_on] + words[places + length] * self._base**length
            nearest = np.searchsorted(self._codes, codes).clip(max=len(self._codes) - 1)
            hit = self._codes[nearest] == codes
            found[self._kinds[nearest[hit]], sentence[places[hit]]] = True
        return {name: sign * row for (name, sign), row in zip(self._signs.items(), found, strict=True)}


@cache
def shipped_cues() -> dict[str, Cues]:
    """Those of a sentence's wording, and those of a heading."""
    table = tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))
    return {"wording": Cues(table["wording"], table["skipped"]), "headings": Cues(table["headings"])}
