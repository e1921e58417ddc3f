"""Summaries that another system wrote, as rows beside this project's methods."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

import numpy as np

from summarizer.document import Document
from summarizer.errors import InputError, naming
from summarizer.evaluation.rouge import Tokenized
from summarizer.explore.check import Claim, claims_of, sentences_to_check
from summarizer.languages.characters import collapse
from summarizer.languages.words import count_words
from summarizer.methods.base import Method, Ranking, Reason, order_by

_LONGEST_NAME = 60
_TOKENIZERS_SPACE = re.compile(r" (?=(?:[,.;:!?%)]|'s|n't|'re|'ve|'ll)(?: |$))|(?<=[($]) (?<!\S\S )")
_LINE_END = "<n>"  # as Pegasus writes one
_TRAITS = {
    "words": ("Words scored", ",.0f"),
    "words_uncut": ("Words written", ",.0f"),
    "new_pairs": ("New word pairs", ".0%"),
    "support": ("Mean support", ".2f"),
}
ABOUT_TRAITS = (
    "New word pairs are those that the document lacks. Support is as on the Check page, by words alone. The methods "
    "here copy whole sentences, so neither is measured for them."
)


def system_name(name: object) -> str:
    """A name that is plain text in any chart, table or file."""
    return collapse(re.sub(r"[^\w .+()-]", " ", str(name)))[-_LONGEST_NAME:].strip() or "Outside summary"


@dataclass(frozen=True, eq=False)
class Traced:
    """An outside summary's sentences, each with the sentences that it rests on."""

    document: Document
    claims: list[Claim]

    @property
    def text(self) -> str:
        """One sentence a line, without markup. A tokenizer's spaces go, or its commas would count as words."""
        return "\n".join(_TOKENIZERS_SPACE.sub("", claim.plain) for claim in self.claims)

    @property
    def sources(self) -> list[int]:
        """The sentence that each of its own rests on most."""
        return list(dict.fromkeys(index for claim in self.claims for index in claim.indices[:1]))

    @property
    def traits(self) -> dict[str, float]:
        """Its length before any cut, its share of word pairs that the document lacks, and its mean support."""
        rules = self.document.rules
        known = Tokenized(self.document.text, rules).bigrams
        pairs = [pair for line in Tokenized(self.text, rules).lines for pair in pairwise(line)]
        return {
            "words_uncut": count_words(self.text, rules),
            "new_pairs": sum(pair not in known for pair in pairs) / max(len(pairs), 1),
            "support": fmean(claim.support for claim in self.claims),
        }

    def reason(self, index: int) -> Reason:
        """Whether the summary draws on this sentence."""
        return Reason("The summary draws on it." if index in self.sources else "The summary does not draw on it.")


@dataclass(frozen=True)
class Outside(Method):
    """A summary from another system. It ranks the sentences that it draws on."""

    name = "outside"
    label = "Outside summary"
    uses_budget = False

    system: str = ""
    text: str | None = field(default=None, repr=False)  # in a corpus, each document brings its own

    @property
    def signature(self) -> str:
        """It names the system."""
        return f"{self.name}|system:{self.system}"

    def among(self, outputs: Mapping[str, str]) -> "Outside":
        """With this system's summary of one document."""
        return self if self.text is not None else Outside(self.system, outputs.get(self.system, ""))

    def rank(self, document: Document, budget: int) -> Ranking[Traced]:
        """Tracing goes by words alone, so that a comparison needs no model."""
        with naming(self.system):
            if not self.text:
                raise InputError("It has no summary of this document. Fill one in, or remove the document.")
            text = self.text.replace(_LINE_END, "\n")
            traced = Traced(document, claims_of(document, text, sentences_to_check(text, document))[0])
        scores = np.isin(np.arange(len(document)), traced.sources).astype(float)
        return Ranking(scores, order_by(document, scores, traced.sources), traced, written=traced)


def with_outside(methods: Mapping[str, Method], texts: Mapping[str, str | None]) -> dict[str, Method]:
    """The methods, and after them a row for each system."""
    rows = dict(methods)
    names = [system_name(given) for given in texts]
    for name, text in zip(names, texts.values(), strict=True):
        if names.count(name) > 1:
            raise InputError(f"Two systems would both be called “{name}”. Rename one.")
        rows[f"{name} (outside)" if name in rows else name] = Outside(name, text)
    return rows


def shown_traits(traits: Mapping[str, float]) -> dict[str, str]:
    """A row's length and other traits, as the cells of a table."""
    return {label: format(traits[name], form) for name, (label, form) in _TRAITS.items() if name in traits}
