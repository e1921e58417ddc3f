"""How often `ask` finds the answer, and how long it takes."""

import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean, median

import summarizer
from benchmarks.common import as_text, parser_for, print_table, prose, rows_of
from benchmarks.labelled import labelled_documents
from summarizer.languages.characters import normalize

QUESTIONS = (
    "Who pays for the work?",
    "When does the law take effect?",
    "How was the model trained?",
    "Why did he leave?",
)


def print_labelled(folder: Path) -> None:
    asked = [
        (one, question) for one in labelled_documents(folder) for question in one.labels["questions"] if question["any"]
    ]
    rows = []
    for meaning in (True, False):
        found = (
            one.holding(question["any"])[
                list(summarizer.ask(one.document, question["question"], meaning=meaning).indices)
            ].any()
            for one, question in asked
        )
        rows.append({"Matching": "by meaning" if meaning else "by words", "Among three": f"{fmean(found):.0%}"})
    print_table(f"{len(asked)} questions in a reader's own words", rows)


def print_xquad(folder: Path) -> None:
    found: dict[str, list[bool]] = defaultdict(list)
    for row in rows_of(folder, "xquad"):
        article = summarizer.Document.from_text(row["text"])
        for question in row["questions"]:
            (first,) = summarizer.ask(article, question["question"], 1).sentences
            found[row["language"]].append(normalize(question["answer"]) in first.text)
    shares = {language: fmean(hits) for language, hits in found.items()}
    shares = {"All but en": fmean(share for language, share in shares.items() if language != "en"), **shares}
    print_table("XQuAD: the first sentence holds the answer", [{name: f"{one:.0%}" for name, one in shares.items()}])


def print_speed(folder: Path) -> None:
    document, seconds = summarizer.Document.from_text(as_text(prose(folder, 5000))), []
    for question in QUESTIONS * 3:
        start = time.perf_counter()
        summarizer.ask(document, question)
        seconds.append(time.perf_counter() - start)
    row = {
        "First": f"{seconds[0]:.1f} s",
        "Next, median": f"{median(seconds[1:]):.2f} s",
        "Slowest": f"{max(seconds[1:]):.2f} s",
    }
    print_table(f"Questions on {len(document):,} sentences", [row])


def main() -> None:
    arguments = parser_for(__doc__, labelled=True).parse_args()
    print_speed(arguments.corpora)
    print_labelled(arguments.documents)
    print_xquad(arguments.corpora)


if __name__ == "__main__":
    main()
