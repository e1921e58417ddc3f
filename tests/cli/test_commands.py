import csv
import io
import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import summarizer
from summarizer.methods import METHODS
from summarizer.workspace.saved import load, save
from tests.readers.test_pdf import SENTENCES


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
    assert "no .odt format" in run("summarize", sample_path, "-o", tmp_path / "a.odt")[2]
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
        ("summarize {} -o briefs/", "names a folder"),
        ("summarize - --each", "For standard input"),
        ("check - -", "only once"),
        ("ask {} Why?", "question comes before"),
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


def process(*arguments, **settings):
    settings = {"stdout": subprocess.PIPE} | settings
    return subprocess.run(
        [sys.executable, "-m", "summarizer", *arguments], stderr=subprocess.PIPE, text=True, **settings
    )


posix_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's devices, limits and file names")


def test_the_input_is_never_replaced_under_another_name(run, sample_path, tmp_path):
    original, link = tmp_path / "a.txt", tmp_path / "b.txt"
    original.write_bytes(sample_path.read_bytes())
    link.hardlink_to(original)
    assert "would replace it" in run("summarize", original, "-o", link)[2]
    with original.open("rb") as file:
        assert "would replace it" in process("summarize", "-", "-o", original, stdin=file).stderr
    assert original.read_bytes() == sample_path.read_bytes()


@posix_only
def test_a_failed_export_leaves_the_earlier_file_whole(sample_path, tmp_path):
    import resource

    (target := tmp_path / "old.html").write_text("earlier " * 500)
    done = process(
        "summarize",
        sample_path,
        "-o",
        target,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024)),
    )
    assert (done.returncode, "File too large" in done.stderr) == (2, True)
    assert (target.read_text(), list(tmp_path.iterdir())) == ("earlier " * 500, [target])


@posix_only
@pytest.mark.parametrize("arguments", ["methods", "--help", "summarize {}", "summarize {} --format docx"])
def test_a_full_disk_under_standard_output(sample_path, arguments):
    with Path("/dev/full").open("wb") as full:
        done = process(*(word.format(sample_path) for word in arguments.split()), stdout=full)
    assert (done.returncode, done.stderr.count("\n"), "No space left" in done.stderr) == (2, 1, True)


@posix_only
@pytest.mark.parametrize("suffix", [".md", ".docx", ".json"])
def test_a_file_name_in_another_encoding(run, tmp_path, suffix):
    (path := tmp_path / os.fsdecode(b"caf\xe9.txt")).write_text("The café shut.")
    assert run("summarize", path, "-o", tmp_path / f"out{suffix}")[0] == 0
    assert (tmp_path / f"out{suffix}").stat().st_size


@posix_only
def test_no_control_code_reaches_the_terminal(run, tmp_path):
    (page := tmp_path / "a\x1b[2J\x9b.html").write_text("<p>It is &#27;[31mred.</p>")
    rows = [{"id": "\x1b]0;x\x07\x9b", "text": text, "summary": "Rain."} for text in ("Rain fell.", "")]
    (corpus := tmp_path / "c.jsonl").write_text("\n".join(map(json.dumps, rows)))
    commands = [
        *(["summarize", page, "--pages", "1", "--format", form] for form in ("text", "md", "csv", "json", "html")),
        ["summarize", tmp_path / "\x1b[2Jmissing.txt"],
        *(["evaluate", corpus, "--method", "lead", "--format", form] for form in ("table", "json")),
    ]
    for command in commands:
        printed = "".join(run(*command)[1:])
        assert printed
        assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", printed)


def test_the_saved_brief_of_either_version(run, tmp_path):
    old = Path(__file__).parents[1] / "fixtures/work-v1.json"
    (new := tmp_path / "new.json").write_bytes(save(load(old.read_bytes(), "old.json").work))
    for path in (old, new):
        assert run("summarize", path)[:2] == (0, "\n".join([*SENTENCES[2:], "Rain fell all day.", ""]))
    assert "gazette.pdf, p. 1" in run("summarize", new, "--format", "md")[1]
    assert "holds its own files and settings" in run("summarize", new, "--words", 5)[2]


def test_the_scorer_flag(run, sample_path):
    assert "scorer:rouge-score" in run("evaluate", sample_path.parent, "--method", "lead", "--scorer", "rouge-score")[1]


def test_a_sentence_is_picked_by_its_words(run, tmp_path):
    (path := tmp_path / "a.txt").write_text(
        "We met. We met the town’s mayor at noon. The pier is shut. The pier needs paint. The pier is shut.", "utf-8"
    )

    def summary(*flags):
        return run("summarize", path, "--method", "lead", "--sentences", 1, *flags)

    assert summary("--pin", "TOWN'S mayor")[1] == "We met the town’s mayor at noon.\n"
    assert summary("--exclude", "We met.", "--exclude", 1)[1] == summary("--pin", "is shut")[1] == "The pier is shut.\n"
    answer = run("ask", "paint", path, "--sentences", 1, "--no-meaning")[1]
    assert (answer[-2], summary("--pin", answer)[1]) == ("]", "The pier needs paint.\n")
    status, _, error = summary("--pin", "the pier")
    assert (status, "2 sentences" in error, "[3] The pier needs paint." in error) == (2, True, True)
    assert all("No sentence has" in summary("--pin", words)[2] for words in ("the ferry", "", "?"))
