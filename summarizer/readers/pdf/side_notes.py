"""Notes in the margin that are drawn between the lines of the text, so that PDFium runs them into those."""

from collections.abc import Iterator
from itertools import takewhile

from summarizer.languages.characters import is_finished
from summarizer.readers.pdf.gaps import Gap, Places, Span, wide_gaps
from summarizer.readers.pdf.glyphs import Glyphs
from summarizer.readers.pdf.setting import traits_of
from summarizer.structure.wording import reads_as_words

# These are in points.
_BEYOND = 30  # the text's edge, which a line must reach unless the next one stands in the margin
_WIDEST_NOTE, _WIDEST_GUTTER = 160, 30
_NARROWEST_GUTTER = 0.55  # ems
_WIDER = 1.3  # times any space of the note
_FEWEST_SPACES = 2
_FEWEST_LINES, _SHORTEST_LINE = 8, 40  # that show the text's edges, and their characters


def side_notes(glyphs: Glyphs, text: str, spans: list[Span], places: Places) -> list[list[Span]]:
    """The lines of each."""
    ends = [places[span][::2] for span in spans]
    long = [one for one, (start, end) in zip(ends, spans, strict=True) if end - start > _SHORTEST_LINE]
    if len(long) < _FEWEST_LINES:
        return []
    lefts, rights = map(sorted, zip(*long, strict=True))
    left, right = lefts[len(long) // 4], rights[-len(long) // 4]

    def in_the_margin(numbers: range) -> Iterator[Span]:
        return (spans[n] for n in takewhile(lambda n: ends[n][1] < left or right < ends[n][0], numbers))

    notes = []
    for number, (start, end) in enumerate(ends):
        if left - _BEYOND <= start and end <= right:
            continue
        beyond = 0 if number + 1 < len(ends) and ends[number + 1][0] > right else _BEYOND
        is_left, is_right = _BEYOND < left - start < _WIDEST_NOTE, beyond < end - right < _WIDEST_NOTE
        crosses = (is_left and end > left) or (is_right and start < right)
        if crosses and (part := _beyond_the_edge(glyphs, text, spans[number], left if is_left else right, is_left)):
            before = list(in_the_margin(range(number - 1, -1, -1)))[::-1]
            above = number - len(before) - 1
            is_full = ends[above][1] > right - _BEYOND
            if is_left and (above < 0 or _opens_a_paragraph(text[slice(*spans[above])], is_full, text[part[1]])):
                continue  # a term or a heading, which hangs beside its paragraph
            note = [*before, part, *in_the_margin(range(number + 1, len(spans)))]
            words = " ".join(text[slice(*line)].strip() for line in note)
            # A label or a number that hangs in the margin belongs to its line.
            if words.count(" ") >= _FEWEST_SPACES and reads_as_words(words) and not words.endswith(":"):
                notes.append(note)
    return notes


def _opens_a_paragraph(above: str, is_full: bool, initial: str) -> bool:
    """Whether the line with this first letter does, under that one."""
    return not reads_as_words(above) or (is_finished(above.strip()) and (initial.islower() or not is_full))


def _beyond_the_edge(glyphs: Glyphs, text: str, line: Span, edge: float, is_left: bool) -> Span | None:
    """The part of a line of words that lies beyond a gap at the text's edge."""
    gaps = list(wide_gaps(glyphs, text, *line, 0))
    at_the_edge = (gap for gap in gaps if _is_at(gap, edge, is_left))
    gutter = max(at_the_edge, key=lambda gap: gap.width, default=None)
    if not gutter or gutter.width < _NARROWEST_GUTTER * glyphs.style(line[0]).size:
        return None
    parts = (line[0], gutter.next_character), (gutter.next_character, line[1])
    (start, end), own = parts if is_left else parts[::-1]
    is_widest = all(gutter.width > _WIDER * gap.width for gap in gaps if start < gap.next_character < end)
    is_a_heading = is_left and traits_of(glyphs.style(start).font).bold
    return (start, end) if is_widest and not is_a_heading and reads_as_words(text[slice(*own)]) else None


def _is_at(gap: Gap, edge: float, is_left: bool) -> bool:
    return gap.left < edge < gap.right + 1 if is_left else edge < gap.right < edge + _WIDEST_GUTTER
