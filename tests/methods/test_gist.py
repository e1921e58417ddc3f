import json

import numpy as np
import pytest

import summarizer
from summarizer import Document
from summarizer.document.terms import Tokens
from summarizer.languages import ENGLISH
from summarizer.methods.coverage.features import features_of
from summarizer.methods.coverage.model import shipped_model
from summarizer.methods.coverage.units import Units
from summarizer.methods.gist.cues import Cues, shipped_cues
from summarizer.methods.gist.picking import WORDS
from summarizer.methods.gist.signals import signals_of
from summarizer.methods.gist.weights import WORDS_FILE, shipped_weights
from summarizer.summary.omissions import missing_context
from summarizer.workspace.samples import samples
from training import gist

RULING = "We therefore reverse the judgment and order the harbour board to repay the mooring fees."
OPINION = f"""The harbour board raised its mooring fees in the spring after a survey of the pier. Several boat owners \
refused to pay the fees and sued the board.

The board argues that its charter lets it set any fee for the upkeep of the pier. The owners contend that a new fee \
needs a public hearing. The trial court took the board's view of the charter.

The charter was written when the harbour served six boats. Its fourth clause speaks of hearings, for example before a \
sale of land. Its ninth clause lists the officers and their pay. For more information, see the appendix.

{RULING}"""


def test_it_is_the_default_and_needs_no_model(article, no_model):
    summary = summarizer.summarize(article)
    assert (summary.signature.split("|")[:2], summary.notices) == (["gist", "words:150"], ())


@pytest.mark.parametrize("verb", ["We therefore reverse", "We will vacate", "I would quash"])
def test_a_ruling_at_the_end_comes_before_the_arguments(verb):
    summary = summarizer.summarize(OPINION.replace("We therefore reverse", verb), sentences=1)
    assert summary.text == RULING.replace("We therefore reverse", verb)
    assert "states a decision" in dict(summary.ranking.explanation.reason(summary.selected[0]).parts)


@pytest.mark.parametrize(
    ("heading", "own", "other"),
    [
        (
            "Summary",
            "Silt has made the channel too shallow for the ferry at low tide.",
            "The channel near the ferry pier was measured on day {} of the survey.",
        ),
        (
            "Zusammenfassung",
            "Der Schlamm hat die Rinne bei Ebbe zu flach für die Fähre gemacht.",
            "Die Rinne vor der Fähre wurde am Tag {} der Reise mit dem Lot vermessen.",
        ),
    ],
)
def test_the_documents_own_summary_counts_in_any_language(heading, own, other):
    filling = "\n\n".join(" ".join(other.format(3 * n + k) for k in range(3)) for n in range(3))
    summary = summarizer.summarize(f"# A\n\n## One\n\n{filling}\n\n## {heading}\n\n{own}", sentences=2)
    assert own in summary.text
    assert (
        dict(summary.ranking.explanation.reason(len(summary.document) - 1).parts)["in the document's own summary"] > 0
    )


def test_a_bare_citation_says_too_little():
    cited = "Marlow Board v. Lee, 403 U.S. at 433; see also Harbour Code § 21-2-132(e)."
    document = Document.from_text(f"{cited}\n\n{OPINION}")
    assert summarizer.summarize(document, words=40).ranking.explanation.shares(0)["says too little"] < 0


def test_filler_and_boilerplate_fill_no_spare_words():
    chatter = (
        "Yeah, mm-hmm. Okay, right. Thank you all for coming today. Please visit our website for more information."
    )
    text = summarizer.summarize(f"{chatter}\n\n{OPINION}", words=60).text
    assert RULING in text
    assert not any(sentence in text for sentence in Document.from_text(chatter).lines)


@pytest.mark.parametrize("words", [25, 50, 100, 150])
def test_no_sample_summary_dangles_or_repeats_itself(words):
    for item in samples().values():
        summary = summarizer.summarize(item.document(), words=words)
        vectors = summary.document.terms.tfidf[list(summary.selected)]
        assert np.triu((vectors @ vectors.T).toarray(), 1).max() < 0.65
        assert all(summary.ranking.needs[index] in (-1, *summary.selected) for index in summary.selected)


