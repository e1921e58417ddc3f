"""Spare cores change how long a job takes, and nothing else."""

import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

import joblib
import pytest

from summarizer import helpers as module
from summarizer.helpers import Helpers
from summarizer.readers import read_source
from summarizer.readers.pdf import file
from tests.builders import column, pdf


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(joblib, "effective_n_jobs", lambda _: 3)


def started(name="math"):
    helpers = Helpers(name, most=2, long_job=100, run_of_jobs=10)
    helpers.expect(100)
    deadline = time.monotonic() + 60
    while helpers.ready < 2:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return helpers


@pytest.mark.parametrize("count", [0, 1, 2, 3, 10])
def test_results_keep_the_order_of_their_items(count):
    assert started().share(lambda items: [-item for item in items], list(range(count))) == list(range(0, -count, -1))


def test_this_process_may_work_in_a_way_of_its_own():
    def slowly(items):
        return [time.sleep(0.02) or ("sent", item) for item in items]

    def here(items):
        return [("here", item) for item in items]

    assert started().share(slowly, [1], here) == [("here", 1)]
    ways, items = zip(*started().share(slowly, list(range(40)), here), strict=True)
    assert ("here" in ways, items) == (True, tuple(range(40)))


def test_a_process_that_is_held_up_by_one_item_leaves_the_rest_to_the_others(tmp_path):
    here, held, done = os.getpid(), tmp_path / "held", tmp_path / "done"

    def wait_for(path):
        deadline = time.monotonic() + 60
        while not path.exists() and time.monotonic() < deadline:
            time.sleep(0.01)

    def work(items):
        processes = []
        for item in items:
            processes.append(os.getpid())
            (held if os.getpid() == here else tmp_path / f"taken-{item}").touch()
            if len(list(tmp_path.glob("taken-*"))) == 9:  # all but the one that is held up
                done.touch()
            wait_for(done if os.getpid() == here else held)
        return processes

    assert started().share(work, list(range(10))).count(here) <= 1
    assert done.exists()


def test_a_job_is_done_here_where_no_memory_can_be_shared(monkeypatch):
    helpers = started()
    monkeypatch.setattr(module, "SharedMemory", lambda **_: Path("/no/such/device").stat())
    assert helpers.share(lambda items: [os.getpid() for _ in items], [1, 2, 3]) == [os.getpid()] * 3


@pytest.mark.parametrize(("jobs", "starts"), [([99], False), ([100], True), ([9, 99], False), ([5, 5, 1], True)])
def test_only_a_long_job_or_a_run_of_jobs_starts_processes(jobs, starts):
    before, helpers = set(multiprocessing.active_children()), Helpers("math", most=1, long_job=100, run_of_jobs=10)
    for job in jobs:
        helpers.expect(job)
    assert bool(set(multiprocessing.active_children()) - before) is starts


def test_helpers_that_have_been_idle_are_not_waited_for(monkeypatch):
    helpers = started()
    monkeypatch.setattr(module, "_IDLE_SECONDS", 0)
    helpers.expect(2)
    assert helpers.share(lambda items: [os.getpid() for _ in items], [1, 2]) == [os.getpid()] * 2


def test_the_share_of_a_helper_that_dies_is_done_here():
    helpers, here = started(), os.getpid()
    assert helpers.share(lambda items: list(items) if os.getpid() == here else os._exit(1), [1, 2, 3]) == [1, 2, 3]
    assert helpers.ready == 0


def test_a_pdf_reads_alike_on_one_core_and_on_three(monkeypatch):
    data = pdf(*(column([f"Ferry {page} left the quay and came back", "with the mail."]) for page in range(61)))
    monkeypatch.setattr(file, "_HELPERS", Helpers(file.__name__, most=0, long_job=1, run_of_jobs=1))
    alone = read_source(data, "a.pdf").blocks
    monkeypatch.setattr(file, "_HELPERS", started(file.__name__))
    assert read_source(data, "a.pdf").blocks == alone
    assert len(alone) == 61


@pytest.mark.parametrize("start", ["job()", "threading.Timer(0.3, job).start()"], ids=["main", "after the main thread"])
def test_a_script_without_a_guard_runs_once_and_ends_quietly(tmp_path, start):
    (tmp_path / "a.pdf").write_bytes(pdf(*[column([f"The ferry left quay {page} at dawn."]) for page in range(260)]))
    job = "import threading, summarizer.readers.pdf, joblib\njob = lambda: print(len(summarizer.read('a.pdf')))"
    (tmp_path / "job.py").write_text(f"{job}\n{start}")
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    ran = subprocess.run([sys.executable, "job.py"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("260\n", "")


@pytest.mark.skipif(sys.platform == "win32", reason="there a helper ends only when it has been idle for a while")
def test_a_helper_does_not_outlive_a_program_that_is_killed():
    script = "from tests.test_helpers import *\njoblib.effective_n_jobs = lambda _: 3\nh = started()\ninput(chr(10))"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[1], **pipes) as program:
        assert program.stdout.readline() == b"\n"
        program.kill()
        assert program.communicate(timeout=module._IDLE_SECONDS / 2)[0] == b""  # which waits for all who share the pipe
