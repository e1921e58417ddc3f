"""Plain text."""

from summarizer.readers.files import decode
from summarizer.structure.content import Content
from summarizer.structure.plain_text import plain_content


def read(data: bytes) -> Content:
    """The text of a file in any encoding."""
    return plain_content(decode(data))
