"""Edmundson (1969): New Methods in Automatic Extracting. The cue words are this project's own."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by, scaled
from summarizer.options import option

_BONUS = (
    "aim announce approve best conclude conclusion crucial decide demonstrate essential finding greatest "
    "important key largest main major outperform overall principal propose purpose recommend result significant"
)
_STIGMA = "anecdote apparently aside example guess hardly incidentally instance maybe possibly probably suppose"
_HEADING_WORD = 0.5  # of the weight of a word in the title
OPENS_PARAGRAPH = 0.25  # added to the location of a paragraph's first sentence


@dataclass(frozen=True, eq=False)
class EdmundsonExplanation(PartsExplanation):
    """Each part is a weight times the sentence's sum, over the largest sum of any sentence."""

    values: dict[str, np.ndarray]  # (terms,) for the three parts that add up words
    sums: dict[str, np.ndarray]  # (sentences,)
    weights: dict[str, float]

    def largest(self, part: str) -> float:
        """What a part's sums are divided by."""
        return float(np.abs(self.sums[part]).max()) or 1


@dataclass(frozen=True)
class Edmundson(Method):
    """A weighted sum of cue words, key words, title words and location."""

    name = "edmundson"
    label = "Edmundson"
    helps = "When you know the cue words that matter, and want to set them yourself."

    cue_weight: float = option(0.25, "Weight of bonus less stigma words.", high=10)
    key_weight: float = option(1.0, "Weight of the document's frequent words.", high=10)
    title_weight: float = option(1.0, "Weight of words from the title and headings.", high=10)
    location_weight: float = option(1.0, "Weight of standing early, or first in a paragraph.", high=10)
    bonus: str = option(_BONUS, "Words that mark an important sentence. These are for English.")
    stigma: str = option(_STIGMA, "Words that mark an unimportant one. These are for English.")

    def rank(self, document: Document, budget: int) -> Ranking[EdmundsonExplanation]:
        """By the sum of the four parts."""
        terms = document.terms
        titles = [source.title or "" for source in document.sources]
        in_titles = terms.matching(" ".join(titles)) + _HEADING_WORD * terms.matching(" ".join(document.headings()))
        cues = terms.matching(self._cues("bonus", document)) * 1.0 - terms.matching(self._cues("stigma", document))
        location = 1 / np.sqrt(document.positions + 1) + OPENS_PARAGRAPH * document.opens_paragraph
        values = {"cue words": cues, "key words": terms.frequency * (terms.frequency > 1), "title words": in_titles}
        sums = {name: terms.presence @ of_terms for name, of_terms in values.items()} | {"location": location}
        weights = dict(
            zip(sums, (self.cue_weight, self.key_weight, self.title_weight, self.location_weight), strict=True)
        )
        parts = {name: weights[name] * scaled(sums[name]) for name in sums}
        scores = np.sum(list(parts.values()), axis=0)
        explanation = EdmundsonExplanation("Its score is the sum of four parts.", parts, values, sums, weights)
        return Ranking(scores, order_by(document, scores), explanation)

    def _cues(self, name: str, document: Document) -> str:
        """The shipped lists are English, and would only meet look-alikes in another language."""
        words: str = getattr(self, name)
        return "" if document.language != "en" and words in (_BONUS, _STIGMA) else words
