"""A summary as rows, and any rows as CSV, aligned text or LaTeX."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from summarizer.summary import Summary

Row = Mapping[str, Any]

_LATEX = re.compile(r"[\\{}$&#%_~^<>|\[\n]")
_LATEX_WORDS = {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}",
    ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "\n": " ",
}  # fmt: skip


def as_csv(rows: Sequence[Row]) -> str:
    """The rows under all their columns. No cell can run as a formula."""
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
    """The rows in aligned columns."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    lines = [names, *([str(row.get(name, "-")) for name in names] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "".join("  ".join(map(str.ljust, line, widths)).rstrip() + "\n" for line in lines)


def as_latex(rows: Sequence[Row], comments: Sequence[str] = ()) -> str:
    """A tabular for the booktabs package, after some comments. No cell can be a command."""

    def line(cells: Iterable[object]) -> str:
        escaped = (_LATEX.sub(lambda found: _LATEX_WORDS.get(found[0], f"\\{found[0]}"), str(cell)) for cell in cells)
        return " & ".join(escaped) + r" \\"

    return "\n".join(
        [
            *(f"% {' '.join(comment.split())}" for comment in comments),
            r"% Needs \usepackage{booktabs}.",
            rf"\begin{{tabular}}{{l{'r' * (len(rows[0]) - 1)}}}",
            r"\toprule",
            line(rows[0]),
            r"\midrule",
            *(line(row.values()) for row in rows),
            r"\bottomrule",
            "\\end{tabular}\n",
        ]
    )


def summary_rows(summary: Summary) -> list[Row]:
    """One row for each selected sentence."""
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
            "speaker": sentence.speaker,
            "time": sentence.time,
        }
        for sentence in summary.sentences
    ]
