"""Every page on awkward input, without a browser."""

from dataclasses import replace

import pytest
from streamlit.testing.v1 import AppTest

from summarizer.charts.base import Chart
from summarizer.folders import APP_FOLDER
from summarizer.methods import METHODS
from summarizer.ui.lessons import LESSONS

TEXTS = {
    "one sentence": "The orchard produced a record harvest.",
    "stop words": "It is what it is. So it was. And that is that. They were there.",
    "no words": "?!",
    "chinese": "医院新买了一台机器。医生下周开始使用它。病人不必再去外地检查。",
    "a book": " ".join(f"Boat b{n % 70} left port p{n % 11} with cargo c{n % 5} on day d{n}." for n in range(700)),
}


@pytest.fixture(autouse=True)
def check_figures(monkeypatch):
    """The product skips Plotly's validation for speed, so it happens here."""
    to_dict = Chart.to_dict

    def validated(chart):
        assert len(chart.figure.data) == len(chart.traces)
        return to_dict(chart)

    monkeypatch.setattr(Chart, "to_dict", validated)


def started():
    return AppTest.from_string("import app; app.main()", default_timeout=120).run()


def open_page(app, page):
    return checked(app.switch_page(str(APP_FOLDER / "pages" / f"{page}.py")).run())


def checked(app):
    assert not app.exception
    return " ".join(element.proto.body for element in app.get("html"))


def paste(app, text):
    app.text_area(key="pasted").set_value(text)
    return checked(next(button for button in app.button if button.label == "Summarize this text").click().run())


@pytest.mark.parametrize("name", TEXTS)
def test_every_page_copes(name):
    app = started()
    assert "Why sentence" in paste(app, TEXTS[name])
    for page in ("evidence", "lsa_nb"):
        open_page(app, page)
        shown = set()
        for view in (labels := [tab.label for tab in app.main.tabs]):
            app.session_state["view"] = view
            shown.add(checked(app.run()))
        assert len(shown) >= len(labels) - 1  # without a classifier, two views say the same
    assert "no method can be called the best" in open_page(app, "compare")


def test_empty_text_gets_an_error_and_the_document_stays():
    app = started()
    shown = paste(app, " \n ")
    assert "no text to summarize" in shown
    assert "Marlow Quay" in shown
    assert app.text_area(key="pasted").value == " \n "


def test_every_method_can_be_chosen():
    app = started()
    for name, method in METHODS.items():
        app.session_state["session"].work = replace(app.session_state["session"].work, method=name)
        assert f"by {method.label}" in checked(app.run())


def test_a_threshold_that_leaves_one_class():
    app = started()
    open_page(app, "lsa_nb")
    assert "would work" in checked(app.slider(key="lsa-nb-threshold").set_value(0.0).run())


def test_tuning_is_marked_and_kept_out_of_compare():
    app = started()
    open_page(app, "lsa_nb")
    assert "tuned on its own reference" in checked(next(one for one in app.button if one.label == "Tune").click().run())
    shown = open_page(app, "compare")
    assert "tuned threshold is left out" in shown
    assert "threshold:0.5|" in shown


@pytest.mark.parametrize("sweep", ["threshold", "reduction"])
def test_the_corpus_page(sweep):
    app = started()
    app.session_state["sweep"] = sweep
    assert "too small to conclude" in open_page(app, "corpus")
    assert f"at each {sweep}".encode() in app.get("bidi_component")[-1].proto.bytes


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_lesson_copes_with_any_edit(lesson):
    app = started()
    open_page(app, "how_it_works")
    example = checked(app.button_group(key="topic").set_value(lesson).run())
    for text in ("", *TEXTS.values(), " ".join(f"w{n}" for n in range(90)) + "."):
        assert checked(app.main.text_area[0].set_value(text).run()) != example
