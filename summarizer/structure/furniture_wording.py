"""How the lines at a page's head and foot are worded."""

import re

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START
from summarizer.structure.layout import NOTE_START
from summarizer.structure.wording import CAPTION, is_prose_paragraph, is_sentence, is_statement, reads_as_words

MOST_LINES = 5  # of one header or footer

_IN_WORDS = "one two three four five six seven eight nine ten".split()
_NUMBER = rf"(\d{{1,3}}|{'|'.join(_IN_WORDS)})(?: ?(?:of|von|de|sur|di|van|/) ?\w{{1,5}})?"
# It has a line of its own, a capital or a sign beside it, as the "page 2" of a sentence has not.
_PAGE_MARK = re.compile(
    rf"(?ai)(?:^|[,|/–—-] ?| (?=(?-i:P)))(?:page|seite|blatt|p[aá]gina) {_NUMBER}(?:$| ?[|–—-])"
    r"|(?:^[-–] ?| -)(\d{1,3})(?: ?[-–]$|- )"
)
_MAY_NAME_A_PAGE = re.compile(r"p[aá]g|seite|blatt|[-–] ?\d")  # spares most lines the slower pattern
_READ_ON = re.compile(r"(?i)[-–—(\[]+ ?(?:more|over|continued) ?[-–—)\]]+|\(?continued (?:on|from) [\w ]*page[ \d]*\)?")
_NOTE_OR_FORMULA = re.compile(rf"^(?:{NOTE_START.pattern}|\d{{1,2}}\s(?!\w+ \d{{4}}$))|[=<>≤≥≈∑∫]")


def page_named(line: str) -> int:
    """The page that it names as a header does, as in "Letter to Ms. Doe, page 2"; 0 if none."""
    found = _PAGE_MARK.search(line) if _MAY_NAME_A_PAGE.search(line.lower()) else None
    number = (found[1] or found[2]).lower() if found else "0"
    return _IN_WORDS.index(number) + 1 if number in _IN_WORDS else int(number)


def says_to_read_on(line: str) -> bool:
    """As the "-more-" of a press release does."""
    return _READ_ON.fullmatch(line) is not None


def may_be_furniture(line: str) -> bool:
    """Whether it is no sentence or end of one, and no item, note or formula."""
    if line.endswith(("-", ":")) or LIST_START.match(line) or _NOTE_OR_FORMULA.search(line):
        return says_to_read_on(line) or page_named(line) > 0
    return not (is_text(line) or is_statement(line) or (is_finished(line) and reads_as_words(line)))


def is_text(line: str) -> bool:
    """Whether it is a sentence, a line of a paragraph, or a caption."""
    return is_sentence(line) or is_prose_paragraph(line) or CAPTION.match(line) is not None
