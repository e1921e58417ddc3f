"""Small files of each format, built for tests and benchmarks."""

import io
import zipfile

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from summarizer import Document
from summarizer.readers import read_sources

BOOK = " ".join(
    f"Boat b{n % 70} left port p{n % 11} with cargo c{n % 5} on day d{n}{' of b3' * (n % 9 == 0)}." for n in range(3000)
)
HOSTILE = (
    "Prices rose from $5 to $9 in **bold** and :red[colour] with ![pic](http://127.0.0.1:9/a.png) today. "
    'The tag <img src="http://127.0.0.1:9/b.png" onerror="window.hacked=1"> and <b>bold</b> & more prices rose. '
    "=SUM(A1) shows prices with [a link](http://127.0.0.1:9/c) and <script>window.hacked=1</script> inside."
)


def pdf(*pages, **settings):
    """Each page is a list of (x, y, text), with a font size and name if they are not 10 and Times; or "image".

    A number in place of the text draws a level line of that length, and a pair a frame of that size.
    """
    content = io.BytesIO()
    canvas = Canvas(content, pagesize=(612, 792), **settings)
    for page in pages:
        if page == "image":
            from PIL import Image

            canvas.drawImage(ImageReader(Image.new("L", (20, 20), 128)), 30, 30, 550, 730)
        for x, y, text, *font in [] if page == "image" else page:
            size, name = [*font, *(10, "Times-Roman")[len(font) :]]
            canvas.setFont(name, size)
            if isinstance(text, tuple):
                canvas.rect(x, y, *text)
            else:
                canvas.drawString(x, y, text) if isinstance(text, str) else canvas.line(x, y, x + text, y)
        canvas.showPage()
    canvas.save()
    return content.getvalue()


def font_with(characters, drawn_as):
    """The name of a font that draws these characters in the shape of another. reportlab's own fonts lack them."""
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    glyphs = pdfmetrics.getFont("Vera").face.charToGlyph
    glyphs |= dict.fromkeys(map(ord, characters), glyphs[ord(drawn_as)])
    return "Vera"


def column(lines, x=72, top=660, size=10):
    return [(x, top - 1.2 * size * number, line, size) for number, line in enumerate(lines)]


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def docx(*paragraphs, table=None):
    """Paragraphs are (text, style)."""
    import docx

    file = docx.Document()
    for text, style in paragraphs:
        file.add_paragraph(text, style)
    if table:
        grid = file.add_table(len(table), len(table[0]))
        for row, cells in zip(grid.rows, table, strict=True):
            for cell, text in zip(row.cells, cells, strict=True):
                cell.text = text
    content = io.BytesIO()
    file.save(content)
    return content.getvalue()


def opened(data, name):
    return Document.from_sources(read_sources(data, name))


def skipped(document):
    return [(span.reason, document.text[span.start : span.end]) for span in document.skipped]


def assert_partition(document):
    """Every character but white space lies in exactly one sentence or skipped span."""
    end = 0
    for start, stop in sorted((span.start, span.end) for span in (*document.sentences, *document.skipped)):
        assert end <= start < stop
        assert not document.text[end:start].strip()
        end = stop
    assert not document.text[end:].strip()
    assert all(one.text == document.text[one.start : one.end] and one.text.strip() for one in document.sentences)


def raw_pdf(content, names="", bitmaps=False, garbled=False):
    """One page from its operators. The codes of its font /F have these names, or none, or wrong ones."""
    widths = f"/FirstChar 0 /LastChar 127 /Widths [{'500 ' * 32} 280 {'560 ' * 95}]"
    font = f"/Subtype /Type1 /BaseFont /Helvetica /Encoding << /Differences [{names}] >> {widths if names else ''}"
    if bitmaps:
        font = (
            f"/Subtype /Type3 /FontMatrix [.001 0 0 .001 0 0] /FontBBox [0 0 500 700] {widths} "
            f"/Encoding << /Differences [0 {''.join(f'/a{code}' for code in range(128))}] >> "
            f"/CharProcs << {''.join(f'/a{code} 5 0 R ' for code in range(128))} >>"
        )
    streams = [
        content,
        "500 0 0 0 450 700 d1 0 0 450 700 re f",
        "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <61> <70> <000e> endbfrange",
    ]
    fonts = f"/F << /Type /Font {font} {'/ToUnicode 6 0 R' * garbled} >>"
    return pdf_of_objects(fonts, map(stream, streams))


def stream(content):
    return f"<< /Length {len(content)} >>\nstream\n{content}\nendstream"


def pdf_of_objects(fonts, streams, info=""):
    """One page with these fonts. The streams are numbered from 4, and the first draws the page."""
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << {fonts} >> >> >>",
        *streams,
        f"<< {info} >>",
    ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer << /Root 1 0 R /Info {len(objects)} 0 R >>\n%%EOF".encode()
