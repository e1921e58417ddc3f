"""The table of formats, and how a file's suffix and content choose one."""

import re
from codecs import BOM_UTF8
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from summarizer.errors import InputError
from summarizer.readers.archives import ZIP_SIGNATURE, has_member


@dataclass(frozen=True)
class Format:
    """A kind of file. Its module has a function `read` from bytes to a `Content`."""

    label: str
    module: str
    suffixes: tuple[str, ...]
    signature: bytes | tuple[bytes, ...] = b""  # how such a file starts
    member: str = ""  # for a zip archive, how the name of a member starts that only this format has
    opening: bytes = b""  # a pattern for how such a text starts, which counts only where a file has no suffix

    @property
    def reader(self) -> ModuleType:
        """Its module, which loads on first use because the libraries are slow to import."""
        return import_module(f"summarizer.readers.{self.module}")

    def recognises(self, data: bytes) -> bool:
        """Whether the content shows this format."""
        starts_so = bool(self.signature) and data.startswith(self.signature)
        return starts_so and (not self.member or has_member(data, self.member))


PLAIN_TEXT = Format("text", "text", (".txt", ".text"))
FORMATS = (
    Format("PDF", "pdf", (".pdf",), b"%PDF-"),
    Format("Word", "docx", (".docx",), ZIP_SIGNATURE, "word/"),
    Format("PowerPoint", "pptx", (".pptx",), ZIP_SIGNATURE, "ppt/"),
    Format("OpenDocument", "odt", (".odt",), ZIP_SIGNATURE, "content.xml"),
    Format("EPUB", "epub", (".epub",), ZIP_SIGNATURE, "META-INF/container.xml"),
    Format("mail", "eml", (".eml",), opening=rb"(?:(?:[\w-]+:|[ \t]).*\n)*(?i:MIME-Version): 1\.0\s*[\n(]"),
    Format("Outlook mail", "msg", (".msg",)),
    Format("captions", "captions", (".vtt", ".srt"), opening=rb"(?s:WEBVTT.*|1\r?\n[\d:,]+) --> "),
    Format("PNG", "image", (".png",), b"\x89PNG"),
    Format("JPEG", "image", (".jpg", ".jpeg"), b"\xff\xd8\xff"),
    Format("TIFF", "image", (".tif", ".tiff"), (b"II*\0", b"MM\0*")),
    Format(
        "HTML", "html", (".html", ".htm"), opening=rb"(?i)(?:<[?!][^>]*>\s*)*<(?:!doctype html|html(?:\s[^>]*)?>\s*<)"
    ),
    Format("Markdown", "markdown", (".md", ".markdown")),
    Format("RTF", "rtf", (".rtf",), b"{\\rtf"),
    PLAIN_TEXT,
)
SUFFIXES = {suffix: one for one in FORMATS for suffix in one.suffixes}
_OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_HEAD = 2**15  # bytes, which hold the headers of a mail


def format_of(data: bytes, name: str) -> Format:
    """The format that the suffix names, if the content agrees. Without a suffix, the content decides."""
    suffix = PurePath(name).suffix.lower()
    named, shown = SUFFIXES.get(suffix), next((one for one in FORMATS if one.recognises(data)), None)
    if suffix == ".ppt" or (data.startswith(_OLD_OFFICE_SIGNATURE) and suffix == ".pptx"):
        raise InputError("This is an old or password-protected PowerPoint file. Save it as .pptx, without a password.")
    if suffix == ".doc" or (data.startswith(_OLD_OFFICE_SIGNATURE) and suffix != ".msg" and (named or not suffix)):
        raise InputError("This is an old or password-protected Word file. Save it as .docx, without a password.")
    # Spreadsheets and slides in OpenDocument have the same members as its texts.
    if suffix and shown and shown is not named and suffix not in (".ods", ".odp"):
        raise InputError(f"This is a file of the format {shown.label}. Rename it to end in {shown.suffixes[0]}.")
    if suffix and not named:
        raise InputError(f"Cannot read {suffix} files. Save it as one of {', '.join(SUFFIXES)}, or paste the text.")
    if not data:
        raise InputError("The file is empty. Check that it was saved or downloaded whole.")
    found = shown or named or _kind_of_text(data)
    if data.startswith(ZIP_SIGNATURE) and not found.member:
        raise InputError("This is a zip archive, or a format that cannot be read. Unpack it, or save it as PDF.")
    return found


def _kind_of_text(data: bytes) -> Format:
    head = data[:_HEAD].removeprefix(BOM_UTF8).lstrip()
    return next((one for one in FORMATS if one.opening and re.match(one.opening, head)), PLAIN_TEXT)
