"""What is done with keys alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ROUTES, click, enter, go_to, paste, settle, summary_lines


def open_panel(page, name):
    opener = page.get_by_role("button", name=name, exact=True)
    opener.press("Enter")
    settle(page)
    return opener


def test_tab_goes_round_an_open_panel_and_escape_leaves_it(page):
    opener = open_panel(page, "Download")
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("dialog").get_by_role("button").last).to_be_focused()
    for _ in ("Under section headings", "Text"):
        page.keyboard.press("Tab")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.path().read_text().splitlines() == summary_lines(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(opener).to_be_focused()


def test_a_method_and_an_option_are_chosen_in_their_panels(page):
    opener = open_panel(page, "More methods")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("p.question")).to_contain_text("Evidence")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(opener).to_be_focused()
    go_to(page, "Compare")
    open_panel(page, "More options")
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)


def test_the_browser_asks_before_a_reload_drops_what_is_being_typed(page):
    asked = []
    page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
    go_to(page, "Check")
    box = page.get_by_label("The summary to check")
    box.fill("The council voted.")
    box.press("Control+Enter")
    settle(page)
    page.reload()
    expect(box).to_have_value("The council voted.")
    assert not asked
    settle(page)
    box.press_sequentially("It was close.")
    page.reload()
    assert asked == ["beforeunload"]


def test_a_question_that_is_being_typed_outlasts_back_and_forward(page):
    go_to(page, "Check")
    go_to(page, "Summarize")
    page.get_by_label("Ask the document").press_sequentially("Who pays")
    for turn in (page.go_back, page.go_forward):
        turn()
        settle(page)
    expect(page.get_by_label("Ask the document")).to_have_value("Who pays")


def test_the_focus_stays_nearby_when_its_button_leaves(page):
    enter(page, "Ask the document", "the birds")
    page.get_by_role("button", name="Show more").press("Enter")
    expect(page.get_by_role("button", name="Focus the summary on this")).to_be_focused()
    click(page, "Outline", "tab")
    page.locator(".st-key-outline").get_by_role("button", name="Summarize").first.focus()
    page.keyboard.press("Enter")
    settle(page)
    expect(page.locator(".st-key-side :focus")).to_have_count(1)


def test_tab_passes_a_closed_sidebar_by(new_page, address):
    page = new_page(address, viewport={"width": 390, "height": 800})
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(page.get_by_test_id("stExpandSidebarButton")).to_be_focused()


def test_the_find_box_takes_typing(page):
    box = page.get_by_label("Find in the document")
    box.press_sequentially("birdz")
    box.press("Backspace")
    expect(box).to_have_value("bird")


@pytest.mark.parametrize("route", ["evidence", "lsa-nb", "lsa-nb?view=Train+and+test"])
def test_arrows_go_through_a_charts_points_and_enter_selects(new_page, address, route):
    page = new_page(f"{address}/{route}")
    chart = page.locator(".chart[tabindex='0']").first
    for _ in range(3):
        chart.press("ArrowRight")
        page.wait_for_timeout(100)  # Plotly shows no more than one label in 50 ms
    number = re.search(r"Sentence (\d+)", chart.locator(".hoverlayer").text_content())[1]
    chart.press("Enter")
    expect(page).to_have_url(re.compile(rf"sentence={number}\b"))
    assert int(number) >= 3


# Nothing while the focus moves on, and else where it has ended. It may lie inside a view's shadow tree.
END_OF_THE_WALK = """() => {
    let focused = document.activeElement;
    while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    const stuck = window.lastFocused === focused;
    window.lastFocused = focused;
    return focused === document.body ? "left the page" : stuck ? focused.outerHTML.slice(0, 200) : null;
}"""


@pytest.mark.parametrize("route", ROUTES)
def test_tab_goes_through_the_whole_page(new_page, address, route):
    page, end = new_page(f"{address}/{route}"), None
    for _ in range(400):
        page.keyboard.press("Tab")
        if end := page.evaluate(END_OF_THE_WALK):
            break
    assert end == "left the page"


def test_the_browser_asks_before_a_reload_drops_pasted_text_that_was_not_summarized(page):
    asked = []
    page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
    paste(page, "The council voted.")
    page.reload()
    settle(page)
    assert not asked
    page.get_by_role("tab", name="Paste").click()
    page.get_by_label("Your text").fill("It was close.")
    click(page, "Upload", "tab")
    page.reload()
    assert asked == ["beforeunload"]


def test_tab_does_not_stop_at_a_long_table(page):
    rows = "\n".join(f"| Year {number} | {number}00 |" for number in range(40))
    paste(page, f"The channel is to be dredged in June.\n\n{rows}\n\nThe town will pay for it.")
    page.locator(".document .text").focus()
    page.keyboard.press("Tab")
    expect(page.locator(".document .skipped")).not_to_be_focused()
