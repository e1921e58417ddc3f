"""Twenty browser sessions on one loopback server, each with its own document, for a fixed number of rounds."""

import asyncio
import random
import re
import sys
import time
from statistics import median, quantiles

import psutil
from playwright.async_api import Browser, Page, async_playwright

from benchmarks.common import parser_for, print_table, rows_of
from tests.browser import driver

SESSIONS, ROUNDS = 20, 3
LONGEST_PAUSE = 20  # seconds that a pupil reads before the next click
_WAIT = 180_000
_UNTIL_FORGOTTEN = 200  # seconds; Streamlit keeps a closed tab's session for 120
_TOUR = {"Evidence": ".st-key-triangle .point", "Compare": ".st-key-grid .point", "Summarize": ".st-key-summary li"}


class Pupil:
    def __init__(self, page: Page, number: int, texts: list[str]) -> None:
        self.page, self.number, self.texts = page, number, texts
        self.random = random.Random(number)
        self.seconds: list[float] = []
        self.questions: list[float] = []

    async def _timed(self, selector: str, until: str) -> None:
        await asyncio.sleep(self.random.uniform(0, LONGEST_PAUSE))
        start = time.perf_counter()
        await self.page.locator(selector).first.dispatch_event("click")
        await self.page.locator(until).first.wait_for(state="attached")
        self.seconds.append(time.perf_counter() - start)

    async def work(self, turn: int) -> None:
        """A new document, a question, two sentences clicked, two methods tried, and a look at Evidence and Compare."""
        page, mark = self.page, f"Pupil{self.number}x round {turn}"
        await asyncio.sleep(self.random.uniform(0, LONGEST_PAUSE))
        data = f"{mark}\n\n{self.texts[(self.number + SESSIONS * turn) % len(self.texts)]}".encode()
        await page.locator("input[type=file]").first.set_input_files(
            {"name": "mine.txt", "mimeType": "text/plain", "buffer": data}
        )
        await page.locator(f".document :text('{mark}')").wait_for()
        await asyncio.sleep(self.random.uniform(0, LONGEST_PAUSE))
        await page.get_by_label("Ask the document").fill("What is the main result?")
        start = time.perf_counter()
        await page.keyboard.press("Enter")
        await page.locator(".st-key-answers li").first.wait_for()
        self.questions.append(time.perf_counter() - start)
        for index in (2, 4):
            await self._timed(f".sentence[data-index='{index}']", f".st-key-why:has-text('Why sentence {index + 1}?')")
        for method in ("LSA + Naive Bayes", "Gist"):
            await self._timed(f"[class*=st-key-method-] button:has-text('{method}')", f".why:has-text('by {method}')")
        for title, landmark in _TOUR.items():
            await self._timed(f"[data-testid=stTopNavLink]:has-text('{title}')", landmark)
        seen = set(
            re.findall(r"Pupil(\d+)x", " ".join(await page.locator("h1.page, .document .text").all_text_contents()))
        )
        assert seen == {str(self.number)}, f"session {self.number} saw the text of {seen}"
        assert not await page.locator("[data-testid=stException], [role=alert]").count()


async def join(browser: Browser, address: str, number: int, texts: list[str]) -> Pupil:
    page = await (await browser.new_context(viewport={"width": 1440, "height": 900})).new_page()
    page.set_default_timeout(_WAIT)
    await page.goto(address)
    await page.locator(".st-key-summary li").first.wait_for()
    return Pupil(page, number, texts)


def _megabytes(server: psutil.Process) -> str:
    return f"{server.memory_info().rss / 2**20:.0f} MB"


async def _after_leaving(pupils: list[Pupil], server: psutil.Process) -> str:
    for pupil in pupils:
        await pupil.page.context.close()
    await asyncio.sleep(_UNTIL_FORGOTTEN)
    return _megabytes(server)


async def lesson(address: str, server: psutil.Process, texts: list[str]) -> None:
    async with async_playwright() as playwright:
        browser = await driver.launch(playwright)
        # The first visitor loads the libraries, which stay. The class should leave no more behind than that.
        teacher = await join(browser, address, SESSIONS, texts)
        memory = {"At the start": _megabytes(server)}
        await teacher.work(0)
        memory["After one visitor has left"] = await _after_leaving([teacher], server)
        pupils = await asyncio.gather(*(join(browser, address, number, texts) for number in range(SESSIONS)))
        start, busy = time.perf_counter(), sum(server.cpu_times()[:2])
        for turn in range(ROUNDS):
            await asyncio.gather(*(pupil.work(turn) for pupil in pupils))
            memory[f"After round {turn + 1}"] = _megabytes(server)
            print(f"Round {turn + 1} of {ROUNDS} is done", file=sys.stderr)
        load = (sum(server.cpu_times()[:2]) - busy) / (time.perf_counter() - start)
        memory["After the class has left"] = await _after_leaving(pupils, server)
        # What the allocator keeps is used again. What leaks would grow with each class.
        others = await asyncio.gather(*(join(browser, address, number, texts) for number in range(SESSIONS)))
        await asyncio.gather(*(pupil.work(ROUNDS) for pupil in others))
        memory["After a second class has left"] = await _after_leaving(others, server)
    seconds = [one for pupil in pupils for one in pupil.seconds]
    times = {
        "Actions": len(seconds),
        "Median": f"{median(seconds):.2f} s",
        "95th percentile": f"{quantiles(seconds, n=20)[-1]:.2f} s",
        "A first question, median": f"{median(one for pupil in pupils for one in pupil.questions):.2f} s",
        "Server's load": f"{load:.0%} of one core",
    }
    print_table(f"{SESSIONS} sessions; none met an error or another's text", [times])
    print_table("The server's memory", [memory])


def main() -> None:
    corpora = parser_for(__doc__).parse_args().corpora
    rows = zip(*(rows_of(corpora, name) for name in ("gum", "aclsum", "billsum")), strict=False)
    texts = [row["text"] for of_each in rows for row in of_each]
    with driver.dashboard() as (address, process):
        asyncio.run(lesson(address, psutil.Process(process.pid), texts))


if __name__ == "__main__":
    main()
