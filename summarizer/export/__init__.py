"""A summary as a file. In every format, the document's text stays text."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from summarizer.export.docx import as_docx
from summarizer.export.html import as_html
from summarizer.export.markdown import as_markdown
from summarizer.export.tables import as_csv, summary_rows
from summarizer.summary import Summary


@dataclass(frozen=True)
class Format:
    label: str
    suffix: str
    mime: str
    render: Callable[[Summary], str | bytes]


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2, allow_nan=False) + "\n"


FORMATS = {
    "text": Format("Text", ".txt", "text/plain", lambda summary: summary.text + "\n"),
    "md": Format("Markdown", ".md", "text/markdown", as_markdown),
    "docx": Format("Word", ".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document", as_docx),
    "html": Format("HTML report", ".html", "text/html", as_html),
    "csv": Format("CSV", ".csv", "text/csv", lambda summary: as_csv(summary_rows(summary))),
    "json": Format("JSON", ".json", "application/json", lambda summary: as_json(summary.to_dict())),
}


def as_file(content: str | bytes, suffix: str) -> bytes:
    """Excel needs a BOM to read a CSV file as UTF-8."""
    return content if isinstance(content, bytes) else content.encode("utf-8-sig" if suffix == ".csv" else "utf-8")


def with_citations(summary: Summary) -> str:
    lines = summary.document.lines
    return "\n".join(f"{lines[sentence.index]} [{sentence.citation}]" for sentence in summary.sentences)


def file_name(title: str | None, ending: str) -> str:
    """A name that is safe on any system, made of the title's first words."""
    words = re.findall(r"[^\W_]+", title or "")[:6]
    return "-".join([*(word[:20].lower() for word in words), ending])
