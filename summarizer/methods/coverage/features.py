"""What the model knows of each unit in one source. Every feature takes linear time."""

import re
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from summarizer.document import Document
from summarizer.document.terms import row_numbers, with_values
from summarizer.languages.characters import is_finished
from summarizer.languages.context import asks_or_exclaims
from summarizer.languages.words import stems_of
from summarizer.methods.base import scaled
from summarizer.methods.coverage.units import Units

Columns = dict[str, np.ndarray]

# Features are held within what the model was fitted on, so that a book is no new world to it.
_FITTED_SHARES, _FITTED_BUDGETS, _FITTED_LENGTHS = (0.01, 0.5), (30, 500), (3, 80)
_FURTHEST_PLACE, _MOST_LETTERS = 100, 12
_QUOTATION = re.compile("[“”„«»「」]")


@dataclass(frozen=True, eq=False)
class Features:
    """The model's input for one source."""

    units: np.ndarray  # the units that occur in the source, ascending
    names: list[str]
    values: np.ndarray  # (features, units)


def features_of(document: Document, units: Units, source: int, budget: int) -> Features:
    """The features of each unit in the source with this number."""
    first, stop = np.searchsorted(document.source_numbers, [source, source + 1]).tolist()
    found = _Occurrences(units, first, stop)
    if not len(found.units):
        return Features(found.units, [], np.zeros((0, 0)))
    words = document.lengths[first:stop].sum()
    everywhere = np.ones(len(found.units))
    columns = {
        **_placing(found, budget),
        **_wording(document, source, units, found),
        **{f"best {name}": found.greatest(one) for name, one in _salience(document, source, first, stop).items()},
        **{f"share {name}": found.share(one[found.sentence]) for name, one in _manner(document, first, stop).items()},
        "log budget over length": everywhere * np.log(np.clip(budget / words, *_FITTED_SHARES)),
        "log budget": everywhere * np.log(np.clip(budget, *_FITTED_BUDGETS)),
    }
    return Features(found.units, list(columns), np.array(list(columns.values()), np.float32))


class _Occurrences:
    """Every occurrence of a unit in a run of sentences, grouped by unit, in reading order."""

    def __init__(self, units: Units, first: int, stop: int) -> None:
        low, high = np.searchsorted(units.tokens.sentence, [first, stop])
        inside = np.flatnonzero((units.place >= low) & (units.place < high))
        # Sorting one key for unit and place together is several times quicker than a stable sort by unit.
        inside = np.sort(units.unit[inside] * len(units.unit) + inside) % max(len(units.unit), 1)
        self.sentences = stop - first
        self.unit, self.place = units.unit[inside], units.place[inside]
        self.words_before = self.place - low
        self.sentence = units.tokens.sentence[self.place] - first
        self.starts = np.flatnonzero(np.diff(self.unit, prepend=-1))
        self.counts = np.diff(self.starts, append=len(inside))
        self.units = self.unit[self.starts]
        self._owner = np.repeat(np.arange(len(self.units)), self.counts)  # (occurrences,) place in `units`

    def share(self, marks: np.ndarray) -> np.ndarray:
        """(units,) from (occurrences,)"""
        return np.bincount(self._owner, marks, len(self.units)) / self.counts

    def greatest(self, scores: np.ndarray) -> np.ndarray:
        """(units,) from (sentences,)"""
        return np.maximum.reduceat(scores[self.sentence], self.starts)


def _placing(found: _Occurrences, budget: int) -> Columns:
    """How often and where each unit occurs."""
    first, last = found.sentence[found.starts], found.sentence[found.starts + found.counts - 1]
    in_new_sentence = np.diff(found.sentence, prepend=-1) != 0
    in_new_sentence[found.starts] = True
    return {
        "log sentences holding it": np.log(found.share(in_new_sentence) * found.counts),
        "log count": np.log(found.counts),
        "occurs once": found.counts == 1,
        "log first sentence": np.log1p(first),
        "log words before it": np.log1p(found.words_before[found.starts]),
        "in the first sentence": first == 0,
        "within the first budget": found.words_before[found.starts] < budget,
        "first relative position": first / found.sentences,
        "last relative position": last / found.sentences,
    }


