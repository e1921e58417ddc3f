"""Marking the words that a claim and its sources share."""

from collections.abc import Iterable

from summarizer.languages import Language
from summarizer.languages.words import find_words, fold_all, stem_all, stems_of


def shared_words(text: str, others: Iterable[str], language: Language) -> list[tuple[str, bool]]:
    """The text in pieces, each marked where it is a term that one of the others holds too."""
    theirs, words = set(stems_of(" ".join(others), language)), find_words(text, language)
    folded = fold_all(words, language)
    pieces, end = [], 0
    for word, lower, stem in zip(words, folded, stem_all(folded, language), strict=True):
        if (start := text.find(word, end)) >= 0:  # Japanese pairs overlap
            pieces += [(text[end:start], False), (word, stem in theirs and lower not in language.stop)]
            end = start + len(word)
    return [piece for piece in (*pieces, (text[end:], False)) if piece[0]]
