"""Work is never lost, and never seen by another browser."""

import json
import os
import socket
import threading
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    choose,
    click,
    dashboard,
    download,
    free_port,
    go_to,
    paste,
    pin,
    pinned_lines,
    settle,
    summary_lines,
    upload,
    visit,
)
from tests.readers.test_pdf import GAZETTE, SENTENCES

PINS = [SENTENCES[1], SENTENCES[2]]


def with_two_pins(page):
    upload(page, {"gazette.pdf": GAZETTE})
    for sentence in PINS:
        pin(page, sentence[:30])
    assert pinned_lines(page) == PINS
    return page


def test_a_reload_and_a_way_out_and_back(page, new_page, address):
    go_to(with_two_pins(page), "Evidence")
    go_to(page, "Summarize")
    page.reload()
    settle(page)
    assert pinned_lines(page) == PINS
    for _ in range(10):
        if page.url == "about:blank":
            break
        page.go_back()
        page.wait_for_timeout(300)
    assert page.url == "about:blank"
    page.go_forward()
    settle(page)
    assert pinned_lines(page) == PINS

    for stranger in (new_page(page.url), new_page(address)):
        click(stranger, "Recent work", "text")
        assert "gazette" not in stranger.locator("body").inner_text()
        expect(stranger.locator("h1.page")).to_contain_text("Marlow Quay")


def assert_still_usable(page):
    page.wait_for_selector("[data-test-connection-state=CONNECTED]", timeout=90_000)
    settle(page)
    saved = json.loads(download(page, "Save work", "Save or reopen your work").read_bytes())
    assert [one["text"] for one in saved["pinned"]] == PINS
    pin(page, "two million")
    assert len(pinned_lines(page)) == 3
    paste(page, "Rain fell all day.")
    assert summary_lines(page) == ["Rain fell all day."]


def test_a_restart_under_an_open_tab(new_page, tmp_path):
    port = free_port()
    with dashboard("--storage", tmp_path, port=port) as (address, _):
        page = with_two_pins(new_page(address))
    page.wait_for_selector("[data-test-connection-state]:not([data-test-connection-state=CONNECTED])")
    with dashboard("--storage", tmp_path, port=port):
        assert_still_usable(page)


def test_text_that_was_being_typed_outlasts_a_restart(new_page, tmp_path):
    port = free_port()
    with dashboard("--storage", tmp_path, port=port) as (address, _):
        page = new_page(f"{address}/check")
        (box := page.get_by_label("The summary to check")).fill("The council paid 987 pilots.")
    page.wait_for_selector("[data-test-connection-state]:not([data-test-connection-state=CONNECTED])")
    with dashboard("--storage", tmp_path, port=port):
        page.wait_for_url("**work=**")
        page.reload()
        settle(page)
        assert box.input_value() == "The council paid 987 pilots."


@contextmanager
def relay(port, target):
    """Passes connections on between two loopback ports, and cuts them all on leaving."""
    open_sockets = [listener := socket.create_server(("127.0.0.1", port))]

    def copy(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)

    def serve():
        with suppress(OSError):
            while True:
                open_sockets.extend(pair := (listener.accept()[0], socket.create_connection(("127.0.0.1", target))))
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=copy, args=ends, daemon=True).start()

    threading.Thread(target=serve, daemon=True).start()
    try:
        yield
    finally:
        for one in open_sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()


def test_a_connection_that_is_lost_until_the_session_has_ended(new_page):
    port, front = free_port(), free_port()
    with dashboard(port=port, env=os.environ | {"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": "1"}):
        with relay(front, port):
            page = with_two_pins(new_page(f"http://127.0.0.1:{front}"))
        page.wait_for_timeout(3000)
        with relay(front, port):
            assert_still_usable(page)
            click(page, "Back to the previous document")
            assert len(pinned_lines(page)) == 3


def test_two_tabs_keep_their_own_edits(page):
    other = with_two_pins(page).context.new_page()
    visit(other, page.url)
    pin(other, "two million")
    click(page, "Reset")
    for tab, count in ((page, 0), (other, 3)):
        tab.reload()
        settle(tab)
        assert len(pinned_lines(tab)) == count


def test_redo_the_recent_list_and_forgetting(page):
    with_two_pins(page)
    for label, pins in (("Undo", PINS[:1]), ("Undo", []), ("Redo", PINS[:1])):
        click(page, label)
        assert pinned_lines(page) == pins
    page.get_by_role("tab", name="Sample").click()
    for name in ("News: night trains", "Paper: street trees", "Report: library hours", "Story: the last ferry"):
        choose(page, "Fictional, model-written samples", name)
    expect(page.locator(".notice")).to_have_count(0)
    click(page, "Recent work", "text")
    page.locator("[class*=st-key-entry]").get_by_role("button", name="Open").click()
    settle(page)
    assert pinned_lines(page) == PINS[:1]
    link = page.url
    click(page, "Forget")
    visit(page, link)
    expect(page.get_by_text("is not stored for this browser")).to_be_visible()


def test_forgetting_all_asks_first(page):
    with_two_pins(page)
    click(page, "Recent work", "text")
    page.get_by_role("button", name="Forget all").dblclick()
    settle(page)
    assert pinned_lines(page) == PINS
    click(page, "Delete all my work")
    expect(page.get_by_text("The documents that you open will be listed here")).to_be_visible()
    assert pinned_lines(page) == []


@pytest.mark.parametrize("autosave", [True, False])
def test_leaving_asks_first_only_where_work_is_not_stored(new_page, tmp_path, autosave):
    with dashboard("--storage", tmp_path) as (address, _):
        page, asked = new_page(address), []
        if not autosave:
            click(page, "Autosave", "text")
        with_two_pins(page)
        page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
        page.reload()
        settle(page)
        assert (asked, pinned_lines(page)) == (([], PINS) if autosave else (["beforeunload"], []))
        assert any(b"harbour" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()) == autosave
