"""A hyphen at a line's end is kept where the author wrote it, and no space is put where there was none."""

import pytest

from summarizer.structure.spelling import Spelling
from tests.builders import column
from tests.structure.typeset import read


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("one-to-\none care", "one-to-one care"),
        ("state-\nof-the-art", "state-of-the-art"),
        ("research-\nand-development", "research-and-development"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("softer-than-\nexpected", "softer-than-expected"),
        ("https://example.org/open-\ndata", "https://example.org/open-data"),
        (
            "age-specific, by sex or sex-linked and sex-\nspecific",
            "age-specific, by sex or sex-linked and sex-specific",
        ),
        ("sent pre-tax and pre-\nsent", "sent pre-tax and present"),
        ("the impor-\ntant E-\nmeter and the rest", "the important E-meter and the rest"),
        ("non-in-\nvasive", "non-invasive"),
        ("high-perfor-\nmance", "high-performance"),
        ("with-\nin-group and within", "within-group and within"),
        ("the 2-\nand 3-year plans", "the 2- and 3-year plans"),
        ("the 2-\nand-a-half days", "the 2-and-a-half days"),
        ("the impor-\ntant TideSQL-\ncompatible file", "the important TideSQL-compatible file"),
    ],
)
def test_a_phrase_keeps_its_hyphens(broken, whole):
    assert Spelling(broken, typeset=True).mend(broken) == whole


@pytest.mark.parametrize(("elsewhere", "joint"), [("", "-"), ("har-\nbour and chan-\nnel\n", "")])
def test_a_long_text_that_breaks_no_other_word_has_only_real_hyphens(elsewhere, joint):
    text = "the harbour and its channel\n" * 450 + elsewhere + "a ferrisilt-\nbearing mud"
    assert Spelling(text, typeset=True).hyphen_between("a ferrisilt", "bearing mud") == joint


@pytest.mark.parametrize(("breaks", "joint"), [("", "-"), ("har-\nbour, pon-\ntoon and fer-\nries\n", "")])
def test_a_short_text_shows_that_it_breaks_words_by_how_many_lines_end_in_a_hyphen(breaks, joint):
    text = "The boats came in with the tide\n" * 60 + f"{breaks}past a tidewharf-\nstyle shed"
    assert Spelling(text, typeset=True).hyphen_between("past a tidewharf", "style shed") == joint


def test_a_word_that_is_spelled_both_ways_keeps_its_hyphen_where_no_other_is_broken():
    text = "The boats came in with the tide\n" * 60 + "We reuse nets, and they re-use ropes. All re-\nuse floats."
    assert Spelling(text, typeset=True).hyphen_between("All re", "use floats.") == "-"


@pytest.mark.parametrize(
    ("first", "second", "joint"),
    [
        ("The tables are at www.example.org/tides/har", "bour_2024.pdf for all to see.", ""),
        ("The tables of all the tides are to be found at https:", "//example.org for all to see.", ""),
        ("The tables are at www.example.org/tides/harbour_", "office for all to see.", ""),
        ("The tables are at www.example.org/tides/a.", "htm for all to see.", ""),
        ("The tables are at www.example.org/tides", "and/or in the office.", " "),
        ("The tables are at www.example.org/tides", "www.example.org/a.htm and so on.", " "),
        ("The settings are at www.example.org/server", "max_users is the one to change.", " "),
        ("They bought a plan on an exchange (such as tides.", "gov), or had one at work.", ""),
        ("The tables for each of the harbours are at https://www2.", "example.org/tides/ and so on.", ""),
        ("The ferries—and the old barges with them", "—will be sold in the spring.", ""),
        ("Los barcos de la empresa serán vendidos", "—dijo— en la primavera.", " "),
        ("The change was -1.5% in April, and it was -", "0.2% in the month after that.", ""),
        ("The change was small in April (-1.5%) and May (-", "0.2%) as the storms went on.", ""),
        ("The change was -1.5% in April, and rose by 1 -", "2% in the month after that.", " "),
        ("The ferry - at -5 degrees - came in, and its load was -", "25 sacks in all.", " "),
        ("It was -4 degrees that night, and the losses were heavy -", "12 boats sank in the ice.", " "),
        ("The ferry came in at dawn, and all its load was -", "25 sacks of it in all.", " "),
    ],
)
def test_a_line_may_end_inside_an_address_or_a_number_or_before_a_closed_dash(first, second, joint):
    assert read(column([first, second])).lines == [first + joint + second]


def test_a_hyphen_before_a_bare_ending_is_the_typesetters_even_where_it_is_the_only_one():
    text = "The boats came in with the tide\n" * 60 + "by order of the govern-\nment"
    assert Spelling(text, typeset=True).hyphen_between("of the govern", "ment") == ""


@pytest.mark.parametrize(
    "broken",
    [
        "high-/dimensional",
        "old-/fashioned",
        "multi-/agent",
        "cere/monies",
        "effort/less",
        "relation/ships",
        "handsome/ness",
        "superi/or",
        "APPRO/PRIATIONS",
        "NATO-/WIDE",
        "token/ization",
    ],
)
def test_the_list_of_english_words_decides_on_one_that_stands_nowhere_else(broken):
    before, after = broken.replace("-/", "/").split("/")
    text = "The boats came in with the tide\n" * 60 + f"important, an impor-\ntant and {before}-\n{after} one"
    joint = Spelling(text, typeset=True).hyphen_between(before, after)
    assert before + joint + after == broken.replace("/", "")


def test_a_german_noun_is_one_word_though_its_halves_are_words_too():
    text = "Zu Beginn des Jahres kamen die Boote\n" * 10 + "schon am Jahres-\nbeginn"
    assert Spelling(text, typeset=True).hyphen_between("schon am Jahres", "beginn") == ""
