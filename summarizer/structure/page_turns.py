"""The footer and the header that stand in the middle of a sentence, in text that was taken from printed pages."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Role
from summarizer.structure.furniture_wording import MOST_LINES, may_be_furniture, page_named, says_to_read_on
from summarizer.structure.typed_tables import TypedLine
from summarizer.structure.wording import opens_with_a_small_word, reads_as_words
from summarizer.structure.wrapping import runs_on


def lines_at_turns(lines: Sequence[TypedLine], full: float) -> Iterator[tuple[int, Role]]:
    """Short lines after one of more than `full` characters that breaks off.

    The sentence goes on past them if they name a page or say to read on. At a bare form feed they may be its own.
    """
    for is_short, run in groupby(range(1, len(lines) - 1), lambda number: _may_interrupt(lines, number, full)):
        numbers = list(run)
        before, *between, after = lines[numbers[0] - 1 : numbers[-1] + 2]
        if is_short and len(numbers) <= 2 * MOST_LINES and _breaks_off(before.text, full):
            yield from zip(numbers, _roles(before, between, after), strict=False)


def _roles(before: TypedLine, between: list[TypedLine], after: TypedLine) -> list[Role]:
    """Of as many of the lines between as are set aside. No sentence goes on past a label."""
    is_apart = before.gap.count("\n") > 1 or "\f" in before.gap
    marked = max((count for count, line in enumerate(between, 1) if _marks_a_turn(line.text, is_apart)), default=0)
    is_at_a_feed = any("\f" in line.gap for line in (before, *between))
    if (marked or is_at_a_feed) and opens_with_a_small_word(after.text):
        return [Role.RUNNING_HEADER if marked else Role.LABEL] * len(between)
    if is_finished(between[0].text) and not (is_apart and marked):  # the sentence's last line
        return []
    return [Role.LABEL] * (marked or (len(between) if is_at_a_feed and runs_on(before.text, "A") else 0))


def _breaks_off(line: str, full: float) -> bool:
    return len(line) > full and reads_as_words(line) and runs_on(line, "on")


def _may_interrupt(lines: Sequence[TypedLine], number: int, full: float) -> bool:
    text = lines[number].text
    if len(text) > full and len(text := " ".join(text.split())) > full:
        return False
    is_apart = lines[number - 1].gap.count("\n") > 1 and "\f" in lines[number].gap  # as the last on its page
    return says_to_read_on(text) or ((is_apart or not text[0].islower()) and may_be_furniture(text))


def _marks_a_turn(line: str, is_apart: bool) -> bool:
    """Straight under the text, "Appendix B, page 12" may be its next line."""
    return says_to_read_on(line) or (page_named(line) > 1 and (is_apart or page_named(line.partition(",")[0]) > 1))
