"""Headings that the file draws after their text, as slides and many layout programs do."""

from itertools import takewhile

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START, Role
from summarizer.structure.layout import HEADING_SIZE, LineGroup, Placed
from summarizer.structure.wording import opens_in_lower_case
from summarizer.structure.wrapping import runs_on


def with_side_headings_first(page: list[Placed], earlier: list[Placed]) -> list[Placed]:
    """Each heading that is drawn last, in the left margin, goes before the paragraph that starts beside it."""
    late = list(takewhile(lambda one: one[0].role is Role.HEADING, reversed(page)))[::-1]
    placed: list[Placed] = []
    for block, group in page[: len(page) - len(late)]:
        beside = [one for one in late if _is_beside(one[1], group)]
        if beside and not (opens_in_lower_case(block.text) or (not placed and _ends_in_a_sentence(earlier))):
            placed += beside
            late = [one for one in late if one not in beside]
        placed.append((block, group))
    return placed + late


def _is_beside(heading: LineGroup, text: LineGroup) -> bool:
    is_level = abs(heading.lines[0].baseline - text.lines[0].baseline) < heading.size
    return is_level and heading.size >= text.size and max(line.right for line in heading.lines) < text.lines[-1].left


def with_title_first(page: list[Placed], earlier: list[Placed]) -> list[Placed]:
    """A page's blocks, led by its largest heading if that stands above all its prose. Lesser ones may be a chart's."""
    prose = [(number, block, group) for number, (block, group) in enumerate(page) if block.role is Role.PROSE]
    if not prose:
        return page
    first, opening, text = prose[0]
    top = max(group.lines[0].baseline for _, _, group in prose)
    late = [one for one in page[first:] if one[0].role is Role.HEADING and one[1].lines[-1].baseline > top]
    least = max([HEADING_SIZE * text.size, *(group.size for block, group in page if block.role is Role.HEADING)])
    titles = [one for one in late if one[1].size >= least and _is_over(one[1], text)]
    if not titles or opens_in_lower_case(opening.text) or _ends_in_a_sentence(earlier):
        return page
    rest = [one for one in page if not any(one is title for title in titles)]
    height = titles[0][1].lines[0].baseline
    place = next(number for number, (_, group) in enumerate(rest) if group.lines[0].baseline < height)
    return [*rest[:place], *titles, *rest[place:]]


def _ends_in_a_sentence(earlier: list[Placed]) -> bool:
    """Then the page goes on with that sentence, and what stands over it is a running head."""
    last = next((one for one in reversed(earlier) if one[0].role is Role.PROSE), None)
    if last is None or is_finished(last[0].text):
        return False
    block, group = last
    # A list's item needs no full stop, and may fill its line by chance.
    return runs_on(block.text, "A") or (group.fills_last_line and not LIST_START.match(block.text))


def _is_over(heading: LineGroup, text: LineGroup) -> bool:
    return heading.lines[0].left < max(line.right for line in text.lines)
