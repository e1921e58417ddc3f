"""Similarity by meaning between a summary and a reference. It is this project's own measure, and is not ROUGE."""

from summarizer.errors import InputError
from summarizer.evaluation.rouge import Score
from summarizer.languages import ENGLISH, Language
from summarizer.meaning import MeaningUnavailable, embed

SIMILARITY, SIMILARITY_LABEL = "meaning", "Meaning"


def similarity(candidate: str, reference: str, language: Language) -> Score:
    """Each sentence's cosine with the closest one on the other side, averaged. Both texts have a sentence a line."""
    ours, theirs = (embed(text.split("\n"), language) for text in (candidate, reference))
    cosines = (ours @ theirs.T).clip(0, 1)
    precision, recall = float(cosines.max(axis=1).mean()), float(cosines.max(axis=0).mean())
    return Score(precision, recall, 2 * precision * recall / (precision + recall or 1))


def require_model() -> None:
    """A run over a corpus stops before it starts, as its stored results would otherwise lack the measure for good."""
    try:
        embed([], ENGLISH)
    except MeaningUnavailable as error:
        raise InputError(f"{error.cause}, so there is no similarity by meaning. {error.remedy}") from error
