"""How close each sentence is to a question or a claim: by its words, and by meaning where that is wanted."""

import re
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summarizer.document import Document
from summarizer.document.terms import count_matrix, row_numbers, with_values
from summarizer.languages import ENGLISH, figures
from summarizer.languages.context import asks_or_exclaims
from summarizer.languages.words import find_words, fold_all, stems_of, stop_words_among
from summarizer.meaning import embed, sentence_vectors

_SATURATION, _LENGTH_PULL = 1.2, 0.4  # BM25's k1 and b
_RUN_LENGTHS = (2, 3, 4)  # characters
_MOST_WORDS = 60  # of a query; the rest cost time and change little
# The weights were rounded from a fit to the model-labelled questions and to XQuAD's. Words count from 0 to 1.
_WHOLE_TERMS, _SENTENCE_BEFORE, _HEADING, _KIND_OF_ANSWER, _IS_A_QUESTION = 0.25, 0.1, 0.7, 0.2, 0.4
_WORDS_BESIDE_MEANING, _MEANING, _PARAGRAPH_MEANING = 0.35, 1.3, 0.8
_SHARPNESS = 1.5  # a sentence that matches all of a focus counts for much more than two that match half
_OTHER_FORM = 0.6  # of a word's runs of characters, which another word must hold to pass for it

# Someone who asks for a "deadline" wants "by 21 September", which need not hold the word.
_ANSWERED_BY = {"deadline due": figures.deadlines, "date": figures.dates, "cost price amount": figures.sums}
# A reader asks what "the court" decided or "the auditor" recommends, and the document says "we".
_SAID_AS = {
    "recommend recommendation advise": "recommend|urge|advise",
    "find findings": "find|found",
    "conclude conclusion": "conclude",
    "decide decision": "decide|hold|held|conclude|affirm|reverse|vacate",
    "propose proposal": "propos",
}
_ASKS_OF_A_NAME = re.compile(r"\b(?:does|did) (?:the )?(?P<name>[A-Z]\w+) (?P<verb>[a-z]+)")
_ASKS_FOR_A_FIGURE = re.compile(
    r"(?i)\b(?:how (?:many|much|long|big|large|old|often|far|high)|when"
    r"|what (?:year|percent\w*|share|proportion|size))\b"
)


@dataclass(frozen=True, eq=False)
class Match:
    """A query's scores."""

    scores: np.ndarray  # (sentences,) higher is closer
    is_blind: bool  # the match went by words, and the document has none of the query's


def match(document: Document, query: str, meaning: bool) -> Match:
    """For a question, or for a few words on a subject. With `meaning` it may raise `MeaningUnavailable`."""
    terms, query = document.terms, _in_the_first_person(document, query)
    stems = list(dict.fromkeys(stems_of(query, document.rules)))[:_MOST_WORDS]
    words, shares_a_word = word_scores(document, query)
    in_heading = _left_to_heading(document, stems)
    of_the_kind = np.any([np.zeros(len(document), bool), *(answering(stem, document) for stem in stems)], axis=0)
    of_the_kind |= _said_by(document, stems)
    is_blind = not (meaning or shares_a_word or in_heading.any() or of_the_kind.any())
    figure = np.zeros(len(document), bool)
    if document.language == ENGLISH.code and _ASKS_FOR_A_FIGURE.search(query):
        figure = terms.presence @ np.array([stem[:1].isdigit() for stem in terms.stems], bool) > 0
    scores = words
    if meaning:
        cosines = sentence_vectors(document) @ embed([query], document.rules)[0]
        scores = (
            _WORDS_BESIDE_MEANING * words
            + _MEANING * cosines
            + _PARAGRAPH_MEANING * _best_in_paragraph(document, cosines)
        )
    scores = (
        scores
        + _SENTENCE_BEFORE * np.append(0, scores[:-1]) * (document.positions > 0)
        + _HEADING * in_heading
        + _KIND_OF_ANSWER * (figure + 2.0 * of_the_kind)
        - _IS_A_QUESTION * np.fromiter(map(asks_or_exclaims, document.lines), bool) * ("?" in query)
    )
    return Match(scores, is_blind)


def relevance(document: Document, focus: str, meaning: bool) -> tuple[np.ndarray, tuple[str, ...]]:
    """(sentences,) 1 for the closest to a focus and 0 for a typical one, and a notice if nothing matches."""
    if not focus.strip():
        return np.zeros(len(document)), ()
    found = match(document, focus, meaning)
    if found.is_blind:
        return np.zeros(len(document)), (no_match_for(focus),)
    above = np.maximum(found.scores - np.quantile(found.scores, 0.25, method="lower"), 0)
    return (above / (above.max() or 1)) ** _SHARPNESS, ()


def no_match_for(focus: str) -> str:
    """The notice of a focus that has no effect."""
    return f"Nothing in the text that was read matches the focus “{focus}”, so it has no effect. Try other words."


def answering(stem: str, document: Document) -> np.ndarray:
    """(sentences,) whether it gives the kind of figure that this term asks for."""
    for words, find in _ANSWERED_BY.items():
        if document.language == ENGLISH.code and stem in stems_of(words, document.rules):
            return np.array([figures.has_figures(line) and bool(find(line)) for line in document.lines])
    return np.zeros(len(document), bool)


