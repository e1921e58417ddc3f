"""Setting aside what surrounds a document's message: its cover, contents, names, signatures and boilerplate."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate, groupby, pairwise
from statistics import median

from summarizer.languages.characters import collapse, is_finished
from summarizer.structure.blocks import MESSAGE, Block, Font, Role
from summarizer.structure.boilerplate import is_boilerplate
from summarizer.structure.contents import bare_entries, further_entries
from summarizer.structure.covers import cover_lines
from summarizer.structure.letters import letter_heads, signatures
from summarizer.structure.sections import heading_title
from summarizer.structure.wording import NUMBERED_HEADING, function_word_share, has_verb, is_prose_paragraph

_NUMBERING = r"[\W\d]*(?:[IVX]+\. )?"
_ALWAYS_ASIDE = re.compile(
    _NUMBERING + r"(?:acknowledge?ments?"
    r"|(?:declaration of )?(?:competing|conflicts? of) interests?(?: statement)?"
    r"|authors?['’s]* (?:contributions?|details|information)|contributors|publisher['’]s note|grant information"
    r"|(?:data|code) (?:availability|sharing)(?: statement)?"
    r"|supplementary (?:materials?|information)|(?:general )?disclaimers?(?:/.{1,20})?|key ?words"
    r"|(?:institutional review board|informed consent) statement|(?:suggested|recommended) citation"
    r"|provenance and peer review|open access|additional information|abbreviations|acronyms|about the authors?"
    r"|related (?:links|content|articles|stories|posts|news|documents|publications)|see also|(?:media|press) contacts?"
    r"|notes? (?:to|for) editors|(?:table of )?contents)\W*",
    re.I,
)
# A company's legal warning, which may be longer than the news above it.
_WARNING = re.compile(
    _NUMBERING + r"(?:(?:caution|special|important|note|statement|disclosure|information|use of)\w*(?: \w+){0,3} )?"
    r"(?:forward.looking (?:statements?|information)|safe harbor\W* statement(?: under .*)?)\W*",
    re.I,
)
_WARNS = re.compile(r"(?i)forward.looking statements|securities (?:laws?|legislation|litigation)")
_WORDS_OF_WARNING = re.compile(r"(?i)forward.looking|differ materially|\brisks\b|uncertaint|no (?:obligation|duty)")
# These head real content too, unless the section is short and stands at the end.
_ASIDE_AT_THE_END = re.compile(
    _NUMBERING + r"(?:funding|copyright|licen[sc]e|notes?"
    r"|contacts?(?: us| details| information)?|ethics (?:statement|approval)"
    r"|(?:for )?(?:more|further) information|disclosures?|(?:obtaining|ordering) copies\b.*|order by (?:mail|phone).*"
    r"|about (?!you|th(?:e|is) (?:role|job|position))[\w .&’']{2,30})\W*",
    re.I,
)
# In a policy or in minutes these head the message itself.
_MAY_BE_A_TOPIC = re.compile(r"(?i)interest|additional information|open access|data|funding|ethics|acknowledg")
_OBLIGES = re.compile(
    r"\b(?<!\bI )(?<!\b[Ww]e )(?<!\bauthor )(?<!\bauthors )"
    r"(?:must|shall|may not|(?:is|are) (?:required|expected) to|acknowledges? that|agreed to)\b"
)
_NOTES = re.compile(r"(?i)notes?:?")
_LATER_ITEM = re.compile(r"\(?(?:[2-9]|\d\d)[.)]")
_RUNNING_WORDS = re.compile(r" [a-z]++ [a-z]++ [a-z]++ [a-z]++ [a-z]++ ")  # five in lower case show a clause
_CLAUSE_OF_NAMES = re.compile(
    r"(?>[^,:;]*? [a-zäöüß]{3,}(?:t|en) )[^,]++,.* (?:und|sowie|oder) "  # German nouns pass for names
    r"|[^:;]*?[^,] (?:[a-z]{3,}ed|means|includes|met|won|paid|sent|chose|gave|took|told|made|held) (?!by )"
)
_ACRONYM = re.compile(r"[A-Z]{2}")
_WORD = re.compile(r"[^\W\d_][\w'’-]*")

# Counts of words.
_LONGEST_BOILERPLATE, _LONGEST_ASIDE_SECTION, _LONGEST_END_SECTION = 170, 450, 150
_FEWEST_NAMES = 4
_THE_END = 0.85  # of the text; a section that starts later stands at its end
_FOOTER_SHARE = 0.03  # of the text
_TOPIC_SHARE = 0.3  # a text with more boilerplate than this is about it, or is it
_NAME_CAPITALS, _NAME_FUNCTION_WORDS = 0.66, 0.25  # shares of the words in a list of names
_FEWEST_LISTED_NAMES = 8  # blocks
_FEWEST_OF_A_SERIES = 3  # headings with one title, of which the last is no more end matter than the first


def without_paratext(blocks: list[Block], title: str | None) -> list[Block]:
    """The blocks, with a role for each that is no part of the message. It never leaves a text without prose."""
    roles = dict(_boilerplate(blocks))
    of_lists = bare_entries, further_entries, _names, _lists_of_names
    for rule in (_sections, _chart_notes, signatures, letter_heads, *of_lists, cover_lines):
        roles = dict(rule(blocks)) | roles
    marked = [
        replace(block, role=roles[number], level=None)
        if number in roles and block.role in MESSAGE and heading_title(block) != title
        else block
        for number, block in enumerate(blocks)
    ]
    return marked if any(block.role is Role.PROSE for block in marked) else blocks


Roles = Iterator[tuple[int, Role]]


def _words(block: Block) -> int:
    return block.text.count(" ") + 1 if block.role is Role.PROSE else 0


def _boilerplate(blocks: list[Block]) -> Roles:
    words = list(map(_words, blocks))
    found = [
        number
        for number, block in enumerate(blocks)
        if block.role in MESSAGE
        and (not block.speaker or block is blocks[-1])
        and words[number] <= _LONGEST_BOILERPLATE
        if is_boilerplate(block.text)
    ]
    before = [0, *accumulate(words)]
    if sum(words[number] for number in found) <= _TOPIC_SHARE * before[-1]:
        yield from ((number, Role.BOILERPLATE) for number in found)
        # A web page that was saved as text ends in its footer, which starts with such a line.
        room = min(_LONGEST_END_SECTION, _FOOTER_SHARE * before[-1])
        if footer := next((n for n in found if not blocks[n].pages and before[-1] - before[n] <= room), None):
            yield from ((number, Role.BOILERPLATE) for number in range(footer, len(blocks)))


def _sections(blocks: list[Block]) -> Roles:
    """The text under headings such as "Acknowledgements"."""
    starts = [number for number, block in enumerate(blocks) if block.role is Role.HEADING]
    if not starts:
        return
    total, before = sum(map(_words, blocks)), sum(map(_words, blocks[: starts[0]]))
    times = Counter(blocks[start].text for start in starts)
    for start, stop in zip(starts, [*starts[1:], len(blocks)], strict=False):
        title, words = heading_title(blocks[start]), sum(map(_words, blocks[start:stop]))
        is_last = before >= _THE_END * total and times[blocks[start].text] < _FEWEST_OF_A_SERIES
        at_end = is_last and words <= _LONGEST_END_SECTION and _ASIDE_AT_THE_END.fullmatch(title)
        is_minor = words <= min(_LONGEST_ASIDE_SECTION, _TOPIC_SHARE * total)
        if _WARNING.fullmatch(title):
            yield from ((number, Role.BOILERPLATE) for number in _warning_in(blocks, range(start + 1, stop)))
        elif (at_end or (is_minor and _ALWAYS_ASIDE.fullmatch(title))) and not _is_a_rule(title, blocks[start:stop]):
            # The text may follow a list of contents or of key words without a heading of its own.
            is_list = re.search(r"(?i)contents|words", title)
            for number in range(start + 1, stop):
                if is_list and is_finished(blocks[number].text) and is_prose_paragraph(blocks[number].text):
                    break
                # A heading in a margin or in a run of small print does not reach into the text beside it.
                if (own := blocks[start + 1].font) and (font := blocks[number].font) and font.size > own.size:
                    break
                yield number, Role.CONTENTS if "ontents" in title.lower() else Role.BOILERPLATE
        before += words


def _is_a_rule(title: str, section: list[Block]) -> bool:
    return _MAY_BE_A_TOPIC.search(title) is not None and any(_OBLIGES.search(block.text) for block in section)


def _warning_in(blocks: list[Block], section: range) -> range:
    """The part of a section that warns. A report may discuss such statements, and news may follow the warning."""
    text = collapse(" ".join(blocks[number].text for number in section))
    if not ("differ materially" in text and _WARNS.search(text)):
        return range(0)
    last = max((n for n in section if blocks[n].list_item or _WORDS_OF_WARNING.search(blocks[n].text)), default=0)
    return range(section.start, last + 1)


def _chart_notes(blocks: list[Block]) -> Roles:
    """The list under the word "Notes" at the foot of a chart or table."""
    in_notes = is_a_list = False
    for number, (before, block) in enumerate(pairwise(blocks), 1):
        if _NOTES.fullmatch(block.text) and before.role in (Role.CAPTION, Role.TABLE, Role.LABEL):
            in_notes = True
            yield number, Role.LABEL
        elif in_notes:
            is_first = _NOTES.fullmatch(before.text) is not None
            # A list that starts further on than at 1 is the text's own.
            is_a_list = (is_a_list and not is_first) or (block.list_item and not _LATER_ITEM.match(block.text))
            is_note = is_first or block.role is not Role.PROSE or (is_a_list and block.list_item)
            if in_notes := is_note and block.role is not Role.HEADING:
                yield number, Role.CAPTION


def _names(blocks: list[Block]) -> Roles:
    """Attendees, parties and addresses: names between commas, and no verb."""
    heading_styles = cache(partial(_large_heading_styles, blocks))  # which few documents need
    for number, block in enumerate(blocks):
        text, commas = block.text, block.text.count(",")
        if not commas or block.role not in MESSAGE or block.level is not None or block.speaker or text[-1] == ":":
            continue
        if _RUNNING_WORDS.search(text) or has_verb(text) or (is_finished(text) and _CLAUSE_OF_NAMES.match(text)):
            continue
        # One comma also stands in many a title and short sentence.
        is_list = commas > 1 or text.count("(") > 1 or (block.role is Role.PROSE and not is_finished(text))
        words = _WORD.findall(text)
        are_names = len(words) >= _FEWEST_NAMES and sum(map(_is_name, words)) >= _NAME_CAPITALS * len(words)
        if not (is_list and are_names and function_word_share(text) < _NAME_FUNCTION_WORDS):
            continue
        is_a_title = block.role is Role.HEADING and (block.font in heading_styles() or _is_numbered_in_bold(block))
        if not is_a_title or block.page_at(0) == 1:
            yield number, Role.NAMES


def _is_numbered_in_bold(block: Block) -> bool:
    return block.font is not None and block.font.bold and NUMBERED_HEADING.match(block.text) is not None


def _large_heading_styles(blocks: list[Block]) -> set[Font]:
    """Those that several headings without a comma have. "Roles, Duties, and Pay" in such a type is one more."""
    size = median([block.font.size for block in blocks if block.font and block.role is Role.PROSE] or [0])
    fonts = Counter(block.font for block in blocks if block.role is Role.HEADING and "," not in block.text)
    return {font for font, count in fonts.items() if font and count > 1 and font.size > size + 1}


def _lists_of_names(blocks: list[Block]) -> Roles:
    """A long list with a name on each line, as of the bodies that were consulted."""
    for is_list, group in groupby(enumerate(blocks), key=lambda one: one[1].list_item):
        items = dict(group)
        if is_list and len(items) >= _FEWEST_LISTED_NAMES:
            words = [word for item in items.values() for word in _WORD.findall(item.text)]
            says_something = any(is_finished(item.text) or has_verb(item.text) for item in items.values())
            if not says_something and sum(map(_is_name, words)) >= _NAME_CAPITALS * len(words):
                yield from ((number, Role.NAMES) for number in items)


def _is_name(word: str) -> bool:
    return word[0].isupper() and _ACRONYM.fullmatch(word) is None
