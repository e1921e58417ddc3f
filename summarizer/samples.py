"""The sample documents."""

from functools import cache

from summarizer.evaluation.corpus import read_corpus
from summarizer.evaluation.corpus.item import Item
from summarizer.folders import APP_FOLDER

DEFAULT_SAMPLE = "news-flood-barrier"
DISCLAIMER = "The samples are fictional and model-written. Their scores are no evidence about the methods."


@cache
def samples() -> dict[str, Item]:
    return {item.id: item for item in read_corpus(APP_FOLDER / "sample_docs")}


def sample_label(name: str) -> str:
    """ "news-flood-barrier" as "News: flood barrier"."""
    kind, _, topic = name.partition("-")
    return f"{kind.capitalize()}: {topic.replace('-', ' ')}"
