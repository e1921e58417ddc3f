"""Word files, by way of HTML."""

import re
import zipfile

import mammoth

from summarizer.limits import MAX_LINES, check_limit, check_raw_text
from summarizer.readers.archives import open_archive
from summarizer.readers.files import whole_file
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import blocks_of, parse
from summarizer.readers.word_markup import simplified
from summarizer.structure.content import Content

_STYLES = """
p.Contents => menu:fresh
p.Code => pre:separator('\\n')
p[style-name='Title'] => h1:fresh
p[style-name='Subtitle'] => h2:fresh
p[style-name='Caption'] => figcaption:fresh
p[style-name='Author'] => address:fresh
p[style-name='Source Code'] => pre:separator('\\n')
p[style-name='HTML Preformatted'] => pre:separator('\\n')
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
"""


def read(data: bytes) -> Content:
    """The text of a Word file, with the roles that its styles declare."""
    with whole_file("Word", ".docx"):
        archive = open_archive(data)
        _check_length(archive)
        file, notices = simplified(archive)
        markup = mammoth.convert_to_html(
            file, style_map=_STYLES, convert_image=lambda image: [], include_embedded_style_map=False
        ).value
    back_links = r' ?<a href="#(?:foot|end)note-ref-\d+">↑</a>'
    tree = parse("<body>" + re.sub(back_links, "", markup))
    for box in tree.iter("input"):
        box.tag, box.text = "span", "☒" if box.get("checked") else "☐"
    notices += drop_struck_out(tree)
    return Content.of(blocks_of(tree), notices=notices)


def _check_length(archive: zipfile.ZipFile) -> None:
    # Converting is slow, so the limits on text are tried on the bare XML first.
    body = b"".join(archive.read(name) for name in archive.namelist() if name.startswith("word/document"))
    check_limit(body.count(b"</w:p>"), MAX_LINES, "lines")
    text = b"".join(re.findall(rb"<w:t(?: [^<>]*+)?>([^<]*+)", body.replace(b"</w:p>", b"<w:t> <")))
    check_raw_text(text.decode(errors="replace"))
