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
        ("non-in-\nvasive", "non-invasive"),
        ("high-perfor-\nmance", "high-performance"),
        ("with-\nin-group and within", "within-group and within"),
    ],
)
def test_a_phrase_keeps_its_hyphens(broken, whole):
    assert Spelling(broken, typeset=True).mend(broken) == whole
