"""The footer and the header that stand in the middle of a sentence, in text that was taken from printed pages."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from summarizer.structure.blocks import Role
from summarizer.structure.furniture_wording import MOST_LINES, may_be_furniture, page_named, says_to_read_on
from summarizer.structure.typed_tables import TypedLine
from summarizer.structure.wording import opens_with_a_small_word, reads_as_words
from summarizer.structure.wrapping import runs_on


def lines_at_turns(lines: Sequence[TypedLine], full: float) -> Iterator[tuple[int, Role]]:
    """Short lines at a form feed or a page's number, after one of more than `full` characters that breaks off.

    Without such a sign they may be the sentence's own. It goes on past them only if its rest is in lower case.
    """
    for is_short, run in groupby(range(1, len(lines) - 1), lambda number: _may_interrupt(lines, number, full)):
        numbers = list(run)
        if not is_short or len(numbers) > 2 * MOST_LINES:
            continue
        before, after = lines[numbers[0] - 1], lines[numbers[-1] + 1]
        is_cut = len(before.text) > full and reads_as_words(before.text) and runs_on(before.text, "on")
        if is_cut and ("\f" in before.gap or any(_shows_a_turn(lines[number]) for number in numbers)):
            role = Role.RUNNING_HEADER if opens_with_a_small_word(after.text) else Role.LABEL
            yield from ((number, role) for number in numbers)


def _may_interrupt(lines: Sequence[TypedLine], number: int, full: float) -> bool:
    text = lines[number].text
    if len(text) > full and len(text := " ".join(text.split())) > full:
        return False
    is_apart = lines[number - 1].gap.count("\n") > 1 and "\f" in lines[number].gap  # as the last on its page
    return says_to_read_on(text) or ((is_apart or not text[0].islower()) and may_be_furniture(text))


def _shows_a_turn(line: TypedLine) -> bool:
    return "\f" in line.gap or says_to_read_on(line.text) or page_named(line.text) > 1
