import json
from pathlib import Path

import pytest
from hypothesis import settings

import summarizer
from summarizer.folders import APP_FOLDER
from summarizer.samples import DEFAULT_SAMPLE

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """Third-party files and corpora, which are not part of the project."""
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "corpora").is_dir():
        pytest.skip("the third-party data in ../shared is absent")
    return folder


@pytest.fixture(scope="session")
def gum(shared):
    return [json.loads(line) for line in (shared / "corpora/gum.jsonl").read_bytes().splitlines()]


@pytest.fixture(scope="session")
def sample_path():
    return APP_FOLDER / "sample_docs" / f"{DEFAULT_SAMPLE}.txt"


@pytest.fixture(scope="session")
def article(sample_path):
    return summarizer.read(sample_path)


@pytest.fixture(scope="session")
def notice(shared):
    return summarizer.read(shared / "files/three-column-notice.pdf")
