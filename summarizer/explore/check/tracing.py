"""Tracing a claim to the sentences that it rests on, and scoring how much of it they hold."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from summarizer.document import Document, Passage
from summarizer.document.passages import with_passages
from summarizer.document.terms import Tokens
from summarizer.languages.words import stems_of
from summarizer.matching import word_scores
from summarizer.meaning import embed, sentence_vectors
from summarizer.methods.base import order_by
from summarizer.progress import reporting_to

_CLOSEST, _MOST_SOURCES = 8, 3
# Rounded from a fit to WiCE, which `benchmarks.tracing` repeats. In the order of `Tracer.signals`.
BY_MEANING, BY_WORDS = np.array([1, 0.9, 0.3, 0.3, 0.1]), np.array([1, 0, 0.3, 0.18, 0.06])
_COSINE = 1  # its place among the signals
_OPENING = 3  # the sentences after which the signal of an early one has halved
_DOUBT = 4  # the hints count in full once the best sentence lacks a quarter of the claim
_WORTH_CITING = 0.12  # the share of a claim that a further source must add
_BESIDE_A_HEADING = 0.25  # the share that a sentence must hold to be cited there, though it adds nothing
_FAR, _NEAR = 0.3, 0.9  # the cosines of an unrelated sentence and of a close paraphrase


@dataclass(frozen=True)
class Trace:
    """Where a claim comes from, as places in the tracer's view."""

    closest: list[int]  # best first
    sources: list[int]  # those of them that each add to what it rests on
    overlaps: dict[str, float]  # each from 0 to 1


