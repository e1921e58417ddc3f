"""Telling prose from references, notes, authors and formulas by its wording, for every reader's blocks."""

import re

from summarizer.languages.characters import MARK, is_finished
from summarizer.structure.blocks import MESSAGE, Block, Role
from summarizer.structure.typewriter import is_a_command
from summarizer.structure.wording import (
    CAPTION,
    LOOK_AHEAD,
    WORD,
    function_word_share,
    has_verb,
    is_sentence,
    is_statement,
    looks_like_heading,
    reads_as_words,
    words_of,
)

_BIBLIOGRAPHY_HEADING = re.compile(
    r"[#\d.\sIVX]*(?:(?:normative |informative )?references?(?: and notes| cited| list)?|(?:selected )?bibliography"
    r"|works cited|literature cited|sources"
    r"|citations|further reading|external links|(?:literatur|quellen)(?:verzeichnis)?|weblinks"
    r"|einzelnachweise|(?:notes et )?références(?: bibliographiques)?|bibliographie|pour en savoir plus"
    r"|bibliograf[ií]a"
    r"|refer[eê]ncias(?: bibliográficas)?|riferimenti bibliografici|referenties|literatuur(?:lijst)?|literatura"
    r"|(?:список )?(?:использованн\w+ )?(?:литератур[аы]|источников)|примечания|参考文献|参考资料)\s*:?",
    re.I,
)
_SOURCES = re.compile(r"(?i)sources|quellen\b|references")  # also those of a pollutant, or of an applicant
_NOTES_HEADING = re.compile(r"#*\s*(?:foot|end)notes\s*:?", re.I)
_YEAR_OR_LINK = re.compile(r"\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:|\bdoi\b|\bISBN\b|^In Proc|\bpp\.")
_YEAR_IN_A_CLAUSE = re.compile(r"(?i)\b(?:in|since|by|after|before|until|from|to|between|and|seit|bis|en|depuis) \d{4}")
_ENTRY_NUMBER = r"\[?(\d{1,3})[.\]]?\s+"
_CITATION = re.compile(
    r"(?:\[\d{1,3}\]\s+|\d{1,3}\.\s+)?[A-Z][\w'’-]+,\s(?:[A-Z]\.[\s-]?){1,3}(?:[,&(]|and\s|et al|\d{4})"
    r"|\[\d{1,3}\]\s+(?:[A-Z]\.[\s-]?){1,3}[A-Z]"
    # Medicine writes "12 Lee AB, Roy C. Title. Journal 2014;211:401-9" or "12. Lee AB (2014)", often with no heading.
    rf"|{_ENTRY_NUMBER}(?=.{{,400}}\d{{4}};\d+[(:]|[A-Z][\w'’-]+ [A-Z]{{1,3}}(?:, [^.]{{,200}}\.?)? \(\d{{4}}\) [^a-z])"
)
_NOTE_MARKER = re.compile(rf"\[\^?\d{{1,3}}\]|{MARK}+|[†‡∗]")
_AFFILIATION = re.compile(
    r"\S@\w|\b(?:Universi|Institut|Department of|Dept\.|School of|College\b|Laborator|Faculty of)|^By [A-Z]"
)
_MATHS = re.compile(r"[=∑∏∫√≤≥≈∈∂∇∩∪×\\](?:(?<!\\)|frac|sum|begin|int)")
_OPENS_MATHS = re.compile(r"\w [+−] \w$|\$\$")
_SECTION_LINE = re.compile(r"(?:SEC(?:TION|\.)|ARTICLE|CHAPTER|TITLE|PART|§)\s[\dIVXLC]+[A-Z]?\b[^a-z]*")
_DOTS = re.compile(r"\.(?: ?\.){5}|………")
_DATELINE = re.compile(r"(?:\w+day,? )?(?:[A-Z][a-z]+ \d{1,2},|\d{1,2} [A-Z][a-z]+) \d{4}")
_LINK_BACK = "↩", "↩\ufe0e"  # from a note on a printed web page
_SOURCE_LINE = re.compile(
    r"(?:Sources?|SOURCES?|Quellen?|Fuente|Fonte|Bron|Źródło|Источник|Lecture|Champ|Photo|Image|Table|Figure)\s?: \S"
)

