"""Limits on a document's size, which keep every method within its time and memory."""

import re

from summarizer.errors import LimitError

MAX_CHARACTERS = 5_000_000
MAX_SENTENCES = 50_000
MAX_LINES = 200_000

_SURE_END = re.compile(r"[.!?](?:(?<=[a-z\d]{3}.)|(?<=[!?]))\s+[A-Z]|。")


def check_raw_text(text: str) -> None:
    """Refuse a text that is plainly too long, before any costly work on it."""
    check_limit(len(text), MAX_CHARACTERS, "characters")
    if len(text) > 3 * MAX_SENTENCES:  # "A! " is the shortest that these counts could find
        check_limit(len(_SURE_END.findall(text)), MAX_SENTENCES, "sentences")
        check_limit(len(re.findall(r"\S[^\r\n]*", text)), MAX_LINES, "lines")


def check_limit(count: int, limit: int, unit: str) -> None:
    """Refuse a count that is past its limit."""
    if count > limit:
        raise LimitError(f"The text has more than {limit:,} {unit}. Split it and summarize the parts.")
