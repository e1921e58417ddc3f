"""The panel with the document's key terms and sections."""

from functools import partial
from itertools import count
from typing import Any

from summarizer.dashboard.common import reader, show, views, widgets
from summarizer.dashboard.common.state import do, remember, session
from summarizer.dashboard.summarize import editing
from summarizer.errors import SummarizerError
from summarizer.explore.outline import Outline, outline
from summarizer.summary import Summary, summarize
from summarizer.summary.export import with_citations

_MOST_LISTED = 400


def draw(summary: Summary) -> None:
    """The whole outline, or the summary of the part that is open."""
    try:
        found = remember("outline", lambda: outline(summary.document), "Finding the outline…")
    except SummarizerError as error:
        show.error(str(error))
        return
    if number := session().section:
        _section(found, number, summary)
        return
    show.small("Key terms. Click one to mark it in the text.")
    views.term_list("terms", found.terms, reader.actions())
    several, topics = len(summary.document.sources) > 1, count(1)
    items = [
        {
            "index": part.indices.start,
            "value": part.number,
            "level": part.level,
            "label": part.title or f"Topic {next(topics)}",
            "text": summary.document.lines[part.best.index],
            "terms": part.terms,
            "note": f"{part.best.source}, " * several + found.place_of(part),
            "buttons": {"open": "Summarize"},
        }
        for part in found.sections[:_MOST_LISTED]
    ]
    views.sentence_list("outline", items, {**editing.actions(), "open": partial(_open, found)})
    if len(found.sections) > _MOST_LISTED:
        show.small(f"The first {_MOST_LISTED} parts are listed. Choose a range of pages to see the others.")


def _open(found: Outline, number: int) -> None:
    do(lambda visit: setattr(visit, "section", number))
    editing.actions()["select"](found.sections[number - 1].indices.start)


def _section(found: Outline, number: int, brief: Summary) -> None:
    part, method, length = found.sections[number - 1], session().work.configured(brief.method.name), brief.length
    widgets.action_button("Back to the outline", lambda visit: setattr(visit, "section", None), type="tertiary")
    amount: dict[str, Any] = {length.unit: length.amount} if length.unit else {}
    alone = remember(("section", number, method, length), lambda: summarize(found.section(number), method, **amount))
    show.section(part.label, f"{found.place_of(part)} · {alone.caption}")
    items = [editing.pinnable(part.indices[index], brief) for index in alone.selected[:_MOST_LISTED]]
    views.sentence_list(
        "section", items, editing.actions(), {"Copy with citations": with_citations(alone)}, reveals=True
    )
