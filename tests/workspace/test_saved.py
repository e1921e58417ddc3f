import base64
import json
from dataclasses import replace
from pathlib import Path

import pytest

from summarizer import SummarizerError
from summarizer.document import source as source_module
from summarizer.methods.floors import Lead
from summarizer.methods.textrank import TextRank
from summarizer.readers import pdf as pdf_reader
from summarizer.readers import read_source
from summarizer.summary import Length
from summarizer.workspace.brief import brief_of
from summarizer.workspace.saved import load, save
from summarizer.workspace.work import Work
from tests.readers.test_pdf import GAZETTE, SENTENCES
from tests.workspace.examples import full_work, lines, mark, pasted

FIXTURES = Path(__file__).parents[1] / "fixtures"
VERSIONS = {number: (FIXTURES / f"work-v{number}.json").read_bytes() for number in (1, 2)}
BRIEF = [*SENTENCES[2:], "Rain fell all day."]
each_version = pytest.mark.parametrize("version", VERSIONS)


def opened(data):
    return load(data, "w.json").work


def changed(version, **fields):
    return json.dumps(json.loads(VERSIONS[version]) | fields).encode()


def test_saved_work_reopens_whole():
    work = full_work()
    again = opened(save(work))
    assert replace(again, sources=work.sources) == work
    assert brief_of(again).to_dict() == brief_of(work).to_dict()
    assert save(again) == save(work)
    assert base64.b64decode(json.loads(save(work))["sources"][0]["reading"]["file"]) == again.sources[0].data == GAZETTE


@each_version
def test_a_file_of_each_version_opens_whole(version):
    work, notices = load(VERSIONS[version], "w.json")
    document = work.read()
    assert (document.lines, notices) == ([*SENTENCES, "Rain fell all day."], ())
    pages = "p. 1" if version == 1 else "pp. 1–2"  # version 1 kept no boxes, which show where a sentence ends
    assert document.sentences[3].citation == f"gazette.pdf, {pages}, Dredging the Channel"
    marks = [lines(work, one) for one in (work.pinned, work.excluded, work.assessors["A"])]
    assert marks == [[SENTENCES[2]], [SENTENCES[0]], [SENTENCES[3], SENTENCES[1]]]
    assert work.references == {"Clerk": "The channel will be dredged."}
    assert (work.brief_method.signature, work.length) == ("textrank|focus:secret", Length("words", 60))
    assert (work.configured("lsa-nb").threshold, work.tuned) == (0.3, {"lsa-nb"})
    assert (work.compared, work.protocol, work.configured("evidence").ignore) == (
        ("lead", "oracle"),
        "30-percent",
        "secret",
    )
    assert brief_of(work).text.split("\n") == brief_of(opened(save(work))).text.split("\n") == BRIEF
    assert work.with_pages(work.keys[0], "2").read().sentences[0].section_path[-1] == "Costs"


def test_the_brief_outlasts_a_release_that_reads_splits_and_ranks_otherwise(monkeypatch):
    monkeypatch.setattr(pdf_reader, "read", None)
    monkeypatch.setattr(source_module, "sentence_spans", lambda text, language: [(0, len(text))])
    monkeypatch.setattr(TextRank, "rank", Lead.rank)
    work = opened(VERSIONS[2])
    brief = brief_of(work)
    assert (brief.text.split("\n"), "as it was saved" in brief.notices[-1]) == (BRIEF, True)
    assert (brief.signature, len(brief.sentences[0].boxes)) == (json.loads(VERSIONS[2])["brief"]["signature"], 2)
    assert brief_of(opened(save(work))).text == brief.text
    assert SENTENCES[1] in brief_of(replace(work, length=Length("words", 61))).text


def test_pins_follow_their_words_into_a_new_reading(monkeypatch):
    work = pasted("The board met; it voted for a dam. Cats slept.")
    saved = save(work.with_pin(mark(work, 0)))
    monkeypatch.setattr(source_module, "sentence_spans", lambda text, language: [(0, 14), (15, 34), (35, 46)])
    again = opened(saved).read_anew()
    assert lines(again, again.pinned) == ["The board met;", "it voted for a dam."]


@each_version
def test_what_this_release_lacks_gets_a_notice(version):
    options = {"future": {"size": 1}, "evidence": {"novelty": 2, "size": 7}}
    work, notices = load(changed(version, method="future", compared=["lead", "future"], options=options), "w.json")
    assert (work.compared, work.configured("evidence").size, len(notices)) == (("lead",), 7, 3)
    assert "no method “future”" in notices[1]
    assert version == 1 or brief_of(work).text.split("\n") == BRIEF


def without(version, key):
    return json.dumps({name: value for name, value in json.loads(VERSIONS[version]).items() if name != key}).encode()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (VERSIONS[1][:-40], "cut off"),
        (VERSIONS[2][:900], "cut off"),
        (VERSIONS[2].replace(b'"pinned":', b'"pinned"'), "not valid JSON"),
        (without(1, "pinned"), "lacks the field “pinned”"),
        (without(2, "length"), "lacks the field “length”"),
        (
            VERSIONS[2].replace(b'"sentences": [[0, 20]]', b'"sentences": [[0, 9]]'),
            r"sources\[0\].reading.blocks\[0\].sentences",
        ),
        (b"[]", "not saved work"),
        (b"Just text.", "not saved work"),
        (changed(2, format_version=3), "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_opened_gets_its_cause(data, message):
    with pytest.raises(SummarizerError, match=f"^w.json: .*{message}"):
        load(data, "w.json")


@pytest.mark.parametrize(
    ("version", "key"), [(n, key) for n in VERSIONS for key in json.loads(VERSIONS[n]) if key != "format"]
)
def test_damage_to_any_field_is_named(version, key):
    with pytest.raises(SummarizerError, match=f"damaged: the field “{key}"):
        load(changed(version, **{key: [[3.5]]}), "w.json")


def test_a_sentence_in_bold_ranks_as_before_it_was_saved():
    page = b"<p>The board met on Monday at the pier.<p><b>The town will pay for the dredging.</b><p>It rained."
    work = Work().with_sources([read_source(page, "a.html")])
    assert any(block.font and block.font.bold for block in work.sources[0].blocks)
    assert brief_of(opened(save(work))).to_dict() == brief_of(work).to_dict()
