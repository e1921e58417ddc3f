"""A summary as a file. In every format, the document's text stays text."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from summarizer.errors import OptionError
from summarizer.summary import Summary
from summarizer.summary.export.docx import as_docx
from summarizer.summary.export.html import as_html, printouts_as_html
from summarizer.summary.export.markdown import as_markdown
from summarizer.summary.export.pdf import as_marked_pdf
from summarizer.summary.export.printout import Printout
from summarizer.summary.export.tables import as_csv, summary_rows


@dataclass(frozen=True)
class ExportFormat:
    """A kind of file that a summary can be written as."""

    label: str
    suffix: str
    mime: str
    render: Callable[[Summary], str | bytes]
    printed: Callable[..., str | bytes] | None = None  # takes any number of printouts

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


def _as_text(summary: Summary) -> str:
    return (Printout.of(summary).as_text(cited=False) if summary.headings else summary.text) + "\n"


def _printouts_as_text(*printouts: Printout) -> str:
    parts = (filter(None, (one.heading, one.note, one.as_text() or one.caption)) for one in printouts)
    return "\n\n".join("\n".join(part) for part in parts) + "\n"


_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
EXPORTS = {
    "text": ExportFormat("Text", ".txt", "text/plain", _as_text, _printouts_as_text),
    "md": ExportFormat("Markdown", ".md", "text/markdown", lambda one: as_markdown(Printout.of(one)), as_markdown),
    "docx": ExportFormat("Word", ".docx", _WORD, lambda one: as_docx(Printout.of(one)), as_docx),
    "html": ExportFormat("HTML report", ".html", "text/html", as_html, printouts_as_html),
    "csv": ExportFormat("CSV", ".csv", "text/csv", lambda summary: as_csv(summary_rows(summary))),
    "json": ExportFormat("JSON", ".json", "application/json", lambda summary: as_json(summary.to_dict())),
}
MARKED_PDF = ExportFormat("Marked PDF", ".pdf", "application/pdf", as_marked_pdf)  # only a PDF can be written so


class Report(Protocol):
    """A result other than a summary that can be written in each of the `EXPORTS`."""

    def printouts(self) -> list[Printout]:
        """For a reader."""

    def rows(self) -> list[dict[str, Any]]:
        """For a spreadsheet."""

    def to_dict(self) -> dict[str, Any]:
        """For a program."""


def render_report(report: Report, form: ExportFormat) -> str | bytes:
    """A digest or a checked summary in one of the `EXPORTS`."""
    if form.printed:
        return form.printed(*report.printouts())
    return as_csv(report.rows()) if form is EXPORTS["csv"] else as_json(report.to_dict())


def export(result: Summary | Report, format: str = "md") -> bytes:
    """A summary, a digest or a checked summary as a file: text, md, docx, html, csv or json. Or a summary as pdf."""
    if not isinstance(result, Summary) and not hasattr(result, "printouts"):
        raise OptionError(
            f"export takes a summary, a digest or a checked summary. For a {type(result).__name__}, use to_frame()."
        )
    known = EXPORTS | {"pdf": MARKED_PDF} if isinstance(result, Summary) else EXPORTS
    if (form := known.get(str(format).lower())) is None:
        raise OptionError(f"Unknown format {format!r}. Choose one of {', '.join(known)}.")
    return as_file(form.render(result) if isinstance(result, Summary) else render_report(result, form), form.suffix)


def as_file(content: str | bytes, suffix: str) -> bytes:
    """Excel needs a BOM to read a CSV file as UTF-8."""
    return (
        content
        if isinstance(content, bytes)
        else content.encode("utf-8-sig" if suffix == ".csv" else "utf-8", "replace")
    )


def with_citations(summary: Summary) -> str:
    """The summary as text, each sentence with its citation."""
    return "\n".join(map(summary.document.cited, summary.selected))


def file_name(title: str | None, ending: str) -> str:
    """A name that is safe on any system, made of the title's first words."""
    words = re.findall(r"[^\W_]+", title or "")[:6]
    return "-".join([*(word[:20].lower() for word in words), ending])