def _wording(document: Document, source: int, units: Units, found: _Occurrences) -> Columns:
    """What kind of words each unit is made of."""
    tokens, rules = document.tokens, document.rules
    words = np.array([units.first_word[found.units], units.last_word[found.units]])
    counts = np.bincount(found.unit, minlength=len(units))[words]
    headings = document.headings(source)
    in_sentence = tokens.places[found.place]
    return {
        "in the title": tokens.among(stems_of(document.sources[source].title or "", rules))[words].mean(axis=0),
        "in a heading": tokens.among(stems_of(" ".join(headings), rules))[words].mean(axis=0),
        "first is a stop word": tokens.stop[words[0]],
        "last is a stop word": tokens.stop[words[1]],
        "all stop words": tokens.stop[words].all(axis=0),
        "first or second person": tokens.among(rules.personal)[words].any(axis=0),
        "number": units.is_number[words].any(axis=0),
        "capitalised": found.share(tokens.capitalised[found.place] & (in_sentence > 0)),
        "opens a sentence": found.share(in_sentence == 0),
        "log place in sentence": np.log1p(np.minimum(np.minimum.reduceat(in_sentence, found.starts), _FURTHEST_PLACE)),
        "log least count of its words": np.log(counts.min(axis=0)),
        "log greatest count of its words": np.log(counts.max(axis=0)),
        "log greatest count of its terms": np.log1p((counts * ~tokens.stop[words]).max(axis=0)),
        "log letters": np.log(np.minimum(units.letters[words], _MOST_LETTERS)).mean(axis=0),
    }


def _salience(document: Document, source: int, first: int, stop: int) -> Columns:
    """Scores of the source's sentences, each (sentences,)."""
    terms = replace(document.terms, counts=document.terms.counts[first:stop])
    vectors, presence = terms.tfidf, terms.presence
    sizes = np.diff(presence.indptr)
    opens_paragraph = document.opens_paragraph[first:stop]
    opening = vectors.T @ (1 / np.arange(1, stop - first + 1) ** 2)
    return {
        "centroid similarity": scaled((vectors @ vectors.sum(axis=0) - (sizes > 0)).round(9)),
        "shared terms": scaled(presence @ (terms.spread - 1) / np.log(sizes + 2)),
        "forward similarity": scaled(forward_similarity(vectors)),
        "title similarity": scaled(vectors @ terms.matching(document.sources[source].title or "")),
        "opening similarity": scaled(vectors @ opening),
        "log length": np.log(np.clip(document.lengths[first:stop], *_FITTED_LENGTHS)),
        "opens a paragraph": opens_paragraph,
        "in the first paragraph": np.cumsum(opens_paragraph) == 1,
    }


def forward_similarity(vectors: sparse.csr_array) -> np.ndarray:
    """Each sentence's summed cosine with all that follow it."""
    by_term = vectors.T.tocsr()
    running = np.cumsum(by_term.data)
    later = running[by_term.indptr[1:][row_numbers(by_term)] - 1] - running
    return with_values(by_term, by_term.data * later).sum(axis=0)


def _quotes(line: str) -> bool:
    return '"' in line or "``" in line or (not line.isascii() and _QUOTATION.search(line) is not None)


def _manner(document: Document, first: int, stop: int) -> Columns:
    """How the source's sentences are written, each (sentences,)."""
    lines, tokens = document.lines[first:stop], document.tokens
    personal = np.bincount(tokens.sentence, tokens.among(document.rules.personal)[tokens.ids], len(document))
    return {
        "quoting": np.array(list(map(_quotes, lines))),
        "personal": personal[first:stop] > 0,
        "unfinished": np.array([not is_finished(line) for line in lines]),
        "asking": np.array([asks_or_exclaims(line) for line in lines]),
        "leaning": document.context[first:stop] >= 0,
    }
