"""Protocols: how a ranking becomes the text that is scored."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from summarizer.document import Document
from summarizer.errors import OptionError
from summarizer.metrics.rouge import Tokenized
from summarizer.summary import LENGTHS, Length
from summarizer.text.plain import plain_blocks
from summarizer.text.sentences import sentence_spans
from summarizer.text.words import count_words, first_words

PROTOCOLS = {
    "equal-length": "Every summary is cut at the references' mean length, or at a fixed number of words.",
    "100-words": "The evidence paper's first: summaries and references are both cut at 100 words.",
    "30-percent": "The evidence paper's second: the top 30% of the sentences, uncut, so lengths differ.",
}
DEFAULT_PROTOCOL = "equal-length"
PAPER_SHARE = Length("ratio", 0.3)
_PAPER_WORDS = 100


@dataclass(frozen=True)
class Extract:
    """Sentences in rank order, and their text, one a line. The last may be cut short."""

    sentences: tuple[int, ...]
    text: str


@dataclass(frozen=True)
class Protocol:
    name: str = DEFAULT_PROTOCOL
    words: int | None = None  # for equal-length; None takes the references' mean length

    def __post_init__(self) -> None:
        if self.name not in PROTOCOLS:
            raise OptionError(f"Unknown protocol {self.name!r}. Choose one of {', '.join(PROTOCOLS)}.")
        if self.words is not None:
            if self.name != DEFAULT_PROTOCOL:
                raise OptionError(f"The protocol {self.name} sets its own length. Leave out words, or the protocol.")
            object.__setattr__(self, "words", LENGTHS["words"].check("words", self.words))

    @property
    def signature(self) -> str:
        length = f"|words:{self.words or 'reference'}" if self.name == DEFAULT_PROTOCOL else ""
        return f"protocol:{self.name}{length}"

    def budget(self, document: Document, references: Sequence[str]) -> int:
        if self.name == "30-percent":
            return PAPER_SHARE.budget(document)
        if self.name == "100-words":
            return _PAPER_WORDS
        if self.words is None and references:
            return max(1, round(np.mean([count_words(text, document.rules) for text in references])))
        return self.words or Length().budget(document)

    def extract(self, document: Document, order: np.ndarray, budget: int) -> Extract:
        order = order[~document.repeats[order]]
        uncut = self.name == "30-percent"
        reached = int(np.searchsorted(np.cumsum(document.lengths[order]), budget)) + 1
        taken = order[: PAPER_SHARE.sentence_count(document) if uncut else reached].tolist()
        text = "\n".join(document.lines[index] for index in taken)
        return Extract(tuple(taken), text if uncut else first_words(text, budget, document.rules))

    def prepare(self, reference: str, document: Document) -> Tokenized:
        """A reference as it is scored: one sentence a line, for ROUGE-Lsum."""
        text = "\n".join(
            " ".join(block.text[start:end].split())
            for block in plain_blocks(reference)
            for start, end in sentence_spans(block.text, document.rules)
        )
        cut = first_words(text, _PAPER_WORDS, document.rules) if self.name == "100-words" else text
        return Tokenized(cut, document.rules)
