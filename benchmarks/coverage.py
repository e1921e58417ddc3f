"""Every method's ROUGE, with `coverage` cross-validated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from joblib import Parallel, delayed

import summarizer
from benchmarks.common import ENGLISH_CORPORA, parser_for, print_table, rows_of
from summarizer.evaluation.statistics import bootstrap_means
from summarizer.methods import METHODS
from summarizer.methods.base import Method
from summarizer.methods.coverage import Coverage
from summarizer.methods.coverage.model import Model
from summarizer.summary.omissions import missing_context
from training.coverage import Example, fit

FOLDS = 3
Corpora = Mapping[str, list[dict[str, Any]]]


def held_out(corpora: Corpora, examples: Sequence[Example], groups: Sequence[object]) -> Method:
    """`coverage`, ranking each document with weights fitted without its group."""
    distinct = list(dict.fromkeys(groups))
    models = Parallel(n_jobs=-1)(
        delayed(fit)([one for one, its in zip(examples, groups, strict=True) if its != group]) for group in distinct
    )
    texts = [summarizer.Document.from_text(row["text"]).text for name in ENGLISH_CORPORA for row in corpora[name]]
    by_text = {text: models[distinct.index(group)] for text, group in zip(texts, groups, strict=True)}

    @dataclass(frozen=True)
    class HeldOut(Coverage):
        def model(self, document: summarizer.Document) -> Model:
            # No German document is ever fitted on, so the shipped weights are held out for it.
            return by_text[document.text] if document.language == "en" else super().model(document)

    return HeldOut()


def print_scores(corpora: Corpora, methods: Mapping[str, str | Method]) -> None:
    runs = {name: summarizer.evaluate(rows, methods, jobs=-1) for name, rows in corpora.items()}
    f1 = {
        name: np.stack([run.values(m)[:, :, 2] for m in ("rouge1", "rouge2")], axis=2) * 100
        for name, run in runs.items()
    }
    for genre in ("news", "interview"):
        f1[f"gum {genre}"] = f1["gum"][[row["genre"] == genre for row in corpora["gum"]]]
    means = {name: values.mean(axis=0) for name, values in f1.items()}
    draws = {name: bootstrap_means(values, seed) for seed, (name, values) in enumerate(f1.items())}
    for table in (means, draws):
        table["mean of the four"] = np.mean([table[name] for name in ENGLISH_CORPORA], axis=0)
    margins = {
        name: np.diff(np.percentile(values, [2.5, 97.5], axis=0), axis=0)[0] / 2 for name, values in draws.items()
    }
    for columns in (("mean of the four", *ENGLISH_CORPORA), ("gum news", "gum interview", "klexikon-de")):
        rows = [
            {
                "Method": key,
                **{
                    name: " / ".join(f"{means[name][row, m]:.1f} ±{margins[name][row, m]:.1f}" for m in (0, 1))
                    for name in columns
                },
            }
            for row, key in enumerate(methods)
        ]
        print_table("ROUGE-1 / ROUGE-2 F1 at equal length, ± half the 95% interval", rows)


def print_dangling(rows: list[dict[str, Any]], methods: Mapping[str, str | Method]) -> None:
    documents = [summarizer.Document.from_text(row["text"], row["title"]) for row in rows]
    lengths = {"At the default length": None, "At 50 words": 50}
    table = [
        {
            "Method": key,
            **{
                label: sum(bool(missing_context(summarizer.summarize(one, method, words=words))) for one in documents)
                for label, words in lengths.items()
            },
        }
        for key, method in methods.items()
        if key != "oracle"
    ]
    print_table(f"Summaries with a dangling opener or list item, of gum's {len(rows)}", table)


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    corpora = {name: rows_of(arguments.corpora, name) for name in (*ENGLISH_CORPORA, "klexikon-de")}
    examples = [Example.of(name, row) for name in ENGLISH_CORPORA for row in corpora[name]]
    folds = [number % FOLDS for name in ENGLISH_CORPORA for number in range(len(corpora[name]))]
    methods: dict[str, str | Method] = {
        "coverage": held_out(corpora, examples, folds),
        "coverage, corpus left out": held_out(corpora, examples, [one.corpus for one in examples]),
        **{name: name for name in (*METHODS, "oracle") if name != "coverage"},
    }
    print_scores(corpora, methods)
    print_dangling(corpora["gum"], methods)


if __name__ == "__main__":
    main()
