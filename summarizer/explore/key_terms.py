"""Key terms: the words and pairs of words that mark a text, as its author wrote them."""

import re
from collections import Counter

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import count_matrix
from summarizer.methods.coverage.units import Units

_PAIR_BONUS, _NAME_BONUS = 1.6, 1.3
_FEWEST_LETTERS = 3  # in a script with spaces; two are enough for a word in capitals, and in any other
_STRETCH = 8  # sentences
_VERB_OR_ADVERB = re.compile(r"[a-z]{3,}(?:[^e]ed|[^bfimp]ly)")
_CANDIDATES = 6  # looked at for each term that is wanted


class KeyTerms:
    """Those of a whole document, and those that set a run of its sentences apart from the rest."""

    def __init__(self, document: Document) -> None:
        self._document, tokens = document, document.tokens
        self._units = units = Units.of(tokens, len(document))
        self._sentence = tokens.sentence[units.place]
        self._counts = count_matrix(self._sentence, units.unit, (len(document), len(units)))
        self._totals = self._counts.sum(axis=0)
        self._by_unit = np.lexsort((units.place, units.unit))
        self._bounds = np.cumsum([0, *self._totals.astype(int)])
        telling = np.array([self._is_telling(label) for label in tokens.labels], bool) & ~tokens.stop
        named = np.bincount(tokens.ids, tokens.capitalised, len(telling)) == np.bincount(tokens.ids, None, len(telling))
        is_term = telling[units.first_word] & telling[units.last_word] & (~units.is_pair | (self._totals > 1))
        self._worth = is_term * np.where(units.is_pair, _PAIR_BONUS, np.where(named[units.first_word], _NAME_BONUS, 1))

    def _is_telling(self, label: str) -> bool:
        rules = self._document.rules
        is_english_verb = rules.code == "en" and _VERB_OR_ADVERB.fullmatch(label)
        return (
            len(label) > 1
            and label[0].isalpha()
            and "'" not in label
            and label not in rules.vague
            and not is_english_verb
        )

    def of_document(self, count: int) -> list[str]:
        """Frequent terms. One that is spread evenly over the text, as any common word is, counts for less."""
        stretches = self._sentence // _STRETCH
        holding = np.diff(
            count_matrix(self._units.unit, stretches, (len(self._units), stretches.max(initial=0) + 1)).indptr
        )
        scores = np.log(np.maximum(self._totals, 1) + 0.1) * np.sqrt(self._totals / np.maximum(holding, 1))
        return self._best(np.arange(len(scores)), scores, range(len(self._document)), count)

    def of_part(self, sentences: range, count: int) -> list[str]:
        """Terms that are frequent in these sentences, and more so than in the whole."""
        document = self._document
        share = document.lengths[sentences.start : sentences.stop].sum() / document.words
        if share == 1:
            return self.of_document(count)
        own = self._counts[sentences.start : sentences.stop]
        units, place = np.unique(own.indices, return_inverse=True)
        here = np.bincount(place, own.data, len(units))
        surplus = np.log(here / (share * self._totals[units]))
        return self._best(units, np.log(here + 0.25) * surplus, sentences, count)

    def _best(self, units: np.ndarray, scores: np.ndarray, sentences: range, count: int) -> list[str]:
        scores = scores * self._worth[units]
        terms, used = list[str](), set[int]()
        for number in np.argsort(-scores, kind="stable")[: _CANDIDATES * count]:
            unit = int(units[number])
            words = {int(self._units.first_word[unit]), int(self._units.last_word[unit])}
            if scores[number] > 0 and not words & used and (term := self._as_written(unit, sentences)):
                terms.append(term)
                used |= words
        return terms[:count]

    def _as_written(self, unit: int, sentences: range) -> str | None:
        """Its usual spelling in these sentences. A pair that a comma or a bracket parts is no term."""
        tokens, lines = self._document.tokens, self._document.lines
        places = self._units.place[self._by_unit[self._bounds[unit] : self._bounds[unit + 1]]]
        first, stop = np.searchsorted(tokens.sentence[places], [sentences.start, sentences.stop])
        spellings = Counter[str]()
        for place in places[first:stop][:_CANDIDATES].tolist():
            words = [tokens.written[one] for one in tokens.spelling[place : place + 1 + int(self._units.is_pair[unit])]]
            if found := re.search("[ -]?".join(map(re.escape, words)), lines[tokens.sentence[place]]):
                # A capital that only opens a sentence is not the word's own.
                spellings[found[0]] += 2 if tokens.places[place] else 1
        term = re.sub("['’]s$", "", max(spellings, key=spellings.__getitem__, default=""))
        return term if len(term) >= _FEWEST_LETTERS or (term and not term.islower()) else None
