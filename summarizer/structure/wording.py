"""Telling prose from the rest by its wording. Every reader's blocks pass through here."""

import re
from dataclasses import replace
from functools import cache, partial

from summarizer.languages import FUNCTION_WORDS
from summarizer.languages.characters import CJK, MARK, collapse, is_finished
from summarizer.structure.blocks import BULLET, LIST_START, Block, Role
from summarizer.structure.speaker_labels import label_at
from summarizer.structure.speakers import speakers_of

CAPTION = re.compile(
    r"(?i:supplementa(?:l|ry) )?"
    r"(?i:fig(?:ure|ura|uur|\.)?|tab(?:le|elle|leau|la|ella|ela|el)|abb(?:ildung|\.)|chart|exhibit|listing"
    r"|algorithm|scheme|gr[aá]f(?:ik|iek|ico)|graphique|schaubild|übersicht|cuadro|quadro|ilustración|tavola|afbeelding"
    r"|wykres|rys(?:unek|\.)|рис(?:унок|\.)|табл(?:ица|\.)|图|図|表)\s?(?:n[°º] ?)?"
    r"(?:(?:[A-Z]{1,3}[.-]?)?\d+(?:[.-]\d+)*[a-z]?|[IVX]+\b|(?:(?<=igure )|(?<=able ))[A-Z](?=[.:]))"
    r"(?:\s?[:：|—–]|\.\s|\s-\s|\.?$|\s+(?=[A-Z][a-z]))"
    r"|(?:FIGURE|TABLE) \d+(?:\.\d+)* (?=[A-Z])"
)
_BIBLIOGRAPHY_HEADING = re.compile(
    r"[#\d.\sIVX]*(?:references?(?: and notes| cited| list)?|(?:selected )?bibliography|works cited|sources"
    r"|literature cited|citations|further reading|external links|(?:literatur|quellen)(?:verzeichnis)?|weblinks"
    r"|einzelnachweise|(?:notes et )?références(?: bibliographiques)?|bibliographie|bibliograf[ií]a"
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
_WORD = re.compile(rf"[{CJK}]{{1,2}}|[^\W\d_]+")
_ASCII_WORD = re.compile("[A-Za-z]+")  # twice as quick
_KIND_OF_CHARACTER = bytes(ord("a" if one.islower() else " " if one.isspace() else "X") for one in map(chr, range(256)))
_SECTION_LINE = re.compile(r"(?:SEC(?:TION|\.)|ARTICLE|CHAPTER|TITLE|PART|§)\s[\dIVXLC]+[A-Z]?\b[^a-z]*")
NUMBERED_HEADING = re.compile(
    r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVXivx]{1,5}\.|[A-Z]\.)\s+[^\W\d_a-z]"
    r"|(?i:appendix|annex|chapter|part|section) [\dA-Z]"
)
_NAMED_SECTION = re.compile(r"(?:abstract|summary|introduction|background|conclusions?|appendix \w)[.:]?", re.I)
_DATELINE = re.compile(r"(?:\w+day,? )?(?:[A-Z][a-z]+ \d{1,2},|\d{1,2} [A-Z][a-z]+) \d{4}")
_SENTENCE_END = re.compile(r"[^\W\d_]{2}[.!?।] |。")
_SOURCE_LINE = re.compile(
    r"(?:Sources?|Quellen?|Fuente|Fonte|Bron|Źródło|Источник|Lecture|Champ|Photo|Image|Table|Figure)\s?: \S"
)
_VERB = re.compile(r"(?i)\b(?:is|are|was|were|has|have|had|will|shall|should|must|would|can|could)\b")

