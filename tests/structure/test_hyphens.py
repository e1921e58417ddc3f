"""A hyphen at a line's end is kept where the author wrote it."""

import pytest

from summarizer.structure.wrapping import Spelling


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
        ("non-in-\nvasive", "non-invasive"),
        ("high-perfor-\nmance", "high-performance"),
        ("with-\nin-group and within", "within-group and within"),
    ],
)
def test_a_phrase_keeps_its_hyphens(broken, whole):
    assert Spelling(broken, typeset=True).mend(broken) == whole


@pytest.mark.parametrize(("elsewhere", "joint"), [("", "-"), ("har-\nbour and chan-\nnel\n", "")])
def test_a_long_text_that_breaks_no_other_word_has_only_real_hyphens(elsewhere, joint):
    text = "the harbour and its channel\n" * 450 + elsewhere + "a fast-\nflowing stream"
    assert Spelling(text, typeset=True).hyphen_between("a fast", "flowing stream") == joint


@pytest.mark.parametrize(("breaks", "joint"), [("", "-"), ("har-\nbour, pon-\ntoon and fer-\nries\n", "")])
def test_a_short_text_shows_that_it_breaks_words_by_how_many_lines_end_in_a_hyphen(breaks, joint):
    text = "The boats came in with the tide\n" * 60 + f"{breaks}past an eight-\nstorey block"
    assert Spelling(text, typeset=True).hyphen_between("past an eight", "storey block") == joint


def test_a_word_that_is_spelled_both_ways_keeps_its_hyphen_where_no_other_is_broken():
    text = "The boats came in with the tide\n" * 60 + "We reuse nets, and they re-use ropes. All re-\nuse floats."
    assert Spelling(text, typeset=True).hyphen_between("All re", "use floats.") == "-"
