"""An analyst's job in real Chromium."""

from playwright.sync_api import expect

from tests.browser.driver import choose_method, click, download, enter, go_to, pin, settle, summary_lines, upload
from tests.builders import column, pdf
from tests.readers.test_pdf import GAZETTE, SENTENCES

COST = "The work will cost about two million pounds in all."


def test_upload_pin_remove_undo_export_save_and_reopen(page, new_page, address):
    upload(page, {"gazette.pdf": GAZETTE})
    expect(page.locator(".skipped[data-reason=footnote]")).to_contain_text("held by the clerk")
    page.locator(".sentence", has_text=COST).click()
    expect(page.locator(".why")).to_contain_text("gazette.pdf, p. 2, Costs")
    page.locator(".st-key-document").get_by_role("button", name="Pin").click()
    expect(page.locator(".st-key-summary li.pinned .line")).to_have_text(COST)
    settle(page)
    pinned = summary_lines(page)
    expect(page.locator(".st-key-counter")).to_contain_text(f"{len(' '.join(pinned).split())} of ")

    page.locator(".st-key-summary li").first.get_by_role("button", name="Remove").click()
    expect(page.locator(".sentence.excluded")).to_have_text(pinned[0])
    settle(page)
    assert pinned[0] not in summary_lines(page)
    click(page, "Undo")
    assert summary_lines(page) == pinned

    click(page, "Copy with citations")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"{COST} [gazette.pdf, p. 2, Costs]")
    assert f"- {COST} *(gazette.pdf, p. 2, Costs)*" in download(page, "Markdown", "Download").read_text()
    saved = download(page, "Save work", "Save or reopen your work").read_bytes()

    fresh = new_page(address)
    fresh.get_by_text("Save or reopen your work").click()
    upload(fresh, {"work.json": saved}, "reopen")
    assert summary_lines(fresh) == pinned
    upload(fresh, {"cut.json": saved[:500]}, "reopen")
    expect(fresh.get_by_role("alert")).to_contain_text("cut.json: The saved work is cut off")
    expect(fresh.locator(".sentence.pinned")).to_have_text(COST)
    click(fresh, "Reset")
    expect(fresh.locator(".sentence.pinned")).to_have_count(0)


def test_the_keyboard_and_pins_across_page_ranges(page):
    upload(page, {"gazette.pdf": GAZETTE})
    page.locator(".document .text").focus()
    for key in ("ArrowDown", "ArrowDown", "p"):
        page.keyboard.press(key)
    expect(page.locator(".sentence.pinned")).to_have_text(SENTENCES[1])
    for key, count in (("r", 1), ("u", 0)):
        settle(page)
        page.keyboard.press(key)
        expect(page.locator(".sentence.excluded")).to_have_count(count)

    for typed, shown in (("2", "out of view: 1"), ("9", "gazette.pdf: There is no page 9")):
        enter(page, "Pages (of 3)", typed)
        expect(page.get_by_text(shown)).to_be_visible()
        expect(page.locator(".sentence")).to_have_text([COST])
        expect(page.get_by_label("Pages (of 3)")).to_have_value("2")
    click(page, "Undo")
    expect(page.locator(".sentence.pinned")).to_have_text(SENTENCES[1])
    page.get_by_text("Rank everything").click()
    expect(page.locator(".skipped")).to_have_count(0)
    expect(page.locator(".sentence.pinned")).to_have_text(SENTENCES[1])


def test_omissions_context_and_focus(page):
    page.get_by_role("tab", name="Left out").click()
    page.locator(".st-key-omissions li", has_text="Date: 30 March").get_by_role("button", name="Pin").click()
    expect(page.locator(".st-key-summary li.pinned")).to_contain_text("due by 30 March")
    page.locator(".sentence", has_text="They say that boats").click()
    settle(page)
    expect(page.locator(".why")).to_be_visible()
    page.keyboard.press("p")
    page.get_by_role("button", name="Add context").click()
    expect(page.locator(".st-key-summary")).to_contain_text("Fishing crews remain opposed")
    expect(page.locator(".st-key-summary .flag")).to_have_count(0)
    enter(page, "Ask the document", "wading birds")
    click(page, "Focus the summary on this")
    expect(page.locator(".st-key-summary")).to_contain_text("9,000 wading birds")


