"""One self-contained HTML report: the summary, the settings, and the document with its highlights."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from string import Template

from summarizer.document import Paragraph
from summarizer.languages.direction import html_direction
from summarizer.options import option_label
from summarizer.structure.blocks import Role
from summarizer.summary import Summary
from summarizer.summary.export.printout import Printout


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
    body = [
        *_printed(Printout.of(summary), [f"s{index}" for index in summary.selected]),
        "<h2>Settings</h2>\n<dl>",
        *(f"<dt>{name}</dt><dd>{escape(str(value))}</dd>" for name, value in settings.items()),
        '</dl>\n<h2 id="document">The document, with the summary\'s sentences marked</h2>',
        *_document(summary),
    ]
    return _page(summary.heading, document.language, body)


def printouts_as_html(*printouts: Printout) -> str:
    """One page with each of them, and without their documents."""
    body = (part for one in printouts for part in (*_printed(one), f'<p class="caption">{escape(one.signature)}</p>'))
    is_one = all(one.continues for one in printouts[1:])
    return _page(printouts[0].heading if is_one else "Digest", "", body)


def _page(heading: str, language: str, body: Iterable[str]) -> str:
    template = Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
    return template.substitute(language=language, heading=escape(heading), body="\n".join(body))


def _printed(printout: Printout, anchors: Sequence[str] = ()) -> Iterator[str]:
    yield f"<h1>{escape(printout.heading)}</h1>"
    yield from (f'<p class="caption">{escape(text)}</p>' for text in (printout.caption, printout.note) if text)
    yield "<ol>"
    for number, line in enumerate(printout.lines):
        if line.heading:
            yield f'</ol>\n<h3 dir="auto">{escape(line.heading)}</h3>\n<ol start="{number + 1}">'
        place = escape(line.citation)
        citation = f'<a href="#{anchors[number]}">{place}</a>' if anchors else f"<cite>{place}</cite>"
        warning = f'<div class="warning">{escape(line.warning)}</div>' if line.warning else ""
        sources = "".join(f'<blockquote dir="{html_direction(one)}">{escape(one)}</blockquote>' for one in line.sources)
        yield f'<li dir="{html_direction(line.text)}">{escape(line.text)} {citation}{warning}{sources}</li>'
    yield "</ol>"
    yield from (f'<p class="notice">{escape(notice)}</p>' for notice in printout.notices)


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
        style = "item" if block.list_item else ""
        return f'<p dir="{html_direction(block.text)}" class="{style}">{" ".join(marked)}</p>'
    if block.role is Role.HEADING:
        return f"<h3>{escape(block.text)}</h3>"
    return f'<p class="skipped"><i>{block.role.value}</i> {escape(block.text)}</p>'
