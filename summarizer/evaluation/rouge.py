"""ROUGE (Lin, 2004). On ASCII English it equals the rouge-score package with its stemmer on."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise
from statistics import fmean
from typing import TYPE_CHECKING, Any

import regex

from summarizer.errors import InputError, OptionError
from summarizer.evaluation.subsequences import Sequences
from summarizer.languages import ENGLISH, Language, language_named
from summarizer.languages.characters import normalize
from summarizer.languages.detection import detect_language
from summarizer.languages.words import find_words, stem_all
from summarizer.options import Option

if TYPE_CHECKING:
    import pandas as pd

MEASURES = {"rouge1": "ROUGE-1", "rouge2": "ROUGE-2", "rougeL": "ROUGE-L", "rougeLsum": "ROUGE-Lsum"}
OWN_SCORER = "built-in"
SCORER = Option(
    OWN_SCORER,
    "The two agree on English without accents. The rouge-score package knows only the letters a to z, so it cuts "
    "“café” to “caf” and finds no words in Russian or Chinese. The built-in scorer keeps every language's words whole.",
    choices=(OWN_SCORER, "rouge-score"),
)

_LONGEST_UNSTEMMED = 3  # letters, as in rouge-score
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+")
_UNICODE_WORD = regex.compile(r"[\p{L}\p{M}\p{Nd}]+")


@dataclass(frozen=True)
class Score:
    """Precision, recall and F1, each from 0 to 1."""

    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, hits: int, offered: int, wanted: int) -> "Score":
        """From the matches, the size of the candidate and the size of the reference."""
        precision, recall = hits / max(offered, 1), hits / max(wanted, 1)
        return cls(precision, recall, 2 * precision * recall / (precision + recall) if hits else 0.0)

    @classmethod
    def mean(cls, scores: Sequence["Score"]) -> "Score":
        """Each of the three, averaged."""
        return cls(*map(fmean, zip(*((score.precision, score.recall, score.f1) for score in scores), strict=True)))


class RougeScores(dict[str, Score]):
    """A score for each measure."""

    def to_dict(self) -> dict[str, dict[str, float]]:
        """By measure, and then by `precision`, `recall` and `f1`."""
        return {measure: asdict(one) for measure, one in self.items()}

    def to_frame(self) -> "pd.DataFrame":
        """One row for each measure."""
        import pandas as pd

        return pd.DataFrame([{"measure": measure, **values} for measure, values in self.to_dict().items()])


class Tokenized:
    """A text made ready for scoring, so that a reference is prepared once for all methods."""

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.lines = [_stems(_words(line, language), language) for line in normalize(text).split("\n")]
        self.tokens = list(chain.from_iterable(self.lines))

    @cached_property
    def unigrams(self) -> Counter[str]:
        """How often each word occurs."""
        return Counter(self.tokens)

    @cached_property
    def bigrams(self) -> Counter[tuple[str, str]]:
        """How often each pair of neighbours occurs."""
        return Counter(pairwise(self.tokens))


def rouge(
    candidate: str,
    references: str | Sequence[str],
    language: str | None = None,
    *,
    combine: str = "mean",
    scorer: str = OWN_SCORER,
) -> RougeScores:
    """ROUGE-1, 2, L and Lsum. Several references give their `mean`, or the `best` by F1.

    For ROUGE-Lsum, sentences are lines. With `scorer="rouge-score"` the figures are that package's own.
    """
    references = [references] if isinstance(references, str) else references
    if not isinstance(references, Sequence) or not all(isinstance(t, str) for t in (candidate, *references)):
        raise InputError("ROUGE compares a string with a reference string, or with a list of them.")
    if not references:
        raise InputError("ROUGE needs at least one reference summary.")
    if combine not in ("mean", "best"):
        raise OptionError(f"combine must be mean or best, not {combine!r}.")
    rules = language_named(language) if language else detect_language("\n".join([*references, candidate]))
    prepared = [Tokenized(text, rules) for text in references]
    return score(Tokenized(candidate, rules), prepared, combine, SCORER.check("scorer", scorer))


def score(
    candidate: Tokenized, references: Sequence[Tokenized], combine: str = "mean", scorer: str = OWN_SCORER
) -> RougeScores:
    """As `rouge`, on texts that are prepared already."""
    against = _against if scorer == OWN_SCORER else _against_by_package
    each = [against(candidate, reference) for reference in references]
    if combine == "best":
        return RougeScores({name: max((scores[name] for scores in each), key=lambda one: one.f1) for name in MEASURES})
    return RougeScores({name: Score.mean([scores[name] for scores in each]) for name in MEASURES})


def overlap(candidate: Counter[Any], reference: Counter[Any]) -> Score:
    """ROUGE-N, from the two texts' counts of n-grams."""
    return Score.of((candidate & reference).total(), candidate.total(), reference.total())


