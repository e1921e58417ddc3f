"""Longest common subsequences, of one line with many lines at once."""

from collections.abc import Iterator, Sequence


class Sequences:
    """Lines of words as the bits of one integer, with an empty bit after each line.

    A row of the usual table is then one integer too, and one addition does that row's work for every line.
    """

    def __init__(self, lines: Sequence[Sequence[str]]) -> None:
        self._places: dict[str, int] = {}
        self._all = self._ends = start = 0
        for line in filter(None, lines):
            for place, word in enumerate(line, start):
                self._places[word] = self._places.get(word, 0) | 1 << place
            self._all |= ((1 << len(line)) - 1) << start
            self._ends |= 1 << start + len(line) - 1
            start += len(line) + 1

    def _rows(self, words: Sequence[str]) -> Iterator[tuple[str, int, int]]:
        """For each word that occurs: the columns at which its row stays flat, and those where it tops the last row."""
        flat = self._all
        for word in filter(self._places.__contains__, words):
            matched = flat & self._places[word]
            total, unmatched = flat + matched, flat ^ matched
            flat = (total | unmatched) & self._all
            yield word, flat, (total ^ unmatched) >> 1

    def longest(self, words: Sequence[str]) -> int:
        """The length of the longest subsequence that the words have in common with each line, added up."""
        flat = self._all
        for row in self._rows(words):
            flat = row[1]
        return (flat ^ self._all).bit_count()

    def union_of_longest(self, words: Sequence[str]) -> Iterator[str]:
        """The words that lie in the longest common subsequence with any line, each chosen as rouge-score chooses."""
        cursors = self._ends  # where the walk back through the table stands in each line
        for word, rises in reversed([(word, rises) for word, _, rises in self._rows(words)]):
            places = self._places[word]
            if walking := cursors & (rises | places):
                cursors = (cursors ^ walking | self._next_below(walking, places) >> 1) & self._all
                yield word

    def _next_below(self, starts: int, places: int) -> int:
        """For each start, the nearest of the places at or below it. The steps double in length."""
        reached, passable, step = starts, self._all ^ places, 1
        while (further := reached | (reached & passable) >> step) != reached:
            reached, passable, step = further, passable & passable << step, 2 * step
        return reached & places
