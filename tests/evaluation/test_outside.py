import json

import pytest
from rouge_score.rouge_scorer import RougeScorer

import summarizer
from summarizer import SummarizerError
from summarizer.workspace.samples import samples

TEXT = "The board will dredge the channel. The work costs two million. Ferries stop for a month. Anglers object."
REFERENCE = "The channel will be dredged for two million."
THEIRS = "- **Plan:** The board will dredge the channel soon.\n- Ferries stop for a month."


def rows(count=6):
    return [{"id": n, "text": f"{TEXT} It is item {n}.", "summary": REFERENCE, "Bart": REFERENCE} for n in range(count)]


def test_as_delivered_scores_the_summary_that_a_user_gets(article):
    reference = samples()["news-flood-barrier"].reference_texts()[0]
    entry = summarizer.compare(article, reference, ["gist"], protocol="as-delivered", words=70).entries["gist"]
    delivered = summarizer.summarize(article, words=70).text
    assert (entry.extract.text, "protocol:as-delivered|words:70" in entry.signature) == (delivered, True)
    assert entry.scores["rouge2"].f1 == pytest.approx(
        RougeScorer(["rouge2"], True).score(reference, delivered)["rouge2"].fmeasure
    )


@pytest.mark.parametrize(
    ("settings", "words", "notice"),
    [
        ({}, 8, "only its first 8 are scored"),
        ({"words": 18}, 12, "no equal comparison"),
        ({"protocol": "as-delivered"}, 12, "no equal comparison"),
    ],
)
def test_an_outside_row_and_its_length(settings, words, notice):
    compared = summarizer.compare(TEXT, REFERENCE, ["lead"], outside={"lead": THEIRS}, **settings)
    row = compared.to_dict()["methods"]["lead (outside)"]
    assert (row["words"], row["words_uncut"], row["selected"]) == (words, 12, [0, 2])
    assert row["new_pairs"] == pytest.approx(1 / 10)
    assert 0.5 < row["support"] < 1
    assert row["rouge1"]["f1"] == pytest.approx(
        RougeScorer(["rouge1"], True).score(REFERENCE, row["summary"])["rouge1"].fmeasure
    )
    assert notice in compared.notices[0]


def test_a_column_gets_intervals_and_paired_tests_and_is_stored(tmp_path):
    evaluation = summarizer.evaluate(rows(), ["lead"], systems=["bart"], out=tmp_path)
    assert (evaluation.best(), evaluation.means("rouge2")["bart"]["f1_low"]) == ("bart", 1)
    assert evaluation.difference("bart", "lead").wins == 6
    assert evaluation.traits["bart"]["words"] == 8
    assert summarizer.read_results(next(tmp_path.iterdir())).to_dict() == evaluation.to_dict()
    changed = [row | {"Bart": "Anglers object."} for row in rows()]
    again = summarizer.evaluate(changed, ["lead"], systems="bart", out=tmp_path)
    assert again.best() == "lead"
    assert "bart was scored at another length than the others on 6 of 6" in again.notices[-1]


def test_files_beside_the_documents_and_a_file_of_lines(run, tmp_path):
    corpus = tmp_path / "corpus"
    for name, text in {
        "a.txt": TEXT,
        "a.ref.txt": REFERENCE,
        "a.Bart.txt": THEIRS,
        "b.txt": TEXT,
        "b.ref.txt": REFERENCE,
        "bart/b.md": THEIRS,
        "c.txt": TEXT,
        "c.ref.txt": REFERENCE,
    }.items():
        (corpus / name).parent.mkdir(exist_ok=True)
        (corpus / name).write_text(text)
    (lines := tmp_path / "gpt.txt").write_bytes(f"{REFERENCE}\r\n".encode() * 3)
    _, out, _ = run("evaluate", corpus, "--method", "lead", "--system", "bart", "--system", lines, "--format", "json")
    result = json.loads(out)
    assert (list(result["methods"]), result["methods"]["gpt"]["rouge1"]["f1"]) == (["lead", "bart", "gpt"], 1)
    assert result["failed"] == [{"id": "c", "error": "It has no summary by bart. Put one beside it, named c.bart.txt."}]
    lines.write_text("One line.")
    assert "1 lines for 3 documents" in run("evaluate", corpus, "--system", "bart", "--system", lines)[2]


