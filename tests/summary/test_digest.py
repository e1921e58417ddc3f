import csv
import io
import json
import pickle

import docx
import pytest
from lxml import html

import summarizer
from summarizer.summary.export import EXPORTS, render_report
from tests.builders import BOOK
from tests.readers.test_pdf import GAZETTE

COST = "The work will cost about two million pounds in all."


@pytest.fixture
def folder(tmp_path):
    files = {"b/gazette.pdf": GAZETTE, "a <b>.txt": b"Rain fell all day.", "cut.pdf": GAZETTE[:300], ".DS_Store": b"x"}
    for name, data in files.items():
        (tmp_path / "in" / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / "in" / name).write_bytes(data)
    return tmp_path / "in"


def test_each_file_gets_its_own_summary_and_a_bad_one_its_cause(folder):
    made = summarizer.digest(folder, words=40)
    assert [entry.file for entry in made.entries] == ["a <b>.txt", "b/gazette.pdf", "cut.pdf"]
    assert made.entries[1].text == summarizer.summarize(summarizer.read(folder / "b/gazette.pdf"), words=40).text
    assert [entry.error.startswith("cut.pdf: This is not a whole PDF") for entry in made.failed] == [True]
    assert summarizer.digest(folder, words=40, jobs=2).to_dict() == made.to_dict()
    assert made.to_frame()["error"].notna().sum() == 1


@pytest.mark.parametrize("form", EXPORTS)
def test_every_format_cites_and_the_status_tells_of_the_failure(run, folder, tmp_path, form):
    target = tmp_path / f"digest{EXPORTS[form].suffix}"
    status, _, err = run("summarize", folder, "--each", "--ratio", 1, "-o", target)
    assert (status, "error: cut.pdf: This is not a whole PDF" in err) == (1, True)
    if form == "json":
        sentence = json.loads(target.read_bytes())["documents"][1]["sentences"][-1]
    elif form == "csv":
        sentence = list(csv.DictReader(io.StringIO(target.read_text("utf-8-sig"))))[-2]
    else:
        text = "\n".join(one.text for one in docx.Document(target).paragraphs) if form == "docx" else target.read_text()
        text = html.fromstring(text).text_content() if form == "html" else text.replace("\\", "")
        assert all(
            part in text for part in (COST, "b/gazette.pdf, p. 2, Costs", "a <b>.txt", "Not summarized. cut.pdf")
        )
        return
    assert (sentence["text"], str(sentence["page"]), sentence["section"]) == (COST, "2", "Costs")


def test_a_digest_keeps_no_document(tmp_path):
    (tmp_path / "book.txt").write_text(BOOK)
    assert len(pickle.dumps(summarizer.digest(tmp_path))) < len(BOOK) / 10


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((), "use “summarize --each”"),
        (("--each", "--pin", 1), "one document"),
        (("--each", "--jobs", 0), "at least 1"),
        (("--each", "--format", "pdf"), "cannot be written as pdf"),
        (("--jobs", 2), "Add --each"),
    ],
)
def test_bad_arguments(run, folder, flags, message):
    status, out, err = run("summarize", folder, *flags)
    assert (status, out, message in err) == (2, "", True)


def test_all_well_and_nothing_at_all(run, folder, tmp_path):
    assert run("summarize", folder / "b", "--each")[0] == 0
    (tmp_path / "empty").mkdir()
    assert "no file to summarize" in run("summarize", tmp_path / "empty", "--each")[2]


def test_two_files_of_one_name_are_told_apart(folder, monkeypatch):
    (folder / "gazette.pdf").write_bytes(GAZETTE)
    monkeypatch.chdir(folder)
    assert [one.file for one in summarizer.digest(["b/gazette.pdf", "gazette.pdf"]).entries] == [
        "b/gazette.pdf",
        "gazette.pdf",
    ]


def test_a_folder_is_in_the_order_of_a_file_manager(tmp_path):
    names = ["annex.txt", "Budget.txt", "week 2.txt", "week 10.txt"]
    for name in names:
        (tmp_path / name).write_text("Rain fell all day.")
    assert [one.file for one in summarizer.digest(tmp_path).entries] == names


def test_the_report_of_a_digest_has_each_files_notices(folder):
    report = html.fromstring(render_report(summarizer.digest(folder), EXPORTS["html"]))
    assert ["Page 3 is mostly image" in one.text for one in report.find_class("notice")].count(True) == 1
