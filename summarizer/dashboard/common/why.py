"""The panel that says why a sentence scored as it did."""

from collections.abc import Callable, Mapping, Sequence
from html import escape

import streamlit as st

from summarizer.dashboard.common import show, widgets
from summarizer.dashboard.common.state import ranking, session
from summarizer.languages.direction import html_direction
from summarizer.methods.base import Reason
from summarizer.methods.evidence import Evidence
from summarizer.summary import Summary

_MOST_PARTS = 8
_LONGEST_QUOTATION = 3000  # characters


def why_selected(
    summary: Summary, border: bool = True, standing: Callable[[int], str] | None = None, folded: bool = False
) -> None:
    """Of the selected sentence; until there is one, of the best.

    `standing` says if a sentence is in the summary. With `folded`, the figures wait until a sentence is selected.
    """
    selected = session().selected
    index = int(summary.ranking.order[0]) if selected is None else selected
    evidence = ranking(session().work.configured(Evidence.name), summary.document, 0).explanation
    with st.container(border=border, key="why", gap="xsmall"):
        if session().asking_why:
            widgets.action_button("Close", lambda visit: visit.select(index, False), key="close-why", type="tertiary")
        show.section(f"Why sentence {index + 1}?", "Or click another." if selected is None else "")
        opinion, stands = _opinion(evidence.opinion(index)), standing(index) if standing else ""
        text = explained(summary, index, opinion, stands, folded and selected is None)
        st.html(f'<div class="why">{text}</div>')


def explained(summary: Summary, index: int, opinion: str = "", standing: str = "", folded: bool = False) -> str:
    """The sentence, its rank and the parts of its score, as HTML."""
    document, ranked = summary.document, summary.ranking
    facts = (
        f"<b>Rank {ranked.ranks[index]:,} of {len(document):,}</b> by {summary.method.label} · "
        f"score {ranked.scores[index]:.3g} · {standing or _standing(summary, index)}"
    )
    working = _reason(ranked.explanation.reason(index)) + opinion
    if folded:
        working = f"<details><summary>How it got that score</summary>{working}</details>"
    return (
        f'<blockquote dir="{html_direction(document.lines[index])}">'
        f"{escape(document.lines[index][:_LONGEST_QUOTATION])}</blockquote>"
        f'<p class="small">{escape(document.citation(index))}</p>'
        f"<p>{facts}</p>{working}"
    )


def _standing(summary: Summary, index: int) -> str:
    if index in summary.selected:
        return "pinned by you" if index in summary.pinned else "in the summary"
    if index in summary.excluded:
        return "removed by you"
    if summary.document.repeats[index]:
        return f"a repeat of sentence {summary.document.originals[index] + 1}, so never chosen"
    if summary.ranking.unsupported is not None and summary.ranking.unsupported[index]:
        return "not in the summary, as no evidence speaks for it"
    return (
        "passed over, as it did not fit the length or the other sentences"
        if summary.passed_over(index)
        else "not in the summary"
    )


def _reason(reason: Reason) -> str:
    notes = "".join(f'<p class="small">{escape(note)}</p>' for note in reason.notes)
    return f"<p>{escape(reason.text)}</p>{_bars(reason.parts)}{notes}"


def _bars(parts: Sequence[tuple[str, float]]) -> str:
    if len(parts) > _MOST_PARTS:
        rest = parts[_MOST_PARTS - 1 :]
        parts = [*parts[: _MOST_PARTS - 1], (f"({len(rest)} more)", sum(size for _, size in rest))]
    largest = max((abs(size) for _, size in parts), default=0) or 1
    rows = (
        f'<span>{escape(label)}</span><i class="{"negative" * (size < 0)}" style="width:{abs(size) / largest:.0%}"></i>'
        f"<span>{size + 0:.3g}</span>"
        for label, size in parts
    )
    return f'<div class="bars">{"".join(rows)}</div>'


def _opinion(opinion: Mapping[str, float]) -> str:
    bar = "".join(
        f'<i class="{part}" style="width:{opinion[part]:.1%}"></i>' for part in ("belief", "uncertainty", "disbelief")
    )
    figures = (
        "belief {belief:.2f} · uncertainty {uncertainty:.2f} · disbelief {disbelief:.2f} · "
        "base rate {base_rate:.2f} · expectation {expectation:.2f}"
    ).format(**opinion)
    return f'<div class="opinion">{bar}</div><p class="small">Its opinion by the Evidence method: {figures}</p>'
