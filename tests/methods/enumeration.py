"""The evidence paper's definitions, taken literally: list every event, in exact fractions."""

from collections import Counter
from fractions import Fraction
from itertools import combinations


def enumerated_opinions(counts, max_order=0):
    """(b, d, u, a, E) for each row of a sentence-by-term count table."""
    sets = [frozenset(term for term, count in enumerate(row) if count) for row in counts]
    frequency = Counter()
    for row, terms in zip(counts, sets, strict=True):
        for size in range(1, (max_order or len(terms)) + 1):
            for event in combinations(terms, size):
                frequency[frozenset(event)] += min(row[term] for term in event)
    total = frequency.total()
    opinions = []
    for x in sets:
        b = Fraction(sum(f for event, f in frequency.items() if event <= x), total)
        d = Fraction(sum(f for event, f in frequency.items() if not event & x), total)
        e = sum(Fraction(f * len(event & x), len(event)) for event, f in frequency.items() if event & x) / Fraction(
            total
        )
        u = 1 - b - d
        opinions.append((b, d, u, (e - b) / u if u else Fraction(len(x), len(counts[0])), e))
    return opinions
