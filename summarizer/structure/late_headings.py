"""Headings and paragraphs that the file draws after what follows them, as slides, browsers and layout programs do."""

from collections import defaultdict
from itertools import takewhile

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START, MESSAGE, Role
from summarizer.structure.layout import HEADING_SIZE, SMALL_SIZE, LineGroup, Placed
from summarizer.structure.wording import opens_in_lower_case
from summarizer.structure.wrapping import runs_on

_WIDEST_GAP = 4  # ems between the baselines of two blocks that follow each other


def with_late_blocks_in_place(page: list[Placed], earlier: list[Placed], body_size: float) -> list[Placed]:
    """Each goes before the block that stands flush under it, unless it is a sidebar's or would part a sentence."""
    # Smaller type is that of a figure's title or notes, which must stay with the figure.
    text = {
        number: group
        for number, (block, group) in enumerate(page)
        if block.role in MESSAGE and group.size > SMALL_SIZE * body_size and not group.lines[0].cell
    }
    by_margin = defaultdict(list)
    for number, group in text.items():
        by_margin[round(group.lines[-1].left)].append(number)
    order = list(range(len(page)))
    for late, group in reversed(text.items()):
        under = [other for other in by_margin[round(group.lines[-1].left)] if _stands_under(text[other], group)]
        if under and (place := min(map(order.index, under))) < order.index(late):
            before = [page[order[place - 1]]] if place else earlier
            # At the top of a page, a paragraph may be the very rest of the sentence.
            is_its_rest = not place and page[late][0].role is Role.PROSE and page[order[0]][0].text[0].isupper()
            is_a_sidebar = any(other is not group and _are_level(other, group) for other in text.values())
            if (is_its_rest or not _ends_in_a_sentence(before)) and not is_a_sidebar:
                order.insert(place, order.pop(order.index(late)))
    return [page[number] for number in order]


def _stands_under(lower: LineGroup, upper: LineGroup) -> bool:
    return 0 < upper.lines[-1].baseline - lower.lines[0].baseline < _WIDEST_GAP * max(upper.size, lower.size)


def _are_level(one: LineGroup, other: LineGroup) -> bool:
    top = min(group.lines[0].baseline + group.size / 2 for group in (one, other))
    return top > max(one.lines[-1].baseline, other.lines[-1].baseline)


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
