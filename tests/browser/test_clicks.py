"""Each action happens once, and with what was typed before it."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    choose,
    click,
    download,
    enter,
    go_to,
    paste,
    pinned_lines,
    settle,
    summary_lines,
    upload,
)
from tests.readers.test_pdf import GAZETTE

QUESTION = "Ask the document"
NOTES = {f"{name}.txt": f"{name} wrote a note.".encode() for name in ("Ann", "Bo", "Cy")}


def twice(page, locator, delay=0):
    """A double click at one place, whatever comes to lie there. A slow one gives the page time to change."""
    locator.hover()  # which waits until it stands still and nothing covers it
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(delay)
    settle(page)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def open_files(page):
    return [text.removeprefix("Open: ") for text in page.get_by_text(re.compile("^Open: ")).all_inner_texts()]


def test_a_typed_value_counts_for_the_next_button(page):
    click(page, "Save or reopen your work", "text")
    page.get_by_label(QUESTION).fill("wading birds")
    saved = json.loads(download(page, "Save work").read_bytes())
    assert saved["question"] == "wading birds"

    choose(page, "Length", "Sentences")
    page.get_by_label("This many sentences.").fill("2")
    button(page, "Copy").click()
    expect(page.locator(".copies [data-done]")).to_have_count(1)
    assert page.evaluate("navigator.clipboard.readText()").split("\n") == summary_lines(page)
    assert len(summary_lines(page)) == 2

    page.get_by_label("This many sentences.").fill("3")
    assert len(download(page, "Text", "Download").read_text().splitlines()) == 3

    for held, question in ((0, "fishing"), (700, "insurers")):
        row = page.locator(".st-key-summary li:not(.pinned)").last
        wanted = row.locator(".line").inner_text()
        page.get_by_label(QUESTION).fill(question)
        row.get_by_role("button", name="Pin").click(delay=held)
        expect(page.locator(".st-key-summary li.pinned", has_text=wanted)).to_have_count(1)
        settle(page)
        expect(page.locator(".st-key-answers li").first).to_contain_text(question, ignore_case=True)


@pytest.mark.parametrize("delay", [0, 300])
def test_a_double_click_acts_once(page, delay):
    first, second = summary_lines(page)[:2]
    twice(page, page.locator(".st-key-summary").get_by_role("button", name="Pin").first, delay)
    assert pinned_lines(page) == [first]
    twice(page, page.locator(".st-key-summary").get_by_role("button", name="Remove").nth(1), delay)
    expect(page.locator(".sentence.excluded")).to_have_text([second])
    twice(page, button(page, "Undo"), delay)
    assert (pinned_lines(page), page.locator(".sentence.excluded").count()) == ([first], 0)
    twice(page, page.get_by_text("Rank everything"), delay)
    assert "include=all" in page.url

    go_to(page, "Compare")
    click(page, "Reference summaries", "text")
    twice(page, button(page, "Remove"), delay)
    expect(page.get_by_text("the mean over all references (1)")).to_be_visible()
    click(page, "Undo")
    expect(page.get_by_text("the mean over all references (2)")).to_be_visible()

    upload(page, NOTES)
    for left in (["Bo.txt", "Cy.txt"], ["Cy.txt"]):
        twice(page, button(page, "Close"), delay)
        assert open_files(page) == left


def test_a_tap_goes_to_the_assessor_whose_name_was_just_typed(new_page, address):
    page = new_page(f"{address}/compare", has_touch=True)
    click(page, "Be the assessor", "text")
    for name, index in (("Ann", 0), ("Bo", 1), ("Bo", 2)):
        page.get_by_label("Assessor's name", exact=True).fill(name)
        page.locator(".sentence").nth(index).tap()
        expect(page.get_by_text(f"{name}: {max(index, 1)} ranked")).to_be_visible()
        settle(page)
    expect(page.get_by_text("Ann: 1 ranked")).to_be_visible()
    expect(page.get_by_text("these figures move whenever another reference changes").first).to_be_visible()
    assert {"Ann", "Bo", "sentences_f1"} <= set(re.split(r"[,\n]", download(page, "Download as CSV").read_text()))
    twice(page, button(page, "Delete ranking"), 300)
    expect(page.get_by_text(re.compile(r": \d ranked"))).to_have_text(["Bo: 2 ranked"])


def test_a_typed_reference_outlasts_a_change_of_page(page):
    paste(page, "Rain fell. Cats slept.")
    go_to(page, "Compare")
    page.get_by_label("Paste a reference summary").fill("It rained.")
    for title in ("Evidence", "Compare"):
        go_to(page, title)
        page.wait_for_url(re.compile(title.lower()))
        settle(page)
    expect(page.get_by_label("Paste a reference summary")).to_have_value("It rained.")
    click(page, "Add reference")
    paste(page, "Rain fell. Cats slept.")
    expect(page.get_by_text("the mean over all references (1)")).to_be_visible()


def test_adding_by_upload_paste_and_drop_keeps_each_range(page):
    click(page, "Add to what is open", "text")
    upload(page, {"gazette.pdf": GAZETTE})
    enter(page, "Pages (of 3)", "2")
    transfer = page.evaluate_handle(
        """(data) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "copy.pdf"));
            return transfer;
        }""",
        base64.b64encode(GAZETTE).decode(),
    )
    page.get_by_test_id("stFileUploaderDropzone").first.dispatch_event("drop", {"dataTransfer": transfer})
    expect(page.get_by_label("Pages (of 3)")).to_have_count(2)
    paste(page, "Rain fell all day.")
    assert open_files(page) == ["gazette.pdf", "copy.pdf", "Text 3"]
    assert [box.input_value() for box in page.get_by_label("Pages (of 3)").all()] == ["2", ""]
    assert "gazette.pdf, p. 2" in download(page, "Markdown", "Download").read_text().splitlines()[0]


def test_each_file_opens_or_is_named_with_its_remedy(page, tmp_path):
    files = {"good.pdf": GAZETTE, "old.doc": b"\xd0\xcf\x11\xe0", "README": b"Rain fell.", "cut.pdf": GAZETTE[:200]}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    for name, megabytes in (("big.txt", 51), ("huge.txt", 501)):
        with (tmp_path / name).open("wb") as file:
            file.truncate(megabytes * 2**20)
    page.locator("input[type=file]").first.set_input_files(sorted(tmp_path.iterdir()))
    expect(page.locator(".notice.error")).to_contain_text(
        ["big.txt: The file is larger than 50 MB", "cut.pdf", "old.doc", "huge.txt"], timeout=60_000
    )
    assert open_files(page) == ["README", "good.pdf"]


def test_the_last_sentence_can_be_removed_and_restored(page):
    paste(page, "The Committee’s meeting was on March 18–19.")
    for typed in ("18-19", "committee's"):
        page.get_by_placeholder("Find in the document").fill(typed)
        expect(page.locator(".found")).to_contain_text("1 of 1")
    click(page, "Remove")
    expect(page.get_by_text("You have removed every sentence")).to_be_visible()
    click(page, "Restore")
    assert len(summary_lines(page)) == 1


def test_a_length_is_shown_and_remembered_as_it_was_set(page):
    choose(page, "Length", "Share of sentences")
    enter(page, "This share of the sentences", "0.025")
    for unit in ("Words", "Share of sentences"):
        choose(page, "Length", unit)
    expect(page.get_by_label("This share of the sentences")).to_have_value("0.025")
    assert "ratio=0.025" in page.url


@pytest.mark.parametrize("switch", ["Autosave", "Rank everything", "Add to what is open"])
def test_a_switch_turns_once_after_typing(page, switch):
    box = page.get_by_label(switch, exact=True).and_(page.locator("input"))
    was_on = box.is_checked()
    page.get_by_label(QUESTION).press_sequentially("wading birds")
    click(page, switch, "text")
    settle(page)
    expect(box).to_be_checked(checked=not was_on)
