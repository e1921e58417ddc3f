"""The dashboard in Chromium, from an action to the updated page; and start-up times."""

import io
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import pypdfium2 as pdfium
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

import summarizer
from benchmarks.common import as_text, parser_for, print_table, prose
from benchmarks.scaling import as_pdf
from summarizer.folders import APP_FOLDER
from summarizer.workspace.samples import DEFAULT_SAMPLE
from tests import builders
from tests.browser import driver

REPEATS, PAGES = 9, 100
TABS = ("The result", "Train and test", "Did it learn anything?")
SCREEN = ViewportSize(width=1440, height=900)

# From the press to the first frame after the run has ended and the page has stopped changing.
_STOPWATCH = """() => {
  const app = document.querySelector('[data-testid=stApp]');
  window.lap = new Promise((resolve, reject) => {
    let start, last, waiting = 0, ran = false;
    for (const name of ['pointerdown', 'keydown'])
      addEventListener(name, (event) => (start ??= event.timeStamp), { capture: true, once: true });
    const watcher = new MutationObserver((changes) => {
      ran ||= changes.some((change) => change.attributeName === 'data-test-script-state');
      waiting++;
      requestAnimationFrame(() => setTimeout(() => { waiting--; last = performance.now(); }));
    });
    const main = document.querySelector('[data-testid=stMain]');
    watcher.observe(main, { subtree: true, childList: true, characterData: true });
    watcher.observe(app, { attributes: true });
    setTimeout(() => reject(new Error("the action changed nothing")), 30000);
    const poll = setInterval(() => {
      if (!ran || waiting || app.dataset.testScriptState !== 'notRunning' || !(performance.now() - last > 400)) return;
      clearInterval(poll);
      watcher.disconnect();
      resolve((last - start) / 1000);
    }, 50);
  });
}"""
# Playwright's own waiting looks too seldom, and loads a large script into a page that is still starting.
_ANNOUNCE_SUMMARY = """const watch = setInterval(() => {
  const nodes = [...document.querySelectorAll('.st-key-summary *')];
  if (!nodes.some((node) => node.shadowRoot?.querySelector('li')?.checkVisibility())) return;
  clearInterval(watch);
  requestAnimationFrame(() => setTimeout(() => console.log('painted')));
}, 20)"""
# From the choice of a file, which Playwright takes a while to make, to the first frame with a page's citation.
_UPLOAD_STOPWATCH = """() => {
  window.lap = new Promise((resolve) => addEventListener('change', ({ timeStamp }) => {
    const poll = setInterval(() => {
      const nodes = [...document.querySelectorAll('.st-key-summary *')];
      if (!nodes.some((node) => node.shadowRoot?.querySelector('.cite'))) return;
      clearInterval(poll);
      requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - timeStamp) / 1000)));
    }, 10);
  }, { capture: true, once: true }));
}"""


def lap(page: Page, action: Callable[[int], object], turn: int) -> float:
    page.evaluate(_STOPWATCH)
    action(turn)
    return page.evaluate("window.lap")


