"""What the wording of a piece of text shows it to be: a sentence, a paragraph, a heading or a cell."""

import re

from summarizer.languages import FUNCTION_WORDS
from summarizer.languages.characters import CJK, is_finished
from summarizer.structure.blocks import BULLET, LIST_START

CAPTION = re.compile(
    r"(?i:supplementa(?:l|ry) )?"
    r"(?i:fig(?:ure|ura|uur|\.)?|tab(?:le|elle|leau|la|ella|ela|el)|abb(?:ildung|\.)|chart|exhibit|listing"
    r"|algorithm|scheme|gr[aá]f(?:ik|iek|ico)|graphique|schaubild|übersicht|cuadro|quadro|ilustración|tavola|afbeelding"
    r"|wykres|rys(?:unek|\.)|рис(?:унок|\.)|табл(?:ица|\.)|图|図|表)\s?(?:n[°º] ?)?"
    r"(?:(?:[A-Z]{1,3}[.-]?)?\d+(?:[.-]\d+)*[a-z]?|[IVX]+\b|(?:(?<=igure )|(?<=able ))[A-Z](?=[.:])"
    r"|[A-Z][A-Z-]+\d[\d.]*(?=:))"
    r"(?:\s?[:：|—–]|\.\s|\s-\s|\.?$|\s+(?=[A-Z][a-z]))"
    r"|(?:FIGURE|TABLE) \d+(?:\.\d+)* (?=[A-Z])"
)
WORD = re.compile(rf"[{CJK}]{{1,2}}|[^\W\d_]+")
_ASCII_WORD = re.compile("[A-Za-z]+")  # twice as quick
_KIND_OF_CHARACTER = bytes(ord("a" if one.islower() else " " if one.isspace() else "X") for one in map(chr, range(256)))
NUMBERED_HEADING = re.compile(
    r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVXivx]{1,5}\.|[A-Z]\.)\s+[^\W\d_a-z]"
    r"|(?i:appendix|annex|chapter|part|section) [\dA-Z]"
)
NAMED_SECTION = re.compile(
    r"(?:abstract|(?:executive )?summary|key findings|introduction|background|conclusions?|appendix \w)[.:]?", re.I
)
_SENTENCE_END = re.compile(r"[^\W\d_]{2}[.!?।] |。")
_AFTER_A_SENTENCE = re.compile(r"(?:\S+ ){5}[^\W\d_A-Z]{4,}\. [^\W\d_a-z]")
_VERB = re.compile(r"(?i)\b(?:is|are|was|were|has|have|had|will|shall|should|must|would|can|could)\b")
# As in "1.2 We recommend that…", and in the entry of a log, "22:40 the team rolls back…".
_OPENS_A_CLAUSE = re.compile(r"(?:[\d.]+ )?(?:We|I|They) [a-z]|\d?\d:\d\d\b\S*(?: \S+){1,2} [a-z]+\b")

LEADS_ON = (":", ";", "; and", "; or")  # the ends of a list's lead-in and of its items
PROSE_SHARE = 0.2  # of function words, of which prose has about 0.4
_SHORTEST_PARAGRAPH, _SHORTEST_STATEMENT, _LONGEST_HEADING = 12, 8, 16  # words
_HEADING_LENGTH = 160  # characters
LOOK_AHEAD = 3  # blocks
LONGEST_STYLED_HEADING = 25  # words, where its type shows it to be one
_LONGEST_STOPPED_HEADING = 4  # words, for a bold line that ends in a full stop
_RUNNING_TEXT_IN_CELLS = 0.7  # the share of a table's text that shows it to be only a layout


def letters_of(text: str) -> str:
    """Its letters alone, in one case, by which two printings of a heading are matched."""
    return "".join(filter(str.isalpha, text)).casefold()


def words_of(text: str) -> list[str]:
    """Its runs of letters."""
    return (_ASCII_WORD if text.isascii() else WORD).findall(text)


def function_word_share(text: str) -> float:
    """About 0.4 in prose, and far less in names, references and table cells."""
    return _function_share(words_of(text.lower() if text.isupper() else text))


def _function_share(words: list[str]) -> float:
    return sum(map(FUNCTION_WORDS.__contains__, words)) / max(len(words), 1)


