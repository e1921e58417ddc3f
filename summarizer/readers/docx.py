"""Word files, by way of HTML."""

import io
import re
import zipfile

import mammoth

from summarizer.errors import InputError, LimitError
from summarizer.readers.files import MEGABYTE
from summarizer.readers.markup import blocks_of, parse
from summarizer.text.blocks import Source
from summarizer.text.limits import MAX_LINES, check_limit, check_raw_text

MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_XML_BYTES = 25 * MEGABYTE

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Subtitle'] => h2:fresh
p[style-name='Caption'] => figcaption:fresh
p[style-name='Author'] => address:fresh
p[style-name='Source Code'] => pre:separator('\\n')
p[style-name='HTML Preformatted'] => pre:separator('\\n')
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
"""


def read(data: bytes) -> Source:
    try:
        _check_archive(zipfile.ZipFile(io.BytesIO(data)))
        markup = mammoth.convert_to_html(
            io.BytesIO(data), style_map=_STYLES, convert_image=lambda image: [], include_embedded_style_map=False
        ).value
    except InputError:
        raise
    except Exception as error:  # zip, zlib and the XML parser each raise their own kinds
        raise InputError(
            "This is not a whole Word file: it is cut off, damaged or of another format. "
            "Save it again from Word as .docx."
        ) from error
    back_links = r' ?<a href="#(?:foot|end)note-ref-\d+">↑</a>'
    return Source(blocks_of(parse("<body>" + re.sub(back_links, "", markup))))


def _check_archive(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    xml = [part for part in parts if part.filename.lower().endswith((".xml", ".rels"))]
    for what, members, limit in (("", parts, MAX_UNPACKED_BYTES), (" of XML", xml, MAX_XML_BYTES)):
        if sum(part.file_size for part in members) > limit:
            raise LimitError(
                f"The file unpacks to more than {limit // MEGABYTE} MB{what}. Split it, or save it as plain text."
            )
    # Converting is slow, so the limits on text are tried on the bare XML first.
    body = b"".join(archive.read(part) for part in xml if part.filename.startswith("word/document"))
    check_limit(body.count(b"</w:p>"), MAX_LINES, "lines")
    text = b"".join(re.findall(rb"<w:t(?: [^<>]*+)?>([^<]*+)", body.replace(b"</w:p>", b"<w:t> <")))
    check_raw_text(text.decode(errors="replace"))
