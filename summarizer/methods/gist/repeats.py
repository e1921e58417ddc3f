"""Which sentences say what another one says."""

import numpy as np

from summarizer.document import Document
from summarizer.languages.words import find_words, fold_all
from summarizer.methods.gist.appraisal import Appraisal

_SAME = 0.65  # the cosine from which two sentences say the same
_CONTAINED = 0.85  # the share of its terms from which a sentence is said by a longer one


def cosines_with(document: Document, index: int) -> np.ndarray:
    """(sentences,) with one sentence. What all of several sources say is not rare, so there every term counts alike."""
    terms = document.terms
    own = np.zeros(len(terms.stems))
    own[terms.of_sentence(index)] = terms.tfidf.data[terms.tfidf.indptr[index] : terms.tfidf.indptr[index + 1]]
    if len(document.sources) == 1:
        return terms.tfidf @ own
    shared, sizes = _overlap(document, index)
    return np.maximum(terms.tfidf @ own, shared / np.sqrt(sizes * sizes[index]))


def said_by(appraisal: Appraisal, index: int, cosines: np.ndarray) -> np.ndarray:
    """(sentences,) those that add nothing to one sentence. A short repeat of a part of it has a low cosine."""
    document, decides = appraisal.document, appraisal.decides
    shared, sizes = _overlap(document, index)
    # An outcome is told in the words of the request or the ruling that it answers, and is no repeat of that.
    is_part = (shared >= _CONTAINED * sizes) & (decides <= decides[index])
    is_twin, figures, denies = cosines >= _SAME, figures_in(document, index), _denies(document, index)
    said = is_part | is_twin
    for other in np.flatnonzero(said).tolist():
        said[other] = (is_twin[other] or figures_in(document, other) <= figures) and _denies(document, other) == denies
    return said


def figures_in(document: Document, index: int) -> set[int]:
    """Two like sentences with different figures tell different news."""
    return {term for term in document.terms.of_sentence(index).tolist() if document.terms.stems[term][:1].isdigit()}


def _overlap(document: Document, index: int) -> tuple[np.ndarray, np.ndarray]:
    """How many terms each sentence shares with one, and how many it has, or 1 if it has none."""
    terms = document.terms
    own = np.zeros(len(terms.stems))
    own[terms.of_sentence(index)] = 1
    return terms.presence @ own, np.maximum(np.diff(terms.counts.indptr), 1)


def _denies(document: Document, index: int) -> bool:
    rules = document.rules
    return any(map(rules.is_negation, fold_all(find_words(document.lines[index], rules), rules)))
