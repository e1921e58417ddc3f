"""The server's memory while one visitor uploads ten different PDFs of 20 MB."""

import os

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.common import print_table
from tests import builders
from tests.browser import driver

UPLOADS, MEGABYTES = 10, 20


def large_pdf(number: int) -> bytes:
    """Its bulk is a comment, which takes no time to read."""
    padding = b"%" + os.urandom(MEGABYTES * 2**19).hex().encode() + b"\n"
    small = builders.pdf(builders.column([f"This is report number {number}."]))
    return small + padding + small[small.rindex(b"startxref") :]


def main() -> None:
    with sync_playwright() as playwright, driver.dashboard() as (address, process):
        page, server = driver.launch(playwright).new_page(), psutil.Process(process.pid)
        driver.visit(page, address)
        memory = {"Before": server.memory_info().rss}
        for number in range(1, UPLOADS + 1):
            driver.upload(page, {"report.pdf": large_pdf(number)})
            assert driver.summary_lines(page) == [f"This is report number {number}."]
            if number in (1, 2, UPLOADS // 2, UPLOADS):
                memory[f"After {number}"] = server.memory_info().rss
    print_table("The server's memory", [{when: f"{size / 2**20:.0f} MB" for when, size in memory.items()}])


if __name__ == "__main__":
    main()
