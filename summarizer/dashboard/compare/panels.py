"""The pieces of the Compare page."""

import re
from dataclasses import astuple
from functools import partial
from html import escape

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.charting import method_colour, method_label
from summarizer.dashboard.common.state import ranking, remember, session
from summarizer.evaluation.comparison import (
    MEASURE_LABELS,
    NO_REFERENCE,
    SHOWN_CHARACTERS,
    Comparison,
    Reference,
    run_comparison,
)
from summarizer.evaluation.outside import ABOUT_TRAITS, shown_traits, with_outside
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, PROTOCOLS, Protocol
from summarizer.evaluation.rouge import OWN_SCORER, SCORER, Score
from summarizer.evaluation.similarity import SIMILARITY
from summarizer.languages.direction import html_direction
from summarizer.languages.words import count_words
from summarizer.summary.export import as_file, file_name
from summarizer.summary.export.tables import as_csv
from summarizer.workspace.samples import DISCLAIMER

_QUOTED_CHARACTERS = 600
_ACCENTED = re.compile(r"[^\W\d_A-Za-z]")  # a letter on which the two scorers differ
_SHOWN_MEASURES = {name: MEASURE_LABELS[name] for name in ("rouge1", "rouge2", "rougeL", SIMILARITY, "sentences")}


def comparison() -> Comparison:
    """The chosen methods on the open document."""
    work, document = session().work, session().document
    references, protocol = work.all_references(document), work.protocol_for(document)
    methods = {
        name: method
        for name, method in work.contenders.items()
        if references or not method.needs_references or len(work.compared) == 1
    }
    methods = with_outside(methods, work.outside)

    def run() -> Comparison:
        compared = run_comparison(document, references, methods, protocol, ranking)
        compared.to_dict()  # scores are lazy, and belong under the spinner
        return compared

    return remember(("comparison", references, protocol, *methods.items()), run, "Comparing…")


def verdict(compared: Comparison) -> None:
    """Which method scores best, or why none can be named."""
    work = session().work
    length = (
        f"Every summary is cut at {compared.budget:,} words."
        if work.protocol == DEFAULT_PROTOCOL
        else PROTOCOLS[work.protocol]
    )
    outside = {key: entry for key, entry in compared.entries.items() if entry.ranking.written}
    show.notices(
        [*(f"{key}: {one}" for key, entry in outside.items() for one in entry.notices), *compared.meaning_notices]
    )
    if not compared.references:
        show.notice(
            f"{NO_REFERENCE} Paste or upload one above, "
            f"or switch on “Be the assessor” and rank the sentences yourself. {length}"
        )
        return
    if compared.leaders:
        show.section(f"Highest ROUGE-1 F1 here: {', '.join(map(method_label, compared.leaders))}")
    elif not all(entry.method.is_ceiling for entry in compared.entries.values()):
        show.section(
            "No winner: no summary shares a word with the references", "Check that they are about this document."
        )
    notes = [length, "One document proves little; the Corpus page tests many.", DISCLAIMER if work.sample else ""]
    show.small(" ".join([*notes, "The tuned threshold is left out; the default stands in." if work.tuned else ""]))
    if work.scorer != OWN_SCORER or any(map(_ACCENTED.search, [compared.document.text, *work.references.values()])):
        show.small(f"Scorer: {work.scorer}. You can choose the other under More options. {SCORER.help}")


def _score_rows(scores: dict[str, dict[str, Score]]) -> list[dict[str, str]]:
    return [
        {
            "Method": method_label(key),
            **{
                f"{label} {statistic}": f"{100 * value:.1f}"
                for measure, label in _SHOWN_MEASURES.items()
                if measure in measures
                for statistic, value in zip(("precision", "recall", "F1"), astuple(measures[measure]), strict=True)
            },
        }
        for key, measures in scores.items()
    ]


