"""Telling which language a text is in."""

import re
from functools import cache
from typing import Any

from summarizer.languages import ENGLISH, SUPPORTED, Language, language_named

# Common in English and in no other language, unlike "a", "in" or "to".
_PLAINLY_ENGLISH = frozenset("the and that with this from which have were been they would their it".split())
_PLAINLY_ENGLISH_SHARE = 0.06  # of all words; English prose has about twice that
_LETTERS = re.compile(r"[^\W\d_]+")
_BEYOND_LATIN = re.compile(r"[^\x00-\u024f]")
_LATIN_SHARE = 0.7  # of all letters, which leaves room for quotations in another script
_CJK_LETTER, _KANA = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]"), re.compile(r"[\u3040-\u30ff]")
_CJK_SHARE, _KANA_SHARE = 0.2, 0.05  # of all letters
_SAMPLE_CHARACTERS = 1500
# The model is unreliable on fewer words, and a language without a data file needs more than an even chance.
_FEW_WORDS, _LIKELY = 15, 0.5
_FUNCTION_WORD_SHARE = 0.1  # the least that bears out the model's guess


def detect_language(text: str) -> Language:
    """The text's language; English where the text is too slight to tell."""
    middle = max(_SAMPLE_CHARACTERS, len(text) // 2)
    sample = f"{text[:_SAMPLE_CHARACTERS]} {text[middle : middle + _SAMPLE_CHARACTERS]}".lower()
    words = _LETTERS.findall(sample)
    letters = "".join(words)
    latin = len(_BEYOND_LATIN.sub("", letters)) >= _LATIN_SHARE * len(letters)
    # One character of Chinese or Japanese says as much as a short word, so English terms easily outnumber them.
    if len(_CJK_LETTER.findall(sample)) > _CJK_SHARE * len(letters):
        return SUPPORTED["ja" if len(_KANA.findall(sample)) > _KANA_SHARE * len(letters) else "zh"]
    # The model takes a second to load, and most texts do not need it.
    if latin and sum(map(_PLAINLY_ENGLISH.__contains__, words)) >= _PLAINLY_ENGLISH_SHARE * len(words):
        return ENGLISH
    ranked = [(code, chance) for code, chance in _identifier().rank(sample) if len(code) == len(ENGLISH.code)]
    best, chance = ranked[0]
    is_sure = len(set(words)) >= _FEW_WORDS and chance > _LIKELY
    if best not in SUPPORTED and is_sure:
        return language_named(best)
    likeliest = SUPPORTED[next(code for code, _ in ranked if code in SUPPORTED)]
    if not likeliest.spaced:
        return likeliest if not latin else ENGLISH
    own, english = (sum(word in language.stop for word in words) for language in (likeliest, ENGLISH))
    if own > english + 1 and (is_sure or own >= _FUNCTION_WORD_SHARE * len(words)):
        return likeliest
    if latin:
        return ENGLISH
    if re.search("[а-я]", letters):
        return SUPPORTED["uk" if re.search("[іїєґ]", letters) else "ru"]
    return language_named(best)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