# Shares of function words. Prose has about 0.4; lists of names have next to none, and references have some.
PROSE_SHARE, _NAMES_SHARE, _REFERENCE_SHARE = 0.2, 0.15, 0.3
# The fewest words, and the least share of function words, that show prose among references: with a year, and without.
_DATED_PROSE, _UNDATED_PROSE = (30, 0.38), (6, 0.25)
# Shares of capitalised words in an author block: with an affiliation, and without.
_AFFILIATION_CAPITALS, _NAME_CAPITALS = 0.5, 0.75
# Shares of a formula's characters that lie in words: where it ends as a sentence does, and where not.
_WORDS_IN_FINISHED_FORMULA, _WORDS_IN_FORMULA = 0.25, 0.5
_NUMERIC_CELLS = 0.5  # the share that makes a line a row of a table
_MOSTLY_SHORT_LINES = 0.6  # a text with more of its characters in such lines is verse or notes, and has no headings
# Counts of words.
_SHORTEST_PARAGRAPH, _SHORTEST_STATEMENT, _LONGEST_HEADING, _LONGEST_FRAGMENT, _FEWEST_CELLS = 12, 8, 16, 3, 4
# Counts of characters. Longer blocks are not tried against the patterns above.
_LIST_HEADING_LENGTH, _FRAGMENT_LENGTH, _HEADING_LENGTH = 40, 80, 160
_SECTION_LINE_LENGTH, _FORMULA_LENGTH, _AUTHORS_LENGTH = 200, 400, 1000
# Counts of blocks.
_FRONT_MATTER, _LOOK_AHEAD = 30, 3
LONGEST_STYLED_HEADING = 25  # words, where its type shows it to be one
_LONGEST_STOPPED_HEADING = 4  # words, for a bold line that ends in a full stop
_RUNNING_TEXT_IN_CELLS = 0.7  # the share of a table's text that shows it to be only a layout


def _words(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text)


def function_word_share(text: str) -> float:
    """About 0.4 in prose, and far less in names, references and table cells."""
    return _function_share(_words(text.lower() if text.isupper() else text))


def _function_share(words: list[str]) -> float:
    return sum(map(FUNCTION_WORDS.__contains__, words)) / max(len(words), 1)


def is_prose_paragraph(text: str) -> bool:
    """Whether the wording alone is enough to show running text."""
    words = _words(text.lower() if text.isupper() else text)
    return len(words) >= _SHORTEST_PARAGRAPH and _function_share(words) >= PROSE_SHARE


def reads_as_words(text: str) -> bool:
    """Whether a line is mostly words in lower case, as a line of a paragraph is and a row of a table is not."""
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


def classify(blocks: list[Block]) -> list[Block]:
    """Give a role to each block that its reader took for prose but whose wording shows otherwise."""
    classified: list[Block] = []
    section: Role | None = None  # set under a heading such as "References"
    in_front_matter = True
    markers: set[str] = set()
    has_notes = any(_NOTE_MARKER.match(block.text) for block in blocks)
    for index, block in enumerate(blocks):
        role, following = block.role, blocks[index + 1 : index + 1 + _LOOK_AHEAD]
        if role in (Role.PROSE, Role.HEADING) and (opened := _section_opened_by(block.text, following)):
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
    words = _words(text)
    capitalised = sum(word[0].isupper() for word in words) / max(len(words), 1)
    if is_finished(text):
        return "@" in text and function_word_share(text) < _NAMES_SHARE
    if _AFFILIATION.search(text):
        return capitalised > _AFFILIATION_CAPITALS or function_word_share(text) < _NAMES_SHARE
    return capitalised > _NAME_CAPITALS and not text.isupper() and bool(re.search(r",.+(?:,| and )|[†‡∗]", text, re.S))


def _role_by_wording(text: str, markers: set[str]) -> Role:
    if CAPTION.match(text) or _SOURCE_LINE.match(text):
        return Role.CAPTION
    if _CITATION.match(text) and _YEAR_OR_LINK.search(text) and function_word_share(text) < _REFERENCE_SHARE:
        return Role.BIBLIOGRAPHY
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
    if not _WORD.search(text) or _DATELINE.fullmatch(text):
        return Role.FRAGMENT
    if not is_finished(text):
        cells = text.split()
        numeric = sum(not cell[0].isalpha() and any(map(str.isdigit, cell)) for cell in cells)
        if re.search(r"(?:\. ?){6}|…{3}", text) or (
            len(cells) >= _FEWEST_CELLS and numeric > _NUMERIC_CELLS * len(cells)
        ):
            return Role.TABLE
    return Role.PROSE


def is_statement(text: str) -> bool:
    """Whether it says something, with or without a full stop."""
    return len(text.split()) >= _SHORTEST_STATEMENT and has_verb(text)


def names_a_section(text: str) -> bool:
    """Whether its wording alone shows a heading: a section's number or usual name, or capitals."""
    return bool(NUMBERED_HEADING.match(text) or _NAMED_SECTION.fullmatch(text) or text.isupper())


