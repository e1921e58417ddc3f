"""What stands before a document's first paragraph and is neither its title nor its text."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from summarizer.languages.characters import is_finished
from summarizer.languages.figures import DATE
from summarizer.structure.blocks import Block, Role
from summarizer.structure.sections import heading_title, holds
from summarizer.structure.wording import NAMED_SECTION, NUMBERED_HEADING, has_verb, is_prose_paragraph, is_sentence

_LONGEST_COVER = 60  # blocks
_LONGEST_LINE = 60  # words


def cover_lines(blocks: list[Block]) -> Iterator[tuple[int, Role]]:
    """What stands before the first paragraph of running text and is no sentence."""
    prose = [(number, block) for number, block in enumerate(blocks[:_LONGEST_COVER]) if block.role is Role.PROSE]
    first = next((number for number, block in prose if _opens_the_text(block)), 0)
    for number, block in takewhile(lambda one: one[0] < first, prose):
        text = block.text
        leads_in = text.endswith((":", ";", ",", "-", "—")) and (number == first - 1 or blocks[number + 1].list_item)
        in_the_text = block.list_item or block.speaker or leads_in or text.count(" ") >= _LONGEST_LINE
        # Only a printed cover has long lines that are no sentence. On a web page such a line is the lead.
        on_title_page = block.page_at(0) == 1 and blocks[first].page_at(0) != 1
        if not (in_the_text or has_verb(text) or (is_finished(text) and (is_sentence(text) or not on_title_page))) and (
            block.page_at(0) == 1 or not is_prose_paragraph(text)
        ):
            yield number, Role.COVER


def _opens_the_text(block: Block) -> bool:
    """A printed cover may have a sentence, such as a motto. Elsewhere any sentence shows that the text has begun."""
    text = block.text
    return (is_finished(text) and is_prose_paragraph(text) and has_verb(text)) or (
        not block.pages and is_sentence(text)
    )


def without_cover_headings(blocks: list[Block], title: str | None) -> list[Block]:
    """A publisher, a series or a subtitle stands out as a heading does, and would be the section of the whole text."""
    first = next((n for n, one in enumerate(blocks[:_LONGEST_COVER]) if one.role in (Role.PROSE, Role.SPEAKER)), None)
    if title is None or first is None:
        return blocks
    headings = {n: one for n, one in enumerate(blocks) if one.role is Role.HEADING and heading_title(one) != title}
    title_line = next((n for n, one in enumerate(blocks[:first]) if heading_title(one) == title), 0)
    later = [heading for number, heading in headings.items() if number > first]
    marked, kept = list(blocks), list(later)
    for number, heading in reversed([one for one in headings.items() if one[0] < first]):
        on_title_page = heading.page_at(0) == 1 and blocks[first].page_at(0) != 1
        is_declared = heading.level is not None and not heading.pages  # a PDF's tags are often set by looks
        may_head_text = is_declared or (number == first - 1 and not DATE.fullmatch(heading.text))
        is_a_subtitle = not may_head_text and all(holds(heading, one) for one in kept)
        if number < title_line or ((on_title_page or is_a_subtitle) and not _is_like_a_section(heading, later)):
            marked[number] = replace(heading, role=Role.COVER, level=None)
        else:
            kept.append(heading)
    return marked


def _is_like_a_section(heading: Block, later: list[Block]) -> bool:
    has_their_type = heading.font is not None and any(heading.font == one.font for one in later)
    return has_their_type or bool(NAMED_SECTION.fullmatch(heading.text) or NUMBERED_HEADING.match(heading.text))
