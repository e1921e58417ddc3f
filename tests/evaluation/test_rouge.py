import pickle
import random
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

import summarizer
from summarizer.evaluation.rouge import MEASURES, Tokenized, matches
from summarizer.languages import ENGLISH

THEIRS = RougeScorer(list(MEASURES), use_stemmer=True)
WORDS = "the cat cats Running runs dying was skies 3.5 don't a_b well-known U.S. , \n".split(" ")
TEXTS = st.lists(st.sampled_from(WORDS), max_size=40).map(" ".join)


def assert_equal_to_rouge_score(candidate, reference):
    ours, theirs = summarizer.rouge(candidate, reference, "en"), THEIRS.score(reference, candidate)
    for measure in MEASURES:
        assert astuple(ours[measure]) == pytest.approx(tuple(theirs[measure]))


@given(TEXTS, TEXTS)
def test_equal_to_rouge_score(candidate, reference):
    assert_equal_to_rouge_score(candidate, reference)


def test_equal_to_rouge_score_on_prose(article):
    lines = [line.replace("£", "") for line in article.lines]
    assert_equal_to_rouge_score("\n".join(lines[::2]), "\n".join(lines[::-3]))


def test_several_references():
    references = ["red green", "red blue pink grey"]
    assert summarizer.rouge("red green", references)["rouge1"].recall == (1 + 1 / 4) / 2
    assert summarizer.rouge("red green", references, combine="best")["rouge1"].recall == 1


def test_accents_stay_inside_words_however_they_are_spelled():
    assert summarizer.rouge("Br\u00fccke", "Bru\u0308cken", "de")["rouge1"].f1 == 1
    assert summarizer.rouge("naïve", "na ve", "en")["rouge1"].f1 == 0


@pytest.mark.parametrize("references", [[], None, [3]])
def test_bad_references(references):
    with pytest.raises(summarizer.SummarizerError, match="reference"):
        summarizer.rouge("text", references)


def test_marks_are_clipped_as_rouge_is():
    pieces = matches("Rain fell, rain stayed; snow.", [Tokenized("Snow and rain fell", ENGLISH)], ENGLISH)
    assert "".join(text for text, _ in pieces) == "Rain fell, rain stayed; snow."
    assert [piece for piece in pieces if piece[1]] == [("Rain", 2), ("fell", 2), ("snow", 1)]


def test_equal_to_rouge_score_on_many_lines_of_few_words():
    rng = random.Random(0)
    for _ in range(200):
        texts = (
            "\n".join(
                " ".join(rng.choices("abcdefgh", k=rng.choice((0, 1, 3, 9, 70)))) for _ in range(rng.randint(1, 4))
            )
            for _ in range(2)
        )
        assert_equal_to_rouge_score(*texts)


def test_a_language_that_came_from_another_process_stems_alike():
    copy = pickle.loads(pickle.dumps(ENGLISH))
    assert Tokenized("dying skies", copy).tokens == Tokenized("dying skies", ENGLISH).tokens == ["die", "sky"]
