import pytest

from summarizer import SummarizerError
from summarizer.readers import read_source
from summarizer.workspace.saved import load, save
from summarizer.workspace.work import Work
from tests.builders import assert_partition, opened, skipped


def subrip(*cues):
    return "".join(
        f"{number}\n01:00:{5 * number:02},500 --> 01:00:{5 * number + 4:02},000\n{cue}\n\n"
        for number, cue in enumerate(cues, 1)
    )


TALK = subrip(
    "The café’s frost took <i>a third</i>\nof the", "blossom. Fuel &amp; labour", "{\\an8}cost more in\n2031", "too."
)
SAID = [("The café’s frost took a third of the blossom.", 3605.5), ("Fuel & labour cost more in 2031 too.", 3610.5)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n"])
def test_a_sentence_runs_across_cues_and_has_the_time_of_its_start(encoding, line_end):
    document = opened(TALK.replace("\n", line_end).encode(encoding), "TALK.SRT")
    assert [(one.text, one.time) for one in document.sentences] == SAID
    assert document.citation(1) == "TALK.SRT, 1:00:10"
    assert_partition(document)


def test_two_voices_are_never_one_sentence():
    cues = "<v Grower>We decided to</v>", "<v.loud Buyer>Sell it all!</v> <v Grower>No.</v>"
    text = "WEBVTT\n\nNOTE not said\n\n" + "".join(
        f"id\n01:0{n}.000 --> 01:09.000\n{cue}\n\n" for n, cue in enumerate(cues)
    )
    assert [(one.text, one.citation) for one in opened(text.encode(), "a.vtt").sentences] == [
        ("We decided to", "a.vtt, Grower, 1:00"),
        ("Sell it all!", "a.vtt, Buyer, 1:01"),
        ("No.", "a.vtt, Grower, 1:01"),
    ]


def test_a_dash_or_a_label_opens_a_turn():
    assert opened(subrip("- We decided to\n- Sell it all!").encode(), "a.srt").lines == [
        "We decided to",
        "Sell it all!",
    ]
    talk = subrip("Ann: Shall we", "sell?", "Bo: I would not.", "Ann: Then we wait.")
    assert [(one.text, one.speaker, one.clock) for one in opened(talk.encode(), "a.srt").sentences] == [
        ("Shall we sell?", "Ann", "1:00:05"),
        ("I would not.", "Bo", "1:00:15"),
        ("Then we wait.", "Ann", "1:00:20"),
    ]


def test_a_line_that_rolls_up_is_read_once_and_one_said_twice_is_read_twice():
    rolling = subrip("Frost took", "Frost took\na third of", "a third of\nthe blossom.")
    assert opened(rolling.encode(), "a.srt").lines == ["Frost took a third of the blossom."]
    assert opened(subrip("Never.", "Never.", "We stay.").encode(), "a.srt").lines == ["Never.", "Never.", "We stay."]


def test_a_sound_is_set_aside_unless_it_stands_for_words():
    document = opened(subrip("[Music]", "We will", "[inaudible]", "sell the field.", "[Applause]").encode(), "a.srt")
    assert document.lines == ["We will [inaudible] sell the field."]
    assert [text for _, text in skipped(document)] == ["[Music]", "[Applause]"]


def test_chinese_gets_no_space_between_cues():
    assert opened(subrip("今年的霜冻毁掉了", "三分之一的花。").encode(), "a.srt").lines == [
        "今年的霜冻毁掉了三分之一的花。"
    ]


def test_times_are_saved():
    source = read_source(TALK.encode(), "talk.srt")
    (again,) = load(save(Work(sources=(source,))), "work.json").work.sources
    assert again.blocks == source.blocks
    assert again.blocks[0].time_at(0) == 3605.5


def test_text_without_times():
    with pytest.raises(SummarizerError, match=r"a\.srt: .*no captions"):
        opened(b"Just some text.", "a.srt")


def test_signs_are_no_tags_and_a_cues_number_is_no_word():
    talk = subrip("If x<y we stop, but", "if x>z we go on.").replace("\n\n", "\n")
    assert opened(talk.encode(), "a.srt").lines == ["If x<y we stop, but if x>z we go on."]


def test_a_single_label_names_the_speaker():
    document = opened(subrip("Ann Lee: The frost took", "a third. We replant.").encode(), "a.srt")
    assert [(one.text, one.speaker) for one in document.sentences] == [
        ("The frost took a third.", "Ann Lee"),
        ("We replant.", "Ann Lee"),
    ]


def test_a_line_that_grows_word_by_word_is_read_once():
    document = opened(subrip("The", "The frost", "The frost came.", "We", "We replant.").encode(), "a.srt")
    assert [(one.text, one.clock) for one in document.sentences] == [
        ("The frost came.", "1:00:05"),
        ("We replant.", "1:00:20"),
    ]


def said(*cues):
    return [(one.text, one.speaker) for one in opened(subrip(*cues).encode(), "a.srt").sentences]


@pytest.mark.parametrize(
    ("cue", "sentence"),
    [
        ("The best crop came from\nNew York: it was ripe.", "The best crop came from New York: it was ripe."),
        ("Remember: the count is not complete.", "Remember: the count is not complete."),
        ("We got a grant from the\nNHS. It paid.", "We got a grant from the NHS."),
        ("The work was led by\nDr. Smith. She left.", "The work was led by Dr. Smith."),
    ],
)
def test_words_that_only_look_like_a_label_stay_in_their_sentence(cue, sentence):
    assert said("The frost came.", cue)[1] == (sentence, None)


def test_a_meetings_names_are_taken_however_they_are_typed():
    cues = (
        "Ann Lee: We agreed that we will",
        "bo's phone: sorry, I was muted",
        "Day, Kim (she/her): It is",
        "Day, Kim: sold.",
    )
    assert said(*cues) == [
        ("We agreed that we will", "Ann Lee"),
        ("sorry, I was muted", "bo's phone"),
        ("It is sold.", "Day, Kim"),
    ]


def test_sounds_and_songs_join_no_sentence():
    cues = "- [Narrator] The river rises.", "(water splashing)", "♪ Row your boat ♪", "[Applause] The fish are gone."
    assert said(*cues) == [("The river rises.", "Narrator"), ("The fish are gone.", "Narrator")]


def test_among_named_turns_a_guest_who_speaks_once_is_known():
    cues = "Ann: We could sell.", "It is old.", "Bo: It leaks, and", "we know", "Dora: yes, it does.", "It is wet."
    assert said(*cues)[-3:] == [("It leaks, and we know", "Bo"), ("yes, it does.", "Dora"), ("It is wet.", "Dora")]


def test_a_clause_before_a_colon_is_no_name_in_a_meeting():
    cues = "Ann Lee: We sell.", "Bo Ray: We do not.", "Ann Lee: We must.", "My worry is this: we lose the staff."
    assert said(*cues)[-1] == ("My worry is this: we lose the staff.", "Ann Lee")