def f1_of_file(folder, name, content, corpus):
    (folder / name).write_text(content)
    evaluation = summarizer.evaluate(corpus, ["lead"], systems=folder / name)
    return {result.id: result.scores["gpt"]["rouge1"].f1 for result in evaluation.results}


def json_lines(*values):
    return "\n".join(map(json.dumps, values))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("gpt.txt", f"\n{REFERENCE}\nCats sleep.\n"),
        ("gpt.jsonl", json_lines({"id": 2, "text": "Cats sleep."}, {"id": 1, "text": REFERENCE})),
        ("gpt.jsonl", json_lines(*({"summary": "x", "Prediction": one} for one in (None, REFERENCE, "Cats sleep.")))),
        ("gpt.json", json.dumps(["", REFERENCE, "Cats sleep."], indent=1)),
    ],
)
def test_a_file_of_summaries_goes_by_ids_or_by_order(tmp_path, name, content):
    assert f1_of_file(tmp_path, name, content, rows(3)) == {"1": 1, "2": 0}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("gpt.jsonl", json_lines(*({"id": n, "prediction": "x"} for n in (1, 2))), "not the corpus's"),
        ("gpt.jsonl", json_lines({"summary": "x", "mine": "y"}), "under the name “prediction”"),
        ("gpt.jsonl", "{broken", "not valid JSON"),
    ],
)
def test_a_file_of_summaries_that_cannot_be_made_out(tmp_path, name, content, message):
    with pytest.raises(SummarizerError, match=message):
        f1_of_file(tmp_path, name, content, rows(2))


def test_numbered_documents_have_no_sure_order_but_have_ids_and_a_folder(tmp_path):
    (corpus := tmp_path / "corpus").mkdir()
    for number in (2, 10):
        (corpus / f"{number}.txt").write_text(TEXT)
        (corpus / f"{number}.ref.txt").write_text(REFERENCE)
    (corpus / "references").mkdir()
    (corpus / "references/lost.txt").write_text(REFERENCE)
    with pytest.raises(SummarizerError, match="order is in doubt"):
        f1_of_file(tmp_path, "gpt.txt", "One.\nTwo.", corpus)
    assert f1_of_file(tmp_path, "gpt.jsonl", json_lines({"id": 2, "output": REFERENCE}), corpus) == {"2": 1}
    (corpus / "bart").mkdir()
    (corpus / "bart/2.txt").write_text(REFERENCE)
    assert summarizer.evaluate(corpus, ["lead"], systems=corpus / "bart").means("rouge1")["bart"]["f1"] == 1


@pytest.mark.parametrize(("theirs", "warned"), [("Cats sleep in the sun all day.", True), (REFERENCE, False)])
def test_summaries_of_other_documents_get_a_notice(theirs, warned):
    evaluation = summarizer.evaluate([row | {"Bart": theirs} for row in rows()], ["lead"], systems="bart")
    assert any("in order" in notice for notice in evaluation.notices) == warned


@pytest.mark.parametrize("headline", ["Board To Dredge", "# Board To Dredge\n"])
def test_a_headline_is_a_summary(headline):
    entry = summarizer.compare(TEXT, "Board to dredge", ["lead"], outside={"bart": headline}).entries["bart"]
    assert entry.scores["rouge2"].f1 == 1