# Shares of function words. Lists of names have next to none, and references have some.
_NAMES_SHARE, _REFERENCE_SHARE = 0.15, 0.3
# The fewest words, and the least share of function words, that show prose among references: with a year, and without.
_DATED_PROSE, _UNDATED_PROSE = (30, 0.38), (6, 0.25)
# Shares of capitalised words in an author block: with an affiliation, and without.
_AFFILIATION_CAPITALS, _NAME_CAPITALS = 0.5, 0.75
# Shares of a formula's characters that lie in words: where it ends as a sentence does, and where not.
_WORDS_IN_FINISHED_FORMULA, _WORDS_IN_FORMULA = 0.25, 0.5
_NUMERIC_CELLS = 0.5  # the share that makes a line a row of a table
_FEWEST_CELLS = 4
# Counts of characters. Longer blocks are not tried against the patterns above.
_LIST_HEADING_LENGTH, _SECTION_LINE_LENGTH, _FORMULA_LENGTH, _AUTHORS_LENGTH = 40, 200, 400, 1000
_FRONT_MATTER = 30  # blocks


def classify(blocks: list[Block]) -> list[Block]:
    """Give a role to each block that its reader took for prose but whose wording shows otherwise."""
    classified: list[Block] = []
    section: Role | None = None  # set under a heading such as "References"
    in_front_matter = True
    markers: set[str] = set()
    has_notes = any(_NOTE_MARKER.match(block.text) for block in blocks)
    for index, block in enumerate(blocks):
        role, following = block.role, blocks[index + 1 : index + 1 + LOOK_AHEAD]
        if role in MESSAGE and (opened := _section_opened_by(block.text, following)):
            role, section = Role.HEADING, opened
        elif role is Role.HEADING and section is Role.BIBLIOGRAPHY and _is_part_of_a_reference(block):
            role = section
        elif role is Role.HEADING or (section and role is Role.PROSE and _ends_section(block.text, following)):
            role, section = Role.HEADING, None
        elif role is Role.PROSE:
            if section is Role.FOOTNOTE or (section and not _is_prose_among_references(block.text)):
                role = section
            elif classified and classified[-1].role is Role.BIBLIOGRAPHY and _is_next_entry(classified[-1], block):
                role = Role.BIBLIOGRAPHY
            elif in_front_matter and classified and _is_author_block(block.text):
                role = Role.AUTHORS
            else:
                role = _role_by_wording(block.text, markers)
        if role is Role.PROSE:
            in_front_matter = in_front_matter and not is_finished(block.text) and len(classified) < _FRONT_MATTER
            if has_notes and ("[" in block.text or not block.text.isascii()):
                markers.update(_NOTE_MARKER.findall(block.text, 1))
        classified.append(block.as_role(role))
    return classified


def _section_opened_by(text: str, following: list[Block]) -> Role | None:
    """A heading such as "Sources" may head prose too, so what follows it must bear it out."""
    if len(text) > _LIST_HEADING_LENGTH:
        return None
    if _BIBLIOGRAPHY_HEADING.fullmatch(text) and any(map(_may_be_reference, following)):
        is_a_topic = _SOURCES.search(text) and 2 * sum(map(_is_plain_sentence, following)) > len(following)
        return None if is_a_topic and not any(_CITATION.match(one.text) for one in following) else Role.BIBLIOGRAPHY
    return Role.FOOTNOTE if _NOTES_HEADING.fullmatch(text) else None


def _is_plain_sentence(block: Block) -> bool:
    """A year may stand in it as in "since 2020", but not as the date of a work."""
    text = block.text
    return is_sentence(text) and reads_as_words(text) and not _YEAR_OR_LINK.search(_YEAR_IN_A_CLAUSE.sub("", text))


def _may_be_reference(block: Block) -> bool:
    text = block.text
    dated = _YEAR_OR_LINK.search(text) is not None and function_word_share(text) < _REFERENCE_SHARE
    return (
        block.list_item
        or _CITATION.match(text) is not None
        or (dated and (text.count(".") > 1 or not is_finished(text)))
    )


