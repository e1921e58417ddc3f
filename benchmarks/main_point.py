"""How often each method's default summary holds a document's main points, with `gist` cross-validated."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

import summarizer
from benchmarks.common import parser_for, print_table, rows_of
from benchmarks.labelled import Labelled, labelled_documents
from summarizer.methods import METHODS
from summarizer.methods.base import Method
from summarizer.methods.coverage.model import shipped_model
from summarizer.methods.gist import Gist
from summarizer.methods.gist.signals import Signals
from summarizer.methods.gist.weights import WORDS_FILE, Weights
from training.gist import CORPORA, KINDS, Example, fit

FOLDS = 5


def held_out(examples: Sequence[Example], groups: Sequence[object], others: Sequence[Example]) -> list[type[Gist]]:
    """For each example, `gist` with weights that were fitted without its group."""

    def without(group: object) -> type[Gist]:
        kept = [one for one, its in zip(examples, groups, strict=True) if its != group]
        fitted = {kind: fit([*kept, *others], kind) for kind in KINDS}

        @dataclass(frozen=True)
        class HeldOut(Gist):
            def weights(self, document: summarizer.Document, signals: Signals) -> Weights:
                return fitted[signals.kind]

        return HeldOut

    methods = {group: without(group) for group in dict.fromkeys(groups)}
    return [methods[group] for group in groups]


def row(name: str, documents: Sequence[Labelled], methods: Sequence[str | Method]) -> dict[str, str]:
    summaries = (summarizer.summarize(one.document, method) for one, method in zip(documents, methods, strict=True))
    held = np.array(
        [one.points[:, list(got.selected)].any(axis=1) for one, got in zip(documents, summaries, strict=True)]
    )
    return {"Method": name, "Main point": f"{held[:, 0].mean():.0%}", "Three main points": f"{held.mean():.0%}"}


def main() -> None:
    arguments = parser_for(__doc__, labelled=True).parse_args()
    documents = labelled_documents(arguments.documents)
    model = shipped_model(WORDS_FILE)  # which has seen none of these documents
    examples = [Example.of_labelled(one, model) for one in documents]
    others = [Example.of_row(name, one, model) for name in CORPORA for one in rows_of(arguments.corpora, name)]
    splits: dict[str, list[object]] = {
        "genre left out": [one.family for one in documents],
        "document left out": [number % FOLDS for number in range(len(documents))],
    }
    rows = []
    for split, groups in splits.items():
        kinds = held_out(examples, groups, others)
        for name, meaning in (("gist", False), ("gist:meaning=true", True)):
            rows.append(row(f"{name}, {split}", documents, [kind(meaning=meaning) for kind in kinds]))
    rows += [row(name, documents, [name] * len(documents)) for name in METHODS if name != Gist.name]
    print_table(f"At the default length, on {len(documents)} documents", rows)


if __name__ == "__main__":
    main()
