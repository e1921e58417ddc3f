"""Scores that are kept in memory by document and method, so that a changed or interrupted run repeats none."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.scoring import Result, Settings, score_item
from summarizer.methods.base import Method

_KEPT_METHODS = 80  # enough for every method and two sweeps


class ResumableRun:
    """The runs over one corpus."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        # By settings and the number of the item: a result that holds the method, and its key in there.
        self._known: dict[tuple[Method, Protocol, str | None], dict[int, tuple[Result, str]]] = {}

    def evaluate(self, settings: Settings, progress: Callable[[int, int], object]) -> Evaluation:
        """Score what is missing. `progress` gets the documents done and their total, and may raise to stop the run."""
        known = {key: self._of(method, settings) for key, method in settings.methods.items()}
        for number, item in enumerate(self.items):
            if missing := {key: method for key, method in settings.methods.items() if number not in known[key]}:
                progress(number, len(self.items))
                result = score_item(item.loaded(), replace(settings, methods=missing))
                for key in missing:
                    known[key][number] = result, key
        results = [_merged({key: found[n] for key, found in known.items()}) for n in range(len(self.items))]
        return Evaluation.of(results, settings.signatures, 0, settings.ceilings)

    def _of(self, method: Method, settings: Settings) -> dict[int, tuple[Result, str]]:
        key = method, settings.protocol, settings.language
        self._known[key] = found = self._known.pop(key, {})
        if len(self._known) > _KEPT_METHODS:
            del self._known[next(iter(self._known))]
        return found


def _merged(parts: dict[str, tuple[Result, str]]) -> Result:
    first = next((result for result, _ in parts.values() if result.error), next(iter(parts.values()))[0])
    if first.error:
        return first
    return replace(
        first,
        scores={key: result.scores[its_key] for key, (result, its_key) in parts.items()},
        fallbacks={key: result.fallbacks[its] for key, (result, its) in parts.items() if its in result.fallbacks},
        traits={key: result.traits[its_key] for key, (result, its_key) in parts.items()},
    )
