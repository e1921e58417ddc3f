"""This project's own method. Like `evidence` it scores the mass on a sentence's words, but the mass is learned."""

from dataclasses import dataclass

from summarizer.document import Document
from summarizer.methods.base import Method, Ranking, order_by
from summarizer.methods.coverage.cover import Cover
from summarizer.methods.coverage.model import Model, shipped_model
from summarizer.methods.coverage.units import Units
from summarizer.methods.focus import focus_option, relevance_to


@dataclass(frozen=True)
class Coverage(Method):
    """Picks sentences that hold what a person's summary would, without saying it twice."""

    name = "coverage"
    label = "Coverage"
    helps = "For the widest spread of a text's likely summary words."

    focus: str = focus_option()

    def rank(self, document: Document, budget: int) -> Ranking[Cover]:
        """The picks of the greedy cover first, and then the rest by what they would add."""
        units = Units.of(document.tokens, len(document))
        relevance, notices = relevance_to(self.focus, document)
        cover = Cover(document, units, self.model(document).mass(document, units, budget), budget, relevance)
        return Ranking(cover.scores, order_by(document, cover.scores, cover.picks), cover, notices)

    def model(self, document: Document) -> Model:
        """Cross-validation overrides this, to rank each document with weights that never saw it."""
        return shipped_model()
