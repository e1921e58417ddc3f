"""Checking a summary that someone else wrote against its document. It points to evidence, and gives no verdict."""

from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

import numpy as np

from summarizer.document import Document, Passage, Sentence
from summarizer.errors import InputError, LimitError
from summarizer.explore.ask import MEANING
from summarizer.explore.check.flags import Flagger
from summarizer.explore.check.sentences import Stated, stated_in
from summarizer.explore.check.tracing import Tracer
from summarizer.explore.check.wording import Flag
from summarizer.languages.detection import detect_language
from summarizer.languages.words import count_words
from summarizer.meaning import MeaningUnavailable, embed, sentence_vectors
from summarizer.progress import steps
from summarizer.summary import as_document, summarize
from summarizer.summary.export.printout import Line, Printout
from summarizer.summary.result import sign
from summarizer.tabular import Tabular
from summarizer.version import FORMAT_VERSION

MAX_CHARACTERS, MAX_CLAIMS = 100_000, 500
WEAK = 0.5  # support under which a sentence is doubtful
ABOUT_SUPPORT = (
    "Support is how much of a sentence's wording and meaning its sources hold. It cannot tell whether the sentence is "
    "right: a fair paraphrase can score low, and a twisted copy high."
)
_FLAGGED = 0.45  # the factor for each of a claim's first two flags
_UNRELATED, _FOREIGN = 0.25, 0.4  # mean shares of terms in the sources, and in the document
_FEWEST_TO_DETECT = 6  # words
_COVERED_TERMS, _COVERED_MEANING = 0.5, 0.7
_BASELESS = "No sentence is like it."
_ANOTHER_DOCUMENT = (
    "This summary shares little with the document, and may be about another one. Check that the right one is open."
)


@dataclass(frozen=True)
class Claim:
    """One sentence of the checked text."""

    text: str  # equals the checked text from `start` to `end`
    start: int
    end: int
    plain: str  # on one line, without markup
    support: float  # from 0 to 1
    sources: tuple[Sentence, ...]  # best first; one from a table, a note or a heading is a `Passage`
    flags: tuple[Flag, ...]

    @property
    def indices(self) -> list[int]:
        """Those of its sources that are among the document's sentences."""
        return [one.index for one in self.sources if not isinstance(one, Passage)]

    @property
    def is_doubtful(self) -> bool:
        """Whether it has a flag or weak support."""
        return bool(self.flags) or self.support < WEAK

    @property
    def warning(self) -> str:
        """Its flags, as one line."""
        return " ".join(map(str, self.flags))


