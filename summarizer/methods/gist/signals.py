"""What speaks for and against a sentence as its document's main point. Every signal takes linear time.

A signal's name is the reason that a reader is shown. Signals whose names agree up to a "/" are shown as one.
A value above zero speaks for the sentence, and one below zero against it.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy import sparse

from summarizer.document import Document
from summarizer.document.terms import Terms, Tokens
from summarizer.languages import ENGLISH, figures
from summarizer.languages.characters import is_finished
from summarizer.languages.context import asks_or_exclaims, is_lead_in, points_ahead
from summarizer.meaning import sentence_vectors
from summarizer.methods.base import scaled
from summarizer.methods.coverage.features import forward_similarity
from summarizer.methods.coverage.units import Units
from summarizer.methods.gist.cues import shipped_cues
from summarizer.structure.opinions import opens_a_separate_opinion

Columns = dict[str, np.ndarray]

DECIDES, FINDS, REQUESTS, SUMS_UP = "states a decision", "states a finding", "asks for or proposes something", "sums up"
FILLER, OWN_SUMMARY, CONCLUSION = (
    "is a greeting or filler",
    "in the document's own summary",
    "in the conclusion or decision",
)
BOILERPLATE, FRAGMENT = "is procedure or boilerplate", "is a fragment"
SEPARATE_OPINION = "is one judge's opinion, and not the court's"
LEAD_IN, ASKS = "only leads in to a list", "asks or exclaims"
DECIDES_OUTRIGHT, _IS_SHORT = f"{DECIDES}/outright", "is very short"
_GIVES_A_SUM = "gives a sum or a percentage"
_SHORT, _OVERLONG = 8, 55  # words
_LONGEST_LABEL = 7  # words; a longer heading is a topic, even where it holds "summary" or "decision"
_BRIEF_SECTION = 8  # sentences; a longer summary or conclusion says less of each one
_EDGE = 5  # sentences at either end of a document, where a ruling or a lead stands
_KEY_TERMS, _PHRASE_HOLDERS = 10, 5
_SPREAD = 4  # standard deviations, which then span about as much as a signal from 0 to 1


@dataclass(frozen=True, eq=False)
class Signals:
    """The evidence about every sentence of a document."""

    kind: str  # which weights fit them: "meaning", "english" or "any language"
    sentences: int
    values: Columns  # each (sentences,)
    vectors: np.ndarray | None  # (sentences, dimensions) embeddings, less their source's mean

    def holds(self, name: str) -> np.ndarray:
        """(sentences,) whether a signal speaks at all. One of English wording never does in another language."""
        return self.values[name] != 0 if name in self.values else np.zeros(self.sentences, bool)


def reason_of(name: str) -> str:
    """What a reader is shown for a signal."""
    return name.partition("/")[0]


def signals_of(document: Document, units: Units, meaning: bool, wording: bool = True) -> Signals:
    """Each source is judged alone. Without `wording`, English is read as any other language would be."""
    english = wording and document.language == ENGLISH.code
    pairs = units.presence[:, np.flatnonzero(units.is_pair & units.is_content)]
    vectors = sentence_vectors(document).copy() if meaning else None
    shared = _form(document) | _headings(document) | (_wording(document) if english else {})
    parts = []
    for number, own in enumerate(document.source_ranges):
        rows = slice(own.start, own.stop)
        source = _Source(document, number, rows, shared, pairs[rows])
        parts.append(source.own | source.placing() | source.likeness() | (source.standing_out() if english else {}))
        if vectors is not None:
            parts[-1] |= source.likeness_in_meaning(vectors[rows])
            vectors[rows] -= vectors[rows].mean(axis=0)
    values = {name: np.concatenate([part[name] for part in parts], dtype=float) for name in parts[0]}
    return Signals("meaning" if meaning else "english" if english else "any language", len(document), values, vectors)


def _per_sentence(document: Document, marks: np.ndarray) -> np.ndarray:
    """(sentences,) from (tokens,)"""
    return np.bincount(document.tokens.sentence, marks, len(document))


def _each(document: Document, test: Callable[[str], bool]) -> np.ndarray:
    return np.fromiter(map(test, document.lines), float, len(document))


def _form(document: Document) -> Columns:
    """What shows in a sentence of any language."""
    tokens, lengths = document.tokens, document.lengths
    words = np.maximum(np.bincount(tokens.sentence, minlength=len(document)), 1)
    blocks = [document.paragraphs[sentence.paragraph].block for sentence in document.sentences]
    names = _per_sentence(document, tokens.capitalised & (tokens.places > 0)) / words
    separate = {one for one in document.sections if opens_a_separate_opinion(one.lineage[0].title)}
    return {
        "opens a paragraph": document.opens_paragraph,
        "is set in bold or as a heading": np.array([bool(one.level or (one.font and one.font.bold)) for one in blocks]),
        SEPARATE_OPINION: -1.0 * np.array([one in separate for one in document.sentence_sections]),
        "is one item of a list": -1.0 * np.array([block.list_item for block in blocks]),
        _GIVES_A_SUM: _each(document, lambda line: figures.has_figures(line) and bool(figures.sums(line))),
        _IS_SHORT: -1.0 * (lengths < _SHORT),
        "is very long": -1.0 * (lengths > _OVERLONG),
        "reads as running prose": _centred(_per_sentence(document, tokens.stop[tokens.ids]) / words),
        "reads as running prose/few names": -_centred(names),
        FRAGMENT: _each(document, _is_whole) - 1,
        LEAD_IN: -_each(document, lambda line: is_lead_in(line) or points_ahead(line)),
        ASKS: -_each(document, asks_or_exclaims),
        "quotes someone": -_each(document, lambda line: '"' in line or "“" in line or "«" in line),
        "has an aside in brackets": -_each(document, lambda line: "(" in line or "[" in line),
    }


def _is_whole(line: str) -> bool:
    return is_finished(line) and not line[0].islower() and not (line[0] == "(" and line[-1] == ")")


def _wording(document: Document) -> Columns:
    found = shipped_cues()["wording"].found_in(document.tokens, len(document))
    return found | {DECIDES: np.maximum(found[DECIDES], found[DECIDES_OUTRIGHT])}


def _headings(document: Document) -> Columns:
    """What the headings over a sentence say of it. The document's title is no such heading for its subsections."""
    sections = document.sections
    numbers = {section: number for number, section in enumerate(sections)}
    titles = [section.title if len(section.title.split()) <= _LONGEST_LABEL else "" for section in sections]
    found = shipped_cues()["headings"].found_in(Tokens.of(titles, document.rules), len(titles))
    table = np.pad(np.array(list(found.values())), ((0, 0), (0, 1)))  # the last column is for no section
    document_titles = {source.title for source in document.sources}
    for number, section in enumerate(sections):
        if section.parent and section.parent.title not in document_titles:
            above = table[:, numbers[section.parent]]
            table[:, number] = np.where(above, above, table[:, number])
    innermost = [numbers[section] if section else -1 for section in document.sentence_sections]
    return dict(zip(found, table[:, innermost], strict=True))


