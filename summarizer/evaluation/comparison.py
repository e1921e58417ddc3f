"""Several methods on one document, at the same length."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import chain, count
from typing import TYPE_CHECKING, Any

import numpy as np

from summarizer.document import Document
from summarizer.errors import InputError
from summarizer.evaluation.contenders import Contenders, Specs, contenders
from summarizer.evaluation.outside import with_outside
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, Extract, Protocol
from summarizer.evaluation.rouge import MEASURES, OWN_SCORER, Score, Tokenized, matches, overlap, score
from summarizer.evaluation.similarity import SIMILARITY, SIMILARITY_LABEL, similarity
from summarizer.languages.words import count_words, stems_of
from summarizer.meaning import MeaningUnavailable, embed
from summarizer.methods.base import Method, Ranking
from summarizer.summary import as_document
from summarizer.summary.export.tables import as_latex
from summarizer.summary.result import sign
from summarizer.version import FORMAT_VERSION

if TYPE_CHECKING:
    import pandas as pd

Ranker = Callable[[Method, Document, int], Ranking[Any]]

NO_REFERENCE = "There is no reference summary, so no method can be called the best."
MEASURE_LABELS = {
    **MEASURES,
    SIMILARITY: SIMILARITY_LABEL,
    "sentences": "Sentences",
}  # the last is for references that are sets of sentences
SHOWN_CHARACTERS = 10_000
_SPREAD_PARTS = 10
_EQUAL_WITHIN = 0.1


@dataclass(frozen=True)
class Reference:
    """A summary to score against."""

    name: str
    text: str
    sentences: frozenset[int] | None = None  # where it is a choice of the document's own sentences

    @classmethod
    def from_ranking(cls, name: str, document: Document, ranked: Sequence[int]) -> "Reference":
        """An assessor's sentences, most important first."""
        return cls(name, "\n\n".join(document.lines[index] for index in ranked), frozenset(ranked))


def signature_of(method: Method, protocol: Protocol, language: str) -> str:
    """Everything but the document that is needed to get a score again."""
    return sign(method.signature, protocol.signature, language=language)


def is_unequal(words: float, others: float) -> bool:
    """Whether two lengths differ by enough to move F1."""
    return abs(words - others) > _EQUAL_WITHIN * others


def flat_scores(scores: Mapping[str, Score]) -> dict[str, float]:
    """As the cells of a row: `rouge1_precision`, `rouge1_recall` and so on."""
    return {f"{measure}_{name}": value for measure, one in scores.items() for name, value in asdict(one).items()}


def sentence_score(chosen: Iterable[int], marked: frozenset[int]) -> Score:
    """Precision and recall on whole sentences."""
    chosen = set(chosen)
    return Score.of(len(chosen & marked), len(chosen), len(marked))


