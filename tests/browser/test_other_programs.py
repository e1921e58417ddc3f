"""The dashboard in Firefox, its downloads in LibreOffice, and PDFs that Chromium prints."""

import re
import shutil

import openpyxl
import pytest

import summarizer
from tests.browser.driver import download, paste, summary_lines
from tests.browser.firefox import firefox
from tests.builders import HOSTILE
from tests.readers.test_pdf import GAZETTE
from tests.readers.test_pdf_scripts import TEXTS, markup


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


@pytest.mark.parametrize("name", TEXTS)
def test_scripts_that_chromium_prints_are_read_as_typed(page, tmp_path, name):
    page.goto("about:blank")
    page.set_content(markup(TEXTS[name], name))
    page.pdf(path=tmp_path / "a.pdf")
    assert summarizer.read(tmp_path / "a.pdf").lines == [sentence for one in TEXTS[name] for sentence in one]


def test_a_large_initial_mixes_no_lines_that_hold_hebrew(page, tmp_path):
    page.goto("about:blank")
    initial = "<style>p {width: 20em} p::first-letter {float: left; font-size: 4em}</style>"
    page.set_content(markup(TEXTS["english"], "english") + initial)
    page.pdf(path=tmp_path / "a.pdf")
    assert "its report on Monday. The banner at the gate" in " ".join(summarizer.read(tmp_path / "a.pdf").lines)


@pytest.mark.parametrize("name", ["hindi", "thai"])
def test_syllables_are_read_inside_a_form_and_beside_an_urdu_word(page, tmp_path, name):
    page.goto("about:blank")
    page.set_content(markup(TEXTS[name], name) + "<style>p {opacity: 0.9; margin: 4em}</style><p>English | اردو")
    page.pdf(path=tmp_path / "a.pdf")
    assert " ".join(TEXTS[name][0]) in summarizer.read(tmp_path / "a.pdf").text


@pytest.mark.parametrize("layout", ["", "text-align: justify", "columns: 2"])
def test_words_that_chromium_draws_last_stay_in_their_sentences(page, tmp_path, layout):
    """It draws what is positioned after all else, and many sites position their links and powers."""
    sentences = [
        "The court <a>refuses to</a> stop the eviction of the tenants, who have lived in the house for many years.",
        "<a>No witness</a> said that the landlord had been told of the 10<sup>6</sup> litres in the cellar.",
        "The judge found that the notice was <a>not served in the way that the law of the land requires</a> at all.",
        "An appeal may be brought within a month, and the costs of it will <a>not be refunded</a>.",
    ]
    page.goto("about:blank")
    style = "a, sup {position: relative} sup {vertical-align: baseline; top: -0.5em; font-size: 75%}"
    page.set_content(f'<style>{style}</style><div style="{layout}">' + 3 * f"<p>{' '.join(sentences)}</p>")
    page.pdf(path=tmp_path / "a.pdf", margin={"left": "2cm", "right": "2cm"})
    typed = [re.sub("</?a>", "", one).replace("<sup>6</sup>", "⁶") for one in sentences]
    assert summarizer.read(tmp_path / "a.pdf").lines == 3 * typed


def test_a_cell_close_beside_a_justified_one_is_no_late_piece(page, tmp_path):
    minute = "The clerk must send the draft to the council within thirty days of the notice, as the rules require. " * 4
    rows = f'<tr><td>Item<td>Discussion<td>Action<tr valign="top"><td>1.1<td align="justify">{minute}<td>Clerk'
    page.goto("about:blank")
    page.set_content(f'<table cellpadding="3">{rows}</table>')
    page.pdf(path=tmp_path / "a.pdf")
    assert minute.strip() in " ".join(summarizer.read(tmp_path / "a.pdf").lines)
