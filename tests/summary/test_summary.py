import subprocess
import sys

import pytest

import summarizer
from summarizer import Document, SummarizerError
from summarizer.summary.omissions import missing_context, omissions, topics_of


def sized(*lengths):
    return " ".join(" ".join([f"Sentence{n}", *["word"] * (length - 1)]) + "." for n, length in enumerate(lengths))


@pytest.mark.parametrize(
    ("lengths", "settings", "selected"),
    [
        ([10, 20, 8, 2, 5], {"words": 20}, (0, 2)),  # passes over the second, and stops at 85%
        ([10, 20, 8, 2, 5], {"words": 45}, (0, 1, 2, 3, 4)),
        ([5] * 10, {"ratio": 0.25}, (0, 1, 2)),
        ([5] * 10, {"ratio": 0.3}, (0, 1, 2)),
        ([5] * 3, {"sentences": 9}, (0, 1, 2)),
        ([10] * 10, {}, (0, 1, 2)),
        ([50] * 20, {}, (0, 1, 2)),
        ([5] * 10, {"words": 15, "pin": [7], "exclude": [0]}, (1, 2, 7)),
        ([5] * 10, {"sentences": 2, "pin": [7]}, (0, 7)),
    ],
)
def test_selection(lengths, settings, selected):
    summary = summarizer.summarize(sized(*lengths), "lead", **settings)
    assert (summary.selected, summary.notices) == (selected, ())


@pytest.mark.parametrize(
    ("settings", "selected", "notice"), [({}, (0,), "No sentence fits"), ({"pin": [1, 2]}, (1, 2), "pinned")]
)
def test_breaking_the_limit_gets_a_notice(settings, selected, notice):
    summary = summarizer.summarize(sized(9, 9, 9), "lead", words=5, **settings)
    assert summary.selected == selected
    assert notice in summary.notices[0]


def test_pins_change_no_score(article):
    plain, edited = summarizer.summarize(article), summarizer.summarize(article, pin=[9], exclude=[0])
    assert list(plain.ranking.scores) == list(edited.ranking.scores)
    assert "pin:9|exclude:0" in edited.signature


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"words": 5, "ratio": 0.5}, "one length"),
        ({"words": 0}, "whole number"),
        ({"sentences": 1.5}, "whole number"),
        ({"ratio": 30}, "to 1"),
        ({"pin": [2]}, "0 to 1"),
        ({"pin": 1}, "list"),
        ({"exclude": [-1]}, "0 to 1"),
        ({"pin": [0], "exclude": [0]}, "both"),
        ({"exclude": [0, 1]}, "Leave at least one"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(SummarizerError, match=message):
        summarizer.summarize(sized(4, 4), **settings)


def test_a_string_is_never_a_path(sample_path):
    assert summarizer.summarize(str(sample_path)).text == str(sample_path)
    with pytest.raises(SummarizerError, match=r"summarizer\.read"):
        summarizer.summarize(sample_path)


def test_the_json_form(article):
    result = summarizer.summarize(article, "evidence", words=100).to_dict()
    assert result["signature"] == f"evidence|reduction:top|size:25|words:100|lang:en|version:{summarizer.__version__}"
    assert (
        list(result)
        == "format_version signature method options language title text summary notices sentences skipped pages".split()
    )
    assert (
        list(result["sentences"][0])
        == (
            "index start end text source page section section_path speaker time boxes score rank selected opinion"
        ).split()
    )
    assert result["skipped"] == [{"start": 0, "end": len(article.title), "reason": "heading"}]


def test_sources_with_one_name_are_told_apart(article):
    names = {one.source for one in Document.join([article, article]).sentences}
    assert names == {"news-flood-barrier.txt", "news-flood-barrier.txt (2)"}


def test_summarizing_loads_no_heavy_package():
    script = """\
import sys, summarizer
for method in ("coverage", "lsa-nb:features=0"):
    summarizer.summarize("The river rose. The river fell. Cats slept. Dogs ran. Cats ran.", method)
print(*sys.modules)"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "scipy" in loaded
    assert not loaded & {"streamlit", "plotly", "pandas", "sklearn", "nltk", "rouge_score"}


def test_missing_context():
    text = "The mayor spoke. He was brief. This paper is short. "
    text += "The act requires:\n\n(a) a permit for each new boat.\n\n(b) a fee."
    summary = summarizer.summarize(text, "lead", sentences=3, pin=[1, 2, 4])
    assert {index: flag.sentence for index, flag in missing_context(summary).items()} == {1: 0, 4: 3}
    assert missing_context(summarizer.summarize(text, "lead", sentences=6)) == {}


def test_omissions_lead_with_the_deadline_and_drop_what_is_pinned(article):
    topics = topics_of(article)
    first, *others = omissions(summarizer.summarize(article, "lead", sentences=1), topics)
    assert (first.kind, first.label) == ("date", "30 March")
    assert "£48 million" not in [one.label for one in others]
    assert "amount" in {one.kind for one in others}
    assert first not in omissions(summarizer.summarize(article, "lead", sentences=2, pin=[first.sentence]), topics)


def test_the_notices_deadline_is_offered_first(notice):
    offered = omissions(summarizer.summarize(notice, "evidence"), topics_of(notice))
    assert offered[0].label == "September 21, 2020"
    assert {one.kind for one in offered} == {"date", "amount", "section"}
    assert len(offered) <= 9
    assert "2018%" not in [topic.label for topic in topics_of(notice)]  # part of a web address


def test_no_sentence_without_evidence_fills_the_length():
    text = "The river flooded the town and the farms. The river left the town. Cats slept. The farms dried out."
    summary = summarizer.summarize(text, "evidence", size=3, words=10)
    assert (summary.text, summary.ranking.scores[2]) == ("The river flooded the town and the farms.", 0)
    assert "No evidence speaks for 1" in summarizer.summarize(text, "evidence", size=3, sentences=4).notices[-1]


def test_two_sections_with_one_title_are_two_topics():
    body = "The board met and talked about the state of the channel for a very long time on that day. " * 2
    document = Document.from_text(f"# Notes\n\n{body}\n\n# Costs\n\n{body}\n\n# Notes\n\n{body}")
    assert [topic.label for topic in topics_of(document)] == ["Notes", "Costs", "Notes"]


def test_results_as_data_frames(article):
    summary = summarizer.summarize(article, "evidence")
    frame = summary.to_frame()
    assert list(frame[frame.selected].text) == [sentence.text for sentence in summary.sentences]
    assert list(frame.opinion_expectation) == list(summary.ranking.scores)
    assert summarizer.rouge("a b", "a c").to_frame().set_index("measure").f1["rouge1"] == 0.5
    compared = summarizer.compare(article, "The council voted.", ["lead", "kl"])
    assert list(compared.to_frame().rouge1_f1) == [entry.scores["rouge1"].f1 for entry in compared.entries.values()]
