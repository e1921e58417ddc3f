import json

import pytest

import summarizer
from summarizer import SummarizerError
from summarizer.evaluation.corpus import parse_corpus
from summarizer.evaluation.corpus.rows import Columns
from summarizer.samples import samples
from tests.builders import zipped

TEXT, SUMMARY = "Rain fell; the café, old as it was, flooded.\nIt shut.", "None"
CSV = f'id,text,summary\nNA,"{TEXT}",{SUMMARY}\n'
ROW = json.dumps({"id": "NA", "text": TEXT, "references": [SUMMARY]})
FORMS = {
    "clean.csv": CSV.encode(),
    "semicolons.csv": f'id;text;summary\nNA;"{TEXT}";{SUMMARY}\n'.encode(),
    "tabs.tsv": f'id\ttext\tsummary\nNA\t"{TEXT}"\t{SUMMARY}\n'.encode(),
    "bom.CSV": CSV.encode("utf-8-sig"),
    "utf16.csv": CSV.encode("utf-16"),
    "names.csv": CSV.replace("id,text,summary", "ID, Article ,HIGHLIGHTS").encode(),
    "title.csv": f"Our text corpus,,\n\n{CSV}\n,,\n".encode(),
    "clean.jsonl": ROW.encode(),
    "spaced.jsonl": f"\r\n{ROW}\r\n\r\n".encode("utf-8-sig"),
    "array.json": f"[\n{ROW}\n]".encode(),
    "beside.zip": zipped({"NA.txt": TEXT, "NA.ref.txt": SUMMARY, "__MACOSX/._NA.txt": "x", "README.md": "x"}),
    "folders.zip": zipped({"NA.txt": TEXT, "References/na.TXT": SUMMARY}),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_document(name):
    (item,) = parse_corpus(FORMS[name], name)
    assert (item.id, item.document().text, item.reference_texts()) == ("NA", TEXT, [SUMMARY])


def test_columns_can_be_named_and_numbered():
    (item,) = parse_corpus(b"Story,Gist 1,Gist 2\nIt rained.,Rain.,Wet.\n", "a.csv", Columns("story", "gist"))
    assert (item.texts, item.references) == (("It rained.",), ("Rain.", "Wet."))


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", b"story,gist\nIt rained.,Rain.\n", "Found: story, gist.*--text-column"),
        ("a.csv", b"text,gist\nIt rained.,Rain.\n", "--reference-column"),
        ("a.csv", b"text,summary\n", "no documents"),
        ("a.csv", b'text,summary\n"It rained.,Rain.\nIt snowed.,Snow.\n', "double quote"),
        ("a.csv", b"text,summary,Summary\nIt rained.,Rain.,Wet.\n", "same name"),
        ("a.jsonl", b"not json", "not valid JSON"),
        ("a.zip", b"PK\x03\x04cut", "cut off"),
        ("a.zip", zipped({f"{n}.txt": "" for n in range(10_001)}), "10,000 files"),
        ("a.xls", b"x", "A corpus is"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_corpus(name, data, message):
    with pytest.raises(SummarizerError, match=f"^{name}: .*{message}"):
        parse_corpus(data, name)


def test_bad_documents_fail_alone(tmp_path):
    rows = [
        ROW,
        "{broken",
        '{"id": "empty", "text": "", "summary": "x"}',
        '{"id": "lone", "text": "It rained."}',
        ROW,
        '{"text": 3, "summary": "x"}',
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(rows))
    evaluation = summarizer.evaluate(tmp_path / "a.jsonl", ["lead"])
    assert [result.id for result in evaluation.results] == ["NA", "NA (2)"]
    assert [one["id"] for one in evaluation.to_dict()["failed"]] == ["2", "empty", "lone", "6"]
    assert "too small" in evaluation.notices[0]


def test_a_row_may_hold_several_texts():
    row = {"text": ["Rain fell. It stopped.", "Snow fell. It melted."], "summary": "Rain fell. Snow fell."}
    assert summarizer.evaluate([row], ["lead"]).means("rouge2")["lead"]["f1"] == 1


def test_sentence_labels_give_precision_and_recall():
    sentences = ["Rain fell.", "Snow fell.", "Hail fell.", "Fog came."]
    row = {
        "text": " ".join(sentences),
        "summary": "Rain and snow fell.",
        "sentences": sentences,
        "labels": [[1, 0, 1, 1]],
    }
    scores = summarizer.evaluate([row], ["lead"]).to_dict()["methods"]["lead"]["sentences"]
    assert (scores["precision"], scores["recall"]) == (1 / 2, 1 / 3)


def test_the_samples():
    assert len(samples()) >= 8
    for item in samples().values():
        assert 400 <= len(item.document().text.split()) <= 1500
        assert len(item.references) == 2
