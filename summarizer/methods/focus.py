"""The `focus` option, and the matching by whole terms with which the older methods were released."""

from typing import Any

import numpy as np

from summarizer.document import Document
from summarizer.languages.words import stems_of
from summarizer.matching import answering, no_match_for
from summarizer.options import option


def focus_option() -> Any:
    """Declare the option `focus`, which is how a method says that it takes one."""
    return option("", "What you care about. Sentences that match it are preferred.")


def relevance_to(focus: str, document: Document) -> tuple[np.ndarray, tuple[str, ...]]:
    """(sentences,) from 0 to 1, and a notice if a focus matches nothing.

    Rare words count for more, and a sentence that answers several counts for much more.
    """
    total = np.zeros(len(document))
    if not focus.strip():
        return total, ()
    sections = [sentence.section or "" for sentence in document.sentences]
    in_heading = {section: set(stems_of(section, document.rules)) for section in set(sections)}
    for stem in dict.fromkeys(stems_of(focus, document.rules)):
        answers = _holding(stem, document) | np.array([stem in in_heading[section] for section in sections])
        total += answers * (1 + np.log(len(document) / max(answers.sum(), 1)))
    if total.any():
        return (total / total.max()) ** 2, ()
    return total, (no_match_for(focus),)


def _holding(stem: str, document: Document) -> np.ndarray:
    holding = document.terms.presence @ np.array([term == stem for term in document.terms.stems], float) > 0
    return holding | answering(stem, document)
