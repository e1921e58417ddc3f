"""Whether one of two like sentences denies what the other affirms."""

import re
from collections import Counter
from itertools import takewhile

from summarizer.explore.check.wording import Flag, Wording

_NEAR_COPY = 0.7  # the share of a claim's terms that its source must hold for a "not" to be compared
_NEGATED_WORDS = 3
_HALF = 0.5
# An answer, as in "No, we paid" or "If not, we pay", and "whether or not".
_DENIES_NO_CLAUSE = re.compile(r"(?i)\b(?:not? ?[,;:–—-]|no (?:the|an?|i|we|you|s?he|it|they|there|this)\b|or not\b)")
_LINKS = ("of", "be", "been", "yet")  # between a negation and what it denies


def flipped_negation(ours: Wording, source: Wording) -> Flag | None:
    """A negation on one side alone, of something that both sides speak of."""
    if ours.share_in(source) < _NEAR_COPY:
        return None
    for denying, affirming in ((ours, source), (source, ours)):
        spare = Counter(_denied(denying)) - Counter(_denied(affirming))
        for place, stem in zip(_negations(denying), _denied(denying), strict=True):
            if stem not in spare or _is_denied_otherwise(affirming, denying):
                continue
            if affirming.stems.count(stem) > _denied(affirming).count(stem):
                here, there = (_around(one, stem, place if one is denying else None) for one in (ours, source))
                return Flag("negation", here, f"The source says “{there}”.")
            if denying is ours and not _negations(source) and _is_between_shared_words(ours, place, source):
                return Flag("negation", _around(ours, stem, place), f"The source denies nothing: “{source.text}”")
    return denied_as_a_whole(ours, source)


def denied_as_a_whole(ours: Wording, source: Wording) -> Flag | None:
    """The claim is the clause that the source denies, as in "did not find that …" or "None of …"."""
    for place in [] if _negations(ours) or _is_denied_otherwise(ours, source) else _negations(source):
        reach = source.words[place : place + _NEGATED_WORDS + 1]
        last = reach.index("that") if "that" in reach else sum(1 for _ in takewhile(_LINKS.__contains__, reach[1:]))
        is_apart = "that" not in reach and _DENIES_NO_CLAUSE.search(source.text)
        if not is_apart and source.words[place + last + 1 :][: len(ours.words)] == ours.words:
            return Flag("negation", ours.text, f"The source says “{_around(source, source.stems[place], place)} …”.")
    return None


def _is_between_shared_words(ours: Wording, place: int, source: Wording) -> bool:
    """Then the negation stands in what was taken from the source, and not in something added to it."""
    before, after = (
        [stem for word, stem in zip(ours.words[part], ours.stems[part], strict=True) if word not in ours.language.stop]
        for part in (slice(place), slice(place + 1, None))
    )
    return bool(before and after[1:]) and before[-1] in source.stems and after[1] in source.stems


def _negations(wording: Wording) -> list[int]:
    """Where it says "not" or the like. "Not only" and "No. 5" deny nothing."""
    words = [*wording.words, ""]
    return [
        place
        for place, word in enumerate(wording.words)
        if wording.language.is_negation(word)
        and words[place + 1] not in ("only", "just", "later", "more", "less", "fewer")
        and not (word == "no" and words[place + 1][:1].isdigit())
    ]


def _denied(wording: Wording) -> list[str]:
    """For each negation, the first term after it, or else the last before it."""
    content = [
        place
        for place, word in enumerate(wording.words)
        if word not in wording.language.stop | wording.language.negations
    ]
    after = (
        next((place for place in content if place > at), content[-1] if content else at) for at in _negations(wording)
    )
    return [wording.stems[place] for place in after]


def _is_denied_otherwise(wording: Wording, other: Wording) -> bool:
    """Whether a negation or a word like "failed" that the other side lacks may say the same here."""
    own = set(wording.words) - set(other.words)
    unmatched = Counter(_denied(wording)) - Counter(_denied(other))
    # A long sentence may deny something else, of which the other says nothing.
    is_related = any(stem in other.stems for stem in unmatched) or (unmatched and wording.share_in(other) >= _HALF)
    has_prefix = any(word in own and plain in other.words for word, plain in wording.prefixed.items())
    return bool(is_related) or has_prefix or not own.isdisjoint(wording.language.denials)


def _around(wording: Wording, stem: str, negation: int | None) -> str:
    """A few words as they are written, from just before the negation to just after the term."""
    places = range(negation or 0, len(wording.stems))
    at = next((place for place in places if wording.stems[place] == stem), negation or 0)
    return wording.passage(at if negation is None else negation, at)
