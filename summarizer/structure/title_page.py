"""The title of a typeset document, and the journal's name and the authors' names around it."""

import re
from collections import Counter
from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.languages.dictionary import english_words
from summarizer.languages.figures import DATE
from summarizer.structure.blocks import MESSAGE, Block, Font, Role
from summarizer.structure.headings import may_be_the_title, stated_subject
from summarizer.structure.layout import LineGroup
from summarizer.structure.spacing import SAME_SIZE
from summarizer.structure.wording import NUMBERED_HEADING, has_verb, is_prose_paragraph

TITLE_SIZE = 1.15  # of the body's size
_SHORTEST_TITLE, _LONGEST_TITLE = 3, 45  # words
_TITLE_PAGES = 2
_NAMES = re.compile(r"[A-Z]\S+ [A-Z]\S+(?:,| and| et| und| &) [A-Z]\S+ [A-Z]|[a-z] [A-Z]\. [A-Z]|Department of")
_ONE_NAME = re.compile(r"[A-Z][\w.-]+(?: [A-Z][\w.'’-]*)? [A-Z][\w'’-]+")
_FEWEST_HEADINGS = 4
_AFFILIATION = re.compile(r"\S@\w|Universi|Institut")


def title_of(blocks: list[Block], body: Font, declared: str) -> str | None:
    """The file's own title, if its first pages print it; or the subject that it states; or its largest heading."""
    opening = [block for block in blocks if (block.page_at(0) or 0) <= _TITLE_PAGES]
    letters = _letters(declared)
    is_usable = len(declared.split()) >= _SHORTEST_TITLE and not declared.startswith("arXiv:")  # which is its stamp
    if is_usable and letters in _letters(" ".join(block.text for block in opening)):
        return next((block.text.rstrip(" _") for block in opening if _letters(block.text) == letters), declared)
    return stated_subject(opening) or _largest_heading([one for one in opening if one.page_at(0) == 1], body)


def _largest_heading(blocks: list[Block], body: Font) -> str | None:
    """One that is more than a logo. A title may be too long to have passed for a heading."""
    numbered = Counter(block.font for block in blocks if NUMBERED_HEADING.match(block.text))
    large = [
        (block.font.size, block.text)
        for block in blocks
        if block.role in (Role.HEADING, Role.LABEL) or (block.role is Role.PROSE and _may_be_a_title(block.text))
        if block.font and block.font.size > TITLE_SIZE * body.size and may_be_the_title(block)
        if numbered[block.font] <= 1 or not NUMBERED_HEADING.match(block.text)  # or it is one of the sections
    ]
    large = [(size, text) for size, text in large if len(text.split()) >= _SHORTEST_TITLE] or large
    # A journal's name may be set a shade larger, but the file draws the title first.
    least = (1 - SAME_SIZE) * max((size for size, _ in large), default=0)
    first = next((size for size, _ in large if size >= least), None)
    # Of several lines in that very size, the short ones are a date or a series' name.
    lines = (text.rstrip(" _") for size, text in large if size == first)
    return max(lines, key=lambda text: (not text[:1].islower(), len(text)), default=None)


def _may_be_a_title(text: str) -> bool:
    return not (is_finished(text) or has_verb(text)) and len(text.split()) <= _LONGEST_TITLE


def without_masthead(blocks: list[Block], groups: list[LineGroup], title: str | None) -> list[Block]:
    """What is printed over the title but drawn after the text has begun, and the names under it, head nothing."""
    start = next((number for number, block in enumerate(blocks) if block.text == title), None)
    if start is None:
        return blocks
    marked, top, has_begun = list(blocks), groups[start].lines[0], False
    fonts = Counter(block.font for block in blocks if block.role is Role.HEADING and not DATE.fullmatch(block.text))
    if blocks[start].role is Role.PROSE and _may_be_a_title(blocks[start].text):
        marked[start] = replace(blocks[start], role=Role.HEADING)
    for number in range(start + 1, len(blocks) - 1):
        block, following, group = blocks[number], blocks[number + 1], groups[number]
        if group.page != groups[start].page:
            break
        last = group.lines[-1]
        if has_begun and last.baseline > top.baseline and last.left < top.right and top.left < last.right:
            marked[number] = replace(block, role=Role.RUNNING_HEADER, level=None)
        elif (number == start + 1 and _names_the_author(block, following, fonts)) or (
            not has_begun and block.role is Role.HEADING and _is_byline(block, following, fonts)
        ):
            marked[number] = replace(block, role=Role.AUTHORS, level=None)
        has_begun = has_begun or (block.role is Role.PROSE and is_prose_paragraph(block.text))
    return marked


def _is_byline(heading: Block, following: Block, fonts: Counter[Font | None]) -> bool:
    """It stands over an affiliation, or it lists names in a light type that heads nothing else."""
    if (following.role is not Role.PROSE or not is_finished(following.text)) and _AFFILIATION.search(following.text):
        return True
    is_light = heading.font is not None and not heading.font.bold
    return heading.level is None and is_light and fonts[heading.font] == 1 and bool(_NAMES.search(heading.text))


def _names_the_author(block: Block, following: Block, fonts: Counter[Font | None]) -> bool:
    """It is one name, or names in a light type that heads nothing else, with a date under them in that same type."""
    if _is_one_name(block, fonts):
        return True
    is_light = block.level is None and block.font is not None and not block.font.bold
    if not (is_light and fonts[block.font] <= 1 and block.text.istitle()):
        return False
    if DATE.fullmatch(following.text):
        return following.font == block.font and _ONE_NAME.fullmatch(block.text) is not None
    date = DATE.search(block.text)
    return (
        date is not None and date.end() == len(block.text) and _ONE_NAME.match(block.text[: date.start()]) is not None
    )


def _is_one_name(block: Block, fonts: Counter[Font | None]) -> bool:
    """It is in a light type that no heading has, though the text has headings."""
    is_light = block.role in MESSAGE and block.font is not None and not block.font.bold
    is_unlike_them = fonts[block.font] == (block.role is Role.HEADING) and fonts.total() >= _FEWEST_HEADINGS
    may_be_one = block.level is None and is_light and is_unlike_them and _ONE_NAME.fullmatch(block.text) is not None
    return may_be_one and not english_words().issuperset(block.text.lower().split())


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
