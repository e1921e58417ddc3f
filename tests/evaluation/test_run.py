import json
import subprocess
import sys
import sysconfig
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import permutations

import psutil
import pytest
from distributed import Client

import summarizer
from summarizer import SummarizerError
from summarizer.evaluation import resumable, workers
from summarizer.evaluation.contenders import contenders
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.scoring import Settings, score_item
from summarizer.evaluation.tuning import sweep
from summarizer.methods import make_method
from summarizer.workspace.samples import samples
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


@contextmanager
def cluster(workers, folder, workers_python=(sys.executable,)):
    """The address and the process of a scheduler on loopback, with this many single-threaded workers."""
    port = free_port()
    address, quiet = f"tcp://127.0.0.1:{port}", {"stderr": subprocess.DEVNULL, "cwd": folder}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        command = [sys.executable, "-m", "distributed.cli.dask_scheduler", *local, "--port", port]
        scheduler = stack.enter_context(running(command, port, **quiet))
        for own in (free_port() for _ in range(workers)):
            command = [*workers_python, "-m", "distributed.cli.dask_worker", address, *local, "--no-nanny"]
            stack.enter_context(running([*command, "--nthreads", 1, "--worker-port", own], own, **quiet))
        yield address, scheduler


@pytest.mark.parametrize("size", [1, 2])
def test_a_cluster_does_the_work_and_gives_identical_results(rows, serial, tmp_path, size):
    with cluster(size, tmp_path) as (address, _), Client(address) as client:
        assert summarizer.evaluate(rows, METHODS, scheduler=address).to_dict() == serial
        assert any(client.run(lambda: "summarizer.evaluation.scoring" in sys.modules).values())


def test_a_cluster_without_workers(rows, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE", 2)
    with cluster(0, tmp_path) as (address, _), pytest.raises(SummarizerError, match=r"no workers.*--out DIR"):
        summarizer.evaluate(rows, ["lead"], scheduler=address)


def test_a_worker_without_the_project_is_named(rows, tmp_path):
    # Without `site`, Python finds the libraries but not the project, which is installed as a link.
    python = "env", f"PYTHONPATH={sysconfig.get_path('purelib')}", sys.executable, "-S"
    with cluster(1, tmp_path, python) as (address, _), pytest.raises(SummarizerError, match=r"worker at .* lacks"):
        summarizer.evaluate(rows, ["lead"], scheduler=address)


@contextmanager
def long_run(rows, folder, *flags):
    """`summarizer evaluate` in a process of its own, from the moment when it has stored a result."""
    corpus, out = folder / "corpus.jsonl", folder / "out"
    corpus.write_text("\n".join(json.dumps(row | {"id": f"{row['id']}{n}"}) for n in range(300) for row in rows))
    command = [sys.executable, "-m", "summarizer", "evaluate", corpus, "--out", out, *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not any(path.stat().st_size for path in out.glob("*.jsonl")):
            time.sleep(0.01)
        try:
            yield process
        finally:
            process.kill()


def assert_says_how_to_resume(process):
    errors = process.communicate(timeout=90)[1]
    assert (process.returncode, "Traceback" in errors) == (2, False), errors
    assert "Run the same command again" in errors.splitlines()[-1]


def test_a_killed_scheduler(rows, tmp_path):
    with cluster(1, tmp_path) as (address, scheduler), long_run(rows, tmp_path, "--scheduler", address) as process:
        scheduler.kill()
        assert_says_how_to_resume(process)


def test_a_killed_worker(rows, tmp_path):
    with long_run(rows, tmp_path, "--jobs", "2") as process:
        max(psutil.Process(process.pid).children(), key=lambda child: child.memory_info().rss).kill()
        assert_says_how_to_resume(process)


def test_sigterm_leaves_no_worker_behind(rows, tmp_path):
    with long_run(rows, tmp_path, "--jobs", "2") as process:
        children = psutil.Process(process.pid).children(recursive=True)
        process.terminate()
        assert "Traceback" not in process.communicate(timeout=60)[1]
    _, left = psutil.wait_procs(children, timeout=10)
    assert (len(children) >= 2, [child for child in left if child.status() != psutil.STATUS_ZOMBIE]) == (True, [])


@pytest.fixture
def scored(monkeypatch):
    """The ids of the documents that runs really score."""
    ids = []
    monkeypatch.setattr(workers, "score_item", lambda item, settings: ids.append(item.id) or score_item(item, settings))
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


@pytest.mark.parametrize("value", [None, 50, -0.1, "0.3"])
def test_a_stored_row_with_an_impossible_score_is_scored_again(rows, tmp_path, scored, value):
    expected = summarizer.evaluate(rows, ["lead"], out=tmp_path).to_dict()
    (path,) = tmp_path.iterdir()
    first, *others = map(json.loads, path.read_text().splitlines())
    first["scores"]["lead"]["rouge1"]["f1"] = value
    path.write_text("\n".join(map(json.dumps, [first, *others])))
    assert summarizer.evaluate(rows, ["lead"], out=tmp_path).to_dict() == expected
    assert scored[len(rows) :] == [first["id"]]


def test_results_of_a_newer_format_are_refused_and_untouched(rows, tmp_path):
    summarizer.evaluate(rows, ["lead"], out=tmp_path)
    (path,) = tmp_path.iterdir()
    path.write_text(newer := path.read_text().replace('"format_version": 1', '"format_version": 99', 1))
    with pytest.raises(SummarizerError, match="version 99"):
        summarizer.evaluate(rows, ["lead"], out=tmp_path)
    assert path.read_text() == newer


def test_a_method_that_could_not_work_as_defined_gets_a_notice(rows):
    tiny = [{"text": f"Rain fell on day {n}.", "summary": "Rain."} for n in range(3)]
    notices = summarizer.evaluate([*rows, *tiny], ["lsa-nb", "lead"]).notices
    assert notices[1].startswith("lsa-nb trained no classifier on 3 of 11 documents")


def test_the_verdict_agrees_with_its_interval_and_with_the_leaderboard(rows):
    evaluation = summarizer.evaluate([row | {"id": n} for n, row in enumerate(rows * 2)], METHODS)
    answers = set()
    for a, b in permutations(METHODS, 2):
        verdict = evaluation.verdict(a, b)
        assert verdict.answer == ("yes" if verdict.low > 0 else "no" if verdict.high < 0 else "cannot tell")
        assert (verdict.answer == "cannot tell") == (b in evaluation.indistinct(a))
        answers.add(verdict.answer)
    assert len(answers) == 3


def test_an_interrupted_or_changed_run_in_memory_repeats_nothing(monkeypatch):
    done = []
    monkeypatch.setattr(
        resumable, "score_item", lambda item, settings: done.extend(settings.methods) or score_item(item, settings)
    )
    run = resumable.ResumableRun(list(samples().values()))

    def settings(*methods):
        return Settings(contenders(methods), Protocol(), None)

    def click_at_the_fourth(count, total):
        if count == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run.evaluate(settings("lead", "kl"), click_at_the_fourth)
    evaluation = run.evaluate(settings("kl", "luhn"), print)
    assert Counter(done) == {"lead": 3, "kl": 8, "luhn": 8}
    assert evaluation.to_dict() == summarizer.evaluate(run.items, ["kl", "luhn"]).to_dict()


def test_a_sweep_keeps_the_other_options_and_passes_through_the_own_value():
    method = make_method("lsa-nb", concepts=4, threshold=0.37)
    tried = sweep(method, "threshold")
    assert (tried["0.37"], {one.concepts for one in tried.values()}, len(tried)) == (method, {4}, 10)
