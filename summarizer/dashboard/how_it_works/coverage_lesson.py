"""The lesson on `coverage`."""

import numpy as np

from summarizer.dashboard.common import show
from summarizer.dashboard.how_it_works.parts import STORM, choose_sentence, ranking_table, step, working
from summarizer.document import Document
from summarizer.methods.coverage import Coverage
from summarizer.methods.coverage.cover import EARLY_BONUS, PAIR_WEIGHT, SHORTEST_COST, Cover
from summarizer.methods.coverage.features import features_of
from summarizer.summary import summarize

EXAMPLE = STORM
_PICKS, _SHOWN_FEATURES = 3, 6


def teach(document: Document) -> None:
    """Draw the lesson."""
    summary = summarize(document, Coverage(), sentences=_PICKS)
    cover: Cover = summary.ranking.explanation
    step(
        "1. Guess what a person would write",
        "Each word and each pair of neighbouring words gets a mass: the chance that a person's summary holds it. "
        "A small model gives it, whose weights were fitted on people's summaries. Its clues say how often and where a "
        "word occurs, and how central (“best … similarity”) its sentences are; “log” is a logarithm, and “budget” the "
        "summary's length.",
    )
    if len(cover.mass):
        _mass(document, cover)
    step(
        "2. One sentence's score",
        f"Add up the mass of its words, and {PAIR_WEIGHT} times that of its pairs. Each earlier pick that holds one "
        f"multiplies it by half its mass. Divide by the sentence's length, counted as at least {SHORTEST_COST} words. "
        f"Fixed factors keep the summary readable, and standing early counts 1 + {EARLY_BONUS} / √(its number).",
    )
    index = choose_sentence(document, int(summary.ranking.order[0]))
    parts = cover.working(index)
    working(document.lines[index])
    show.table(
        [
            {
                "Word or pair": cover.units.label(unit),
                "Mass × weight × share left": f"{cover.mass[unit]:.3f} × {weight:g} × {kept:.3g} = {left:.3f}",
            }
            for unit, weight, kept, left in zip(parts.units, parts.weights, parts.kept, parts.left, strict=True)
        ]
    )
    factors = "".join(f" × {factor:.4g} ({name})" for name, factor in parts.factors.items())
    working(f"Score = {parts.left.sum():.3f} / {parts.cost}{factors} = {summary.ranking.scores[index]:.3f}")
    step("3. The ranking", "Pick the best sentence, count its words as covered, score the rest again, and go on.")
    ranking_table(summary)


def _mass(document: Document, cover: Cover) -> None:
    """The model at work on the likeliest word."""
    units = cover.units
    word = int(np.where(units.is_pair, -1, cover.mass + units.is_content).argmax())
    features, network = features_of(document, units, 0, cover.budget), Coverage().model(document).words
    values = features.values[:, np.searchsorted(features.units, word)]
    products = network.direct * values
    order = np.argsort(-np.abs(products))
    rest = {
        f"The {len(order) - _SHOWN_FEATURES} other clues": products[order[_SHOWN_FEATURES:]].sum(),
        "The clues in combination (a hidden layer)": network.interactions(values[:, None])[0],
        "The starting point": network.bias,
    }
    clue = f"Clue about “{units.label(word)}”"
    show.table(
        [
            *(
                {
                    clue: features.names[n],
                    "Value × weight": f"{values[n]:.2f} × {network.direct[n]:.2f} = {products[n]:+.2f}",
                }
                for n in order[:_SHOWN_FEATURES]
            ),
            *({clue: name, "Value × weight": f"{value:+.2f}"} for name, value in rest.items()),
        ]
    )
    total = products[order[:_SHOWN_FEATURES]].sum() + sum(rest.values())
    working(f"They sum to {total:.2f}, so its mass is 1 / (1 + e^{-total:.2f}) = {cover.mass[word]:.3f}")
