"""The pages in real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

import summarizer
from summarizer.dashboard.evidence.charts import opinion_piles
from tests.browser.driver import (
    ROUTES,
    centre_of,
    choose_method,
    click,
    click_point,
    dashboard,
    go_to,
    paste,
    settle,
    summary_lines,
    upload,
    visit,
)
from tests.builders import BOOK, HOSTILE

LANDMARKS = dict(
    zip(
        ROUTES,
        (
            "Copy with citations",
            "The source says £31 million.",
            "The opinion triangle",
            "Did it learn anything?",
            "Agreement between methods",
            "Leaderboard",
            "Z = 12",
        ),
        strict=True,
    )
)
TEXT = "Rain filled the river. The river flooded the town. The town built a wall. Cats slept. The wall held."


@pytest.mark.parametrize("route", [*ROUTES, "summarize"])
def test_a_deep_link_opens_each_page(new_page, address, route):
    page = new_page(f"{address}/{route}")
    expect(page.get_by_text(LANDMARKS.get(route, LANDMARKS[""])).first).to_be_visible()
    expect(page.get_by_text("Page not found")).to_have_count(0)


def test_a_link_reproduces_a_view_on_a_cold_server(new_page, page):
    page.get_by_role("tab", name="Sample").click()
    page.get_by_label("Fictional, model-written samples").click()
    click(page, "Story: the last ferry", "option")
    go_to(page, "Evidence")
    click(page, "spread", "radio")
    with dashboard() as (cold, _):
        again = new_page(re.sub(r"^http://[^/]+", cold, page.url))
        expect(again.locator("h1.page")).to_have_text("The last ferry")
        assert again.locator(".why").inner_text() == page.locator(".why").inner_text()
        expect(again.get_by_role("radio", name="spread")).to_be_checked()


def test_pasted_text_length_and_selection_survive_page_changes(page):
    paste(page, TEXT)
    page.get_by_role("combobox", name="Length").click()
    click(page, "Sentences", "option")
    page.get_by_label("This many sentences.").fill("2")
    page.keyboard.press("Enter")
    page.locator(".sentence", has_text="Cats slept.").click()
    expect(page.locator(".st-key-why")).to_contain_text("Why sentence 4?")
    expect(page.locator(".st-key-why")).to_contain_text("belief")
    for title in ("Evidence", "LSA + Naive Bayes", "Summarize"):
        go_to(page, title)
        expect(page.locator(".why blockquote")).to_have_text("Cats slept.")
    choose_method(page, "Lead")
    assert (
        summary_lines(page)
        == page.locator(".sentence.pick").all_inner_texts()
        == TEXT.replace(". ", ".|").split("|")[:2]
    )
    expect(page.get_by_label("Your text")).to_have_value(TEXT)
    assert "river" not in page.url


def test_the_reduction_and_a_click_on_a_chart(page, article):
    go_to(page, "Evidence")
    click(page, "Kept words", "tab")
    words = page.locator(".st-key-words .ytick")
    top = words.all_text_contents()
    click(page, "every-third", "radio")
    expect(words).not_to_have_text(top)
    click(page, "Along the document", "tab")
    click_point(page, "along", len(article) + 2)  # the third sentence's uncertainty
    expect(page.locator(".st-key-why")).to_contain_text("Why sentence 3?")
    click(page, "Table", "tab")
    page.get_by_test_id("stDataFrame").click(position={"x": 40, "y": 35 * 7.5})
    expect(page.locator(".st-key-why")).to_contain_text("Why sentence 7?")
    page.get_by_label("Size", exact=True).fill("5")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("evidence.size=5"))


def test_a_quick_click_or_a_tap_selects_the_point_under_it(new_page, address, article):
    page = new_page(f"{address}/evidence", has_touch=True)
    click(page, "Along the document", "tab")
    passed, clicked, tapped = (centre_of(page, "along", len(article) + index) for index in (3, 4, 8))
    page.mouse.move(*passed)
    page.mouse.click(*clicked)
    expect(page.locator(".st-key-why")).to_contain_text("Why sentence 5?")
    settle(page)
    page.touchscreen.tap(*tapped)
    expect(page.locator(".st-key-why")).to_contain_text("Why sentence 9?")


@pytest.mark.parametrize("touch", [False, True])
def test_every_marker_of_the_triangle_selects_its_own_and_a_pile_lists_the_rest(new_page, address, article, touch):
    page = new_page(f"{address}/evidence", has_touch=touch)
    summary = summarizer.summarize(article, "evidence")
    piles = sorted(opinion_piles(summary), key=lambda pile: pile[0] in summary.selected)
    assert sorted(index for pile in piles for index in pile) == list(range(len(article)))
    for number, pile in enumerate(piles):
        (page.touchscreen.tap if touch else page.mouse.click)(*centre_of(page, "triangle", number))
        expect(page.locator(".st-key-why")).to_contain_text(f"Why sentence {pile[0] + 1}?")
        settle(page)
        if len(pile) > 1:
            button = page.get_by_role("radio", name=re.compile(f"^{pile[-1] + 1}( ◆)?$"))
            button.tap() if touch else button.click()
            expect(page.locator(".st-key-why")).to_contain_text(f"Why sentence {pile[-1] + 1}?")
            settle(page)


def test_the_threshold_moves_the_highlights(page, article):
    go_to(page, "LSA + Naive Bayes")
    page.get_by_role("slider").press("PageDown")
    page.wait_for_url(re.compile("threshold=0.4"))
    settle(page)
    expected = summarizer.summarize(article, "lsa-nb", threshold=0.4).text
    assert expected != summarizer.summarize(article, "lsa-nb").text
    expect(page.locator(".sentence.pick")).to_have_text(expected.split("\n"))
    click(page, "Train and test", "tab")
    page.get_by_role("slider").press("PageDown")
    page.wait_for_url(re.compile("threshold=0.3"))
    expect(page.get_by_text("Training sentences (left)")).to_be_visible()
    assert "view=Train" in page.url


def test_a_chart_follows_the_page_without_being_built_again(page, article):
    go_to(page, "LSA + Naive Bayes")
    chart, cells = page.locator(".st-key-concepts .chart"), page.locator(".st-key-concepts .nsewdrag")
    drawing = chart.locator("svg").first.element_handle()
    page.get_by_role("slider").press("PageDown")
    strengths = summarizer.summarize(article, "lsa-nb").ranking.explanation.strengths
    assert (strengths >= 0.4).sum() > (strengths >= 0.5).sum()
    expect(chart.locator(".point")).to_have_count(int((strengths >= 0.4).sum()))
    cells.click(position={"x": cells.bounding_box()["width"] * 7.5 / len(article), "y": 10}, force=True)
    expect(page.locator(".st-key-why")).to_contain_text("Why sentence 8?")
    page.set_viewport_size({"width": 1100, "height": 900})
    page.wait_for_function("svg => svg.clientWidth < 820", arg=drawing)
    assert drawing.evaluate("svg => svg.isConnected")


def test_a_long_text_is_charted_and_shows_progress_wherever_the_page_is_scrolled(new_page, address):
    page = new_page(f"{address}/lsa-nb?ratio=0.3&lsa-nb.concepts=1")
    upload(page, {"book.txt": BOOK.encode()})
    expect(page.get_by_text("Each cell is the strongest of 19 sentences")).to_be_visible()
    page.get_by_test_id("stApp").evaluate("""app => new MutationObserver(() => {
        const { content, position } = getComputedStyle(app, '::after');
        (window.signs ??= []).push([content, position]);
    }).observe(app, { attributes: true })""")
    go_to(page, "Compare")
    signs = page.evaluate("window.signs")
    assert ['"Working…"', "fixed"] in signs
    assert signs[-1][0] == "none"
    expect(page.get_by_text("Each stroke is 19 sentences")).to_be_visible()


def test_a_long_text_takes_the_samples_place_with_its_summary_marked(page):
    upload(page, {"book.txt": BOOK.encode()})
    expect(page.locator(".st-key-document .sentence")).to_have_count(3000)
    assert page.locator(".st-key-document .pick").all_text_contents() == summary_lines(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_chart_has_the_ink_of_the_theme(page, address, scheme):
    page.emulate_media(color_scheme=scheme)
    visit(page, f"{address}/evidence")
    ink = page.locator("h1.page").evaluate("heading => getComputedStyle(heading).color")
    expect(page.locator(".chart .annotation-text").first).to_have_css("fill", ink)


def test_references_and_assessors(page):
    paste(page, TEXT)
    go_to(page, "Compare")
    expect(page.get_by_text("no method can be called the best")).to_be_visible()
    upload(page, {"a.txt": b"A flood made the town build a wall.", "b.md": b"The *wall* held."}, "references")
    expect(page.get_by_text("the mean over all references (2)")).to_be_visible()
    assert page.locator(".card mark").count()
    page.get_by_text("Be the assessor").click()
    for name, sentences in (("Assessor 1", ["The wall held.", "Rain filled"]), ("Second", ["Cats slept."])):
        page.get_by_label("Assessor's name", exact=True).fill(name)
        page.keyboard.press("Enter")
        settle(page)
        for words in sentences:
            page.locator(".sentence", has_text=words).click()
            settle(page)
        expect(page.locator(".st-key-ranked .line")).to_contain_text(sentences)
    go_to(page, "Summarize")
    go_to(page, "Compare")
    for name in ("Assessor 1", "Second", "a.txt"):
        expect(page.get_by_text(f"Against {name}")).to_have_count(1)


def test_an_uploaded_corpus_and_a_click_on_a_document(page):
    go_to(page, "Corpus")
    rows = [{"story": f"Tale {n}\n\n{TEXT}", "gist": "The town built a wall."} for n in range(3)]
    upload(page, {"tales.jsonl": "\n".join(map(json.dumps, [*rows, {}])).encode()}, "corpus-upload")
    expect(page.get_by_role("alert")).to_contain_text("tales.jsonl: There is no column")
    click(page, "More options")
    for label, name in (("Text column", "story"), ("Reference column", "gist")):
        page.get_by_label(label).fill(name)
        page.keyboard.press("Enter")
        settle(page)
    page.keyboard.press("Escape")
    expect(page.get_by_text("3 documents scored, 1 failed")).to_be_visible()
    with page.expect_download() as download:
        click(page, "Download every document's scores as CSV")
    assert len(download.value.path().read_text(encoding="utf-8").splitlines()) == 1 + 3 * 8 + 1
    click_point(page, "lengths", 0)
    page.wait_for_url(re.compile("/compare"))
    expect(page.locator("h1.page")).to_contain_text("Tale")


def test_editing_a_lesson_changes_its_numbers(page):
    go_to(page, "How it works")
    expect(page.get_by_text("0.333 + 0.444 × 0.250 = 0.444")).to_be_visible()
    page.get_by_label("The text").fill("Apple banana. Banana.")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Z = 4")).to_be_visible()
    expect(page.locator(".event.belief")).to_have_text(["apple 1/4", "banana 2/4", "apple + banana 1/4"])
    click(page, "ROUGE", "radio")
    expect(page.get_by_text("1/2 = 0.50").first).to_be_visible()
    click(page, "Evidence", "radio")
    expect(page.get_by_text("Z = 4")).to_be_visible()


def test_hostile_text_is_literal_on_every_page(page):
    name, first = "**a** $x$ <img src=x onerror=alert(1)> :red[b].txt", HOSTILE.split(" The tag")[0]

    def assert_literal(*texts):
        for text in texts:
            expect(page.get_by_test_id("stMain").get_by_text(text).locator("visible=true").first).to_be_visible()
        assert page.locator("img[src], .katex, a[href*=':9/']").count() == 0
        assert page.evaluate("window.hacked") is None

    paste(page, HOSTILE)
    assert_literal(first, "<script>window.hacked=1</script>")
    upload(page, {name.replace(".txt", ".pdf"): b"no"})
    assert_literal(name.replace(".txt", ".pdf"))
    upload(page, {name: HOSTILE.encode()})
    page.locator(".sentence").first.click()
    for title in ("Summarize", "Evidence", "LSA + Naive Bayes", "Compare"):
        go_to(page, title)
        assert_literal(name, first)
    upload(page, {name: HOSTILE.encode()}, "references")
    assert_literal('<img src="http://127.0.0.1:9/b.png"')
    page.locator(".st-key-grid .point").first.hover(force=True)
    expect(page.locator(".hovertext")).to_contain_text("$5 to $9 in **bold**")
    go_to(page, "Corpus")
    rows = [{"id": name, "text": text, "summary": HOSTILE} for text in (HOSTILE, "")]
    upload(page, {name.replace(".txt", ".jsonl"): "\n".join(map(json.dumps, rows)).encode()}, "corpus-upload")
    page.get_by_text("Documents that failed").click()
    assert_literal(name)
    go_to(page, "How it works")
    page.get_by_label("The text").fill(HOSTILE)
    page.keyboard.press("Control+Enter")
    settle(page)
    assert_literal(f"1. {first}")
