"""The brief: the summary that a work's method, length, pins and removals give, or the one that it was saved with."""

from dataclasses import replace

from summarizer.document import Document
from summarizer.evaluation.comparison import Ranker
from summarizer.summary import Summary, select
from summarizer.workspace.marks import Mark, marked
from summarizer.workspace.work import SavedBrief, Work

_AS_SAVED = "This is the brief as it was saved. This release ranks otherwise, and may change it once you edit it."
_ALL_REMOVED = "You have removed every sentence. Press Undo or Reset, or restore one in the document."


def brief_of(work: Work, document: Document | None = None, rank: Ranker | None = None) -> Summary:
    """`document` must be what `work.read()` gives. `rank` lets a caller reuse rankings."""
    document, method = document or work.read(), work.brief_method
    budget = work.length.budget(document)
    ranking = rank(method, document, budget) if rank else method.rank(document, budget)
    pinned = marked(work.pinned, document)
    removed = marked(work.excluded, document)
    # Or a removed sentence would come back as its own repeat.
    excluded = sorted({*removed, *document.originals[removed].tolist()} - set(pinned))
    if not pinned and set(excluded) >= set(document.originals.tolist()):
        return Summary(document, method, ranking, work.length, (), (), tuple(excluded), (_ALL_REMOVED,))
    summary = select(document, method, ranking, work.length, pinned, excluded)
    saved = work.saved_brief
    if saved is None or saved.choices != work.brief_choices:
        return summary
    selected = tuple(sorted(marked(saved.sentences, document)))
    if selected == summary.selected:
        return summary
    return replace(summary, selected=selected, notices=(*document.notices, _AS_SAVED), saved_signature=saved.signature)


def with_brief(work: Work, brief: Summary) -> Work:
    """The work, remembering the sentences of its brief."""
    if work.saved_brief and work.saved_brief.choices == work.brief_choices:
        return work
    sentences = tuple(Mark.on(brief.document, index) for index in brief.selected)
    return replace(work, saved_brief=SavedBrief(sentences, brief.signature, work.brief_choices))
