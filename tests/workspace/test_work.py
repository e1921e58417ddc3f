from dataclasses import replace

import pytest

from summarizer import SummarizerError
from summarizer.document import Source
from summarizer.readers import read_source
from summarizer.summary import Length
from summarizer.workspace.brief import brief_of
from summarizer.workspace.links import from_query, to_query
from summarizer.workspace.work import Work
from tests.builders import column, pdf
from tests.readers.test_pdf import GAZETTE, SENTENCES
from tests.workspace.examples import full_work, lines, mark, pasted


def test_pins_follow_their_sentences_and_land_on_no_others():
    work = full_work()
    elsewhere = work.with_pages(work.keys[0], "2")
    assert (lines(elsewhere, work.pinned), elsewhere.marks_out_of_view(elsewhere.read())) == ([], 4)
    assert lines(replace(work, include_all=True), work.pinned) == [SENTENCES[2]]


def test_a_pin_follows_its_words_when_they_are_split_differently():
    german = replace(pasted("Es war kalt. Am 3. Mai kam sie an. Dann ging sie."), language="de")
    english = replace(german, language="en")
    assert lines(english, [mark(german, 1)]) == ["Am 3.", "Mai kam sie an."]
    assert lines(german, [mark(english, 2)]) == ["Am 3. Mai kam sie an."]


def test_the_second_copy_of_a_sentence_is_pinned_in_its_own_file():
    work = Work().with_sources([read_source(b"Rain fell. Cats slept.", name) for name in ("a.txt", "b.txt")])
    brief = brief_of(replace(work.with_pin(mark(work, 3)), length=Length("sentences", 1)))
    assert [(one.text, one.source) for one in brief.sentences] == [("Cats slept.", "b.txt")]
    assert "Cats" not in brief_of(replace(work.with_removal(mark(work, 3)), length=Length("ratio", 1))).text


def test_another_document_is_a_clean_start_and_the_same_one_changes_nothing():
    work = pasted("Rain fell. Cats slept.").with_reference("Mine", "Rain.")
    work = replace(work.with_removal(mark(work, 0)).toggle_ranked("A", mark(work, 0)), method="lead")
    other = work.with_sources([Source.of_text("Rain fell. Dogs ran.")])
    assert (brief_of(other).text, other.marks, other.references, other.method) == ("Rain fell.", set(), {}, "lead")
    assert work.with_sources([Source.of_text("Rain fell. Cats slept.")]) is work


def test_a_sample_gives_way_to_what_is_added():
    work = Work().with_sample("story-the-last-ferry").with_more_sources([Source.of_text("Rain fell.")])
    assert (work.read().lines, work.references, work.sample) == (["Rain fell."], {}, None)


def test_each_source_has_its_own_range_which_outlasts_the_others():
    work = full_work().with_more_sources([read_source(GAZETTE, "copy.pdf")])
    work = work.with_pages(work.keys[2], "2").without_source(work.keys[1])
    assert {name: str(pages) for name, pages in work.read().page_ranges.items()} == {
        "gazette.pdf": "1",
        "copy.pdf": "2",
    }
    with pytest.raises(SummarizerError, match=r"^copy\.pdf: There is no page 9"):
        work.with_pages(work.keys[1], "9")


def test_closing_a_source_takes_its_marks_and_references_and_can_be_repeated():
    work = full_work()
    rest = work.without_source(work.keys[0]).without_source(work.keys[0])
    assert (rest.keys, rest.marks, rest.references) == (work.keys[1:], set(), {})
    assert work.without_source(work.keys[1]).references == work.references


def test_pages_without_prose_are_refused_unless_everything_is_ranked():
    data = pdf(column([SENTENCES[2]]), [(72, 600, "Table 1: What the work will cost in each year.")])
    work = Work().with_sources([read_source(data, "a.pdf")])
    with pytest.raises(SummarizerError, match=r"no prose on p\. 2"):
        work.with_pages(work.keys[0], "2")
    assert replace(work, include_all=True).with_pages(work.keys[0], "2").read().sentences[0].page == 2


def test_removing_every_sentence_leaves_an_empty_brief():
    work = pasted("Rain fell. Rain fell.")
    brief = brief_of(work.with_removal(mark(work, 1)))
    assert (brief.text, "Undo" in brief.notices[0]) == ("", True)


def test_a_new_reference_never_takes_the_place_of_another():
    work = Work()
    for text in "ABC":
        work = work.with_reference("Pasted", text)
    work = work.without_reference("Pasted (2)").with_reference("Pasted", "D")
    assert list(work.references.values()) == ["A", "C", "D"]


def test_a_tuned_threshold_ends_with_its_document():
    tuned, chosen = Work().with_tuned("lsa-nb", 0.3), Work().with_option("lsa-nb", "threshold", 0.3)
    after = [work.with_sample("story-the-last-ferry") for work in (tuned, chosen)]
    assert [(bool(work.tuned), work.configured("lsa-nb").threshold) for work in after] == [(False, 0.5), (False, 0.3)]


def test_a_tuned_threshold_never_enters_a_comparison():
    tuned = Work().with_tuned("lsa-nb", 0.3)
    assert tuned.contenders["lsa-nb"].threshold == 0.5
    assert tuned.with_option("lsa-nb", "threshold", 0.4).contenders["lsa-nb"].threshold == 0.4


def test_a_link_reproduces_the_settings_and_holds_no_text():
    assert "secret" not in str(to_query(full_work()))
    work = replace(
        Work().with_sample("story-the-last-ferry").with_tuned("lsa-nb", 0.3), method="kl", length=Length("ratio", 0.2)
    )
    assert from_query(to_query(work)) == (work, [])


def test_a_bad_link_keeps_its_good_parts():
    work, problems = from_query({"sample": "../x", "method": "lead", "words": "-1", "evidence.nope": "1", "utm": "x"})
    assert (work.method, work.sample, len(problems)) == ("lead", "news-flood-barrier", 3)
