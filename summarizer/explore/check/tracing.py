"""Tracing a claim to the sentences that it rests on, and scoring how much of it they hold."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import Tokens
from summarizer.languages.words import stems_of
from summarizer.matching import word_scores
from summarizer.methods.base import order_by

_CLOSEST, _MOST_SOURCES = 8, 3
# These weights were rounded from a fit to WiCE. They stand beside words that count from 0 to 1.
_MEANING = 1.7  # of the cosine
_SHARE = 0.6  # of the share of the claim's terms that a sentence holds
_FIGURE = 0.35  # for holding one of its numbers
_EARLY, _OPENING = 0.45, 3  # for the first sentence, and the sentences after which that has halved
_LONG = 0.09  # of the logarithm of a sentence's length
_DOUBT = 4  # the last three count in full once the best sentence lacks a quarter of the claim
_WORTH_CITING = 0.12  # the share of a claim that a further source must add
_FAR, _NEAR = 0.3, 0.9  # the cosines of an unrelated sentence and of a close paraphrase


@dataclass(frozen=True)
class Trace:
    """Where a claim comes from."""

    closest: list[int]  # best first
    sources: list[int]  # those of them that each add to what it rests on
    overlaps: dict[str, float]  # each from 0 to 1


class Tracer:
    """For one document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._numbers = {stem: number for number, stem in enumerate(document.terms.stems)}
        self._is_number = np.array([stem[:1].isdigit() for stem in document.terms.stems], bool)
        self._prior = _EARLY / (1 + document.positions / _OPENING) + _LONG * np.log(document.lengths)

    @cached_property
    def _whole(self) -> tuple[set[str], set[tuple[str, str]]]:
        """Every word and pair of the document, also in what is set aside."""
        document = self._document
        aside = Tokens.of(
            [document.title or "", *(document.text[one.start : one.end] for one in document.skipped)], document.rules
        )
        stems = [tokens.stems[number] for tokens in (document.tokens, aside) for number in tokens.ids.tolist()]
        return set(stems), set(pairwise(stems))

    def _closest(self, claim: str, cosines: np.ndarray | None) -> list[int]:
        document, terms = self._document, self._document.terms
        said = terms.matching(claim)
        shares = terms.presence @ (said * terms.idf) / (said @ terms.idf or 1)
        scores = word_scores(document, claim)[0] + _SHARE * shares + (0 if cosines is None else _MEANING * cosines)
        # Where no sentence holds all of a claim, it most likely draws on an early, full one with the same figures.
        hints = self._prior + _FIGURE * (terms.presence @ (said & self._is_number) > 0)
        scores += hints * min(1, _DOUBT * (1 - shares.max()))
        return list(dict.fromkeys([*document.find([claim]), *order_by(document, scores)[:_CLOSEST].tolist()]))

    def trace(self, claim: str, cosines: np.ndarray | None) -> Trace:
        """`cosines` are the claim's with each sentence, in meaning."""
        document, terms = self._document, self._document.terms
        closest = self._closest(claim, cosines)
        stems = list(dict.fromkeys(stems_of(claim, document.rules)))
        # A term that the document lacks is as rare as any.
        weights = np.array(
            [terms.idf[self._numbers[s]] if s in self._numbers else terms.idf.max(initial=1) for s in stems]
        )
        weights = weights / (weights.sum() or 1)
        held = np.array([np.isin([self._numbers.get(s, -1) for s in stems], terms.of_sentence(i)) for i in closest])
        sources, covered = closest[:1], held[0]
        while len(sources) < _MOST_SOURCES and (gains := (held & ~covered) @ weights).max() >= _WORTH_CITING:
            sources.append(closest[gains.argmax()])
            covered = covered | held[gains.argmax()]
        own = Tokens.of([claim], document.rules)
        pairs = list(pairwise(own.stems[number] for number in own.ids))
        words, known_pairs = self._whole
        overlaps = {
            "terms in its sources": float(covered @ weights),
            "terms in the document": float(np.array([stem in words for stem in stems], float) @ weights),
            "pairs in the document": sum(pair in known_pairs for pair in pairs) / max(len(pairs), 1),
        }
        if cosines is not None:
            overlaps["meaning"] = float(np.clip((cosines[sources].max() - _FAR) / (_NEAR - _FAR), 0, 1))
        is_baseless = not covered.any() and not overlaps.get("meaning")
        return Trace(closest, [] if is_baseless else sources, overlaps)