def _centred(values: np.ndarray) -> np.ndarray:
    """Less their mean, so that a typical sentence gets nothing."""
    return values - values.mean()


class _Source:
    """The sentences of one source."""

    def __init__(self, document: Document, number: int, rows: slice, shared: Columns, pairs: sparse.csr_array) -> None:
        self._document, self._number, self._rows, self._pairs = document, number, rows, pairs
        self.own = own = {name: values[rows] for name, values in shared.items()}
        self._terms: Terms = replace(document.terms, counts=document.terms.counts[rows])
        nothing = np.zeros(rows.stop - rows.start)
        # Positions count only real statements, as a greeting or a scrap often stands before the first.
        self._solid = (own[_IS_SHORT] + own[FRAGMENT] + own.get(FILLER, nothing) == 0).astype(float)
        self._before = np.cumsum(self._solid) - self._solid
        self._after = self._solid.sum() - self._solid - self._before
        self._summing = (own[OWN_SUMMARY] + own[CONCLUSION] > 0).astype(float)
        self._claims = np.max([own.get(name, nothing) for name in (DECIDES, FINDS, REQUESTS, SUMS_UP)], axis=0)
        self._opening, self._closing = self._solid / (1 + self._before), self._solid / (1 + self._after)

    def placing(self) -> Columns:
        """Where a sentence stands, and who says it."""
        document, own = self._document, self.own
        sections = document.sentence_sections[self._rows]
        opens = np.array([True, *(one is not other for one, other in pairwise(sections))])
        run = np.cumsum(opens) - 1
        place, size = np.arange(len(run)) - np.flatnonzero(opens)[run], np.bincount(run)[run]
        return {
            "stands near the start": self._opening,
            "stands near the start/few sentences before it": _centred(-np.log1p(self._before)),
            "stands near the end": _centred(_nearness(self._after)),
            "stands early in its section": 1 / (1 + place),
            **{
                name: own[name] / np.sqrt(max(1, own[name].sum() / _BRIEF_SECTION))
                for name in (OWN_SUMMARY, CONCLUSION)
            },
            f"{OWN_SUMMARY}/opening it": own[OWN_SUMMARY] / (1 + place),
            f"{OWN_SUMMARY}/closing it": own[OWN_SUMMARY] / (size - place),
            f"{CONCLUSION}/opening it": own[CONCLUSION] / (1 + place),
            "is said by a minor speaker": self._speaker_shares() - 1,
        }

    def _speaker_shares(self) -> np.ndarray:
        """The words of a sentence's speaker, over those of the one who says the most."""
        speakers = [sentence.speaker for sentence in self._document.sentences[self._rows]]
        words = Counter[str | None]()
        for speaker, length in zip(speakers, self._document.lengths[self._rows].tolist(), strict=True):
            words[speaker] += length
        most = max(words.values())
        return np.array([1 if speaker is None else words[speaker] / most for speaker in speakers])

    def likeness(self) -> Columns:
        """How far a sentence's words are those of the source's telling parts."""
        document, terms = self._document, self._terms
        key_terms = terms.spread >= max(2, np.sort(terms.spread)[-_KEY_TERMS:].min(initial=len(document)))
        title, headings = document.sources[self._number].title or "", " ".join(document.headings(self._number))
        columns = {
            "is about the main subject": self._like(np.ones(len(self._solid))),
            "is about the main subject/key terms": scaled(np.sqrt(terms.presence @ key_terms)),
            "is about the main subject/few words that occur once": -(terms.presence @ (terms.spread == 1))
            / np.maximum(terms.presence.sum(axis=1), 1),
            "is like the title or the headings": scaled(terms.tfidf @ (terms.matching(title) * terms.idf)),
            "is like the title or the headings/headings": scaled(terms.tfidf @ terms.matching(headings)),
            "is like the opening": self._like(self._opening),
            "is like the ending": self._like(self._closing),
            "is like the summary or the conclusion": self._like(self._summing),
            "is taken up again elsewhere": scaled(forward_similarity(terms.tfidf)),
            "is taken up again elsewhere/in its very phrases": self._shared_phrases(),
        }
        return {name: _centred(values) for name, values in columns.items()}

    def _like(self, weights: np.ndarray) -> np.ndarray:
        """The cosine with the other sentences, weighted so, over the largest."""
        vectors = self._terms.tfidf
        with_itself = weights * (np.diff(vectors.indptr) > 0)
        return scaled(np.maximum(vectors @ (vectors.T @ weights) - with_itself, 0).round(9))

    def _shared_phrases(self) -> np.ndarray:
        """The share of its word pairs that a few other sentences hold. An author restates a main point."""
        pairs = self._pairs
        holders = pairs.sum(axis=0)
        return (
            pairs
            @ ((holders > 1) & (holders <= _PHRASE_HOLDERS))
            / np.maximum(self._document.lengths[self._rows], _SHORT)
        )

    def standing_out(self) -> Columns:
        """A decision or a finding counts for more where it is the only one, is central, or stands at either end."""
        own, claims = self.own, self._claims
        rare = (DECIDES, DECIDES_OUTRIGHT, FINDS, REQUESTS, "reports a change", "names a fault or a risk")
        edge = np.max([_nearness(self._before), _nearness(self._after), self._summing], axis=0)
        return {
            **{f"{name}/few others do": own[name] / np.sqrt(max(1, own[name].sum())) for name in rare},
            f"{DECIDES}/with its figure": own[DECIDES] * own[_GIVES_A_SUM],
            "makes a claim in a prominent place": claims * edge,
            "makes a claim about the main subject": claims * self._like(np.ones(len(claims))),
            "is like the decisions and findings": _centred(self._like(claims)),
        }

    def likeness_in_meaning(self, vectors: np.ndarray) -> Columns:
        """As `likeness`, by embeddings."""

        def like(weights: np.ndarray) -> np.ndarray:
            # The mean of the others, so that being among them is no likeness.
            others = (vectors @ (weights @ vectors) - weights) / np.maximum(weights.sum() - weights, 1)
            return _centred(others) / (_SPREAD * others.std() or 1) if weights.sum() > 1 else np.zeros(len(weights))

        return {
            "is about the main subject/in meaning": like(self._solid),
            "is like the opening/in meaning": like(self._opening),
            "is like the decisions and findings/in meaning": like(self._claims),
            "is like the summary or the conclusion/in meaning": like(self._summing),
        }


def _nearness(sentences_between: np.ndarray) -> np.ndarray:
    return 1 / np.sqrt(1 + sentences_between / _EDGE)
