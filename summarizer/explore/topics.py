"""Cutting a text without headings at its changes of topic."""

import numpy as np

from summarizer.document import Document
from summarizer.document.terms import count_matrix, unit_rows, with_values

FEWEST_WORDS = 250  # a shorter text is one topic
_FEWEST_TOPICS, _MOST_TOPICS = 3, 30
_WORDS_SCALE = 200  # four times the words give twice the topics, and this many words would give one
_BLOCK_WORDS, _MOST_BLOCKS = 50, 400
_LONG_PARAGRAPH = 300  # words; one may be cut between its sentences
_SHORTEST_TOPIC = 0.25  # of an even share


def topic_starts(document: Document, sentences: range) -> list[int]:
    """The first sentence of each topic. The cuts are those under which the topics' words hang together best."""
    lengths = document.lengths[sentences.start : sentences.stop]
    if lengths.sum() < FEWEST_WORDS:
        return [sentences.start]
    starts = _block_starts(document, sentences)
    count = int(min(np.clip(round(np.sqrt(lengths.sum() / _WORDS_SCALE)), _FEWEST_TOPICS, _MOST_TOPICS), len(starts)))
    cohesion = _cohesion(document, sentences, starts)
    first, stop = np.indices(cohesion.shape)
    cohesion[stop - first < max(1, int(_SHORTEST_TOPIC * len(starts) / count))] = -np.inf
    best, choices = cohesion[0], []
    for _ in range(count - 1):
        totals = (best[:, None] + cohesion).round(9)
        choices.append(totals.argmax(axis=0))
        best = totals.max(axis=0)
    cuts = [len(starts)]
    for choice in reversed(choices):
        cuts.append(int(choice[cuts[-1]]))
    return [sentences.start + int(starts[cut]) for cut in [0, *reversed(cuts[1:])]]


def _block_starts(document: Document, sentences: range) -> np.ndarray:
    """Where a topic may start, counted from the first sentence: at paragraphs that lie some words apart."""
    rows = slice(sentences.start, sentences.stop)
    lengths, opens = document.lengths[rows], document.opens_paragraph[rows].copy()
    opens[0] = True
    paragraph = np.cumsum(opens) - 1
    allowed = np.flatnonzero(opens | (np.bincount(paragraph, lengths)[paragraph] > _LONG_PARAGRAPH))
    words_before = (np.cumsum(lengths) - lengths)[allowed]
    return allowed[np.unique(words_before // max(_BLOCK_WORDS, lengths.sum() // _MOST_BLOCKS), return_index=True)[1]]


def _cohesion(document: Document, sentences: range, starts: np.ndarray) -> np.ndarray:
    """(blocks + 1, blocks + 1) the length of the sum of the blocks' vectors, from a first block up to a last.

    The vectors are taken from their mean, so that what the whole text is about joins no two blocks.
    """
    numbers = np.arange(len(sentences))
    members = count_matrix(np.searchsorted(starts, numbers, "right") - 1, numbers, (len(starts), len(sentences)))
    counts = members @ document.terms.counts[sentences.start : sentences.stop]
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    rarity = np.log(len(starts) / np.maximum(holders, 1)) * (holders > 1)
    vectors = unit_rows(with_values(counts, np.log1p(counts.data) * rarity[counts.indices]))
    products = (vectors @ vectors.T).toarray()
    products += products.mean() - products.mean(axis=0) - products.mean(axis=1, keepdims=True)
    sums = np.pad(products.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    return np.sqrt(np.maximum(np.add.outer(sums.diagonal(), sums.diagonal()) - 2 * sums, 0))
