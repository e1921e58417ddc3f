"""One self-contained HTML report: the summary, the settings, and the document with its highlights."""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from string import Template

from summarizer.document import Paragraph
from summarizer.options import option_label
from summarizer.structure.blocks import Role
from summarizer.summary import Summary


def as_html(summary: Summary) -> str:
    """The report as one page that loads nothing."""
    document = summary.document
    settings = {
        "Method": summary.method.label,
        **{option_label(name): value for name, value in summary.method.settings.items()},
        "Length": summary.length.signature(document).replace(":", ": "),
        "Pinned": len(summary.pinned),
        "Removed": len(summary.excluded),
        "Language": document.rules.name,
        "Signature": summary.signature,
    }
    template = Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
    return template.substitute(
        language=document.language,
        heading=escape(summary.heading),
        caption=escape(summary.caption),
        summary="\n".join(
            f'<li dir="auto">{escape(document.lines[index])} '
            f'<a href="#s{index}">{escape(document.citation(index))}</a></li>'
            for index in summary.selected
        ),
        notices="\n".join(f'<p class="notice">{escape(notice)}</p>' for notice in summary.notices),
        settings="\n".join(f"<dt>{name}</dt><dd>{escape(str(value))}</dd>" for name, value in settings.items()),
        document="\n".join(_document(summary)),
    )


def _document(summary: Summary) -> Iterator[str]:
    document, selected, source = summary.document, set(summary.selected), None
    for paragraph in document.paragraphs:
        if paragraph.source != source and len(document.sources) > 1:
            source = paragraph.source
            yield f'<h3 class="source">{escape(document.sources[source].name or "")}</h3>'
        yield _paragraph(summary, paragraph, selected)


def _paragraph(summary: Summary, paragraph: Paragraph, selected: set[int]) -> str:
    block = paragraph.block
    if paragraph.sentences:
        lines = {index: escape(summary.document.lines[index]) for index in paragraph.sentences}
        marked = (f'<mark id="s{index}">{line}</mark>' if index in selected else line for index, line in lines.items())
        return f'<p dir="auto" class="{"item" if block.list_item else ""}">{" ".join(marked)}</p>'
    if block.role is Role.HEADING:
        return f"<h3>{escape(block.text)}</h3>"
    return f'<p class="skipped"><i>{block.role.value}</i> {escape(block.text)}</p>'
