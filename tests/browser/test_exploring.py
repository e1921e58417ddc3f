"""Asking, the outline, the original pages, the digest and the Check page, in real Chromium."""

import os
import re

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import click, download, enter, go_to, pinned_lines, settle, summary_lines, upload
from tests.builders import HOSTILE
from tests.explore.test_check_passages import WITH_A_TABLE
from tests.explore.test_original import annotations
from tests.explore.test_outline import REPORT
from tests.readers.test_pdf import GAZETTE, SENTENCES

COST = "The work will cost about two million pounds in all."


def test_ask_see_the_neighbours_pin_and_reload(page, model):
    enter(page, "Ask the document", "Is wildlife at risk?")
    expect(page.locator(".st-key-answers li")).to_have_count(3)
    answer = page.locator(".st-key-answers li").filter(has=page.locator(".line", has_text="wading birds"))
    before = answer.get_by_text("Conservation groups have a different worry.")
    expect(before).to_be_hidden()
    answer.get_by_role("button", name="Neighbours").click()
    answer.get_by_role("button", name="Pin").click()
    settle(page)
    expect(before).to_be_visible()
    page.reload()
    settle(page)
    expect(page.get_by_label("Ask the document")).to_have_value("Is wildlife at risk?")
    assert "wading birds" in pinned_lines(page)[0]
    assert "wildlife" not in page.url


