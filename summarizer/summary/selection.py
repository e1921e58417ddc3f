"""Filling a length from a ranking, after the user's pins."""

import numbers
from collections.abc import Iterable
from typing import Any

import numpy as np

from summarizer.document import Document
from summarizer.errors import OptionError
from summarizer.methods.base import Method, Ranking
from summarizer.summary.length import Length
from summarizer.summary.result import Summary

_NEARLY_FULL = 0.8  # of a limit in words


def select(
    document: Document,
    method: Method,
    ranking: Ranking[Any],
    length: Length,
    pin: Iterable[int] | None = None,
    exclude: Iterable[int] | None = None,
) -> Summary:
    """Fill the length from a ranking, after the pins."""
    pinned, excluded = _indices("pin", pin, document), _indices("exclude", exclude, document)
    if both := sorted(set(pinned) & set(excluded)):
        raise OptionError(f"Sentence {both[0]} is in both pin and exclude. Leave it in one of them.")
    barred = document.repeats.copy()
    barred[[*excluded, *document.originals[list(pinned)]]] = True
    candidates = ranking.order[~barred[ranking.order]].tolist()
    if not (pinned or candidates):
        raise OptionError("Every sentence is excluded. Leave at least one.")

    unsupported = np.zeros(len(document), bool) if ranking.unsupported is None else ranking.unsupported
    notices = [*document.notices, *ranking.notices]
    if (count := length.sentence_count(document)) is not None:
        chosen = [*pinned, *candidates[: max(0, count - len(pinned))]]
        over = len(pinned) > count
        if padding := int(unsupported[chosen[len(pinned) :]].sum()):
            notices.append(
                f"No evidence speaks for {padding} of the sentences. They only make up the number asked for."
            )
    else:
        limit, order = length.budget(document), candidates
        if ranking.around and (pinned or excluded) and limit < document.words:
            order = [index for index in ranking.around(ranking.order.tolist(), pinned, excluded) if not barred[index]]
        supported = [index for index in order if not unsupported[index]]
        chosen = _fill(document, list(pinned), supported, limit, method.full_enough, ranking) or candidates[:1]
        over = document.lengths[chosen].sum() > length.budget(document)
    if over and pinned:
        notices.append("The pinned sentences alone are longer than the limit. Unpin some, or raise the length.")
    elif over:
        notices.append(
            f"No sentence fits the limit of {length.budget(document)} words, so the best one is given whole."
        )
    return Summary(document, method, ranking, length, tuple(sorted(chosen)), pinned, excluded, tuple(notices))


def _fill(
    document: Document, pinned: list[int], candidates: list[int], limit: int, enough: float, ranking: Ranking[Any]
) -> list[int]:
    lengths, chosen = document.lengths.tolist(), dict.fromkeys(pinned)
    needs, padding = ranking.needs, ranking.padding
    used = sum(lengths[index] for index in chosen)
    for index in candidates:
        # A limit that holds the whole document leaves no scraps to avoid.
        if used >= enough * limit and limit < document.words:
            break
        dangles = needs is not None and needs[index] >= 0 and needs[index] not in chosen
        pads = padding is not None and padding[index] and used >= _NEARLY_FULL * limit
        if used + lengths[index] <= limit and not ((dangles or pads) and limit < document.words):
            chosen[index] = None
            used += lengths[index]
    return list(chosen)


def _indices(name: str, given: Iterable[int] | None, document: Document) -> tuple[int, ...]:
    indices = list(given) if isinstance(given, Iterable) else [] if given is None else [None]
    for index in indices:
        if isinstance(index, bool) or not isinstance(index, numbers.Integral) or not 0 <= int(index) < len(document):
            raise OptionError(f"{name} takes a list of sentence indices from 0 to {len(document) - 1}, not {given!r}.")
    return tuple(sorted({int(index) for index in indices if index is not None}))
