"""Finding the figures, dates and names that a sentence mentions."""

import re

from summarizer.explore.check.mentions.dates import dates_in
from summarizer.explore.check.mentions.figures import figures_in, shares_in
from summarizer.explore.check.mentions.kinds import Date, Figure, Mention, Name
from summarizer.explore.check.mentions.names import names_in
from summarizer.languages import Language

__all__ = ["Date", "Figure", "Mention", "Name", "mentions_in"]

_NO_MENTION = re.compile(
    r"""\b\d\d?(?:st|nd|rd|th)(?:[\ a-z]{1,16}\d\d[a-z]{2})?[\ -]centur\w+  # a century is worked out from years,
    |\b(?:1[5-9]|20)\d0s\b  # and so is a decade
    |\(\d\d?\)  # a list's own numbering""",
    re.I | re.X,
)


def mentions_in(text: str, language: Language, names: bool = True) -> list[Mention]:
    """Dates first, as their months are no names and their days no figures."""
    found, text = list[Mention](), _NO_MENTION.sub(lambda match: "·" * len(match[0]), text)
    for finder in (dates_in, shares_in, figures_in, *[names_in] * names):
        new = list(finder(text, language))
        letters = list(text) if new else []
        for one in new:
            letters[one.start : one.end] = "·" * (one.end - one.start)
        found, text = [*found, *new], "".join(letters) or text
    return found
