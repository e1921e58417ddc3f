"""The sample documents."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from summarizer.evaluation.corpus import read_corpus
from summarizer.evaluation.corpus.item import File, Item
from summarizer.folders import APP_FOLDER

DEFAULT_SAMPLE = "news-flood-barrier"
DISCLAIMER = "The samples are fictional and model-written. Their scores are no evidence about the methods."
_FAULTY_SUMMARY = """\
- **Decision:** Marlow Quay's council voted 19 to 12 to build a £48 million flood barrier across the River Senn.
- The national flood fund will pay £41 million of the cost.
- Fishing crews are not opposed to the barrier.
- Ines Harrow said that "a vote will keep everyone dry".
- Tourism is expected to recover quickly once the scaffolding comes down.
"""


@cache
def samples() -> dict[str, Item]:
    """Each sample with its references, by name."""
    items = read_corpus(APP_FOLDER / "sample_docs")
    return {item.id: replace(item, texts=_decoded(item.texts), references=_decoded(item.references)) for item in items}


def _decoded(files: Iterable[str | File]) -> tuple[str, ...]:
    """They are known to be UTF-8, and detecting that would hold up the first page."""
    return tuple(file.data.decode() for file in files if isinstance(file, File))


def sample_label(name: str) -> str:
    """ "news-flood-barrier" as "News: flood barrier"."""
    kind, _, topic = name.partition("-")
    return f"{kind.capitalize()}: {topic.replace('-', ' ')}"


def summary_to_check(name: str) -> str:
    """A summary that shows the Check page at work on a sample. The first sample's has faults on purpose."""
    return _FAULTY_SUMMARY if name == DEFAULT_SAMPLE else samples()[name].reference_texts()[0]
