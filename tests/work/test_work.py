import json
from dataclasses import replace
from pathlib import Path

import pytest

from summarizer import SummarizerError
from summarizer.readers import read_source
from summarizer.summary import Length
from summarizer.work import Work
from summarizer.work.links import from_query, to_query
from summarizer.work.saving import load, save
from tests.readers.test_pdf import GAZETTE, SENTENCES

VERSION_1 = (Path(__file__).parents[1] / "fixtures/work-v1.json").read_bytes()


def full_work():
    work = Work().with_sources([read_source(GAZETTE, "gazette.pdf"), read_source(b"Rain fell all day.", "note.txt")])
    work = work.with_reference("Clerk", "The channel will be dredged.").with_option("evidence", "ignore", "secret")
    work = work.toggle_pin(SENTENCES[2]).toggle_exclusion(SENTENCES[0]).with_tuned_threshold(0.3)
    work = work.toggle_ranked("A", SENTENCES[3]).toggle_ranked("A", SENTENCES[1])
    settings = {"compared": ("lead", "oracle"), "protocol": "30-percent", "length": Length("words", 60)}
    return replace(work, method="textrank", focus="secret", pages="1", language="en", **settings)


def test_saved_work_reopens_whole():
    assert load(save(full_work()), "w.json") == full_work()


def test_a_version_1_file_opens_whole():
    work = load(VERSION_1, "w.json")
    document = work.read()
    assert document.lines == [*SENTENCES, "Rain fell all day."]
    assert document.sentences[3].citation == "gazette.pdf, p. 1, Dredging the Channel"
    assert (document.find(work.pinned), document.find(work.excluded), document.find(work.assessors["A"])) == (
        [2],
        [0],
        [3, 1],
    )
    assert work.references == {"Clerk": "The channel will be dredged."}
    assert (work.brief_method.signature, work.length) == ("textrank|focus:secret", Length("words", 60))
    assert (work.configured("lsa-nb").threshold, work.tuned, work.compared, work.protocol) == (
        0.3,
        True,
        ("lead", "oracle"),
        "30-percent",
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (VERSION_1[:-40], "damaged"),
        (b"[]", "not saved work"),
        (json.dumps(json.loads(VERSION_1) | {"format_version": 2}).encode(), "newer"),
    ],
    ids=["cut off", "other", "newer"],
)
def test_a_file_that_cannot_be_opened(data, message):
    with pytest.raises(SummarizerError, match=f"^w.json: .*{message}"):
        load(data, "w.json")


@pytest.mark.parametrize("key", [key for key in json.loads(VERSION_1) if key != "format"])
def test_damage_to_any_field_is_refused(key):
    with pytest.raises(SummarizerError, match="damaged"):
        load(json.dumps(json.loads(VERSION_1) | {key: [[3.5]]}).encode(), "w.json")


def test_pins_follow_their_sentences_and_land_on_no_others():
    work = full_work()
    elsewhere = replace(work, pages="2")
    assert (elsewhere.read().find(work.pinned), elsewhere.marks_elsewhere(elsewhere.read())) == ([], 4)
    everything = replace(work, include_all=True).read()
    assert [everything.lines[index] for index in everything.find(work.pinned)] == [SENTENCES[2]]
    assert everything.find(work.pinned) != work.read().find(work.pinned)


def test_a_tuned_threshold_ends_with_its_document():
    tuned, chosen = Work().with_tuned_threshold(0.3), Work().with_option("lsa-nb", "threshold", 0.3)
    after = [work.with_sample("story-the-last-ferry") for work in (tuned, chosen)]
    assert [(work.tuned, work.configured("lsa-nb").threshold) for work in after] == [(False, 0.5), (False, 0.3)]


def test_a_tuned_threshold_never_enters_a_comparison():
    tuned = Work().with_tuned_threshold(0.3)
    assert tuned.contenders["lsa-nb"].threshold == 0.5
    assert tuned.with_option("lsa-nb", "threshold", 0.4).contenders["lsa-nb"].threshold == 0.4


def test_a_link_reproduces_the_settings_and_holds_no_text():
    assert "secret" not in str(to_query(full_work()))
    work = replace(
        Work().with_sample("story-the-last-ferry").with_tuned_threshold(0.3), method="kl", length=Length("ratio", 0.2)
    )
    assert from_query(to_query(work)) == (work, [])


def test_a_bad_link_keeps_its_good_parts():
    work, problems = from_query({"sample": "../x", "method": "lead", "words": "-1", "evidence.nope": "1", "utm": "x"})
    assert (work.method, work.sample, len(problems)) == ("lead", "news-flood-barrier", 3)
