"""A program written against release 0.1.0, from its manual alone. It must pass unchanged in every later release."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

import summarizer
from summarizer.document import Document
from summarizer.methods.base import Method, PartsExplanation, Ranking, order_by
from summarizer.options import option

FIXTURES = Path(__file__).parent / "fixtures"
PDF, CORPUS = FIXTURES / "gazette.pdf", FIXTURES / "results-v1/corpus.jsonl"


@dataclass(frozen=True)
class Numbers(Method):
    """Prefers sentences with many digits."""

    name = "numbers"
    label = "Numbers"

    cap: int = option(10, "The most digits that count.", low=1, high=100)

    def rank(self, document: Document, budget: int) -> Ranking[PartsExplanation]:
        scores = np.array([min(sum(map(str.isdigit, line)), self.cap) for line in document.lines], float)
        explanation = PartsExplanation("Its score is its number of digits.", {"digits": scores})
        return Ranking(scores, order_by(document, scores), explanation)


def test_the_library_page():
    doc = summarizer.read(PDF, pages="1-2")
    summary = summarizer.summarize(doc, "coverage", words=12, focus="cost deadline")
    assert summary.text == "The work will cost about two million pounds in all."
    assert [(one.source, one.page, one.section) for one in summary.sentences] == [("gazette.pdf", 2, "Costs")]
    assert summary.ranking.explanation.reason(summary.selected[0]).text
    assert isinstance(summary, summarizer.Summary)

    both = summarizer.Document.join([doc, Document.from_text("Rain fell. It stopped.", title="Note", language="en")])
    edited = summarizer.summarize(both, "evidence", reduction="every-third", sentences=5, pin=[3], exclude=[0])
    assert (len(edited.selected), 3 in edited.selected, 0 in edited.selected) == (5, True, False)

    assert summarizer.rouge("a b", ["a b", "c d"])["rouge1"].f1 == 0.5
    assert list(summarizer.compare(doc, ["A reference."], ["coverage", "lead"]).to_dict()["methods"]) == [
        "coverage",
        "lead",
    ]
    evaluation = summarizer.evaluate(CORPUS, ["coverage", "evidence:size=50"], jobs=2).to_dict()
    assert (evaluation["documents"], list(evaluation["methods"])) == (2, ["coverage", "evidence:size=50"])
    assert len(summarizer.read(PDF, language="en", include_all=True)) > len(doc)
    with pytest.raises(summarizer.SummarizerError):
        summarizer.summarize("")


def test_a_users_own_method():
    text = "It rained. We sold 12345 hats. We sold 12 coats."
    summary = summarizer.summarize(text, Numbers(), cap=4, sentences=1)
    assert (summary.text, summary.to_dict()["options"]) == ("We sold 12345 hats.", {"cap": 4})
    assert summarizer.compare(text, "We sold hats.", {"mine": Numbers(), "lead": "lead"}).leaders == ["mine"]
    assert summarizer.evaluate([{"text": text, "references": ["We sold hats."]}], [Numbers()]).methods == [
        "numbers|cap:10"
    ]
    with pytest.raises(summarizer.SummarizerError, match="cap"):
        Numbers(cap=0)


def holds(new, old):
    """Whether the new JSON has every key and value of the old, and perhaps more keys."""
    if isinstance(old, dict):
        return all(
            key in new and holds(new[key], value) for key, value in old.items() if key not in ("signature", "notices")
        )
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old) if isinstance(old, float) else old)


def test_the_json_export_only_gains_keys():
    flags = ["--method", "evidence", "--sentences", "2", "--format", "json"]
    printed = subprocess.check_output([sys.executable, "-m", "summarizer", "summarize", PDF, *flags])
    assert holds(json.loads(printed), json.loads((FIXTURES / "export-v1.json").read_bytes()))
