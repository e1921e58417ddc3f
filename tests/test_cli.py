import csv
import io
import json
import socket
import subprocess
import sys

import pytest

import summarizer
from summarizer.cli import main
from summarizer.methods import METHODS


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def test_summarize_equals_the_library(run, sample_path, article):
    status, out, _ = run(
        "summarize", sample_path, "--method", "evidence:size=10", "--words", 60, "--pin", 3, "--format", "json"
    )
    assert (status, json.loads(out)) == (
        0,
        summarizer.summarize(article, "evidence", size=10, words=60, pin=[3]).to_dict(),
    )


def test_standard_input_and_notices():
    done = subprocess.run(
        [sys.executable, "-m", "summarizer", "summarize", "-", "--words", "2"],
        input="The café shut early.".encode("utf-16"),
        capture_output=True,
        check=True,
    )
    assert done.stdout.decode().strip() == "The café shut early."
    assert b"notice: No sentence fits" in done.stderr


def test_several_files_and_include_all(run, sample_path):
    other = sample_path.with_name("news-night-trains.txt")
    _, out, _ = run(
        "summarize", sample_path, other, "--method", "lead", "--sentences", 2, "--include-all", "--format", "csv"
    )
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [row["source"] for row in rows] == [sample_path.name, other.name]
    assert rows[1]["text"].startswith("Sleeper service returns")


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.docx", b"PK"),
        ("a.html", b"<!doctype"),
        ("a.htm", b"<!doctype"),
        ("a.MD", b"# Summary"),
        ("a.csv", b"\xef\xbb\xbfindex"),
    ],
)
def test_the_output_file_gives_the_format(run, sample_path, tmp_path, name, start):
    assert run("summarize", sample_path, "-o", tmp_path / name) == (0, "", "")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_an_unknown_output_suffix_gets_a_notice(run, sample_path, tmp_path):
    assert "no .pdf format" in run("summarize", sample_path, "-o", tmp_path / "a.pdf")[2]
    assert run("summarize", sample_path, "--format", "text", "-o", tmp_path / "a.out") == (0, "", "")


def test_compare(run, sample_path):
    reference = sample_path.with_suffix(".ref1.txt")
    _, out, _ = run(
        "compare",
        sample_path,
        "--reference",
        reference,
        "--method",
        "lead",
        "--method",
        "lsa:concepts=1",
        "--format",
        "json",
    )
    methods = json.loads(out)["methods"]
    assert list(methods) == ["lead", "lsa:concepts=1"]
    assert (
        f"{100 * methods['lead']['rouge2']['f1']:.1f}"
        in run("compare", sample_path, "--reference", reference, "--method", "lead")[1]
    )
    _, out, err = run("compare", sample_path)
    assert ("agreement" in out, "ROUGE" in out, "--reference" in err) == (True, False, True)


def test_evaluate(run, sample_path):
    expected = summarizer.evaluate(sample_path.parent, ["lead", "kl"], seed=4)
    arguments = ["evaluate", sample_path.parent, "--method", "lead", "--method", "kl", "--seed", 4]
    assert json.loads(run(*arguments, "--format", "json")[1]) == expected.to_dict()
    assert [
        row["method"] for row in csv.DictReader(io.StringIO(run(*arguments, "--format", "csv")[1]))
    ] == expected.standings()
    assert expected.signatures["kl"] in run(*arguments)[1]


def test_methods_lists_every_method_and_option(run):
    out = run("methods")[1]
    assert all(f"\n{name}" in f"\n{out}" for name in METHODS)
    assert "reduction=top" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("summarize missing.txt", "missing.txt: No such file"),
        ("summarize {} --method nope", "Unknown method"),
        ("summarize {} --words many", "whole number"),
        ("summarize {} -o {}", "would replace it"),
        ("summarize {} -o no/such/folder.txt", "may write"),
        ("compare {} --reference missing.txt", "missing.txt"),
        ("evaluate {}", "A corpus is"),
        ("dashboard --port 70000", "--port"),
    ],
)
def test_bad_input_exits_2_with_one_message(run, sample_path, tmp_path, arguments, message):
    copy = tmp_path / "a.txt"
    copy.write_bytes(sample_path.read_bytes())
    status, out, err = run(*(word.format(copy) for word in arguments.split()))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = run("dashboard", "--no-browser", "--port", taken.getsockname()[1])
    assert (status, "another --port" in err) == (2, True)