@dataclass(frozen=True, eq=False)
class Entry:
    """One method's result."""

    document: Document
    method: Method
    protocol: Protocol
    ranking: Ranking[Any]
    extract: Extract
    references: dict[str, Tokenized]
    budget: int

    @property
    def signature(self) -> str:
        """The settings that made its scores."""
        return signature_of(self.method, self.protocol, self.document.language)

    @property
    def order(self) -> np.ndarray:
        """(sentences,) indices, best first."""
        return self.ranking.order

    @property
    def notices(self) -> tuple[str, ...]:
        """The method's own, and for an outside summary what was done about its length."""
        if not self.ranking.written:
            return self.ranking.notices
        uncut = self.traits["words_uncut"]
        if uncut > self.words:
            return (f"It has {uncut:,} words, and only its first {self.words:,} are scored.",)
        if is_unequal(self.words, self.budget):
            return (f"It has {uncut:,} words against the others' {self.budget:,}, so this is no equal comparison.",)
        return ()

    @property
    def words(self) -> int:
        """The length that is scored."""
        return count_words(self.extract.text, self.document.rules)

    @cached_property
    def traits(self) -> dict[str, float]:
        """Its `words`, and for an outside summary `words_uncut`, `new_pairs` and `support`."""
        return {"words": self.words, **(self.ranking.written.traits if self.ranking.written else {})}

    @cached_property
    def tokenized(self) -> Tokenized:
        """Its text, ready for scoring."""
        return Tokenized(self.extract.text, self.document.rules)

    @cached_property
    def by_reference(self) -> dict[str, dict[str, Score]]:
        """Its scores against each reference."""
        scores: dict[str, dict[str, Score]] = {}
        for name, one in self.references.items():
            scores[name] = score(self.tokenized, [one], scorer=self.protocol.scorer)
            if self.protocol.meaning:
                with suppress(MeaningUnavailable):  # the comparison's notices give the cause
                    scores[name][SIMILARITY] = similarity(self.extract.text, one.text, self.document.rules)
        return scores

    @property
    def scores(self) -> dict[str, Score]:
        """The mean over the references; empty without any."""
        each = list(self.by_reference.values())
        return {measure: Score.mean([scores[measure] for scores in each]) for measure in (each[0] if each else ())}

    @cached_property
    def marked(self) -> list[tuple[str, int]]:
        """Its opening, in pieces marked by how they match the references."""
        return matches(self.extract.text[:SHOWN_CHARACTERS], list(self.references.values()), self.document.rules)

    @property
    def redundancy(self) -> float:
        """The share of its sentences' terms that another of its sentences has already used."""
        if self.ranking.written:
            terms = [
                stem for line in self.extract.text.split("\n") for stem in set(stems_of(line, self.document.rules))
            ]
            return 1 - len(set(terms)) / len(terms) if terms else 0.0
        held = self.document.terms.presence[list(self.extract.sentences)]
        return 1 - len(np.unique(held.indices)) / held.nnz if held.nnz else 0.0

    @property
    def spread(self) -> float:
        """The tenths of the document that it draws on, over the most that so many sentences could."""
        tenths = {index * _SPREAD_PARTS // len(self.document) for index in self.extract.sentences}
        return len(tenths) / min(len(self.extract.sentences) or 1, _SPREAD_PARTS)


@dataclass(frozen=True, eq=False)
class Comparison:
    """Several methods' summaries of one document, with their scores."""

    document: Document
    references: tuple[Reference, ...]
    budget: int
    entries: dict[str, Entry]

    @property
    def notices(self) -> list[str]:
        """The document's, and then each method's."""
        of_methods = [f"{key}: {notice}" for key, entry in self.entries.items() for notice in entry.notices]
        return [*self.document.notices, *of_methods, *self.meaning_notices]

    @property
    def meaning_notices(self) -> list[str]:
        """Why there is no similarity by meaning, where it was asked for."""
        try:
            if any(entry.protocol.meaning for entry in self.entries.values()):
                embed([], self.document.rules)
        except MeaningUnavailable as error:
            return [f"{error.cause}, so there is no similarity by meaning. {error.remedy}".rstrip()]
        return []

    @property
    def leaders(self) -> list[str]:
        """The methods with the highest ROUGE-1 F1. There are none without a reference, or where all score 0."""
        rivals = {key: entry for key, entry in self.entries.items() if entry.scores and not entry.method.is_ceiling}
        f1 = {key: entry.scores["rouge1"].f1 for key, entry in rivals.items()}
        return [key for key in f1 if 0 < f1[key] == max(f1.values())]

    @property
    def scored_references(self) -> dict[str, str]:
        """Each reference as it is scored: one sentence a line, and cut where the protocol cuts it."""
        return {name: one.text for name, one in next(iter(self.entries.values())).references.items()}

    @cached_property
    def agreement(self) -> np.ndarray:
        """(methods, methods) ROUGE-1 recall of the row's summary against the column's."""
        counts = [entry.tokenized.unigrams for entry in self.entries.values()]
        return np.array([[overlap(row, column).recall for column in counts] for row in counts])

    def against(self, reference: Reference) -> dict[str, dict[str, Score]]:
        """Each method's scores against one reference, with `sentences` where that chose sentences."""
        scores = {key: dict(entry.by_reference[reference.name]) for key, entry in self.entries.items()}
        if reference.sentences is not None:
            for key, entry in self.entries.items():
                scores[key]["sentences"] = sentence_score(entry.extract.sentences, reference.sentences)
        return scores

    def rows(self, by_reference: bool = False) -> list[dict[str, Any]]:
        """One row for each method, with the mean over the references. `by_reference` adds each one's own rows."""
        tables = {"(mean of all)": {key: entry.scores for key, entry in self.entries.items()}}
        if by_reference:
            tables |= {reference.name: self.against(reference) for reference in self.references}
        return [
            {
                "method": key,
                **({"reference": name} if len(tables) > 1 else {}),
                **flat_scores(scores[key]),
                "redundancy": entry.redundancy,
                "spread": entry.spread,
                **entry.traits,
                "summary": " ".join(entry.extract.text.split("\n")),
                "signature": entry.signature,
            }
            for name, scores in tables.items()
            for key, entry in self.entries.items()
        ]

    def to_frame(self, by_reference: bool = False) -> "pd.DataFrame":
        """The `rows`, as a pandas DataFrame."""
        import pandas as pd

        return pd.DataFrame(self.rows(by_reference))

    def to_latex(self) -> str:
        """Each method's length and F1 scores, as a table for the booktabs package."""
        rows = [
            {
                "Method": key,
                "Words": entry.words,
                **{MEASURE_LABELS[measure]: f"{100 * one.f1:.1f}" for measure, one in entry.scores.items()},
            }
            for key, entry in self.entries.items()
        ]
        return as_latex(rows, ["F1, in percent", *(entry.signature for entry in self.entries.values()), *self.notices])

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `compare --format json` prints it."""

        def plain(scores: dict[str, Score]) -> dict[str, Any]:
            return {measure: asdict(value) for measure, value in scores.items()}

        apart = {reference.name: self.against(reference) for reference in self.references}
        return {
            "format_version": FORMAT_VERSION,
            "words": self.budget,
            "references": list(apart),
            "notices": self.notices if apart else [*self.notices, NO_REFERENCE],
            "methods": {
                key: {
                    "signature": entry.signature,
                    "summary": entry.extract.text,
                    "selected": list(entry.extract.sentences),
                    **plain(entry.scores),
                    "by_reference": {name: plain(scores[key]) for name, scores in apart.items()},
                    "redundancy": entry.redundancy,
                    "spread": entry.spread,
                    **entry.traits,
                    "agreement": dict(zip(self.entries, row, strict=True)),
                }
                for (key, entry), row in zip(self.entries.items(), self.agreement.tolist(), strict=True)
            },
        }


def compare(
    document: Document | str,
    references: str | Iterable[str | Reference] = (),
    methods: Specs = None,
    *,
    protocol: str = DEFAULT_PROTOCOL,
    words: int | None = None,
    language: str | None = None,
    scorer: str = OWN_SCORER,
    outside: Mapping[str, str] | None = None,
    meaning: bool = False,
) -> Comparison:
    """Run methods on a document and score them against its references, if there are any.

    `methods` are specs such as "evidence:reduction=spread", method objects, or "oracle". `outside` has other systems'
    summaries by name. `meaning` adds similarity by meaning to the references.
    """
    document = as_document(document, language=language)
    if not isinstance(outside or {}, Mapping):
        raise InputError('outside takes summaries by name, as in {"bart": "A summary."}.')
    rows = with_outside(contenders(methods), outside or {})
    return run_comparison(document, named(references), rows, Protocol(protocol, words, scorer, meaning))


def named(references: str | Iterable[str | Reference] | None) -> tuple[Reference, ...]:
    """References with a name each, all different."""
    found: dict[str, Reference] = {}
    for number, given in enumerate([references] if isinstance(references, str) else references or (), 1):
        reference = given if isinstance(given, Reference) else Reference(f"Reference {number}", given)
        if not isinstance(reference.text, str) or not reference.text.strip():
            raise InputError(f"{reference.name} holds no text. Give a summary to compare with, or leave it out.")
        name = unused_name(reference.name, found, number)
        found[name] = Reference(name, reference.text, reference.sentences)
    return tuple(found.values())


def unused_name(name: str, taken: Container[str], first_number: int = 2) -> str:
    """The name itself if it is free, or else with the first number after it that makes it so."""
    numbered = (f"{name} ({number})" for number in count(first_number))
    return next(one for one in chain([name], numbered) if one not in taken)


def run_comparison(
    document: Document,
    references: tuple[Reference, ...],
    methods: Contenders,
    protocol: Protocol,
    rank: Ranker = lambda method, document, budget: method.rank(document, budget),
) -> Comparison:
    """As `compare`, on checked arguments. `rank` lets a caller reuse rankings."""
    budget = protocol.budget(document, [reference.text for reference in references])
    prepared = {reference.name: protocol.prepare(reference.text, document) for reference in references}
    entries = {}
    for key, method in methods.items():
        ranking = rank(method.given([reference.text for reference in prepared.values()]), document, budget)
        entries[key] = Entry(
            document, method, protocol, ranking, protocol.extract(document, method, ranking, budget), prepared, budget
        )
    return Comparison(document, references, budget, entries)
