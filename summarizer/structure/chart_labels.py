"""Telling a typeset page's headings from a chart's labels, which stand out just as much."""

from collections import Counter
from collections.abc import Iterator

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Block, Font, Role
from summarizer.structure.title_page import TITLE_SIZE
from summarizer.structure.wording import NUMBERED_HEADING, opens_in_lower_case

_LONGEST_SCRAP = 8  # characters


def without_chart_labels(blocks: list[Block], body: Font) -> list[Block]:
    """A heading stands above text that starts afresh. A type whose lines mostly do not is that of a chart's labels."""
    below = dict(_blocks_below_headings(blocks))
    heads: dict[int, bool] = {}
    votes: Counter[Font | None] = Counter()
    for number, following in below.items():
        heads[number] = heads.get(number + 1, True) if following.role is Role.HEADING else _starts_afresh(following)
        votes[blocks[number].font] += 1 if heads[number] else -1
    faces = {body.face} | {font.face for number, does in heads.items() if does and (font := blocks[number].font)}

    def is_label(block: Block, following: Block) -> bool:
        on_its_page = following.pages == block.pages
        if following.role is Role.PROSE and not on_its_page:  # it stands in the middle of a sentence
            return True
        font = block.font or body
        is_large = font.size > TITLE_SIZE * body.size and " " in block.text
        if is_large and (font.face in faces or block.page_at(0) == 1):
            return False
        is_outvoted = votes[block.font] <= 0 and not NUMBERED_HEADING.match(block.text)
        return is_outvoted or (following.role is Role.LABEL and on_its_page)

    doubted = (number for number, does in heads.items() if not does and blocks[number].level is None)
    labels = {number for number in doubted if is_label(blocks[number], below[number])}
    return [block.as_role(Role.LABEL) if number in labels else block for number, block in enumerate(blocks)]


def _blocks_below_headings(blocks: list[Block]) -> Iterator[tuple[int, Block]]:
    """From the last heading to the first: its number, and the next block of the text."""
    following = Block("", Role.FRAGMENT)
    for number, block in reversed(list(enumerate(blocks))):
        if block.role is Role.HEADING:
            yield number, following
        if block.role not in (Role.RUNNING_HEADER, Role.FOOTNOTE):
            following = block.as_role(Role.LABEL) if _is_a_scrap(block) else block


def _is_a_scrap(block: Block) -> bool:
    is_short = len(block.text) < _LONGEST_SCRAP
    return block.role is Role.PROSE and is_short and not (block.list_item or is_finished(block.text))


def _starts_afresh(block: Block) -> bool:
    return block.role in (Role.PROSE, Role.BIBLIOGRAPHY) and not opens_in_lower_case(block.text)
