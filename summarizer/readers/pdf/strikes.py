"""Finding the characters that a drawn line strikes out. Read without it, a deleted "not" would count as said."""

import re
from bisect import bisect_left

from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.view import View
from summarizer.structure.lines import Rule

_WORD_OR_FIGURE = re.compile(r"\w\w|\d")
# These are in ems, that is, in multiples of the font's size.
_LOWEST, _HIGHEST = 0.15, 0.48  # above the baseline: an underline is lower, and a bar over a letter is higher
_OVERHANG = 1.0  # past the line's text, as over a last space
_COVERED = 0.5  # the share of a rule that lies on characters; a chart's grid line only meets a label by chance


def struck_out(
    glyphs: Glyphs, rules: list[Rule], view: View, characters: range, baseline: float, size: float
) -> set[int]:
    """The numbers of those of a line's characters that a rule runs through."""
    first = bisect_left(rules, (baseline + _LOWEST * size,))
    if first == len(rules) or rules[first].height > baseline + _HIGHEST * size:
        return set()
    if not _WORD_OR_FIGURE.search(glyphs.text, characters.start, characters.stop):  # TeX builds its braces with rules
        return set()
    spans = {index: glyphs.span(index) for index in characters if not glyphs.text[index].isspace()}
    left, right = min(spans.values())[0] - _OVERHANG * size, max(spans.values())[1] + _OVERHANG * size
    struck: set[int] = set()
    for rule in rules[first : bisect_left(rules, (baseline + _HIGHEST * size,))]:
        if left <= rule.left and rule.right <= right:
            under = [index for index, span in spans.items() if _runs_through(rule, span, glyphs, index)]
            covered = sum(spans[index][1] - spans[index][0] for index in under)
            if covered >= _COVERED * (rule.right - rule.left) and view.shows(rule, size):
                struck.update(under)
    return struck


def _runs_through(rule: Rule, span: tuple[float, float], glyphs: Glyphs, index: int) -> bool:
    """By the character's own baseline, as the bar of a fraction is just as high as a line that strikes out."""
    if not rule.left < (span[0] + span[1]) / 2 < rule.right:
        return False
    size = glyphs.style(index).size
    return _LOWEST * size < rule.height - glyphs.baseline(index) < _HIGHEST * size
