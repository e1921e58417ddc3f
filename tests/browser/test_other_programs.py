"""The dashboard in Firefox, and its downloads in LibreOffice."""

import shutil

import openpyxl

from tests.browser.driver import download, paste, summary_lines
from tests.browser.firefox import firefox
from tests.builders import HOSTILE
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


def test_an_analysts_job_in_firefox(address, tmp_path):
    (path := tmp_path / "gazette.pdf").write_bytes(GAZETTE)
    with firefox(tmp_path) as page:
        page.visit(address)
        page.upload(path)
        assert page.texts("h1.page") == ["Dredging the Channel"]
        page.click(".st-key-question input")
        page.type("million")
        first = page.texts("li .line")[0]
        page.click("li button", "Pin", times=2)
        page.settle()
        page.visit(page.run("location.href")["value"])
        assert set(page.texts("li.pinned .line")) == {first}
        assert "The work will cost about two million pounds in all." in page.texts("li .line")
        page.click("a", "Evidence")
        page.click(".st-key-triangle .point")
        assert page.texts(".st-key-close-why button")[0] == "Close"
