import json
import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

import summarizer
from summarizer.cli import main
from summarizer.folders import APP_FOLDER
from summarizer.languages import ENGLISH
from summarizer.meaning import FOLDER_VARIABLE, MeaningUnavailable, embed
from summarizer.workspace.samples import DEFAULT_SAMPLE
from tests.programs import program
from tests.website import serving

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_storage(tmp_path_factory):
    """No test may see or store work in the user's real folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUMMARIZER_STORAGE", str(tmp_path_factory.mktemp("storage")))
        yield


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


@pytest.fixture(scope="session")
def libreoffice(tmp_path_factory):
    """Opens a file in LibreOffice, and saves it in another format."""
    command = [
        program("soffice", "libreoffice"),
        f"-env:UserInstallation={tmp_path_factory.mktemp('office').as_uri()}",
        "--headless",
    ]

    def convert(path, target, *flags):
        folder = tmp_path_factory.mktemp("converted")
        subprocess.run(
            [*command, *flags, "--convert-to", target, "--outdir", folder, path],
            check=True,
            capture_output=True,
            timeout=180,
        )
        (saved,) = folder.iterdir()
        return saved

    return convert


@pytest.fixture(scope="session")
def tesseract():
    return program("tesseract")


@pytest.fixture(scope="session")
def website():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def model():
    """The real language model, fetched if need be."""
    try:
        embed([], ENGLISH)
    except MeaningUnavailable as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(error.cause)


@pytest.fixture
def no_model(monkeypatch, tmp_path):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "no-model"))


@pytest.fixture
def run(capsys):
    """Runs a command, and gives its exit status, its output and its messages."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
