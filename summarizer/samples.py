"""The sample documents, and where the dashboard's own files are."""

from functools import cache
from pathlib import Path

from summarizer.evaluation.corpus import read_corpus
from summarizer.evaluation.corpus.item import Item

_PACKAGED = Path(__file__).parent / "_app"
# A wheel carries the dashboard inside the package; a checkout has it beside the package.
APP_FOLDER = _PACKAGED if (_PACKAGED / "app.py").exists() else Path(__file__).parent.parent
DEFAULT_SAMPLE = "news-flood-barrier"
DISCLAIMER = "The samples are fictional and model-written. Their scores are no evidence about the methods."


@cache
def samples() -> dict[str, Item]:
    return {item.id: item for item in read_corpus(APP_FOLDER / "sample_docs")}


def sample_label(name: str) -> str:
    """ "news-flood-barrier" as "News: flood barrier"."""
    kind, _, topic = name.partition("-")
    return f"{kind.capitalize()}: {topic.replace('-', ' ')}"