def test_the_page_says_what_it_will_fetch_and_goes_on_by_words(new_page, website, tmp_path):
    settings = os.environ | {"HF_ENDPOINT": website, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    with driver.dashboard(env=settings) as (address, _):
        page = new_page(address)
        expect(page.get_by_text("The first use fetches a language model of 23 MB")).to_be_visible()
        enter(page, "Ask the document", "How many birds?")
        expect(page.get_by_text("could not be fetched")).to_be_visible()
        expect(page.locator(".st-key-answers li").first).to_contain_text("9,000 wading birds")


def test_a_question_leaves_the_summary_alone_and_a_focus_does_not(page):
    before = summary_lines(page)
    enter(page, "Ask the document", "wading birds")
    expect(page.locator(".st-key-answer")).to_contain_text("Asking does not change the summary")
    assert summary_lines(page) == before
    click(page, "Focus the summary on this")
    expect(page.locator(".st-key-focus")).to_contain_text("focused on “wading birds”")
    assert summary_lines(page) != before
    click(page, "Clear the focus")
    assert summary_lines(page) == before


def test_the_outline_its_terms_and_one_section(page):
    upload(page, {"report.md": REPORT.encode()})
    click(page, "Outline", "tab")
    expect(page.locator(".st-key-outline .label")).to_have_text(["Harbour works", "Costs", "Labour", "Parts", "Costs"])
    page.locator(".st-key-terms").get_by_role("button", name="steel gates").click()
    expect(page.locator(".st-key-document .found")).to_contain_text("1 of 2")
    parts = page.locator(".st-key-outline li", has_text="Parts")
    parts.locator(".label").click()
    expect(page.locator(".sentence.selected")).to_have_text("New steel gates come from abroad.")
    parts.get_by_role("button", name="Summarize").click()
    expect(page.locator(".st-key-section .line")).to_contain_text(["steel gates"])
    page.locator(".st-key-section").get_by_role("button", name="Pin").click()
    settle(page)
    assert "steel gates" in pinned_lines(page)[0]
    click(page, "Download")
    click(page, "Under section headings", "text")
    assert "\n## Costs › Parts\n" in download(page, "Markdown").read_text()


def test_a_citation_opens_its_page_and_a_click_there_selects(page):
    upload(page, {"gazette.pdf": GAZETTE})
    driver.pin(page, COST)
    page.locator(".st-key-summary li.pinned").get_by_role("button", name="p. 2, Costs").click()
    expect(page.get_by_role("img", name="Page 2")).to_be_visible()
    expect(page.locator(".place.pick.selected")).to_be_in_viewport()
    click(page, "Previous page")
    page.locator(".place[data-index='1']").first.click()
    expect(page.locator(".why blockquote")).to_have_text(SENTENCES[1])
    expect(page.get_by_role("img", name="Page 1")).to_be_visible()
    assert (2, COST) in annotations(download(page, "Marked PDF", "Download").read_bytes())


def test_several_uploads_give_a_digest_and_a_row_opens_its_document(page):
    upload(page, {"gazette.pdf": GAZETTE, "cut.pdf": GAZETTE[:200], "<b>note.txt": HOSTILE.encode()})
    expect(page.get_by_role("alert")).to_contain_text("cut.pdf: This is not a whole PDF")
    click(page, "One summary each", "radio")
    expect(page.locator(".st-key-row-0 li .small").first).to_have_text(re.compile(r"^pp?\. \d"))
    assert "<b>note.txt" in download(page, "Text", "Download").read_text()
    shown = page.locator(".st-key-row-1 li").first.inner_text()
    page.locator(".st-key-row-1").get_by_role("button", name="Open").click()
    settle(page)
    assert shown.startswith(summary_lines(page)[0])
    driver.pin(page, "Prices rose")
    for _ in range(2):
        driver.visit(page, page.url)
    click(page, "Back to the digest")
    driver.visit(page, page.url)
    page.locator(".st-key-row-1").get_by_role("button", name="Open").click()
    expect(page.locator(".st-key-summary li.pinned")).to_have_count(1)


def test_a_digest_shows_its_notices_and_the_browsers_back_returns_to_it(page):
    upload(page, {"gazette.pdf": GAZETTE, "b.txt": b"The ferry resumes in June."})
    click(page, "One summary each", "radio")
    expect(page.locator(".st-key-row-0")).to_contain_text("Page 3 is mostly image")
    for detour in ([], ["Check"]):
        page.locator(".st-key-row-1").get_by_role("button", name="Open").click()
        settle(page)
        assert summary_lines(page) == ["The ferry resumes in June."]
        for title in detour:
            go_to(page, title)
            page.go_back()
            settle(page)
            assert summary_lines(page) == ["The ferry resumes in June."]
        page.go_back()
        settle(page)
        expect(page.locator(".st-key-row-1")).to_contain_text("The ferry resumes")
        assert "digest=" not in page.url
    page.go_forward()
    settle(page)
    assert summary_lines(page) == ["The ferry resumes in June."]
    page.reload()
    settle(page)
    page.go_back()
    expect(page.locator(".st-key-row-1")).to_contain_text("The ferry resumes")


def test_the_way_back_to_a_long_digest_leads_to_the_row(page):
    upload(page, {f"{day}.txt": f"The ferry resumes on day {day} of June.".encode() for day in range(10, 24)})
    click(page, "One summary each", "radio")
    opener = page.locator(".st-key-row-11").get_by_role("button", name="Open")
    for go_back in (page.go_back, lambda: click(page, "Back to the digest")):
        opener.click()
        settle(page)
        go_back()
        expect(opener).to_be_focused()
        expect(opener).to_be_in_viewport()


def test_the_way_back_to_a_digest_survives_a_detour(page):
    upload(page, {"a.txt": b"The pier sank on Monday.", "b.txt": b"The ferry resumes in June."})
    click(page, "One summary each", "radio")
    page.locator(".st-key-row-0").get_by_role("button", name="Open").dblclick()
    settle(page)
    driver.paste(page, "A text about something else altogether.")
    expect(page.get_by_role("button", name="Back to the digest")).to_have_count(0)
    page.get_by_role("button", name="Back to the previous document").click()
    settle(page)
    click(page, "Back to the digest")
    expect(page.locator(".st-key-row-1")).to_contain_text("The ferry resumes")


def test_checking_a_summary_of_ones_own_document(page, model):
    upload(page, {"gazette.pdf": GAZETTE})
    go_to(page, "Check")
    expect(page.get_by_text("Paste or upload a summary of this document")).to_be_visible()
    page.get_by_label("The summary to check").fill(
        f"- {SENTENCES[1]}\n- The work will cost about five million pounds in all.\n- {HOSTILE}"
    )
    click(page, "Check")
    flagged = page.locator(".claim.flagged").first
    expect(flagged).to_contain_text("The source says two million pounds.")
    expect(flagged.locator(".said mark")).to_have_text(["work", "cost", "million", "pounds"])
    flagged.get_by_role("button", name="p. 2, Costs", exact=True).click()
    expect(page.get_by_role("img", name="Page 2")).to_be_visible()
    click(page, "Only the doubtful ones", "text")
    expect(page.locator(".claim").first).to_contain_text("five million")
    assert "The source says two million pounds." in download(page, "Markdown", "Download").read_text()
    page.reload()
    expect(flagged).to_be_visible()
    assert page.evaluate("window.hacked") is None


def test_a_source_in_a_table_is_shown_in_the_text_and_on_its_page(page, model):
    upload(page, {"works.pdf": WITH_A_TABLE})
    go_to(page, "Check")
    page.get_by_label("The summary to check").fill("Mooring posts came to 78 in all. The council met on Monday.")
    click(page, "Check")
    page.locator(".quoted", has_text="Mooring posts").click()
    expect(page.locator(".rests-on.selected")).to_contain_text("Mooring posts 75 3 78")
    assert page.evaluate("[...CSS.highlights.get('passage')].map(String)") == ["Mooring posts 75 3 78"]
    click(page, "p. 2, table")
    expect(page.get_by_role("img", name="Page 2")).to_be_visible()
    page.reload()
    expect(page.locator(".place.passage.selected")).to_be_in_viewport()
    page.locator(".quoted", has_text="The council met").click()
    expect(page.get_by_role("img", name="Page 1")).to_be_visible()
    expect(page.locator(".place.passage")).to_have_count(0)


IS_SEEN = """() => {
    const [range] = CSS.highlights.get("passage");
    const box = range?.getBoundingClientRect(), holder = range?.startContainer.parentElement;
    const before = range && range.startContainer.data[range.startOffset - 1];
    return before === "\\n" && holder.getRootNode().elementFromPoint(box.x + 4, box.y + 4) === holder;
}"""


def test_a_row_far_down_a_table_comes_into_view(page, model):
    rows = "".join(f"| Pier 🚢{n} | {n}% |\n" for n in range(40))
    table = f"| State | Share |\n|---|---|\n| West Virginia | 0.2% |\n{rows}| Virginia | 0.2% |\n"
    upload(page, {"shares.md": f"The survey asked every household in the land.\n\n{table}".encode()})
    go_to(page, "Check")
    page.get_by_label("The summary to check").fill("Virginia had 0.2%.")
    click(page, "Check")
    page.locator(".quoted").get_by_text("Virginia").first.click()
    page.wait_for_function(IS_SEEN)


def test_an_outside_summary_is_one_more_row(page):
    go_to(page, "Compare")
    click(page, "Outside summaries", "text")
    page.get_by_label("Its name").fill("Chat <i>model")
    page.get_by_label("Paste a summary from another system").fill("The town will build a barrier against floods.")
    click(page, "Add it as a row")
    expect(page.get_by_text("Chat i model: It has 8 words").first).to_be_visible()
    expect(page.locator(".table", has_text="New word pairs").locator("tr").last).to_contain_text("Chat i model")
    expect(page.get_by_label("Paste a summary from another system")).to_have_value("")
    page.get_by_label("Paste a summary from another system").fill("The town will build a barrier against floods.")
    click(page, "Add it as a row")
    expect(page.get_by_text("Outside summary: It has 8 words").first).to_be_visible()
    assert "\nChat i model & 8 & " in download(page, "Download as LaTeX").read_text()


def test_a_corpus_with_another_systems_column(page):
    go_to(page, "Corpus")
    rows = "".join(
        f"The pier sank on day {n}. It was old. Nobody was hurt.,The pier sank.,The pier sank.\n" for n in range(5)
    )
    upload(page, {"c.csv": f"text,summary,Bart\n{rows}".encode()}, "corpus-upload")
    click(page, "More options")
    page.get_by_role("textbox", name="Other systems' summaries").fill("bart")
    page.keyboard.press("Enter")
    expect(page.locator(".leaderboard tr", has_text="100.0% (100.0% to 100.0%)").last).to_contain_text("bart")
    expect(page.locator(".table th", has_text="Mean support")).to_be_visible()


def test_a_sections_summary_comes_into_view(new_page, address):
    page = new_page(address, viewport={"width": 1280, "height": 700})
    parts = (f"## Pier {n}\n\nEngineers found that pier {n} of the old bridge has cracked.\n\n" for n in range(30))
    upload(page, {"piers.md": "".join(parts).encode()})
    click(page, "Outline", "tab")
    page.evaluate("document.querySelector('[data-testid=stMain]').scrollTop = 2000")
    page.locator(".st-key-outline li").nth(8).get_by_role("button", name="Summarize").click()
    expect(page.locator(".st-key-section li")).to_be_in_viewport()


def test_a_second_tap_on_a_citation_shows_its_page_again(new_page, address):
    page = new_page(address, viewport={"width": 1440, "height": 900})
    upload(page, {"gazette.pdf": GAZETTE})
    page.set_viewport_size({"width": 390, "height": 700})
    for _ in range(2):
        page.evaluate("document.querySelector('[data-testid=stMain]').scrollTop = 0")
        expect(page.locator(".place.selected").first).not_to_be_in_viewport()
        page.locator(".st-key-summary li .cite").first.dispatch_event("click")
        settle(page)
        expect(page.locator(".place.selected").first).to_be_in_viewport()


def test_back_and_forward_keep_a_summary_that_is_being_typed(page, model):
    upload(page, {"gazette.pdf": GAZETTE})
    go_to(page, "Check")
    page.get_by_label("The summary to check").press_sequentially("The work is dear.")
    page.go_back()
    settle(page)
    page.go_forward()
    settle(page)
    expect(page.get_by_label("The summary to check")).to_have_value("The work is dear.")
    click(page, "Check")
    expect(page.locator(".claim")).to_contain_text("The work is dear.")
