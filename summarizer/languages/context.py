"""Whether a sentence can be read alone."""

import re

from summarizer.languages import ENGLISH, Language
from summarizer.languages.words import find_words, fold_all

_OPENER_WORDS, _OPENER_CHARACTERS = 4, 40  # enough for the longest opener, "on the other hand"
# Openers that point at the document or at nothing, and so need no sentence before them.
_SELF_CONTAINED = re.compile(
    r"\W*(?:this (?:paper|article|study|report|work|act|bill|document|chapter|section|notice|rule|proposed"
    r"|thesis|book|guide|talk|week|month|year|morning)\b"
    r"|it (?:is|was|has been|would be|will be) (?:\w+ ){1,2}(?:to|that)\b|both \w+ and\b)",
    re.I,
)
# "Second," and "In particular," also link back, but a sentence that opens so can be understood alone.
_LEANING_OPENER = re.compile(
    r"(?!\W*\w+ (?:those (?:who|\w+ed)|this (?:year|month|week))\b)"  # these say themselves what they mean
    r"\W*(?:(?:At|To|For|With) th(?:is|at) (?:point|stage|aim|end|purpose|in mind)|(?:In|Of) (?:these|those|that|such) "
    r"|(?:Despite|After|Given|Because of) th(?:is|at),|In (?:this case|doing so|another )|One such "
    r"|To (?:answer|do so|do this),|In (?:comparison|return),|Against this background|[A-Z][a-z]+ing th(?:ese|ose) "
    r"|Following th(?:is|at)\b|The (?:remainder|rest|others) (?!of ))"
)
_LATER_NUMBER = re.compile(r"(?!1\. )\d{1,3}(?:\.\d{1,2})*[.)]? (?=[A-Z])")  # of a paragraph, which hides its opener
_SAID_BY_A_PRONOUN = re.compile(r",[\"”]? s?he (?:said|says|added|noted|wrote)\.$")
_TIME = r"(?:\w*day|week|month|quarter|year|decade|morning|evening|night|season|spring|summer|autumn|fall|winter)s?\b"
_AHEAD = re.compile(rf"(?:the following(?! (?:\w+ )?{_TIME})|as follows)[\w ,-]{{0,40}}\.$")


def refers_back(sentence: str, language: Language) -> bool:
    """Whether it opens with a word like "He", "This" or "However"."""
    words = [
        word.partition("'")[0]
        for word in fold_all(find_words(sentence[:_OPENER_CHARACTERS], language)[:_OPENER_WORDS], language)
    ]
    opens_so = any("_".join(words[:count]) in language.anaphors for count in range(1, len(words) + 1))
    return opens_so and not _SELF_CONTAINED.match(sentence)


def leans_back(sentence: str) -> bool:
    """Whether an English phrase such as "At that point" or "she said" shows that it needs the sentence before."""
    if number := _LATER_NUMBER.match(sentence):
        sentence = sentence[number.end() :]
        if refers_back(sentence, ENGLISH):
            return True
    return bool(_LEANING_OPENER.match(sentence) or ("he " in sentence[-10:] and _SAID_BY_A_PRONOUN.search(sentence)))


def points_ahead(sentence: str) -> bool:
    """Whether it is an English sentence that only announces others, as "The costs were as follows." does."""
    return " follow" in sentence and _AHEAD.search(sentence) is not None


def is_lead_in(sentence: str) -> bool:
    """Whether it only introduces what follows, as "Section 2 is amended--" does."""
    return sentence.rstrip("\"'”’").endswith((":", "：", "--", "—"))


def asks_or_exclaims(sentence: str) -> bool:
    """Whether it ends with a question mark or an exclamation mark."""
    return sentence.rstrip("\"'”’»」").endswith(("?", "!", "？", "！"))
