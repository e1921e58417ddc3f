"""Telling headings from what only looks like one. No section is better than a wrong one."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from typing import TypeVar

from summarizer.languages.characters import collapse, is_finished
from summarizer.structure.blocks import MESSAGE, Block, Font, Role
from summarizer.structure.credits import with_bylines, with_credits, without_pull_quotes
from summarizer.structure.run_in import is_run_in
from summarizer.structure.sections import heading_title
from summarizer.structure.wording import (
    CAPTION,
    NUMBERED_HEADING,
    is_prose_paragraph,
    is_statement,
    names_a_section,
    opens_with_a_small_word,
    reads_as_text,
    reads_as_words,
)
from summarizer.structure.wrapping import runs_on

T = TypeVar("T")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_STATE = (
    r"A[KLRZ]|C[AOT]|D[CE]|D\.C\.|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]"
    r"|W[AIVY]"
)
_DATE = re.compile(rf"(?i)(?:\w+day,?\s)?(?:\d{{1,2}}\s)?{_MONTH}[\s\d,–-]+\d{{4}}|\d\d?([./-])\d\d?\1\d{{4}}")
_NO_HEADING = re.compile(
    r"""\W*(?:[^\W\d_]\W+){0,3}[^\W\d_]?\W*|\(.*\)|\[.*\]                 # a figure's panels, or its unit
    |.*\bcontinued\W*|.*\(cont(?:'d|\.)?\)|continued\s(?:on|from)\s.*\bpage\b.*  # a table or a story that goes on
    |(?:(?:case|docket|civil\saction)\s)?nos?\.\s?[\d:].*|\[docket.*|\d+\slanguages
    |(?:sources?|credit|photo|image|key\s?words)\s?:.*|[:.]{1,2}\s?\w+:.*|.*(?:https?://|www\.|\S@\w).*
    |(?:theorem|lemma|corollary|proposition|definition|remark|assumption)\s[A-Z]?[\d.]+(?:\s\(.*\))?\.?|proof\.
    |(?:story\scontinues\s\w+\s(?:this\s)?)?advertisement
    |(?:table\sof\s)?contents|[_\W]*(?:decided|argued|submitted|filed|dated?|issued)\s?:\s.*\d{4}[_\W]*
    |(?:watch|listen|download|read\smore|learn\smore|skip\sto|back\sto|click)\b(?:.{0,30}|:.*)""",
    re.I | re.X | re.S,
)
# These may be real headings too, so a file that declares one is believed.
_FIELD = re.compile(
    rf"""(?:memorandum\s)?(?:to|for|from|through|cc|subject|re|title|(?:\w+\s)?date|due|status|(?:\w+\s)?editor|ref\.?
        |authors?|main\sarticles?|see\salso|next\srelease|appealed\sfrom)\s?:\s.*
    |to|from|date|due|subject|version\s\d[\d.]*  # of a form
    |(?:last\s)?(?:updated|revised|published|modified|received|accepted)(?:\sdate|\son)?\W+(?:\d{{1,2}}\s)?{_MONTH}[\s\d,]+
    |.*,\s(?-i:{_STATE})\s\d{{5}}\b.*  # an address
    |\d{{1,2}}[:.]\d\d\s?[ap]\.?m\b\.?(?:\s\w{{2,4}})?|</?\w+>                                   # a time, or a tag
    |(?:.*\b\d{{4}}\b.*\s)?[0-2]\d:[0-5]\d\b.*|.*\b(?:released|updated)\s\d.*  # a stamp""",
    re.I | re.X | re.S,
)
_CALLOUT = re.compile(
    r"(?i)(?:note|tip|hint|warning|caution|important|danger|attention|anmerkung|hinweis|tipp|warnung|achtung|wichtig"
    r"|remarque|astuce|avertissement|nota|aviso|advertencia|importante|suggerimento|avvertimento|attenzione)"
    r":?"
)
_ITEM = re.compile(r"(\d{1,2})\.? [A-Z][^\d]{3,80}")
_CHART_NUMBER = re.compile(r"(?i)(?:chart|figure|table) \d+\.?")
_ADDRESSING = re.compile(r"(?i)(?:memorandum\b|(?:to|from|re|authors?):)")
_PANELS = re.compile(r"(?![IVX]+$)[A-Z]{2,3}")
_SIGNS = re.compile(
    r"[={}^\\¦∆∂∑∫√]|<-|\|\S|^>|^\d+: [a-z]|,$|^[+<] | \+ .*[(/]|[~¼] |~\w|ð\w*Þ"
)  # of a formula, of code, or of a line that goes on
# It has signs of its own, and no longer word than "xmin".
_FORMULA = re.compile(r"(?!.*[^\W\d\U0001d400-\U0001d7ff]{5}).*(?:\b[a-z]\(|[∼∗\U0001d400-\U0001d7ff]|−\D)")
_A_WORD = re.compile(r"[^\W\d_]{3}|[A-Z] ?[A-Z]|Q\d|[^\x00-\u052f\u2000-\u2bff]{2}")
_FIRST_SECTION = re.compile(r"\d{1,2}(?:\.[\d ]|$)|[01] |(?i:abstract|introduction)\W*$")
_SUBJECT = re.compile(r"(?i:subject|title|re):\s+([^:]{12,200}(?::[^:]{12,200})?)")
_LONG_TITLE, _LONGEST_PLAIN_HEADING = 10, 5  # words
_LONGEST_HEAD, _LONGEST_ADDRESSING = 20, 10  # blocks
_FEWEST_OF_A_FIELD = 3
_SMALL = 0.82  # of the text's size
_FEWEST_MARKED, _FEWEST_DECLARED, _MARKED_SHARE = 2, 5, 0.25  # of all headings
_NO_TEXT = (Role.HEADING, Role.RUNNING_HEADER, Role.FOOTNOTE)
_CELLS = (Role.TABLE, Role.LABEL, Role.NAVIGATION, Role.FRAGMENT)
_LONGEST_STACK = 3  # headings in a row, as a part, a chapter and a section; more are a menu or a list


def true_headings(blocks: list[Block], title: str | None) -> list[Block]:
    """The blocks, with every false heading as a label. Those that the file declares are trusted further."""
    marked, fields, date = [], _recurring_fields(blocks) | _labels_of_boxes(blocks), _dateline(blocks)
    for is_heading, group in groupby(_with_rows_that_head(blocks), key=lambda block: block.role is Role.HEADING):
        run = list(group)
        in_menu = is_heading and sum(block.level is None and not block.font for block in run) > _LONGEST_STACK
        for before, block in pairwise([Block(""), *run]):
            if is_heading and any(_CHART_NUMBER.fullmatch(one.text) for one in (before, block)):  # or the name under it
                marked.append(replace(block, role=Role.CAPTION))
                continue
            unproven = block.level is None and block is not run[-1] and not (block.font and block.font.bold)
            is_a_field = block.level is None and block.text in fields
            is_none = is_heading and ((in_menu and unproven) or is_a_field or block is date or _reads_as_none(block))
            if is_none and heading_title(block) != title:
                block = replace(block, role=Role.LABEL)
            marked.append(block)
    marked = _without_unmarked_headings(_without_small_headings(_without_lists(_without_addressees(marked))), title)
    return with_credits(with_bylines(without_pull_quotes(_without_interruptions(marked))))


def _dateline(blocks: list[Block]) -> Block | None:
    """The only heading that is a date, if it stands above all the text. It dates the text, and is no entry of a log."""
    dates = [n for n, one in enumerate(blocks) if one.role is Role.HEADING and _DATE.fullmatch(heading_title(one))]
    if len(dates) != 1 or any(map(is_running_text, blocks[: dates[0]])):
        return None
    date, *rest = blocks[dates[0] :]
    has_siblings = any(one.level == date.level and is_running_text(text) for one, text in pairwise(rest))
    return None if has_siblings else date


def _recurring_fields(blocks: list[Block]) -> set[str]:
    """Where a label recurs, as "Action:" does in minutes, it and its like hold for one paragraph and no further."""
    labels = Counter(block.text for block in blocks if is_run_in(block) and block.text.endswith(":"))
    return set(labels) if max(labels.values(), default=0) >= _FEWEST_OF_A_FIELD else set()


def _labels_of_boxes(blocks: list[Block]) -> set[str]:
    """A word such as "Warning" holds for its box alone. One that stands once, in the type of others, is a topic."""
    headings = [block for block in blocks if block.role is Role.HEADING]
    times = Counter(block.text for block in headings if _CALLOUT.fullmatch(block.text))
    fonts = {block.font for block in headings if block.text not in times}
    return {one.text for one in headings if times[one.text] > 1 or (one.text in times and one.font not in fonts)}


def _with_rows_that_head(blocks: list[Block]) -> list[Block]:
    """Minutes are often a table, in which a bold, numbered row stands above the paragraphs on each item."""
    items = {
        number: int(found[1])
        for number, block in enumerate(blocks)
        if block.role is Role.TABLE and block.font and block.font.bold and (found := _ITEM.fullmatch(block.text))
        if any(one.role is Role.PROSE for one in blocks[number + 1 : number + _LONGEST_STACK])
    }
    in_turn = any(items[later] > items[one] and later > one + 1 for one, later in pairwise(items))
    return [
        block.as_role(Role.HEADING) if in_turn and number in items else block for number, block in enumerate(blocks)
    ]


def _without_addressees(blocks: list[Block]) -> list[Block]:
    """The lines between a memorandum's "To:" and its "Subject:" are names and posts."""
    marked = list(blocks)
    for start in (number for number, block in enumerate(blocks) if block.text[:3].lower() == "to:"):
        lines = takewhile(lambda one: not is_running_text(one), blocks[start : start + _LONGEST_ADDRESSING])
        count = next((n for n, one in enumerate(lines) if one.text.lower().startswith("subject:")), 0)
        for number, block in enumerate(blocks[start : start + count], start):
            if block.role is Role.HEADING and block.level is None:
                marked[number] = block.as_role(Role.LABEL)
    return marked


def _without_interruptions(blocks: list[Block]) -> list[Block]:
    """A line between the two halves of a sentence heads nothing."""
    marked = list(blocks)
    for number, (before, block, after) in enumerate(zip(blocks, blocks[1:], blocks[2:], strict=False), 1):
        if block.role is Role.HEADING and block.level is None and before.role is after.role is Role.PROSE:
            is_between = opens_with_a_small_word(after.text) and runs_on(before.text, after.text)
            marked[number] = block.as_role(Role.LABEL) if is_between and block.font == before.font else block
    return marked


def _without_lists(blocks: list[Block]) -> list[Block]:
    """Many headings in a row in one type are the lines of a list, such as of findings or of names."""

    def type_of_heading(block: Block) -> Font | None:
        if block.role is not Role.HEADING or block.level is not None:
            return None
        return None if NUMBERED_HEADING.match(block.text) or _FIRST_SECTION.fullmatch(block.text) else block.font

    marked: list[Block] = []
    for font, group in groupby(blocks, key=type_of_heading):
        run = list(group)
        marked += map(_as_list_line, run) if font and len(run) > _LONGEST_STACK else run
    return marked


def _as_list_line(block: Block) -> Block:
    is_finding = is_statement(block.text) and reads_as_words(block.text)
    return replace(block, role=Role.PROSE if is_finding else Role.LABEL)


def _without_small_headings(blocks: list[Block]) -> list[Block]:
    """A heading in much smaller type than the running text heads a note in the margin, and none of that text."""
    body = _commonest(blocks, _size) or 0
    marked, holds_text = list(blocks), False
    for number, block in reversed(list(enumerate(blocks))):
        if block.role is not Role.HEADING:
            holds_text = holds_text or (block.role is Role.PROSE and _size(block) == body)
        elif holds_text and block.level is None and 0 < _size(block) < _SMALL * body and not block.text.isupper():
            marked[number] = replace(block, role=Role.LABEL)
        else:
            holds_text = False
    return marked


def _without_unmarked_headings(blocks: list[Block], title: str | None) -> list[Block]:
    """Where an author marks headings, a line in the text's own type is one only between paragraphs of that text."""
    body = _commonest(blocks, lambda block: block.font)
    headings = {n: one for n, one in enumerate(blocks) if one.role is Role.HEADING and heading_title(one) != title}
    plain = [number for number, block in headings.items() if block.level is None and block.font == body]
    if len(headings) - len(plain) < max(_FEWEST_MARKED, _MARKED_SHARE * len(headings)):
        return blocks
    declared = sum(one.level is not None for one in headings.values())
    are_declared = declared >= max(_FEWEST_DECLARED, _MARKED_SHARE * len(headings))
    marked = list(blocks)
    for number in plain:
        following = next(
            (one for one in blocks[number + 1 : number + _LONGEST_STACK + 1] if one.role not in _NO_TEXT), None
        )
        heads_text = following is not None and following.role is Role.PROSE and reads_as_text(following.text)
        if are_declared and _is_a_line_of_text(blocks[number]):
            marked[number] = blocks[number].as_role(Role.PROSE)
        elif not names_a_section(blocks[number].text) and (not heads_text or marked[number - 1].role in _CELLS):
            marked[number] = blocks[number].as_role(Role.LABEL)
    return marked


def _is_a_line_of_text(block: Block) -> bool:
    """On a typeset page. A short or a numbered one may be a heading that is only underlined."""
    is_long = block.text.count(" ") >= _LONGEST_PLAIN_HEADING
    return bool(_size(block)) and is_long and reads_as_words(block.text) and not re.match(r"\d+\.\d", block.text)


def _commonest(blocks: list[Block], trait: Callable[[Block], T]) -> T | None:
    """The value that most of the prose has."""
    characters: Counter[T] = Counter()
    for block in blocks:
        if block.role is Role.PROSE:
            characters[trait(block)] += len(block.text)
    return max(characters, key=characters.__getitem__, default=None)


def _size(block: Block) -> float:
    return block.font.size if block.font else 0


def opening_title(blocks: Sequence[Block]) -> str | None:
    """The subject that a text states at its head, or the heading that opens it, unless that is its first section."""
    first = next((block for block in blocks if block.role in MESSAGE), None)
    title = heading_title(first) if first and first.role is Role.HEADING and may_be_the_title(first) else None
    return stated_subject(blocks) or title


def may_be_the_title(heading: Block) -> bool:
    """A date, a caption or the heading of a numbered section is none, however large."""
    name = heading_title(heading)
    is_scrap = len(name.split()) < _LONG_TITLE and _reads_as_none(heading)
    return not (is_scrap or _FIRST_SECTION.match(name) or CAPTION.match(name))


def stated_subject(blocks: Sequence[Block]) -> str | None:
    """What follows "Subject:" or "Title:" at the head of a memorandum, which also says whom it is from or to."""
    head = [block.text for block in takewhile(lambda block: not is_running_text(block), blocks[:_LONGEST_HEAD])]
    subjects = (collapse(found[1]) for found in map(_SUBJECT.fullmatch, head) if found)
    return next(subjects, None) if any(map(_ADDRESSING.match, head)) else None


def is_running_text(block: Block) -> bool:
    """Whether it is a paragraph of sentences, which no cover or letterhead has."""
    return block.role is Role.PROSE and is_finished(block.text) and is_prose_paragraph(block.text)


def _reads_as_none(heading: Block) -> bool:
    """A date heads a section only where the file says so, as in a log."""
    name = heading_title(heading)
    if heading.level is None:
        is_scrap = _PANELS.fullmatch(name) or _SIGNS.search(name) or _FORMULA.match(name) or not _A_WORD.search(name)
        if is_scrap or _DATE.fullmatch(name) or _FIELD.fullmatch(name):
            return True
    return bool((name.isascii() or name[2:]) and _NO_HEADING.fullmatch(name))