def test_a_tokenized_summary_loses_no_words_to_the_cut():
    reference = "The board's work (dredging) costs $2 million, it says. Ferries stop."
    tokenized = "the board 's work ( dredging ) costs $ 2 million , it says .<n>ferries stop ."
    entry = summarizer.compare(TEXT, reference, ["lead"], outside={"bart": tokenized}).entries["bart"]
    assert (entry.extract.text, entry.scores["rouge2"].f1) == (reference.lower().replace(". ", ".\n"), 1)


def test_a_run_says_what_it_covers(model):
    german = {"text": "Der Rat tagt heute. Die Fähre fährt nicht.", "summary": "Der Rat tagt.", "language": "de"}
    evaluation = summarizer.evaluate([*rows(2), german, {"text": TEXT}], ["lead"], meaning=True)
    assert "over 3 documents; Meaning over 2 of them; 1 more could not be scored" in evaluation.to_latex()
    evaluation = summarizer.evaluate([german], ["lead"], meaning=True)
    assert "1 of 1 documents lack it" in evaluation.notices[-1]
    with pytest.raises(SummarizerError, match="no measure 'meaning'"):
        evaluation.to_latex("meaning")


def test_the_command_names_the_columns_that_it_took(run, tmp_path):
    (tmp_path / "a.csv").write_text(f"Article,Highlights,Summary\n{TEXT},Dredging.,{REFERENCE}\n")
    assert "“Article”, and the references in “Summary”" in run("evaluate", tmp_path / "a.csv", "--method", "lead")[1]


def test_two_systems_never_share_a_name(tmp_path):
    for folder, line in (("a", REFERENCE), ("b", "Cats sleep.")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "test.txt").write_text(line)
    means = summarizer.evaluate(rows(1), ["lead"], systems=sorted(tmp_path.glob("*/test.txt"))).means("rouge1")
    assert [one["f1"] for one in means.values()][1:] == [1, 0]
    with pytest.raises(SummarizerError, match="both be called “a b”"):
        summarizer.compare(TEXT, REFERENCE, outside={"a/b": REFERENCE, "a:b": THEIRS})


def test_a_column_that_is_not_there():
    with pytest.raises(SummarizerError, match="no column 'gpt'"):
        summarizer.evaluate(rows(), ["lead"], systems=["gpt"])


def test_similarity_by_meaning_stands_beside_rouge(model):
    outside = {"same": REFERENCE, "reworded": "Deepening this waterway takes 2m.", "other": "My cat likes the sun."}
    entries = summarizer.compare(TEXT, REFERENCE, ["lead"], outside=outside, meaning=True).entries
    same, reworded, other = (entries[name].scores["meaning"].f1 for name in outside)
    assert same == pytest.approx(1, abs=0.02) and same > reworded > other
    assert entries["reworded"].scores["rouge1"].f1 == 0
    assert "meaning" in summarizer.evaluate(rows(2), ["lead"], meaning=True).to_dict()["methods"]["lead"]


def test_without_the_model_there_is_no_similarity(no_model):
    compared = summarizer.compare(TEXT, REFERENCE, ["lead"], meaning=True)
    assert "meaning" not in compared.entries["lead"].scores
    assert "no similarity by meaning" in compared.notices[0]
    with pytest.raises(SummarizerError, match="no similarity by meaning"):
        summarizer.evaluate(rows(), ["lead"], meaning=True)


def test_latex_keeps_text_as_text(run, tmp_path):
    table = summarizer.compare(TEXT, REFERENCE, {r"a_b & \input{x}": "lead"}, outside={"<b>$x": REFERENCE}).to_latex()
    assert r"a\_b \& \textbackslash{}input\{x\} & 8 & " in table
    assert "\nb x & 8 & 100.0 & 100.0 & 100.0 & 100.0 \\\\\n\\bottomrule" in table
    (tmp_path / "c.jsonl").write_text("\n".join(map(json.dumps, rows())))
    out = run("evaluate", tmp_path / "c.jsonl", "--method", "lead", "--system", "bart", "--format", "latex")[1]
    assert "\\midrule\nbart & 8 & 100.0 (100.0--100.0)" in out