@pytest.mark.parametrize(
    ("last", "stands_alone"),
    [
        ("Accordingly, we reverse the judgment of the trial court.", True),
        ("Thus, we reverse the judgment of the trial court.", True),
        ("Thus, the older part of the pier is wider than the rest.", False),
        ("At that point the older part of the pier was closed.", False),
        ("\n\n4.3 They also kept a boat at the older part of the pier.", False),
        ("\n\n4.3 At that point the older part of the pier was closed.", False),
        ("\n\n# The pier\n\nAt that point the older part of the pier was closed.", True),
        ("Of those surveyed, most said that the older part of the pier is not safe.", True),
        ("Following this year's storms, the older part of the pier was closed.", True),
        ("One such boat was kept at the older part of the pier.", False),
        ("To do so, the board measured the older part of the pier.", False),
        ("Using these plans, the board measured the older part of the pier.", False),
        ("To answer letters, the board kept a clerk at the older part of the pier.", True),
        ("“The older part of the pier is not safe,” she said.", False),
        ("In this report we look at the older part of the pier.", True),
        ("The rest of the pier is wider than the older part.", True),
        ("At that point the board decided to close the older part of the pier.", True),
    ],
)
def test_what_refers_back_needs_the_sentence_before_unless_it_decides(last, stands_alone):
    needs = summarizer.summarize(f"{OPINION} {last}").ranking.needs
    assert needs[-1] == (-1 if stands_alone else len(needs) - 2)


@pytest.mark.parametrize(
    ("sentence", "leads_in"),
    [
        ("The fees of the harbour board changed as follows.", True),
        ("The board met on the following day.", False),
        ("The fees fell by 40% in the following two years.", False),
    ],
)
def test_a_sentence_that_only_announces_others_is_a_lead_in(sentence, leads_in):
    picking = summarizer.summarize(f"{sentence} {OPINION}").ranking.explanation
    assert ("only leads in to a list" in picking.shares(0)) is leads_in


@pytest.mark.parametrize("verb", ["decided to", "voted not to"])
def test_a_decision_at_the_end_of_long_minutes_loses_nothing_for_its_words(article, verb):
    decision = f"After all that had been said about it, the trustees {verb} raise the levy by as much as they could."
    summary = summarizer.summarize(f"{article.text}\n\n{decision}\n\nThe trustees spoke of a levy on coal as well.")
    decided, spoke = (summary.ranking.explanation.shares(len(article) + n).get(WORDS, 0) for n in range(2))
    assert decided == 0 > spoke


def test_real_summaries_hardly_ever_dangle(gum):
    assert sum(bool(missing_context(summarizer.summarize(row["text"], title=row["title"]))) for row in gum) < 4


def test_each_sources_main_point_comes_before_any_details():
    documents = [item.document() for item in list(samples().values())[:4]]
    summary = summarizer.summarize(Document.join(documents))
    assert sorted(summary.document.source_numbers[summary.ranking.order[:4]]) == [0, 1, 2, 3]
    assert {one.source for one in summary.sentences} == {source.name for source in summary.document.sources}


@pytest.mark.parametrize("options", [{}, {"focus": "birds"}])
def test_the_shares_add_up_to_the_score(article, options):
    ranking = summarizer.summarize(article, **options).ranking
    sums = [sum(size for _, size in ranking.explanation.reason(index).parts) for index in range(len(article))]
    np.testing.assert_allclose(sums, ranking.scores, atol=1e-9)
    odds = [
        sum(value * weight for _, value, weight in ranking.explanation.appraisal.signs(index))
        for index in range(len(article))
    ]
    np.testing.assert_allclose(odds, ranking.explanation.odds, atol=1e-9)


def test_pins_and_removals(article):
    best = int(summarizer.summarize(article).ranking.order[0])
    summary = summarizer.summarize(article, pin=[20], exclude=[best])
    assert (20 in summary.selected, best in summary.selected) == (True, False)


def test_a_pins_twin_stays_out():
    twin = RULING.replace("We therefore", "In sum, we").replace("mooring", "harbour")
    document = Document.from_text(f"{OPINION}\n\n{twin}")
    chosen, other = sorted(
        (len(document) - 2, len(document) - 1), key=summarizer.summarize(document, words=70).ranking.ranks.__getitem__
    )
    assert chosen in summarizer.summarize(document, words=70).selected
    assert chosen not in summarizer.summarize(document, words=70, pin=[other]).selected


