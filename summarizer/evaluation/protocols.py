"""Protocols: how a ranking becomes the text that is scored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from summarizer.document import Document
from summarizer.errors import OptionError
from summarizer.evaluation.rouge import OWN_SCORER, SCORER, Tokenized
from summarizer.languages.sentences import sentence_spans
from summarizer.languages.words import count_words, first_words
from summarizer.methods.base import Method, Ranking
from summarizer.options import Option
from summarizer.structure.plain_text import plain_blocks
from summarizer.summary import Length, select
from summarizer.summary.length import LENGTHS

PROTOCOLS = {
    "equal-length": "Every summary is cut at the references' mean length, or at a fixed number of words.",
    "as-delivered": "The summary that a user gets at that length: whole sentences, so most are a little shorter.",
    "100-words": "The evidence paper's first: summaries and references are both cut at 100 words.",
    "30-percent": "The evidence paper's second: the top 30% of the sentences, uncut, so lengths differ.",
}
DEFAULT_PROTOCOL = "equal-length"
PAPER_SHARE = Length("ratio", 0.3)
BY_MEANING = "|meaning:minilm"  # in a signature
_PAPER_WORDS = 100
_MEANING = Option(False, "Add similarity by meaning.")


@dataclass(frozen=True)
class Extract:
    """Sentences in the order in which they are scored, and their text, one a line. The last may be cut short."""

    sentences: tuple[int, ...]
    text: str


@dataclass(frozen=True)
class Protocol:
    """How long the summaries are, how they are cut, and what scores them."""

    name: str = DEFAULT_PROTOCOL
    words: int | None = None  # where the protocol takes a length; None takes the references' mean length
    scorer: str = OWN_SCORER
    meaning: bool = False  # whether to add similarity by meaning

    def __post_init__(self) -> None:
        if self.name not in PROTOCOLS:
            raise OptionError(f"Unknown protocol {self.name!r}. Choose one of {', '.join(PROTOCOLS)}.")
        object.__setattr__(self, "scorer", SCORER.check("scorer", self.scorer))
        object.__setattr__(self, "meaning", _MEANING.check("meaning", self.meaning))
        if self.words is not None:
            if not self.takes_length:
                raise OptionError(f"The protocol {self.name} sets its own length. Leave out words, or the protocol.")
            object.__setattr__(self, "words", LENGTHS["words"].check("words", self.words))

    @property
    def takes_length(self) -> bool:
        """Whether the user may set its length."""
        return self.name in (DEFAULT_PROTOCOL, "as-delivered")

    @property
    def cuts(self) -> bool:
        """Whether it cuts a summary that is too long."""
        return self.name in (DEFAULT_PROTOCOL, "100-words")

    @property
    def signature(self) -> str:
        """Its part of a score's signature."""
        length = f"|words:{self.words or 'reference'}" if self.takes_length else ""
        scorer = "" if self.scorer == OWN_SCORER else f"|scorer:{self.scorer}"
        return f"protocol:{self.name}{length}{scorer}{BY_MEANING * self.meaning}"

    def budget(self, document: Document, references: Sequence[str]) -> int:
        """The number of words that methods rank for."""
        if self.name == "30-percent":
            return PAPER_SHARE.budget(document)
        if self.name == "100-words":
            return _PAPER_WORDS
        if self.words is None and references:
            return max(1, round(np.mean([count_words(text, document.rules) for text in references])))
        return self.words or Length().budget(document)

    def extract(self, document: Document, method: Method, ranking: Ranking[Any], budget: int) -> Extract:
        """The text that is scored, from a method's ranking."""
        if written := ranking.written:
            text = first_words(written.text, budget, document.rules) if self.cuts else written.text
            return Extract(tuple(written.sources), text)
        if self.name == "as-delivered":
            summary = select(document, method, ranking, Length("words", budget))
            return Extract(summary.selected, summary.text)
        return self.cut(document, ranking.order, budget)

    def cut(self, document: Document, order: np.ndarray, budget: int) -> Extract:
        """The sentences in this order, up to the protocol's length."""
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
