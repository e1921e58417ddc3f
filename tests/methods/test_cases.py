"""Small inputs that break other summarizers. Each holds for every method."""

import json
import math
from pathlib import Path

import pytest

import summarizer
from summarizer.methods import METHODS

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "fixtures/cases.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case, method):
    expect, language = case["expect"], case.get("language")
    if expect.get("clear_error"):
        with pytest.raises(summarizer.SummarizerError, match="no text"):
            summarizer.summarize(case["text"], method)
        return
    length = {"sentences": 3} if expect.get("summary_has_no_duplicates") else {}
    summary = summarizer.summarize(case["text"], method, language=language, **length)
    lines = summary.text.split("\n")
    assert summary.text
    assert len(set(lines)) == len(lines)
    assert all(map(math.isfinite, summary.ranking.scores))
    if "sentences" in expect:
        assert summary.document.lines == expect["sentences"]
    if "n_sentences" in expect:
        assert len(summary.document) == expect["n_sentences"]
    if "rouge1_f" in expect:
        scores = summarizer.rouge(case["text"], case["reference"], language)
        assert scores["rouge1"].f1 == pytest.approx(expect["rouge1_f"])
