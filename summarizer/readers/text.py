"""Plain text."""

from summarizer.readers.files import decode
from summarizer.text.blocks import Source
from summarizer.text.plain import plain_source


def read(data: bytes) -> Source:
    return plain_source(decode(data))