def test_scrolling_finding_and_the_strip(page):
    log = "\n\n".join(f"Boat {n} left the harbour with cargo c{n % 7} on day d{n}." for n in range(900))
    upload(page, {"log.txt": log.encode()})
    choose_method(page, "Random")
    text = page.locator(".document .text")
    assert page.locator(".strip i").count() >= len(summary_lines(page)) - 2
    page.locator(".st-key-summary li .line").last.click()
    expect(page.locator(".sentence.selected")).to_have_text(summary_lines(page)[-1])
    expect(page.locator(".sentence.selected")).to_be_in_viewport()

    page.get_by_placeholder("Find in the document").fill("BOAT 450 left")
    expect(page.locator(".found")).to_contain_text("1 of 1")
    found = page.locator(".sentence", has_text="Boat 450 left")
    expect(found).to_be_in_viewport()
    settle(page)
    place = found.bounding_box()["y"] - text.bounding_box()["y"]
    found.click()
    for label, role in (("Gist", "radio"), ("Evidence", "radio"), ("Undo", "button")):
        click(page, label, role)
        assert abs(found.bounding_box()["y"] - text.bounding_box()["y"] - place) < 2


def test_another_page_opens_at_its_own_first_pick_unless_the_reader_has_scrolled(page):
    log = [f"Boat {n} left on day d{n}." for n in range(300)]
    upload(page, {"log.txt": "\n\n".join(log).encode()})
    choose_method(page, "Random")
    page.reload()
    settle(page)
    go_to(page, "Evidence")
    expect(page.locator(".document .sentence.pick").first).to_be_in_viewport()
    page.get_by_placeholder("Find in the document").fill("Boat 250 left")
    settle(page)
    go_to(page, "Summarize")
    expect(page.locator(".document .sentence", has_text="Boat 250 left")).to_be_in_viewport()


def test_several_uploads_are_shown_apart_and_a_bad_one_replaces_nothing(page):
    upload(page, {"gazette.pdf": GAZETTE, "note.txt": b"Rain fell all day."})
    expect(page.locator(".document .source")).to_have_text(["gazette.pdf", "note.txt"])
    upload(page, {"scan.pdf": pdf([])})
    expect(page.get_by_role("alert")).to_contain_text("scan.pdf: The PDF holds no text")
    expect(page.locator(".document .source")).to_have_count(2)


def test_two_tabs_read_pdfs_at_once_and_see_only_their_own(page, new_page, address):
    tabs = {"Anna": page, "Boris": new_page(address)}
    for name, tab in tabs.items():
        data = pdf(
            *(column([f"{name} wrote line {line} of sheet {n} in the log." for line in range(40)]) for n in range(60))
        )
        tab.locator("input[type=file]").first.set_input_files(
            {"name": "log.pdf", "mimeType": "application/pdf", "buffer": data}
        )
    for name, tab in tabs.items():
        expect(tab.locator(".sentence", has_text=name)).to_have_count(2400, timeout=60_000)
        expect(tab.locator(".sentence")).to_have_count(2400)


def test_one_block_that_was_set_aside_is_taken_back_in(page):
    upload(page, {"gazette.pdf": GAZETTE})
    page.locator(".skipped[data-reason=footnote]").get_by_role("button", name="Rank this text too").click()
    expect(page.locator(".sentence", has_text="held by the clerk")).to_have_count(1)
    settle(page)
    page.reload()
    expect(page.locator(".sentence")).to_have_count(6)


def test_a_sentence_that_gives_way_to_a_pin_is_shown_and_can_be_kept(page):
    before = summary_lines(page)
    for _ in range(2):
        pin(page, page.locator(".st-key-document .sentence:not(.pick)").last.inner_text())
    gone = [line for line in before if line not in summary_lines(page)]
    assert gone
    expect(page.locator(".st-key-displaced .line")).to_have_text(gone)
    page.locator(".st-key-displaced").get_by_role("button", name="Pin").first.click()
    expect(page.locator(".st-key-summary li.pinned", has_text=gone[0])).to_be_visible()
