"""Every method's ROUGE, at equal length and as delivered, with the two fitted methods cross-validated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from joblib import Parallel, delayed

import summarizer
from benchmarks.common import ENGLISH_CORPORA, parser_for, print_table, rows_of
from benchmarks.labelled import Labelled, labelled_documents
from summarizer.evaluation.statistics import bootstrap_means
from summarizer.methods import METHODS
from summarizer.methods.base import Method
from summarizer.methods.coverage import Coverage
from summarizer.methods.coverage.model import Model
from summarizer.methods.gist import Gist
from summarizer.methods.gist.signals import Signals
from summarizer.methods.gist.weights import Weights
from summarizer.summary.omissions import missing_context
from training import coverage, gist

FOLDS = 3
Rows = list[dict[str, Any]]


def sentence_weights(
    labelled: Sequence[Labelled], rows: Sequence[tuple[str, dict[str, Any]]], model: Model
) -> dict[str, Weights]:
    kinds = gist.KINDS[:2]
    examples = [gist.Example.of_labelled(one, model, kinds) for one in labelled]
    examples += [gist.Example.of_row(name, row, model, kinds) for name, row in rows]
    return {kind: gist.fit(examples, kind) for kind in kinds}


def held_out(corpora: Mapping[str, Rows], labelled: Sequence[Labelled]) -> dict[str, str | Method]:
    """`gist` and `coverage`, ranking each document with weights that were fitted without its fold."""
    rows = [(number % FOLDS, name, row) for name in gist.CORPORA for number, row in enumerate(corpora[name])]
    # No German document is ever fitted on, so any fold's weights are held out for it.
    folds = {summarizer.Document.from_text(row["text"]).text: fold for fold, _, row in rows}
    words = [(fold, coverage.Example.of(name, row)) for fold, name, row in rows]
    of_coverage, of_gist = (
        Parallel(n_jobs=-1)(
            delayed(coverage.fit)([one for its, one in words if its != fold and one.corpus in names])
            for fold in range(FOLDS)
        )
        for names in (ENGLISH_CORPORA, gist.CORPORA)
    )
    weights = Parallel(n_jobs=-1)(
        delayed(sentence_weights)(labelled, [(name, row) for its, name, row in rows if its != fold], of_gist[fold])
        for fold in range(FOLDS)
    )

    @dataclass(frozen=True)
    class HeldOutCoverage(Coverage):
        def model(self, document: summarizer.Document) -> Model:
            return of_coverage[folds.get(document.text, 0)]

    @dataclass(frozen=True)
    class HeldOutGist(Gist):
        def word_model(self, document: summarizer.Document) -> Model:
            return of_gist[folds.get(document.text, 0)]

        def weights(self, document: summarizer.Document, signals: Signals) -> Weights:
            return weights[folds.get(document.text, 0)][signals.kind]

    return {Gist.name: HeldOutGist(), Coverage.name: HeldOutCoverage()}


def print_scores(corpora: Mapping[str, Rows], methods: Mapping[str, str | Method], protocol: str) -> None:
    runs = {name: summarizer.evaluate(rows, methods, protocol=protocol, jobs=-1) for name, rows in corpora.items()}
    f1 = {
        name: np.stack([run.values(m)[:, :, 2] for m in ("rouge1", "rouge2")], axis=2) * 100
        for name, run in runs.items()
    }
    means = {name: values.mean(axis=0) for name, values in f1.items()}
    overall = np.mean(list(means.values()), axis=0)
    draws = np.mean([bootstrap_means(values, seed) for seed, values in enumerate(f1.values())], axis=0)
    margins = np.diff(np.percentile(draws, [2.5, 97.5], axis=0), axis=0)[0] / 2
    rows = [
        {
            "Method": key,
            "Mean": " / ".join(f"{overall[row, m]:.1f} ±{margins[row, m]:.1f}" for m in (0, 1)),
            **{name: " / ".join(f"{value:.1f}" for value in means[name][row]) for name in means},
        }
        for row, key in enumerate(methods)
    ]
    print_table(f"ROUGE-1 / ROUGE-2 F1, {protocol}, ± half the 95% interval", rows)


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
    arguments = parser_for(__doc__, labelled=True).parse_args()
    corpora = {name: rows_of(arguments.corpora, name) for name in (*gist.CORPORA, "klexikon-de")}
    methods = {name: name for name in (*METHODS, "oracle")} | held_out(corpora, labelled_documents(arguments.documents))
    for protocol in ("as-delivered", "equal-length"):
        print_scores(corpora, methods, protocol)
    print_dangling(corpora["gum"], methods)


if __name__ == "__main__":
    main()
