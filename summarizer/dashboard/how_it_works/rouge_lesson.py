"""The lesson on ROUGE."""

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.how_it_works.parts import choose_sentence, step
from summarizer.dashboard.how_it_works.text import check_tiny, is_example
from summarizer.document import Document
from summarizer.evaluation.rouge import MEASURES, Tokenized, matches, score

EXAMPLE = "The storm broke the harbour wall on Monday. Boats in the harbour sank. The council announced a new wall."
_REFERENCE = "On Monday a storm destroyed the harbour wall and sank boats."
_NAMED_WORDS = 3


def teach(document: Document) -> None:
    """Draw the lesson."""
    summary = document.lines[choose_sentence(document, label="The summary is sentence")]
    # What the user wrote belongs to one text. Until then, another of its sentences stands in.
    written = st.session_state.setdefault("lesson-references", {})
    reference = written.get(document.text, _REFERENCE if is_example() else document.lines[:2][-1])
    label = "The reference: what a person would write to sum up the text"
    widgets.follow(
        st.text_area,
        label,
        "lesson-reference",
        reference,
        lambda text: written.update({document.text: text}),
        height="content",
    )
    check_tiny(reference)
    with st.spinner("Scoring…"):
        ours, theirs = Tokenized(summary, document.rules), Tokenized(reference, document.rules)
    pieces = matches(summary, [theirs], document.rules)

    step(
        "1. Find what they share",
        "Shaded words are in both texts. Underlined ones are in both as a pair of neighbours.",
    )
    show.paragraph(show.Markup(f"<b>Summary:</b> {show.marked(pieces)}"))
    show.paragraph(show.Markup(f"<b>Reference:</b> {show.marked(matches(reference, [ours], document.rules))}"))
    unmatched = [
        f"“{text}”"
        for text, level in pieces
        if not level and text.isalpha() and text.lower() not in document.rules.stop
    ]
    example = f", so nothing is earned here by {', '.join(unmatched[:_NAMED_WORDS])}" if unmatched else ""
    step(
        "2. Divide",
        "ROUGE-1 counts words, ROUGE-2 pairs, and ROUGE-L the longest run of words in the same order, gaps "
        "allowed. Precision divides by the summary's count and recall by the reference's. A longer summary gains "
        f"recall for free, so compare methods at equal length. ROUGE matches words and knows no meanings{example}.",
    )
    words, pairs = (len(ours.tokens), len(theirs.tokens)), (ours.bigrams.total(), theirs.bigrams.total())
    scores, rows = score(ours, [theirs]), []
    for measure, (offered, wanted) in {"rouge1": words, "rouge2": pairs, "rougeL": words}.items():
        one = scores[measure]
        hits = round(one.precision * offered)
        if not (offered and wanted):
            rows.append({"Measure": MEASURES[measure], "Precision": "–", "Recall": "–", "F1": "0: nothing to match"})
            continue
        rows.append(
            {
                "Measure": MEASURES[measure],
                "Precision": f"{hits}/{offered} = {one.precision:.2f}",
                "Recall": f"{hits}/{wanted} = {one.recall:.2f}",
                "F1": f"2 × {hits}/({offered} + {wanted}) = {one.f1:.2f}",
            }
        )
    show.table(rows)