@dataclass(frozen=True, eq=False)
class Checked(Tabular):
    """A summary, sentence by sentence, beside what its document says."""

    document: Document
    claims: tuple[Claim, ...]
    omitted: tuple[Sentence, ...]  # the document's main sentences that no claim covers
    by_meaning: bool
    notices: tuple[str, ...]

    def __repr__(self) -> str:
        return f"Checked({self.caption!r})"

    def __str__(self) -> str:
        claims, omitted = self.printouts()
        head = f"{claims.heading}\n{claims.caption}. {claims.note}"
        left_out = f"{omitted.heading}\n{omitted.caption}\n{omitted.as_text()}".strip()
        return "\n\n".join([head, *map(self._as_text, self.claims), left_out])

    def _as_text(self, claim: Claim) -> str:
        """The claim, and under it a line for each flag, for its support and for each source."""
        flags = [f"! {flag}" for flag in claim.flags]
        sources = [f"> {source}" for source in self._sources(claim)]
        return "\n    ".join([claim.plain, *flags, _support(claim).capitalize(), *(sources or [_BASELESS])])

    def _sources(self, claim: Claim) -> tuple[str, ...]:
        return tuple(map(self.document.with_citation, claim.sources))

    @property
    def flagged(self) -> list[Claim]:
        """The claims that have a flag."""
        return [claim for claim in self.claims if claim.flags]

    @property
    def caption(self) -> str:
        """Its counts, as one line."""
        weak = sum(claim.is_doubtful for claim in self.claims) - len(self.flagged)
        noun = "sentence" if len(self.claims) == 1 else "sentences"
        return f"{len(self.claims):,} {noun} · {len(self.flagged):,} flagged · {weak:,} more with weak support"

    def printouts(self) -> list[Printout]:
        """The claims, and then what is left out."""
        document = self.document
        claims = tuple(
            Line(one.plain, _support(one), warning=one.warning, sources=self._sources(one) or (_BASELESS,))
            for one in self.claims
        )
        omitted = tuple(Line(document.lines[one.index], document.citation(one.index)) for one in self.omitted)
        signature = sign("check", f"meaning:{str(self.by_meaning).lower()}", language=document.language)
        about_omitted = "The document's main sentences that it does not cover." if omitted else "Nothing."
        heading = f"A summary, checked against {document.name}{document.scope}"
        return [
            Printout(heading, self.caption, claims, signature, ABOUT_SUPPORT, notices=self.notices),
            Printout("Left out", about_omitted, omitted, continues=True),
        ]

    def rows(self) -> list[dict[str, Any]]:
        """One row for each claim."""
        return [
            {
                "text": claim.plain,
                "support": claim.support,
                "flags": claim.warning,
                "sources": " ".join(self._sources(claim)),
            }
            for claim in self.claims
        ]

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `check --format json` prints it."""
        return {
            "format_version": FORMAT_VERSION,
            "by_meaning": self.by_meaning,
            "notices": list(self.notices),
            "claims": [
                {name: getattr(claim, name) for name in ("text", "start", "end", "support")}
                | {"sources": [one.to_dict() for one in claim.sources], "flags": list(map(asdict, claim.flags))}
                for claim in self.claims
            ],
            "omitted": [one.to_dict() for one in self.omitted],
        }


def _support(claim: Claim) -> str:
    return f"support {claim.support:.2f}{', weak' * (claim.support < WEAK)}"


def check(document: Document | str, summary: str, *, meaning: bool = True) -> Checked:
    """Trace each sentence of a summary to the document, and flag what differs. `meaning` is as for `ask`."""
    document, meaning = as_document(document), MEANING.check("meaning", meaning)
    stated, notices, vectors = sentences_to_check(summary, document), list(document.notices), None
    try:
        if meaning:
            sentence_vectors(document)
            vectors = embed([one.plain for one in stated], document.rules)
    except MeaningUnavailable as cause:
        notices.append(str(cause))
    claims, overlaps = claims_of(document, summary, stated, vectors)
    _refuse_another_language(stated, document, fmean(one["terms in the document"] for one in overlaps))
    if fmean(one["terms in its sources"] for one in overlaps) < _UNRELATED and all(one.is_doubtful for one in claims):
        notices.append(_ANOTHER_DOCUMENT)
    return Checked(document, tuple(claims), _omitted(document, claims, vectors), vectors is not None, tuple(notices))


def sentences_to_check(summary: object, document: Document) -> list[Stated]:
    """Those of a summary that is within the limits."""
    if not isinstance(summary, str):
        raise InputError(f"Expected the summary as text, not {type(summary).__name__}.")
    stated = stated_in(summary, document.rules) if len(summary) <= MAX_CHARACTERS else None
    if stated is None or len(stated) > MAX_CLAIMS:
        raise LimitError(
            f"A summary to check may have {MAX_CLAIMS} sentences and {MAX_CHARACTERS:,} characters. Check it in parts."
        )
    if not stated:
        raise InputError("The summary is empty: it has no sentence to check. Give the text of one.")
    return stated


def claims_of(
    document: Document, summary: str, stated: list[Stated], vectors: np.ndarray | None = None
) -> tuple[list[Claim], list[dict[str, float]]]:
    """Each sentence's claim, and the overlaps whose mean is its support before any flag."""
    tracer = Tracer(document)
    flagger, claims, overlaps = Flagger(tracer.view), [], []
    for number, (start, end, plain, quotations) in enumerate(steps(stated, "Checking", len(stated), "sentence")):
        trace = tracer.trace(plain, None if vectors is None else vectors[number])
        flags = flagger.flags(plain, trace.closest, quotations)
        likeness = 1 if flagger.contents.holds(plain) and not flags else fmean(trace.overlaps.values())
        support = round(likeness * _FLAGGED ** min(len(flags), 2), 3)
        sources = tuple(tracer.view.sentences[place] for place in trace.sources)
        claims.append(Claim(summary[start:end], start, end, plain, support, sources, tuple(flags)))
        overlaps.append(trace.overlaps)
    return claims, overlaps


def _refuse_another_language(stated: list[Stated], document: Document, shared_terms: float) -> None:
    text = " ".join(one.plain for one in stated)
    language = detect_language(text) if shared_terms < _FOREIGN else document.rules
    if language.code != document.language and count_words(text, language) >= _FEWEST_TO_DETECT:
        raise InputError(
            f"The summary is in {language.name}, but the document is in {document.rules.name}. Words can be traced "
            "only within one language, so give a summary in the document's."
        )


def _omitted(document: Document, claims: list[Claim], vectors: np.ndarray | None) -> tuple[Sentence, ...]:
    cited = {
        int(document.originals[index])
        for claim in claims
        if claim.support >= WEAK or claim.flags
        for index in claim.indices[:1]
    }
    # A report repeats its points, so a claim also covers what says the same as its source.
    texts = [*(claim.plain for claim in claims), *(document.lines[index] for index in cited)]
    said = np.array([document.terms.matching(text) for text in texts])

    def is_covered(index: int) -> bool:
        own = document.terms.of_sentence(index)
        by_words = (said[:, own] @ document.terms.idf[own]).max() >= _COVERED_TERMS * document.terms.idf[own].sum()
        by_meaning = vectors is not None and (vectors @ sentence_vectors(document)[index]).max() >= _COVERED_MEANING
        return bool(index in cited or by_words or by_meaning)

    return tuple(one for one in summarize(document).sentences if not is_covered(one.index))