@pytest.mark.parametrize("pinned", [False, True])
def test_a_short_repeat_of_a_part_of_a_pick_stays_out(pinned):
    repeat = "The judgment is reversed."
    document = Document.from_text(f"{OPINION} {repeat}")
    summary = summarizer.summarize(document, words=70, pin=[len(document) - 2] * pinned)
    assert (RULING in summary.text, repeat in summary.text) == (True, False)


@pytest.mark.parametrize(
    ("first", "outcome"),
    [
        (
            "The tenants asked the council to decide to close the pier and to sell the ferry.",
            "The council decided to close the pier.",
        ),
        (
            "We found that the toll reduced traffic on the pier in summer and in winter.",
            "We found that the toll didn't reduce traffic.",
        ),
        (
            "The trial court held that the search of the boat was lawful.",
            "We hold that the search of the boat was not lawful.",
        ),
    ],
)
def test_an_outcome_or_a_denial_is_no_repeat(first, outcome):
    document = Document.from_text(f"{first} {OPINION} {outcome}")
    picking, last = summarizer.summarize(document).ranking.explanation, len(document) - 1
    assert picking.around([last], pinned=[0], excluded=[]) == [last]


def test_a_source_keeps_a_place_when_its_main_point_is_removed():
    joined = Document.join([item.document() for item in list(samples().values())[:4]])
    for first in summarizer.summarize(joined).ranking.order[:4]:
        assert len({one.source for one in summarizer.summarize(joined, exclude=[first]).sentences}) == 4


def test_cues_match_whole_phrases_within_a_sentence():
    cues = Cues({"for": {"rules": "we hold|affirm, ^ held"}, "against": {"asks": "you know"}}, skipped="therefore")
    lines = ["We therefore affirm.", "Held: void.", "It was held by us, we", "Hold it, you know.", "We holder."]
    found = cues.found_in(Tokens.of(lines, ENGLISH), len(lines))
    assert (found["rules"].tolist(), found["asks"].tolist()) == ([1, 1, 0, 0, 0], [0, 0, 0, -1, 0])


def test_no_cue_is_in_two_lists():
    for cues in shipped_cues().values():
        assert len(set(cues._codes.tolist())) == len(cues._codes)


def test_the_weights_are_for_these_signals(article, model):
    units = Units.of(article.tokens, len(article))
    for meaning, wording in ((False, True), (False, False), (True, True)):
        signals = signals_of(article, units, meaning, wording)
        assert list(shipped_weights()[signals.kind].by_signal) == list(signals.values)
    assert json.loads(WORDS_FILE.read_text())["features"] == features_of(article, units, 0, 100).names


def test_fitting_learns_a_planted_rule():
    """Where every main point is a text's last sentence, standing near the end must outweigh all else."""
    documents = [item.document() for item in samples().values()]
    model = shipped_model(WORDS_FILE)
    examples = [
        gist.Example.of(gist.LABELLED, one, np.eye(len(one))[-1], np.arange(len(one)), 100, model, ["english"])
        for one in documents
    ]
    weights = gist.fit(examples, "english").by_signal
    assert max(weights, key=weights.get) == "stands near the end"
    assert min(weights.values()) >= 0


def test_by_meaning_a_focus_needs_no_shared_word(article, model):
    summary = summarizer.summarize(article, "gist:meaning=true", words=60, focus="wildlife habitat")
    assert "wading birds" in summary.text
    assert (summary.signature.split("|")[0], "meaning:true" in summary.signature, summary.notices) == ("gist", True, ())


def test_without_the_model_it_goes_on_by_words(no_model):
    summary = summarizer.summarize(OPINION, meaning=True)
    assert summary.text == summarizer.summarize(OPINION).text
    assert "not by meaning" in summary.notices[0]


def test_a_nearly_full_summary_is_not_rounded_off_with_a_weak_sentence():
    findings = [f"Engineers found that pier {n} of the old bridge has cracked from top to bottom." for n in range(9)]
    weak = "Tea came later (with cake and biscuits)."
    document = summarizer.Document.from_text(" ".join([*findings, weak]))
    room_for_it = 2 * len(findings[0].split()) + len(weak.split())
    assert weak not in summarizer.summarize(document, words=room_for_it).text
    assert summarizer.summarize(document, words=len(weak.split())).text == weak


def test_a_title_is_no_sentence_of_a_summary(article):
    title = "Flood Barriers of the River Town: Costs and Plans."
    document = summarizer.Document.from_text(f"{title} {' '.join(article.lines)}")
    assert title in document.lines
    assert title not in summarizer.summarize(document).text
