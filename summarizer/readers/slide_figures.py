"""A large figure that opens a slide's sentence, as "87%" does over "of the staff agreed"."""

import re
from itertools import pairwise
from typing import Any

_FIGURE = re.compile(r"\d[\d.,]* ?(?:%|(?:in|out of) \d+)")
_REST = re.compile(r"(?i)of (?!course|note)\S+ ")

_MAY_BE_A_REST = ".//a:p[starts-with(translate(normalize-space(), 'OF', 'of'), 'of ')]"  # far quicker to look for


def join_figures(shapes: list[Any]) -> None:
    """Move each to the start of its words. Slides set several side by side, so the order of reading does not tell."""
    if not any(shape.element.xpath(_MAY_BE_A_REST) for shape in shapes):
        return
    boxes = [shape for shape in shapes if shape.has_text_frame and shape.text.strip()]
    for box in boxes:
        for figure, rest in pairwise(box.text_frame.paragraphs):
            _join(figure, rest)
    placed = [box for box in boxes if None not in (box.left, box.top, box.width, box.height)]
    figures = [box for box in placed if _FIGURE.fullmatch(box.text.strip())]
    for rest in (box for box in placed if _REST.match(box.text)):
        above = [box for box in figures if _is_just_above(box, rest)]
        if len(above) == 1:
            _join(above[0].text_frame.paragraphs[0], rest.text_frame.paragraphs[0])


def _join(figure: Any, rest: Any) -> None:
    if _FIGURE.fullmatch(figure.text.strip()) and _REST.match(rest.text):
        rest.text, figure.text = f"{figure.text.strip()} {rest.text}", ""


def _is_just_above(upper: Any, lower: Any) -> bool:
    """Each group of shapes has coordinates of its own."""
    if upper.element.getparent() is not lower.element.getparent():
        return False
    is_over_it = lower.left <= upper.left + upper.width / 2 <= lower.left + lower.width
    return bool(is_over_it and upper.height / 2 < lower.top - upper.top < 2 * upper.height)
