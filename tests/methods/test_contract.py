"""What every method promises."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import summarizer
from summarizer import Document, SummarizerError
from summarizer.methods import METHODS, make_method
from summarizer.options import options_of

each_method = pytest.mark.parametrize("method", METHODS)
RESERVED = {"document", "method", "sentences", "words", "ratio", "pin", "exclude", "title", "language", "include_all"}


def assert_sound(summary):
    document, ranking = summary.document, summary.ranking
    assert sorted(ranking.order) == list(range(len(document)))
    assert np.isfinite(ranking.scores).all()
    assert list(document.repeats[ranking.order]) == sorted(document.repeats)
    assert summary.selected
    assert not document.repeats[list(summary.selected)].any()
    assert all(ranking.explanation.reason(index).text for index in range(len(document)))
    assert json.loads(json.dumps(summary.to_dict(), allow_nan=False))["summary"] == summary.text


@each_method
def test_on_an_article(article, method):
    summary = summarizer.summarize(article, method, words=80)
    assert_sound(summary)
    assert 68 <= len(summary.text.split()) <= 80
    assert len(summarizer.summarize(article, method, sentences=4).selected) == 4


@each_method
@settings(max_examples=15)
@given(
    st.lists(
        st.lists(st.sampled_from("river town wall the of it 12 %".split()), min_size=1, max_size=6),
        min_size=1,
        max_size=9,
    )
)
def test_on_any_small_text(method, sentences):
    assert_sound(
        summarizer.summarize(" ".join(f"{' '.join(words).capitalize()}!" for words in sentences), method, language="en")
    )


@each_method
@pytest.mark.parametrize(
    "text", ["?!", "It is.", "Rain fell. " * 300, " ".join(f"Word{n} only{n}." for n in range(300))]
)
def test_on_degenerate_text(method, text):
    first, second = (summarizer.summarize(text, method) for _ in range(2))
    assert_sound(first)
    assert first.to_dict() == second.to_dict()


@each_method
def test_on_several_sources(article, method):
    joined = Document.join(
        [article, Document.from_text("?!"), Document.from_text("Rain fell on the town. The river rose.")]
    )
    summary = summarizer.summarize(joined, method)
    assert_sound(summary)
    assert {one["source"] for one in summary.to_dict()["sentences"]} == {"news-flood-barrier.txt", "Text 2", "Text 3"}


@each_method
def test_every_option_works_at_its_bounds_and_is_refused_past_them(article, method):
    assert METHODS[method].description() and METHODS[method].helps
    for name, declared in options_of(METHODS[method]).items():
        assert name not in RESERVED
        if isinstance(declared.default, bool):
            assert [make_method(f"{method}:{name}={text}").options[name] for text in ("True", "no")] == [True, False]
            with pytest.raises(SummarizerError, match="true or false"):
                make_method(method, **{name: "maybe"})
            continue
        values = declared.choices or (["", "barrier zzz"] if declared.is_free_text else [declared.low, declared.high])
        for value in values:
            assert summarizer.summarize(article, method, **{name: value}).selected
        for bad in [[3]] if declared.is_free_text else [declared.high + 1, "nonsense", float("nan"), True]:
            with pytest.raises(SummarizerError, match=name):
                make_method(method, **{name: bad})


def test_every_process_gives_the_same_result(sample_path):
    script = (
        "import sys, summarizer; from summarizer.methods import METHODS; d = summarizer.read(sys.argv[1]);"
        "print([summarizer.summarize(d, name).to_dict() for name in METHODS])"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-X", "utf8", "-c", script, sample_path], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("nope", "Choose one of gist, coverage"),
        ("evidence:nope=1", "Its options are reduction"),
        ("lead:x=1", "takes none"),
        ("evidence:top", "NAME:OPTION=VALUE"),
    ],
)
def test_a_bad_spec(spec, message):
    with pytest.raises(SummarizerError, match=message):
        make_method(spec)


def test_a_spec_equals_keywords():
    assert make_method("Evidence:reduction=spread:max-order=2") == make_method(
        "evidence", reduction="spread", max_order=2
    )
    assert make_method("coverage:focus=time: 10:30").focus == "time: 10:30"
