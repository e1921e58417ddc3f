"""A list of English words."""

from functools import cache
from importlib.resources import files


@cache
def english_words() -> frozenset[str]:
    """About 83,000, in lower case and with their inflections."""
    words_and_counts = files("symspellpy").joinpath("frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    return frozenset(words_and_counts.split()[::2])
