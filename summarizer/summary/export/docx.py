"""The brief as a Word file."""

import io

from summarizer.languages.characters import collapse, is_right_to_left, normalize
from summarizer.summary import Summary


def as_docx(summary: Summary) -> bytes:
    """The heading, each sentence with its citation, and the signature."""
    import docx
    from docx.oxml import OxmlElement
    from docx.shared import Pt, RGBColor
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
    add(file.add_heading(level=1), summary.heading)
    add(file.add_paragraph(), summary.caption, small=True)
    for sentence in summary.sentences:
        paragraph = file.add_paragraph()
        add(paragraph, sentence.text)
        add(paragraph, f"[{summary.document.citation(sentence.index)}]", small=True)
    add(file.add_paragraph(), summary.signature, small=True)
    content = io.BytesIO()
    file.save(content)
    return content.getvalue()
