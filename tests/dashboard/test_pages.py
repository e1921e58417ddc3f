"""Every page on awkward input, without a browser."""

import html
import json
import re
from dataclasses import replace

import plotly.graph_objects as go
import pytest
from streamlit.testing.v1 import AppTest

import summarizer
from summarizer.dashboard.common.charting import Chart
from summarizer.folders import APP_FOLDER
from summarizer.methods import METHODS
from summarizer.workspace.samples import samples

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
        assert len(go.Figure(list(chart.traces), chart.layout).data) == len(chart.traces)
        return to_dict(chart)

    monkeypatch.setattr(Chart, "to_dict", validated)


def started(**query):
    app = AppTest.from_string("import app; app.main()", default_timeout=120)
    app.query_params.update(query)
    return app.run()


def open_page(app, page):
    return checked(app.switch_page(str(APP_FOLDER / "pages" / f"{page}.py")).run())


def checked(app):
    """The text that the page shows, with its table cells parted by bars."""
    assert not app.exception
    bodies = (element.proto.body for element in app.get("html") if not element.proto.body.startswith("<style"))
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", body.replace("</td>", " | "))) for body in bodies)


def press(app, label):
    return checked(next(button for button in app.button if button.label == label).click().run())


def choose(app, label, value):
    (widget,) = (one for one in (*app.button_group, *app.selectbox, *app.select_slider) if one.label == label)
    return checked(widget.set_value(value).run())


def view_data(app, name):
    """What the page sent to one of its own views."""
    return [json.loads(one.proto.bytes) for one in app.get("bidi_component") if one.proto.component_name == name]


def paste(app, text):
    app.text_area(key="pasted").set_value(text)
    return checked(next(button for button in app.button if button.label == "Summarize this text").click().run())


@pytest.mark.parametrize("name", TEXTS)
def test_every_page_shows_an_awkward_text(name):
    app, document = started(), summarizer.Document.from_text(TEXTS[name])
    paste(app, TEXTS[name])
    assert [item["text"] for item in view_data(app, "sentences")[0]["items"]] == summarizer.summarize(
        document
    ).text.split("\n")
    summaries = {page: summarizer.summarize(document, page.replace("_", "-")) for page in ("evidence", "lsa_nb")}
    trained = summaries["lsa_nb"].ranking.explanation.fit is not None
    charts = {
        "evidence": [
            ["The opinion triangle"],
            ["Opinions along the document"],
            ["Kept words"],
            ["The summary under each reduction"],
            [],
        ],
        "lsa_nb": [
            ["Sentences by concept"],
            ["Training sentences (left) and test sentences (right)"] * trained,
            ["Eliminating words"] * trained,
        ],
    }
    for page, summary in summaries.items():
        assert f"Why sentence {summary.ranking.order[0] + 1}?" in open_page(app, page)
        assert view_data(app, "document")[0]["picks"] == list(summary.selected)
        for view, titles in zip([tab.label for tab in app.main.tabs], charts[page], strict=True):
            app.session_state["view"] = view
            shown = checked(app.run())
            assert [chart["title"] for chart in view_data(app, "chart")] == titles
            assert titles or "Every sentence's opinion" in shown or "No classifier was trained" in shown
    shown = open_page(app, "compare")
    assert "no method can be called the best" in shown
    assert summarizer.compare(document).entries["coverage"].extract.text.split("\n")[0] in shown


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


def test_evidence_opens_on_the_summary_its_size_and_all_kept_words(article):
    app = started(**{"evidence.size": "40"})
    shown, summary = open_page(app, "evidence"), summarizer.summarize(article, "evidence", size=40)
    assert f"Kept words (40): {' '.join(summary.ranking.explanation.words)}" in shown
    assert app.number_input(key="evidence-size").value == 40
    app.session_state["view"] = "Table"
    assert list(app.run().dataframe[0].value["In summary"].to_numpy().nonzero()[0]) == list(summary.selected)


def test_a_notice_names_a_control_as_the_page_does():
    app = started(method="evidence")
    assert "Set “Max order” to 2 or 3" in paste(app, "Big red boats carry fresh fish north daily. Cats sleep.")


