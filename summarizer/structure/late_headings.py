"""Headings and paragraphs that the file draws after what follows them, as slides, browsers and layout programs do."""

from functools import partial
from itertools import takewhile

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import LIST_START, Role
from summarizer.structure.layout import HEADING_SIZE, SMALL_SIZE, LineGroup, Placed
from summarizer.structure.wording import opens_in_lower_case
from summarizer.structure.wrapping import runs_on

_WIDEST_GAP = 4  # ems between the baselines of two blocks that follow each other


def with_late_blocks_in_place(page: list[Placed], earlier: list[Placed], body_size: float) -> list[Placed]:
    """Each goes before the block that stands flush under it, unless that would part a sentence."""
    placed = list(page)
    for late in filter(partial(_is_running_text, size=body_size), reversed(page[1:])):
        number = next(number for number, one in enumerate(placed) if one is late)
        place = next((at for at, one in enumerate(placed[:number]) if _follows(one, late, body_size)), None)
        if place is not None and not _parts_a_sentence(placed[place - 1] if place else None, late, earlier):
            placed.insert(place, placed.pop(number))
    return placed


def _is_running_text(one: Placed, size: float) -> bool:
    """Smaller type is that of a figure's title or notes, which must stay with the figure."""
    block, group = one
    return block.role in (Role.HEADING, Role.PROSE) and group.size > SMALL_SIZE * size


def _follows(lower: Placed, upper: Placed, body_size: float) -> bool:
    if not _is_running_text(lower, body_size):
        return False
    above, below = upper[1].lines[-1], lower[1].lines[0]
    is_under = 0 < above.baseline - below.baseline < _WIDEST_GAP * max(above.size, below.size)
    return is_under and upper[1].shares_its_margin(lower[1]) and not (above.cell or below.cell)


def _parts_a_sentence(before: Placed | None, late: Placed, earlier: list[Placed]) -> bool:
    """At the top of a page, a paragraph may be the very rest of the sentence."""
    if before is None:
        return late[0].role is Role.HEADING and _ends_in_a_sentence(earlier)
    return _ends_in_a_sentence([before])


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
