"""Words: finding, stemming and counting them."""

import math
import re
from collections.abc import Sequence

import regex
import Stemmer

from summarizer.languages import Language
from summarizer.languages.characters import RAISED_LETTERS

# `re` is twice as fast, but its \w cuts words at vowel signs, so it serves only text without them.
_SIMPLE_LETTERS = "A-Za-zÀ-ÖØ-öø-ɏ"
_SIMPLE_WORD = re.compile(
    rf"[{_SIMPLE_LETTERS}0-9][{_SIMPLE_LETTERS}0-9]*+(?>['’][{_SIMPLE_LETTERS}]++|[.,](?<=[0-9].)[0-9]++)*+"
)
_BEYOND_SIMPLE = re.compile(rf"[^\x00-\x7f{_SIMPLE_LETTERS}‘’„“”«»‐‑–—…§°£€•·×−±¿¡]")
_SIGNS_AS_SPACES = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_FIGURES_ALIKE = bytes.maketrans(b"123456789,", b"000000000.")
_LETTER = rf"[\p{{L}}--[{RAISED_LETTERS}]]"
_WORD = regex.compile(rf"(?V1)[{_LETTER}\p{{M}}\d]+(?:['’]{_LETTER}[{_LETTER}\p{{M}}]*|[.,](?<=\d.)\d+)*")
_JAPANESE_RUN = regex.compile(r"\p{Han}+|[\p{Katakana}ー]+|\p{Hiragana}+|[\p{Latin}\p{Cyrillic}\d]+")
_KANJI = regex.compile(r"\p{Han}{3,}")
_HIRAGANA = regex.compile(r"\p{Hiragana}+")
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|un|[a-z]{1,3}ll)'")


def find_words(text: str, language: Language) -> list[str]:
    """The words of a text as written, without punctuation."""
    # Where no sign stands within a word, as in "it's" or "3.5", splitting is twice as quick as any pattern.
    if text.isascii() and "'" not in text and b"0.0" not in (plain := text.encode()).translate(_FIGURES_ALIKE):
        return plain.translate(_SIGNS_AS_SPACES).decode().split()
    if text.isascii() or (language.spaced and not _BEYOND_SIMPLE.search(text)):
        return _SIMPLE_WORD.findall(text)
    if language.code == "zh":
        import rjieba

        return [word for word in rjieba.cut(text) if _WORD.match(word)]
    if language.code == "th":
        from icu4py.breakers import WordBreaker

        return [word for word in WordBreaker(text, "th") if _WORD.match(word)]
    if language.code == "ja":
        return [word for run in _JAPANESE_RUN.findall(text) for word in _kanji_pairs(run)]
    return _WORD.findall(text)


def _kanji_pairs(run: str) -> list[str]:
    """Most Japanese compounds are built from words of two kanji, so pairs stand in for a dictionary."""
    return [run[i : i + 2] for i in range(len(run) - 1)] if _KANJI.fullmatch(run) else [run]


def fold_all(words: Sequence[str], language: Language) -> list[str]:
    """The words in lower case, without possessive endings or elided articles."""
    if language.code == "tr":  # its I and İ are two letters
        words = [word.replace("I", "ı").replace("İ", "i") for word in words]
    return [_bare(word, language) if "'" in word or "’" in word else word for word in map(str.lower, words)]


def _bare(word: str, language: Language) -> str:
    word = word.replace("’", "'")
    if language.code == "tr":  # an apostrophe parts a name from its ending
        return word.partition("'")[0]
    return _ELISION.sub("", word) if language.elides else word.removesuffix("'s")


def stop_words_among(folded: Sequence[str], language: Language) -> frozenset[str]:
    """Those of the folded words that are function words."""
    listed = language.stop.intersection(folded)
    return listed.union(filter(_HIRAGANA.fullmatch, folded)) if language.code == "ja" else listed


def stem_all(folded: Sequence[str], language: Language) -> list[str]:
    """Each word's stem, or the word itself in a language without a stemmer."""
    if language.stemmer is None:
        return list(folded)
    # A stemmer is not safe to share between threads, and costs nothing to make without its cache.
    return Stemmer.Stemmer(language.stemmer, 0).stemWords(folded)


def stems_of(text: str, language: Language) -> list[str]:
    """The terms of a short text, such as a title or a focus."""
    folded = fold_all(find_words(text, language), language)
    stop = stop_words_among(folded, language)
    return stem_all([word for word in folded if word not in stop], language)


def count_words(text: str, language: Language) -> int:
    """Length as limits count it: what spaces part, or a fixed number of characters in a script without them."""
    pieces = text.split()
    return math.ceil(sum(map(len, pieces)) / language.word_length) if language.word_length else len(pieces)


def first_words(text: str, count: int, language: Language) -> str:
    """The text cut after `count` words, with its line ends kept."""
    units = re.finditer(rf"\S(?:\s*+\S){{,{language.word_length - 1}}}" if language.word_length else r"\S+", text)
    ends = [0, *(unit.end() for _, unit in zip(range(count), units, strict=False))]
    return text[: ends[-1]]
