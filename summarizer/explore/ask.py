"""Asking a document a question. The answer is always the author's own sentences."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from summarizer.document import Document, Sentence
from summarizer.errors import InputError, LimitError
from summarizer.languages.characters import collapse, normalize
from summarizer.languages.words import find_words
from summarizer.matching import match
from summarizer.meaning import MeaningUnavailable
from summarizer.methods.base import order_by
from summarizer.options import Option
from summarizer.summary import as_document
from summarizer.summary.length import LENGTHS
from summarizer.tabular import Tabular
from summarizer.version import FORMAT_VERSION

MAX_QUESTION_CHARACTERS = 1000
MEANING = Option(True, "Match by meaning as well as by words.")
_NO_SHARED_WORD = (
    "The document has none of the question's words, so these sentences may be far from it. Try other words."
)


@dataclass(frozen=True, eq=False)
class Answer(Tabular):
    """The sentences that are closest to a question. No score can tell whether one of them answers it."""

    document: Document
    question: str
    indices: tuple[int, ...]  # best first
    scores: tuple[float, ...]
    by_meaning: bool
    notices: tuple[str, ...]

    def __repr__(self) -> str:
        return f"Answer({self.question!r}, indices={self.indices})"

    def __str__(self) -> str:
        return "\n".join(self.document.cited(index) for index in self.indices)

    @property
    def sentences(self) -> list[Sentence]:
        """Best first."""
        return [self.document.sentences[index] for index in self.indices]

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `ask --format json` prints it."""
        return {
            "format_version": FORMAT_VERSION,
            "question": self.question,
            "by_meaning": self.by_meaning,
            "notices": list(self.notices),
            "sentences": [
                one.to_dict() | {"score": score} for one, score in zip(self.sentences, self.scores, strict=True)
            ],
        }

    def rows(self) -> list[dict[str, Any]]:
        """One row for each sentence, best first."""
        return [
            self.document.row(index) | {"score": score} for index, score in zip(self.indices, self.scores, strict=True)
        ]


def ask(document: Document | str, question: str, sentences: int = 3, *, meaning: bool = True) -> Answer:
    """The sentences closest to a question, best first. The first use of `meaning` fetches a language model."""
    count, meaning = LENGTHS["sentences"].check("sentences", sentences), MEANING.check("meaning", meaning)
    document = as_document(document)
    question, notices = _checked(question, document), list(document.notices)
    try:
        found = match(document, question, meaning)
    except MeaningUnavailable as cause:
        found, meaning = match(document, question, meaning=False), False
        notices.append(str(cause))
    if found.is_blind:
        notices.append(_NO_SHARED_WORD)
    order = order_by(document, found.scores)
    best = order[~document.repeats[order]][:count]
    scores = np.round(found.scores[best].astype(float), 6)
    return Answer(document, question, tuple(best.tolist()), tuple(scores.tolist()), meaning, tuple(notices))


def _checked(question: object, document: Document) -> str:
    if isinstance(question, str) and len(question) > MAX_QUESTION_CHARACTERS:
        raise LimitError(f"A question may have {MAX_QUESTION_CHARACTERS:,} characters. Ask one thing at a time.")
    if not isinstance(question, str) or not find_words(question, document.rules):
        raise InputError("The question holds no words. Type one, such as “Who pays?”.")
    return collapse(normalize(question))