def is_prose_paragraph(text: str) -> bool:
    """Whether the wording alone is enough to show running text."""
    words = words_of(text.lower() if text.isupper() else text)
    return len(words) >= _SHORTEST_PARAGRAPH and _function_share(words) >= PROSE_SHARE


def reads_as_text(text: str) -> bool:
    """Whether it ends as a sentence does, or is worded as a paragraph."""
    return is_finished(text) or is_prose_paragraph(text)


def reads_as_words(text: str) -> bool:
    """Whether a line is mostly words in lower case, as a line of a paragraph is and a row of a table is not."""
    text = text if text.isascii() else text.replace("’", "'").replace("”", "'").replace("–", "-").replace("—", "-")
    if text.isascii():  # five times as quick, and every line of a PDF is asked
        kinds = f" {text}".encode().translate(_KIND_OF_CHARACTER, b'("')
        return kinds.count(b" a") >= kinds.count(b" X")
    words = text.split()
    if "(" in text or "“" in text or "‘" in text or '"' in text:
        words = [word.lstrip('(“‘"') or word for word in words]
    return 2 * len([word for word in words if word[0].islower()]) >= len(words)


def opens_in_lower_case(text: str) -> bool:
    """Whether it starts in the middle of a sentence. The "a)" or "ii." of a list does not count."""
    number = LIST_START.match(text)
    return text[number.end() if number else 0 :].lstrip()[:1].islower()


def opens_with_a_small_word(line: str) -> bool:
    """Whether its whole first word is in lower case, as a name such as "eBay" is not."""
    word = line.split()[0].rstrip(".,;").partition("-")[0]
    return word.isalpha() and word.islower()


def has_verb(text: str) -> bool:
    """Whether it has one of the verbs that most English sentences have, and that names and headings seldom do."""
    return _VERB.search(text) is not None


def is_layout_table(cells: list[str]) -> bool:
    """Whether a table with these cells only arranges running text on the page. Data has few sentences in a cell."""
    return sum(map(len, filter(cell_is_running_text, cells))) > _RUNNING_TEXT_IN_CELLS * sum(map(len, cells))


def cell_is_running_text(cell: str) -> bool:
    """Whether it holds several sentences, or one that is long enough to show prose."""
    return len(_SENTENCE_END.findall(f"{cell} ")) > 1 or (is_finished(cell) and is_prose_paragraph(cell))


def cell_says_something(cell: str) -> bool:
    """Whether a table's cell holds a sentence, or running text that is too long to be a name or a heading."""
    is_more_than_a_name = ". " in cell or cell.count(" ") >= _LONGEST_HEADING or LIST_START.match(cell) is not None
    has_a_clause = not cell.isascii() or function_word_share(cell) > 0
    return (is_sentence(cell) and has_a_clause) or (is_more_than_a_name and is_prose_paragraph(cell))


def is_statement(text: str) -> bool:
    """Whether it says something, with or without a full stop."""
    return len(text.split()) >= _SHORTEST_STATEMENT and (has_verb(text) or _OPENS_A_CLAUSE.match(text) is not None)


def names_a_section(text: str) -> bool:
    """Whether its wording alone shows a heading: a section's number or usual name, or capitals."""
    return bool(NUMBERED_HEADING.match(text) or NAMED_SECTION.fullmatch(text) or text.isupper())


def looks_like_heading(text: str) -> bool:
    """Whether it is a short line that neither ends a sentence nor leads on."""
    if len(text) > _HEADING_LENGTH or opens_in_lower_case(text) or BULLET.match(text):
        return False
    if NAMED_SECTION.fullmatch(text):
        return True
    return (
        not is_finished(text)
        and not text.rstrip("\"'”’").endswith((",", ";", ":", "：", "-", "—", " and", " or", " plus"))
        and len(words_of(text)) <= _LONGEST_HEADING
        and not _AFTER_A_SENTENCE.search(text)
    )


def is_sentence(text: str) -> bool:
    """Whether text that stands out is a finding, and no heading: it ends in a full stop and is more than a name."""
    if not is_finished(text) or text[-1] == "?" or text.istitle():
        return False
    return len(words_of(LIST_START.sub("", text, 1) if LIST_START.match(text) else text)) > _LONGEST_STOPPED_HEADING
