"""The cells of a typed table never make one sentence."""

import pytest

from tests.builders import assert_partition, opened

BEFORE, AFTER = "The board has looked at each of the quays.", "It will meet again in the spring."
ROWS = [
    ("The north quay", "Its wall is too weak for the larger ferries."),
    ("The outer pier and its lamp", "It has been dark for a whole year."),
]
SENTENCES = [BEFORE, *(sentence for _, sentence in ROWS), AFTER]


def lines_of(text, name="a.txt"):
    document = opened(text.encode(), name)
    assert_partition(document)
    assert {one.section for one in document.sentences} == {None}
    return document.lines


@pytest.mark.parametrize("row", ["{}\t{}\n", "  {:32}{}\n"])
def test_a_table_that_is_pasted_or_lined_up(row):
    assert lines_of(f"{BEFORE}\n\n{''.join(row.format(*cells) for cells in ROWS)}\n{AFTER}") == SENTENCES


@pytest.mark.parametrize("end", [r"\cell ", r"\par\cell "])
def test_a_table_in_rtf(end):
    rows = "".join(rf"\trowd\intbl {one}{end}{other}{end}\row " for one, other in ROWS)
    assert lines_of(rf"{{\rtf1 {BEFORE}\par {rows}\pard {AFTER}\par}}", "a.rtf") == SENTENCES


@pytest.mark.parametrize("number", ["1.1", "(a)", "4", "•"])
def test_a_tab_after_a_number_parts_no_cells(number):
    assert (
        len([one for one in lines_of(f"{number}\t{BEFORE}\n{number}\t{AFTER}") if one.endswith((BEFORE, AFTER))]) == 2
    )


def test_wide_spaces_that_line_up_by_chance_part_no_cells():
    text = "The board met on Monday to   discuss the state of\nthe channel, which has had   much silt in it since May."
    assert [one.split() for one in lines_of(text)] == [text.split()]


def test_a_note_inside_a_markdown_sentence_is_set_aside():
    text = (
        "The channel^[It was cut in 1890. See [the map](a.png).] has silted up.\n\nUse `a^[b c]` to find it in the log."
    )
    assert lines_of(text, "a.md") == ["The channel¹ has silted up.", "Use a^[b c] to find it in the log."]


@pytest.mark.parametrize(
    "text",
    [
        "Item four\tThe board has agreed.\nItem five\tThe clerk said that the dues would not\n\tbe raised until May.",
        '"Owner"\tThe board or its heirs.\n"Premises"\tmeans the land beside the north quay.',
        "The\t board\t has\t agreed\t to\t \ndredge\t the\t channel\t in\t May.\t \n",
    ],
)
def test_a_sentence_may_run_on_past_a_tab(text):
    last = lines_of(text)[-1].split()
    assert (last[0] in ("Item", '"Premises"', "The"), last[-1]) == (True, text.split()[-1])


def test_a_time_and_a_speaker_before_tabs_make_no_table():
    turns = [("Ann Lee", "Can you tell me when we start?"), ("Bo Ray", "I think that we start in May.")] * 2
    text = "".join(f"00:01:1{number}\t{name}:\t{words}\n" for number, (name, words) in enumerate(turns))
    assert [(one.speaker, one.text) for one in opened(text.encode(), "a.txt").sentences] == turns


@pytest.mark.parametrize(
    "line", ["The layer gives $a^[l - 1]$ as its output.", "The pattern (?m)^[A-Z ]+ finds capitals."]
)
def test_a_power_or_a_pattern_is_no_note(line):
    assert lines_of(line, "a.md") == [line]


def test_the_stars_around_a_box_are_no_cells_and_no_words():
    rows = ["The software comes without any", "warranty, and you use it at", "your own risk."]
    assert [one.split() for one in lines_of("".join(f"*  {row:32}*\n" for row in rows))] == [" ".join(rows).split()]
