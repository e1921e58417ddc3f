"""Whether a claim says "fell" where its source says "rose". The words are English."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from summarizer.explore.check.mentions import Figure
from summarizer.explore.check.wording import Flag, Wording

_PAIRS = (
    (
        "rise rises rose risen rising increase increases increased increasing grow grows grew grown growing "
        "climb climbs climbed raise raises raised raising hike hikes hiked jumped surged",
        "fall falls fell fallen falling decrease decreases decreased decreasing decline declines declined declining "
        "drop drops dropped shrink shrinks shrank shrunk reduce reduces reduced reducing reduction cut cuts "
        "lowers lowered lowering",
    ),
    ("up upward upwards", "down downward downwards"),  # apart from those, as a cut may be of "up to" a sum
    ("higher greater larger", "lower smaller fewer"),
    ("high", "low"),
    ("highest largest maximum", "lowest smallest minimum"),
    ("more", "less fewer"),
    ("before", "after"),
    ("with", "without"),
    ("above exceed exceeds exceeded exceeding", "below"),
    ("majority", "minority"),
    ("strong stronger strongest strengthened", "weak weaker weakest weakened"),
    ("better best improved improves", "worse worst worsened worsens deteriorated"),
    ("faster accelerated", "slower slowed decelerated"),
    ("longer", "shorter"),
    ("positive positively", "negative negatively"),
    ("tighten tightens tightened tightening", "ease eases eased easing loosened"),
    ("surplus profit", "deficit loss"),
    ("gained won", "lost"),
    ("agree agrees agreed concurs concurred", "disagree disagrees disagreed dissents dissented"),
    (
        "approves approved accepts accepted grants granted allows allowed",
        "rejects rejected denies denied dismisses dismissed",
    ),
    (
        "affirm affirms affirmed uphold upholds upheld",
        "reverse reverses reversed overturns overturned vacates vacate vacated",
    ),
    ("supports supported", "opposes opposed"),
    ("adequate sufficient", "inadequate insufficient"),
    ("lawful legal constitutional valid", "unlawful illegal unconstitutional invalid"),
)
_SIDES = [(frozenset(one.split()), frozenset(other.split())) for pair in _PAIRS for one, other in (pair, pair[::-1])]
_SAME_MATTER = 0.6  # the share of a claim's terms that its source must hold
_NEAR_COPY = 0.75
_REACH = 3  # terms on each side, which say what a word is about
_SAME_PLACE = 2  # how many of them must agree
_NEGATED_WORDS = 3
_COMPARATIVE = re.compile(r"\w+er|more|less|worse")
_COMPARING = ("than", "compared", "versus")
_PREPOSITIONS = ("before", "after", "with", "without")


class _Fit(NamedTuple):
    shared: int  # the terms around two words that are the same
    likeness: float  # of their sentences, which decides a tie


def opposite_words(ours: Wording, theirs: Sequence[Wording]) -> Iterator[Flag]:
    """Each word whose opposite stands among the same terms in a source, and whose like fits less well in any."""
    if ours.language.code != "en":
        return
    for like, opposite in [*_SIDES, *_prefixed_sides([ours, *theirs])]:
        for place in _places(ours, like):
            rivals = [
                (_fit(ours, place, one, at), one, at)
                for one in theirs
                if ours.share_in(one) >= _SAME_MATTER
                for at in _places(one, opposite)
                if _is_said_alike(ours, place, one, at)
            ]
            if not rivals:
                continue
            fit, source, at = max(rivals, key=lambda rival: rival[0])
            bearing = (_fit(ours, place, one, at) for one in theirs for at in _places(one, like))
            if fit.shared >= _SAME_PLACE and all(fit > other for other in bearing):
                yield Flag("negation", ours.words[place], f"The source says “{source.passage(at, at)}”.")


def opposite_bounds(ours: Wording, source: Wording) -> Iterator[Flag]:
    """Each figure that is "under" where a near copy has "at least". With a "not" on one side, both may say the same."""
    denials = {any(map(one.language.is_negation, one.words)) for one in (ours, source)}
    if ours.share_in(source) < _NEAR_COPY or len(denials) > 1:
        return
    for figure in (one for one in ours.mentions if isinstance(one, Figure) and one.side):
        equal = [one for one in source.mentions if isinstance(one, Figure) and one.value == figure.value]
        if equal and all(one.side == -figure.side for one in equal):
            yield Flag(figure.kind, figure.text, f"The source says “{source.around(equal[0])}”.")


def _prefixed_sides(wordings: Sequence[Wording]) -> Iterator[tuple[frozenset[str], frozenset[str]]]:
    """Each word that a prefix denies and the word without it, both ways round."""
    for pair in dict.fromkeys(pair for one in wordings for pair in one.prefixed.items()):
        denying, plain = (frozenset({word}) for word in pair)
        yield from ((denying, plain), (plain, denying))


def _places(wording: Wording, words: frozenset[str]) -> list[int]:
    return [place for place, word in enumerate(wording.words) if word in words]


def _terms_around(wording: Wording, place: int) -> tuple[set[str], set[str]]:
    def nearest(places: range) -> set[str]:
        terms = (wording.stems[at] for at in places if wording.words[at] not in wording.language.stop)
        return set(islice(terms, _REACH))

    return nearest(range(place - 1, -1, -1)), nearest(range(place + 1, len(wording.words)))


def _fit(ours: Wording, place: int, theirs: Wording, at: int) -> _Fit:
    """Either side may come first, as in "raised the rent" and "the rent rose"."""
    shared = set.union(*_terms_around(ours, place)) & set.union(*_terms_around(theirs, at))
    return _Fit(len(shared), ours.share_in(theirs))


def _is_said_alike(ours: Wording, place: int, theirs: Wording, at: int) -> bool:
    """An opposite says the same after a "not", or in a comparison that may have been turned round."""
    if _is_negated(ours, place) != _is_negated(theirs, at):
        return False
    if ours.words[place] in _PREPOSITIONS:  # "A before B" is "B after A", so all other words must be the same
        before, after = ours.words[:place], ours.words[place + 1 :]
        return before == theirs.words[max(0, at - place) : at] and after == theirs.words[at + 1 :][: len(after)]
    if not _COMPARATIVE.fullmatch(ours.words[place]):
        return True
    here, there = _compared_with(ours, place), _compared_with(theirs, at)
    # Without a "than", any other subject may be the comparison's other side.
    subject = set.union(*_terms_around(ours, place))
    return here <= there if here else not there and subject.issubset(theirs.stems)


def _is_negated(wording: Wording, place: int) -> bool:
    before = wording.words[max(0, place - _NEGATED_WORDS) : place]
    return before[-1:] == ["non"] or "without" in before or any(map(wording.language.is_negation, before))


def _compared_with(wording: Wording, place: int) -> set[str]:
    """The terms after a "than" that follows."""
    than = next((at for at in range(place, len(wording.words)) if wording.words[at] in _COMPARING), None)
    return set() if than is None else _terms_around(wording, than)[1]
