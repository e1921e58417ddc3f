"""Whether a claim's quotations are verbatim."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from summarizer.explore.check.contents import Contents, letters_of
from summarizer.explore.check.wording import Flag, Wording
from summarizer.languages.words import find_words

# A mark that clings to the word before it closes a quotation, or stands for inches. An apostrophe does neither.
_QUOTATION = re.compile(
    r"""(?<![A-Za-z\d.,!?])(?:["“„](?!\s)|[«「])([^"“”„«»「」]{3,3000})["”“»」]
    |(?<!\S)»(?!\s)([^«»]{3,3000})«
    |(?<![\w’])[‘'](?!\d\ds?\b|til\b|em\b|n\b)((?:[^‘’']|(?<=\w)[’'](?=\w)){5,600})[’'](?!\w)""",
    re.X,
)
_OMISSION = re.compile(r"\.{3}|…|\. \. \.|[A-Za-z]*\[[^\]]*\][A-Za-z]*")  # as in "requir[es]"
_FEWEST_QUOTED = 2  # words; a single one in quotation marks is a term


def quoted_spans(paragraph: str) -> list[tuple[int, int]]:
    """What stands between quotation marks, which may be several sentences."""
    return [found.span(found.lastindex or 0) for found in _QUOTATION.finditer(paragraph)]


def misquotations(quotations: Iterable[str], theirs: list[Wording], contents: Contents) -> Iterator[Flag]:
    """Words may be left out or put in, where an ellipsis or brackets say so."""
    for quoted in quotations:
        pieces = [piece for piece in _OMISSION.split(quoted) if letters_of(piece)]
        if len(find_words(quoted, theirs[0].language)) < _FEWEST_QUOTED:
            continue
        if not all(map(contents.holds, pieces)):
            passage = _likest_passage(quoted, [wording.text for wording in theirs])
            instead = f"The source says “{passage}”." if passage else "The document does not have these words."
            yield Flag("quotation", quoted, f"This is not verbatim. {instead}")
        elif not contents.holds_together(pieces):
            yield Flag("quotation", quoted, "The document has its parts only in another order, or far apart.")


def _likest_passage(quoted: str, lines: list[str]) -> str | None:
    """The stretch of a sentence that has at least half of the quotation's words, in their order."""
    wanted, best = [letters_of(word) for word in quoted.split()], (0, "")
    for line in lines:
        words = line.split()
        *blocks, _ = SequenceMatcher(
            None, wanted, [letters_of(word) for word in words], autojunk=False
        ).get_matching_blocks()
        if (shared := sum(block.size for block in blocks)) > best[0]:
            first, stop = max(0, blocks[0].b - blocks[0].a), blocks[-1].b + len(wanted) - blocks[-1].a
            best = shared, " ".join(words[first:stop]).strip('"“”,.')
    return best[1] if 2 * best[0] >= len(wanted) else None
