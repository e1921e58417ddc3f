"""The brief as a Word file."""

import io

from summarizer.languages.characters import collapse, normalize
from summarizer.languages.direction import is_right_to_left
from summarizer.summary.export.printout import Printout


def as_docx(*printouts: Printout) -> bytes:
    """For each, its heading, each sentence with its citation, and the signature."""
    import docx
    from docx.oxml import OxmlElement
    from docx.shared import Inches, Pt, RGBColor
    from docx.text.paragraph import Paragraph

    def add(paragraph: Paragraph, text: str, small: bool = False) -> None:
        # File names and options may hold control characters, which XML forbids.
        run = paragraph.add_run(collapse(normalize(text)) + " ")
        if is_right_to_left(text):
            run.font.rtl = True
            if len(paragraph.runs) == 1:
                paragraph.paragraph_format.element.get_or_add_pPr().append(OxmlElement("w:bidi"))
        if small:
            run.font.size, run.font.color.rgb = Pt(9), RGBColor(0x55, 0x5B, 0x66)

    file = docx.Document()
    file.core_properties.author, file.core_properties.comments = "Summarizer Lab", ""
    # The template's wide margins and spacing would push a brief of 300 words onto a second page.
    page, spacing = file.sections[0], file.styles["Normal"].paragraph_format
    page.left_margin = page.right_margin = Inches(1)
    spacing.line_spacing, spacing.space_after = 1, Pt(7)
    for one in printouts:
        add(file.add_heading(level=1), one.heading)
        for text in filter(None, (one.caption, one.note)):
            add(file.add_paragraph(), text, small=True)
        for line in one.lines:
            if line.heading:
                add(file.add_heading(level=2), line.heading)
            paragraph = file.add_paragraph()
            add(paragraph, line.text)
            add(paragraph, f"[{line.citation}]", small=True)
            if line.warning:
                add(file.add_paragraph(style="Intense Quote"), line.warning)
            for source in line.sources:
                quoted = file.add_paragraph()
                quoted.paragraph_format.left_indent = Inches(0.25)
                add(quoted, source, small=True)
        for text in filter(None, (*(f"Notice: {notice}" for notice in one.notices), one.signature)):
            add(file.add_paragraph(), text, small=True)
    content = io.BytesIO()
    file.save(content)
    return content.getvalue()
