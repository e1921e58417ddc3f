"""Panels: text on a ground or in a frame of its own, which stands beside the flow of its page."""

from collections.abc import Sequence
from dataclasses import replace

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Font, Role
from summarizer.structure.layout import LineGroup, Placed
from summarizer.structure.lines import Area

_LARGEST_TYPE = 1.5  # of the body's size; a larger heading on a ground opens a chapter
_MOST_OF_A_PAGE = 0.6  # of its prose; a frame with more is the page's own


def with_panels(page: list[Placed], frames: Sequence[Area], body: Font) -> list[Placed]:
    """A page's blocks, with those marked that stand in a panel."""
    marked: set[int] = set()
    for frame in frames:
        inside = {number: one for number, one in enumerate(page) if _holds(frame, one[1])}
        if _is_a_panel(list(inside.values()), page, body):
            marked.update(inside)
    return [(replace(block, in_panel=True) if n in marked else block, group) for n, (block, group) in enumerate(page)]


def _holds(frame: Area, group: LineGroup) -> bool:
    return all(frame.holds(line.left + 1, line.baseline) and line.right - 1 < frame.right for line in group.lines)


def _is_a_panel(inside: list[Placed], page: list[Placed], body: Font) -> bool:
    """It says something, as a banner behind a heading or the frame of a chart does not."""
    if not any(block.role is Role.PROSE and (is_finished(block.text) or group.lines[1:]) for block, group in inside):
        return False
    is_modest = all(group.size <= _LARGEST_TYPE * body.size for _, group in inside)
    return is_modest and _prose(inside) < _MOST_OF_A_PAGE * _prose(page)


def _prose(placed: list[Placed]) -> int:
    return sum(len(block.text) for block, _ in placed if block.role is Role.PROSE)
