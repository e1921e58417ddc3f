"""Panels: text on a ground or in a frame of its own, which stands beside the flow of its page."""

from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Font, Role
from summarizer.structure.layout import LineGroup, Placed
from summarizer.structure.lines import Area, Page
from summarizer.structure.wording import NUMBERED_HEADING

_LARGEST_TYPE = 1.5  # of the body's size; a larger heading on a ground opens a chapter
_MOST_OF_A_PAGE = 0.6  # of its prose; a frame with more is the page's own


def with_panels(own: list[Placed], page: Page, earlier: list[Placed], body: Font) -> list[Placed]:
    """A page's blocks, each with its panel. That is numbered by its first block, among all of the document's."""
    panels: dict[int, int] = {}
    opening = next((number for number, (block, _) in enumerate(own) if block.role in (Role.PROSE, Role.HEADING)), -1)
    for frame in sorted(page.frames, key=lambda frame: frame.top - frame.bottom):  # an outer one takes in the inner
        inside = {number: one for number, one in enumerate(own) if _holds(frame, one[1])}
        if opening in inside and own[opening][0].role is Role.PROSE and (panel := _last_panel(earlier)):
            panels |= dict.fromkeys(inside, panel)
        elif _is_a_panel(list(inside.values()), own, body):
            panels |= dict.fromkeys(inside, len(earlier) + min(inside) + 1)
    return [(replace(block, panel=panels[n]) if n in panels else block, group) for n, (block, group) in enumerate(own)]


def _holds(frame: Area, group: LineGroup) -> bool:
    return all(frame.holds(line.left + 1, line.baseline) and line.right - 1 < frame.right for line in group.lines)


def _last_panel(earlier: list[Placed]) -> int | None:
    """That in which the page before ends, and which may go on."""
    return next((block.panel for block, _ in reversed(earlier) if block.role is Role.PROSE), None)


def _is_a_panel(inside: list[Placed], page: list[Placed], body: Font) -> bool:
    """It says something, as a banner or a chart's frame does not, and it is not the opening of a section."""
    if not any(block.role is Role.PROSE and (is_finished(block.text) or group.lines[1:]) for block, group in inside):
        return False
    opens_a_section = any(
        group.size > _LARGEST_TYPE * body.size or (block.role is Role.HEADING and NUMBERED_HEADING.match(block.text))
        for block, group in inside
    )
    return not opens_a_section and _prose(inside) < _MOST_OF_A_PAGE * _prose(page)


def _prose(placed: list[Placed]) -> int:
    return sum(len(block.text) for block, _ in placed if block.role is Role.PROSE)
