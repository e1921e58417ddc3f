"""Steinberger and Ježek (2004): Using Latent Semantic Analysis in Text Summarization and Summary Evaluation."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by
from summarizer.methods.concepts import Concepts
from summarizer.options import option


@dataclass(frozen=True)
class Lsa(Method):
    """A sentence's length in the space of the strongest concepts."""

    name = "lsa"
    label = "LSA"
    helps = "To touch each of a text's main themes."

    concepts: int = option(3, "How many concepts to keep.", low=1, high=20)

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        """By the length of each sentence's vector."""
        found = Concepts.of(document.terms.presence, self.concepts)
        coordinates = np.abs(found.sentences * found.weights)
        scores = np.linalg.norm(coordinates, axis=1)
        parts = {
            f"{k + 1}: " + ", ".join(document.terms.labels[term] for term in found.top_terms(k, 2)): column
            for k, column in enumerate(coordinates.T)
        }
        explanation = PartsExplanation("Its score is the length of its vector on these concepts.", parts)
        return Ranking(scores, order_by(document, scores), explanation)
