import shutil
from pathlib import Path

import pytest

import summarizer

FOLDER = Path(__file__).parents[1] / "fixtures/results-v1"
(VERSION_1,) = FOLDER.glob("results-*.jsonl")


def test_results_of_version_1_open_whole():
    stored, fresh = (
        summarizer.read_results(VERSION_1),
        summarizer.evaluate(FOLDER / "corpus.jsonl", ["lead", "textrank"]),
    )
    assert ([one.id for one in stored.results], [one.id for one in stored.failed]) == (["river", "orchard"], ["blank"])
    assert stored.means("rouge2") == fresh.means("rouge2")
    assert stored.signatures["lead"].endswith("version:0.1.0")


def test_a_run_into_their_folder_loses_none_of_them(tmp_path):
    shutil.copy(VERSION_1, tmp_path)
    summarizer.evaluate(FOLDER / "corpus.jsonl", ["lead", "textrank"], out=tmp_path)
    assert (tmp_path / VERSION_1.name).read_bytes() == VERSION_1.read_bytes()


def test_a_file_without_results():
    with pytest.raises(summarizer.SummarizerError, match="holds no results"):
        summarizer.read_results(FOLDER / "corpus.jsonl")


def test_the_file_holds_the_last_run_after_an_edit_is_undone(tmp_path):
    def run(summary, other):
        rows = [
            {"text": "Rain fell. It froze.", "summary": summary},
            {"text": "Snow fell.", "summary": "Snow.", **other},
        ]
        return summarizer.evaluate(rows, ["lead"], out=tmp_path)

    run("Rain fell.", {"id": "unfinished", "summary": ""})
    run("It thawed.", {})
    last = run("Rain fell.", {})
    stored = summarizer.read_results(*tmp_path.glob("results-*.jsonl"))
    assert (stored.failed, stored.means("rouge1")["lead"]["f1"]) == ([], last.means("rouge1")["lead"]["f1"])
