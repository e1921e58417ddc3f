"""Every number in a lesson must follow from what is on the screen."""

import math
import re

import pytest

from summarizer.dashboard.how_it_works import LESSONS
from summarizer.dashboard.how_it_works.text import tiny_document
from tests.dashboard.test_pages import TEXTS, check_figures, checked, choose, open_page, paste, press, started  # noqa: F401

CATS = "The cat sat on the mat. The dog chased the cat and the cat ran. The dog ate a bone. Birds sing in the morning."
WATER = "The sun heats the sea. Water rises as vapour. The vapour cools and forms clouds. Rain falls from the "
WATER += "clouds into the sea."


def lesson(name, text=None):
    app = started()
    open_page(app, "how_it_works")
    app.button_group(key="topic").set_value(name).run()
    return app, checked(app.text_area(key="lesson-text").set_value(text).run() if text else app)


def equations(shown):
    """The value of the left side, and the right side, of each equation on the page that has only numbers."""
    plain = re.sub(r" \((?:from \w+|[a-z][a-z ]*)\)", "", shown).replace("×", "*").replace("−", "-")
    plain = re.sub(r"√(\d+)", r"sqrt(\1)", re.sub(r"ln (\d+)", r"ln(\1)", re.sub(r"(?<=\d),(?=\d{3})", "", plain)))
    for left, right in re.findall(
        r"(?:[|=] )((?:ln|sqrt|[-+*/(). \d])+) = ([-+]?[\d.]*\d)(?= \| | [A-Za-z]| \d\. |$)", plain
    ):
        yield left, eval(left, {"ln": math.log, "sqrt": math.sqrt}), float(right)


@pytest.mark.parametrize("text", [None, CATS, WATER], ids=["example", "cats", "water"])
@pytest.mark.parametrize("name", LESSONS)
def test_the_arithmetic_on_the_screen_is_right(name, text):
    app, shown = lesson(name, text)
    if name == "Sentence graph":
        shown += " " + choose(app, "Method", "lexrank")
    found = list(equations(shown))
    assert len(found) >= (1 if name == "SumBasic" else 5)
    assert [left for left, value, stated in found if value != pytest.approx(stated, abs=0.016)] == []


@pytest.mark.parametrize("name", ["Evidence", "Edmundson"])
def test_a_ranking_says_why_a_repeat_goes_last(name):
    assert "goes last, whatever its score: 5." in lesson(name, f"{CATS} The cat sat on the mat.")[1]


def test_a_lesson_that_keeps_one_concept_says_so():
    name = next(name for name in LESSONS if "LSA" in name)
    assert "this lesson keeps 1" in lesson(name, "Cats chase mice. Dogs chase cats. Birds sing.")[1]
    assert "this lesson keeps" not in lesson(name)[1]


def test_the_base_rate_is_worked_as_it_is_worded():
    assert "a = (1/2 + 1/2 + 1/3) / 3 = 0.444" in lesson("Evidence")[1]


def test_ordinary_sentences_get_counts_some_events_and_the_closed_form(article):
    shown = lesson("Evidence", " ".join(article.lines[1:5]))[1]
    assert all(part in shown for part in ("here are some", "(2⁷ − 1) +", "barrier + protect", "Their shares", "b = "))


def test_lexranks_loops_are_shown():
    app, _ = lesson("Sentence graph", CATS)
    assert "0.250 × 1/1 (from itself)" in choose(app, "Method", "lexrank")


def test_any_four_sentences_reach_all_five_steps(article):
    app, shown = lesson("LSA + Naive Bayes", WATER)
    assert "5. Why high accuracy" in shown
    for start in range(0, 32, 2):
        assert "5. Why high accuracy" in checked(
            app.text_area(key="lesson-text").set_value("\n".join(article.lines[start : start + 4])).run()
        )


def test_every_line_is_a_sentence():
    lines = ["Cats chase mice.", "Dogs chase cats", "Mice eat cheese.", "Birds sing"]
    assert tiny_document("\n".join(lines)).lines == lines
    wrapped = tiny_document("Pets\n\nCats chase\nmice.")
    assert (wrapped.title, wrapped.lines) == ("Pets", ["Cats chase mice."])


def test_all_lessons_share_one_text_and_their_prose_follows():
    app, _ = lesson("SumBasic", CATS)
    for name in LESSONS:
        shown = checked(app.button_group(key="topic").set_value(name).run())
        assert ("cat" in shown, "broke" in shown, "storm" in shown.lower()) == (True, False, False)
    assert "earned here by “sat”, “mat”" in shown


def test_undo_in_a_lesson_takes_back_its_text_and_not_the_document():
    app, _ = lesson("Evidence", CATS)
    paste(app, "My own document is here.")
    assert "may have 20 sentences" in checked(app.text_area(key="lesson-text").set_value("It rained. " * 24).run())
    assert "1. The cat sat on the mat." in press(app, "Undo the last change")
    assert "My own document is here." in open_page(app, "summarize")


@pytest.mark.parametrize("name", LESSONS)
def test_every_lesson_answers_an_awkward_text(name):
    app, _ = lesson(name)
    long = " ".join(f"w{n}" for n in range(90)) + "."
    answers = {"": "no text to summarize", TEXTS["a book"]: "may have 3,000 characters"}
    for text in (*answers, long, *TEXTS.values()):
        shown = checked(app.text_area(key="lesson-text").set_value(text).run())
        assert answers.get(text, "1. ") in shown
        assert "nan" not in shown.split()
