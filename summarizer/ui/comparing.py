"""The pieces of the Compare page."""

from dataclasses import astuple
from functools import partial
from html import escape

import streamlit as st

from summarizer.charts.base import method_colour, method_label
from summarizer.evaluation.comparison import (
    MEASURE_LABELS,
    NO_REFERENCE,
    SHOWN_CHARACTERS,
    Comparison,
    Reference,
    run_comparison,
)
from summarizer.evaluation.oracle import ORACLE
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, PAPER_SHARE, PROTOCOLS
from summarizer.export import as_file, file_name
from summarizer.export.tables import as_csv, comparison_rows
from summarizer.metrics.rouge import Score
from summarizer.readers import FORMATS, read_source
from summarizer.samples import DISCLAIMER
from summarizer.ui import show, views, widgets
from summarizer.ui.sidebar import UPLOAD_LIMIT
from summarizer.ui.state import change, ranking, remember, select_sentence, session
from summarizer.work import Work

_SHOWN_MEASURES = {name: MEASURE_LABELS[name] for name in ("rouge1", "rouge2", "rougeL", "sentences")}


def comparison() -> Comparison:
    work, document = session().work, session().document
    references, protocol = work.all_references(document), work.protocol_for(document)
    methods = {
        name: method
        for name, method in work.contenders.items()
        if references or name != ORACLE or len(work.compared) == 1
    }

    def run() -> Comparison:
        compared = run_comparison(document, references, methods, protocol, ranking)
        compared.to_dict()  # scores are lazy, and belong under the spinner
        return compared

    return remember(("comparison", references, protocol, *methods.items()), run, "Comparing…")


def references() -> None:
    work = session().work

    def add_pasted() -> None:
        if change(lambda work: work.with_reference("Pasted reference", st.session_state["reference"])):
            st.session_state["reference"] = ""

    def add_files(files: list[tuple[bytes, str]]) -> None:
        for data, name in files:
            change(lambda work: work.with_reference(name, read_source(data, name).text))  # noqa: B023 (called at once)

    with st.expander(
        f"Reference summaries ({len(work.references)})", expanded=not work.references and not work.assessors
    ):
        for number, (name, text) in enumerate(work.references.items()):
            with st.container(horizontal=True, wrap=False):
                show.small(f"{name}: {text[:600]}")
                widgets.edit_button(
                    "Remove", partial(Work.without_reference, name=name), key=f"reference-{number}", type="tertiary"
                )
        paste, upload = st.columns(2)
        with paste, st.form("add-reference", border=False):
            st.text_area("Paste a reference summary", key="reference", persist_state="session")
            st.form_submit_button("Add reference", on_click=add_pasted)
        with upload:
            widgets.uploader(
                "Or upload one or several",
                "references",
                add_files,
                type=list(FORMATS),
                accept_multiple_files=True,
                max_upload_size=UPLOAD_LIMIT,
            )


def assessor() -> None:
    """The document, in which clicks rank sentences, beside the rankings so far."""
    current = session()
    work, document = current.work, current.document
    left, right = st.columns([2, 3])
    with left:
        typed = st.text_input(
            "Assessor's name",
            "Assessor 1",
            key="assessor",
            persist_state="session",
            help="Type a new name to start another ranking.",
        )
        name = typed.strip() or "Assessor 1"
        ranked = document.find(work.assessors.get(name, ()))
        show.small(
            "Click sentences in order of importance; click again to take one back. The paper's assessors ranked "
            f"30% of the sentences, which here is {PAPER_SHARE.sentence_count(document):,}. Ranked so far: "
            f"{len(ranked)}."
        )

        def toggle(index: int) -> None:
            select_sentence(index)
            change(lambda work: work.toggle_ranked(name, document.lines[index]))

        items = [
            {"index": index, "text": document.lines[index], "note": f"Rank {place}", "buttons": {"remove": "Remove"}}
            for place, index in enumerate(ranked, 1)
        ]
        views.sentence_list("ranked", items, {"remove": toggle})
        for number, (other, wordings) in enumerate(work.assessors.items()):
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                show.small(f"{other}: {len(wordings)} ranked")
                widgets.edit_button(
                    "Delete ranking",
                    partial(Work.without_assessor, name=other),
                    key=f"assessor-{number}",
                    type="tertiary",
                )
    with right:
        views.document_view("assessed", ranked, numbered=True, actions={"select": toggle})


def verdict(compared: Comparison) -> None:
    work = session().work
    length = (
        f"Every summary is cut at {compared.budget:,} words."
        if work.protocol == DEFAULT_PROTOCOL
        else PROTOCOLS[work.protocol]
    )
    if not compared.references:
        show.notice(
            f"{NO_REFERENCE} Paste or upload one above, "
            f"or switch on “Be the assessor” and rank the sentences yourself. {length}"
        )
        return
    if compared.leaders:
        show.section(f"Highest ROUGE-1 F1 here: {', '.join(map(method_label, compared.leaders))}")
    notes = [length, "One document proves little; the Corpus page tests many.", DISCLAIMER if work.sample else ""]
    show.small(" ".join([*notes, "The tuned threshold is left out; the default stands in." if work.tuned else ""]))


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

    def apart(reference: Reference) -> None:
        show.section(f"Against {reference.name}")
        show.table(_score_rows(compared.against(reference)), "numbers")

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


def side_by_side(compared: Comparison) -> None:
    legend = "Shaded words match a reference; underlined ones match as a pair. " if compared.references else ""
    long = any(len(entry.extract.text) > SHOWN_CHARACTERS for entry in compared.entries.values())
    cut = f" The first {SHOWN_CHARACTERS:,} characters of each are shown; all are scored." if long else ""
    show.section("The summaries", f"{legend}Sentences stand in rank order, and the last may be cut.{cut}")
    cards = [
        f'<div class="card"><b>{escape(reference.name)}</b><p dir="auto">{escape(reference.text)}</p></div>'
        for reference in compared.references
    ]
    cards += [
        f'<div class="card" style="--colour:{method_colour(key)}"><b>{escape(method_label(key))}</b>'
        f'<p dir="auto">{show.marked(entry.marked)}</p>'
        f'<p class="small">Redundancy {entry.redundancy:.0%} · spread {entry.spread:.0%}</p></div>'
        for key, entry in compared.entries.items()
    ]
    st.html(f'<div class="cards">{"".join(cards)}</div>')
    show.small(
        "Redundancy is the share of a summary's words that another of its sentences already used. "
        "Spread is 100% when its sentences all come from different tenths of the document."
    )


def selected_ranks(compared: Comparison) -> None:
    index = session().selected
    if index is not None:
        show.small(f"Sentence {index + 1}: {compared.document.lines[index][:600]}")
        ranks = (
            f"{method_label(key)} {entry.order.tolist().index(index) + 1}" for key, entry in compared.entries.items()
        )
        show.small("Its rank: " + " · ".join(ranks))


def details(compared: Comparison) -> None:
    with st.expander("Signatures and notices"):
        show.table(
            [{"Method": method_label(key), "Signature": entry.signature} for key, entry in compared.entries.items()]
        )
        show.notices(compared.notices)
    name = file_name(compared.document.name, "comparison.csv")
    st.download_button(
        "Download as CSV",
        lambda: as_file(as_csv(comparison_rows(compared)), ".csv"),
        name,
        "text/csv",
        on_click="ignore",
    )