def looks_like_heading(text: str) -> bool:
    """Whether it is a short line that neither ends a sentence nor leads on."""
    if len(text) > _HEADING_LENGTH or opens_in_lower_case(text) or BULLET.match(text):
        return False
    if _NAMED_SECTION.fullmatch(text):
        return True
    return (
        not is_finished(text)
        and not text.rstrip("\"'”’").endswith((",", ";", ":", "：", "-", "—", " and", " or", " plus"))
        and len(_words(text)) <= _LONGEST_HEADING
    )


def is_sentence(text: str) -> bool:
    """Whether text that stands out is a finding, and no heading: it ends in a full stop and is more than a name."""
    if not is_finished(text) or text[-1] == "?" or text.istitle():
        return False
    return len(_words(LIST_START.sub("", text, 1) if LIST_START.match(text) else text)) > _LONGEST_STOPPED_HEADING


def _is_bold_heading(block: Block, following: Block) -> bool:
    """Of formats that tell only whether a paragraph is bold."""
    text = block.text
    if not _is_bold(block) or (block.list_item and (_is_bold(following) or is_finished(text))):
        return False
    return len(_words(text)) <= LONGEST_STYLED_HEADING and not (is_sentence(text) or opens_in_lower_case(text))


def _is_bold(block: Block) -> bool:
    return block.font is not None and block.font.bold and not block.font.size


def _role_of_short_line(block: Block, following: list[Block]) -> Role:
    """On a typeset page, a line in the text's own type heads no formula, code or table: it belongs to them."""
    if not (block.font and block.font.size) or NUMBERED_HEADING.match(block.text) or block.text.istitle():
        return Role.HEADING
    below = next((one.role for one in following if one.role not in (Role.RUNNING_HEADER, Role.FOOTNOTE)), None)
    if below not in (Role.FORMULA, Role.CODE, Role.TABLE, Role.LABEL):
        return Role.HEADING
    return Role.PROSE if is_prose_paragraph(block.text) else Role.LABEL


def _is_before_the_next_item(text: str, following: list[Block]) -> bool:
    """Whether it is "1) …" in a typed list, with "2) …" straight after it."""
    number = re.match(r"(\d{1,2})\) ", text)
    return number is not None and any(one.text.startswith(f"{int(number[1]) + 1}) ") for one in following)


def infer_headings(blocks: list[Block]) -> list[Block]:
    """Mark short unfinished lines as headings or fragments, unless the whole text is written that way."""
    prose = [block for block in blocks if block.role is Role.PROSE]
    short = sum(len(block.text) for block in prose if looks_like_heading(block.text))
    if short > _MOSTLY_SHORT_LINES * sum(len(block.text) for block in prose):
        return blocks
    marked, speakers = list(blocks), cache(partial(speakers_of, prose))
    for index, block in enumerate(blocks):
        if block.role is not Role.PROSE or block.level is not None:
            continue
        text = collapse(BULLET.sub("", block.text, 1)) if block.list_item else block.text
        if index + 1 < len(blocks) and _is_bold_heading(block, blocks[index + 1]):
            marked[index] = replace(block, role=Role.HEADING)
            continue
        if is_finished(text) and not _NAMED_SECTION.fullmatch(text):
            continue
        spoken = (turn := label_at(text)) is not None and turn[0] in speakers()
        if (
            spoken
            or (index > 0 and is_statement(text))
            or _is_before_the_next_item(text, blocks[index + 1 : index + 2])
        ):
            continue
        in_list = block.list_item and any(
            near.list_item for near in blocks[max(index - 1, 0) : index + 2] if near is not block
        )
        may_head = not block.list_item or (not in_list and NUMBERED_HEADING.match(block.text))
        if may_head and looks_like_heading(block.text) and (following := blocks[index + 1 : index + 1 + _LOOK_AHEAD]):
            marked[index] = replace(block, role=_role_of_short_line(block, following))
        elif (
            len(text) < _FRAGMENT_LENGTH
            and len(_words(text)) <= _LONGEST_FRAGMENT
            and not text.endswith((":", "-", "—"))
        ):
            marked[index] = replace(block, role=Role.FRAGMENT)
    return marked
