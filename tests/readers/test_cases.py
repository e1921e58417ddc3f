"""Small files that break other readers. Each stands for a kind of fault."""

import json
from pathlib import Path

import pypdfium2 as pdfium
import pytest

import summarizer
from tests.builders import assert_partition

FOLDER = Path(__file__).parents[1] / "fixtures/reading"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_case(case):
    document = summarizer.read(FOLDER / case["file"])
    lines = document.lines
    got = {
        "sentences": lines,
        "count": len(lines),
        "language": document.language,
        "sections": [one.section for one in document.sentences],
        "speakers": [one.speaker for one in document.sentences],
        "includes": [one for one in case.get("includes", ()) if one in lines],
        "holds": [part for part in case.get("holds", ()) if any(part in line for line in lines)],
        "never": [one for one in case.get("never", ()) if one not in lines],
    }
    expected = {key: value for key, value in case.items() if key in got}
    assert expected
    assert {key: got[key] for key in expected} == expected
    assert_partition(document)


@pytest.mark.parametrize(
    ("name", "notice"),
    [
        ("docx-hidden-text.docx", "Hidden text"),
        ("rtf-tracked-deletion.rtf", "Deleted"),
        ("pdf-cropbox-hidden.pdf", "outside the visible part"),
    ],
)
def test_dropped_content_gets_a_notice(name, notice):
    (only,) = summarizer.read(FOLDER / name).notices
    assert notice in only


def test_the_boxes_of_arabic_lines_reach_their_outer_letters():
    boxes = summarizer.read(FOLDER / "pdf-arabic.pdf").sentences[0].boxes
    text = pdfium.PdfDocument(FOLDER / "pdf-arabic.pdf")[0].get_textpage()
    margin = max(text.get_charbox(index)[2] for index in range(text.count_chars()))
    assert [box.right for box in boxes] == pytest.approx([margin] * 2, abs=2)
