"""The two papers' claims, each measured on the corpora."""

from statistics import fmean
from typing import Any

import summarizer
from benchmarks.common import ENGLISH_CORPORA, parser_for, print_table, rows_of
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, PROTOCOLS
from summarizer.methods.lsa_nb.measures import Confusion

Corpora = dict[str, list[dict[str, Any]]]


def print_against(title: str, corpora: Corpora, base: str, others: list[str], protocols: list[str]) -> None:
    """How far each method's ROUGE-1 F1 lies from the base's."""
    rows = []
    for protocol in protocols:
        runs = {
            name: summarizer.evaluate(corpus, [base, *others], protocol=protocol, jobs=-1)
            for name, corpus in corpora.items()
        }
        for method in others:
            cells = {
                name: f"{100 * run.duel(method, base).mean():+.1f}" + "\\*" * run.difference(method, base).significant
                for name, run in runs.items()
            }
            rows.append({"Protocol": protocol, f"Against `{base}`": f"`{method}`", **cells})
    print_table(title, rows)


def print_classifier(corpora: Corpora) -> None:
    rows = []
    for name, corpus in corpora.items():
        fits = (summarizer.summarize(row["text"], "lsa-nb").ranking.explanation.fit for row in corpus)
        ours: list[Confusion] = [fit.confusion for fit in fits if fit]
        scores = {
            f"{label}, {who}": f"{fmean(one.measures(average)['F1'] or 0 for one in confusions):.2f}"
            for label, average in (("Weighted F1", "weighted"), ("Summary-class F1", "summary class"))
            for who, confusions in (("classifier", ours), ("always no", [one.always_no for one in ours]))
        }
        rows.append({"Corpus": name, "Documents that split": f"{len(ours)} of {len(corpus)}", **scores})
    print_table("The classifier on its test sentences; means over documents", rows)


def main() -> None:
    folder = parser_for(__doc__).parse_args().corpora
    corpora = {name: rows_of(folder, name) for name in ENGLISH_CORPORA}
    thirds, every, equal = (
        ["evidence:reduction=every-third", "evidence:reduction=spread"],
        list(PROTOCOLS),
        [DEFAULT_PROTOCOL],
    )
    print_against("Every third word against the top words", corpora, "evidence", thirds, every)
    sizes = ["evidence:reduction=all", *(f"evidence:size={size}" for size in (100, 50, 10, 5))]
    print_against("As fewer words are kept", corpora, "evidence", sizes, equal)
    print_against("Evidence against MEAD and OTS", corpora, thirds[1], ["evidence", "mead", "ots"], every)
    baselines = ["edmundson", "lexrank", "textrank", "sumbasic"]
    print_against("LSA + Naive Bayes against the baselines", corpora, "lsa-nb", baselines, equal)
    variants = [
        "lsa-nb:model=multinomial",
        "lsa-nb:features=0",
        "lsa-nb:features=100",
        "lsa-nb:threshold=0.3",
        "lsa-nb:threshold=0.7",
    ]
    print_against("Its default settings against others", corpora, "lsa-nb", variants, equal)
    print_classifier(corpora)


if __name__ == "__main__":
    main()
