"""The Corpus page in a browser."""

import csv
import json
import re

from playwright.sync_api import expect

import summarizer
from summarizer.workspace.samples import samples
from tests.browser.driver import (
    choose,
    click,
    click_point,
    download,
    enter,
    go_to,
    paste,
    settle,
    summary_lines,
    upload,
)

ROWS = [
    {"id": f"{name}-{n}", "title": name, "text": item.texts[0], "summary": item.references[n % 2]}
    for n in range(3)
    for name, item in samples().items()
]


def jsonl(rows):
    return "\n".join(map(json.dumps, rows)).encode()


def table(page, label):
    return list(csv.DictReader(download(page, label).read_text(encoding="utf-8-sig").splitlines()))


def test_columns_can_be_named_afterwards_and_do_not_stick_to_the_next_file(new_page, address):
    page = new_page(f"{address}/corpus?compare=lead")
    upload(page, {"a.jsonl": jsonl(ROWS)}, "corpus-upload")
    before = page.locator(".leaderboard").inner_text()
    click(page, "More options")
    enter(page, "Reference column", "title")
    page.keyboard.press("Escape")
    expect(page.get_by_text("and the references in “title”")).to_be_visible()
    assert page.locator(".leaderboard").inner_text() != before
    upload(page, {"b.csv": b"article,highlights\nRain fell. It stopped.,Rain.\n"}, "corpus-upload")
    expect(page.get_by_text("in the column “article”, and the references in “highlights”")).to_be_visible()

    paste(page, "My own document is here.")
    page.get_by_role("tab", name="Upload").click()
    upload(page, {"c.csv": b"text,summary\nRain fell.,#N/A\n"}, "corpus-upload")
    expect(page.get_by_role("alert")).to_contain_text("Row 2: It has no reference summary")
    click(page, "Undo the last change")
    expect(page.get_by_text("b.csv")).to_be_visible()
    go_to(page, "Summarize")
    assert summary_lines(page) == ["My own document is here."]


def test_the_downloads_and_the_verdict_follow_the_screen(new_page, address):
    page = new_page(f"{address}/corpus?compare=coverage,lead,random,kl")
    labelled = [row | {"sentences": ["x"], "labels": [1]} for row in ROWS[:5]]
    upload(page, {"a.jsonl": jsonl([*labelled, *ROWS[5:], {"id": "bad"}])}, "corpus-upload")
    click(page, "Sentences", "radio")
    expect(page.get_by_text("5 documents scored, 19 without labels, 1 failed")).to_be_visible()
    click(page, "ROUGE-2", "radio")
    expected = summarizer.evaluate(ROWS, ["coverage", "lead", "random", "kl"])
    assert [row["method"] for row in table(page, "Download leaderboard as CSV")] == expected.standings("rouge2")
    tests = table(page, "Download paired tests as CSV")
    assert [float(row["p_holm"]) for row in tests] == [test.p_holm for test in expected.differences("rouge2")]
    assert table(page, "Download every document's scores as CSV")[-1]["id"] == "bad"
    click(page, "Reduction", "radio")
    assert len(table(page, "Download the sweep as CSV")) == 4

    choose(page, "Does this method", "Random")
    choose(page, "beat this one?", "Coverage")
    page.get_by_text("KL-Sum", exact=True).first.click()
    for title in ("Summarize", "Corpus"):
        settle(page)
        go_to(page, title)
    expect(page.get_by_text(re.compile(r"^No\. Random wins.*between -[\d.]+ and -"))).to_be_visible()
    assert "measure=rouge2" in page.url


def test_a_document_opens_under_its_name_with_its_score_and_mine_stays(new_page, address):
    page = new_page(f"{address}/?compare=lead&sentences=9&include=all")
    paste(page, "My own document is here.")
    rows = [
        {"id": f"day-{n}", "text": f"Rain fell on day {n}. " + "It went on and on. " * n, "summary": "Rain went on."}
        for n in range(1, 5)
    ]
    go_to(page, "Corpus")
    upload(page, {"a.jsonl": jsonl(rows)}, "corpus-upload")
    for number, result in enumerate(summarizer.evaluate(rows, ["lead"]).results):
        click_point(page, "lengths", number)
        expect(page.locator("h1.page")).to_have_text(result.id)
        expect(page.locator("td[data-label='ROUGE-1 recall']")).to_have_text(
            f"{100 * result.scores['lead']['rouge1'].recall:.1f}"
        )
        go_to(page, "Corpus")
    click(page, "Recent work", "text")
    page.locator("[class*=st-key-entry]", has_text="My own document").get_by_role("button", name="Open").click()
    go_to(page, "Summarize")
    assert summary_lines(page) == ["My own document is here."]