def validation_view(**options):
    app = started(**{f"lsa-nb.{name}": str(value) for name, value in options.items()})
    open_page(app, "lsa_nb")
    app.session_state["view"] = "Did it learn anything?"
    return app, checked(app.run())


def test_the_measures_come_from_the_schemes_pooled_matrix():
    _, shown = validation_view(validation="k-fold", folds=35, model="multinomial")
    for row in (
        "Labelled 1 | 6 | 5 | 0 | 11",
        "Labelled 0 | 2 | 22 | 0 | 24",
        "Precision | 0.75 | – |",
        "Recall | 0.55 | 0.00",
        "F1 | 0.63 | 0.00",
    ):
        assert row in shown
    mostly_ones = validation_view(validation="k-fold", folds=10, threshold=0.2)[1]
    assert re.search(r"Always “yes”.*Recall \| \S+ \| 1\.00", mostly_ones)


def test_why_agrees_with_the_papers_highlight(article):
    summary = summarizer.summarize(article, "lsa-nb", threshold=0.4)
    index = min(set(summary.ranking.explanation.paper_summary) - set(summary.selected))
    app = started(highlight="paper", sentence=str(index + 1), **{"lsa-nb.threshold": "0.4"})
    assert "· in the paper's summary" in open_page(app, "lsa_nb")
    assert index in view_data(app, "document")[0]["picks"]


def test_more_concepts_than_axes_are_explained():
    app = started(across="3", **{"lsa-nb.concepts": "4"})
    open_page(app, "lsa_nb")
    app.session_state["view"] = "Train and test"
    assert "inside the box is strong on one of the concepts that are not on these axes" in checked(app.run())
    assert view_data(app, "chart")[0]["figure"]["layout"]["xaxis"]["title"]["text"].startswith("Concept 3")


def test_a_reference_about_something_else_names_no_winner():
    app = started()
    paste(app, "Rain fell. Cats slept.")
    open_page(app, "compare")
    app.text_area(key="reference").set_value("Penguins eat krill.")
    shown = press(app, "Add reference")
    assert ("No winner" in shown, "Highest" in shown) == (True, False)


def test_the_sweep_passes_through_the_leaderboards_figure():
    app = started(sweep="threshold", **{"lsa-nb.concepts": "4"})
    assert "too small to conclude" in open_page(app, "corpus")
    band, curve = view_data(app, "chart")[-1]["figure"]["data"]
    expected = summarizer.evaluate(samples().values(), ["lsa-nb:concepts=4"]).means("rouge1")["lsa-nb:concepts=4"]
    assert (curve["y"][curve["x"].index(0.5)], curve["mode"]) == (expected["f1"], "lines+markers")
    assert band["y"][curve["x"].index(0.5)] == pytest.approx(expected["f1_high"])
    choose(app, "Sweep an option over the corpus", "reduction")
    assert view_data(app, "chart")[-1]["figure"]["data"][0]["x"] == ["top", "every-third", "spread", "all"]


def test_the_corpus_page_names_the_settings_that_it_does_not_use():
    shown = open_page(started(language="de", include="all", sentences="3"), "corpus")
    assert "do not apply to a corpus: “Language”, “Rank everything”, “Length”" in shown
    assert "do not apply" not in open_page(started(words="40"), "corpus")


def test_the_notice_of_a_download_goes_once_the_model_is_fetched(monkeypatch):
    fetched = []

    def ask(*arguments, meaning):
        fetched.append(meaning)
        return summarizer.ask(*arguments, meaning=False)

    monkeypatch.setattr("summarizer.dashboard.summarize.asking.ask", ask)
    for module in ("summarize.asking", "common.widgets"):
        monkeypatch.setattr(f"summarizer.dashboard.{module}.is_at_hand", lambda: bool(fetched))
    app = started()
    assert "The first use fetches" in open_page(app, "summarize")
    shown = checked(app.text_input(key="question").set_value("Who pays?").run())
    assert "Closest sentences" in shown
    assert "The first use fetches" not in shown


def test_a_missing_model_is_reported_once_for_the_summary_and_the_question(no_model):
    app = started(**{"gist.meaning": "true"})
    assert open_page(app, "summarize").count("cannot be read") == 1
    assert checked(app.text_input(key="question").set_value("Who pays?").run()).count("cannot be read") == 1
