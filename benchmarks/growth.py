"""Time and memory as documents grow, at the limit, on awkward shapes, and over a corpus."""

import os
import random
import time
from pathlib import Path
from string import ascii_lowercase

import summarizer
from benchmarks.common import as_text, in_fresh_process, parser_for, peak_megabytes, print_table, prose, rows_of
from summarizer.limits import MAX_CHARACTERS, MAX_SENTENCES
from summarizer.methods import METHODS

_WARM_UP = " ".join(f"Item {n} follows item {n // 2} and word{n}." for n in range(250))
_SPECS = [*METHODS, "evidence:reduction=all"]
_GREEDY = ("gist", "coverage", "sumbasic", "mead", "kl")  # their time grows with the summary
_SIX = ("evidence", "lsa-nb", "edmundson", "lexrank", "textrank", "sumbasic")


def cost(
    text: str, methods: list[str], opinions: bool = False, ratio: float | None = None
) -> tuple[float, float, float]:
    """The slowest method's seconds from raw text; peak megabytes; and megabytes over those of a tiny text."""
    for method in methods:
        summarizer.summarize(_WARM_UP, method)
    before, slowest = peak_megabytes(), 0.0
    for method in methods:
        start = time.perf_counter()
        summary = summarizer.summarize(text, method, ratio=ratio)
        if opinions:
            summary.to_dict()
        slowest = max(slowest, time.perf_counter() - start)
    return slowest, peak_megabytes(), peak_megabytes() - before


def print_growth(corpora: Path) -> None:
    sentences, rows = prose(corpora, 10_000), []
    for method in ("evidence", "lsa-nb", "coverage", "gist"):
        small, large = (
            sorted(in_fresh_process(cost, as_text(sentences[:count]), [method]) for _ in range(3))[1]
            for count in (1000, 10_000)
        )
        rows.append(
            {
                "Method": method,
                "1,000 sentences": f"{1000 * small[0]:.0f} ms, {small[2]:.0f} MB",
                "10,000 sentences": f"{1000 * large[0]:.0f} ms, {large[2]:.0f} MB",
                "Time grows": f"{large[0] / small[0]:.1f} times",
                "Memory grows": f"{large[2] / small[2]:.1f} times",
            }
        )
    print_table("From raw text to summary; memory is what the document adds", rows)


def at_the_limit(corpora: Path) -> str:
    """Real sentences average over 100 characters, so the shortest are taken to fit both limits at once."""
    sentences = prose(corpora, 2 * MAX_SENTENCES)
    longest = sorted(map(len, sentences))[-len(sentences) // 10]
    chosen = [line for line in sentences if len(line) < longest][: MAX_SENTENCES - 200]
    return as_text(chosen)[:MAX_CHARACTERS]


def print_limit(corpora: Path) -> None:
    text = at_the_limit(corpora)
    costs = {spec: in_fresh_process(cost, text, [spec], True) for spec in _SPECS}
    costs |= {f"{spec}, at `ratio=0.3`": in_fresh_process(cost, text, [spec], True, 0.3) for spec in _GREEDY}
    rows = [
        {"Method": spec, "Time": f"{one[0]:.1f} s", "Peak memory": f"{one[1]:,.0f} MB"} for spec, one in costs.items()
    ]
    print_table(
        f"{len(summarizer.Document.from_text(text)):,} sentences in {len(text):,} characters, to full JSON", rows
    )


def print_shapes(corpora: Path) -> None:
    words = " ".join(prose(corpora, 8000)).replace(".", "").replace("?", "").replace("!", "").split()
    shuffler, few_words = random.Random(0), [f"word{letter}" for letter in ascii_lowercase[:25]]
    shapes = {
        "One sentence of 100,000 words of prose": " ".join(words[:100_000]) + ".",
        "One sentence of 100,000 different words": " ".join(f"w{n}" for n in range(100_000)) + ".",
        "50,000 identical sentences": "The council will repair the river bridge. " * 50_000,
        "50,000 nearly identical sentences": " ".join(
            f"The council will repair bridge b{n % 7} on day d{n // 7}." for n in range(50_000)
        ),
        "50,000 sentences from one set of 25 words": " ".join(
            f"The {' '.join(shuffler.sample(few_words, 12))}." for _ in range(50_000)
        ),
        "A megabyte of punctuation": "Rain fell. " + '!?."' * 250_000,
        "A megabyte of blank lines": "Rain fell." + "\n" * 1_000_000 + "The river rose.",
    }
    costs = {name: in_fresh_process(cost, text, _SPECS, True) for name, text in shapes.items()}
    rows = [
        {"Shape": name, "Slowest method": f"{one[0]:.1f} s", "Peak memory": f"{one[1]:,.0f} MB"}
        for name, one in costs.items()
    ]
    print_table("Awkward shapes", rows)


def documents_a_second(corpora: Path, methods: tuple[str, ...] | None) -> float:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    rows = rows_of(corpora, "gum")
    summarizer.evaluate([{"text": _WARM_UP, "references": "Items follow."}], methods)
    start = time.perf_counter()
    summarizer.evaluate(rows, methods).to_dict()
    return len(rows) / (time.perf_counter() - start)


def print_throughput(corpora: Path) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sets = {"The two papers' methods and the four baselines": _SIX, "The same, gist and coverage (the default)": None}
    rows = [
        {"Methods": name, "Documents a second": f"{in_fresh_process(documents_a_second, corpora, methods):.0f}"}
        for name, methods in sets.items()
    ]
    print_table("gum, with all four ROUGE measures, intervals and tests, on one core", rows)


def main() -> None:
    corpora = parser_for(__doc__).parse_args().corpora
    for report in (print_growth, print_limit, print_shapes, print_throughput):
        report(corpora)


if __name__ == "__main__":
    main()