def matches(text: str, references: Sequence[Tokenized], language: Language) -> list[tuple[str, int]]:
    """The text in pieces, each marked 2 in a pair that a reference holds, 1 as a lone match, else 0.

    As in ROUGE, a word matches no more often than a reference holds it.
    """
    words = _words(text, language)
    stems = _stems(words, language)
    unigrams, bigrams = Counter[str](), Counter[tuple[str, str]]()
    for reference in references:
        unigrams, bigrams = unigrams | reference.unigrams, bigrams | reference.bigrams
    levels = [0] * len(stems)
    for index, pair in enumerate(pairwise(stems)):
        if bigrams[pair] > 0:
            bigrams[pair] -= 1
            levels[index : index + 2] = 2, 2
    unigrams.subtract(stem for stem, level in zip(stems, levels, strict=True) if level)
    pieces, end = [], 0
    for word, stem, level in zip(words, stems, levels, strict=True):
        if not level and unigrams[stem] > 0:
            unigrams[stem] -= 1
            level = 1
        start = text.find(word, end)
        if start >= 0:  # Japanese pairs overlap
            pieces += [(text[end:start], 0), (word, level)]
            end = start + len(word)
    return [piece for piece in (*pieces, (text[end:], 0)) if piece[0]]


def _words(text: str, language: Language) -> list[str]:
    if text.isascii():
        return _ASCII_WORD.findall(text)
    return _UNICODE_WORD.findall(text) if language.spaced else find_words(text, language)


def _stems(words: list[str], language: Language) -> list[str]:
    folded = [word.lower() for word in words]
    return list(map(_porter_stem, folded)) if language.code == ENGLISH.code else stem_all(folded, language)


def forget_stems() -> None:
    """Drop the words that were remembered for speed, so that a server holds none of those who have left."""
    _porter_stem.cache_clear()


@lru_cache(maxsize=100_000)
def _porter_stem(word: str) -> str:
    return _porter().stem(word) if len(word) > _LONGEST_UNSTEMMED else word


@cache
def _porter() -> Any:
    """nltk's Porter, as in rouge-score; the faster one used for terms differs on 2% of words."""
    from nltk.stem.porter import PorterStemmer

    return PorterStemmer()


def _against(candidate: Tokenized, reference: Tokenized) -> dict[str, Score]:
    offered, wanted = len(candidate.tokens), len(reference.tokens)
    longest = Sequences([candidate.tokens]).longest(reference.tokens)
    return {
        "rouge1": overlap(candidate.unigrams, reference.unigrams),
        "rouge2": overlap(candidate.bigrams, reference.bigrams),
        "rougeL": Score.of(longest, offered, wanted),
        "rougeLsum": Score.of(_union_lcs_hits(candidate, reference), offered, wanted),
    }


def _against_by_package(candidate: Tokenized, reference: Tokenized) -> dict[str, Score]:
    from rouge_score.rouge_scorer import RougeScorer
    from rouge_score.tokenizers import DefaultTokenizer

    # Its own default tokenizer, named so that the package logs nothing.
    scorer = RougeScorer(list(MEASURES), tokenizer=DefaultTokenizer(use_stemmer=True))
    return {name: Score(*map(float, one)) for name, one in scorer.score(reference.text, candidate.text).items()}


def _union_lcs_hits(candidate: Tokenized, reference: Tokenized) -> int:
    sentences = Sequences(candidate.lines)
    matched = Counter(word for line in reference.lines for word in sentences.union_of_longest(line))
    return (matched & candidate.unigrams).total()
