import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.website import SENTENCE

TEXTS = {"a": "The pier sank on Monday.", "b": "The ferry resumes in June."}


@pytest.fixture
def namesakes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder, text in TEXTS.items():
        Path(folder).mkdir()
        Path(folder, "report.txt").write_text(text, "utf-8")
    return ["a/report.txt", "b/report.txt"]


def test_files_of_one_name_are_cited_by_their_paths_and_may_follow_a_flag(run, namesakes):
    out = run("summarize", namesakes[0], "--sentences", 2, "--format", "json", namesakes[1])[1]
    assert [one["source"] for one in json.loads(out)["sentences"]] == namesakes


def test_outside_summaries_of_one_name_are_both_scored(run, namesakes):
    first, second = namesakes
    out = run("compare", first, "--reference", first, "--method", "lead", "--outside", first, "--outside", second)[1]
    assert "\na report.txt " in out
    assert "\nb report.txt " in out


def test_a_dash_is_standard_output(run, namesakes):
    assert (run("summarize", namesakes[0], "-o", "-")[1], Path("-").exists()) == (f"{TEXTS['a']}\n", False)


def test_a_digest_takes_addresses_and_names_the_file_of_each_notice(run, namesakes, website):
    status, out, err = run("summarize", f"{website}/news.php", namesakes[0], f"{website}/gone", "--each", "--words", 2)
    assert (status, SENTENCE in out, TEXTS["a"] in out) == (1, True, True)
    assert "notice: report.txt: No sentence fits" in err
    assert f"error: {website}/gone: There is nothing" in err


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize("streams", ["2>&-", ">&-", "2>&0"])
def test_the_result_is_written_though_nobody_reads_the_notices(namesakes, streams):
    reader, writer = os.pipe()
    os.close(reader)
    command = f'"$0" -m summarizer summarize {namesakes[0]} --words 2 -o brief.txt {streams}'
    done = subprocess.run(["sh", "-c", command, sys.executable], stdin=writer, capture_output=True, check=True)
    os.close(writer)
    assert (done.stdout, Path("brief.txt").read_text("utf-8").strip()) == (b"", TEXTS["a"])
