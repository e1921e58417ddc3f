"""The dashboard in Firefox, and its downloads in LibreOffice."""

import shutil

import openpyxl
from playwright.sync_api import expect

from tests.browser.driver import click_point, download, go_to, paste, pinned_lines, settle, summary_lines, visit
from tests.builders import HOSTILE
from tests.programs import program
from tests.readers.test_pdf import GAZETTE


def test_downloads_open_in_libreoffice(page, libreoffice, tmp_path):
    paste(page, f"{HOSTILE} Zoë’s café shut.")
    page.get_by_role("combobox", name="Length").click()
    page.get_by_role("option", name="Sentences", exact=True).click()
    page.wait_for_url("**sentences=5**")
    files = {
        suffix: shutil.copy(download(page, label, "Download"), tmp_path / f"a.{suffix}")
        for label, suffix in (("Word", "docx"), ("CSV", "csv"))
    }
    lines = summary_lines(page)
    assert len(lines) == 4
    text = libreoffice(files["docx"], "txt:Text (encoded):UTF8").read_text(encoding="utf-8-sig")
    assert all(f"{line} [sentence {number}]" in text for number, line in enumerate(lines, 1))
    cells = [
        row[1]
        for row in openpyxl.load_workbook(
            libreoffice(files["csv"], "xlsx", "--infilter=CSV:44,34,76")
        ).active.iter_rows(min_row=2)
    ]
    assert [(cell.data_type, cell.value.lstrip("'")) for cell in cells] == [("s", line) for line in lines]


def test_an_analysts_job_in_firefox(playwright, address, tmp_path):
    # Playwright drives the system's own Firefox over WebDriver BiDi, which lacks its emulation of screens.
    firefox = playwright.firefox.launch(channel="moz-firefox", executable_path=program("firefox", "firefox-esr"))
    try:
        unemulated = dict.fromkeys(("color_scheme", "reduced_motion", "forced_colors", "contrast"), "null")
        page = firefox.new_context(viewport={"width": 1440, "height": 900}, **unemulated).new_page()
        visit(page, address)
        (path := tmp_path / "gazette.pdf").write_bytes(GAZETTE)
        page.locator("input[type=file]").first.set_input_files(path)
        expect(page.locator("h1.page")).to_have_text("Dredging the Channel")
        settle(page)
        page.get_by_label("What do you care about?").fill("berth")
        page.locator(".sentence", has_text="two million").click()
        expect(page.locator(".st-key-summary")).to_contain_text("one berth open")
        settle(page)
        page.locator(".st-key-document").get_by_role("button", name="Pin").dblclick()
        settle(page)
        page.reload()
        settle(page)
        assert pinned_lines(page) == ["The work will cost about two million pounds in all."]
        go_to(page, "Evidence")
        click_point(page, "triangle", 0)
        expect(page.locator(".st-key-why")).not_to_contain_text("Why sentence 5?")
    finally:
        firefox.close()
