"""The open document beside a page's results: as text, or as its original pages."""

import base64
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from summarizer.dashboard.common import views, widgets
from summarizer.dashboard.common.state import Visit, do, remember, session
from summarizer.document import Passage, Sentence
from summarizer.explore.original import has_pages, original_page

_VIEW, _TEXT, _ORIGINAL = "show", "Text", "Original pages"


def _sources_with_pages() -> list[int]:
    sources = session().document.sources
    return remember("sources with pages", lambda: [number for number, one in enumerate(sources) if has_pages(one)])


def cited(index: int) -> dict[str, Any]:
    """A sentence as an item of a list, with a citation that opens its page."""
    document = session().document
    return {"index": index, "text": document.lines[index], **citation_of(document.sentences[index])}


def citation_of(sentence: Sentence) -> dict[str, Any]:
    """What a list needs to cite a sentence or a passage."""
    return {"note": session().document.place_of(sentence, brief=True), "on_page": _page_of(sentence) is not None}


def _page_of(sentence: Sentence) -> tuple[int, int] | None:
    """The number of its source and its page, where that can be shown."""
    source = session().document.paragraphs[sentence.paragraph].source
    return (source, sentence.page or 1) if sentence.boxes and source in _sources_with_pages() else None


def _open_passage(visit: Visit, start: int) -> None:
    visit.select_passage(start)
    visit.view[_VIEW] = _ORIGINAL


def _open_page(visit: Visit, index: int) -> None:
    visit.select(index, asking_why=False)
    visit.view[_VIEW] = _ORIGINAL


def _find(visit: Visit, term: str) -> None:
    visit.finding, visit.view[_VIEW] = (str(term), visit.actions_done), _TEXT


def actions() -> views.Actions:
    """What a list beside the document needs for its citations and terms."""
    return {
        "cite": lambda index: do(partial(_open_page, index=index)),
        "select passage": lambda start: do(partial(Visit.select_passage, start=start)),
        "cite passage": lambda start: do(partial(_open_passage, start=start)),
        "find": lambda term: do(partial(_find, term=term)),
    }


def draw(
    picks: Sequence[int],
    handlers: views.Actions,
    pinned: Sequence[int] = (),
    excluded: Sequence[int] = (),
    passages: Sequence[Passage] = (),
) -> None:
    """The document with `picks` and `passages` highlighted."""
    visit, shown = session(), _TEXT
    with st.container():
        if _sources_with_pages():
            settings = {"required": True, "label_visibility": "collapsed"}
            shown = widgets.linked(st.segmented_control, "Show", _VIEW, [_TEXT, _ORIGINAL], _TEXT, **settings)
    # Among several sources, the selected sentence may lie in one that has no pages.
    has_place = visit.page or visit.selection is None or _page_of(visit.selection)
    if shown == _ORIGINAL and has_place:
        _original(picks, handlers, pinned, excluded, passages)
    else:
        views.document_view("document", picks, pinned=pinned, excluded=excluded, passages=passages, actions=handlers)


def _original(
    picks: Sequence[int],
    handlers: views.Actions,
    pinned: Sequence[int],
    excluded: Sequence[int],
    passages: Sequence[Passage],
) -> None:
    visit, document, sources = session(), session().document, _sources_with_pages()
    wanted = filter(None, [visit.selection, *(document.sentences[index] for index in picks), *passages])
    source, number = visit.page or next(filter(None, map(_page_of, wanted)), (sources[0], 1))
    count, place = document.sources[source].page_count or 1, sources.index(source)
    page = remember(("page", source, number), lambda: original_page(document, number, source), "Drawing the page…")

    def turn(wanted: int) -> None:
        """Past either end lies the next source."""
        other = sources[min(max(place + (wanted > count) - (wanted < 1), 0), len(sources) - 1)]
        last = document.sources[other].page_count or 1
        shown = (source, min(max(wanted, 1), count)) if other == source else (other, 1 if wanted > count else last)
        do(lambda visit: setattr(visit, "page", shown))

    def staying(handler: Callable[[Any], object], index: int) -> None:
        """A sentence may have begun on the page before, which selecting it would otherwise turn to."""
        handler(index)
        turn(number)

    data = {
        "image": f"data:image/jpeg;base64,{base64.b64encode(page.jpeg).decode()}",
        "size": page.size,
        "places": list(page.places.items()),
        "passages": [[one.start, page.lines_of(one)] for one in passages],
        "page": number,
        "pages": count,
        "label": f"of {count:,}" + f" · {document.sources[source].name}" * (len(document.sources) > 1),
        "has_previous": number > 1 or place > 0,
        "has_next": number < count or source != sources[-1],
        "picks": list(picks),
        "pinned": list(pinned),
        "excluded": list(excluded),
    }
    own = {name: partial(staying, handler) for name, handler in {**handlers, "point": handlers["select"]}.items()}
    views.original_view("original", data, {**own, "turn": turn})
