"""The oracle: greedy best ROUGE against the references. An approximate ceiling."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from scipy import sparse

from summarizer.document import Document
from summarizer.document.terms import row_numbers
from summarizer.errors import InputError
from summarizer.evaluation.rouge import Tokenized
from summarizer.methods.base import Method, PartsExplanation, Ranking


class _Matches:
    """The n-grams that each sentence could still match in one reference."""

    def __init__(self, sentences: list[Counter[Any]], reference: Counter[Any]) -> None:
        column = {gram: number for number, gram in enumerate(reference)}
        cells = [
            (count, row, column[gram])
            for row, grams in enumerate(sentences)
            for gram, count in grams.items()
            if gram in column
        ]
        counts, rows, columns = np.array(cells, int).reshape(-1, 3).T
        self.counts = sparse.csr_array((counts, (rows, columns)), shape=(len(sentences), len(column)))
        self.rows = row_numbers(self.counts)
        self.unmatched = np.array(list(reference.values()), int)
        self.total = max(reference.total(), 1)

    def gains(self) -> np.ndarray:
        hits = np.minimum(self.counts.data, self.unmatched[self.counts.indices])
        return np.bincount(self.rows, hits, self.counts.shape[0]) / self.total

    def use(self, index: int) -> None:
        self.unmatched = np.maximum(self.unmatched - self.counts[[index]].toarray()[0], 0)


@dataclass(frozen=True)
class Oracle(Method):
    """The best that choosing sentences could score, found by looking at the references."""

    name = "oracle"
    label = "Oracle"
    needs_references = True
    is_ceiling = True

    references: tuple[str, ...] = field(default=(), repr=False)

    def given(self, references: Sequence[str]) -> "Oracle":
        """The oracle for these references."""
        return replace(self, references=tuple(references))

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """Scores are one over the rank."""
        if not self.references:
            raise InputError("The oracle needs a reference summary. Add one, or leave the oracle out.")
        order = _greedy_order(document, [Tokenized(text, document.rules) for text in self.references], budget)
        explanation = PartsExplanation("It was picked for the references' words that it adds.", {})
        return Ranking(1 / (np.argsort(order) + 1), order, explanation)


def _greedy_order(document: Document, references: Sequence[Tokenized], budget: int) -> np.ndarray:
    """Pick by gain in ROUGE-1 plus ROUGE-2 recall for each word spent."""
    sentences = [Tokenized(line, document.rules) for line in document.lines]
    kinds: list[Callable[[Tokenized], Counter[Any]]] = [lambda text: text.unigrams, lambda text: text.bigrams]
    matches = [_Matches([grams(s) for s in sentences], grams(text)) for grams in kinds for text in references]
    free, picks, words = ~document.repeats, [], 0
    while words < budget and free.any():
        gains = np.where(free, sum(match.gains() for match in matches) / document.lengths, 0)
        if not gains.any():
            break
        picks.append(int(gains.argmax()))
        free[picks[-1]] = False
        words += document.lengths[picks[-1]]
        for match in matches:
            match.use(picks[-1])
    return np.array([*picks, *np.flatnonzero(free), *np.flatnonzero(document.repeats)])