def _is_part_of_a_reference(heading: Block) -> bool:
    """A journal's name and year, in italics on a line of their own."""
    is_plain = heading.level is None and heading.font is not None and not heading.font.bold
    return is_plain and _YEAR_OR_LINK.search(heading.text) is not None


def _is_next_entry(reference: Block, block: Block) -> bool:
    """Whether it has the next number of a list of references, and is worded as one."""
    text = block.text
    is_bare = _YEAR_OR_LINK.search(text) and function_word_share(text) < _REFERENCE_SHARE and not has_verb(text)
    one, other = (re.match(_ENTRY_NUMBER, each.text) for each in (reference, block))
    return bool(one and other and int(other[1]) == int(one[1]) + 1 and (is_bare or _CITATION.match(text)))


def _ends_section(text: str, following: list[Block]) -> bool:
    """Whether a line among references or notes heads something else, such as an appendix."""
    if not looks_like_heading(text) or _YEAR_OR_LINK.search(text):
        return False
    prose_follows = bool(following) and is_finished(following[0].text) and not _may_be_reference(following[0])
    return prose_follows or re.match(r"(?i)appendi|annex|anhang|supplement|acknowledg", text) is not None


def _is_prose_among_references(text: str) -> bool:
    if _CITATION.match(text) or not is_finished(text):
        return False
    words, share = len(text.split()), function_word_share(text)
    dated = _YEAR_OR_LINK.search(text) is not None
    fewest_words, least_share = _DATED_PROSE if dated else _UNDATED_PROSE
    return words >= fewest_words and share >= least_share and (dated or text[0].isupper())


def _is_author_block(text: str) -> bool:
    if len(text) > _AUTHORS_LENGTH or _DATELINE.fullmatch(text):
        return False
    words = words_of(text)
    capitalised = sum(word[0].isupper() for word in words) / max(len(words), 1)
    if is_finished(text):
        return "@" in text and function_word_share(text) < _NAMES_SHARE
    if _AFFILIATION.search(text):
        return capitalised > _AFFILIATION_CAPITALS or function_word_share(text) < _NAMES_SHARE
    return capitalised > _NAME_CAPITALS and not text.isupper() and bool(re.search(r",.+(?:,| and )|[†‡∗]", text, re.S))


def _role_by_wording(text: str, markers: set[str]) -> Role:
    if CAPTION.match(text) or _SOURCE_LINE.match(text):
        return Role.CAPTION
    if is_a_command(text):
        return Role.CODE
    if _CITATION.match(text) and _YEAR_OR_LINK.search(text) and function_word_share(text) < _REFERENCE_SHARE:
        return Role.BIBLIOGRAPHY
    if text.endswith(_LINK_BACK) and is_finished(text.rpartition("↩")[0].rstrip()):
        return Role.FOOTNOTE
    if (marker := _NOTE_MARKER.match(text)) and marker[0] in markers:
        return Role.FOOTNOTE
    if len(text) < _SECTION_LINE_LENGTH and _SECTION_LINE.fullmatch(text) and not is_statement(text):
        return Role.HEADING
    if len(text) < _FORMULA_LENGTH and (_MATHS.search(text) or _OPENS_MATHS.match(text)):
        long_words = re.findall(r"(?<![\\\w])[^\W\d_]{3,}", text)
        if sum(map(len, long_words)) < (_WORDS_IN_FINISHED_FORMULA if is_finished(text) else _WORDS_IN_FORMULA) * len(
            text
        ):
            return Role.FORMULA
    if not WORD.search(text) or _DATELINE.fullmatch(text):
        return Role.FRAGMENT
    if not is_finished(text):
        cells = text.split()
        numeric = sum(not cell[0].isalpha() and any(map(str.isdigit, cell)) for cell in cells)
        if _DOTS.search(text) or (len(cells) >= _FEWEST_CELLS and numeric > _NUMERIC_CELLS * len(cells)):
            return Role.TABLE
    return Role.PROSE
