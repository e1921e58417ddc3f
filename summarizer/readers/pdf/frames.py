"""The frames and grounds of a page. Word processors draw one in pieces, a paragraph or a line at a time."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from summarizer.structure.lines import Area, Rule

NARROWEST_FRAME, _LOWEST_FRAME = 80, 36  # points, which leave room for a paragraph
SEAM, _CORNER = 3, 8  # points between two pieces, and between the ends of two sides


def frames_of(grounds: list[Area], posts: list[Area], rules: list[Rule]) -> list[Area]:
    """From wide shapes, and from thin upright lines, of which the outermost of one height are a frame's sides."""
    sides: dict[tuple[int, int], list[Area]] = defaultdict(list)
    for post in _stacked(posts):
        sides[round(post.bottom), round(post.top)].append(post)
    between = (first._replace(right=others[-1].right) for first, *others in sides.values() if others)
    bordered = (area for area in between if _is_closed(area, rules))
    return [
        frame
        for frame in (*_stacked(grounds), *bordered)
        if frame.right - frame.left > NARROWEST_FRAME and frame.top - frame.bottom > _LOWEST_FRAME
    ]


def _is_closed(area: Area, rules: list[Rule]) -> bool:
    """By a rule along its top or its bottom, which the lines between a page's columns lack."""
    for height in (area.bottom, area.top):
        level = rules[bisect_left(rules, (height - _CORNER,)) : bisect_left(rules, (height + _CORNER,))]
        if any(max(abs(rule.left - area.left), abs(rule.right - area.right)) < _CORNER for rule in level):
            return True
    return False


def _stacked(pieces: list[Area]) -> Iterator[Area]:
    """From left to right, with those as one that are equally wide and stand on each other."""
    columns: dict[tuple[int, int], list[Area]] = defaultdict(list)
    for piece in pieces:
        columns[round(piece.left), round(piece.right)].append(piece)
    for _, column in sorted(columns.items()):
        whole, *higher = sorted(column, key=lambda piece: piece.bottom)
        for piece in higher:
            if piece.bottom > whole.top + SEAM:
                yield whole
                whole = piece
            elif piece.top > whole.top:
                whole = Area(whole.left, whole.bottom, whole.right, piece.top)
        yield whole
