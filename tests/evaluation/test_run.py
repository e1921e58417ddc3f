import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client

import summarizer
from summarizer import SummarizerError
from summarizer.evaluation import run
from summarizer.evaluation.scoring import score_item
from summarizer.samples import samples
from tests.browser.driver import free_port, running

METHODS = ["coverage", "evidence", "evidence:reduction=spread", "lsa-nb", "random", "oracle"]


@pytest.fixture(scope="module")
def rows():
    return [
        {"id": name, "text": item.document().text, "references": item.reference_texts()}
        for name, item in samples().items()
    ]


@pytest.fixture(scope="module")
def serial(rows):
    return summarizer.evaluate(rows, METHODS).to_dict()


def test_means_are_of_each_documents_comparison(rows, serial):
    each = [summarizer.compare(row["text"], row["references"], METHODS[2:3]).entries[METHODS[2]] for row in rows]
    result = serial["methods"]["evidence:reduction=spread"]
    assert result["rouge1"]["f1"] == pytest.approx(sum(entry.scores["rouge1"].f1 for entry in each) / len(each))
    assert result["rouge1"]["f1_low"] < result["rouge1"]["f1"] < result["rouge1"]["f1_high"]
    assert result["signature"].startswith("evidence|reduction:spread|size:25|protocol:equal-length")


def test_a_real_difference_is_significant_and_a_twin_is_not():
    rows = [
        {"text": f"Alpha{n} leads here. The longest sentence comes second.", "summary": f"Alpha{n} leads here."}
        for n in range(25)
    ]
    evaluation = summarizer.evaluate(rows, ["longest", "lead", "Lead"])
    test = evaluation.difference("longest", "lead")
    assert (test.a, test.wins, test.difference, test.significant) == ("lead", 25, 1, True)
    assert test.p_holm == pytest.approx(3 * test.p)
    assert (evaluation.indistinct("lead"), evaluation.notices) == (["Lead"], [])


def test_jobs_give_identical_results(rows, serial):
    assert summarizer.evaluate(rows, METHODS, jobs=2).to_dict() == serial


def test_a_cluster_gives_identical_results(rows, serial, tmp_path):
    port = free_port()
    address, quiet = f"tcp://127.0.0.1:{port}", {"stderr": subprocess.DEVNULL, "cwd": tmp_path}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        stack.enter_context(
            running([sys.executable, "-m", "distributed.cli.dask_scheduler", *local, "--port", port], port, **quiet)
        )
        for _ in range(2):
            own = free_port()
            worker = [
                sys.executable,
                "-m",
                "distributed.cli.dask_worker",
                address,
                *local,
                "--no-nanny",
                "--nthreads",
                1,
            ]
            stack.enter_context(running([*worker, "--worker-port", own], own, **quiet))
        client = stack.enter_context(Client(address))
        client.wait_for_workers(2, timeout=60)
        assert summarizer.evaluate(rows, METHODS, scheduler=address).to_dict() == serial
        assert any(client.run(lambda: "summarizer.evaluation.scoring" in sys.modules).values())


@pytest.fixture
def scored(monkeypatch):
    """The ids of the documents that runs really score."""
    ids = []
    monkeypatch.setattr(run, "score_item", lambda item, settings: ids.append(item.id) or score_item(item, settings))
    return ids


def test_a_killed_run_resumes_without_loss_or_double_counting(rows, tmp_path, scored):
    corpus, out = tmp_path / "corpus.jsonl", tmp_path / "out"
    corpus.write_text("\n".join(json.dumps(row | {"id": f"{row['id']}{n}"}) for n in range(25) for row in rows))
    command = [sys.executable, "-m", "summarizer", "evaluate", corpus, "--method", "textrank", "--out", out]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not any(path.stat().st_size for path in out.glob("*.jsonl")):
            time.sleep(0.005)
        process.kill()
    (journal,) = out.glob("*.jsonl")
    finished = journal.read_text().count("\n")
    with journal.open("a") as file:
        file.write('{"id": "half a li')

    resumed = summarizer.evaluate(corpus, ["textrank"], out=out)
    assert 0 < finished == 200 - len(scored)
    assert len([json.loads(line) for line in journal.read_text().splitlines()]) == 200
    assert resumed.to_dict() == summarizer.evaluate(corpus, ["textrank"]).to_dict()


def test_other_settings_and_changed_documents_are_never_mixed_in(rows, tmp_path, scored):
    summarizer.evaluate(rows, ["lead"], out=tmp_path)
    summarizer.evaluate(rows, ["lead"], words=20, out=tmp_path)
    assert len(scored) == 2 * len(rows)
    changed = [rows[0] | {"references": ["Something else."]}, *rows[1:-1]]
    resumed = summarizer.evaluate(changed, ["lead"], out=tmp_path)
    assert scored[2 * len(rows) :] == [rows[0]["id"]]
    assert resumed.to_dict() == summarizer.evaluate(changed, ["lead"]).to_dict()


def test_a_trial_on_part_of_a_corpus_keeps_the_results_of_the_rest(rows, tmp_path, scored):
    for corpus in (rows, rows[:1], rows):
        assert len(summarizer.evaluate(corpus, ["lead"], out=tmp_path).results) == len(corpus)
    assert len(scored) == len(rows)


def test_progress_counts_every_document(rows):
    calls = []
    summarizer.evaluate(rows[:2], ["lead"], progress=lambda *call: calls.append(call))
    assert calls == [(0, 2), (1, 2), (2, 2)]


@pytest.mark.parametrize("settings", [{"jobs": 0}, {"seed": -1}, {"methods": ["nope"]}, {"language": "english!"}])
def test_bad_settings_stop_the_run(rows, settings):
    with pytest.raises(SummarizerError):
        summarizer.evaluate(rows, **settings)
