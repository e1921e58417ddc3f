"""Summarizer Lab: extractive summaries that show why each sentence was chosen."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from summarizer.errors import SummarizerError
from summarizer.version import VERSION

if TYPE_CHECKING:
    from summarizer.document import Document
    from summarizer.evaluation.comparison import compare
    from summarizer.evaluation.journal import read_results
    from summarizer.evaluation.rouge import rouge
    from summarizer.evaluation.run import evaluate
    from summarizer.explore.ask import ask
    from summarizer.explore.check import check
    from summarizer.explore.outline import outline
    from summarizer.readers import read, read_url
    from summarizer.summary import Summary, summarize
    from summarizer.summary.digest import digest
    from summarizer.summary.export import export

__version__ = VERSION
__all__ = [
    "Document",
    "SummarizerError",
    "Summary",
    "ask",
    "check",
    "compare",
    "digest",
    "evaluate",
    "export",
    "outline",
    "read",
    "read_results",
    "read_url",
    "rouge",
    "summarize",
]

# Loaded on first use, so that `summarizer --help` does not wait for SciPy.
_HOMES = {
    "Document": "document",
    "Summary": "summary",
    "ask": "explore.ask",
    "compare": "evaluation.comparison",
    "check": "explore.check",
    "digest": "summary.digest",
    "export": "summary.export",
    "outline": "explore.outline",
    "evaluate": "evaluation.run",
    "read": "readers",
    "read_results": "evaluation.journal",
    "read_url": "readers",
    "rouge": "evaluation.rouge",
    "summarize": "summary",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
