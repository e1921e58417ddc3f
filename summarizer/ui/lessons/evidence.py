"""The lesson on subjective-logic opinions."""

from collections.abc import Iterable

import streamlit as st

from summarizer.charts.lessons import event_growth
from summarizer.lessons import MOST_EVENTS, Event, events_by_role, list_events, words_of
from summarizer.methods.evidence import EvidenceExplanation
from summarizer.methods.evidence.frame import LETTERS
from summarizer.summary import summarize
from summarizer.ui import show
from summarizer.ui.lessons.parts import choose_sentence, lesson_document, step

_EXAMPLE = "Apple banana. Banana cherry mango. Mango. Lemon."
_MEANINGS = {
    "belief": "Belief b: wholly inside it",
    "disbelief": "Disbelief d: wholly outside it",
    "uncertainty": "Uncertainty u: partly inside it",
}


def _chips(events: Iterable[Event], role: str = "", total: int | None = None) -> show.Markup:
    def chip(event: Event) -> str:
        size = f"{event.frequency}/{total}" if total else f"×{event.frequency}"
        return f'<span class="event {role}">{show.safe(" + ".join(event.words))} <b>{size}</b></span>'

    return show.Markup("".join(map(chip, events)))


def _count(number: int) -> str:
    return f"{number:,}" if number < 10**15 else f"about 10^{len(str(number)) - 1}"


def teach() -> None:
    document = lesson_document("evidence", _EXAMPLE)
    summary = summarize(document, "evidence", reduction="all", sentences=1)
    explanation: EvidenceExplanation = summary.ranking.explanation
    events, total = list_events(explanation), explanation.frame.total

    step("1. Words", "Drop the function words, such as “the”. What is left of each sentence is its evidence.")
    show.table(
        [
            {"Sentence": f"{i + 1}. {line}", "Words": ", ".join(words_of(document, i))}
            for i, line in enumerate(document.lines)
        ]
    )

    step("2. Events", "Every set of words that occur together in a sentence is an event. Count how often each occurs.")
    if events is None:
        show.notice(
            f"This text's events occur {_count(total)} times, and at most {MOST_EVENTS} are listed. The numbers "
            "below are still exact."
        )
    else:
        st.html(f"<p>{_chips(events)}</p>")
    step(
        "3. Mass",
        f"The counts sum to Z = {_count(total)}. An event's mass is its count over Z, so all masses sum to 1.",
    )
    if events:
        st.html(f"<p>{_chips(events, total=total)}</p>")

    step("4. One sentence's opinion", "Choose a sentence. Each event lies inside it, outside it, or across its edge.")
    _opinion(explanation, choose_sentence(document, "evidence"), events)

    step("5. The ranking", "Sentences rank by expectation. Where two tie, the less uncertain one goes first.")
    show.table(
        [
            {
                "Rank": rank,
                "Sentence": f"{index + 1}. {document.lines[index]}",
                **{LETTERS[name]: f"{value:.3f}" for name, value in explanation.opinions.row(index).items()},
            }
            for rank, index in enumerate(summary.ranking.order, 1)
        ]
    )

    step(
        "6. Why nobody should list the events",
        f"A sentence of n different words holds 2ⁿ − 1 events: {explanation.frame.events(25):,} for 25 words. But "
        "they can be counted without being listed. If another sentence shares c of those n words, then 2ᶜ − 1 "
        "events lie inside it, 2ⁿ⁻ᶜ − 1 lie outside it, and the rest lie across its edge. That is the closed "
        "form, and it gives the same numbers.",
    )
    show.chart(event_growth(explanation.frame).enlarged(), "growth")


def _opinion(explanation: EvidenceExplanation, index: int, events: list[Event] | None) -> None:
    opinion, total = explanation.opinions.row(index), explanation.frame.total
    by_role = events_by_role(events or [], words_of(explanation.document, index))
    st.html(f"<p><b>{show.safe(explanation.document.lines[index])}</b></p>")
    show.table(
        [
            {
                "Sum of the mass of events": meaning,
                **({"Events": _chips(by_role[role], role, total)} if events else {}),
                "Sum": f"{opinion[role]:.3f}",
            }
            for role, meaning in _MEANINGS.items()
        ]
    )
    st.html(
        "<p>The base rate <b>a = {base_rate:.3f}</b> is the share of the uncertain events' words that the "
        "sentence holds. It says how much of the uncertainty to count in the sentence's favour:</p>"
        "<p><b>E = b + a × u = {belief:.3f} + {base_rate:.3f} × {uncertainty:.3f} = {expectation:.3f}</b></p>".format(
            **opinion
        )
    )
