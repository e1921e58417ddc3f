import socket

import pytest

import summarizer
from summarizer import SummarizerError
from summarizer.cli import main
from summarizer.readers import web
from tests.website import SENTENCE


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/news.php#top", "news.php.html"),
        ("/moved", "news.php.html"),
        ("/download?id=1", "download.pdf"),
        ("/pêche plan.md", "pêche plan.md"),
    ],
)
def test_the_content_and_its_type_choose_the_format(website, path, name):
    assert [(one.text, one.source) for one in summarizer.read_url(f" {website}{path}\n").sentences] == [
        (SENTENCE, name)
    ]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/nothing", r"nothing at this address \(404\)"),
        ("/private", "log-in"),
        ("/members", "log-in"),
        ("/loop", "redirects more than 5 times"),
        ("/broken", "error 500"),
        ("/film", "video/mp4"),
        ("/huge", "larger than 50 MB"),
        ("/cut", "broke before the end"),
    ],
)
def test_a_failure_names_the_address_and_the_cause(website, path, message):
    with pytest.raises(SummarizerError, match=f"^{website}{path}: .*{message}"):
        summarizer.read_url(website + path)


def test_a_server_that_is_down_or_slow(website, monkeypatch):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with pytest.raises(SummarizerError, match=r"could not be fetched.*your network"):
            summarizer.read_url(f"http://127.0.0.1:{unanswered.getsockname()[1]}/")
    monkeypatch.setattr(web, "MAX_SECONDS", -1)
    with pytest.raises(SummarizerError, match="to arrive"):
        summarizer.read_url(f"{website}/news.php")


@pytest.mark.parametrize("address", ["report.pdf", "", None, "http://", "http://["])
def test_what_is_no_address(address):
    with pytest.raises(SummarizerError, match="address"):
        summarizer.read_url(address)


def test_on_the_command_line(website, capsys):
    assert main(["summarize", f"{website}/news.php"]) == 0
    assert capsys.readouterr().out == f"{SENTENCE}\n"
