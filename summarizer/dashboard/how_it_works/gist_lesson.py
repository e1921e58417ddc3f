"""The lesson on `gist`."""

from summarizer.dashboard.common import show
from summarizer.dashboard.how_it_works.parts import choose_sentence, ranking_table, step, working
from summarizer.document import Document
from summarizer.methods.gist import Gist
from summarizer.methods.gist.appraisal import BAR
from summarizer.methods.gist.picking import (
    LEAST_RATE,
    PAIR_WEIGHT,
    REPEAT_WEIGHT,
    REPEATS,
    SHORTEST_COST,
    WORDS,
    WORDS_WEIGHT,
    Picking,
)
from summarizer.summary import summarize

EXAMPLE = (
    "Thank you all for coming. A storm broke the harbour wall on Monday and flooded forty homes. "
    "Some members argued that a repair of the old wall would be enough. "
    "The engineers found that the old wall could not stand another storm. "
    "The council therefore decided to build a new harbour wall for £2 million. "
    "For more information, please visit the town hall."
)
_PICKS = 2


def teach(document: Document) -> None:
    """Draw the lesson."""
    summary = summarize(document, Gist(), sentences=_PICKS)
    picking: Picking = summary.ranking.explanation
    step(
        "1. Look for the signs of a main point",
        "A main point shows in what a sentence says, where it stands, and how much it is like the rest. Each sign "
        "has a weight, which was fitted on documents whose main points are known. A sign that speaks against a "
        "sentence has a value below zero, and one of degree is measured from the text's average. A few faults cost a "
        "fixed amount more.",
    )
    index = choose_sentence(document, int(summary.ranking.order[0]))
    working(document.lines[index])
    signs = picking.appraisal.signs(index)
    show.table(
        [
            {"Sign": name, "Value × weight": f"{value:.2f} × {weight:.2f} = {value * weight:+.2f}"}
            for name, value, weight in signs
            if round(value * weight, 2)
        ]
    )
    working(f"The signs add up to {picking.odds[index]:+.2f}")
    step(
        "2. Weigh what it would add",
        "As in the lesson on Coverage, each word and pair has a chance of being in a person's summary. Add these "
        f"chances, but count each pair {PAIR_WEIGHT} times. Little is left of what an earlier pick holds. Divide by "
        f"the length, counted as at least {SHORTEST_COST} words. The share is {WORDS_WEIGHT} times the logarithm of "
        "that, less the mean of this logarithm over all sentences before any pick. "
        f"It is at least {LEAST_RATE * WORDS_WEIGHT}, and at least 0 for an outright decision. "
        f"Likeness to an earlier pick costs {REPEAT_WEIGHT} times their cosine.",
    )
    shares = picking.shares(index)
    later = {name: share for name, share in shares.items() if name not in picking.appraisal.reasons}
    ordered = {name: later.pop(name, 0.0) for name in (WORDS, REPEATS)} | later
    show.table([{"Share": name, "Size": f"{share:+.2f}"} for name, share in ordered.items()])
    terms = " ".join(f"{share:+.2f}" for share in ordered.values())
    working(f"Score = {picking.odds[index]:.2f} {terms} = {summary.ranking.scores[index]:.2f}")
    step(
        "3. The ranking",
        "Pick the best sentence, count its words as said, score the rest again, and go on. "
        f"A scrap, a greeting or a near copy of a pick loses {-BAR:g} points more, which puts it last.",
    )
    ranking_table(summary, Signs=[f"{odds:+.2f}" for odds in picking.odds])