def action_times(browser: Browser, address: str, text: str) -> dict[str, float]:
    """No turn repeats a setting that the session has already computed."""
    page = browser.new_context(viewport=SCREEN).new_page()
    driver.visit(page, address)
    driver.upload(page, {"text.txt": text.encode()})
    sentences = page.locator(".sentence")
    times = {"Click a sentence": median(lap(page, lambda n: sentences.nth(n).click(), n) for n in range(REPEATS))}

    driver.go_to(page, "LSA + Naive Bayes")
    rail = page.get_by_test_id("stSlider").first.bounding_box()
    assert rail

    def drag(turn: int) -> None:
        page.mouse.click(rail["x"] + rail["width"] * (0.2 + 0.012 * turn), rail["y"] + rail["height"] * 0.7)

    for number, tab in enumerate(TABS):
        driver.click(page, tab, "tab")
        turns = range(number, len(TABS) * REPEATS, len(TABS))
        times[f"Move the threshold, under “{tab}”"] = median(lap(page, drag, turn) for turn in turns)

    driver.go_to(page, "Evidence")
    laps = []
    for number in range(REPEATS // 3):
        driver.click(page, "top", "radio")
        driver.upload(page, {"text.txt": f"{text} This is copy {number}.".encode()})
        choices = [page.get_by_role("radio", name=name, exact=True) for name in ("every-third", "spread", "all")]
        laps += [lap(page, lambda n: choices[n].click(), turn) for turn in range(3)]  # noqa: B023 (called at once)
    times["Change the reduction"] = median(laps)
    page.context.close()
    return times


def upload_seconds(browser: Browser, address: str, data: bytes) -> tuple[float, float]:
    """From choosing a file to its summary on screen, and the time that the library takes to read it."""
    page = browser.new_context(viewport=SCREEN).new_page()
    driver.visit(page, address)
    page.evaluate(_UPLOAD_STOPWATCH)
    page.locator("input[type=file]").first.set_input_files(
        {"name": "a.pdf", "mimeType": "application/pdf", "buffer": data}
    )
    shown = page.evaluate("window.lap")
    page.context.close()
    reading = time.perf_counter()
    builders.opened(data, "a.pdf")
    return shown, time.perf_counter() - reading


def upload_row(browser: Browser, address: str, name: str, data: bytes) -> dict[str, object]:
    laps = [upload_seconds(browser, address, data) for _ in range(REPEATS)]
    shown, read = map(median, zip(*laps, strict=True))
    document = builders.opened(data, "a.pdf")
    row = {"PDF": name, "Pages": document.sources[0].page_count, "Sentences": f"{len(document):,}"}
    times = {"To the summary on screen": f"{shown:.2f} s", "Reading alone": f"{read:.2f} s"}
    return {**row, **times, "Ratio": f"{shown / read:.1f}"}


def bound_together(folder: Path) -> bytes:
    """The first pages of a file that is made of the folder's PDFs, the longest first.

    One with a notice is left out. It may hold scans, which take so long to read that nothing else would show.
    """
    book, content = pdfium.PdfDocument.new(), io.BytesIO()
    files = {path: pdfium.PdfDocument(path) for path in sorted(folder.glob("*.pdf"))}
    for path, one in sorted(files.items(), key=lambda file: -len(file[1])):
        wanted = min(len(one), PAGES - len(book))
        if wanted and not summarizer.read(path).notices:
            book.import_pages(one, list(range(wanted)))
    book.save(content)
    return content.getvalue()


def launch_seconds(browser: Browser) -> float:
    page = browser.new_context(viewport=SCREEN).new_page()
    page.add_init_script(_ANNOUNCE_SUMMARY)
    start = time.perf_counter()
    with driver.dashboard() as (address, _):
        with page.expect_console_message(lambda message: message.text == "painted"):
            page.goto(address, wait_until="commit")
        seconds = time.perf_counter() - start
        page.context.close()
    return seconds


def command_seconds(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "summarizer", *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    arguments = parser_for(__doc__, labelled=True).parse_args()
    corpora = arguments.corpora
    sample = APP_FOLDER / "sample_docs" / f"{DEFAULT_SAMPLE}.txt"
    with sync_playwright() as playwright:
        browser = driver.launch(playwright)
        starts: dict[str, Callable[[], float]] = {
            "From launch to the first summary on screen": lambda: launch_seconds(browser),
            "`summarizer summarize` on a sample": lambda: command_seconds("summarize", sample),
            "`summarizer --help`": lambda: command_seconds("--help"),
        }
        rows = [
            {"Start": name, "Median": f"{median(start() for _ in range(REPEATS)):.2f} s"}
            for name, start in starts.items()
        ]
        print_table("Whole processes", rows)
        with driver.dashboard() as (address, _):
            times = {count: action_times(browser, address, as_text(prose(corpora, count))) for count in (100, 5000)}
            files = {"Real reports": bound_together(arguments.documents), "Dense prose": as_pdf(prose(corpora, 3900))}
            print_table("An upload", [upload_row(browser, address, *file) for file in files.items()])
    rows = [
        {"Action": action, **{f"{count:,} sentences": f"{times[count][action]:.2f} s" for count in times}}
        for action in times[100]
    ]
    print_table(f"Medians of {REPEATS}", rows)


if __name__ == "__main__":
    main()