class Tracer:
    """For one document."""

    def __init__(self, document: Document) -> None:
        self._document, self.view = document, with_passages(document)
        self._numbers = {stem: number for number, stem in enumerate(self.view.terms.stems)}
        self._is_number = np.array([stem[:1].isdigit() for stem in self.view.terms.stems], bool)
        self._is_passage = np.array([isinstance(one, Passage) for one in self.view.sentences])
        before = np.cumsum(~self._is_passage) - ~self._is_passage
        self._earliness = 1 / (1 + (before - before[np.arange(len(self.view)) - self.view.positions]) / _OPENING)
        self._passage_vectors: dict[int, np.ndarray] = {}

    @cached_property
    def _whole(self) -> tuple[set[str], set[tuple[str, str]]]:
        """Every word and pair of the document, also in what is set aside."""
        document = self._document
        aside = Tokens.of(
            [document.title or "", *(document.text[one.start : one.end] for one in document.skipped)], document.rules
        )
        stems = [tokens.stems[number] for tokens in (self.view.tokens, aside) for number in tokens.ids.tolist()]
        return set(stems), set(pairwise(stems))

    def signals(self, claim: str, vector: np.ndarray | None) -> np.ndarray:
        """(places in the view, 5) likeness in words and in meaning, and three hints."""
        terms, words = self.view.terms, word_scores(self.view, claim)[0]
        cosines = np.zeros(len(self.view)) if vector is None else self._cosines(vector, words)
        said = terms.matching(claim)
        largest_share = (terms.presence @ (said * terms.idf)).max() / (said @ terms.idf or 1)
        # Where no sentence holds all of a claim, it most likely draws on an early, full one with the same figures.
        hints = [terms.presence @ (said & self._is_number) > 0, self._earliness, np.log(self.view.lengths)]
        return np.column_stack([words, cosines, *np.multiply(hints, min(1, _DOUBT * (1 - largest_share)))])

    def _cosines(self, vector: np.ndarray, words: np.ndarray) -> np.ndarray:
        """Tables can be far longer than the prose, so only passages that are close in words are read for meaning."""
        cosines = np.zeros(len(self.view))
        cosines[~self._is_passage] = sentence_vectors(self._document) @ vector
        close = [place for place in order_by(self.view, words)[:_CLOSEST].tolist() if self._is_passage[place]]
        if new := [place for place in close if place not in self._passage_vectors]:
            with reporting_to(lambda label, share: None):  # it would displace the progress of the whole check
                vectors = embed([self.view.lines[place] for place in new], self.view.rules)
            self._passage_vectors.update(zip(new, vectors, strict=True))
        cosines[close] = [self._passage_vectors[place] @ vector for place in close]
        return cosines

    def closest(self, claim: str, scores: np.ndarray) -> list[int]:
        """The best sentences, and among them those of the best passages that tell more than any of these."""
        order, said = order_by(self.view, scores), self.view.terms.matching(claim)
        sentences = order[~self._is_passage[order]][:_CLOSEST].tolist()
        passages = [
            place
            for place in order[:_CLOSEST].tolist()
            if self._is_passage[place] and not any(self._outdoes(other, place, said) for other in sentences)
        ]
        best = order[np.isin(order, [*sentences, *passages])].tolist()
        return list(dict.fromkeys([*self.view.find([claim]), *best]))

    def _outdoes(self, sentence: int, passage: int, said: np.ndarray) -> bool:
        """Whether a sentence holds all that a passage shares with a claim.

        A table has many a figure by chance, so a single one does not count against a sentence that is more to the
        point and gives a figure of its own.
        """
        ours, theirs = (self.view.terms.of_sentence(place) for place in (sentence, passage))
        shared, is_number = theirs[said[theirs]], self._is_number
        lacking, further = np.setdiff1d(shared, ours), np.setdiff1d(ours[said[ours]], theirs)
        by_chance = is_number[shared].sum() == 1 and is_number[lacking].all()
        has_a_rival = (is_number[ours] & ~said[ours]).any() and not is_number[further].all()
        return not len(lacking) or bool(by_chance and has_a_rival)

    def _sources(self, closest: list[int], held: np.ndarray, weights: np.ndarray, is_number: np.ndarray) -> list[int]:
        """Positions in `closest`. A further passage must add a figure, and a heading has a sentence beside it."""
        sources, is_passage = [0], self._is_passage[closest]
        while len(sources) < _MOST_SOURCES:
            new = held & ~held[sources].any(axis=0)
            gains = new @ weights * (~is_passage | (new & is_number).any(axis=1))
            if gains.max() < _WORTH_CITING:
                break
            sources.append(int(gains.argmax()))
        first = int(is_passage.argmin())
        has_no_figure = not (held[sources] & is_number).any()
        is_bare = is_passage[sources].all() and has_no_figure and held[first] @ weights >= _BESIDE_A_HEADING
        return [*sources, first] if is_bare else sources

    def trace(self, claim: str, vector: np.ndarray | None) -> Trace:
        """`vector` is the claim's embedding, where it is traced by meaning too."""
        document, terms, signals = self.view, self.view.terms, self.signals(claim, vector)
        closest = self.closest(claim, signals @ (BY_WORDS if vector is None else BY_MEANING))
        stems = list(dict.fromkeys(stems_of(claim, document.rules)))
        # A term that the document lacks is as rare as any.
        weights = np.array(
            [terms.idf[self._numbers[s]] if s in self._numbers else terms.idf.max(initial=1) for s in stems]
        )
        weights = weights / (weights.sum() or 1)
        held = np.array([np.isin([self._numbers.get(s, -1) for s in stems], terms.of_sentence(i)) for i in closest])
        chosen = self._sources(closest, held, weights, np.array([stem[:1].isdigit() for stem in stems], bool))
        sources, covered = [closest[number] for number in chosen], held[chosen].any(axis=0)
        own = Tokens.of([claim], document.rules)
        pairs = list(pairwise(own.stems[number] for number in own.ids))
        words, known_pairs = self._whole
        overlaps = {
            "terms in its sources": float(covered @ weights),
            "terms in the document": float(np.array([stem in words for stem in stems], float) @ weights),
            "pairs in the document": sum(pair in known_pairs for pair in pairs) / max(len(pairs), 1),
        }
        if vector is not None:
            overlaps["meaning"] = float(np.clip((signals[sources, _COSINE].max() - _FAR) / (_NEAR - _FAR), 0, 1))
        is_baseless = not covered.any() and not overlaps.get("meaning")
        return Trace(closest, [] if is_baseless else sources, overlaps)
