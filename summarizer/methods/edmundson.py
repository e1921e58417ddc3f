"""Edmundson (1969): New Methods in Automatic Extracting. The cue words are this project's own."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by, scaled
from summarizer.options import option
from summarizer.text.blocks import Kind

_BONUS = (
    "aim announce approve best conclude conclusion crucial decide demonstrate essential finding greatest "
    "important key largest main major outperform overall principal propose purpose recommend result significant"
)
_STIGMA = "anecdote apparently aside example guess hardly incidentally instance maybe possibly probably suppose"


@dataclass(frozen=True)
class Edmundson(Method):
    """A weighted sum of cue words, key words, title words and location."""

    name = "edmundson"
    label = "Edmundson"

    cue_weight: float = option(0.25, "Weight of bonus less stigma words.", high=10)
    key_weight: float = option(1.0, "Weight of the document's frequent words.", high=10)
    title_weight: float = option(1.0, "Weight of words from the title and headings.", high=10)
    location_weight: float = option(1.0, "Weight of standing early, or first in a paragraph.", high=10)
    bonus: str = option(_BONUS, "Words that mark an important sentence. These are for English.")
    stigma: str = option(_STIGMA, "Words that mark an unimportant one. These are for English.")

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        terms = document.terms
        titles = [source.title or "" for source in document.sources]
        headings = [part.block.text for part in document.paragraphs if part.block.kind is Kind.HEADING]
        in_titles = terms.matching(" ".join(titles)) + 0.5 * terms.matching(" ".join(headings))
        cues = terms.matching(self._cues("bonus", document)) * 1.0 - terms.matching(self._cues("stigma", document))
        location = 1 / np.sqrt(document.positions + 1) + 0.25 * document.opens_paragraph
        parts = {
            "cue words": self.cue_weight * scaled(terms.presence @ cues),
            "key words": self.key_weight * scaled(terms.presence @ (terms.frequency * (terms.frequency > 1))),
            "title words": self.title_weight * scaled(terms.presence @ in_titles),
            "location": self.location_weight * scaled(location),
        }
        scores = np.sum(list(parts.values()), axis=0)
        return Ranking(
            scores, order_by(document, scores), PartsExplanation("Its score is the sum of four parts.", parts)
        )

    def _cues(self, name: str, document: Document) -> str:
        """The shipped lists are English, and would only meet look-alikes in another language."""
        words: str = getattr(self, name)
        return "" if document.language != "en" and words in (_BONUS, _STIGMA) else words
