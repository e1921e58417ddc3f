import json

import numpy as np
import pandas as pd
import pytest

import summarizer
from summarizer import SummarizerError
from summarizer.evaluation.corpus import parse_corpus
from summarizer.evaluation.corpus.rows import Columns
from summarizer.workspace.samples import samples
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
    "wrapped.json": json.dumps({"data": [json.loads(ROW)]}, indent=2).encode(),
    "indented.json": json.dumps(json.loads(ROW), indent=2).encode(),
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
        ("a.csv", b"", "empty"),
        ("a.csv", b"\r\n,,\r\n", "empty"),
        ("a.xlsx", b"PK\x03\x04cut", "not a whole Excel file"),
        ("a.csv", b"text,summary,Summary\nIt rained.,Rain.,Wet.\n", "same name"),
        ("a.jsonl", b"not json", "not valid JSON"),
        ("a.json", f"[\n{ROW},\n{ROW[:20]}".encode(), "not valid JSON: .* line 3"),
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


def sheet(separator, fifth, count=25):
    rows = [separator.join([f"Rain fell on day {n}.", fifth if n == 5 else f"Rain {n}."]) for n in range(1, count + 1)]
    return "\n".join([f"text{separator}summary", *rows, ""]).encode()


@pytest.mark.parametrize("summary", ['"We won, he said.', '"We won," he said.'])
def test_a_quote_in_a_tsv_swallows_no_rows(summary):
    data = sheet("\t", summary).replace(b"Rain 20.", b'It was 12"')
    items = parse_corpus(data, "a.tsv")
    assert (len(items), items[4].references, [item.error for item in items]) == (25, (summary,), [None] * 25)


@pytest.mark.parametrize("summary", ['"The 12" pipe burst."', '"Never closed.'])
def test_a_stray_quote_in_a_csv_fails_its_row_alone(summary):
    items = parse_corpus(sheet(",", summary).replace(b"Rain 20.", b'It was "a disgrace"'), "a.csv")
    assert (len(items), [(item.id, item.error[:21]) for item in items if item.error]) == (
        25,
        [("row 6", "Row 6: It has a stray")],
    )


@pytest.mark.parametrize("cell", ["#N/A", "-", "nan", "#VALUE!", " ", "[]"])
def test_a_placeholder_is_no_reference(cell):
    (failed,) = (item for item in parse_corpus(b"Our corpus\n\n" + sheet(";", cell), "a.csv") if item.error)
    assert failed.error.startswith("Row 8: It has no reference summary")


@pytest.mark.parametrize("listed", [list, np.array])
def test_a_data_frame_scores_alike_in_every_form(tmp_path, listed):
    sentences = ["It's raining here.", 'She said "go".', "We left at noon."]
    references = ["It's raining.", 'She said "go", and we left.']
    row = {
        "text": " ".join(sentences),
        "references": listed(references),
        "sentences": listed(sentences),
        "labels": listed([1, 0, 1]),
    }
    frame = pd.DataFrame([row] * 2)
    frame.to_csv(tmp_path / "a.csv")
    frame.to_excel(tmp_path / "a.xlsx")
    frame.to_json(tmp_path / "a.jsonl", orient="records", lines=True)
    first, *others = (
        summarizer.evaluate(one, ["lead"]).to_dict()
        for one in (tmp_path / "a.jsonl", tmp_path / "a.csv", tmp_path / "a.xlsx", frame)
    )
    assert others == [first] * 3
    assert "sentences" in first["methods"]["lead"]


def test_a_language_may_be_given_by_its_name():
    items = parse_corpus(b"text,summary,language\nIt rained.,Rain.,English\nEs regnete.,Regen.,german\n", "a.csv")
    assert [item.document().language for item in items] == ["en", "de"]


def test_a_title_that_is_the_reference_is_hidden_from_the_methods():
    (item,) = parse_corpus(b"Title,Text\nRain again,It rained.\n", "a.csv", Columns(reference="title"))
    assert (item.document().title, item.references, item.columns) == (None, ("Rain again",), ("Text", "Title"))


@pytest.mark.parametrize("target", ["csv", "xlsx", "csv:Text - txt - csv (StarCalc):59,34,1"])
def test_a_corpus_saved_by_libreoffice(libreoffice, tmp_path, target):
    texts = ['The café shut; "for good", she said.\nIt was 12" deep.', "Snow fell."]
    pd.DataFrame({"text": texts, "summary": ["The café shut.", "=NA()"]}).to_excel(
        tmp_path / "corpus.xlsx", index=False, engine="openpyxl"
    )
    saved = libreoffice(tmp_path / "corpus.xlsx", target)
    good, bad = parse_corpus(saved.read_bytes(), saved.name)
    assert (good.texts, good.references) == ((texts[0],), ("The café shut.",))
    assert bad.error.startswith("Row 3: It has no reference summary, only “#N/A”")