def score_tables(compared: Comparison) -> None:
    """The mean over the references, then each assessor's own; written references apart are one click away."""

    work = session().work
    follows_references = Protocol(work.protocol).takes_length and work.length.unit is None

    def apart(reference: Reference) -> None:
        show.section(f"Against {reference.name}")
        show.table(_score_rows(compared.against(reference)), "numbers")
        if len(compared.references) > 1 and follows_references:
            show.small(
                f"This reference has {count_words(reference.text, compared.document.rules):,} words, but the summaries "
                f"are cut at {compared.budget:,}, the mean of all references. So these figures move whenever another "
                "reference changes. To hold them still, set a length in the sidebar."
            )

    assessed = [reference for reference in compared.references if reference.sentences is not None]
    written = [reference for reference in compared.references if reference.sentences is None]
    if written or len(assessed) > 1:
        show.table(_score_rows({key: entry.scores for key, entry in compared.entries.items()}), "numbers")
        show.small(f"In percent; the mean over all references ({len(compared.references)}).")
    for reference in assessed:
        apart(reference)
    if written and len(compared.references) > 1:
        with st.expander("Each written reference apart"):
            for reference in written:
                apart(reference)


def lengths(compared: Comparison) -> None:
    """Where an outside summary is compared, each row's length and what else sets it apart."""
    if any(entry.ranking.written for entry in compared.entries.values()):
        show.section("Lengths and wording")
        rows = [{"Method": method_label(key), **shown_traits(entry.traits)} for key, entry in compared.entries.items()]
        show.table(rows, "numbers")
        show.small(ABOUT_TRAITS)


def side_by_side(compared: Comparison) -> None:
    """The references and the summaries, with the words that they share marked."""
    legend = "Shaded words match a reference; underlined ones match as a pair. " if compared.references else ""
    long = any(len(entry.extract.text) > SHOWN_CHARACTERS for entry in compared.entries.values())
    cut = f" The first {SHOWN_CHARACTERS:,} characters of each are shown; all are scored." if long else ""
    is_delivered = session().work.protocol == "as-delivered"
    order = (
        "Sentences stand in the document's order."
        if is_delivered
        else "Sentences stand in rank order, and the last may be cut."
    )
    show.section("The summaries", f"{legend}{order}{cut}")
    cards = [
        f'<div class="card"><b>{escape(name)}</b><p dir="{html_direction(text)}">{escape(text)}</p>'
        '<p class="small">A reference, as it is scored</p></div>'
        for name, text in compared.scored_references.items()
    ]
    cards += [
        f'<div class="card" style="--colour:{method_colour(key)}"><b>{escape(method_label(key))}</b>'
        f'<p dir="{html_direction(entry.extract.text)}">{show.marked(entry.marked)}</p>'
        f'<p class="small">Redundancy {entry.redundancy:.0%} · spread {entry.spread:.0%}</p></div>'
        for key, entry in compared.entries.items()
    ]
    st.html(f'<div class="cards">{"".join(cards)}</div>')
    show.small(
        "Redundancy is the share of a summary's words that another of its sentences already used. "
        "Spread is 100% when its sentences all come from different tenths of the document."
    )


def selected_ranks(compared: Comparison) -> None:
    """Where each method ranks the selected sentence."""
    index = session().selected
    if index is not None:
        show.small(f"Sentence {index + 1}: {compared.document.lines[index][:_QUOTED_CHARACTERS]}")
        ranks = (
            f"{method_label(key)} {entry.ranking.ranks[index]}"
            for key, entry in compared.entries.items()
            if not entry.ranking.written
        )
        show.small("Its rank: " + " · ".join(ranks))


def details(compared: Comparison) -> None:
    """The signatures, the notices and the download."""
    with st.expander("Signatures and notices"):
        show.table(
            [{"Method": method_label(key), "Signature": entry.signature} for key, entry in compared.entries.items()],
            "signatures",
        )
        show.notices(compared.notices)
    name = file_name(compared.document.name, "comparison")
    with st.container(horizontal=True):
        rows = partial(compared.rows, by_reference=True)
        widgets.download("Download as CSV", lambda: as_file(as_csv(rows()), ".csv"), f"{name}.csv", "text/csv")
        widgets.download("Download as LaTeX", lambda: as_file(compared.to_latex(), ".tex"), f"{name}.tex", "text/x-tex")