def _in_the_first_person(document: Document, query: str) -> str:
    """Asked what an agency recommends, a report that says only "we recommend" would give every line with its name."""
    asked = _ASKS_OF_A_NAME.search(query)
    stems = stems_of(asked["verb"], document.rules) if asked else []
    if not asked or _said_by(document, stems, asked["name"]).any() or not _said_by(document, stems).any():
        return query
    return f"{query[: asked.start()]}do we {query[asked.start('verb') :]}"


def _said_by(document: Document, stems: list[str], speaker: str = "[Ww]e|I") -> np.ndarray:
    """(sentences,) whether it makes the kind of statement that these terms ask for, as "we recommend" does."""
    verbs = [said for asked, said in _SAID_AS.items() if set(stems_of(asked, document.rules)).intersection(stems)]
    if document.language != ENGLISH.code or not verbs:
        return np.zeros(len(document), bool)
    statement = re.compile(rf"\b(?:{speaker}) (?:\w+ ){{0,2}}(?:{'|'.join(verbs)})")
    return np.array([bool(statement.search(line)) for line in document.lines])


def word_scores(document: Document, query: str) -> tuple[np.ndarray, bool]:
    """(sentences,) from 0 to 1, by BM25 on terms and on runs of characters, and whether any word is shared.

    The runs find the forms and compounds of a word that no stemmer joins.
    """
    tokens, terms = document.tokens, document.terms
    folded = fold_all(find_words(query, document.rules), document.rules)
    stop = stop_words_among(folded, document.rules)
    words = [word for word in dict.fromkeys(folded) if word not in stop][:_MOST_WORDS] or folded[:_MOST_WORDS]
    runs = {run: number for number, run in enumerate(dict.fromkeys(run for word in words for run in _runs(word)))}
    holding = _spellings_holding(list(runs), tokens.spellings)
    sizes = np.bincount(tokens.sentence, minlength=len(document))
    by_runs = _bm25(document.spelling_counts @ holding, sizes)
    by_terms = _bm25(terms.counts[:, np.flatnonzero(terms.matching(query))], sizes)
    likeness = (holding[:, [runs[run] for run in _runs(word)]].sum(axis=1) / len(_runs(word)) for word in words)
    shares_a_word = by_terms.any() or any(one.max(initial=0) >= _OTHER_FORM for one in likeness)
    return _WHOLE_TERMS * by_terms + (1 - _WHOLE_TERMS) * by_runs, bool(shares_a_word)


def _runs(word: str) -> list[str]:
    """Two letters of an alphabet say little of a long word, but two characters are a whole word in Chinese."""
    padded = f" {word} "
    lengths = _RUN_LENGTHS[1:] if word.isascii() and len(word) > _RUN_LENGTHS[-1] else _RUN_LENGTHS
    return list(dict.fromkeys(padded[at : at + length] for length in lengths for at in range(len(padded) - length + 1)))


def _spellings_holding(runs: list[str], spellings: list[str]) -> sparse.csr_array:
    """(spellings, runs) 1 where the spelling holds the run."""
    text = f" {'  '.join(spellings)} "
    starts = np.cumsum([0, *(len(spelling) + 2 for spelling in spellings)])
    places = [[found.start() for found in re.finditer(re.escape(run), text)] for run in runs]
    rows = np.searchsorted(starts, [place for each in places for place in each], "right") - 1
    counts = count_matrix(rows, np.repeat(np.arange(len(runs)), list(map(len, places))), (len(spellings), len(runs)))
    return with_values(counts, np.ones(counts.nnz))


def _bm25(counts: sparse.csr_array, sizes: np.ndarray) -> np.ndarray:
    """(sentences,) over the largest, from (sentences, the query's terms)."""
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    rarity = np.log(1 + (len(sizes) - holders + 0.5) / (holders + 0.5))
    damping = _SATURATION * (1 - _LENGTH_PULL + _LENGTH_PULL * sizes / (sizes.mean() or 1))
    scores = with_values(counts, counts.data / (counts.data + damping[row_numbers(counts)])) @ rarity
    return scores / (scores.max() or 1)


def _left_to_heading(document: Document, stems: list[str]) -> np.ndarray:
    """(sentences,) the share of the query's terms that it lacks and its section's heading holds.

    Under "Costs", a sentence on airplanes answers all of "cost airplanes", and one on costs still only half.
    """
    terms, titles = document.terms, [sentence.section or "" for sentence in document.sentences]
    asked = {title: set(stems_of(title, document.rules)).intersection(stems) for title in set(titles)}
    left = [
        len(asked[title] and asked[title].difference(terms.stems[term] for term in terms.of_sentence(index)))
        for index, title in enumerate(titles)
    ]
    return np.array(left) / max(len(stems), 1)


def _best_in_paragraph(document: Document, values: np.ndarray) -> np.ndarray:
    opens = document.opens_paragraph
    return np.maximum.reduceat(values, np.flatnonzero(opens))[np.cumsum(opens) - 1]
