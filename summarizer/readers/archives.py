"""What the zip-based formats share: their limits, and how their content tells them apart."""

import io
import zipfile
from typing import Any

from summarizer.errors import LimitError
from summarizer.readers.files import MEGABYTE

ZIP_SIGNATURE = b"PK\x03\x04"
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_XML_BYTES = 25 * MEGABYTE


def open_archive(data: bytes) -> zipfile.ZipFile:
    """The archive, if it does not unpack to too much."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    xml = [part for part in parts if part.filename.lower().endswith((".xml", ".rels", ".opf", "html", ".htm"))]
    for what, members, limit in (("", parts, MAX_UNPACKED_BYTES), (" of XML", xml, MAX_XML_BYTES)):
        if sum(part.file_size for part in members) > limit:
            raise LimitError(
                f"The file unpacks to more than {limit // MEGABYTE} MB{what}. Split it, or save it as plain text."
            )
    return archive


def xml_member(archive: zipfile.ZipFile, name: str) -> Any:
    """The root element of one of the archive's files."""
    from lxml import etree

    return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False, remove_comments=True))


def has_member(data: bytes, prefix: str) -> bool:
    """Whether the bytes are a whole archive with a member whose name starts so."""
    try:
        return any(name.startswith(prefix) for name in zipfile.ZipFile(io.BytesIO(data)).namelist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False
