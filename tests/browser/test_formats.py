"""Each kind of file, and a web address, in real Chromium."""

import msgforge
import pytest
from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import click, summary_lines, upload
from tests.languages.test_languages import TEXTS
from tests.readers import test_scans
from tests.readers.test_cases import CASES, FOLDER
from tests.website import SENTENCE

FILES = ("pptx-speaker-notes.pptx", "odt-tracked-deletion.odt", "epub-spine-order.epub", "eml-quoted-reply.eml")


def test_each_format_is_summarized_in_its_own_sentences(page):
    for case in (one for one in CASES if one["file"] in (*FILES, "vtt-voice-tags.vtt")):
        upload(page, {case["file"]: (FOLDER / case["file"]).read_bytes()})
        assert page.locator(".st-key-document .sentence").all_inner_texts() == case["sentences"]
        assert set() < set(summary_lines(page)) <= set(case["sentences"])
    expect(page.locator(".st-key-summary li").first).to_contain_text("Board Chair, 0:")


def test_a_scan_warns_of_errors(page, tesseract):
    upload(page, {"scan.pdf": test_scans.scanned(test_scans.picture(test_scans.LINES))})
    expect(page.locator(".st-key-document .sentence")).to_have_text(test_scans.SENTENCES)
    expect(page.get_by_text("may hold errors")).to_be_visible()


@pytest.mark.parametrize(("name", "kind"), [("page.jpg", "JPEG"), ("page.PNG", "PNG"), ("page.TIFF", "TIFF")])
def test_an_image_and_then_outlook_mail(page, tesseract, name, kind):
    upload(page, {name: test_scans.saved(test_scans.picture(test_scans.LINES), kind)})
    expect(page.locator(".st-key-document .sentence")).to_have_text(test_scans.SENTENCES)
    click(page, "Original pages", "radio")
    expect(page.locator(".st-key-original .place.pick").first).to_be_visible()
    upload(page, {"note.msg": msgforge.Message(subject="Orchard", text_body=SENTENCE).as_bytes()})
    assert (page.locator("h1.page").inner_text(), summary_lines(page)) == ("Orchard", [SENTENCE])


def test_a_long_scan_shows_its_progress(page, tesseract):
    scan = test_scans.scanned(*[test_scans.picture(test_scans.LINES * 8)] * 7)
    page.locator("input[type=file]").first.set_input_files(
        {"name": "a.pdf", "mimeType": "application/pdf", "buffer": scan}
    )
    expect(page.get_by_test_id("stSpinner").first).to_be_visible()
    for icon in ("stSpinnerIcon", "stStatusWidgetRunningIcon"):
        expect(page.get_by_test_id(icon).first).to_have_css("display", "none")
    expect(page.get_by_test_id("stProgress")).to_contain_text("Recognising text", timeout=90_000)
    expect(page.get_by_text("pages 1 to 7 was recognised")).to_be_visible(timeout=120_000)
    expect(page.get_by_test_id("stProgress")).to_have_count(0)


def test_right_to_left_text_stands_on_the_right_also_after_a_latin_name(page):
    upload(page, {"note.txt": f"UNESCO {TEXTS['he'][0]}".encode()})
    for selector in (".st-key-summary .line", ".st-key-document .text p", ".why blockquote"):
        assert page.locator(selector).first.evaluate("one => getComputedStyle(one).direction") == "rtl"


def test_an_address_is_fetched_and_a_wrong_one_is_kept(page, website):
    page.get_by_role("tab", name="Web").click()
    box = page.get_by_label("The address of a page or file")
    box.fill(f"{website}/nothing")
    click(page, "Fetch and summarize")
    expect(page.get_by_role("alert")).to_contain_text("nothing at this address")
    expect(box).to_have_value(f"{website}/nothing")
    box.fill(f"{website}/news.php")
    click(page, "Fetch and summarize")
    assert summary_lines(page) == [SENTENCE]


def test_a_shared_server_fetches_nothing(new_page):
    # This spelling counts as shared, yet opens the server to no other computer.
    with driver.dashboard("--host", "127.1") as (address, _):
        tabs = new_page(address).get_by_test_id("stSidebar").get_by_role("tab")
        expect(tabs).to_have_text(["Upload", "Paste", "Sample"])
