import csv
import io
import json

import pytest

import summarizer
from summarizer import Document, SummarizerError


@pytest.mark.parametrize(
    ("question", "words"), [("Is wildlife at risk?", "wading birds"), ("Who foots the bill?", "will pay £31 million")]
)
def test_a_question_in_other_words(article, model, question, words):
    answer = summarizer.ask(article, question)
    assert any(words in one.text for one in answer.sentences)
    assert (len(answer.indices), answer.notices, answer.by_meaning) == (3, (), True)
    assert list(answer.scores) == sorted(answer.scores, reverse=True)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("The pier is old. Dredging costs two million. The ferry is late.", "What does it cost to dredge?"),
        ("Der Hafen ist sehr alt. Die Baggerkosten sind zu hoch. Die Fähre ist nicht da.", "Wie sind die Kosten?"),
        ("医院新买了一台机器。医生下周开始使用它。病人不必再去外地检查。", "医生什么时候开始使用？"),
    ],
)
def test_by_words(text, question):
    answer = summarizer.ask(text, question, 1, meaning=False)
    assert (answer.indices, answer.notices) == ((1,), ())


def test_a_heading_supplies_the_word_that_a_sentence_lacks(tmp_path):
    (tmp_path / "a.md").write_text(
        "# History\n\nThe bridge is old. Crews like it.\n\n"
        "# Repairs\n\nThe bridge needs a month of work. Repairs are slow this year. Repairs to the pier come first."
    )
    (first,) = summarizer.ask(summarizer.read(tmp_path / "a.md"), "bridge repairs", 1, meaning=False).sentences
    assert first.text.startswith("The bridge needs a month")


def test_across_sources_without_repeats():
    joined = Document.join(
        [
            Document.from_text(text, title)
            for title, text in (("A", "Rain fell. The pier sank."), ("B", "The pier sank. A new pier is planned."))
        ]
    )
    answer = summarizer.ask(joined, "pier sank", 2, meaning=False)
    assert [(one["source"], one["text"]) for one in answer.to_dict()["sentences"]] == [
        ("A", "The pier sank."),
        ("B", "A new pier is planned."),
    ]
    assert list(answer.to_frame()["source"]) == ["A", "B"]


def test_a_question_that_shares_nothing_says_so(article):
    assert "none of the question's words" in summarizer.ask(article, "zebras?", meaning=False).notices[0]


@pytest.mark.parametrize(
    ("question", "message"), [(" ?", "no words"), (None, "no words"), ("why " * 300, "1,000 characters")]
)
def test_a_bad_question(article, question, message):
    with pytest.raises(SummarizerError, match=message):
        summarizer.ask(article, question)


def test_the_command(run, sample_path, article):
    asked = ("ask", "When do applications open?", sample_path, "--no-meaning", "--sentences", 2)
    status, out, err = run(*asked)
    assert (status, err, out.count("\n")) == (0, "", 2)
    assert out.startswith("Applications for the grants open on 12 February. [news-flood-barrier.txt, sentence 32]")
    assert (
        json.loads(run(*asked, "--format", "json")[1]) == summarizer.ask(article, asked[1], 2, meaning=False).to_dict()
    )
    assert next(csv.DictReader(io.StringIO(run(*asked, "--format", "csv")[1])))["index"] == "31"


@pytest.mark.parametrize(
    ("question", "wording", "answer"),
    [
        ("What did the court decide?", "The court heard the appeal in May.", "We therefore reverse the judgment."),
        ("What did the audit find?", "The audit began in May.", "We also found that invoices were paid twice."),
        ("What does the panel advise?", "The panel met in May.", "We recommend a second signature on invoices."),
    ],
)
def test_the_author_says_we_where_a_question_names_them(question, wording, answer):
    text = f"{wording} Two clerks kept the books. The office closed in June. {answer}"
    assert answer in [one.text for one in summarizer.ask(text, question, 2, meaning=False).sentences]


@pytest.mark.parametrize(("name", "answer"), [("OIG", 2), ("Lee", 3)])
def test_a_report_says_we_for_its_own_name(model, name, answer):
    report = (
        "OIG examines the use of public funds, and gives analyses and recommendations. OIG's reports are free. "
        "We recommend that the port dredge its channel. Lee recommends a new lock."
    )
    assert summarizer.ask(report, f"What does {name} recommend?", 1).indices == (answer,)
