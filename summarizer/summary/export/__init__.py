"""A summary as a file. In every format, the document's text stays text."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from summarizer.summary import Summary
from summarizer.summary.export.docx import as_docx
from summarizer.summary.export.html import as_html
from summarizer.summary.export.markdown import as_markdown
from summarizer.summary.export.tables import as_csv, summary_rows


@dataclass(frozen=True)
class ExportFormat:
    """A kind of file that a summary can be written as."""

    label: str
    suffix: str
    mime: str
    render: Callable[[Summary], str | bytes]

    def as_download(self, summary: Summary) -> bytes:
        """A file for a reader, who must be told even in plain text that it sums up only some pages."""
        content = self.render(summary)
        if self.suffix == ".txt" and summary.document.page_ranges:
            content = f"{summary.heading}\n\n{content!s}"
        return as_file(content, self.suffix)


def as_json(value: object) -> str:
    """Readable JSON. Control codes and halves of characters are escaped, also those that JSON itself allows."""
    text = json.dumps(value, ensure_ascii=False, indent=2, allow_nan=False)
    return re.sub(r"[\x7f-\x9f\ud800-\udfff]", lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


EXPORTS = {
    "text": ExportFormat("Text", ".txt", "text/plain", lambda summary: summary.text + "\n"),
    "md": ExportFormat("Markdown", ".md", "text/markdown", as_markdown),
    "docx": ExportFormat(
        "Word", ".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document", as_docx
    ),
    "html": ExportFormat("HTML report", ".html", "text/html", as_html),
    "csv": ExportFormat("CSV", ".csv", "text/csv", lambda summary: as_csv(summary_rows(summary))),
    "json": ExportFormat("JSON", ".json", "application/json", lambda summary: as_json(summary.to_dict())),
}


def as_file(content: str | bytes, suffix: str) -> bytes:
    """Excel needs a BOM to read a CSV file as UTF-8."""
    return (
        content
        if isinstance(content, bytes)
        else content.encode("utf-8-sig" if suffix == ".csv" else "utf-8", "replace")
    )


def with_citations(summary: Summary) -> str:
    """The summary as text, each sentence with its citation."""
    document = summary.document
    return "\n".join(f"{document.lines[index]} [{document.citation(index)}]" for index in summary.selected)


def file_name(title: str | None, ending: str) -> str:
    """A name that is safe on any system, made of the title's first words."""
    words = re.findall(r"[^\W_]+", title or "")[:6]
    return "-".join([*(word[:20].lower() for word in words), ending])
