"""Results as rows, and rows as CSV or as aligned text."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from summarizer.evaluation.comparison import Comparison
from summarizer.evaluation.report import Evaluation
from summarizer.metrics.rouge import Score
from summarizer.summary import Summary

Row = Mapping[str, Any]


def as_csv(rows: Sequence[Row]) -> str:
    content = io.StringIO()
    writer = csv.DictWriter(content, list(dict.fromkeys(name for row in rows for name in row)), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _inert(cell) for name, cell in row.items()} for row in rows)
    return content.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell


def as_table(rows: Sequence[Row]) -> str:
    names = list(rows[0])
    lines = [names, *([str(row[name]) for name in names] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "".join("  ".join(map(str.ljust, line, widths)).rstrip() + "\n" for line in lines)


def summary_rows(summary: Summary) -> list[Row]:
    return [
        {
            "index": sentence.index,
            "text": summary.document.lines[sentence.index],
            "source": sentence.source,
            "page": sentence.page,
            "section": sentence.section,
            "rank": int(summary.ranking.ranks[sentence.index]),
            "pinned": sentence.index in summary.pinned,
            "signature": summary.signature,
        }
        for sentence in summary.sentences
    ]


def _flat(scores: Mapping[str, Score]) -> dict[str, float]:
    return {f"{measure}_{name}": value for measure, score in scores.items() for name, value in asdict(score).items()}


def comparison_rows(comparison: Comparison) -> list[Row]:
    return [
        {
            "method": key,
            **_flat(entry.scores),
            "redundancy": entry.redundancy,
            "spread": entry.spread,
            "summary": " ".join(entry.extract.text.split("\n")),
            "signature": entry.signature,
        }
        for key, entry in comparison.entries.items()
    ]


def leaderboard_rows(evaluation: Evaluation) -> list[Row]:
    return [
        {
            "method": method,
            "documents": len(evaluation.results),
            **{
                f"{measure}_{name}": value
                for measure in evaluation.measures
                for name, value in evaluation.means(measure)[method].items()
            },
            "not_apart_from": " ".join(evaluation.indistinct(method)),
            "signature": evaluation.signatures[method],
        }
        for method in evaluation.standings()
    ]


def document_rows(evaluation: Evaluation) -> list[Row]:
    return [
        {
            "id": result.id,
            "words": result.words,
            "method": key,
            **_flat(scores),
            "signature": evaluation.signatures[key],
        }
        for result in evaluation.results
        for key, scores in result.scores.items()
    ]
