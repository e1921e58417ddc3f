"""Several methods on one document, at the same length."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from summarizer.document import Document
from summarizer.errors import InputError, OptionError
from summarizer.evaluation.oracle import ORACLE, oracle_order
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, Extract, Protocol
from summarizer.methods import COMPARED_BY_DEFAULT, make_method
from summarizer.methods.base import Method, Ranking
from summarizer.metrics.rouge import MEASURES, Score, Tokenized, matches, overlap, score
from summarizer.summary import as_document, sign
from summarizer.version import FORMAT_VERSION

Specs = Iterable[str | Method] | Mapping[str, str | Method] | str | None
Contenders = dict[str, Method | None]  # None stands for the oracle
Ranker = Callable[[Method, Document, int], Ranking[Any]]

NO_REFERENCE = "There is no reference summary, so no method can be called the best."
MEASURE_LABELS = {**MEASURES, "sentences": "Sentences"}  # the last is for references that are sets of sentences
SHOWN_CHARACTERS = 10_000
_SPREAD_PARTS = 10


@dataclass(frozen=True)
class Reference:
    name: str
    text: str
    sentences: frozenset[int] | None = None  # where it is a choice of the document's own sentences

    @classmethod
    def from_ranking(cls, name: str, document: Document, ranked: Sequence[int]) -> "Reference":
        """An assessor's sentences, most important first."""
        return cls(name, "\n\n".join(document.lines[index] for index in ranked), frozenset(ranked))


def contenders(methods: Specs) -> Contenders:
    """Methods under their specs as typed, so that two settings of one can be compared."""
    methods = [methods] if isinstance(methods, str | Method) else COMPARED_BY_DEFAULT if methods is None else methods
    if not isinstance(methods, Mapping):
        methods = {spec.signature if isinstance(spec, Method) else spec: spec for spec in methods}
    if not methods:
        raise OptionError("Name at least one method to compare.")
    return {key: None if str(spec).strip().lower() == ORACLE else make_method(spec) for key, spec in methods.items()}


def signature_of(method: Method | None, protocol: Protocol, language: str) -> str:
    return sign(method.signature if method else ORACLE, protocol.signature, language=language)


def sentence_score(chosen: Iterable[int], marked: frozenset[int]) -> Score:
    """Precision and recall on whole sentences."""
    chosen = set(chosen)
    return Score.of(len(chosen & marked), len(chosen), len(marked))


@dataclass(frozen=True, eq=False)
class Entry:
    """One method's result."""

    document: Document
    signature: str
    order: np.ndarray
    extract: Extract
    references: dict[str, Tokenized]
    notices: tuple[str, ...]

    @cached_property
    def tokenized(self) -> Tokenized:
        return Tokenized(self.extract.text, self.document.rules)

    @cached_property
    def by_reference(self) -> dict[str, dict[str, Score]]:
        return {name: score(self.tokenized, [reference]) for name, reference in self.references.items()}

    @property
    def scores(self) -> dict[str, Score]:
        """The mean over the references; empty without any."""
        each = list(self.by_reference.values())
        return {measure: Score.mean([scores[measure] for scores in each]) for measure in MEASURES if each}

    @cached_property
    def marked(self) -> list[tuple[str, int]]:
        """Its opening, in pieces marked by how they match the references."""
        return matches(self.extract.text[:SHOWN_CHARACTERS], list(self.references.values()), self.document.rules)

    @property
    def redundancy(self) -> float:
        """The share of its sentences' terms that another of its sentences has already used."""
        held = self.document.terms.presence[list(self.extract.sentences)]
        return 1 - len(np.unique(held.indices)) / held.nnz if held.nnz else 0.0

    @property
    def spread(self) -> float:
        """The tenths of the document that it draws on, over the most that so many sentences could."""
        tenths = {index * _SPREAD_PARTS // len(self.document) for index in self.extract.sentences}
        return len(tenths) / min(len(self.extract.sentences), _SPREAD_PARTS)


@dataclass(frozen=True, eq=False)
class Comparison:
    document: Document
    references: tuple[Reference, ...]
    budget: int
    entries: dict[str, Entry]

    @property
    def notices(self) -> list[str]:
        of_methods = [f"{key}: {notice}" for key, entry in self.entries.items() for notice in entry.notices]
        return [*self.document.notices, *of_methods]

    @property
    def leaders(self) -> list[str]:
        """The methods with the highest ROUGE-1 F1; none without a reference."""
        f1 = {key: entry.scores["rouge1"].f1 for key, entry in self.entries.items() if entry.scores and key != ORACLE}
        return [key for key in f1 if f1[key] == max(f1.values())]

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

    def to_dict(self) -> dict[str, Any]:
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
) -> Comparison:
    """Run methods on a document and score them against its references, if there are any.

    `methods` are specs such as "evidence:reduction=spread", method objects, or "oracle".
    """
    document = as_document(document, language=language)
    return run_comparison(document, named(references), contenders(methods), Protocol(protocol, words))


def named(references: str | Iterable[str | Reference] | None) -> tuple[Reference, ...]:
    """References with a name each, all different."""
    found: dict[str, Reference] = {}
    for number, given in enumerate([references] if isinstance(references, str) else references or (), 1):
        reference = given if isinstance(given, Reference) else Reference(f"Reference {number}", given)
        if not isinstance(reference.text, str) or not reference.text.strip():
            raise InputError(f"{reference.name} holds no text. Give a summary to compare with, or leave it out.")
        name = f"{reference.name} ({number})" if reference.name in found else reference.name
        found[name] = Reference(name, reference.text, reference.sentences)
    return tuple(found.values())


def run_comparison(
    document: Document,
    references: tuple[Reference, ...],
    methods: Contenders,
    protocol: Protocol,
    rank: Ranker = lambda method, document, budget: method.rank(document, budget),
) -> Comparison:
    budget = protocol.budget(document, [reference.text for reference in references])
    prepared = {reference.name: protocol.prepare(reference.text, document) for reference in references}
    entries = {}
    for key, method in methods.items():
        if method is not None:
            ranking = rank(method, document, budget)
            order, notices = ranking.order, ranking.notices
        elif references:
            order, notices = oracle_order(document, list(prepared.values()), budget), ()
        else:
            raise InputError("The oracle needs a reference summary. Add one, or leave the oracle out.")
        signature = signature_of(method, protocol, document.language)
        entries[key] = Entry(document, signature, order, protocol.extract(document, order, budget), prepared, notices)
    return Comparison(document, references, budget, entries)
