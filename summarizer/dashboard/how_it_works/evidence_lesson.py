"""The lesson on subjective-logic opinions."""

from collections.abc import Iterable
from fractions import Fraction

from summarizer.dashboard.common import show
from summarizer.dashboard.how_it_works.charts import event_growth
from summarizer.dashboard.how_it_works.events import MOST_EVENTS, Event, list_events
from summarizer.dashboard.how_it_works.parts import (
    choose_sentence,
    explain_repeats,
    numbered,
    step,
    words_of,
    words_table,
    working,
)
from summarizer.document import Document
from summarizer.languages.characters import SUPERSCRIPTS
from summarizer.methods.evidence import Evidence, EvidenceExplanation
from summarizer.methods.evidence.frame import LETTERS
from summarizer.summary import summarize

EXAMPLE = "Apple banana. Banana cherry mango. Mango. Lemon."
_MEANINGS = {
    "belief": "Belief b: wholly inside it",
    "disbelief": "Disbelief d: wholly outside it",
    "uncertainty": "Uncertainty u: partly inside it",
}
_LONGEST_NUMBER = 15  # digits
_LONG_SENTENCE = 25  # words


def _chips(events: Iterable[Event], role: str = "", total: int | None = None) -> show.Markup:
    def chip(event: Event) -> str:
        size = f"{event.frequency}/{_count(total)}" if total else f"×{event.frequency}"
        return f'<span class="event {role}">{show.safe(" + ".join(event.words))} <b>{size}</b></span>'

    return show.Markup("".join(map(chip, events)))


def _count(number: int | Fraction) -> str:
    digits = str(round(number))
    if len(digits) > _LONGEST_NUMBER:
        return f"{digits[0]}.{digits[1:4]}×10^{len(digits) - 1}"
    return f"{int(number):,}" if number == int(number) else f"{float(number):,.3f}"


def teach(document: Document) -> None:
    """Draw the lesson."""
    summary = summarize(document, Evidence(reduction="all"), sentences=1)
    explanation: EvidenceExplanation = summary.ranking.explanation
    frame = explanation.frame
    step("1. Words", "Drop the function words, such as “the”. What is left of each sentence is its evidence.")
    words_table(document)
    if not frame.total:
        show.notices(summary.ranking.notices)
        return

    events, all_listed = list_events(document, frame.total), frame.total <= MOST_EVENTS
    step(
        "2. Events",
        "Every set of words that occur together in a sentence is an event. Count how often each occurs."
        + ("" if all_listed else " This text has too many to list, so here are some."),
    )
    show.paragraph(_chips(events))
    step(
        "3. Mass",
        "A sentence of n different words holds 2ⁿ − 1 events. Words that it repeats form a further layer, which is "
        "counted in the same way. All the counts sum to Z, and an event's mass is its count over Z.",
    )
    sizes = [len(layer.terms) for layer in frame.layer_counts(0)]
    powers = " + ".join(f"(2{str(n).translate(SUPERSCRIPTS)} − 1)" for n in sizes)
    working(f"{powers} = {' + '.join(_count(frame.events(n)) for n in sizes)}, so Z = {_count(frame.total)}")
    show.paragraph(_chips(events, total=frame.total))

    step("4. One sentence's opinion", "Choose a sentence. Each event lies inside it, outside it, or across its edge.")
    index = choose_sentence(document)
    working(document.lines[index])
    _events_by_role(explanation, index, events, all_listed)
    _closed_form(explanation, index)

    step("5. The ranking", "Sentences rank by expectation. Where two tie, the less uncertain one goes first.")
    show.table(
        [
            {
                "Sentence": numbered(document, index),
                **{LETTERS[name]: f"{value:.3f}" for name, value in explanation.opinions.row(index).items()},
                "Rank": rank,
            }
            for rank, index in enumerate(summary.ranking.order, 1)
        ]
    )
    explain_repeats(document)
    step(
        "6. Why nobody should list the events",
        f"A sentence of {_LONG_SENTENCE} different words holds {frame.events(_LONG_SENTENCE):,} events. The table in "
        "step 4 counts them without listing one. That is the closed form, and it gives the same numbers.",
    )
    show.chart(event_growth(frame).enlarged(), "growth")


def _events_by_role(explanation: EvidenceExplanation, index: int, events: list[Event], all_listed: bool) -> None:
    opinion, words = explanation.opinions.row(index), words_of(explanation.document, index)
    show.table(
        [
            {
                "Sum of the mass of events": meaning,
                "Events" if all_listed else "Some of them": _chips(
                    (event for event in events if event.role(words) == role), role, explanation.frame.total
                ),
                "Sum": f"{opinion[role]:.3f}",
            }
            for role, meaning in _MEANINGS.items()
        ]
    )
    show.paragraph(
        "The base rate a says how much of the uncertainty to count in the sentence's favour. For each uncertain "
        "event, take the share of its words that the sentence holds. Then a is the mean of those shares, each "
        "counted as often as its event occurs."
    )
    uncertain = [event for event in events if event.role(words) == "uncertainty" for _ in range(event.frequency)]
    if all_listed and uncertain:
        shares = " + ".join(str(event.share_in(words)) for event in uncertain)
        working(f"a = ({shares}) / {len(uncertain)} = {opinion['base_rate']:.3f}")


def _closed_form(explanation: EvidenceExplanation, index: int) -> None:
    opinion, total = explanation.opinions.row(index), _count(explanation.frame.total)
    layers = explanation.frame.layer_counts(index)
    show.paragraph(
        "No event need be listed for this. If the sentence holds c of a layer's n words, then 2ᶜ − 1 of the layer's "
        "events lie inside it, 2ⁿ⁻ᶜ − 1 lie outside it, and the rest lie across its edge. The shares of those last "
        "ones sum to (2ⁿ − 1) × c/n, less the events inside."
    )
    columns = {"Inside": "inside", "Outside": "outside", "Across": "straddling", "Their shares": "held"}
    sums = {name: sum(getattr(layer, name) for layer in layers) for name in columns.values()}
    rows: list[dict[str, object]] = [
        {
            "Layer": f"{layer.sentence + 1}. {', '.join(explanation.words[term] for term in layer.terms)}",
            "n": len(layer.terms),
            "c": layer.shared,
            **{heading: _count(getattr(layer, name)) for heading, name in columns.items()},
        }
        for layer in layers
    ]
    show.table(
        [*rows, {"Layer": "Sum", "n": "", "c": "", **{head: _count(sums[name]) for head, name in columns.items()}}]
    )
    for role, name in zip(_MEANINGS, ("inside", "outside", "straddling"), strict=True):
        working(f"{LETTERS[role]} = {_count(sums[name])} / {total} = {opinion[role]:.3f}")
    if sums["straddling"]:
        working(f"a = {_count(sums['held'])} / {_count(sums['straddling'])} = {opinion['base_rate']:.3f}")
    else:
        held = len(words_of(explanation.document, index))
        working(
            f"No event is uncertain, so a is its share of all words: {held} / {len(explanation.words)} = "
            f"{opinion['base_rate']:.3f}"
        )
    working("E = b + a × u = {belief:.3f} + {base_rate:.3f} × {uncertainty:.3f} = {expectation:.3f}".format(**opinion))