def test_a_cell_whose_lines_each_have_a_comma_is_one_cell():
    text = "On Monday, the river rose.\nBy noon, the town was flooded.\nNobody was hurt."
    assert [item.texts for item in parse_corpus(f'text,summary\n"{text}",It rose.\n'.encode(), "a.csv")] == [(text,)]


def test_a_row_without_a_tab_hides_no_stray_quote():
    data = sheet("\t", '"We won.').replace(b"Rain 20.", b'It was 12"').replace(b"\tRain 10.", b"")
    assert [bool(item.error) for item in parse_corpus(data, "a.tsv")] == [number == 10 for number in range(1, 26)]


def test_half_an_emoji_is_mended():
    (item,) = parse_corpus(rb'{"text": "It rained.", "summary": "Rain \ud83d."}', "a.jsonl")
    assert item.references == ("Rain \ufffd.",)


def test_excels_spelling_of_a_carriage_return(tmp_path):
    pd.DataFrame([{"text": "It rained._x000D_\nIt shut.", "summary": "Rain."}]).to_excel(tmp_path / "a.xlsx")
    (item,) = parse_corpus((tmp_path / "a.xlsx").read_bytes(), "a.xlsx")
    assert item.document().lines == ["It rained.", "It shut."]


@pytest.mark.parametrize(
    "stray", ['The 12" pipe burst.\n\nBy noon, it was dry.', 'Dry, at last.\n\nA 12" pipe\nburst.']
)
@pytest.mark.parametrize("summary", ["Short.", '"Short, and dry."'])
def test_a_stray_quote_among_paragraphs_fails_its_row_alone(stray, summary):
    sound = '"It rained.\n\nBy night, it froze.",Rain.\n'
    items = parse_corpus(f'text,summary\n{sound}"{stray}",{summary}\n{sound}'.encode(), "a.csv")
    assert [(item.id, bool(item.error)) for item in items] == [("1", False), ("row 3", True), ("3", False)]


@pytest.mark.parametrize("reference", ["references/b.txt", "b.ref.txt"])
def test_a_reference_whose_document_is_not_read_is_named(reference):
    files = {"a.txt": TEXT, "references/a.txt": SUMMARY, "b.doc": TEXT, reference: SUMMARY}
    sound, failed = parse_corpus(zipped(files), "a.zip")
    assert (sound.error, failed.id + ".txt", "document is missing" in failed.error) == (None, reference, True)


def test_a_further_sheet_of_documents_is_named_and_a_sheet_of_notes_is_not(tmp_path):
    with pd.ExcelWriter(tmp_path / "a.xlsx") as book:
        pd.DataFrame([{"About": "Two splits."}]).to_excel(book, sheet_name="Notes")
        for split in ("Train", "Test"):
            pd.DataFrame([{"text": f"{split} it rained.", "summary": "Rain."}]).to_excel(book, sheet_name=split)
    read, passed_over = parse_corpus((tmp_path / "a.xlsx").read_bytes(), "a.xlsx")
    assert (read.error, read.references) == (None, ("Rain.",))
    assert passed_over.id == "sheet Test"
    assert "Only the sheet “Train” was read" in passed_over.error


@pytest.mark.parametrize(
    ("document", "reference"),
    [
        ("Summaries/a.txt", "Summaries/a.ref.txt"),
        ("news/articles/sport/1.txt", "news/summaries/sport/1.txt"),
        ("Re\u0301sume\u0301.txt", "résumé.ref.txt"),
        ("a.txt", "a.ref.txt.txt"),
    ],
)
def test_files_pair_as_people_name_them(document, reference):
    (item,) = parse_corpus(zipped({document: TEXT, reference: SUMMARY}), "a.zip")
    assert (item.id + ".txt", item.reference_texts()) == (document, [SUMMARY])


def test_a_zip_need_not_say_that_its_names_are_unicode():
    unflagged = zipped({"caf--.txt": TEXT, "caf--.ref.txt": SUMMARY}).replace(b"caf--", "café".encode())
    assert [item.id for item in parse_corpus(unflagged, "a.zip")] == ["café"]
