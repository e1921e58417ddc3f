"""A visitor's document leaves the server's memory after they do."""

import os
import sys
import time
from urllib.request import urlopen

import pytest

from tests.browser.driver import dashboard, paste, visit

# The dashboard, which also keeps writing down whether its memory holds the visitor's document or words.
WATCHED = """
import os, pathlib, runpy, threading, time, weakref
from summarizer import Document, rouge
from summarizer.evaluation.rouge import _porter_stem

references, initialise = [], Document.__init__

def initialise_and_note(self, **fields):
    initialise(self, **fields)
    if "Zanzibar" in self.text:
        references.append(weakref.ref(self))
        rouge("The ferries", "were late")  # as Compare would

def watch():
    while True:
        held = any(reference() is not None for reference in references) or _porter_stem.cache_info().currsize
        pathlib.Path(os.environ["REPORT"]).write_text("held" if held else "gone")
        time.sleep(0.5)

Document.__init__ = initialise_and_note
threading.Thread(target=watch, daemon=True).start()
runpy.run_module("summarizer", run_name="__main__")
"""


def comes_to_say(report, word):
    for _ in range(600):
        if report.read_text() == word:
            return True
        time.sleep(0.1)
    return False


def test_an_idle_server_forgets_its_last_visitor(browser, tmp_path):
    report = tmp_path / "report"
    environment = os.environ | {"REPORT": str(report), "STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": "2"}
    with dashboard(program=(sys.executable, "-c", WATCHED), env=environment) as (address, _):
        with browser.new_context() as context:
            page = context.new_page()
            visit(page, address)
            paste(page, "The ferry to Zanzibar was late. Nobody was told why.")
            assert comes_to_say(report, "held")
        assert comes_to_say(report, "gone")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_server_that_is_told_to_end_runs_its_clean_up(tmp_path):
    script = (
        "import atexit, runpy; atexit.register(open, 'ended', 'w'); runpy.run_module('summarizer', None, '__main__')"
    )
    with dashboard(program=(sys.executable, "-c", script), cwd=tmp_path) as (address, process):
        urlopen(address).close()
        process.terminate()
        process.wait(60)
    assert (tmp_path / "ended").exists()
