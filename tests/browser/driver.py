"""Starting the real dashboard on loopback and driving it in Chromium. The benchmarks use this too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from tempfile import TemporaryDirectory

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
ROUTES = ("", "check", "evidence", "lsa-nb", "compare", "corpus", "how-it-works")

IDLE = """() => document.querySelector('[data-testid=stApp]')?.dataset.testScriptState === 'notRunning'
    && document.querySelector('h1.page')
    && !document.querySelector('[data-stale=true], [data-testid=stSkeleton], .chart:empty')"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(port, process):
    for _ in range(3000):
        assert process.poll() is None, "the server ended"
        try:
            socket.create_connection(("127.0.0.1", port)).close()
            return
        except OSError:
            time.sleep(0.02)
    raise TimeoutError(f"nothing listens on port {port}")


@contextmanager
def running(command, port, **settings):
    """A server process, ended on leaving."""
    process = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, **settings)
    try:
        wait_for_port(port, process)
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def dashboard(*flags, port=None, program=(sys.executable, "-m", "summarizer"), **settings):
    """The address and process of a fresh dashboard."""
    port = port or free_port()
    with TemporaryDirectory() as storage:
        command = [*program, "dashboard", "--no-browser", "--port", port, "--storage", storage, *flags]
        with running(command, port, **settings) as process:
            yield f"http://127.0.0.1:{port}", process


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])


def settle(page):
    """Wait until the run that the last action started has ended."""
    for _ in range(2):
        page.wait_for_timeout(200)
        page.wait_for_function(IDLE, timeout=60_000)


def visit(page, address):
    page.goto(address)
    settle(page)


def go_to(page, title):
    page.get_by_test_id("stTopNavLink").filter(has_text=title).first.click()
    settle(page)


def click(page, label, role="button"):
    (
        page.get_by_text(label, exact=True) if role == "text" else page.get_by_role(role, name=label, exact=True)
    ).first.click()
    settle(page)


def paste(page, text):
    page.get_by_role("tab", name="Paste").click()
    page.get_by_label("Your text").fill(text)
    click(page, "Summarize this text")


def upload(page, files, uploader="upload"):
    """`files` maps names to bytes. The uploader empties itself once the server has taken them."""
    widget = page.locator(f"[class*='st-key-{uploader}-']:has(input[type=file])")
    taken = page.locator("." + next(name for name in widget.get_attribute("class").split() if "st-key" in name))
    widget.locator("input").set_input_files(
        [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    )
    taken.wait_for(state="detached", timeout=60_000)
    settle(page)


def summary_lines(page):
    return page.locator(".st-key-summary li .line").all_inner_texts()


def pinned_lines(page):
    return page.locator(".st-key-summary li.pinned .line").all_inner_texts()


def pin(page, words):
    page.locator(".st-key-document .sentence", has_text=words).first.click()
    page.locator(".st-key-document").get_by_role("button", name="Pin", exact=True).click()
    settle(page)


def choose(page, box, option):
    field = page.get_by_role("combobox", name=box).first
    field.scroll_into_view_if_needed()
    settle(page)  # scrolling closes an open list
    field.click()
    click(page, option, "option")


def enter(page, label, text):
    page.get_by_label(label).first.fill(text)
    page.keyboard.press("Enter")
    settle(page)


def download(page, label, opener=None):
    """The path of the file that a button gives. `opener` is the panel that holds the button."""
    button = page.get_by_role("button", name=label, exact=True)
    if opener and not button.is_visible():
        page.get_by_text(opener, exact=True).click()
    with page.expect_download() as started:
        button.click()
    page.keyboard.press("Escape")
    settle(page)
    return started.value.path()


def centre_of(page, chart, point):
    mark = page.locator(f".st-key-{chart} .point").nth(point)
    mark.scroll_into_view_if_needed()
    box = mark.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_point(page, chart, point):
    page.mouse.click(*centre_of(page, chart, point))
    settle(page)


def choose_method(page, label):
    """One of those behind “More methods”."""
    click(page, "More methods")
    page.get_by_test_id("stRadio").get_by_text(label, exact=True).click()
    settle(page)
