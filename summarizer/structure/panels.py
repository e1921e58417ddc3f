"""Panels: text on a ground or in a frame of its own, which stands beside the flow of its page."""

from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import MESSAGE, Block, Font, Role
from summarizer.structure.layout import LineGroup, Placed
from summarizer.structure.lines import Area, Page
from summarizer.structure.wording import NUMBERED_HEADING

_LOOK_BACK = 200  # blocks
_LARGEST_TYPE = 1.5  # of the body's size; a larger heading on a ground opens a chapter
_MOST_OF_A_PAGE = 0.6  # of its prose; a frame with more is the page's own


def with_panels(own: list[Placed], page: Page, earlier: list[Placed], body: Font) -> list[Placed]:
    """A page's blocks, each with its panel. That is numbered by its first block, among all of the document's."""
    panels: dict[int, int] = {}
    opening = next((number for number, (block, _) in enumerate(own) if block.role in MESSAGE), -1)
    unframed = (one for one in own if _heads_the_flow(one) and not any(_holds(frame, one[1]) for frame in page.frames))
    of_the_flow = {_look(group) for _, group in (*filter(_heads_the_flow, earlier[-_LOOK_BACK:]), *unframed)}
    for frame in sorted(page.frames, key=lambda frame: frame.top - frame.bottom):  # an outer one takes in the inner
        inside = {number: one for number, one in enumerate(own) if _holds(frame, one[1])}
        if any(_opens_a_section(*one, of_the_flow, body) for one in inside.values()):
            continue
        if opening in inside and (panel := _panel_that_goes_on(earlier, *own[opening])):
            panels |= dict.fromkeys(inside, panel)
        elif _is_a_panel(list(inside.values()), own):
            panels |= dict.fromkeys(inside, len(earlier) + min(inside) + 1)
    return [(replace(block, panel=panels[n]) if n in panels else block, group) for n, (block, group) in enumerate(own)]


def _holds(frame: Area, group: LineGroup) -> bool:
    return all(frame.holds(line.left + 1, line.baseline) and line.right - 1 < frame.right for line in group.lines)


def _heads_the_flow(placed: Placed) -> bool:
    return placed[0].role is Role.HEADING and not placed[0].panel


def _look(group: LineGroup) -> tuple[Font, int]:
    return group.font, round(group.lines[0].left)


def _opens_a_section(block: Block, group: LineGroup, of_the_flow: set[tuple[Font, int]], body: Font) -> bool:
    """Whether it is very large, or a heading that has a number, or the type and the margin of the text's own."""
    return group.size > _LARGEST_TYPE * body.size or (
        block.role is Role.HEADING and (_look(group) in of_the_flow or NUMBERED_HEADING.match(block.text) is not None)
    )


def _panel_that_goes_on(earlier: list[Placed], opening: Block, group: LineGroup) -> int | None:
    """That which the end of the page before has cut, if this one opens with prose at its margin."""
    prose = [one for one in earlier[-_LOOK_BACK:] if one[0].role is Role.PROSE]
    cut = [one for one in prose if one[1].page == group.page - 1 and not is_finished(one[0].text)]
    last = next((block for block, its in reversed(cut + prose[-1:]) if its.shares_its_margin(group)), None)
    return last.panel if last and opening.role is Role.PROSE else None


def _is_a_panel(inside: list[Placed], page: list[Placed]) -> bool:
    """It says something, as a banner or a chart's frame does not, and it is not the page's own frame."""
    says = any(block.role is Role.PROSE and (is_finished(block.text) or group.lines[1:]) for block, group in inside)
    return says and _prose(inside) < _MOST_OF_A_PAGE * _prose(page)


def _prose(placed: list[Placed]) -> int:
    return sum(len(block.text) for block, _ in placed if block.role is Role.PROSE)
