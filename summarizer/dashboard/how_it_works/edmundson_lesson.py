"""The lesson on Edmundson's four clues."""

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.how_it_works.parts import STORM, choose_sentence, ranking_table, step, working
from summarizer.document import Document
from summarizer.methods.edmundson import OPENS_PARAGRAPH, Edmundson, EdmundsonExplanation
from summarizer.summary import summarize

EXAMPLE = f"Storm floods harbour\n\n{STORM}"
_WEIGHTS = [step / 4 for step in range(13)]


def teach(document: Document) -> None:
    """Draw the lesson."""
    title = (
        f"The title is “{document.title}”."
        if document.title
        else "This text has none; put one on top, with an empty line under it."
    )
    step(
        "1. Four clues",
        "A cue word from a fixed list counts 1 for a sentence, as “announce” does, or 1 against it, as “possibly” "
        "does. A key word is one that the text repeats, and counts as often as it occurs there. A word of the title "
        f"counts 1, and ½ more as it stands in a heading. {title} Location is 1 over the square root of the sentence's "
        f"number, plus {OPENS_PARAGRAPH} where it opens a paragraph.",
    )
    location = widgets.linked(
        st.select_slider, "Weight of location", "lesson-location", _WEIGHTS, Edmundson().location_weight
    )
    summary = summarize(document, Edmundson(location_weight=location), sentences=1)
    explanation: EdmundsonExplanation = summary.ranking.explanation
    step(
        "2. One sentence's score",
        "Each clue's sum is divided by the largest sum of any sentence, and multiplied by its weight.",
    )
    index = choose_sentence(document, int(summary.ranking.order[0]))
    working(document.lines[index])
    show.table(
        [
            {
                "Clue": name.capitalize(),
                "Sum": f"{_addends(document, explanation, name, index)} = {sums[index] + 0:.3g}",
                "Weight × sum / largest": f"{explanation.weights[name]:g} × {sums[index] + 0:.3g} / "
                f"{explanation.largest(name):.3g} = {explanation.parts[name][index] + 0:.2f}",
            }
            for name, sums in explanation.sums.items()
        ]
    )
    step("3. The ranking", "A sentence's score is the sum of its four parts.")
    parts = {name.capitalize(): [f"{value + 0:.2f}" for value in values] for name, values in explanation.parts.items()}
    ranking_table(summary, **parts)


def _addends(document: Document, explanation: EdmundsonExplanation, clue: str, index: int) -> str:
    if clue not in explanation.values:
        return f"1/√{index + 1}" + f" + {OPENS_PARAGRAPH}" * bool(document.opens_paragraph[index])
    values = explanation.values[clue]
    counted = (term for term in document.terms.of_sentence(index) if values[term])
    return " + ".join(f"{values[term]:g} ({document.terms.labels[term]})" for term in counted) or "none"
