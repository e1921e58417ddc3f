"""The sentences that --pin and --exclude name, by their index or by some of their words."""

import re
import textwrap

from summarizer.document import Document
from summarizer.errors import OptionError
from summarizer.languages.characters import normalize

_MOST_LISTED, _SHOWN_CHARACTERS = 5, 70
_CITATION = re.compile(r" \[[^\[\]]*\]\s*$")  # as `ask` prints it after a sentence


def picked(flag: str, given: list[str] | None, document: Document) -> list[int]:
    """An index for each value of the flag."""
    return [
        int(one) if re.fullmatch(r"\s*[-+]?\d{1,9}\s*", one) else _holding(flag, one, document) for one in given or []
    ]


def _holding(flag: str, words: str, document: Document) -> int:
    """The one sentence with these words. A sentence that is quoted whole wins over a longer one that holds it."""
    wanted, lines = _typed(words), list(map(_typed, document.lines))
    if not any(wanted in line for line in lines):
        wanted = _typed(_CITATION.sub("", words))
    found = [index for index, line in enumerate(lines) if wanted and wanted in line and not document.repeats[index]]
    found = [index for index in found if lines[index] == wanted][:1] or found
    if not found:
        raise OptionError(f"{flag}: No sentence has the words “{words}”. Copy some from what `summarizer ask` prints.")
    if found[1:]:
        listed = "".join(
            f" [{index}] {textwrap.shorten(document.lines[index], _SHOWN_CHARACTERS, placeholder=' …')}"
            for index in found[:_MOST_LISTED]
        )
        raise OptionError(
            f"{flag}: {len(found):,} sentences have the words “{words}”. Give more words, or an index:{listed}"
        )
    return found[0]


def _typed(text: str) -> str:
    """Without case and punctuation, since a keyboard has other quotation marks and dashes than a printed page."""
    return re.sub(r"[\W_]+", " ", normalize(text).casefold()).strip()
