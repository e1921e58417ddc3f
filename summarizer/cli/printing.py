"""Results as text for a terminal."""

import textwrap
from dataclasses import astuple

from summarizer.evaluation.comparison import MEASURE_LABELS, Comparison
from summarizer.evaluation.outside import shown_traits
from summarizer.evaluation.report import STATISTICS, Evaluation
from summarizer.methods import DEFAULT_METHOD, METHODS
from summarizer.options import as_typed, options_of
from summarizer.summary.export.tables import as_table


def methods_text() -> str:
    """Every method with its options."""
    lines = []
    for name, method in METHODS.items():
        lines.append(f"{name}{' (default)' * (name == DEFAULT_METHOD)}: {method.description()}")
        for option, declared in options_of(method).items():
            default = textwrap.shorten(as_typed(declared.default), 30, placeholder=" …")
            lines.append(f"    {option}={default}  {declared.help} ({declared.allowed})")
    return "\n".join([*lines, "", "compare and evaluate also take oracle, an approximate ceiling.", ""])


def comparison_text(comparison: Comparison) -> str:
    """The scores, the agreement between methods, and the summaries."""
    entries = comparison.entries
    rows = [
        {
            "method": key,
            **{
                f"{MEASURE_LABELS[measure]} P / R / F1": " / ".join(f"{100 * value:4.1f}" for value in astuple(score))
                for measure, score in entry.scores.items()
            },
            "redundancy": f"{entry.redundancy:.0%}",
            "spread": f"{entry.spread:.0%}",
            **shown_traits(entry.traits),
        }
        for key, entry in entries.items()
    ]
    agreement = [
        {"agreement": key, **{other: f"{value:.0%}" for other, value in zip(entries, row, strict=True)}}
        for key, row in zip(entries, comparison.agreement, strict=True)
    ]
    legend = "P is precision and R is recall, in percent.\n" if comparison.references else ""
    summaries = [
        f"{key}  [{entry.signature}]\n{textwrap.indent(entry.extract.text, '    ')}\n" for key, entry in entries.items()
    ]
    return "\n".join([as_table(rows) + legend, as_table(agreement), *summaries])


def evaluation_text(evaluation: Evaluation) -> str:
    """A leaderboard for each measure, and the signatures."""
    parts = [f"{len(evaluation.results)} documents scored, {len(evaluation.failed)} failed. Means in percent.\n"]
    if evaluation.about_columns:
        parts.append(f"{evaluation.about_columns}\n")
    for measure in evaluation.measures:
        means = evaluation.means(measure)
        rows = [
            {
                MEASURE_LABELS[measure]: method,
                **{name.capitalize(): f"{100 * means[method][name]:.1f}" for name in STATISTICS},
                "F1, 95% interval": f"{100 * means[method]['f1_low']:.1f} to {100 * means[method]['f1_high']:.1f}",
                **(shown_traits(evaluation.traits[method]) if measure == evaluation.measures[0] else {}),
                "Cannot be told apart from (paired test, Holm)": ", ".join(evaluation.indistinct(method, measure))
                or "-",
            }
            for method in evaluation.standings(measure)
        ]
        count = len(evaluation.scored_on(measure))
        parts.append(
            as_table(rows) + (f"Only {count} documents have this measure.\n" if count < len(evaluation.results) else "")
        )
    return "\n".join(
        [*parts, as_table([{"Method": key, "Signature": one} for key, one in evaluation.signatures.items()])]
    )
