import json
import random

import pytest

import summarizer
from summarizer import Document, SummarizerError
from summarizer.workspace.samples import samples
from tests.builders import assert_partition, opened
from tests.readers.test_pdf import GAZETTE

REPORT = """# Harbour works

The board reviewed the harbour in May.

## Costs

### Labour

Dredging crews are paid by the hour. Night shifts for dredging crews cost double.

### Parts

New steel gates come from abroad. The steel gates need paint every year.

## Costs

A second budget covers the pier.
"""
SUBJECTS = ("ferry timetable winter sailing", "budget levy loan interest", "birds marsh silt survey")


def test_the_tree_with_its_terms_shares_and_best_sentences():
    found = summarizer.outline(opened(REPORT.encode(), "a.md"))
    sections = found.to_dict()["sections"]
    assert [(one["title"], one["level"]) for one in sections] == [
        ("Harbour works", 1),
        ("Costs", 2),
        ("Labour", 3),
        ("Parts", 3),
        ("Costs", 2),
    ]
    assert (sections[2]["terms"][0], sections[3]["terms"][0]) == ("dredging crews", "steel gates")
    assert sections[0]["share"] == 1
    assert sections[1]["share"] == pytest.approx(sections[2]["share"] + sections[3]["share"], abs=1e-3)
    assert [one["sentences"][0]["section"] for one in sections[2:]] == ["Labour", "Parts", "Costs"]
    assert list(found.to_frame()["number"]) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_a_text_without_headings_is_cut_where_its_subject_changes(gap):
    rng, sizes = random.Random(0), (24, 60, 36)
    lines = [
        f"We spoke of the {' and the '.join(rng.sample(subject.split(), 3))} at some length."
        for subject, size in zip(SUBJECTS, sizes, strict=True)
        for _ in range(size)
    ]
    parts = summarizer.outline(gap.join(lines)).sections
    assert [part.title for part in parts] == [None] * 3
    assert [part.indices.start for part in parts] == pytest.approx([0, 24, 84], abs=3)
    assert all(part.terms[0] in subject for part, subject in zip(parts, SUBJECTS, strict=True))


def test_meetings_get_a_handful_of_topics(shared):
    for line in (shared / "corpora/qmsum.jsonl").read_bytes().splitlines()[::6]:
        assert 3 <= len(summarizer.outline(json.loads(line)["text"]).sections) <= 30


def test_terms_are_as_written_and_every_section_stands_alone():
    for document in (*(item.document() for item in samples().values()), opened(GAZETTE, "a.pdf")):
        found = summarizer.outline(document)
        assert all(term in " ".join(document.lines) for term in found.terms)
        for part in found.sections:
            alone = found.section(part.number)
            assert_partition(alone)
            assert alone.lines == [document.lines[index] for index in part.indices]
            assert [one.boxes for one in alone.sentences] == [document.sentences[index].boxes for index in part.indices]
            assert all(term in " ".join(alone.lines) for term in part.terms)
            assert f"section:{part.number}" in summarizer.summarize(alone).signature


def test_each_source_has_its_own_parts():
    joined = Document.join([opened(GAZETTE, "a.pdf"), Document.from_text("?!")])
    last = summarizer.outline(joined).to_dict()["sections"][-2:]
    assert [(one["source"], one["title"], one["page"]) for one in last] == [
        ("a.pdf", "Costs", 2),
        ("Text 2", None, None),
    ]


@pytest.mark.parametrize("number", [0, 6, "2", True])
def test_a_section_that_is_not_there(number):
    with pytest.raises(SummarizerError, match="from 1 to 5"):
        summarizer.outline(REPORT).section(number)


def test_the_commands(run, tmp_path):
    (path := tmp_path / "a.md").write_text(REPORT)
    assert "        [4] Parts (" in run("outline", path)[1]
    assert (
        run("summarize", path, "--section", 4, "--sentences", 2)[1]
        == "New steel gates come from abroad.\nThe steel gates need paint every year.\n"
    )
    grouped = run("summarize", path, "--ratio", 1, "--headings", "--format", "md")[1]
    assert [line for line in grouped.splitlines() if line.startswith("## ")] == [
        "## Costs › Labour",
        "## Costs › Parts",
        "## Costs",
    ]


def test_a_lead_in_is_no_best_sentence_and_nothing_is_printed_twice():
    text = """# Costs

The cost data for the harbour show these costs:

## Labour

### Night work

Night crews are paid double.

# Plans

The harbour plans for the pier are these plans:

- We paint it in May.
"""
    found = summarizer.outline(opened(text.encode(), "a.md"))
    assert [part.best.text.lstrip("- ") for part in found.sections] == [
        *["Night crews are paid double."] * 3,
        "We paint it in May.",
    ]
    assert str(found).count("Night crews are paid double.") == 1
