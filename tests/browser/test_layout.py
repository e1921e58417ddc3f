"""Links, small screens, and the names of Streamlit's that the pages rely on."""

import re

import pytest
from playwright.sync_api import expect

from summarizer.dashboard.common import streamlit_internals
from tests.browser.driver import ROUTES, choose, click, go_to, settle, upload, visit
from tests.builders import BOOK

_CUT_OFF = """() => {
    const tables = [...document.querySelectorAll('.table')].filter((one) => one.scrollWidth > one.clientWidth + 1);
    const labels = [...document.querySelectorAll('.chart text')].filter((one) => {
        const [own, chart] = [one, one.closest('.chart')].map((node) => node.getBoundingClientRect());
        return own.width && (own.left < chart.left - 2 || own.right > chart.right + 2 || own.bottom > chart.bottom + 2);
    });
    return [...tables, ...labels].map((one) => one.textContent.slice(0, 60));
}"""
VIEWS = [
    *ROUTES,
    *(f"evidence?view={name}" for name in ("Along+the+document", "Kept+words", "Between+reductions")),
    *(f"lsa-nb?view={name}" for name in ("Train+and+test", "Did+it+learn+anything%3F")),
    *(
        f"how-it-works?topic={name}"
        for name in ("Gist", "LSA+%2B+Naive+Bayes", "Sentence+graph", "SumBasic", "Edmundson")
    ),
]


@pytest.mark.parametrize(("width", "height"), [(390, 844), (1024, 768)])
def test_nothing_is_cut_off_and_why_comes_into_sight(new_page, address, width, height):
    page = new_page(address, viewport={"width": width, "height": height})
    cut_off = {}
    for view in VIEWS:
        visit(page, f"{address}/{view}")
        cut_off[view] = page.evaluate(_CUT_OFF)
        if view in ("", "evidence", "lsa-nb"):
            page.locator(".sentence").nth(2).click()
            expect(page.get_by_text("Why sentence 3?")).to_be_in_viewport()
            click(page, "Close")
            expect(page.locator(".st-key-why")).to_have_css("position", re.compile("static|relative"))
    assert {view: texts for view, texts in cut_off.items() if texts} == {}


@pytest.mark.parametrize("width", [1024, 1240])
def test_why_leaves_the_summary_in_sight(new_page, address, width):
    page = new_page(address, viewport={"width": width, "height": 768})
    sentence = page.locator(".st-key-summary li").first
    sentence.locator(".line").click()
    expect(page.get_by_role("button", name="Close")).to_be_in_viewport()
    box = sentence.bounding_box()
    assert box["x"] + box["width"] <= page.locator(".st-key-why").bounding_box()["x"]


@pytest.mark.parametrize("route", ["", "evidence"])
def test_no_column_covers_another_when_the_page_is_scrolled(new_page, address, route):
    page = new_page(f"{address}/{route}?sentences=25", viewport={"width": 1280, "height": 720})
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 1e5)")
    document, why = (page.locator(f".st-key-{name}").bounding_box() for name in ("document", "why"))
    assert document["x"] + document["width"] <= why["x"] < why["x"] + why["width"] <= 1280


@pytest.mark.parametrize("width", [390, 1024])
def test_a_narrow_window_has_a_way_to_the_outline(new_page, address, width):
    page = new_page(address, viewport={"width": width, "height": 768})
    click(page, "Outline and more ↓")
    assert page.get_by_role("tab", name="Outline").bounding_box()["y"] < 200
    expect(page.get_by_role("tab", name="Why?")).to_be_focused()


@pytest.mark.parametrize(("route", "last"), [("", ".st-key-side"), ("check", ".claim")])
def test_the_document_stays_beside_the_text_on_a_tablet(new_page, address, route, last):
    page = new_page(f"{address}/{route}", viewport={"width": 1024, "height": 768})
    page.locator(last).last.scroll_into_view_if_needed()
    expect(page.locator(".st-key-document")).to_be_in_viewport(ratio=0.8)
    text, document = (page.locator(name).last.bounding_box() for name in (last, ".st-key-document"))
    assert text["x"] + text["width"] <= document["x"]


def test_summarize_opens_on_the_summary_and_its_figures_wait_for_a_click(new_page, address):
    page = new_page(address, viewport={"width": 1280, "height": 720})
    expect(page.locator(".st-key-summary li").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Outline and more")).to_be_hidden()
    expect(page.locator(".why .bars")).to_be_hidden()
    page.locator(".st-key-summary .line").first.click()
    expect(page.locator(".why .bars")).to_be_visible()


def test_a_link_holds_every_control_of_a_view(new_page, address):
    page = new_page(f"{address}/lsa-nb?lsa-nb.concepts=4")
    click(page, "All that it accepts", "radio")
    page.locator(".sentence").nth(10).click()
    click(page, "Did it learn anything?", "tab")
    click(page, "macro", "radio")
    click(page, "Train and test", "tab")
    choose(page, "Concept up", "4")
    again = new_page(page.url)
    expect(again.get_by_text("Why sentence 11?")).to_be_visible()
    expect(again.locator(".ytitle")).to_have_text("Concept 4")
    for tab, choice in (("The result", "All that it accepts"), ("Did it learn anything?", "macro")):
        click(again, tab, "tab")
        expect(again.get_by_role("radio", name=choice)).to_be_checked()

    go_to(page, "How it works")
    click(page, "Edmundson", "radio")
    click(page, "3", "radio")
    page.get_by_role("slider").press("ArrowRight")
    page.wait_for_url(re.compile("lesson-location"))
    settle(page)
    assert (
        new_page(page.url).locator(".st-key-lesson table").all_inner_texts()
        == page.locator(".st-key-lesson table").all_inner_texts()
    )


def test_streamlit_still_has_every_name_that_we_rely_on(new_page, address):
    used = set(
        re.findall(r'data-test[\w-]+(?:="st\w+")?', streamlit_internals.STYLE + str(streamlit_internals.SELECTORS))
    )
    # These show only during slow work, so the test of a long scan looks for them.
    for name in ("stProgress", "stSpinner", "stSpinnerIcon", "stStatusWidgetRunningIcon"):
        used.remove(f'data-testid="{name}"')
    page = new_page(f"{address}/?sentences=3")
    page.evaluate(
        """(names) => {
        window.seen = new Set();
        const look = () => names.forEach((name) => document.querySelector(`[${name}]`) && window.seen.add(name));
        new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    }""",
        list(used),
    )
    upload(page, {"book.txt": BOOK.encode()})
    click(page, "Download")
    page.keyboard.press("Escape")
    go_to(page, "Compare")
    for width in (1024, 390):  # the page links move into a menu, and then into the sidebar
        page.set_viewport_size({"width": width, "height": 900})
        settle(page)
    assert set(page.evaluate("[...window.seen]")) == used
    assert page.locator(streamlit_internals.SELECTORS["busy"]).count() == 0
