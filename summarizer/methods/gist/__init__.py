"""The default method. It scores a sentence by what it does in the document, and then by the words that it adds."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.matching import relevance
from summarizer.meaning import DOWNLOAD, MeaningUnavailable
from summarizer.methods.base import Method, Ranking, order_by
from summarizer.methods.coverage.model import Model, shipped_model
from summarizer.methods.coverage.units import Units
from summarizer.methods.focus import focus_option
from summarizer.methods.gist.appraisal import Appraisal
from summarizer.methods.gist.picking import FULL_ENOUGH, Picking
from summarizer.methods.gist.signals import Signals, signals_of
from summarizer.methods.gist.weights import WORDS_FILE, Weights, shipped_weights
from summarizer.options import option


@dataclass(frozen=True)
class Gist(Method):
    """Says the main point first: what was decided, found or asked for."""

    name = "gist"
    label = "Gist"
    helps = "For most documents: it says what was decided, found or asked for."
    full_enough = FULL_ENOUGH

    focus: str = focus_option()
    meaning: bool = option(
        False, f"Also compare English sentences by meaning. Its first use fetches {DOWNLOAD}.", optional=True
    )

    def rank(self, document: Document, budget: int) -> Ranking[Picking]:
        """The picks in turn, and then the rest by the scores that they were left with."""
        units, unavailable = Units.of(document.tokens, len(document)), list[str]()
        try:
            signals = signals_of(document, units, self.meaning)
        except MeaningUnavailable as cause:
            signals, unavailable = signals_of(document, units, meaning=False), [str(cause)]
        mass = self.word_model(document).mass(document, units, budget)
        focus, notices = relevance(document, self.focus, meaning=signals.vectors is not None)
        picking = Picking(Appraisal(document, signals, self.weights(document, signals)), units, mass, focus, budget)
        return Ranking(
            picking.scores,
            order_by(document, picking.scores, picking.picks),
            picking,
            (*unavailable, *notices),
            fallback="went by words alone" if unavailable else None,
            unsupported=picking.barred,
            needs=picking.needs,
            around=picking.around,
            padding=picking.padding,
        )

    def appraise(self, document: Document) -> Appraisal:
        """What each sentence is worth alone, by its words."""
        signals = signals_of(document, Units.of(document.tokens, len(document)), meaning=False)
        return Appraisal(document, signals, self.weights(document, signals))

    def weights(self, document: Document, signals: Signals) -> Weights:
        """Cross-validation overrides this, to rank each document with weights that never saw it."""
        return shipped_weights()[signals.kind]

    def word_model(self, document: Document) -> Model:
        """The words that a summary is likely to hold: the model of `coverage`, fitted on more kinds of text."""
        return shipped_model(WORDS_FILE, np.float32)
