"""How well `check` finds a claim's sources, flags what was changed, and leaves the rest alone."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean

from sklearn.metrics import roc_auc_score

import summarizer
from benchmarks.common import parser_for, print_table, rows_of
from benchmarks.labelled import labelled_documents
from summarizer.explore.check import Claim

MONTHS = "January February March April June July August September October November December".split()
NAMES = ("Hartley", "Okafor", "Lindqvist", "Moreau", "Tanaka", "Brennan")
CHANGES_A_DOCUMENT = 3
Change = Callable[[re.Match[str], random.Random, str], str]


def _other_number(found: re.Match[str], rng: random.Random, text: str) -> str:
    """With one digit changed, most often the first."""
    digits = [at for at, character in enumerate(found[0]) if character.isdigit()]
    at = rng.choice([digits[0], *digits])
    return found[0][:at] + rng.choice([d for d in "123456789" if d != found[0][at]]) + found[0][at + 1 :]


def _other_date(found: re.Match[str], rng: random.Random, text: str) -> str:
    if found[0] in MONTHS:
        return rng.choice([month for month in MONTHS if month != found[0]])
    return str(int(found[0]) + rng.choice((-3, -2, -1, 1, 2, 3)))


def _other_name(found: re.Match[str], rng: random.Random, text: str) -> str:
    """Half the time another name of the same document, which is harder to notice."""
    own = sorted({name for name in re.findall(found.re, text) if not set(name.split()) & set(found[0].split())})
    return rng.choice(own if own and rng.random() < 0.5 else NAMES)


# These patterns are the benchmark's own, so that the checker does not choose what it is tested on.
CHANGES: dict[str, tuple[str, Change]] = {
    "sum": (r"(?<=[$€£])\d[\d,]*(?:\.\d+)?", _other_number),
    "percentage": (r"\d+(?:\.\d+)?(?= ?%| per ?cent)", _other_number),
    "date": (rf"\b(?:{'|'.join(MONTHS)})(?= \d)|(?<=[a-z,] )(?:19|20)\d\d\b", _other_date),
    "name": (rf"(?<=[a-z] )(?!{'|'.join(MONTHS)}|May|\w+day)[A-Z][a-z]{{2,}}(?: [A-Z][a-z]+)*", _other_name),
    "negation": (r" not\b(?! only)|(?<= was)(?= [a-z]+ed )", lambda found, rng, text: "" if found[0] else " not"),
}


def changed(sentence: str, kind: str, rng: random.Random, text: str) -> str | None:
    pattern, change = CHANGES[kind]
    if places := list(re.finditer(pattern, sentence)):
        found = rng.choice(places)
        return sentence[: found.start()] + change(found, rng, text) + sentence[found.end() :]
    return None


def claims(document: summarizer.Document, sentences: list[str], meaning: bool = False) -> Iterator[list[Claim]]:
    """For each sentence, the claims that it gives."""
    for first in range(0, len(sentences), 200):
        batch, start = sentences[first : first + 200], 0
        found = summarizer.check(document, "\n\n".join(batch), meaning=meaning).claims
        for sentence in batch:
            yield [claim for claim in found if start <= claim.start < start + len(sentence)]
            start += len(sentence) + 2


def is_flagged(found: list[Claim]) -> bool:
    return any(claim.flags for claim in found)


def print_changes(folder: Path) -> None:
    rng, flagged = random.Random(0), defaultdict[str, list[bool]](list)
    for document in (one.document for one in labelled_documents(folder)):
        flagged["none: the sentence is copied"] += map(is_flagged, claims(document, document.lines))
        for kind in CHANGES:
            others = [other for line in document.lines if (other := changed(line, kind, rng, document.text))]
            others = [other for other in others if other not in document.lines]
            flagged[kind] += map(is_flagged, claims(document, rng.sample(others, min(len(others), CHANGES_A_DOCUMENT))))
    rows = [
        {"Change": kind, "Sentences": len(found), "Flagged": f"{sum(found)} ({fmean(found):.1%})"}
        for kind, found in flagged.items()
    ]
    print_table("Real sentences with one seeded change", rows)


def print_references(folder: Path) -> None:
    rng, table = random.Random(0), []
    for name in ("gum", "billsum", "aclsum", "scitldr"):
        untouched, pairs = list[Claim](), []
        for row in rows_of(folder, name)[:100]:
            document = summarizer.Document.from_text(row["text"], row["title"])
            own = summarizer.check(document, row["references"][0]).claims
            untouched += own
            others = [(one, changed(one.plain, rng.choice(list(CHANGES)), rng, document.text)) for one in own]
            others = [(one, other) for one, other in others if other]
            for (one, _), found in zip(
                others, claims(document, [other or "" for _, other in others], True), strict=True
            ):
                pairs += [(True, one.support), (False, min((claim.support for claim in found), default=0))]
        table.append(
            {
                "References": name,
                "Sentences": len(untouched),
                "Flagged untouched": f"{fmean(bool(one.flags) for one in untouched):.1%}",
                "Weak support untouched": f"{fmean(one.is_doubtful and not one.flags for one in untouched):.0%}",
                "Changed": len(pairs) // 2,
                "Area under the curve": f"{100 * roc_auc_score(*zip(*pairs, strict=True)):.0f}",
            }
        )
    print_table("People's summaries, untouched and with one seeded change", table)


def main() -> None:
    arguments = parser_for(__doc__, labelled=True).parse_args()
    print_changes(arguments.documents)
    print_references(arguments.corpora)


if __name__ == "__main__":
    main()
